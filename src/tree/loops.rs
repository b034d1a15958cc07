//! Lines that end because a position has come again.

use std::sync::Arc;

use super::{NodeId, Tree};
use crate::score::Score;

impl Tree {
    /// For a leaf that ends a loop, gives the node above it that has the same position.
    pub(crate) fn repeated(&self, node: NodeId) -> Option<NodeId> {
        let plies = self.extras(node).repeats.filter(|_| self.is_leaf(node))?;
        self.ancestors(node).nth(usize::from(plies).checked_sub(1)?)
    }

    pub(crate) fn loop_ends(&self) -> impl Iterator<Item = NodeId> {
        self.all_extras().filter(|(node, extras)| extras.repeats.is_some() && self.is_leaf(*node)).map(|(node, _)| node)
    }

    pub(crate) fn has_loops(&self) -> bool {
        self.loop_ends().next().is_some()
    }

    pub(crate) fn with_loops_worth(&self, score: Score) -> Self {
        if self.loop_ends().all(|leaf| self.value(leaf) == Some(score)) {
            return self.clone();
        }
        let mut arena = (*self.arena).clone();
        for leaf in self.loop_ends() {
            arena.value[leaf as usize] = arena.scores.intern(score);
        }
        Self { arena: Arc::new(arena), ..self.clone() }
    }

    /// For each node, says whether a loop ends at or below it. Its value may then depend on the path to it.
    pub(crate) fn loops_within(&self) -> Vec<bool> {
        let mut has_loop = vec![false; self.node_count() as usize];
        for leaf in self.loop_ends() {
            for node in std::iter::once(leaf).chain(self.ancestors(leaf)) {
                if std::mem::replace(&mut has_loop[node as usize], true) {
                    break;
                }
            }
        }
        has_loop
    }
}
