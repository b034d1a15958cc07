//! The parts of a result that the page, the command line and the worksheets all state.

use super::sentence::pruned_chip;
use crate::search::Trace;
use crate::tree::NodeId;
use crate::wording::listed;

/// `A → B → C → E`
pub(crate) fn best_line_text(trace: &Trace) -> String {
    let names: Vec<String> = trace.best_line().into_iter().map(|node| trace.tree().title(node)).collect();
    names.join(" → ")
}

/// The children that a node never searches, as in `M and P`, and how many they are.
pub(crate) fn pruned_chips(trace: &Trace, node: NodeId) -> (String, usize) {
    let count = trace.unvisited_children(node).count();
    (listed(trace.unvisited_children(node).map(|child| pruned_chip(trace.tree(), child)), count, 4), count)
}
