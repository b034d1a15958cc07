//! The one card that pictures the chosen search. It is the window, unless the search has a picture of its own.

use super::later::later;
use crate::ui::prelude::*;

use super::card_parts::{framed, small_table};
use super::{passes_card, sum_card, table_card, ucb_card, window_card};
use crate::presenter::{Card, Rows, presenter};
use crate::ui::controls::sentence;
use crate::ui::store::Store;

pub(crate) fn search_card(app: &Store) -> Html {
    match presenter(app.trace()).card(app.frame()) {
        Card::None => Html::default(),
        Card::Window => window_card::window_card(app),
        card => later(app, |cards| (cards.search_card)(app, card)),
    }
}

pub(super) fn other_card(app: &Store, card: Card) -> Html {
    match card {
        Card::None | Card::Window => Html::default(),
        Card::Sum(sum) => sum_card::sum_card(app, &sum),
        Card::Passes => passes_card::passes_card(app),
        Card::Table => table_card::table_card(app),
        Card::Ucb => html! { <ucb_card::UcbCard app={app.clone()} /> },
        Card::Rows(Rows { name, title, headings, rows }) => {
            let rows = rows.into_iter().map(|(cells, is_current)| (cells.iter().map(sentence).collect(), is_current));
            framed(name, title, "", small_table(&headings, rows.collect()))
        }
    }
}
