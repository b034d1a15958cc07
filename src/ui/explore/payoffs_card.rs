//! In a payoff tree: the choice at the running node, with the mover's own payoff lit in each result.

use crate::ui::prelude::*;

use super::search_card::{figures, framed, small_table};
use crate::explain::{chip, in_seat_colour, lit_payoffs};
use crate::tree::{NodeId, seat_title};
use crate::ui::controls::sentence;
use crate::ui::store::Store;

const MOST_ROWS: usize = 3;

pub(super) fn payoffs_card(app: &Store) -> Html {
    let (frame, trace, tree) = (app.frame(), app.trace(), app.tree());
    if frame.is_finished() {
        return Html::default();
    }
    let (node, children) = (frame.running(), trace.drawn_children(frame.running()));
    let has_returned = |child: &NodeId| frame.latest(*child).is_some_and(|step| step.event.ends_call());
    let best = trace.best_child(node, frame.at);
    let row = |&child: &NodeId| {
        let payoffs =
            if has_returned(&child) { lit_payoffs(&trace.payoffs(child), tree.seat(node)) } else { "…".into() };
        let remark = tree
            .probability(child)
            .map_or(if best == Some(child) { "best so far".into() } else { Html::default() }, |weight| {
                figures(&format!("× {}", weight.typeset()))
            });
        (vec![sentence(&chip(tree, child).into()), sentence(&payoffs.into()), remark], best == Some(child))
    };
    let first = children
        .iter()
        .rposition(has_returned)
        .unwrap_or(0)
        .saturating_sub(1)
        .min(children.len().saturating_sub(MOST_ROWS));
    let who = tree
        .seat(node)
        .map_or("Chance averages".into(), |seat| format!("{} chooses", in_seat_colour(seat, &seat_title(seat))));
    let rows = children[first..].iter().take(MOST_ROWS).map(row).collect();
    framed("Choice", format!("{who} at {}", chip(tree, node)), "", small_table(&["Move", "Payoffs", "Choice"], rows))
}
