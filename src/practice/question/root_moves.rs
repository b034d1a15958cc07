//! What the root chooses among.

use crate::score::Score;
use crate::search::{Known, StepId, Trace, true_values};
use crate::tree::{NodeId, ROOT};
use crate::wording::listed;

pub(super) const MOST_LISTED: usize = 8;

/// What each of the root's children is worth. In a payoff tree that is the mover's own payoff.
fn move_values(trace: &Trace) -> Vec<(NodeId, Score)> {
    let children = trace.tree().children(ROOT);
    if trace.rules().algorithm.takes_payoffs() {
        let Some(seat) = trace.tree().seat(ROOT) else { return Vec::new() };
        return children.map(|child| (child, trace.payoffs(child)[usize::from(seat)])).collect();
    }
    let values = true_values(trace.tree()).expect("the search has valued this tree");
    children.map(|child| (child, values[child as usize])).collect()
}

pub(super) fn best_moves(trace: &Trace) -> Vec<NodeId> {
    let moves = move_values(trace);
    // Each player of a payoff tree maximises, and so counts as MAX.
    let mover = trace.tree().mover(ROOT);
    let best = moves.iter().map(|&(_, value)| value).reduce(|best, value| mover.better(best, value));
    moves.into_iter().filter(|&(_, value)| Some(value) == best).map(|(child, _)| child).collect()
}

pub(super) fn moves_in_words(trace: &Trace) -> String {
    let tree = trace.tree();
    let moves = move_values(trace);
    let one = |&(child, value): &(NodeId, Score)| {
        let certainty = trace.worth(child, StepId::MAX, Known::exactly(value)).certainty;
        format!("{} is worth {}", tree.title(child), certainty.number(&value.typeset()))
    };
    let worth = listed(moves.iter().map(one), moves.len(), MOST_LISTED);
    match tree.kind(ROOT).player() {
        _ if moves.is_empty() => String::new(),
        _ if tree.seat(ROOT).is_some() => format!("To {}, {worth}.", tree.kind_title(ROOT)),
        Some(player) => format!("{worth}, and {} takes the {}.", player.title(), player.pick("largest", "smallest")),
        None => format!("{worth}, and chance weighs each by its probability."),
    }
}
