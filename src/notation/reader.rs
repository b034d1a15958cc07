//! What every notation shares: the text behind the tokens, the notes, and the tree so far.

use std::borrow::Cow;

use super::error::position;
use super::token::{self, Gap, Token, TokenKind};
use super::{ReadError, Reading, Result, number, quoting};
use crate::score::Score;
use crate::tree::{Builder, Kind, NodeSpec, Player};
use crate::wording::{excerpt, plain_character};

const MAX_NOTES: usize = 16;

/// A node as the text describes it.
#[derive(Clone, Default)]
pub(super) struct Node<'a> {
    /// Byte offset in the text.
    pub at: u32,
    pub name: Option<Cow<'a, str>>,
    pub kind: Option<Kind>,
    pub value: Option<Score>,
    pub move_label: Option<Cow<'a, str>>,
    pub probability: Option<Score>,
}

impl Node<'_> {
    pub fn at(token: Token) -> Self {
        Self { at: token.start, ..Self::default() }
    }
}

pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub first_player: Option<Player>,
    notes: Vec<String>,
    skipped: usize,
    builder: Builder,
    /// Where each node is in the text.
    places: Vec<u32>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            first_player: None,
            notes: Vec::new(),
            skipped: 0,
            builder: Builder::default(),
            places: Vec::new(),
        }
    }

    pub fn error(&self, at: u32, message: &str) -> ReadError {
        ReadError::at(self.text, at, message)
    }

    /// `tokens` must not be empty.
    pub fn unexpected(&self, tokens: &[Token], expected: &str) -> ReadError {
        self.error(tokens[0].start, &format!("“{}” does not fit here. Expected {expected}.", self.quote(tokens)))
    }

    pub fn note(&mut self, note: &str) {
        if self.notes.len() < MAX_NOTES && !self.notes.iter().any(|given| given == note) {
            self.notes.push(note.to_owned());
        } else if self.notes.len() == MAX_NOTES && !self.notes.iter().any(|given| given == note) {
            self.notes.push("There were more notes than are shown.".to_owned());
        }
    }

    pub fn note_ignored(&mut self, key: &[Token]) {
        if !key.is_empty() {
            self.note(&format!("“{}” was ignored: it is no part of the tree.", excerpt(&self.phrase(key))));
        }
    }

    /// Passes over titles and other prose. A line with no words, unless a question's number, is data, and so is refused.
    pub fn skip(&mut self, lines: &[&[Token]]) -> Result<()> {
        for line in lines.iter().filter(|line| !line.is_empty()) {
            let is_numbering =
                self.span(line).strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse::<u8>().is_ok());
            if !is_numbering && !line.iter().any(|token| matches!(token.kind, TokenKind::Word | TokenKind::Quoted)) {
                let message = format!("“{}” is before or after the tree. Expected one tree alone.", self.quote(line));
                return Err(self.error(line[0].start, &message));
            }
            // Finding a line's number takes a pass over the text.
            self.skipped += 1;
            if self.skipped <= MAX_NOTES + 1 {
                let (number, _) = position(self.text, line[0].start);
                self.note(&format!("“{}” on line {number} was skipped: it is no part of the tree.", self.quote(line)));
            }
        }
        Ok(())
    }

    /// The text from the first token to the last, as given.
    pub fn span(&self, tokens: &[Token]) -> &'a str {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return "" };
        &self.text[first.start as usize..if last.opens() { last.start } else { last.end() } as usize]
    }

    pub fn quote(&self, tokens: &[Token]) -> String {
        excerpt(self.span(tokens))
    }

    /// A quoted string's contents untouched, or any other token in keyboard characters.
    pub fn atom(&self, token: Token) -> Cow<'a, str> {
        let text = self.span(&[token]);
        match token.kind {
            TokenKind::Quoted => quoting::unquote(text),
            _ if text.is_ascii() => text.into(),
            _ => text.chars().filter_map(plain_character).collect::<String>().into(),
        }
    }

    pub fn phrase(&self, tokens: &[Token]) -> Cow<'a, str> {
        if let [token] = tokens { self.atom(*token) } else { self.span(tokens).into() }
    }

    /// Whether the token is one of the listed words, unquoted.
    pub fn is_word(&self, token: Token, list: &str) -> bool {
        token.kind == TokenKind::Word && number::is_among(&self.atom(token), list)
    }

    pub fn is_nothing(&self, tokens: &[Token]) -> bool {
        match *tokens {
            [] => true,
            [token] if token.kind == TokenKind::Quoted => self.atom(token).is_empty(),
            [token] => self.is_word(token, "none null nil undefined nullptr"),
            _ => false,
        }
    }

    pub fn is_score(&self, tokens: &[Token]) -> bool {
        match *tokens {
            [token] if token.kind == TokenKind::Quoted => number::is_number(&self.atom(token)),
            [token] => token.kind == TokenKind::Number,
            _ => false,
        }
    }

    /// `tokens` must not be empty.
    pub fn score(&self, tokens: &[Token]) -> Result<Score> {
        number::parse(&self.phrase(tokens)).map_err(|error| self.error(tokens[0].start, &error.to_string()))
    }

    /// The entries of a list, set apart by commas, semicolons or space. `A(…)` and `key: value` are one entry.
    pub fn items<'t>(&self, tokens: &'t [Token]) -> Result<Vec<&'t [Token]>> {
        let (mut items, mut start) = (Vec::new(), 0);
        for (index, piece) in token::pieces(tokens) {
            if piece[0].separates() {
                if start == index {
                    return Err(self.error(piece[0].start, "an entry is missing here. Expected a score or a node."));
                }
                items.push(&tokens[start..index]);
                start = index + 1;
            } else if start < index {
                let previous = tokens[index - 1];
                let is_call = previous.kind == TokenKind::Word && piece[0].opens() && piece[0].gap == Gap::None;
                // In `[3, 5 2]` the space may be a slip.
                let follows_comma = start > 0 && tokens[start - 1].kind == TokenKind::Comma;
                if follows_comma
                    && piece[0].gap == Gap::Space
                    && (previous.kind, piece[0].kind) == (TokenKind::Number, TokenKind::Number)
                {
                    return Err(self.unexpected(piece, "a comma before it, as between the other scores"));
                }
                if !(is_call || previous.assigns() || piece[0].assigns()) {
                    items.push(&tokens[start..index]);
                    start = index;
                }
            }
        }
        items.extend(Some(&tokens[start..]).filter(|last| !last.is_empty()));
        Ok(items)
    }

    /// Adds the next node in preorder.
    pub fn push(&mut self, depth: u32, node: &Node<'_>) -> Result<()> {
        let Node { kind, value, probability, .. } = *node;
        let (name, move_label) = (node.name.as_deref(), node.move_label.as_deref());
        self.places.push(node.at);
        let pushed = self.builder.push(depth, NodeSpec { name, kind, value, move_label, probability, estimate: false });
        pushed.map_err(|error| self.error(node.at, &error.to_string()))
    }

    pub fn push_leaf(&mut self, depth: u32, score: &[Token]) -> Result<()> {
        self.push(depth, &Node { value: Some(self.score(score)?), ..Node::at(score[0]) })
    }

    pub fn finish(self, notation: &'static str) -> Result<Reading> {
        let tree = self.builder.finish().map_err(|error| match error.node() {
            Some(node) => ReadError::at(self.text, self.places[node as usize], &error.to_string()),
            None => ReadError::new(&error.to_string()),
        })?;
        let (tree, mut notes) = (tree.with_first_player(self.first_player.unwrap_or_default()), self.notes);
        if self.first_player.is_some_and(|first| tree.kind(0).player() == Some(first.opponent())) {
            notes.push("The text names both players for the root. The root's own kind was used.".to_owned());
        }
        Ok(Reading { tree, notation, notes, names_first_player: self.first_player.is_some(), arrangements: Vec::new() })
    }
}
