//! Alpha-beta pruning, in each of its listings.

use super::{Listing, Problem, Recorder, Searched, Window, chance};
use crate::tree::{NodeId, Player};

pub(super) fn search(problem: &Problem, trace: &mut Recorder, node: NodeId, called_with: Window) -> Searched {
    let rules = problem.rules;
    if let Some(known) = trace.look_up(node, called_with) {
        return trace.hit(node, called_with, known);
    }
    if let Some(score) = problem.leaf_score(node) {
        return trace.read(node, called_with, score);
    }
    let Some(player) = problem.tree.kind(node).player() else {
        let average = if rules.bounds.is_some() { chance::bounded_average } else { chance::average };
        return average(problem, trace, node, called_with, search);
    };
    let mut window = called_with;
    let mut best = player.worst();
    trace.enter(node, window, best);
    for child in problem.order.children(node) {
        best = player.better(best, search(problem, trace, child, window)?);
        trace.take(best);
        let is_past_bound = |window: Window| match player {
            Player::Max => rules.prune.cuts(window.beta, best.into()),
            Player::Min => rules.prune.cuts(best.into(), window.alpha),
        };
        let cut = match rules.listing {
            Listing::Compact => {
                window.tighten(player, best);
                rules.prune.cuts(window.beta, window.alpha)
            }
            Listing::Textbook if is_past_bound(window) => true,
            Listing::Textbook => {
                window.tighten(player, best);
                false
            }
            Listing::Textbook4e => {
                window.tighten(player, best);
                is_past_bound(window)
            }
        };
        trace.test(window, cut);
        if cut {
            break;
        }
    }
    trace.leave(rules.fail.result(best, called_with))
}
