//! Plain minimax: every leaf is read.

use super::{About, Method, Problem, Recorder, Searched, Window, chance, minimax_listing};
use crate::tree::NodeId;

pub(super) const ABOUT: About = About {
    title: "Minimax",
    point: "Reads every leaf.",
    promise: "minimax find the best move",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Root, Listing, Order, Drawn, Depth, Loops, Opponent, Deepen, Table]
    },
    prunes: false,
    takes_chance: true,
    revisits: false,
    listing: minimax_listing::listing,
    method: Method::DepthFirst(search),
};

/// The window is only there to share a signature with the searches that prune. It stays full.
fn search(problem: &Problem, trace: &mut Recorder, node: NodeId, window: Window) -> Searched {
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
