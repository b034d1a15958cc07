//! Whether `1,5` is one score or two, decided once for the whole text. Only code and typed lines have this doubt.

use super::error::{Fault, Result};
use super::notes::Notes;
use super::token::{Gap, Run, Token, TokenKind};
use crate::score::ScoreError;

pub(super) const DECIMAL_NOTE: &str =
    "A comma between digits was read as a decimal point. If it separates two scores, put a space after it.";

/// What the text shows of its commas. A *pair* is two numbers with a comma and no space between them.
#[derive(Default)]
struct Evidence<'a> {
    /// Some comma can only be a separator.
    has_separating_comma: bool,
    /// As in `1,5,2`.
    has_chain: bool,
    /// Some pair is set apart from its neighbour by a space, a semicolon or a bar.
    has_other_separator: bool,
    /// As in `1,5, 2,5`.
    has_pair_beside_comma: bool,
    /// As in `1,000`.
    thousands: Option<&'a str>,
    /// As in `1.200`.
    thousands_with_point: Option<&'a str>,
}

/// Joins each pair into one number if something else separates the scores, and no comma does.
pub(super) fn settle<'a>(tokens: Vec<Token<'a>>, notes: &mut Notes) -> Result<Vec<Token<'a>>> {
    let mut evidence = Evidence::default();
    evidence.gather(&tokens)?;
    if evidence.has_other_separator && !evidence.has_separating_comma && !evidence.has_chain {
        if let Some(number) = evidence.thousands_with_point {
            return Err(mixed_marks(number));
        }
        notes.add(DECIMAL_NOTE);
        return Ok(join_pairs(tokens));
    }
    if let Some(number) = evidence.thousands {
        return Err(Fault::at(number, ScoreError::AmbiguousComma(number.to_owned())));
    }
    if evidence.has_pair_beside_comma && !evidence.has_chain {
        notes.add("Every comma was read as separating scores. For a decimal, write a point.");
    }
    Ok(tokens)
}

pub(super) fn is_pair(tokens: &[Token]) -> bool {
    matches!(tokens, [whole, comma, places]
        if (whole.kind, comma.kind, places.kind) == (TokenKind::Number, TokenKind::Comma, TokenKind::Number)
            && comma.gap.max(places.gap) == Gap::None)
}

pub(super) fn has_three_places(number: &str) -> bool {
    number.split_once('.').is_some_and(|(_, places)| is_three_digits(places))
}

pub(super) fn mixed_marks(number: &str) -> Fault {
    Fault::unexpected(number, "a decimal comma as in the other scores, and thousands with no point")
}

fn is_three_digits(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Evidence<'a> {
    fn gather(&mut self, tokens: &[Token<'a>]) -> Result<()> {
        let kind = |index: usize| tokens.get(index).map(|token| token.kind);
        let is_number = |index| kind(index) == Some(TokenKind::Number);
        for (index, token) in tokens.iter().enumerate() {
            let before = index.wrapping_sub(1);
            self.gather(&token.inner)?;
            if token.kind == TokenKind::Number {
                if has_three_places(token.source()) {
                    self.thousands_with_point.get_or_insert(token.source());
                }
                if is_number(before) {
                    refuse_spaced_thousands(&tokens[before..=index])?;
                }
            } else if token.kind == TokenKind::Comma && index > 0 {
                if tokens.get(before..index + 2).is_some_and(is_pair) {
                    self.look_at_pair(tokens, index);
                } else {
                    // A comma in a title says nothing about the scores.
                    let leads_score = is_number(index + 1) && (is_number(before) || tokens[index + 1].gap == Gap::None);
                    self.has_separating_comma |= leads_score || tokens[before].is_group();
                }
            }
        }
        Ok(())
    }

    fn look_at_pair(&mut self, tokens: &[Token<'a>], comma: usize) {
        let (whole, places) = (&tokens[comma - 1], &tokens[comma + 1]);
        self.has_chain |= tokens.get(comma + 1..comma + 4).is_some_and(is_pair);
        self.has_separating_comma |=
            whole.source().contains(['.', '/']) || !places.word().bytes().all(|byte| byte.is_ascii_digit());
        if is_three_digits(places.source()) && places.source().starts_with('0') {
            self.thousands.get_or_insert(tokens[comma - 1..=comma + 1].source());
        }
        self.has_other_separator |= whole.gap == Gap::Tab;
        for (near, far) in [(comma.wrapping_sub(2), comma.wrapping_sub(3)), (comma + 2, comma + 3)] {
            let far = tokens.get(far).map(|token| token.kind);
            match tokens.get(near).map(|token| token.kind) {
                Some(TokenKind::Number | TokenKind::Pipe) => self.has_other_separator = true,
                Some(TokenKind::Comma) => self.has_pair_beside_comma |= far == Some(TokenKind::Number),
                Some(TokenKind::Semicolon) => {
                    self.has_other_separator |= far == Some(TokenKind::Number) || (near < comma && far.is_some());
                }
                _ => {}
            }
        }
    }
}

/// `1 000` is not the scores 1 and 0, and a typeset space in `2 500` is not between scores either.
fn refuse_spaced_thousands(pair: &[Token]) -> Result<()> {
    let digits = pair[1].source();
    let is_group = pair[1].gap == Gap::Space && digits.split('.').next().is_some_and(is_three_digits);
    if is_group && (digits.starts_with('0') || pair.source().contains(['\u{202f}', '\u{2009}'])) {
        return Err(Fault::unexpected(pair.source(), "a number with no space in it"));
    }
    Ok(())
}

fn join_pairs(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    for mut token in tokens {
        token.inner = join_pairs(token.inner.into()).into();
        joined.push(token);
        let start = joined.len().saturating_sub(3);
        if is_pair(&joined[start..]) {
            let places = joined[start + 2].clone();
            joined.truncate(start + 1);
            joined[start].extend_to(&places);
        }
    }
    joined
}
