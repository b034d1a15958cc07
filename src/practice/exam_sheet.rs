//! How a student's answer looks on the tree. It never sees the search, so it cannot give it away.

use super::{Answer, Entry, Marks};
use crate::replay::NodeState;
use crate::scene::{Blank, Look, Ring, Route, Subject};
use crate::search::Label;
use crate::tree::{NodeId, ROOT, Tree};

pub(crate) struct ExamSheet<'a> {
    tree: &'a Tree,
    answer: Answer,
    skipped: Vec<bool>,
    pub marks: Option<&'a Marks>,
    pub selected: Option<NodeId>,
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
        Self { tree, answer, skipped, marks: None, selected: None }
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// Whether the student has to give this node a value.
    pub fn needs_value(&self, node: NodeId) -> bool {
        !self.tree.is_leaf(node) && !self.skipped[node as usize]
    }

    pub fn blanks(&self) -> Vec<NodeId> {
        self.tree.nodes().filter(|&node| self.needs_value(node) && self.look(node).label.is_none()).collect()
    }
}

impl Subject for ExamSheet<'_> {
    fn tree(&self) -> &Tree {
        self.tree
    }

    fn look(&self, node: NodeId) -> Look {
        let entry = self.answer.entries.get(&node).copied().unwrap_or_default();
        let is_wrong = self.marks.map(|marks| marks.mistakes.iter().any(|mistake| mistake.node == node));
        let ring = match is_wrong {
            Some(true) => Some(Ring::Wrong),
            Some(false) if entry != Entry::default() => Some(Ring::Right),
            _ => (self.selected == Some(node)).then_some(Ring::Selected),
        };
        Look {
            state: if self.skipped[node as usize] { NodeState::Pruned } else { NodeState::Done },
            label: Blank(self.tree).look(node).label.or(entry.value.map(Label::typeset)),
            window: entry.window,
            is_cut: entry.is_cut,
            is_unanswered: self.needs_value(node) && entry.value.is_none(),
            ring,
            ..Look::default()
        }
    }

    fn never_folds(&self) -> bool {
        true
    }

    fn route(&self) -> Route {
        let first_mistake = self.marks.and_then(|marks| marks.mistakes.first()).map(|mistake| mistake.node);
        let start = self.tree.leaves().next().and_then(|leaf| self.tree.parent(leaf)).unwrap_or(ROOT);
        let centre = first_mistake.or(self.selected).unwrap_or(start);
        Route { unfold: centre, centre }
    }
}
