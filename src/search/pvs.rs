//! Principal variation search: trust the first child, and only test whether the others beat it.

use super::{Problem, Recorder, Searched, Window};
use crate::tree::{NodeId, Player};

pub(super) fn search(problem: &Problem, trace: &mut Recorder, node: NodeId, called_with: Window) -> Searched {
    let rules = problem.rules;
    if let Some(known) = trace.look_up(node, called_with) {
        return trace.hit(node, called_with, known);
    }
    if let Some(score) = problem.leaf_score(node) {
        return trace.read(node, called_with, score);
    }
    let player = problem.tree.kind(node).player().unwrap_or_default();
    let mut window = called_with;
    let mut best = player.worst();
    trace.enter(node, window, best);
    for (place, child) in problem.order.children(node).enumerate() {
        let mut result;
        if place == 0 {
            result = search(problem, trace, child, window)?;
        } else {
            result = search(problem, trace, child, null_window(window, player))?;
            if window.surrounds(result) {
                trace.search_again();
                result = search(problem, trace, child, window)?;
            }
        }
        best = player.better(best, result);
        trace.take(best);
        window.tighten(player, best);
        let cut = rules.prune.cuts(window.beta, window.alpha);
        trace.test(window, cut);
        if cut {
            break;
        }
    }
    trace.leave(rules.fail.result(best, called_with))
}

/// No score lies inside it, so a search learns only whether the child beats the player's bound.
fn null_window(Window { alpha, beta }: Window, player: Player) -> Window {
    match player {
        Player::Max => Window { alpha, beta: alpha.just_above() },
        Player::Min => Window { alpha: beta.just_below(), beta },
    }
}
