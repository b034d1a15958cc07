//! A child of a chance node, typed with its probability: `0.9: 3`, `(1/4) B`, `90% -> 3` or `3 (0.9)`.

use super::Line;
use crate::notation::label::Role;
use crate::notation::text::{Number, is_proper_fraction};
use crate::notation::token::{Run, Token, TokenKind};

/// Gives the probability, and the rest of the label. A leaf's only number is its score.
pub(super) fn split<'t>(label: Line<'t>, role: Role) -> Option<(Number, Vec<Token<'t>>)> {
    let probability_at = |index: usize| {
        let token = &label[index];
        let is_set_apart = token.is_group() || index == 0 || token.source().ends_with('%');
        let text = if token.is_group() { token.inner.text() } else { token.text() };
        let number = text.probability().ok()?;
        let is_probability = is_proper_fraction(number.score) || text.words.ends_with('%');
        (is_set_apart && token.kind != TokenKind::Quoted && is_probability).then_some(number)
    };
    let (index, probability) = (0..label.len()).find_map(|index| Some((index, probability_at(index)?)))?;
    let mark = index == 0 && label.get(1).is_some_and(|mark| mark.assigns() || mark.kind == TokenKind::Arrow);
    let rest = [&label[..index], &label[index + 1 + usize::from(mark)..]].concat();
    let is_scored = rest.iter().any(|token| token.is_score() || token.inner.iter().any(Token::is_score));
    (if role == Role::Leaf { is_scored } else { !rest.is_empty() }).then_some((probability, rest))
}
