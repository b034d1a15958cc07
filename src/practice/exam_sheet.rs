//! Cuts, values and windows as they stand on the tree. It never sees the search, so it cannot give it away.

use super::{Answer, Entry};
use crate::replay::NodeState;
use crate::scene::{Blank, Look, Subject};
use crate::search::Label;
use crate::tree::{NodeId, Tree};

pub(super) struct ExamSheet<'a> {
    tree: &'a Tree,
    answer: Answer,
    skipped: Vec<bool>,
}

impl<'a> ExamSheet<'a> {
    /// What was written below a cut is left out: it is not shown, and not marked.
    pub fn new(tree: &'a Tree, written: &Answer) -> Self {
        let mut answer = written.clone();
        answer.entries.retain(|&node, _| node < tree.node_count());
        let mut skipped = answer.skipped(tree);
        // Cutting all of a node's leaves is one way to cut the node.
        for node in tree.nodes().skip(1).rev().filter(|&node| !tree.is_leaf(node)) {
            skipped[node as usize] |= tree.children(node).all(|child| skipped[child as usize]);
        }
        for (_, entry) in answer.entries.iter_mut().filter(|(node, _)| skipped[**node as usize]) {
            *entry = Entry { is_cut: entry.is_cut, ..Entry::default() };
        }
        Self { tree, answer, skipped }
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Whether the student has to give this node a value.
    pub fn needs_value(&self, node: NodeId) -> bool {
        !self.tree.is_leaf(node) && !self.skipped[node as usize]
    }

    pub fn look(&self, node: NodeId) -> Look {
        let entry = self.answer.entries.get(&node).copied().unwrap_or_default();
        Look {
            state: if self.skipped[node as usize] { NodeState::Pruned } else { NodeState::Done },
            label: Blank(self.tree).look(node).label.or(entry.value.map(Label::typeset)),
            window: entry.window,
            is_cut: entry.is_cut,
            is_unanswered: self.needs_value(node) && entry.value.is_none(),
            ..Look::default()
        }
    }
}
