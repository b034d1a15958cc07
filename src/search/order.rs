//! The order in which a node's children are searched.

use super::{Order, SearchError, true_values};
use crate::score::Score;
use crate::tree::{NodeId, Tree};

pub(crate) struct MoveOrder<'a> {
    tree: &'a Tree,
    order: Order,
    /// Empty unless the order needs them.
    values: Vec<Score>,
}

impl<'a> MoveOrder<'a> {
    /// Also finds any chance node that has no value, which is an error whether or not it would be pruned.
    pub fn new(tree: &'a Tree, order: Order) -> Result<Self, SearchError> {
        let needed = matches!(order, Order::Best | Order::Worst) || tree.first_chance_node().is_some();
        Ok(Self { tree, order, values: if needed { true_values(tree)? } else { Vec::new() } })
    }

    #[inline]
    pub fn children(&self, node: NodeId) -> Children<'a> {
        match self.order {
            Order::Given => Children::Given { tree: self.tree, next: node + 1, end: self.tree.end(node) },
            _ => Children::Sorted(sorted_children(self.tree, self.order, &self.values, node).into_iter()),
        }
    }
}

/// `values` are the true values, which only the best and the worst order need.
pub(super) fn sorted_children(tree: &Tree, order: Order, values: &[Score], node: NodeId) -> Vec<NodeId> {
    let mut children: Vec<NodeId> = tree.children(node).collect();
    if order == Order::Reversed {
        children.reverse();
    } else if let Some(mover) = tree.kind(node).player() {
        let first = if order == Order::Best { mover.opponent() } else { mover };
        // The id breaks ties, which leaves equal children in place.
        children.sort_unstable_by_key(|&child| (first.view(values[child as usize]), child));
    }
    children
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
