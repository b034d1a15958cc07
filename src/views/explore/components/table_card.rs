//! The transposition table: its latest entries, its hits, and the work that it saves.

use crate::ui::prelude::*;

use super::card_parts::{figures, framed, small_table};
use crate::explain::{chip, table_rows, table_saves};
use crate::search::{Certainty, Label, Worth};
use crate::ui::controls::{link_button, paragraph, sentence};
use crate::ui::store::Store;
use crate::wording::{counted, grouped};

const MOST_ROWS: usize = 3;

pub(super) fn table_card(app: &Store) -> Html {
    let (frame, trace, tree) = (app.frame(), app.trace(), app.tree());
    let rows: Vec<_> = table_rows(frame, MOST_ROWS)
        .into_iter()
        .map(|row| {
            let name = if tree.has_boards() {
                figures(&tree.full_title(row.node))
            } else {
                sentence(&chip(tree, row.node).into())
            };
            let Worth { known, certainty } = row.worth;
            let label = known.label(trace.step(row.stored_at).best);
            let kind = match label {
                Some(Label::Exactly(_)) if certainty == Certainty::Proved => "exact",
                Some(Label::Exactly(_)) => certainty.noun(),
                Some(Label::AtLeast(_)) => "lower bound",
                _ => "upper bound",
            };
            let value = label.map_or(String::new(), |label| certainty.typeset(label));
            let step = link_button(&grouped(row.stored_at), app.on_click(PlaybackAction::Seek(row.stored_at)));
            (vec![name, figures(&value), kind.into(), step], row.is_current)
        })
        .collect();
    let saving = app.solution().comparison().nodes_without_table.filter(|_| frame.is_finished());
    let body = match saving {
        Some(without) => paragraph("", &table_saves(trace, without)),
        None if rows.is_empty() => paragraph("hint", "Each position goes in the table when its search ends."),
        None => small_table(&["Position", "Stored", "Kind", "Step"], rows),
    };
    let (stored, hits) = (trace.stores_until(frame.at).len() as u32, trace.hits_until(frame.at).len() as u32);
    framed("Table", "Table".into(), &format!("{} stored · {}", grouped(stored), counted(hits, "hit", "hits")), body)
}
