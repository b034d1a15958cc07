//! Reads the logs that students already have.

use std::collections::BTreeSet;

use super::comparing::Log;
use super::{Line, table};
use crate::search::{Prune, Trace};
use crate::tree::{NodeId, Tree};
use crate::wording::{excerpt, plain_character};

pub(super) const STUDENTS_NODES: &str = "Student generated nodes:";
const AUTOGRADERS_NODES: &str = "Correct generated nodes:";

pub(super) fn read(text: &str, trace: &Trace, notes: &mut Vec<String>) -> Result<Log, String> {
    let text: String = text.chars().filter_map(plain_character).collect();
    let names = &Names::of(trace.tree());
    if text.contains(STUDENTS_NODES) {
        return generated(&text, trace, names, notes);
    }
    if let Some(rows) = table::read(&text, trace.tree(), names, notes) {
        return rows.map(Log::Table);
    }
    let has_form = text.lines().any(|line| Line::read(line).is_some());
    let mut lines = Vec::new();
    for (number, line) in (1_u32..).zip(text.lines()) {
        let read = if has_form { labelled(line, names) } else { listed(line, names, notes) };
        lines.extend(read.map_err(|why| format!("Line {number}: {why}"))?);
    }
    if lines.iter().all(Line::is_value) {
        return Err(
            "The log has no leaf in it. Expected the leaves' scores or names, in the order in which they were read."
                .into(),
        );
    }
    Ok(Log::Lines { needs_value: lines.iter().any(Line::is_value), lines })
}

/// The nodes that go by each name. A game's go by their moves too, and so may share one.
pub(super) struct Names<'a>(&'a Tree, std::collections::HashMap<String, Vec<NodeId>>);

impl<'a> Names<'a> {
    fn of(tree: &'a Tree) -> Self {
        let mut names = Self(tree, Default::default());
        for node in tree.nodes() {
            names.1.entry(tree.name(node)).or_default().push(node);
        }
        let labels = tree.nodes().filter_map(|node| Some((tree.move_label(node)?.to_owned(), node)));
        for (label, node) in labels.chain([("root".into(), 0)]) {
            names.1.entry(label).or_default().push(node);
        }
        names
    }

    pub fn find(&self, name: &str) -> Result<&[NodeId], String> {
        let nodes =
            self.1.get(name).or_else(|| self.1.get(&name.to_uppercase())).or_else(|| self.1.get(&name.to_lowercase()));
        nodes.map(Vec::as_slice).ok_or_else(|| format!("This tree has no node named “{}”.", excerpt(name)))
    }

    /// `None` for an inner node.
    fn leaf(&self, name: &str) -> Result<Option<Line>, String> {
        let nodes = self
            .find(name)
            .map_err(|_| format!("“{}” is neither a score nor the name of a node in this tree.", excerpt(name)))?;
        let named: Vec<NodeId> =
            nodes.iter().copied().filter(|&node| self.0.name(node).eq_ignore_ascii_case(name)).collect();
        match if named.is_empty() { nodes } else { &named } {
            &[node] => Ok(self.0.is_leaf(node).then(|| Line::NamedLeaf(node, self.0.name(node)))),
            _ => Err(format!("Several nodes are called “{}”. Print the leaves' scores instead.", excerpt(name))),
        }
    }
}

/// In a log with `leaf` and `value` lines, any other line is passed over.
fn labelled(line: &str, names: &Names) -> Result<Vec<Line>, String> {
    Ok(match Line::read(line) {
        Some(Line::Garbled { is_value: true, word }) => return Err(format!("“{word}” is not a score.")),
        Some(Line::Garbled { word, .. }) => vec![names.leaf(&word)?.ok_or_else(|| format!("“{word}” is not a leaf."))?],
        line => line.into_iter().collect(),
    })
}

/// Such as `3 5 6`, `['D', 'E']`, `D -> E`, `Evaluated: 3, 5` or `Root value = 5`.
fn listed(line: &str, names: &Names, notes: &mut Vec<String>) -> Result<Vec<Line>, String> {
    let (label, items) = line.split_once([':', '=']).unwrap_or(("", line));
    if names.find(label.trim()).is_ok_and(|nodes| nodes != [0]) || label.contains(|c: char| c.is_ascii_digit()) {
        return Err(format!(
            "“{}” has more than a label before its “:” or “=”. Expected only the leaves' scores, or only their names.",
            excerpt(line.trim())
        ));
    }
    let says = |words: &[&str]| words.iter().any(|word| label.to_lowercase().contains(word));
    if says(&["prun", "skip", "cut", "alpha", "beta", "α", "β", "count", "number", "path", "move", "time", "depth"])
        && !says(&["value", "result"])
    {
        notes.push(format!(
            "The line “{}” is not a list of the leaves read, and was passed over.",
            excerpt(line.trim())
        ));
        return Ok(Vec::new());
    }
    let items = items.replace("->", " ");
    let words = items.split(|c: char| c.is_whitespace() || ",;[](){}'\"→".contains(c)).filter(|word| !word.is_empty());
    let (is_value, mut lines) =
        (says(&["value", "result", "best", "root", "optimal"]) && !says(&["lea", "visit", "read"]), Vec::new());
    for word in words {
        match word.parse() {
            Ok(score) => lines.push(if is_value { Line::Value(score) } else { Line::Leaf(score) }),
            Err(_) => match names.leaf(word)? {
                Some(leaf) => lines.push(leaf),
                None => notes.push("Inner nodes' names were passed over, and only the leaves' were compared.".into()),
            },
        }
    }
    notes.dedup();
    Ok(lines)
}

/// Berkeley's autograder sorts the names, so they say which nodes were made and not in what order.
fn generated(text: &str, trace: &Trace, names: &Names, notes: &mut Vec<String>) -> Result<Log, String> {
    let lists = |mark: &'static str| {
        (1_u32..).zip(text.lines()).filter_map(move |(number, line)| {
            let nodes = line.split_once(mark)?.1.split_whitespace().map(|name| names.find(name).map(|nodes| nodes[0]));
            Some((number, nodes.collect::<Result<BTreeSet<NodeId>, String>>()))
        })
    };
    let mut given = lists(STUDENTS_NODES);
    let (number, nodes) = given.next().ok_or("The list of nodes is missing.")?;
    if let Some((second, _)) = given.next() {
        return Err(format!("Line {second}: This is a second test's result. Paste only the one for the open tree."));
    }
    let nodes = nodes
        .map_err(|why| format!("Line {number}: {why} Open the .test file that failed, and then check this again."))?;
    let is_ours =
        |right: BTreeSet<NodeId>| trace.tree().nodes().all(|node| right.contains(&node) == trace.visited(node));
    if trace.rules().prunes() && trace.rules().prune == Prune::Equal {
        notes.push("Berkeley's autograder does not prune on a tie, but the chosen rules do. Use prune=strict to agree with it.".into());
    } else if lists(AUTOGRADERS_NODES).any(|(_, right)| !right.is_ok_and(is_ours)) {
        notes.push("The autograder's own list is not what these rules give on this tree. Check the tree, the depth and the rules.".into());
    }
    Ok(Log::Generated(nodes))
}
