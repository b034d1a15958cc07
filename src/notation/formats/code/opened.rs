//! A node of nested code that is being read.

use super::callees;
use super::value::{Item, List, Value};
use crate::notation::aside::{Aside, Spelling};
use crate::notation::error::Result;
use crate::notation::field;
use crate::notation::node::Node;
use crate::notation::number::is_among;
use crate::notation::text::Number;
use crate::notation::token::{Run, Token, TokenKind};
use crate::tree::{Kind, Share};

/// A node whose value is being read.
#[derive(Default)]
pub(super) struct Opened<'t> {
    pub node: Node,
    pub children: Vec<Item<'t>>,
    /// One for each child, or none.
    pub probabilities: Vec<Number>,
    /// These stand in their place where some follow an unknown. Each comes with its text.
    pub shares: Vec<(Share, &'t str)>,
    /// Whether a word that leads a child's list is plainly a name.
    pub expects_names: bool,
}

impl<'t> Opened<'t> {
    pub fn take_score(&mut self, value: Value) -> Result<()> {
        self.node.value = Some(value.tokens.number()?);
        Ok(())
    }

    pub fn take_name_or_kind(&mut self, word: &Token) {
        match field::kind(&word.word()) {
            Some(kind) => self.node.kind = Some(kind),
            None => self.node.name = Some(word.text()),
        }
    }

    /// For a name that is the first of these items, where a score could have stood.
    pub fn doubt_leading_word(&mut self, word: &Token, list: List) {
        let text = word.word();
        let is_among_values = list.tokens.has(TokenKind::Comma) || self.node.kind.is_some();
        let is_label = callees::is_label(&text) && text.starts_with(|c: char| c.is_uppercase() && !"XYZ".contains(c));
        let is_bare = word.kind == TokenKind::Word && is_among_values && !is_label;
        // A slip such as `1O`, or a formula such as `-x`, is no name in any list.
        let is_sum =
            text.starts_with(|c: char| c.is_ascii_digit() || "-+?<>≤≥".contains(c)) || text.contains(['+', '*']);
        let is_variable = is_bare || (is_sum && word.kind == TokenKind::Word) || is_among(&text, SCORE_WORDS);
        self.node.set_aside(Aside::LeadingWord(if is_variable { Spelling::Variable } else { Spelling::Name }));
    }

    pub fn is_headed(&self) -> bool {
        self.node.name.is_some() || self.node.kind.is_some()
    }

    pub fn is_chance(&self) -> bool {
        self.node.kind == Some(Kind::Chance)
    }
}

pub(super) const STATIC_SCORE_NOTE: &str =
    "A number beside a node's children was read as its static score, not as a leaf.";

/// Words that stand for a score, even in quotes.
const SCORE_WORDS: &str = "zero one two three four five six seven eight nine ten win won loss lose lost draw tie \
                           unknown pruned todo tbd n/a na nan ? ?? ???";
