//! What a depth-first search is given.

use std::rc::Rc;

use super::{MoveOrder, Rules, SearchError};
use crate::score::Score;
use crate::tree::{NodeId, Tree};

/// What stays the same during one pass of a search.
pub(super) struct Problem<'a> {
    pub tree: &'a Tree,
    pub rules: &'a Rules,
    pub order: Rc<MoveOrder>,
    /// The depth at which a pass of iterative deepening stops.
    pub horizon: Option<u32>,
    /// A game's estimates for such a pass. Any other tree holds its own.
    pub estimates: Vec<Option<Score>>,
}

impl<'a> Problem<'a> {
    pub fn new(tree: &'a Tree, rules: &'a Rules) -> Result<Self, SearchError> {
        Ok(Self { tree, rules, order: MoveOrder::new(tree, rules.order)?.into(), horizon: None, estimates: Vec::new() })
    }

    #[inline]
    pub fn leaf_score(&self, node: NodeId) -> Option<Score> {
        let is_scored = self.tree.is_leaf(node) || self.horizon.is_some_and(|depth| depth == self.tree.depth(node));
        if is_scored { self.static_score(node) } else { None }
    }

    #[inline]
    pub fn static_score(&self, node: NodeId) -> Option<Score> {
        self.tree.value(node).or_else(|| *self.estimates.get(node as usize)?)
    }
}
