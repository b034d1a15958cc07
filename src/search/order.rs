//! The order in which a node's children are searched.

use super::{Order, SearchError, fewest, true_values};
use crate::score::Score;
use crate::sorting::Sorting;
use crate::tree::{NodeId, ROOT, Tree};

#[derive(Clone, Debug)]
pub(crate) struct MoveOrder {
    tree: Tree,
    order: Order,
    /// Empty unless the order needs them.
    values: Vec<Score>,
    /// For each node, the child that goes before the rest, or the root for none. Empty if no node has one.
    firsts: Vec<NodeId>,
}

impl MoveOrder {
    /// Also finds any chance node that has no value, which is an error whether or not it would be pruned.
    pub fn new(tree: &Tree, order: Order) -> Result<Self, SearchError> {
        let has_sums = tree.first_chance_node().is_some() && !tree.has_payoffs();
        let values = if order.needs_values() || has_sums { true_values(tree)? } else { Vec::new() };
        let by_rule = Self { tree: tree.clone(), order, values, firsts: Vec::new() };
        Ok(if order == Order::Fewest {
            by_rule.with_first(fewest::first_children(tree, &by_rule.values))
        } else {
            by_rule
        })
    }

    /// The same order, but that each of these nodes tries this child first. A node's last entry counts.
    pub(super) fn with_first(&self, firsts: Vec<(NodeId, NodeId)>) -> Self {
        let mut changed = self.clone();
        changed.firsts.resize(self.tree.node_count() as usize, ROOT);
        firsts.into_iter().for_each(|(node, child)| changed.firsts[node as usize] = child);
        changed
    }

    #[inline]
    pub fn children(&self, node: NodeId) -> Children<'_> {
        let first = self.firsts.get(node as usize).copied().unwrap_or(ROOT);
        match self.order {
            Order::Given | Order::Fewest if first <= node + 1 => {
                Children::Given { tree: &self.tree, next: node + 1, end: self.tree.end(node) }
            }
            _ => Children::Sorted(self.sorted(node, first).into_iter()),
        }
    }

    fn sorted(&self, node: NodeId, first: NodeId) -> Vec<NodeId> {
        let mut children: Vec<NodeId> = self.tree.children(node).collect();
        match (self.order, self.tree.kind(node).player()) {
            (Order::Reversed, _) => children.reverse(),
            (Order::Best | Order::Worst, Some(mover)) => {
                let side = if self.order == Order::Best { mover.opponent() } else { mover };
                // The id breaks ties, which leaves equal children in place.
                children.order_by_key(|&child| (side.view(self.values[child as usize]), child));
            }
            _ => {}
        }
        if let Some(place) = children.iter().position(|&child| child == first) {
            children[..=place].rotate_right(1);
        }
        children
    }
}

/// The given order is the common one, and allocates nothing.
pub(crate) enum Children<'a> {
    Given { tree: &'a Tree, next: NodeId, end: NodeId },
    Sorted(std::vec::IntoIter<NodeId>),
}

impl Iterator for Children<'_> {
    type Item = NodeId;

    #[inline]
    fn next(&mut self) -> Option<NodeId> {
        match self {
            Self::Given { next, end, .. } if next == end => None,
            Self::Given { tree, next, .. } => Some(std::mem::replace(next, tree.end(*next))),
            Self::Sorted(children) => children.next(),
        }
    }
}
