//! DOT's comments and identifiers, from <https://graphviz.org/doc/info/lang.html>.

use crate::notation::cursor::{Cursor, is_blank};
use crate::notation::error::{Fault, Result};
use crate::notation::formats::markup::{plain_text, unescape};
use crate::notation::text::Text;

pub(super) fn skip_blank(cursor: &mut Cursor) -> Result<()> {
    loop {
        cursor.take_while(is_blank);
        if cursor.sees("//") || cursor.sees("#") {
            cursor.take_line();
        } else if cursor.eat("/*") {
            cursor.take_until("*/", "comment")?;
        } else {
            return Ok(());
        }
    }
}

/// Takes the mark if it comes next, after any blanks.
pub(super) fn eat(cursor: &mut Cursor, mark: &str) -> Result<bool> {
    skip_blank(cursor)?;
    Ok(cursor.eat(mark))
}

pub(super) fn eat_edge(cursor: &mut Cursor) -> Result<bool> {
    skip_blank(cursor)?;
    Ok(["->", "-->", "--", "→"].iter().any(|edge| cursor.eat(edge)))
}

/// A name, a numeral, a quoted string or an HTML string.
pub(super) fn identifier(cursor: &mut Cursor, expected: &str) -> Result<Text> {
    skip_blank(cursor)?;
    let start = *cursor;
    let words = match cursor.peek() {
        Some('"' | '\'') => quoted(cursor)?,
        Some('<') => plain_text(html(cursor)?),
        _ => {
            if cursor.peek_ahead(1).is_some_and(is_in_name) {
                _ = cursor.eat("-") || cursor.eat("+");
            }
            if cursor.take_while(is_in_name).is_empty() {
                return Err(Fault::unexpected(start.rest, expected));
            }
            cursor.since(start).to_owned()
        }
    };
    Ok(Text::new(&words, cursor.since(start)))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.') || (!c.is_ascii() && c != '→' && !is_blank(c))
}

/// `+` joins strings. The escapes that break a label's line become spaces.
fn quoted(cursor: &mut Cursor) -> Result<String> {
    let mut words = String::new();
    loop {
        let string = cursor.take_quoted(&[]).ok_or_else(|| Fault::never_closed(cursor.rest, "quote", "\""))?;
        let mut characters = string.chars();
        characters.next();
        characters.next_back();
        while let Some(c) = characters.next() {
            match (c == '\\').then(|| characters.next()).flatten() {
                None => words.push(c),
                Some('\n') => {}
                Some('n' | 'l' | 'r') => words.push(' '),
                Some(escaped @ ('"' | '\\')) => words.push(escaped),
                Some(other) => words.extend([c, other]),
            }
        }
        let mut after = *cursor;
        if !(eat(&mut after, "+")? && skip_blank(&mut after).is_ok() && after.sees("\"")) {
            return Ok(unescape(&words));
        }
        *cursor = after;
    }
}

fn html<'a>(cursor: &mut Cursor<'a>) -> Result<&'a str> {
    let start = cursor.rest;
    cursor.advance(1);
    let mut open = 1;
    let markup = cursor.take_while(|c| {
        open += i32::from(c == '<') - i32::from(c == '>');
        open > 0
    });
    if cursor.eat(">") { Ok(markup) } else { Err(Fault::never_closed(start, "HTML label", ">")) }
}
