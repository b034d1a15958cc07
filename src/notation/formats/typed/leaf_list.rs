//! An outline's line that ends with its node's leaves: `B (min) -> 3, 5`, `B (3, 5)` or `B (min, values: [3, 5])`.

use super::Line;
use crate::notation::decimal_commas;
use crate::notation::doubts::HEADINGS;
use crate::notation::token::{Run, Token, TokenKind};

/// A longer line is a whole tree in brackets, whose tokens are too many to copy.
const LONGEST_LINE: usize = 2000;

pub(super) struct LeafList<'t> {
    /// The node's label, without the list. It is empty in `leaves: 3, 5`.
    pub label: Vec<Token<'t>>,
    pub scores: Line<'t>,
    /// Whether a word such as `leaves` says what the list is.
    pub has_heading: bool,
}

pub(super) fn split<'t>(line: Line<'t>) -> Option<LeafList<'t>> {
    if line.source().len() > LONGEST_LINE {
        return None;
    }
    let line = line.trimmed();
    let (last, before) = line.split_last()?;
    let list = if !last.is_group() {
        let start = line.len() - line.iter().rev().take_while(|token| is_in_list(token)).count();
        let start = start + line[start..].iter().take_while(|token| token.separates()).count();
        let list = after(&line[..start], &line[start..])?;
        // Without a comma or a heading, `B 3 5` is for the outline to judge.
        let is_plain = list.has_heading || (list.scores.has(TokenKind::Comma) && !decimal_commas::is_pair(list.scores));
        is_plain.then_some(list)?
    } else if last.inner.iter().all(is_in_list) {
        after(before, &last.inner)?
    } else {
        let inside = split(&last.inner)?;
        let details = Token { inner: inside.label.clone().into(), ..last.clone() };
        if !(inside.has_heading || inside.label.is_empty() || inside.label.stated_kind().is_some()) {
            return None;
        }
        let label = before.iter().cloned().chain((!inside.label.is_empty()).then_some(details)).collect();
        LeafList { label, ..inside }
    };
    // In `x = 3 [2, 5]` the list is a window or a range, and in `x = 3, y = 5` there is none.
    (list.has_heading || !list.label.iter().any(Token::is_score)).then_some(list)
}

fn may_be_heading(token: &Token) -> bool {
    token.kind == TokenKind::Word && token.is_word(HEADINGS)
}

fn is_in_list(token: &Token) -> bool {
    token.kind == TokenKind::Number || token.separates()
}

/// Drops the marks and the heading between the label and the scores.
fn after<'t>(label: Line<'t>, scores: Line<'t>) -> Option<LeafList<'t>> {
    let count = scores.iter().filter(|token| token.is_score()).count();
    // Most lines of a large outline end in no score or in one, and need no further look.
    if count == 0 || (count == 1 && !label.iter().any(may_be_heading)) {
        return None;
    }
    let is_joint = |token: &&Token| {
        token.assigns()
            || token.separates()
            || token.kind == TokenKind::Arrow
            || token.is_word(HEADINGS)
            || token.is_word("with -")
    };
    let (label, joint) = label.split_at(label.len() - label.iter().rev().take_while(is_joint).count());
    let has_heading = joint.iter().any(|token| token.is_word(HEADINGS));
    (count > 1 || has_heading).then(|| LeafList { label: label.to_vec(), scores, has_heading })
}

/// Whether the line can only be an outline's, though it has the brackets of code or the arrow of an edge.
pub(super) fn is_outline_line(line: Line, lists_in_text: usize) -> bool {
    let Some(list) = split(line).filter(|list| !list.label.has(TokenKind::Equals)) else { return false };
    let states_kind = list.label.iter().any(|token| token.inner.stated_kind().is_some());
    states_kind || (!line.has(TokenKind::Equals) && (list.has_heading || lists_in_text > 1))
}
