//! Reads the logs that students already have.

use std::collections::BTreeSet;

use super::comparing::Log;
use super::{leaf_list, table};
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
    leaf_list::read(&text, names, notes)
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

    pub fn tree(&self) -> &'a Tree {
        self.0
    }

    pub fn exactly(&self, name: &str) -> Option<&[NodeId]> {
        self.1.get(name).map(Vec::as_slice)
    }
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
