//! A node described in a few words: `A`, `3`, `x: 3`, `D 3`, `B (min)`, `"a b" (max, move: left, p: 1/3) = 4`.

use super::doubts::{self};
use super::error::{Doubt, Fault, Result};
use super::field::{
    Entry, {self},
};
use super::node::{Node, StatedExtras};
use super::notes::Notes;
use super::text::{Number, Text};
use super::token::{Run, Token, TokenKind};
use super::{decimal_commas, lexer, naming};
use crate::wording::excerpt;

const OPERATORS: &str = "+ * × / ^ ± < > ≤ ≥ ≈ ~ ! minus negative neg plus times";

/// Only on a leaf is the number in `Node 1` a score.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Leaf,
    Parent,
}

impl Role {
    pub fn of<Child>(children: &[Child]) -> Self {
        if children.is_empty() { Self::Leaf } else { Self::Parent }
    }
}

pub(super) fn read(label: &[Token], role: Role, notes: &mut Notes) -> Result<Node> {
    let mut node = Node::at(label.source());
    let mut words = Vec::new();
    for token in label {
        if !take_details(&mut node, token, notes)? {
            words.push(token.clone());
        }
    }
    let name = match words.iter().position(Token::assigns) {
        Some(mark) => take_assigned(&mut node, &words[..mark], &words[mark + 1..], notes)?,
        None => take_last_score(&mut node, &words, role, notes)?,
    };
    let name = take_kind(&mut node, name, role);
    if !name.is_empty() {
        if matches!(&words[..], [only] if only.kind == TokenKind::Number) {
            return Err(Fault::at(
                label.source(),
                "this has two numbers, and either could be the score. Expected a form such as x (p: 0.5) = 3.",
            ));
        }
        // An outline of ours names its 9,601st node NEG.
        let is_named_score = name.len() == 1 && words.iter().any(|word| word.kind == TokenKind::Equals);
        if role == Role::Leaf && !is_named_score && name.last().is_some_and(|last| last.is_word(OPERATORS)) {
            return Err(Fault::at(label.source(), Doubt::Calculation(excerpt(label.source()))));
        }
        let name = name.text();
        if role == Role::Parent {
            node.take_kind_from(&name.words, notes);
        }
        node.name = Some(name);
    }
    Ok(node)
}

/// Reads a label that its format has quoted whole. One that makes no sense as a label is simply a name.
pub(super) fn read_quoted(label: &Text, role: Role, notes: &mut Notes) -> Node {
    notes.note_markup(label);
    let tokens = lexer::tokenize(&label.words, |_| false);
    let node = tokens.and_then(|tokens| read(&tokens, role, notes));
    let node = node.unwrap_or_else(|_| Node { name: Some(label.clone()), ..Node::default() });
    if role == Role::Leaf && node.name.is_some() && node.value.is_some() {
        notes.add("The number that ends a leaf's label was read as its score.");
    }
    // The tokens were cut from a copy, so their own places mean nothing.
    let place = label.place;
    let (text, number) = (|text: Text| Text { place, ..text }, |number: Number| Number { place, ..number });
    Node {
        place,
        name: node.name.map(text),
        kind: node.kind,
        value: node.value.map(number),
        move_label: node.move_label.map(text),
        probability: node.probability.map(number),
        extras: node
            .extras
            .map(|stated| StatedExtras { places: vec![place], total: stated.total.map(number), ..*stated }.into()),
    }
}

/// Takes a bracketed kind, score or list of fields. Any other brackets are part of the name.
fn take_details(node: &mut Node, group: &Token, notes: &mut Notes) -> Result<bool> {
    if group.inner.is_score() && node.value.is_none() {
        node.value = Some(group.inner.number()?);
        return Ok(true);
    }
    let parts = if group.is_group() { group.inner.split_by(TokenKind::Comma) } else { return Ok(false) };
    let is_field = |part: &[Token]| matches!(part, [key, mark, _, ..] if key.is_atom() && mark.assigns());
    if !parts.iter().all(|part| is_field(part) || part.stated_kind().is_some()) {
        return Ok(false);
    }
    for part in parts {
        if !is_field(part) {
            node.kind = part.stated_kind();
        } else if !part[2..].is_nothing() {
            let key = &part[0].word();
            node.set(Entry { field: field::named(key), key, value: part[2..].text(), source: part.source() }, notes)?;
        }
    }
    Ok(true)
}

