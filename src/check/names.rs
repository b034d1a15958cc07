//! Finds a tree's nodes by what a log calls them, and knows its scores.

use crate::sorting::Sorting;
use std::collections::HashMap;

use crate::score::Score;
use crate::tree::{NodeId, ROOT, Tree};

/// The nodes that go by each name. A game's go by their moves too, and so may share one.
pub(super) struct Names<'a> {
    pub tree: &'a Tree,
    nodes: HashMap<String, Vec<NodeId>>,
    sorted_scores: Vec<Score>,
}

impl<'a> Names<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let own = tree.nodes().map(|node| (tree.name(node), node));
        let labels = tree.nodes().filter_map(|node| Some((tree.move_label(node)?.to_owned(), node)));
        let mut nodes: HashMap<String, Vec<NodeId>> = HashMap::new();
        for (name, node) in own.chain(labels).chain([("root".into(), ROOT)]) {
            nodes.entry(name).or_default().push(node);
        }
        let mut sorted_scores: Vec<Score> = tree.leaves().filter_map(|leaf| tree.value(leaf)).collect();
        sorted_scores.order();
        Self { tree, nodes, sorted_scores }
    }

    pub fn has_score(&self, score: Score) -> bool {
        self.sorted_scores.binary_search(&score).is_ok()
    }

    pub fn exactly(&self, name: &str) -> Option<&[NodeId]> {
        self.nodes.get(name).map(Vec::as_slice)
    }

    pub fn in_any_case(&self, name: &str) -> Option<&[NodeId]> {
        self.exactly(name).or_else(|| self.exactly(&name.to_uppercase())).or_else(|| self.exactly(&name.to_lowercase()))
    }

    /// A node's own name outranks another's move. It is `None` if the name is still shared.
    pub fn only(&self, name: &str) -> Option<NodeId> {
        match *self.in_any_case(name)? {
            [node] => Some(node),
            // Own names come first in the list.
            [first, second, ..] => {
                let is_own = |node| self.tree.name(node).eq_ignore_ascii_case(name);
                (is_own(first) && (first == second || !is_own(second))).then_some(first)
            }
            [] => None,
        }
    }

    /// The child of the root that has this move or this name.
    pub fn first_move(&self, name: &str) -> Option<NodeId> {
        let by_label = self.tree.children(ROOT).find(|&child| self.tree.move_label(child) == Some(name));
        by_label.or_else(|| self.in_any_case(name)?.iter().copied().find(|&node| self.tree.parent(node) == Some(ROOT)))
    }
}
