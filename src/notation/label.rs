//! A node described in a few words: `A`, `3`, `x: 3`, `D 3`, `B (min)`, `"a b" (max, move: left, p: 1/3) = 4`.

use super::reader::Node;
use super::token::{self, Gap, Token, TokenKind};
use super::{Reader, Result, commas, field};
use crate::tree::Kind;

/// `tokens` must not be empty. Only on a leaf is the number in `Node 1` a score.
pub(super) fn read<'a>(reader: &mut Reader<'a>, tokens: &[Token], is_leaf: bool) -> Result<Node<'a>> {
    let mut node = Node::at(tokens[0]);
    let mut words: Vec<Token> = Vec::new();
    for (_, piece) in token::pieces(tokens) {
        if !piece[0].opens() || !read_details(reader, &mut node, piece)? {
            words.extend_from_slice(piece);
        }
    }
    let mut name = &words[..];
    if let Some(mark) = token::find(name, Token::assigns) {
        let said = &name[mark + 1..];
        name = &name[..mark];
        if let Some(kind) = kind_of(reader, said) {
            node.kind = Some(kind);
        } else if kind_of(reader, name).is_some() && matches!(said, [word] if word.kind == TokenKind::Word) {
            (node.kind, name) = (kind_of(reader, name), said);
        } else if !reader.is_nothing(said) && reader.span(said) != "?" {
            node.value = Some(reader.score(said)?);
            if token::has(said, TokenKind::Comma) {
                reader.note(commas::DECIMAL_NOTE);
            }
        }
    } else if let [before @ .., last] = name
        && node.value.is_none()
        && (last.kind == TokenKind::Number || (is_leaf && reader.is_score(&[*last])))
        && (before.is_empty() || is_leaf)
    {
        node.value = Some(reader.score(&[*last])?);
        name = before;
        if let [rest @ .., dash] = name
            && (dash.kind == TokenKind::Arrow || reader.is_word(*dash, "-"))
        {
            if dash.kind == TokenKind::Word {
                reader.note("A dash between a name and its score was not read as a minus sign.");
            }
            name = rest;
        }
        if name.last().is_some_and(|token| token.kind == TokenKind::Number) {
            reader.note("Where a leaf has two numbers, the first was read as part of its name.");
        }
    }
    if node.kind.is_none() && !name.is_empty() {
        let last = name.len() - 1;
        if let Some(kind) = kind_of(reader, &name[last..]) {
            (node.kind, name) = (Some(kind), &name[..last]);
        } else if let Some(kind) = kind_of(reader, &name[..1]).filter(|_| !is_leaf) {
            (node.kind, name) = (Some(kind), &name[1..]);
        }
    }
    node.name = (!name.is_empty()).then(|| reader.phrase(name));
    Ok(node)
}

pub(super) fn kind_of(reader: &Reader<'_>, tokens: &[Token]) -> Option<Kind> {
    match *tokens {
        [word] if word.kind == TokenKind::Word => field::kind(&reader.atom(word)),
        [word, noun] if word.kind == TokenKind::Word && reader.is_word(noun, "node") => field::kind(&reader.atom(word)),
        _ => None,
    }
}

/// Takes a bracketed kind, score or list of fields. Any other brackets are part of the name.
fn read_details<'a>(reader: &mut Reader<'a>, node: &mut Node<'a>, group: &[Token]) -> Result<bool> {
    let parts = token::split(token::inside(group).unwrap_or_default(), TokenKind::Comma);
    let is_field = |part: &[Token]| matches!(part, [key, mark, _, ..] if key.is_atom() && mark.assigns());
    let is_score = parts.len() == 1 && reader.is_score(parts[0]);
    if !is_score && !parts.iter().all(|part| is_field(part) || kind_of(reader, part).is_some()) {
        return Ok(false);
    }
    for part in parts {
        if is_score {
            node.value = Some(reader.score(part)?);
        } else if is_field(part) {
            reader.set(node, reader.entry(part)?)?;
        } else {
            node.kind = kind_of(reader, part);
        }
    }
    Ok(true)
}

/// Reads a label that was quoted whole, as DOT's are.
pub(super) fn read_text(reader: &mut Reader<'_>, text: &str, at: u32, is_leaf: bool) -> Node<'static> {
    let mut inner = Reader::new(text);
    let tokens = super::tokenizer::tokenize(&inner).unwrap_or_default();
    let is_whole = tokens.last().is_some_and(|last| last.end() as usize == text.trim_end().len());
    let on_one_line = tokens.iter().skip(1).all(|token| token.gap < Gap::Line);
    let node = if is_whole && on_one_line { read(&mut inner, &tokens, is_leaf).ok() } else { None };
    let node = node.unwrap_or_else(|| Node { name: Some(text.into()), ..Node::default() });
    if is_leaf && node.name.is_some() && node.value.is_some() {
        reader.note("The number that ends a leaf's label was read as its score.");
    }
    Node {
        at,
        name: node.name.map(|name| name.into_owned().into()),
        kind: node.kind,
        value: node.value,
        ..Node::default()
    }
}
