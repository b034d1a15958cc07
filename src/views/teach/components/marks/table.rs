//! The table of marks. Only the rows near those in view are on the page, so a large class is as quick as a small one.

use std::rc::Rc;

use web_sys::Element;

use super::Same;
use crate::lesson::Points;
use crate::lesson::marks::{Cell, Column, Gradebook, Outcome, Row};
use crate::ui::browser::{self, value_of};
use crate::ui::controls::{flag, link_button};
use crate::ui::keys::closest;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::teach::marks::mean;
use crate::views::teach::{CellName, Filter, MarksAction, Panel, SortKey, Teach};
use crate::wording::grouped;

/// The style sheet gives each row this height.
const ROW_PIXELS: usize = 34;
const ROWS_DRAWN: usize = 70;
/// The drawn rows move by so many at a time, and so many of them are above the first in view.
const STRIDE: usize = 10;

#[derive(Properties, PartialEq)]
pub(super) struct TableProps {
    pub app: Store,
    pub book: Same<Gradebook>,
    /// These are the places of the rows to show, in order.
    pub shown: Rc<[usize]>,
}

#[component]
pub(super) fn Table(TableProps { app, book: Same(book), shown }: &TableProps) -> Html {
    let (scroller, first) = (use_node_ref(), use_state_eq(|| 0));
    let marks = &app.state::<Teach>().marks;
    let chosen = marks.chosen_cell();
    let chosen_line = chosen.and_then(|cell| shown.iter().position(|&place| book.rows[place].key == cell.student));
    let target = scroller.clone();
    use_effect_with((chosen_line, marks.listing.clone()), move |(line, _)| {
        scroll_to(&target, line.unwrap_or(0), line.is_some())
    });
    let set_first = first.setter();
    let onscroll = move |event: Event| {
        let top = event.target_unchecked_into::<Element>().scroll_top() as usize / ROW_PIXELS;
        set_first.set((top / STRIDE).saturating_sub(1) * STRIDE);
    };

    let end = (*first + ROWS_DRAWN).min(shown.len());
    let start = end.saturating_sub(ROWS_DRAWN);
    let is_chosen_drawn = chosen_line.is_some_and(|line| (start..end).contains(&line));
    let line = |line: usize| {
        let row = &book.rows[shown[line]];
        let chosen = chosen.filter(|cell| cell.student == row.key);
        row_of_marks(app, book, row, line, chosen, !is_chosen_drawn && line == start)
    };
    let gap = |rows: usize| html! { if rows > 0 { <tbody aria-hidden="true"><tr style={format!("height:{}px", rows * ROW_PIXELS)} /></tbody> } };
    let oninput = app.sender.reform(|event: InputEvent| MarksAction::Search(value_of(&event)).into());
    html! {
        <section class="card marks-card" aria-label="Table of marks">
            <div class="finding">
                <input type="search" aria-label="Find a student" placeholder="Find a student" value={marks.listing.search.clone()} {oninput} autocomplete="off" />
                if shown.len() < book.rows.len() {
                    <p class="hint" role="status">{ format!("{} of {} ", grouped(shown.len() as u32), grouped(book.rows.len() as u32)) }{ link_button("Show all", app.on_click(MarksAction::ShowAll)) }</p>
                }
                <ul class="legend" aria-label="Legend">
                    <li class="right">{ "Right" }</li><li class="partly">{ "Partly right" }</li><li class="wrong">{ "Wrong" }</li><li class="given">{ "Your own mark" }</li>
                </ul>
            </div>
            <div class="marks-table" ref={scroller} {onscroll}>
                <table aria-rowcount={(shown.len() + 1).to_string()} onkeydown={move_focus}>
                    <thead>{ headings(app, book) }</thead>
                    { gap(start) }
                    <tbody>{ for (start..end).map(line) }</tbody>
                    { gap(shown.len() - end) }
                </table>
            </div>
        </section>
    }
}

/// A line that may stay is left where it is if it is in view.
fn scroll_to(scroller: &NodeRef, line: usize, may_stay: bool) {
    let Some(scroller) = scroller.cast::<Element>() else { return };
    let top = (line * ROW_PIXELS) as i32;
    // The headings cover about two rows.
    let lowest = top + 3 * ROW_PIXELS as i32 - scroller.client_height();
    scroller.set_scroll_top(if may_stay { scroller.scroll_top().max(lowest).min(top) } else { top });
}

