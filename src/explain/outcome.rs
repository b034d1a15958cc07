//! The parts of a result that the page, the command line and the worksheets all state.

use crate::search::Trace;
use crate::tree::NodeId;
use crate::wording::listed;

/// `A → B → C → E`
pub(crate) fn best_line_text(trace: &Trace) -> String {
    let names: Vec<String> = trace.best_line().into_iter().map(|node| trace.tree().name(node)).collect();
    names.join(" → ")
}

/// The children that a node never searches, as in `M and P`, and how many they are.
pub(crate) fn pruned_names(trace: &Trace, node: NodeId) -> (String, usize) {
    let count = trace.unvisited_children(node).count();
    (listed(trace.unvisited_children(node).map(|child| trace.tree().name(child)), count, 4), count)
}
