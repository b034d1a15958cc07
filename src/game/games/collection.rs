//! A text that holds games or positions: a PGN or PDN file, or lines of FEN or EPD, with what people put around them.

use super::{checkers, chess, pgn};

/// In words.
const LONGEST_LEAD: usize = 12;

/// One game or position, as a slice of the text, with a name if it has one.
pub(crate) type Entry<'a> = (&'a str, Option<String>);

/// There is at least one. A text that is neither records nor lines of FEN is given whole.
pub(crate) fn entries(text: &str) -> Vec<Entry<'_>> {
    let text = without_fence(text);
    if let Some(lines) = fen_lines(text) {
        return lines.into_iter().map(|line| (line, epd_id(line))).collect();
    }
    pgn::games(without_title(text)).into_iter().map(|game| (game, players(game))).collect()
}

/// Whether the text can be nothing but a game's, so that a fault in it is the game's to explain. A tree's nodes may
/// be named after moves or positions, but then the text has a tree's marks too.
pub(crate) fn is_plainly_game(entry: &str) -> bool {
    let has_scores_below = entry.contains('\n') && entry.contains(|c: char| c.is_ascii_digit());
    let starts_as_game = entry.starts_with("1.") || chess::text::is_fen(entry) || !has_scores_below;
    pgn::opening(entry).has_usual_tags() || (starts_as_game && !entry.lines().any(has_marks_of_tree))
}

fn has_marks_of_tree(line: &str) -> bool {
    let is_indented = line.starts_with([' ', '\t', '├', '└']) && !line.trim().is_empty();
    is_indented || line.contains("->") || line.contains(" = ")
}

fn without_fence(text: &str) -> &str {
    let text = text.trim();
    match text.strip_prefix("```").and_then(|fenced| fenced.split_once('\n')) {
        Some((_, inside)) => inside.trim_end_matches('`').trim(),
        None => text,
    }
}

/// Mail and web pages put lines of their own above a game's tags.
fn without_title(text: &str) -> &str {
    let first_tag = text.find("[Event \"").filter(|&at| text[..at].ends_with('\n') && !text[..at].contains(['[', '{']));
    first_tag.filter(|_| !text.starts_with("1.")).map_or(text, |at| &text[at..])
}

/// The positions below any title. If other lines follow one, they stay with it, so that they are not lost in silence.
fn fen_lines(text: &str) -> Option<Vec<&str>> {
    let is_comment = |line: &str| line.trim().is_empty() || line.starts_with(['#', '%', ';']) || line.starts_with("//");
    let is_title = |line: &&str| fen_in(line).is_none() && !line.contains(['[', '{', '=']);
    let lines = text.split(['\n', '\r']).filter(|line| !is_comment(line));
    let has_title = lines.clone().next().is_some_and(|line| is_title(&line));
    let mut lines = lines.skip_while(is_title).peekable();
    let first = fen_in(lines.peek()?)?;
    // A title may be what says who moves.
    if has_title && !names_mover(first) {
        return None;
    }
    let from_first = &text[first.as_ptr().addr() - text.as_ptr().addr()..];
    Some(lines.map(fen_in).collect::<Option<_>>().unwrap_or_else(|| vec![from_first]))
}

fn names_mover(fen: &str) -> bool {
    fen.contains([' ', '_', ':'])
}

/// The position on a line, without a lead such as `FEN:`, `position fen` or `3.`, and without quotes.
fn fen_in(line: &str) -> Option<&str> {
    let line = line.trim();
    let mut words = line.split([' ', '\t']).take(LONGEST_LEAD).take_while(|word| !word.starts_with(['[', '{', '(']));
    let first = words.find(|word| word.matches('/').count() > 1 || checkers::is_fen(word))?;
    let (lead, mut fen) = line.split_at(first.as_ptr().addr() - line.as_ptr().addr());
    if let Some(quote) = fen.chars().next().filter(|first| "\"'`".contains(*first)) {
        fen = fen[1..].trim_end_matches([',', ';']).strip_suffix(quote)?;
    }
    let is_fen = chess::text::is_fen(fen) || checkers::is_fen(fen);
    let is_in_tree = has_marks_of_tree(fen) || lead.contains("->");
    (is_fen && !is_in_tree && (lead.is_empty() || names_mover(fen))).then_some(fen)
}

/// What EPD's operation `id "WAC.001";` holds.
fn epd_id(line: &str) -> Option<String> {
    Some(line.split_once("id \"")?.1.split_once('"')?.0.to_owned())
}

fn players(game: &str) -> Option<String> {
    let record = pgn::opening(game);
    match (record.tag("White"), record.tag("Black")) {
        (Some(white), Some(black)) => Some(format!("{white} - {black}")),
        _ => record.tag("Event").map(str::to_owned),
    }
}
