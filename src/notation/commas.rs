//! Whether `1,5` is one score or two, decided once for the whole text.

use super::token::{Gap, Token, TokenKind};
use super::{Reader, Result};
use crate::score::ScoreError;

pub(super) const DECIMAL_NOTE: &str =
    "A comma between digits was read as a decimal point. If it separates two scores, put a space after it.";

/// Joins each pair into one number if something else separates the scores, and no comma does.
pub(super) fn join_decimals(reader: &mut Reader<'_>, tokens: &mut Vec<Token>) -> Result<()> {
    refuse_spaced_thousands(reader, tokens)?;
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let is_number = |index| kind(index) == Some(TokenKind::Number);
    let (mut pairs, mut separating, mut spaced, mut other_separator) = (Vec::new(), false, false, false);
    let (mut thousands, mut chained) = (None, false);
    for comma in (1..tokens.len()).filter(|&index| kind(index) == Some(TokenKind::Comma)) {
        let between = is_number(comma - 1) && is_number(comma + 1);
        if !between || tokens[comma].gap != Gap::None || tokens[comma + 1].gap != Gap::None {
            // A comma in a title says nothing about the scores.
            separating |= between || (is_number(comma + 1) && tokens[comma + 1].gap == Gap::None);
            separating |= kind(comma - 1) == Some(TokenKind::Close);
            continue;
        }
        let (whole, places) = (reader.atom(tokens[comma - 1]), reader.atom(tokens[comma + 1]));
        chained |= pairs.last() == Some(&(comma.wrapping_sub(2)));
        separating |= whole.contains(['.', '/']) || !places.bytes().all(|byte| byte.is_ascii_digit());
        if places.len() == 3 && places.starts_with('0') && !places.contains(['.', '/']) {
            thousands.get_or_insert(comma);
        }
        for (near, far) in [(comma.wrapping_sub(2), comma.wrapping_sub(3)), (comma + 2, comma + 3)] {
            let in_row = tokens.get(far).is_some_and(|far| far.is_atom() || far.kind == TokenKind::Semicolon);
            spaced |= kind(near) == Some(TokenKind::Comma) && is_number(far);
            other_separator |= is_number(near) || kind(near) == Some(TokenKind::Pipe);
            other_separator |= kind(near) == Some(TokenKind::Semicolon) && in_row && (near < comma || is_number(far));
        }
        other_separator |= tokens[comma - 1].gap == Gap::Tab;
        pairs.push(comma);
    }
    if other_separator && !separating && !chained {
        reader.note(DECIMAL_NOTE);
        let has_point = |token: &&Token| {
            token.kind == TokenKind::Number
                && reader.span(&[**token]).split_once('.').is_some_and(|(_, places)| places.len() == 3)
        };
        if let Some(&number) = tokens.iter().find(has_point) {
            return Err(
                reader.unexpected(&[number], "a decimal comma as in the other scores, and thousands with no point")
            );
        }
        join(tokens, &pairs);
    } else if let Some(comma) = thousands {
        let error = ScoreError::AmbiguousComma(reader.quote(&tokens[comma - 1..=comma + 1]));
        return Err(reader.error(tokens[comma - 1].start, &error.to_string()));
    } else if spaced && !pairs.is_empty() && !chained {
        reader.note("Every comma was read as separating scores. For a decimal, write a point.");
    }
    Ok(())
}

/// `1 000` is not the scores 1 and 0, and a typeset space in `2 500` is not between scores either.
fn refuse_spaced_thousands(reader: &Reader<'_>, tokens: &[Token]) -> Result<()> {
    for pair in
        tokens.windows(2).filter(|pair| pair[1].gap == Gap::Space && pair.iter().all(|t| t.kind == TokenKind::Number))
    {
        let (space, digits) = (&reader.text[pair[0].end() as usize..pair[1].start as usize], reader.span(&pair[1..]));
        let is_group =
            digits.split('.').next().is_some_and(|whole| whole.len() == 3 && whole.bytes().all(|b| b.is_ascii_digit()));
        if is_group && (digits.starts_with('0') || matches!(space, "\u{202f}" | "\u{2009}")) {
            return Err(reader.unexpected(pair, "a number with no space in it"));
        }
    }
    Ok(())
}

fn join(tokens: &mut Vec<Token>, mut commas: &[usize]) {
    let (mut from, mut to, mut open) = (0, 0, Vec::new());
    while let Some(mut token) = tokens.get(from).copied() {
        if commas.first() == Some(&(from + 1)) {
            (from, commas) = (from + 2, &commas[1..]);
            token.size = tokens[from].end() - token.start;
        } else if token.opens() {
            open.push(to);
        } else if token.kind == TokenKind::Close
            && let Some(opener) = open.pop()
        {
            tokens[opener].size = (to - opener + 1) as u32;
        }
        tokens[to] = token;
        (from, to) = (from + 1, to + 1);
    }
    tokens.truncate(to);
}
