//! Turns recorded events into steps.

use super::{Picture, Replay, Step, Tag};
use crate::code::calls::{Call, Node, Search, shown};
use crate::code::protocol::Event;
use crate::explain::mention;
use crate::tree::{NodeId, Tree};
use crate::wording::listed;

const MOST_STEPS_BEFORE: usize = 400;
const MOST_STEPS_AFTER: usize = 200;
const MOST_VARIABLES: usize = 5;

/// The first thing that the code does wrong.
pub(in crate::code) struct Moment {
    pub event: usize,
    pub line: u32,
    pub sentence: String,
}

/// A recorded run, with where each of its calls is on a picture.
pub(in crate::code) struct Staging<'a> {
    pub source: &'a str,
    pub events: &'a [Event],
    pub calls: &'a [Call<'a>],
    pub searches: &'a [Search<'a>],
    pub picture: Picture,
    pub caption: String,
    /// A call that has no place is wherever its caller is.
    pub place_of_call: &'a dyn Fn(usize) -> Option<NodeId>,
    /// Gives the place of a test tree's node.
    pub place_of_node: &'a dyn Fn(usize) -> Option<NodeId>,
    pub is_shown: &'a dyn Fn(usize) -> bool,
}

impl Staging<'_> {
    pub fn replay(self, fault: &Moment, tags: Vec<(NodeId, Tag)>) -> Option<Replay> {
        let tree = self.picture.tree();
        let mut steps = Vec::new();
        let mut fault_step = None;
        let mut open: Vec<usize> = Vec::new();
        let mut begun = 0;
        for (place, event) in self.events.iter().enumerate() {
            if let Event::Call(_) = event {
                open.push(begun);
                begun += 1;
            }
            let Some(&call) = open.last() else { continue };
            let has_room =
                fault_step.map_or(steps.len() < MOST_STEPS_BEFORE, |fault| steps.len() < fault + MOST_STEPS_AFTER);
            let step = (has_room && (self.is_shown)(call)).then(|| self.step(tree.as_ref(), call, place)).flatten();
            if place == fault.event {
                // The line at fault may be the caller's, or the last that this call ran.
                let holder = if let Event::Call(_) = event { self.calls[call].parent.unwrap_or(call) } else { call };
                let own = self.at_line(holder, place, fault.line, fault.sentence.clone());
                fault_step = Some(steps.len());
                steps.push(match step {
                    Some(step) => Step { node: step.node, value: step.value, window: step.window, ..own },
                    None => own,
                });
            } else {
                steps.extend(step);
            }
            if let Event::Return(_) | Event::Raise = event {
                open.pop();
            }
        }
        Some(Replay {
            fault_step: fault_step?,
            picture: self.picture,
            caption: self.caption,
            steps,
            tags,
            right_search: None,
        })
    }

    fn place(&self, call: usize) -> Option<NodeId> {
        std::iter::successors(Some(call), |&call| self.calls[call].parent).find_map(self.place_of_call)
    }

    fn step(&self, tree: Option<&Tree>, call: usize, event: usize) -> Option<Step> {
        let own = &self.calls[call];
        let node = self.place(call);
        let name = tree.zip(node).map(|(tree, node)| mention(tree, node));
        // A helper that works on its caller's node is no step on the tree.
        let is_own_node =
            tree.is_none() || own.parent.is_none_or(|parent| self.place(parent) != node || !(self.is_shown)(parent));
        match &self.events[event] {
            Event::Call(called) if is_own_node && called.function != 0 => {
                let function = self.function_name(called.function);
                let sentence = name
                    .map_or(format!("`{function}` is called."), |name| format!("`{function}` is called on {name}."));
                Some(self.at_line(call, event, called.function, sentence))
            }
            Event::Line { line, changes } if !changes.is_empty() => {
                let set = listed(changes.iter().map(|(name, text)| format!("`{name}` to {text}")), changes.len(), 3);
                Some(self.at_line(call, event, *line, format!("Line {line} sets {set}.")))
            }
            Event::Line { line, .. } if tree.is_none() => {
                Some(self.at_line(call, event, *line, format!("Line {line} runs.")))
            }
            Event::Touch { node, line, made_by: None } => {
                let (tree, node) = tree.zip((self.place_of_node)(*node))?;
                let value = tree.value(node).map(|score| score.typeset());
                let sentence = format!("Line {line} asks for the score of {}.", mention(tree, node));
                Some(Step { node: Some(node), value, window: None, ..self.at_line(call, event, *line, sentence) })
            }
            Event::Return(returned) if is_own_node && own.called.function != 0 => {
                let who = name.unwrap_or_else(|| format!("`{}`", self.function_name(own.called.function)));
                let value = self.search_node(call).and_then(|node| node.value).map(shown);
                Some(Step {
                    value,
                    ..self.at_line(call, event, returned.line, format!("{who} returns {}.", returned.text))
                })
            }
            _ => None,
        }
    }

    fn search_node(&self, call: usize) -> Option<&Node<'_>> {
        self.searches.iter().flat_map(|search| &search.nodes).find(|node| node.call == call || node.outer == call)
    }

    fn function_name(&self, line: u32) -> &str {
        let definitions =
            self.source.lines().skip(line as usize - 1).filter_map(|text| text.trim_start().strip_prefix("def "));
        definitions.map(|text| text.split('(').next().unwrap_or_default().trim()).next().unwrap_or_default()
    }

    /// It shows the variables that the line names, and then α and β.
    fn at_line(&self, call: usize, event: usize, line: u32, sentence: String) -> Step {
        let variables = self.calls[call].variables_before(event + 1);
        let text = self.source.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
        let window_names = self.search_node(call).filter(|node| node.call == call).and_then(|node| node.window_names);
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
        let named = words.flat_map(|word| [word, word.split('.').next().unwrap_or(word)]);
        let value_of =
            |name: &str| variables.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).to_owned());
        let mut shown: Vec<(String, String)> = Vec::new();
        for name in named.chain(window_names.into_iter().flatten()) {
            if shown.len() < MOST_VARIABLES && shown.iter().all(|(known, _)| known != name) {
                shown.extend(value_of(name).map(|value| (name.into(), value)));
            }
        }
        let window = window_names.and_then(|[alpha, beta]| Some([value_of(alpha)?, value_of(beta)?]));
        Step { line, variables: shown, sentence, node: self.place(call), value: None, window }
    }
}
