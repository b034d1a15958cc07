//! Trees in which every node has its own brackets, as in LaTeX's `forest`: `[A [B [3] [5]] [C [2] [9]]]`.

use super::reader::Node;
use super::token::{self, Gap, Token, TokenKind};
use super::{Body, Reader, Result, label};

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let begins =
        |line: &&[Token]| line.len() > 2 && reader.is_word(line[0], "\\begin") && reader.is_word(line[2], "forest");
    if let Some(start) = body.lines.iter().position(begins) {
        return read_environment(reader, &body.lines[..start], &body.lines[start..]).map(|()| true);
    }
    let is_tree = |value: &&&[Token]| wraps_every_node(reader, value);
    let Some(&tree) = body.literals.values.iter().find(is_tree) else { return Ok(false) };
    body.literals.only(reader)?;
    read_node(reader, tree, 0).map(|()| true)
}

fn read_environment(reader: &mut Reader<'_>, before: &[&[Token]], lines: &[&[Token]]) -> Result<()> {
    let mut trees = Vec::new();
    reader.skip(before)?;
    for &line in lines {
        let count = trees.len();
        // Elsewhere, square brackets hold a command's options.
        if !reader.span(line).starts_with('\\') || reader.is_word(line[0], "\\begin") {
            trees
                .extend(token::pieces(line).map(|(_, piece)| piece).filter(|piece| piece[0].kind == TokenKind::Square));
        }
        if trees.len() == count && !reader.is_word(line[0], "\\begin \\end") {
            reader.skip(&[line])?;
        }
    }
    match trees[..] {
        [] => Err(reader.error(lines[0][0].start, "this forest is empty. Expected a tree in square brackets.")),
        [tree] => read_node(reader, tree, 0),
        [_, second, ..] => Err(reader.error(second[0].start, "a second tree starts here. Expected only one.")),
    }
}

/// Siblings stand side by side with no comma, and no pair of brackets holds two scores.
fn wraps_every_node(reader: &Reader<'_>, value: &[Token]) -> bool {
    let fits = |pair: &[Token]| match (pair[0].kind, pair[1].kind) {
        (TokenKind::Close, next) => next == TokenKind::Close || pair[1].opens(),
        (TokenKind::Word, _) if pair[1].opens() => pair[1].gap != Gap::None || pair[1].kind == TokenKind::Square,
        _ if pair[1].kind == TokenKind::Curly => false,
        _ => !(reader.is_score(&pair[1..]) && (reader.is_score(&pair[..1]) || pair[0].separates())),
    };
    let has_siblings = || value.windows(2).any(|pair| pair[0].kind == TokenKind::Close && pair[1].opens());
    value[0].opens() && value.windows(2).all(fits) && has_siblings()
}

fn read_node(reader: &mut Reader<'_>, group: &[Token], depth: u32) -> Result<()> {
    let contents = &group[1..group.len() - 1];
    let is_child = |piece: &[Token]| piece[0].kind == group[0].kind;
    let first_child = token::pieces(contents).find(|(_, piece)| is_child(piece));
    let (head, children) = contents.split_at(first_child.map_or(contents.len(), |(index, _)| index));
    let (text, options) =
        head.split_at(token::find(head, |token| token.kind == TokenKind::Comma).unwrap_or(head.len()));
    let text = token::inside(text).unwrap_or(text);
    let mut node = if text.is_empty() { Node::at(group[0]) } else { label::read(reader, text, children.is_empty())? };
    for option in token::split(options, TokenKind::Comma) {
        match label::kind_of(reader, option) {
            Some(kind) => node.kind = Some(kind),
            None if reader.is_score(option) => return Err(reader.unexpected(option, "each score in its own brackets")),
            None => reader.note_ignored(option),
        }
    }
    if node.value.is_some() && !children.is_empty() {
        reader.note("A number before a node's children was read as its static score, not as a leaf.");
    }
    reader.push(depth, &node)?;
    for (_, piece) in token::pieces(children) {
        if !is_child(piece) {
            return Err(reader.unexpected(piece, "a child in brackets"));
        }
        read_node(reader, piece, depth + 1)?;
    }
    Ok(())
}
