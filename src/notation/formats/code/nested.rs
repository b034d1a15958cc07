//! A value whose nesting is the tree's. Lists, objects and calls may be mixed in it, and each has its own file.

use super::conventions::Conventions;
use super::value::{Form, Value};
use super::{calls, chance, lists, objects};
use crate::notation::error::Result;
use crate::notation::formats::code::opened::Opened;
use crate::notation::node::Node;
use crate::notation::notes::Notes;
use crate::notation::text::Number;
use crate::notation::token::{Run, Token, TokenKind};
use crate::notation::{Reader, naming};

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
        let mut node = Node { probability: opened.probabilities.get(index).copied(), ..Node::at(item.source) };
        match opened.shares.get(index) {
            Some(&(share, text)) if share.varies() => node.extras_from(text.into()).share = Some(share),
            Some(&(share, text)) => node.probability = Some(Number { score: share.offset, place: text.into() }),
            None => {}
        }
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
}
