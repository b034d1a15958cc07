//! Formats that we know and do not read. Each is refused by its name, since another reader would make nonsense of it.

use super::filled_lines;
use crate::notation::error::{Fault, Result, TakenFor};
use crate::notation::token::{Run, Token, TokenKind};

const REMEDY: &str = "Expected brackets, an indented outline, or lines such as A -> B, C.";

pub(super) fn refuse_by_name(text: &str) -> Result<()> {
    let Some(first) = filled_lines(text).next() else { return Ok(()) };
    let mut facts = filled_lines(text).filter(|line| is_prolog_fact(line));
    if first.starts_with("EFG 2 ") {
        Err(refusal(first, "a Gambit .efg file"))
    } else if first.starts_with('<') && first.ends_with('>') && (text.contains("</") || text.contains("/>")) {
        Err(refusal(first, "XML or HTML"))
    } else if first.starts_with("{\\rtf") || first.starts_with("%PDF") {
        Err(refusal(first, "an RTF or PDF document"))
    } else if let Some(line) = filled_lines(text).find(|line| line.starts_with("\\pstree")) {
        Err(refusal(line, "a PSTricks tree"))
    } else if let Some(line) = filled_lines(text).find(|line| line.starts_with("\\begin{istgame}")) {
        Err(refusal(line, "LaTeX's istgame"))
    } else if let (Some(fact), Some(_)) = (facts.next(), facts.nth(1)) {
        Err(refusal(fact, "a Prolog program"))
    } else {
        Ok(())
    }
}

/// A drawing may be a comment in a format that we do read, so only typed lines are checked for one.
pub(super) fn refuse_drawing(tokens: &[Token]) -> Result<()> {
    let line = tokens.source();
    let mut unquoted = tokens.iter().filter(|token| token.kind != TokenKind::Quoted && !token.is_group());
    if line.contains(['/', '\\', '╱', '╲']) && line.chars().all(|c| "/\\╱╲|_-".contains(c) || c.is_whitespace())
    {
        Err(refusal(line, "a tree drawn with slashes"))
    } else if unquoted.any(|token| token.source().contains(['┴', '┐', '┌', '┤', '╭', '╮'])) {
        Err(refusal(line, "a drawing whose branches go to both sides of a node"))
    } else {
        Ok(())
    }
}

pub(super) fn refusal(place: &str, format: &'static str) -> Fault {
    Fault::at(place, format!("this format cannot be read. {REMEDY}")).taken_for(TakenFor::Unread(format))
}

fn is_prolog_fact(line: &str) -> bool {
    let predicate = line.split('(').next().unwrap_or_default();
    line.ends_with(").")
        && predicate.starts_with(|c: char| c.is_ascii_lowercase())
        && predicate.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
