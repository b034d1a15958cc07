//! Brackets in which every node has its own pair, as in LaTeX's `forest`: `[A [B [3] [5]] [C [2] [9]]]`.

use super::opened::STATIC_SCORE_NOTE;
use crate::notation::Reader;
use crate::notation::error::{Fault, Result};
use crate::notation::label::{
    Role, {self},
};
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::tree::Extras;

/// Siblings stand side by side with no comma, and no pair of brackets holds two scores.
pub(super) fn wraps_every_node(value: &[Token]) -> bool {
    value.inside().is_some_and(|inner| fits(inner) && has_siblings(inner))
}

fn fits(tokens: &[Token]) -> bool {
    let may_follow = |before: &Token, next: &Token| match before.kind {
        _ if before.is_group() => next.is_group(),
        TokenKind::Word if next.is_group() => next.gap != Gap::None || next.kind == TokenKind::Square,
        _ => next.kind != TokenKind::Curly && !(next.is_score() && (before.is_score() || before.separates())),
    };
    // In `(min x 9)` and `(B x 9)` the letter stands for a score, and is no part of a label.
    let is_letter = |token: &Token| token.kind == TokenKind::Word && Extras::letter(token.source()).is_some();
    let is_list = match tokens {
        [head, first, second, ..] if first.is_atom() && second.is_atom() => {
            let is_headed = is_letter(head) || tokens[..1].stated_kind().is_some();
            is_headed && (is_letter(first) || is_letter(second))
        }
        _ => false,
    };
    !is_list
        && tokens.windows(2).all(|pair| may_follow(&pair[0], &pair[1]))
        && tokens.iter().all(|token| fits(&token.inner))
}

fn has_siblings(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].is_group() && pair[1].is_group())
        || tokens.iter().any(|token| has_siblings(&token.inner))
}

pub(super) fn read(reader: &mut Reader, group: &Token, depth: u32) -> Result<()> {
    let is_child = |token: &Token| token.kind == group.kind;
    let (head, children) = group.inner.split_at(group.inner.iter().position(is_child).unwrap_or(group.inner.len()));
    let mut parts = head.split_by(TokenKind::Comma).into_iter();
    let text = parts.next().unwrap_or_default();
    let mut node = label::read(text.inside().unwrap_or(text), Role::of(children), &mut reader.notes)?;
    node.place = group.source().into();
    for option in parts.filter(|option| !option.is_empty()) {
        match option.stated_kind() {
            Some(kind) => node.kind = Some(kind),
            None => {
                node.remember_ignored(option.source());
                reader.notes.ignore(option.source());
            }
        }
    }
    if node.value.is_some() && !children.is_empty() {
        reader.notes.add(STATIC_SCORE_NOTE);
    }
    reader.push(depth, &node)?;
    children.iter().try_for_each(|child| match is_child(child) {
        true => read(reader, child, depth + 1),
        false => Err(Fault::unexpected(child.source(), "a child in brackets")),
    })
}
