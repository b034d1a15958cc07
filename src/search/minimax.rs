//! Plain minimax: every leaf is read.

use super::{Problem, Recorder, Searched, Window, chance};
use crate::tree::NodeId;

/// The window is only there to share a signature with the searches that prune. It stays full.
pub(super) fn search(problem: &Problem, trace: &mut Recorder, node: NodeId, window: Window) -> Searched {
    if let Some(known) = trace.look_up(node, window) {
        return trace.hit(node, window, known);
    }
    if let Some(score) = problem.leaf_score(node) {
        return trace.read(node, window, score);
    }
    let Some(player) = problem.tree.kind(node).player() else {
        return chance::average(problem, trace, node, window, search);
    };
    let mut best = player.worst();
    trace.enter(node, window, best);
    for child in problem.order.children(node) {
        best = player.better(best, search(problem, trace, child, window)?);
        trace.take(best);
    }
    trace.leave(best)
}
