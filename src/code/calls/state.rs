//! The law that a call leaves the state as it found it.

use super::breach::Breach;
use super::recording::Call;
use super::search::Search;
use crate::code::outline::has_word;
use crate::code::protocol::{field, number};
use crate::practice::Habit;

/// Gives a path without its indices, so that `board[0][2]` and `board[1][1]` are one family.
fn family(path: &str) -> &str {
    path.split(['[', '{']).next().unwrap_or(path)
}

/// Gives the cells that a call had changed by the time that it made this other call, with their new contents. Only
/// what is in a container counts, since counters and notes on `self` are no part of the game.
pub(super) fn edits<'a>(call: &Call, child: &Call<'a>) -> Vec<(&'a str, &'a str)> {
    let is_edit = |(path, text): &&(String, String)| {
        // A new cell is a piece dropped into a column only if it holds a mark, such as 'X' or 2.
        let is_piece = path.matches('[').count() == 2
            && text.trim_matches(['\'', '-']).len() == 1
            && has_word(family(path), &["board", "col", "grid"]);
        path.ends_with(']') && call.field(path).map_or(is_piece, |before| before != text)
    };
    child.called.fields.iter().filter(is_edit).map(|(path, text)| (path.as_str(), text.as_str())).collect()
}

pub(super) fn breaches(search: &Search) -> Vec<Breach> {
    if !search.returns_scores() {
        return Vec::new();
    }
    // Whatever a leaf changes is a count, a log or a table.
    let leaves = (0..search.nodes.len())
        .filter(|&node| search.nodes[node].children.is_empty() && !search.call_of(node).is_partial);
    let mut tallies: Vec<&str> = Vec::new();
    for (path, _) in leaves.filter_map(|node| search.call_of(node).returned).flat_map(|returned| &returned.changed) {
        if !tallies.contains(&family(path)) {
            tallies.push(family(path));
        }
    }
    (0..search.nodes.len()).filter_map(|node| breach_at(search, node, &tallies)).collect()
}

fn breach_at(search: &Search, node: usize, tallies: &[&str]) -> Option<Breach> {
    let call = search.call_of(node);
    let returned = call.returned?;
    let &first = search.nodes[node].children.first()?;
    let is_left = |&(path, text): &(&str, &str)| {
        let Some(after) = field(&returned.changed, path) else { return false };
        let numbers = call.field(path).and_then(number).zip(number(after));
        // A number that only grows is a count, unless it is a mark on an empty cell of a large board.
        let is_count =
            numbers.is_some_and(|(before, after)| after > before && (before != 0.0 || !is_on_board(call, path)));
        !tallies.contains(&family(path)) && !is_count && (after == text || call.field(path).is_some())
    };
    // An early return may leave any child's move behind, but a table is only ever written after the first.
    let first_edits = edits(call, search.outer_of(first));
    let (child, (path, _)) = search.nodes[node].children.iter().find_map(|&child| {
        let mut own = edits(call, search.outer_of(child)).into_iter();
        Some((
            child,
            own.find(|edit| first_edits.iter().any(|first| family(first.0) == family(edit.0)) && is_left(edit))?,
        ))
    })?;
    // The fault is in the deepest call that leaves a move behind.
    if search.nodes[node].children.iter().any(|&child| changes(search, child, path)) {
        return None;
    }
    let before = call.field(path).map_or("not there".into(), String::from);
    let sentence = format!(
        "`{path}` was {before} when this call began, and is {} as it returns. Its caller goes on with a changed state.",
        field(&returned.changed, path)?
    );
    let line = search.outer_of(child).called.from_line;
    Some(Breach {
        habits: vec![Habit::StateNotRestored],
        call: search.nodes[node].call,
        event: call.end,
        line,
        sentence,
    })
}

fn changes(search: &Search, node: usize, path: &str) -> bool {
    search.call_of(node).returned.is_some_and(|returned| field(&returned.changed, path).is_some())
}

fn is_on_board(call: &Call, path: &str) -> bool {
    let cells = call.called.fields.iter().filter(|(known, _)| family(known) == family(path));
    cells.count() >= 9 && !has_word(family(path), &["count", "node", "stats", "visit", "call", "hist"])
}
