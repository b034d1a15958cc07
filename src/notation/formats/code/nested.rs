//! A value whose nesting is the tree's. Lists, objects and calls may be mixed in it, and each has its own file.

use super::calls::{
    Conventions, {self},
};
use super::value::{Form, Item, List, Value};
use super::{callees, chance, lists, objects};
use crate::notation::doubts::{Aside, Spelling};
use crate::notation::error::Result;
use crate::notation::node::{Node, Number};
use crate::notation::notes::Notes;
use crate::notation::number::is_among;
use crate::notation::token::{Run, Token, TokenKind};
use crate::notation::{Reader, field, naming};
use crate::tree::Kind;

/// Words that stand for a score, even in quotes.
const SCORE_WORDS: &str = "zero one two three four five six seven eight nine ten win won loss lose lost draw tie \
                           unknown pruned todo tbd n/a na nan ? ?? ???";

/// A node whose value is being read.
#[derive(Default)]
pub(super) struct Opened<'t> {
    pub node: Node,
    pub children: Vec<Item<'t>>,
    /// One for each child, or none.
    pub probabilities: Vec<Number>,
    /// Whether a word that leads a child's list is plainly a name.
    pub expects_names: bool,
}

pub(super) fn read(reader: &mut Reader, value: Value) -> Result<()> {
    let mut conventions = Conventions::of(value.tokens);
    conventions.unknowns = reader.unknowns.clone();
    conventions.has_payoffs = reader.has_payoffs;
    reader.has_tuples = value.tokens.source().contains('[') && has_tuple(value.tokens);
    let root = Opened { node: Node::at(value.tokens.source()), expects_names: true, ..Opened::default() };
    read_node(reader, value, root, 0, &conventions)
}

/// Whether round brackets that belong to no call hold only scores.
fn has_tuple(tokens: &[Token]) -> bool {
    tokens.iter().enumerate().any(|(index, token)| {
        let is_call = index > 0 && tokens[index - 1].kind == TokenKind::Word;
        let holds_scores = token.inner.iter().all(|inner| inner.is_score() || inner.separates());
        (token.kind == TokenKind::Round && !is_call && holds_scores) || has_tuple(&token.inner)
    })
}

fn read_node<'t>(
    reader: &mut Reader,
    value: Value<'t>,
    mut opened: Opened<'t>,
    depth: u32,
    conventions: &Conventions,
) -> Result<()> {
    opened.take(value, conventions, &mut reader.notes)?;
    if let Some(name) = opened.node.name.clone()
        && !opened.children.is_empty()
        && naming::stated_kind(&name.words).is_some()
        && !conventions.is_own_json()
    {
        opened.node.take_kind_from(&name.words, &mut reader.notes);
    }
    if !(opened.is_chance() && conventions.is_own_json()) {
        chance::take_probabilities(&mut opened, conventions, &mut reader.notes)?;
    }
    reader.push(depth, &opened.node)?;
    for (index, item) in opened.children.iter().enumerate() {
        let node = Node { probability: opened.probabilities.get(index).copied(), ..Node::at(item.source) };
        let mut child = Opened { node, expects_names: opened.expects_names, ..Opened::default() };
        if let Some(key) = item.key {
            child.take_name_or_kind(key);
        }
        read_node(reader, item.value, child, depth + 1, conventions)?;
    }
    Ok(())
}

impl<'t> Opened<'t> {
    /// Adds all that the value says about the node.
    pub fn take(&mut self, value: Value<'t>, conventions: &Conventions, notes: &mut Notes) -> Result<()> {
        match value.form {
            Form::List(list) => lists::take(self, list, conventions, notes),
            Form::Dict(dict) => objects::take(self, dict, conventions, notes),
            Form::Call(callee, arguments) => calls::take(self, callee, arguments, conventions, notes),
            _ if conventions.unknown(value).is_some() => {
                self.node.extras_from(value.tokens.source().into()).unknown = conventions.unknown(value);
                Ok(())
            }
            _ => self.take_score(value),
        }
    }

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
