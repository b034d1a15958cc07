//! The transposition table: its latest entries, its hits, and the work that it saves.

use crate::ui::prelude::*;

use super::card_parts::{figures, framed, small_table};
use crate::explain::{chip, entry_in_words, table_rows, table_saves};
use crate::search::TableEntry;
use crate::tree::NodeId;
use crate::ui::controls::{link_button, paragraph, sentence};
use crate::ui::store::Store;
use crate::wording::{counted, grouped};

const MOST_ROWS: usize = 3;
const MOST_LISTED: usize = 300;
/// This field says whether the whole table shows.
const WHOLE: &str = "table.whole";

pub(super) fn table_card(app: &Store) -> Html {
    let (frame, trace) = (app.frame(), app.trace());
    let rows: Vec<_> = table_rows(frame, MOST_ROWS)
        .into_iter()
        .map(|row| {
            let stored = trace.step(row.stored_at);
            let entry = TableEntry {
                node: row.node,
                known: row.worth.known,
                returned: stored.best,
                stored_at: row.stored_at,
                plies: None,
            };
            let [value, kind, _] = entry_in_words(trace, &entry);
            let step = link_button(&grouped(row.stored_at), app.on_click(PlaybackAction::Seek(row.stored_at)));
            (vec![position_name(app, row.node), figures(&value), kind.into(), step], row.is_current)
        })
        .collect();
    let saving = app.solution().comparison().nodes_without_table.filter(|_| frame.is_finished());
    let body = match saving {
        Some(without) => paragraph("", &table_saves(trace, without)),
        None if rows.is_empty() => paragraph("hint", "Each position goes in the table when its search ends."),
        None => small_table(&["Position", "Stored", "Kind", "Step"], rows),
    };
    let (stored, hits) = (trace.stores_until(frame.at).len() as u32, trace.hits_until(frame.at).len() as u32);
    let is_whole = app.dialogs().field(WHOLE).is_some_and(|text| !text.is_empty());
    let toggle =
        DialogAction::SetField { name: WHOLE.into(), text: if is_whole { String::new() } else { "on".into() } };
    let body = html! {
        <>
            if is_whole { { whole_table(app) } } else { { body } }
            if stored > 0 { { link_button(if is_whole { "Show less" } else { "Show the whole table" }, app.on_click(toggle)) } }
        </>
    };
    framed("Table", "Table".into(), &format!("{} stored · {}", grouped(stored), counted(hits, "hit", "hits")), body)
}

fn position_name(app: &Store, node: NodeId) -> Html {
    if app.tree().has_boards() {
        figures(&app.tree().full_title(node))
    } else {
        sentence(&chip(app.tree(), node).into())
    }
}

fn whole_table(app: &Store) -> Html {
    let (trace, now) = (app.trace(), app.frame().at);
    if trace.stores_until(now).len() > MOST_LISTED {
        return paragraph(
            "hint",
            "The page lists up to 300 entries. The command “solve --json --detail” lists any number.",
        );
    }
    let row = |entry: &TableEntry| {
        let [value, kind, depth] = entry_in_words(trace, entry);
        (vec![position_name(app, entry.node), figures(&value), kind.into(), depth.into()], entry.stored_at == now)
    };
    let rows = trace.table_entries(now).iter().map(row).collect();
    html! { <div class="whole-table" role="group" aria-label="The whole table" tabindex="0">{ small_table(&["Position", "Stored", "Kind", "Depth"], rows) }</div> }
}
