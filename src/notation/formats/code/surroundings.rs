//! Accounts for the text around the tree: titles, an assignment, a formula's result, or the rest of a program.

use super::language::Language;
use super::literals::statements;
use super::selection::Found;
use crate::notation::Reader;
use crate::notation::error::{Fault, Result};
use crate::notation::place::Place;
use crate::notation::token::{Run, Token, TokenKind};
use crate::sorting::Sorting;
use crate::tree::Kind;
use crate::wording::excerpt;

pub(super) fn account_for(
    reader: &mut Reader,
    tokens: &[Token],
    trees: &[Found],
    chosen: &Found,
    language: Option<Language>,
) -> Result<()> {
    let literal = chosen.literals()[0];
    let has_more =
        statements(tokens).count() > chosen.literals().len() || tokens.has(TokenKind::Curly) && language.is_some();
    if trees.len() == 1 && has_more && (language.is_some() || literal.name.is_some()) {
        let line = Place::from(literal.value.tokens.source()).line_in(reader.text);
        let name = excerpt(literal.name.unwrap_or(literal.value.tokens.source()));
        let rest = if language.is_some() { " The rest of the program was not read." } else { "" };
        reader.notes.add(&format!("The tree is “{name}” on line {line}.{rest}"));
    }
    if language.is_some() {
        return Ok(());
    }
    let range = |source: &str| Place::from(source).range_in(reader.text).unwrap_or_default();
    let mut taken: Vec<_> =
        trees.iter().flat_map(Found::literals).map(|literal| range(literal.value.tokens.source())).collect();
    taken.order_by_key(|range| range.start);
    let is_taken = |token: &Token| {
        let own = range(token.source());
        taken.get(taken.partition_point(|range| range.end <= own.start)).is_some_and(|next| next.start < own.end)
    };
    let runs: Vec<&[Token]> = statements(tokens).flat_map(|statement| statement.split(is_taken)).collect();
    runs.into_iter().try_for_each(|run| {
        account_for_run(reader, run[run.iter().take_while(|token| token.separates()).count()..].trimmed())
    })
}

fn account_for_run(reader: &mut Reader, run: &[Token]) -> Result<()> {
    let ([first, ..], Some(last)) = (run, run.last()) else { return Ok(()) };
    let is_numbering = run
        .source()
        .strip_suffix(['.', ')', ':'])
        .is_some_and(|number| number.trim_start_matches('(').parse::<u8>().is_ok());
    let player = run[..1]
        .stated_kind()
        .and_then(Kind::player)
        .filter(|_| run[1..].iter().all(|token| token.kind == TokenKind::Colon));
    if first.kind == TokenKind::Equals {
        reader.notes.set_aside("Taken as the formula's own result, and not used", run.source());
    } else if player.is_some() {
        reader.first_player = player;
    } else if !is_numbering && !run.source().contains(char::is_alphabetic) && !first.is_word("- * • . ...") {
        let message = format!("“{}” is before or after the tree. Expected one tree alone.", excerpt(run.source()));
        return Err(Fault::at(run.source(), message));
    } else if last.kind != TokenKind::Equals {
        reader.notes.skip(run.source());
    }
    Ok(())
}
