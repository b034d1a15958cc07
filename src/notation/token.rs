//! The tokens of code, typed lines and labels. A pair of brackets is one token, which holds those between them.

use std::borrow::Cow;

use super::error::{Fault, Result};
use super::text::{Number, Text};
use super::{field, number, quoting};
use crate::tree::Kind;
use crate::wording::plain_character;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Word,
    Number,
    Quoted,
    Round,
    Square,
    Curly,
    /// A closing bracket that closes nothing, as in `1)`.
    Stray,
    Comma,
    Semicolon,
    /// `:` or `=>`
    Colon,
    Equals,
    Pipe,
    Arrow,
    /// Part of a line drawn with box characters.
    Stroke,
}

/// The widest space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Tab,
    Line,
    BlankLine,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub gap: Gap,
    /// The text from here to its end, so that a run of tokens can be quoted as one slice.
    pub rest: &'a str,
    pub length: u32,
    /// What is between the brackets.
    pub inner: Box<[Token<'a>]>,
}

impl<'a> Token<'a> {
    pub fn source(&self) -> &'a str {
        &self.rest[..self.length as usize]
    }

    /// A quoted string's contents untouched, or any other token in keyboard characters.
    pub fn word(&self) -> Cow<'a, str> {
        match self.source() {
            source if self.kind == TokenKind::Quoted => quoting::unquote(source),
            source if source.is_ascii() || self.is_group() => source.into(),
            source => source.chars().filter_map(plain_character).collect::<String>().into(),
        }
    }

    pub fn text(&self) -> Text {
        Text::new(&self.word(), self.source())
    }

    /// Makes this token reach to the end of a later one.
    pub fn extend_to(&mut self, last: &Self) {
        self.length = (self.rest.len() - last.rest.len()) as u32 + last.length;
    }

    pub fn is_group(&self) -> bool {
        matches!(self.kind, TokenKind::Round | TokenKind::Square | TokenKind::Curly)
    }

    pub fn is_atom(&self) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Number | TokenKind::Quoted)
    }

    pub fn separates(&self) -> bool {
        matches!(self.kind, TokenKind::Comma | TokenKind::Semicolon)
    }

    pub fn assigns(&self) -> bool {
        matches!(self.kind, TokenKind::Colon | TokenKind::Equals)
    }

    pub fn starts_line(&self) -> bool {
        self.gap >= Gap::Line
    }

    /// Whether it is one of the listed words, unquoted.
    pub fn is_word(&self, list: &str) -> bool {
        self.kind == TokenKind::Word && number::is_among(&self.word(), list)
    }

    pub fn is_score(&self) -> bool {
        self.kind == TokenKind::Number || (self.kind == TokenKind::Quoted && number::is_number(&self.word()))
    }

    pub fn is_nothing(&self) -> bool {
        match self.kind {
            TokenKind::Word => field::is_nothing(self.source()),
            _ => self.kind == TokenKind::Quoted && self.word().is_empty(),
        }
    }
}

/// Tokens that follow one another.
pub(super) trait Run<'a> {
    fn tokens(&self) -> &[Token<'a>];

    /// The text from the first token to the last, as given.
    fn source(&self) -> &'a str {
        let (Some(first), Some(last)) = (self.tokens().first(), self.tokens().last()) else { return "" };
        &first.rest[..first.rest.len() - last.rest.len() + last.length as usize]
    }

    fn text(&self) -> Text {
        if let [only] = self.tokens() { only.text() } else { Text::as_written(self.source()) }
    }

    fn number(&self) -> Result<Number> {
        self.text().number()
    }

    fn is_score(&self) -> bool {
        matches!(self.tokens(), [only] if only.is_score())
    }

    fn is_nothing(&self) -> bool {
        self.tokens().len() <= 1 && self.tokens().iter().all(Token::is_nothing)
    }

    /// The kind in `max` or `MIN node`.
    fn stated_kind(&self) -> Option<Kind> {
        let [word, rest @ ..] = self.tokens() else { return None };
        let is_kind = word.kind == TokenKind::Word && rest.len() <= 1 && rest.iter().all(|noun| noun.is_word("node"));
        is_kind.then(|| field::kind(&word.word()))?
    }

    fn has(&self, kind: TokenKind) -> bool {
        self.tokens().iter().any(|token| token.kind == kind)
    }

    /// The runs between tokens of one kind, empty ones included.
    fn split_by(&self, kind: TokenKind) -> Vec<&[Token<'a>]> {
        self.tokens().split(|token| token.kind == kind).collect()
    }

    /// Without the commas and semicolons at its end.
    fn trimmed(&self) -> &[Token<'a>] {
        &self.tokens()[..self.tokens().iter().rposition(|token| !token.separates()).map_or(0, |last| last + 1)]
    }

    /// What is between the brackets, if the run is exactly one pair.
    fn inside(&self) -> Option<&[Token<'a>]> {
        match self.tokens() {
            [group] if group.is_group() => Some(&group.inner),
            _ => None,
        }
    }

    /// The entries of a list, set apart by commas, semicolons or space. `new A(…)` and `key: value` are one entry.
    fn entries(&self) -> Result<Vec<&[Token<'a>]>> {
        let (tokens, mut entries, mut start) = (self.tokens(), Vec::new(), 0);
        for (index, token) in tokens.iter().enumerate() {
            if token.separates() {
                if start == index {
                    return Err(Fault::at(token.source(), "an entry is missing here. Expected a score or a node."));
                }
                entries.push(&tokens[start..index]);
                start = index + 1;
            } else if start < index && !continues_entry(&tokens[start..index], token) {
                let follows_comma = start > 0 && tokens[start - 1].kind == TokenKind::Comma;
                let are_numbers = [&tokens[index - 1], token].iter().all(|token| token.kind == TokenKind::Number);
                // In `[3, 5 2]` the space may be a slip.
                if follows_comma && are_numbers && token.gap <= Gap::Space {
                    return Err(Fault::unexpected(token.source(), "a comma before it, as between the other scores"));
                }
                entries.push(&tokens[start..index]);
                start = index;
            }
        }
        entries.extend(Some(&tokens[start..]).filter(|last| !last.is_empty()));
        Ok(entries)
    }
}

impl<'a> Run<'a> for [Token<'a>] {
    fn tokens(&self) -> &[Token<'a>] {
        self
    }
}

fn continues_entry(entry: &[Token], next: &Token) -> bool {
    let previous = &entry[entry.len() - 1];
    let is_call = previous.kind == TokenKind::Word && next.is_group() && next.gap == Gap::None;
    let is_keyed = |group: &Token| group.inner.get(1).is_some_and(Token::assigns);
    let is_struct = previous.kind == TokenKind::Word && next.kind == TokenKind::Curly && is_keyed(next);
    // Java's `new int[][] {…}` has several pairs of brackets.
    let is_new = entry.iter().rev().take(6).any(|token| token.source() == "new");
    let goes_on_after_new = previous.source() == "new" || (is_new && next.is_group());
    is_call || is_struct || goes_on_after_new || previous.assigns() || next.assigns()
}
