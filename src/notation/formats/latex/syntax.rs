//! TeX's comments, groups and commands, and TikZ's options.

use crate::notation::cursor::{Cursor, is_blank};
use crate::notation::error::{Fault, Result};
use crate::notation::number::is_among;

/// Commands whose first argument is not shown.
const HIDING: &str = "color textcolor colorbox phantom hphantom vphantom hspace vspace label";
const SYMBOLS: [(&str, &str); 12] = [
    ("infty", "∞"),
    ("alpha", "α"),
    ("beta", "β"),
    ("leq", "≤"),
    ("geq", "≥"),
    ("le", "≤"),
    ("ge", "≥"),
    ("triangle", "△"),
    ("bigtriangleup", "△"),
    ("triangledown", "▽"),
    ("bigtriangledown", "▽"),
    ("textminus", "-"),
];

pub(super) fn skip_blank(cursor: &mut Cursor) {
    cursor.take_while(is_blank);
    while cursor.sees("%") {
        cursor.take_line();
        cursor.take_while(is_blank);
    }
}

/// Passes over everything up to the next command, and takes its name.
pub(super) fn next_command<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    loop {
        cursor.take_while(|c| !matches!(c, '\\' | '%'));
        skip_blank(cursor);
        cursor.peek()?;
        if cursor.eat("\\") {
            return Some(command_name(cursor));
        }
    }
}

fn command_name<'a>(cursor: &mut Cursor<'a>) -> &'a str {
    let start = *cursor;
    if cursor.take_while(|c| c.is_ascii_alphabetic()).is_empty() {
        cursor.advance(1);
    }
    cursor.since(start)
}

/// Takes all up to the first of `stops` that is outside braces and comments, or to the end.
pub(super) fn take_before<'a>(cursor: &mut Cursor<'a>, stops: &[char]) -> &'a str {
    let (start, mut open) = (*cursor, 0_u32);
    while let Some(c) = cursor.peek().filter(|c| open > 0 || !stops.contains(c)) {
        match c {
            '%' => drop(cursor.take_line()),
            '\\' => cursor.advance(1),
            '{' => open += 1,
            '}' => open = open.saturating_sub(1),
            _ => {}
        }
        cursor.advance(1);
    }
    cursor.since(start)
}

/// Takes `{…}`, `[…]` or `(…)` if it comes next, and gives what is inside.
pub(super) fn group<'a>(cursor: &mut Cursor<'a>, opener: &str, closer: char) -> Result<Option<&'a str>> {
    skip_blank(cursor);
    let start = cursor.rest;
    if !cursor.eat(opener) {
        return Ok(None);
    }
    let inside = take_before(cursor, &[closer]);
    let closer = closer.to_string();
    if cursor.eat(&closer) { Ok(Some(inside)) } else { Err(Fault::never_closed(start, "bracket", &closer)) }
}

pub(super) fn options(list: &str) -> impl Iterator<Item = &str> {
    let mut cursor = Cursor::new(list);
    std::iter::from_fn(move || {
        skip_blank(&mut cursor);
        cursor.peek()?;
        let option = take_before(&mut cursor, &[',']);
        cursor.advance(1);
        Some(option.trim())
    })
}

/// The text in `label=below:{3}`.
pub(super) fn label_option(option: &str) -> Option<&str> {
    let (_, value) = option.split_once('=').filter(|(key, _)| key.trim() == "label")?;
    let value = value.rsplit_once(']').map_or(value, |(_, after_options)| after_options);
    Some(value.split_once(':').map_or(value, |(_, text)| text))
}

/// What a reader sees in the typeset text.
pub(super) fn plain_text(latex: &str) -> String {
    let (mut cursor, mut text) = (Cursor::new(latex), String::new());
    let mut is_numerator = false;
    while let Some(c) = cursor.rest.chars().next() {
        cursor.advance(1);
        match c {
            '%' => drop(cursor.take_line()),
            '}' if std::mem::take(&mut is_numerator) => text.push('/'),
            '$' | '{' | '}' => {}
            '~' => text.push(' '),
            '\\' => match command_name(&mut cursor) {
                escaped @ ("%" | "&" | "#" | "_" | "$" | "{" | "}") => text.push_str(escaped),
                "\\" | " " | "quad" => text.push(' '),
                "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac" if cursor.sees("{") => is_numerator = true,
                // `\frac12` is a half.
                "frac" | "tfrac" | "dfrac" => {
                    cursor.skip_spaces();
                    text.extend(cursor.peek().into_iter().chain(['/']));
                    cursor.advance(1);
                }
                name if is_among(name, HIDING) => drop(group(&mut cursor, "{", '}')),
                name => text.extend(SYMBOLS.iter().find(|(known, _)| *known == name).map(|(_, symbol)| *symbol)),
            },
            _ => text.push(c),
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace("--", "-")
}

/// The text in `edge label={node[midway]{a}}`.
pub(super) fn node_text(option: &str) -> Result<&str> {
    let mut cursor = Cursor::new(option.split_once("node").map_or("", |(_, after)| after));
    group(&mut cursor, "[", ']')?;
    Ok(group(&mut cursor, "{", '}')?.unwrap_or_default())
}
