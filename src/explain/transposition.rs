//! A transposition table in words: its hits, its entries, and the work that it saves.

use super::narrator::Narrator;
use crate::replay::Frame;
use crate::search::{Event, StepId, Trace, Worth};
use crate::tree::{NodeId, Player};
use crate::wording::counted;

pub(crate) fn narrate(narrator: &Narrator) -> Option<String> {
    let Narrator { trace, step, name, frame, .. } = narrator;
    if step.event != Event::Hit {
        return None;
    }
    let (stored, worth) = (trace.result_at(frame.at).node, frame.worth(step.node).in_words()?);
    let found = if stored == step.node {
        format!("{name} is in the table already")
    } else {
        format!("{name} is the same position as {}", narrator.other(stored))
    };
    let beyond = match step.known {
        known if known.is_exact() => String::new(),
        known => {
            let met = if known.low == step.best { Player::Min } else { Player::Max };
            format!(" That is no better for {} than {}.", met.title(), step.window.bound_of(met).typeset())
        }
    };
    Some(format!(
        "A hit: {found}, worth {worth}{}.{beyond} It returns {} with no search.",
        narrator.qualifier(),
        narrator.seen(step.best)
    ))
}

pub(crate) struct TableRow {
    pub node: NodeId,
    pub worth: Worth,
    pub stored_at: StepId,
    /// Whether this step stores or finds it.
    pub is_current: bool,
}

/// What the latest steps stored, oldest first. At a hit, the last row is the entry that was found.
pub(crate) fn table_rows(frame: Frame, most: usize) -> Vec<TableRow> {
    let trace = frame.trace;
    let row = |id| TableRow {
        node: trace.step(id).node,
        worth: trace.worth(trace.step(id).node, id, trace.step(id).known),
        stored_at: id,
        is_current: id == frame.at,
    };
    let hit = frame.step().filter(|step| step.event == Event::Hit);
    let found = hit.map(|hit| TableRow { worth: frame.worth(hit.node), is_current: true, ..row(hit.source) });
    let stores = trace.stores_until(frame.at).iter().rev().filter(|&&id| hit.is_none_or(|hit| hit.source != id));
    let mut rows: Vec<TableRow> = found.into_iter().chain(stores.map(|&id| row(id))).take(most).collect();
    rows.reverse();
    rows
}

/// `without` is how many nodes the same search visits with no table.
pub(crate) fn table_saves(trace: &Trace, without: u32) -> String {
    let stored = trace.stores_until(trace.last_step()).len() as u32;
    format!(
        "With no table, this search visits {}. With it, it searches {}.",
        counted(without, "node", "nodes"),
        counted(stored, "position", "positions")
    )
}
