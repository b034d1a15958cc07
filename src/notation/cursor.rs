//! A position in the text, for lexers. It sees `−`, `“` and `［` as the keyboard characters that they stand for, and
//! yet every slice that it gives is the user's own text.

use super::error::{Fault, Result};
use crate::wording::plain_character;

/// Stands for any mark that takes no room.
pub(super) const INVISIBLE: char = '\u{feff}';

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub rest: &'a str,
}

pub(super) fn plain(c: char) -> char {
    if c.is_ascii() { c } else { plain_character(c).unwrap_or(INVISIBLE) }
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || c == INVISIBLE
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest }
    }

    pub fn peek(&self) -> Option<char> {
        self.peek_ahead(0)
    }

    pub fn peek_ahead(&self, characters: usize) -> Option<char> {
        self.rest.chars().nth(characters).map(plain)
    }

    pub fn sees(&self, expected: &str) -> bool {
        let mut ahead = self.rest.chars().map(plain);
        expected.chars().all(|c| ahead.next() == Some(c))
    }

    pub fn eat(&mut self, expected: &str) -> bool {
        let is_there = self.sees(expected);
        if is_there {
            self.advance(expected.chars().count());
        }
        is_there
    }

    /// Takes the word, in any letter case, unless it only starts a longer one.
    pub fn eat_word(&mut self, expected: &str) -> bool {
        let Some((word, after)) = self.rest.split_at_checked(expected.len()) else { return false };
        let is_there =
            word.eq_ignore_ascii_case(expected) && !after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        if is_there {
            self.rest = after;
        }
        is_there
    }

    pub fn expect(&mut self, expected: &str) -> Result<()> {
        if self.eat(expected) { Ok(()) } else { Err(Fault::unexpected(self.rest, &format!("“{expected}”"))) }
    }

    pub fn advance(&mut self, characters: usize) {
        self.take(self.rest.chars().take(characters).map(char::len_utf8).sum());
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !is_wanted(plain(c))).unwrap_or(self.rest.len()))
    }

    /// Leaves the line's end.
    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    /// Takes `closer` too, and gives what was before it. `what` names the thing that starts here.
    pub fn take_until(&mut self, closer: &str, what: &str) -> Result<&'a str> {
        let length = self.rest.find(closer).ok_or_else(|| Fault::never_closed(self.rest, what, closer))?;
        Ok(&self.take(length + closer.len())[..length])
    }

    /// Takes a string that starts here, with its quotes. `None` if it does not close before a character in `stops`.
    pub fn take_quoted(&mut self, stops: &[char]) -> Option<&'a str> {
        let opening = self.rest.chars().next()?;
        let mut is_escaped = false;
        for (offset, c) in self.rest.char_indices().skip(1).take_while(|(_, c)| !stops.contains(c)) {
            // Inside keyboard quotes, a typeset one is part of the text.
            if !is_escaped && (c == opening || (!opening.is_ascii() && plain(c) == plain(opening))) {
                return Some(self.take(offset + c.len_utf8()));
            }
            is_escaped = !is_escaped && c == '\\';
        }
        None
    }

    /// Stays on the line.
    pub fn skip_spaces(&mut self) {
        self.take_while(|c| c != '\n' && is_blank(c));
    }

    /// What has been taken since the cursor was at `start`.
    pub fn since(&self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }
}
