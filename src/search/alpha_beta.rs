//! Alpha-beta pruning, in each of its listings.

use super::sink::{Searchable, Sink};
use super::{About, Counter, Listing, Method, Problem, Recorder, Searched, TooManyPositions, Window, minimax_listing};
use crate::score::Score;
use crate::tree::{NodeId, Player};

pub(super) const ABOUT: About = About {
    title: "Alpha-beta",
    point: "Prunes what cannot change the answer.",
    promise: "alpha-beta prune what cannot matter",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Root, Prune, Fail, Listing, Order, Drawn, Depth, Loops, Opponent, Deepen, Table, Window, Bounds]
    },
    prunes: true,
    takes_chance: true,
    revisits: false,
    listing: minimax_listing::listing,
    method: Method::DepthFirst(start),
};

fn search<P: Searchable, S: Sink<P>>(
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
        return trace.average(problem, node, called_with, start);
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

fn start(problem: &Problem, trace: &mut Recorder, node: NodeId, window: Window) -> Searched {
    search(problem, trace, &node, window)
}

/// The problem must have no chance node.
#[inline]
pub(crate) fn count_alpha_beta<P: Searchable>(
    problem: &P,
    counter: &mut Counter,
    node: &P::Node,
    window: Window,
) -> Result<Score, TooManyPositions> {
    search(problem, counter, node, window)
}
