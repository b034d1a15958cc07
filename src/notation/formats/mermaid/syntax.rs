//! The pieces of a flowchart's statement: identifiers, shapes, labels and links.

use crate::notation::cursor::{Cursor, is_blank};
use crate::notation::error::{Fault, Result};
use crate::notation::formats::markup::plain_text;
use crate::notation::text::Text;

/// Each shape's opening, and the ways to close it. Longer openings come first.
const SHAPES: [(&str, &[&str]); 12] = [
    ("(((", &[")))"]),
    ("((", &["))"]),
    ("([", &["])"]),
    ("[[", &["]]"]),
    ("[(", &[")]"]),
    ("[/", &["/]", "\\]"]),
    ("[\\", &["/]", "\\]"]),
    ("{{", &["}}"]),
    ("(", &[")"]),
    ("[", &["]"]),
    ("{", &["}"]),
    (">", &["]"]),
];

pub(super) struct Link {
    pub label: Option<Text>,
    pub has_arrow: bool,
    pub is_invisible: bool,
}

/// A dash is part of it unless a link starts there.
pub(super) fn identifier<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    loop {
        cursor.take_while(|c| {
            c.is_alphanumeric() || matches!(c, '_' | '.' | '+' | '/') || (!c.is_ascii() && !is_blank(c) && c != '→')
        });
        if !(cursor.peek_ahead(1).is_some_and(|next| next.is_alphanumeric() || next == '∞') && cursor.eat("-")) {
            return cursor.since(start);
        }
    }
}

/// Takes `e1@` from before a link, as in `A e1@--> B`.
pub(super) fn edge_id<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let mut ahead = *cursor;
    let id = identifier(&mut ahead);
    if id.is_empty() || !ahead.eat("@") || !matches!(ahead.peek(), Some('-' | '=' | '~' | '<')) {
        return None;
    }
    *cursor = ahead;
    Some(id)
}

pub(super) fn shape(cursor: &mut Cursor) -> Result<Option<Text>> {
    let opening = cursor.rest;
    let Some((_, closers)) = SHAPES.iter().find(|(opener, _)| cursor.eat(opener)) else { return Ok(None) };
    text_before(cursor, |cursor| closers.iter().any(|closer| cursor.eat(closer)))
        .map(Some)
        .ok_or_else(|| Fault::never_closed(opening, "shape", closers[0]))
}

/// Takes a text, which may be quoted, and then whatever `close` takes. Only a quoted text may pass the line's end.
fn text_before(cursor: &mut Cursor, close: impl Fn(&mut Cursor) -> bool) -> Option<Text> {
    cursor.skip_spaces();
    let start = *cursor;
    if cursor.sees("\"") {
        cursor.take_quoted(&[])?;
    }
    loop {
        let text = cursor.since(start);
        if close(cursor) {
            return Some(label(text));
        }
        cursor.peek().filter(|&c| c != '\n')?;
        cursor.advance(1);
    }
}

pub(super) fn label(source: &str) -> Text {
    let text = source.trim().trim_matches(['"', '“', '”']);
    let markdown = text.strip_prefix('`').and_then(|text| text.strip_suffix('`'));
    Text::new(&plain_text(&markdown.map_or(text.to_owned(), |markdown| markdown.replace('*', ""))), source)
}

/// `-->`, `---`, `-.->`, `==>` or `~~~`, with any label as in `-->|a|` or `-- a -->`.
pub(super) fn link(cursor: &mut Cursor) -> Result<Option<Link>> {
    let start = *cursor;
    cursor.eat("<");
    let line = cursor.take_while(|c| matches!(c, '-' | '.' | '=' | '~'));
    let mut label = None;
    if !eat_head(cursor, line) {
        if !matches!(line, "--" | "-." | "==") {
            *cursor = start;
            return Ok(None);
        }
        let close = |cursor: &mut Cursor| {
            let mut ahead = *cursor;
            let line = ahead.take_while(|c| matches!(c, '-' | '.' | '='));
            let closes = (line.starts_with(".-") || line.len() > 1) && (eat_head(&mut ahead, line) || line == ".-");
            if closes {
                *cursor = ahead;
            }
            closes
        };
        label = Some(text_before(cursor, close).ok_or_else(|| Fault::never_closed(start.rest, "link's label", "-->"))?);
    }
    let has_arrow = cursor.since(start).ends_with(['>', '→']);
    cursor.skip_spaces();
    if cursor.eat("|") {
        label = Some(
            text_before(cursor, |cursor| cursor.eat("|"))
                .ok_or_else(|| Fault::never_closed(start.rest, "link's label", "|"))?,
        );
    }
    Ok(Some(Link { label, has_arrow, is_invisible: line.starts_with('~') }))
}

/// Whether the link ends here: with a head, or by being too long to open a label.
fn eat_head(cursor: &mut Cursor, line: &str) -> bool {
    let has_letter_head =
        matches!(cursor.peek(), Some('o' | 'x')) && cursor.peek_ahead(1).is_some_and(|c| c == ' ' || c == '|');
    if has_letter_head && line.len() > 1 {
        cursor.advance(1);
        return true;
    }
    cursor.eat("→") || (!line.is_empty() && cursor.eat(">")) || line.chars().count() > 2
}
