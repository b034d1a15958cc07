//! The parts of a result that the page, the command line and the worksheets all state.

use super::sentence::pruned_chip;
use crate::search::{StepId, Trace};
use crate::tree::ROOT;
use crate::wording::listed;

/// Whether the result fell outside the starting window, so that no move is proved best.
pub(crate) fn is_only_bound(trace: &Trace) -> bool {
    trace.rules().prunes() && !trace.known(ROOT).is_exact()
}

/// `A → B → C → E`
pub(crate) fn best_line_text(trace: &Trace) -> String {
    let names: Vec<String> = trace.best_line().into_iter().map(|node| trace.tree().title(node)).collect();
    names.join(" → ")
}

/// The children that a cutoff leaves unsearched, as in `M and P`, and how many they are.
pub(crate) fn pruned_chips(trace: &Trace, cut: StepId) -> (String, usize) {
    let node = trace.step(cut).node;
    let count = trace.unvisited_children(node, cut).count();
    (listed(trace.unvisited_children(node, cut).map(|child| pruned_chip(trace.tree(), child)), count, 4), count)
}