/// `x = 3`, `x = ?`, `B: MIN` or `MIN: B`. Gives the name.
fn take_assigned<'t>(
    node: &mut Node,
    left: &'t [Token],
    right: &'t [Token],
    notes: &mut Notes,
) -> Result<&'t [Token<'t>]> {
    // In `8 p=0.5` and `7 depth: 2` the mark belongs to the last word alone.
    if let [before @ .., key] = left
        && before.has(TokenKind::Number)
        && (naming::is_likelihood(&key.word()) || doubts::is_reserved(&key.word()))
    {
        return Err(Fault::at(left[0].source(), Doubt::SeveralNumbers));
    }
    if let Some(kind) = right.stated_kind().or_else(|| naming::stated_kind(right.source())) {
        node.kind = Some(kind);
    } else if left.stated_kind().is_some() && matches!(right, [word] if word.kind == TokenKind::Word) {
        node.kind = left.stated_kind();
        return Ok(right);
    } else if !right.is_nothing() && right.source() != "?" {
        if let Some(earlier) = node.value.replace(right.number()?) {
            notes.add(&format!("{} in brackets was ignored, since the node's score follows it.", earlier.score));
        }
        if right.has(TokenKind::Comma) {
            notes.add(decimal_commas::DECIMAL_NOTE);
        }
    }
    Ok(left)
}

/// `3`, or on a leaf `D 3`, `D - 3` and `D -> 3`. Gives the name.
fn take_last_score<'t>(node: &mut Node, words: &'t [Token], role: Role, notes: &mut Notes) -> Result<&'t [Token<'t>]> {
    let [before @ .., last] = words else { return Ok(words) };
    let is_score =
        if role == Role::Leaf { last.is_score() } else { last.kind == TokenKind::Number && before.is_empty() };
    if !is_score || node.value.is_some() || node.has_payoffs() {
        return Ok(words);
    }
    node.value = Some(last.text().number()?);
    let name = match before {
        [name @ .., arrow] if arrow.kind == TokenKind::Arrow => name,
        [name @ .., dash] if dash.is_word("-") => {
            notes.add("A dash between a name and its score was not read as a minus sign.");
            name
        }
        _ => before,
    };
    if name.iter().any(|token| token.kind == TokenKind::Number) {
        let is_set_apart = name.len() < before.len();
        let is_numbered = matches!(name, [words @ .., _] if !words.is_empty() && !words.has(TokenKind::Number));
        // A probability gets a message of its own, once its siblings are known.
        let may_be_probability = naming::fraction_in(name.source()).is_some();
        if !(is_set_apart || is_numbered || may_be_probability) {
            return Err(Fault::at(words.source(), Doubt::SeveralNumbers));
        }
        notes.add("Where a leaf has several numbers, the last was read as its score and the others as its name.");
    }
    Ok(name)
}

/// `B MIN`, or on a parent `MIN B`. Gives the name.
fn take_kind<'t>(node: &mut Node, words: &'t [Token], role: Role) -> &'t [Token<'t>] {
    if node.kind.is_some() || words.is_empty() {
        return words;
    }
    let last = words.len() - 1;
    let mut forms = vec![(words, &words[..0]), (&words[last..], &words[..last])];
    // `MAX plays left` may describe the move that led here.
    forms.extend((role == Role::Parent && words.len() == 2).then(|| words.split_at(1)));
    let Some((kind, name)) = forms.into_iter().find(|(kind, _)| kind.stated_kind().is_some()) else { return words };
    node.kind = kind.stated_kind();
    name
}
