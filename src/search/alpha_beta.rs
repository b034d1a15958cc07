//! Alpha-beta pruning, in each of its listings.

use super::sink::{Searchable, Sink};
use super::{Listing, Window};
use crate::score::Score;
use crate::tree::Player;

pub(super) fn search<P: Searchable, S: Sink<P>>(
    problem: &P,
    trace: &mut S,
    node: &P::Node,
    called_with: Window,
) -> Result<Score, S::Error> {
    let rules = problem.rules();
    if let Some(known) = trace.look_up(node, called_with) {
        return known;
    }
    if let Some(score) = problem.leaf_score(node, called_with) {
        return trace.read(node, called_with, score);
    }
    let Some(player) = problem.player(node) else {
        return trace.average(problem, node, called_with);
    };
    let mut window = called_with;
    let mut best = player.worst();
    trace.enter(node, window, best);
    for child in problem.children(node) {
        best = player.better(best, search(problem, trace, &child, window)?);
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
