//! The passes so far: of iterative deepening, with the best move after each, or of MTD(f), with its bounds closing in.

use crate::ui::prelude::*;

use super::card_parts::{figures, framed, small_table};
use super::window_card::range_bar;
use crate::explain::{chip, pass_result, reordering_saves, test_text};
use crate::search::{Known, Pass};
use crate::ui::controls::{link_button, paragraph, sentence};
use crate::ui::store::Store;
use crate::wording::grouped;

const MOST_ROWS: u32 = 4;

pub(super) fn passes_card(app: &Store) -> Html {
    let (frame, trace) = (app.frame(), app.trace());
    let current = trace.pass_at(frame.at).map_or(1, |pass| pass.number);
    let deepens = app.rules().deepens();
    let row = |number: u32| {
        let pass = trace.pass(number);
        let link = link_button(&number.to_string(), app.on_click(PlaybackAction::Seek(pass.first)));
        let cells = if deepens { deepening_cells(app, &pass) } else { test_cells(app, &pass) };
        ([vec![link], cells].concat(), number == current && !frame.is_finished())
    };
    let rows = (current.saturating_sub(MOST_ROWS) + 1..=current).map(row).collect();
    let headings = if deepens {
        ["Depth", "Value", "Best move", "Scores read"]
    } else {
        ["Pass", "Is it", "Answer", "The value lies in"]
    };
    let saving = app.solution().comparison().scores_by_other_deepening.filter(|_| frame.is_finished());
    let body = html! { <>{ small_table(&headings, rows) }<>{ for saving.map(|other| paragraph("hint", &reordering_saves(trace, other))) }</></> };
    // How many passes MTD(f) needs is part of its answer.
    let count =
        if deepens || frame.is_finished() { format!("{current} of {}", trace.pass_count()) } else { String::new() };
    framed("Passes", "Passes".into(), &count, body)
}

fn deepening_cells(app: &Store, pass: &Pass) -> Vec<Html> {
    let (trace, now) = (app.trace(), app.frame().at);
    let read = trace.leaves_read_until(now.clamp(pass.first, pass.last)) - trace.leaves_read_until(pass.first);
    let (value, best_move) = if now >= pass.last { pass_result(trace, pass) } else { ("…".into(), None) };
    let best_move = best_move.map_or(String::new(), |child| chip(app.tree(), child));
    vec![figures(&value), sentence(&best_move.into()), figures(&grouped(read))]
}

fn test_cells(app: &Store, pass: &Pass) -> Vec<Html> {
    let is_over = app.frame().at >= pass.last;
    let passes = pass.begun.window.beta <= pass.ended.best.into();
    let answer = if is_over {
        format!("{}: {}", if passes { "yes" } else { "no" }, pass.ended.best.typeset())
    } else {
        "…".into()
    };
    let bounds: Known = if is_over { pass.ended.known } else { pass.begun.known };
    vec![figures(&format!("{}?", test_text(pass.begun.window))), figures(&answer), range_bar(app, bounds, None)]
}
