//! A transposition table in words: its hits, its entries, and the work that it saves.

use super::narrator::Narrator;
use crate::replay::Frame;
use crate::search::{Certainty, Event, Label, StepId, TableEntry, Trace, Worth};
use crate::tree::{NodeId, Player, ROOT};
use crate::wording::counted;
use indexmap::IndexMap;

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

/// Gives what an entry holds, what kind of number that is, and how deep its search went.
pub(crate) fn entry_in_words(trace: &Trace, entry: &TableEntry) -> [String; 3] {
    let Worth { known, certainty } = trace.worth(entry.node, entry.stored_at, entry.known);
    let has_both_ends = !known.is_exact() && known.low.is_finite() && known.high.is_finite();
    let (held, kind) = match known.label(entry.returned) {
        _ if has_both_ends => {
            (certainty.number(&format!("{} to {}", known.low.typeset(), known.high.typeset())), "both bounds")
        }
        Some(label @ Label::Exactly(_)) if certainty == Certainty::Proved => (certainty.typeset(label), "exact"),
        Some(label @ Label::Exactly(_)) => (certainty.typeset(label), certainty.noun()),
        Some(label @ Label::AtLeast(_)) => (certainty.typeset(label), "lower bound"),
        label => (label.map_or(String::new(), |label| certainty.typeset(label)), "upper bound"),
    };
    [held, kind.into(), entry.plies.map_or("to the end".into(), |plies| counted(plies, "ply", "plies"))]
}

/// Gives each group of nodes that the table takes for one position. What lies below a repeat is left out.
pub(crate) fn same_positions(trace: &Trace) -> Vec<Vec<NodeId>> {
    let (tree, firsts) = (trace.tree(), trace.first_alike(trace.last_step()));
    let mut groups: IndexMap<NodeId, Vec<NodeId>> = IndexMap::new();
    let mut node = ROOT;
    while node < tree.node_count() {
        let first = firsts[node as usize];
        if first == node {
            node += 1;
        } else {
            groups.entry(first).or_insert(vec![first]).push(node);
            node = tree.end(node);
        }
    }
    groups.into_values().collect()
}
