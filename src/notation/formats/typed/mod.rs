//! Text that was typed with no format in mind. Its layout says whether it is an outline, edges, brackets or a list.

mod edge_lines;
mod flat;
mod leaf_list;
mod marker;
mod outcome;
mod outline;

use super::{code, no_tree, unread};
use crate::notation::error::{Result, TakenFor};
use crate::notation::lexer::{
    CommentSite, {self},
};
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::notation::{Reader, decimal_commas};

/// It is never empty, and runs on while a bracket is open.
type Line<'t> = &'t [Token<'t>];

const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    // Brackets that do not match are code's fault to explain, unless they were in a comment of its own.
    let Ok(tokens) = lexer::tokenize(reader.text, starts_comment) else { return code::read(reader) };
    let is_drawn = tokens.has(TokenKind::Stroke) && lines(&tokens).iter().any(|line| line.has(TokenKind::Stroke));
    if !is_drawn && other_than_leaf_lists(&lines(&tokens)).any(is_code) {
        drop(tokens);
        return code::read(reader);
    }
    reader.taken_for = TakenFor::Flat;
    let tokens = decimal_commas::settle(tokens, &mut reader.notes)?;
    let lines = lines(&tokens);
    lines.iter().try_for_each(|line| unread::refuse_drawing(line))?;
    if let Some(rows) = outline::rows(reader.text, &lines) {
        reader.taken_for = TakenFor::Outline;
        outline::read(reader, &rows).map(|()| "Outline")
    } else if !is_drawn && lines.iter().any(|line| is_code(line)) {
        drop(tokens);
        code::read(reader)
    } else if let Some(start) = edge_lines::start(&lines) {
        reader.taken_for = TakenFor::Edges;
        edge_lines::read(reader, &lines, start).map(|()| "Edges")
    } else if lines.iter().any(|line| holds_list(line)) {
        drop(tokens);
        code::read(reader)
    } else if lines.is_empty() {
        Err(no_tree(reader.text))
    } else {
        flat::read(reader, &lines).map(|()| "Flat")
    }
}

/// `#` is text in `#2` and `Qh7#`, and so is `%` in `30 %`.
fn starts_comment(site: &CommentSite) -> bool {
    let (cursor, is_alone) = (site.cursor, site.previous.is_none());
    let leads_word = || cursor.rest.chars().skip(1).find(|&c| c != ' ').is_some_and(char::is_alphabetic);
    match cursor.peek() {
        Some('#') if SPREADSHEET_ERRORS.iter().any(|error| cursor.sees(error)) => false,
        Some('#') if site.is_attached && site.previous == Some(TokenKind::Word) => false,
        Some('#') => !cursor.peek_ahead(1).is_some_and(|c| c.is_ascii_digit()),
        Some('%') => is_alone || (!site.is_attached && leads_word()),
        Some('/') => (cursor.sees("//") || cursor.sees("/*")) && !(is_alone && cursor.sees("//\\")),
        _ => false,
    }
}

/// Leaves out lines that hold only separators, or a rule such as Markdown's `|---|:-:|`.
fn lines<'t>(tokens: &'t [Token]) -> Vec<Line<'t>> {
    let is_filler = |line: Line| {
        let is_rule = line.source().len() > 2 && line.source().chars().all(|c| "|-:+= ".contains(c));
        is_rule || line.iter().all(|token| token.separates() || token.kind == TokenKind::Pipe)
    };
    tokens.chunk_by(|_, next| !next.starts_line()).filter(|line| !is_filler(line)).collect()
}

/// Leaves out the lines on which an outline lists a node's leaves, since those look like code or like edges.
fn other_than_leaf_lists<'t>(lines: &[Line<'t>]) -> impl Iterator<Item = Line<'t>> {
    let lists =
        lines.iter().filter(|line| leaf_list::split(line).is_some_and(|list| !list.label.is_empty())).take(2).count();
    lines.iter().copied().filter(move |line| !leaf_list::is_outline_line(line, lists))
}

/// Whether the line has nested brackets, braces, or a call such as `a = Node(3)`.
fn is_code(line: Line) -> bool {
    let nests = |token: &Token| {
        token.kind == TokenKind::Curly || (token.inner.iter().any(Token::is_group) && !outline::states_payoffs(token))
    };
    let assigns_call = |run: &[Token]| {
        (run[0].kind, run[1].kind, run[2].kind, run[2].gap)
            == (TokenKind::Equals, TokenKind::Word, TokenKind::Round, Gap::None)
    };
    !line.has(TokenKind::Arrow) && (line.iter().any(nests) || line.windows(3).any(assigns_call))
}

/// Tells a list from an aside in a title, such as `(a)` or `(10 points)`.
fn holds_list(line: Line) -> bool {
    let has_scores = |group: &Token| group.inner.iter().filter(|token| token.is_score()).count() > 1;
    let value = line.trimmed().rsplit(Token::assigns).next().unwrap_or_default();
    let stands_alone = match value {
        [group] => group.kind == TokenKind::Square || group.inner.last().is_some_and(Token::is_score),
        [callee, group] => {
            callee.kind == TokenKind::Word && group.gap == Gap::None && group.inner.last().is_some_and(Token::is_score)
        }
        _ => false,
    };
    stands_alone || line.iter().any(has_scores)
}
