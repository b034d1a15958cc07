//! What each move from a position is worth.

use serde::{Deserialize, Serialize};

use crate::score::Score;
use crate::search::search_below;
use crate::tree::{NodeId, ROOT, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    pub node: NodeId,
    /// From MAX's side. Each move is searched with the full window, so this is never only a bound.
    #[serde(with = "crate::score::as_text")]
    pub value: Score,
    /// Whether a search to the end of the game would give the same.
    pub is_exact: bool,
    /// Positions examined, the move's own included.
    pub with_pruning: u32,
    pub without_pruning: u32,
}

pub(crate) fn appraise(tree: &Tree) -> Vec<Appraisal> {
    let appraisal = |node| {
        let ((value, with_pruning), below) = (search_below(tree, node).ok()?, node..tree.end(node));
        // No estimate reaches ±1, and no win beyond the limit scores more than one within it.
        let is_decided = value >= Score::ONE || value <= -Score::ONE;
        let is_exact = is_decided || !below.clone().any(|inner| tree.is_estimate(inner));
        Some(Appraisal { node, value, is_exact, with_pruning, without_pruning: below.len() as u32 })
    };
    tree.children(ROOT).filter_map(appraisal).collect()
}
