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
    /// For a win or a loss: how many moves it takes, this one and both sides' included. Scores must be quick ones.
    pub moves_to_end: Option<u32>,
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
        // A quick score says when the game ends, so any leaf that has it is as deep as the winning one.
        let end = below.clone().find(|&inner| is_decided && tree.is_leaf(inner) && tree.value(inner) == Some(value));
        Some(Appraisal {
            node,
            value,
            is_exact,
            moves_to_end: end.map(|leaf| tree.depth(leaf)),
            with_pruning,
            without_pruning: below.len() as u32,
        })
    };
    tree.children(ROOT).filter_map(appraisal).collect()
}
