//! The one card that pictures the chosen search. It is the window, unless the search has a picture of its own.

use crate::ui::prelude::*;

use super::{passes_card, payoffs_card, sum_card, table_card, ucb_card, window_card};
use crate::explain::sum_view;
use crate::search::Family;
use crate::ui::controls::sentence;
use crate::ui::store::Store;

pub(in crate::ui) fn search_card(app: &Store) -> Html {
    let (frame, rules) = (app.frame(), app.rules());
    // A bounded chance node's card stays up while the search is below it.
    let above = || std::iter::once(frame.running()).chain(app.tree().ancestors(frame.running()));
    match rules.family() {
        Family::Visits => html! { <ucb_card::UcbCard app={app.clone()} /> },
        Family::Payoffs => payoffs_card::payoffs_card(app),
        _ if app.trace().pass_count() > 0
            && !(rules.deepens()
                && rules.has_table()
                && frame.step().is_some_and(|step| !step.event.is_between_passes())) =>
        {
            passes_card::passes_card(app)
        }
        _ if rules.has_table() => table_card::table_card(app),
        _ => match above().find_map(|node| sum_view(frame, node)).filter(|_| !frame.is_finished()) {
            Some(sum) => sum_card::sum_card(app, &sum),
            None => window_card::window_card(app),
        },
    }
}

/// `title` may hold chips, and `aside` stands at its right.
pub(super) fn framed(name: &'static str, title: String, aside: &str, body: Html) -> Html {
    html! {
        <section class="card window-card search-card" aria-label={name}>
            <div class="card-top"><h2>{ sentence(&title.into()) }</h2><span class="test">{ aside }</span></div>
            { body }
        </section>
    }
}

/// Each row is its cells, and whether it is the one that the step is about.
pub(super) fn small_table(headings: &[&str], rows: Vec<(Vec<Html>, bool)>) -> Html {
    let row = |(cells, is_current): (Vec<Html>, bool)| {
        html! { <tr aria-current={is_current.then_some("true")}>{ for cells.into_iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> }
    };
    html! {
        <table class="small-table">
            <thead><tr>{ for headings.iter().map(|&heading| html! { <th>{ heading }</th> }) }</tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    }
}

pub(super) fn figures(text: &str) -> Html {
    html! { <span translate="no">{ text }</span> }
}
