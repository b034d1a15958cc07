//! Reading the innermost lists of a tree as its leaves' payoffs.

use super::{Builder, NodeId, NodeSpec, ROOT, Tree, TreeError};
use crate::score::Score;
use crate::tree::PLAYERS;

impl Tree {
    /// Whether a node's children are just this many bare scores.
    pub(crate) fn is_tuple(&self, node: NodeId, length: usize) -> bool {
        let is_bare =
            |leaf| self.is_leaf(leaf) && self.spec(leaf) == NodeSpec { value: self.value(leaf), ..NodeSpec::default() };
        (self.end(node) - node) as usize == length + 1
            && self.value(node).is_none()
            && (node + 1..self.end(node)).all(is_bare)
    }

    /// How many players there would be if each innermost list were a leaf's payoffs.
    pub(crate) fn possible_players(&self) -> Option<usize> {
        let length = self.children(self.parent(self.nth_leaf(0))?).count();
        let is_in_tuple = |leaf| self.parent(leaf).is_some_and(|list| list != ROOT && self.is_tuple(list, length));
        (PLAYERS.contains(&length) && self.leaves().all(is_in_tuple)).then_some(length)
    }

    /// Each innermost list of this many scores becomes a leaf with those payoffs.
    pub(crate) fn with_lists_as_payoffs(&self, players: usize) -> Result<Self, TreeError> {
        let (mut builder, mut node) = (Builder::default(), ROOT);
        while node < self.node_count() {
            let (spec, mut extras) = (self.spec(node), self.extras(node).clone());
            let is_tuple = self.is_tuple(node, players);
            if is_tuple {
                extras.payoffs = self.children(node).filter_map(|leaf| self.value(leaf)).collect();
            } else if self.is_leaf(node) && extras.payoffs.len() != players {
                let problem = format!("is not in a list of {players} numbers, so it is no leaf's payoff");
                return Err(TreeError::Payoffs {
                    node,
                    name: format!("The score {}", spec.value.unwrap_or(Score::ZERO)),
                    problem,
                });
            }
            builder.push(self.depth(node), NodeSpec { extras: &extras, ..spec })?;
            node = if is_tuple { self.end(node) } else { node + 1 };
        }
        builder.finish()
    }
}
