//! The calls of one recursion, read as the nodes of a search.

use super::numbers::{score_paths, window_names};
use super::recording::Call;
use super::rules::{Reading, Rule, Sample, read};
use crate::code::outline::Outline;
use crate::code::protocol::{field, number};

/// A variable that says whose turn it is has few values.
const MOST_TURNS: usize = 5;
const MOST_REPEATS: usize = 100;

pub(in crate::code) struct Search<'a> {
    pub calls: &'a [Call<'a>],
    pub outline: &'a Outline,
    /// These are named by their first lines.
    pub functions: Vec<u32>,
    pub nodes: Vec<Node<'a>>,
}

pub(in crate::code) struct Node<'a> {
    /// This call has the node's loop.
    pub call: usize,
    /// The parent made this call. It is another than `call` where a function only hands the work on.
    pub outer: usize,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: u32,
    pub value: Option<f64>,
    pub window: Option<[f64; 2]>,
    pub window_names: Option<[&'a str; 2]>,
    /// Nodes that one piece of code handles for one player share a group, and a reading.
    pub(super) group: usize,
    pub(super) reading: Reading,
}

impl Node<'_> {
    pub fn rule(&self) -> Option<Rule> {
        self.reading.rule()
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(calls: &'a [Call<'a>], outline: &'a Outline, functions: Vec<u32>) -> Option<Self> {
        let mut search = Self { calls, outline, functions, nodes: Vec::new() };
        let handing_on: Vec<u32> =
            search.functions.iter().copied().filter(|&function| search.only_hands_on(function)).collect();
        for (top, call) in calls.iter().enumerate() {
            if search.has(top) && !call.parent.is_some_and(|parent| search.has(parent)) {
                search.add(top, None, &handing_on);
            }
        }
        search.find_values();
        search.find_windows();
        search.find_groups();
        (!search.nodes.is_empty()).then_some(search)
    }

    fn has(&self, call: usize) -> bool {
        self.functions.contains(&self.calls[call].called.function)
    }

    fn calls_below(&self, call: usize) -> Vec<usize> {
        self.calls[call].children.iter().copied().filter(|&child| self.has(child)).collect()
    }

    fn only_hands_on(&self, function: u32) -> bool {
        let mut own = (0..self.calls.len()).filter(|&call| self.calls[call].called.function == function);
        self.functions.len() > 1
            && self.outline.starting_at(function).is_some_and(|function| !function.has_loop)
            && own.all(|call| self.calls_below(call).len() <= 1)
    }

    fn add(&mut self, outer: usize, parent: Option<usize>, handing_on: &[u32]) {
        let mut call = outer;
        while let ([inner], true) =
            (&self.calls_below(call)[..], handing_on.contains(&self.calls[call].called.function))
        {
            call = *inner;
        }
        let id = self.nodes.len();
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
        }
        self.nodes.push(Node {
            call,
            outer,
            parent,
            children: Vec::new(),
            depth,
            value: None,
            window: None,
            window_names: None,
            group: usize::MAX,
            reading: Reading::Undecided,
        });
        for child in self.calls_below(call) {
            self.add(child, Some(id), handing_on);
        }
    }

    pub fn call_of(&self, node: usize) -> &'a Call<'a> {
        &self.calls[self.nodes[node].call]
    }

    /// Gives the call by which the node's parent asked for it.
    pub fn outer_of(&self, node: usize) -> &'a Call<'a> {
        &self.calls[self.nodes[node].outer]
    }

    fn calls_of(&self, function: u32) -> Vec<&'a Call<'a>> {
        (0..self.nodes.len()).map(|node| self.call_of(node)).filter(|call| call.called.function == function).collect()
    }

    /// A result may hold a move or a count too. The score is the number that most often comes from a child.
    fn find_values(&mut self) {
        let paths: Vec<Vec<&str>> =
            self.functions.iter().map(|&function| score_paths(&self.calls_of(function))).collect();
        let values_at = |wanted: &str| -> Vec<Option<f64>> {
            let value = |node| {
                let call = self.call_of(node);
                let own = &paths[self.functions.iter().position(|&function| function == call.called.function)?];
                let path = own.iter().find(|&&path| path == wanted).or(own.first())?;
                number(field(&call.returned?.result, path)?)
            };
            (0..self.nodes.len()).map(value).collect()
        };
        let merit = |values: &Vec<Option<f64>>| {
            let size = |node: usize| values[node].map(f64::abs);
            let is_passed_up =
                |node: &usize| self.nodes[*node].children.iter().any(|&child| size(child) == size(*node));
            let varies = values.iter().flatten().any(|value| Some(value) != values.iter().flatten().next());
            (varies, (0..values.len()).filter(is_passed_up).count())
        };
        let best = paths.concat().into_iter().rev().map(values_at).max_by_key(merit);
        self.nodes.iter_mut().zip(best.unwrap_or_default()).for_each(|(node, value)| node.value = value);
    }

    fn find_windows(&mut self) {
        let mut scores: Vec<f64> = Vec::new();
        for value in self.nodes.iter().filter_map(|node| node.value) {
            if !scores.contains(&value) {
                scores.push(value);
            }
        }
        let functions = self.functions.iter().filter_map(|&line| self.outline.starting_at(line));
        let mut known: Vec<[&str; 2]> = Vec::new();
        for function in functions.collect::<Vec<_>>() {
            // A function that is first called with a narrowed window is known by its partner's names.
            let shared = known
                .iter()
                .copied()
                .find(|names| names.iter().all(|name| function.parameters.iter().any(|own| own == name)));
            let Some(names) = window_names(function, &self.calls_of(function.line), &scores).or(shared) else {
                continue;
            };
            known.push(names);
            for node in self.nodes.iter_mut().filter(|node| self.calls[node.call].called.function == function.line) {
                let [alpha, beta] = names.map(|name| number(self.calls[node.call].field(name)?));
                node.window = alpha.zip(beta).map(<[f64; 2]>::from);
                node.window_names = Some(names);
            }
        }
    }

    pub(super) fn sample(&self, node: usize) -> Option<Sample> {
        let Node { children, value, window, .. } = &self.nodes[node];
        let children = children.iter().map(|&child| self.nodes[child].value).collect::<Option<Vec<f64>>>()?;
        (!children.is_empty() && !self.call_of(node).is_partial).then_some(Sample {
            value: (*value)?,
            children,
            window: *window,
        })
    }

    /// Gives the arguments, and their attributes, that every node has and that take few values.
    pub(super) fn turn_fields(&self) -> Vec<(&'a str, Vec<&'a str>)> {
        let paths = self
            .call_of(0)
            .called
            .fields
            .iter()
            .map(|(path, _)| path.as_str())
            .filter(|path| !path.contains(['[', '{']));
        let with_values = |path: &'a str| {
            let mut values = Vec::new();
            for node in 0..self.nodes.len() {
                let value = self.call_of(node).field(path)?;
                if !values.contains(&value) {
                    values.push(value);
                }
                if values.len() > MOST_TURNS {
                    return None;
                }
            }
            Some((path, values))
        };
        paths.filter_map(with_values).collect()
    }

    /// Nodes are first told apart by the line that makes their calls. Where one line serves both players, the depth or
    /// an argument has to say whose turn it is.
    fn find_groups(&mut self) {
        let inner: Vec<usize> = (0..self.nodes.len()).filter(|&node| !self.nodes[node].children.is_empty()).collect();
        if inner.is_empty() {
            return;
        }
        let samples: Vec<Option<Sample>> = inner.iter().map(|&node| self.sample(node)).collect();
        let mut turns: Vec<Vec<&str>> = vec![vec![""; inner.len()]];
        turns.push(inner.iter().map(|&node| ["even", "odd"][self.nodes[node].depth as usize % 2]).collect());
        for (path, _) in self.turn_fields() {
            turns.push(inner.iter().map(|&node| self.call_of(node).field(path).unwrap_or_default()).collect());
        }
        let grouped = |turns: &Vec<&str>| {
            let mut keys = Vec::new();
            let mut groups = Vec::new();
            for (&node, turn) in inner.iter().zip(turns) {
                let key = (self.outer_of(self.nodes[node].children[0]).called.from_line, *turn);
                if !keys.contains(&key) {
                    keys.push(key);
                }
                groups.extend(keys.iter().position(|known| *known == key));
            }
            let members = |group| {
                samples.iter().zip(&groups).filter(move |pair| *pair.1 == group).filter_map(|pair| pair.0.as_ref())
            };
            let readings: Vec<Reading> =
                (0..keys.len()).map(|group| read(&members(group).collect::<Vec<_>>())).collect();
            (groups, readings)
        };
        let ways: Vec<(Vec<usize>, Vec<Reading>)> = turns.iter().map(grouped).collect();
        let lawful = ways.iter().find(|(_, readings)| readings.iter().all(|reading| reading.is_lawful()));
        let explained = || ways.iter().find(|(_, readings)| !readings.contains(&Reading::Unexplained));
        let (groups, readings) = lawful.or_else(explained).unwrap_or(&ways[0]);
        for (&node, &group) in inner.iter().zip(groups) {
            self.nodes[node].group = group;
            self.nodes[node].reading = readings[group];
        }
    }

    /// Whether every node's value is accounted for, by a rule or by a known flaw.
    pub fn is_explained(&self) -> bool {
        (0..self.nodes.len()).any(|node| self.sample(node).is_some())
            && self.nodes.iter().all(|node| node.reading != Reading::Unexplained)
    }

    pub fn has_rule(&self, rule: Rule) -> bool {
        self.nodes.iter().any(|node| node.rule() == Some(rule))
    }

    /// Whether it is surely the search of a game, and no helper.
    pub fn has_two_sides(&self) -> bool {
        self.has_window()
            || self.has_rule(Rule::Negamax)
            || (self.has_rule(Rule::Max) && (self.has_rule(Rule::Min) || self.has_rule(Rule::Mean)))
    }

    /// A loop that never moves on makes the same call again and again.
    pub fn repeats_one_call(&self) -> bool {
        self.nodes.iter().enumerate().any(|(id, node)| {
            let Some(last) = node.children.rchunks_exact(MOST_REPEATS).next() else { return false };
            let given = |child: usize| &self.call_of(child).called.variables;
            self.call_of(id).returned.is_none() && last.iter().all(|&child| given(child) == given(last[0]))
        })
    }

    pub fn returns_anything(&self) -> bool {
        (0..self.nodes.len()).any(|node| self.call_of(node).returned.is_some_and(|returned| returned.text != "None"))
    }

    pub fn has_window(&self) -> bool {
        self.nodes.iter().any(|node| node.window.is_some())
    }

    pub fn returns_scores(&self) -> bool {
        self.nodes.iter().any(|node| node.value.is_some())
    }

    /// Gives each node that has a parent, with that parent.
    pub(super) fn edges(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.nodes.iter().enumerate().filter_map(|(child, node)| Some((node.parent?, child)))
    }

    /// Whether the parent left its `for` loop after this child, by `break` or `return`. It is `None` if that is unknown.
    pub(super) fn ends_loop(&self, child: usize) -> Option<bool> {
        let parent = self.call_of(self.nodes[child].parent?);
        let outer = self.outer_of(child);
        let (first, last) = self.outline.loops_around(outer.called.from_line).pop()?;
        if parent.is_partial || parent.returned.is_none() {
            return None;
        }
        let next = parent.lines_after(outer.end).iter().find(|run| run.line <= first || run.line > last);
        Some(next.is_none_or(|run| run.line != first))
    }
}