fn headings(app: &Store, book: &Gradebook) -> Html {
    let listing = &app.state::<Teach>().marks.listing;
    let heading = |title: String, key: SortKey, below: Html| {
        let order = (listing.sort_key == key).then_some(if listing.is_descending { "descending" } else { "ascending" });
        html! { <th scope="col" aria-sort={order}><button type="button" class="sort" title={title.clone()} onclick={app.on_click(MarksAction::Sort(key))}>{ title }</button>{ below }</th> }
    };
    let in_words = |mean: Option<f64>, most: Points| {
        mean.map_or(format!("of {most}"), |mean| format!("mean {} of {most}", (mean * 10.0).round() / 10.0))
    };
    let question = |(place, column): (usize, &Column)| {
        let filter = Filter::ShortOn(column.id.clone());
        let words = in_words(mean(book.rows.iter().filter_map(|row| row.cells[place].score())), column.points);
        let below = html! {
            <button type="button" class="mean" title="Show who lacks some of these points" aria-pressed={flag(listing.filter.as_ref() == Some(&filter))} onclick={app.on_click(MarksAction::Filter(filter))}>{ words }</button>
        };
        heading(format!("{} {}", column.label, column.title), SortKey::Page(column.id.clone()), below)
    };
    let total = in_words(mean(book.rows.iter().map(Row::total)), book.points());
    html! {
        <tr aria-rowindex="1">
            { heading("Student".into(), SortKey::Student, Html::default()) }
            <>{ for book.columns.iter().enumerate().map(question) }</>
            { heading("Total".into(), SortKey::Total, html! { <span class="mean">{ total }</span> }) }
        </tr>
    }
}

/// Tab stops at one cell of the table, and the arrow keys lead to the others.
fn row_of_marks(
    app: &Store,
    book: &Gradebook,
    row: &Row,
    line: usize,
    chosen: Option<&CellName>,
    is_way_in: bool,
) -> Html {
    let cell = |(place, (cell, column)): (usize, (&Cell, &Column))| {
        let is_chosen = chosen.is_some_and(|chosen| chosen.page == column.id);
        let open = MarksAction::Open(Panel::Answer(CellName { student: row.key.clone(), page: column.id.clone() }));
        let (class, text) = look(cell, column);
        html! {
            <td>
                <button type="button" class={classes!("score", class, cell.given.map(|_| "given"))} aria-pressed={flag(is_chosen)} data-cell={format!("{line} {place}")}
                    tabindex={if is_chosen || (is_way_in && place == 0) { "0" } else { "-1" }} onclick={app.on_click(open)}>{ text }</button>
            </td>
        }
    };
    let has_other_note =
        row.notes.len() > usize::from(row.is_late) || row.cells.iter().any(|cell| cell.given_earlier.is_some());
    html! {
        <tr key={row.key.clone()} aria-rowindex={(line + 2).to_string()} class={chosen.map(|_| "chosen")}>
            <th scope="row" title={row.file.clone()}>
                <span translate="no">{ &row.student }</span>
                if row.is_late { { " " }<small>{ "late" }</small> }
                if has_other_note { { " " }<small>{ "note" }</small> }
            </th>
            <>{ for row.cells.iter().zip(&book.columns).enumerate().map(cell) }</>
            <td><b>{ row.total().to_string() }</b>if row.is_waiting() { { " + ?" } }</td>
        </tr>
    }
}

fn look(cell: &Cell, column: &Column) -> (&'static str, String) {
    match cell.score() {
        None => ("waiting", "Mark".into()),
        Some(_) if cell.given.is_none() && cell.outcome == Outcome::Blank => ("blank", "blank".into()),
        Some(score) if column.points == Points::NONE => ("", score.to_string()),
        Some(score) if score >= column.points => ("right", score.to_string()),
        Some(Points::NONE) => ("wrong", "0".into()),
        Some(score) => ("partly", score.to_string()),
    }
}

fn move_focus(event: KeyboardEvent) {
    let neighbour = || {
        let (down, across) = match event.key().as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            _ => return None,
        };
        let name = closest(&event, "[data-cell]")?.get_attribute("data-cell")?;
        let (line, place) = name.split_once(' ')?;
        let selector =
            format!("[data-cell='{} {}']", line.parse::<i32>().ok()? + down, place.parse::<i32>().ok()? + across);
        browser::find(&closest(&event, "table")?, &selector)
    };
    if let Some(cell) = neighbour() {
        event.prevent_default();
        cell.focus().ok();
    }
}
