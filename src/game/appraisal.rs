//! What each move from a position is worth.

use crate::parcel::Parcel;
use crate::score::Score;
use crate::search::search_below;
use crate::tree::{NodeId, ROOT, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub node: NodeId,
    /// From MAX's side. Each move is searched with the full window, so this is never only a bound.
    pub value: Score,
    /// Whether a search to the end of the game would give the same.
    pub is_exact: bool,
    /// Positions examined, the move's own included.
    pub with_pruning: u32,
    pub without_pruning: u32,
}

impl Appraisal {
    pub fn pack(&self, parcel: &mut dyn Parcel) {
        parcel.put(&[self.node, self.is_exact.into(), self.with_pruning, self.without_pruning]);
        parcel.put_text(&self.value.to_string());
    }

    pub fn unpack(parcel: &mut dyn Parcel) -> Self {
        let (words, value) = (parcel.take(), parcel.take_text().parse().expect("a score's own text can be read"));
        Self { node: words[0], value, is_exact: words[1] == 1, with_pruning: words[2], without_pruning: words[3] }
    }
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
