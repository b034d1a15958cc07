//! What the cards that picture a search are made of.

use crate::ui::controls::sentence;
use crate::ui::prelude::*;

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
