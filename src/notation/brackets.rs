//! Nested lists, with or without names: `[[3,5],[2,9]]`, `(A (B 3 5) (C 2 9))`, `max(min(3,5), 2)`.

use super::reader::Node;
use super::token::{self, Token, TokenKind};
use super::{Body, Reader, Result, field, literal, objects};

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    if body.literals.values.is_empty() {
        return Ok(false);
    }
    let value = body.literals.only(reader)?;
    read_node(reader, value, Node::at(value[0]), 0, true).map(|()| true)
}

/// Reads any value as a node. `node` holds what its key said, and `names_expected` whether its parent has a name.
pub(super) fn read_node<'a>(
    reader: &mut Reader<'a>,
    value: &[Token],
    mut node: Node<'a>,
    depth: u32,
    names_expected: bool,
) -> Result<()> {
    let mut value = value;
    if let [key, mark, _, ..] = *value
        && key.is_atom()
        && mark.assigns()
    {
        take_head(reader, &mut node, key);
        value = &value[2..];
    }
    value = literal::unwrapped(reader, value);
    if field::is_dict(value) {
        return objects::read_node(reader, value, node, depth);
    }
    if value[0].kind == TokenKind::Word && token::inside(&value[1..]).is_some() {
        take_head(reader, &mut node, value[0]);
        value = &value[1..];
    }
    let Some(contents) = token::inside(value) else {
        node.value = Some(reader.score(value)?);
        return reader.push(depth, &node);
    };
    if token::has(contents, TokenKind::Semicolon) && is_matrix(contents) {
        return read_matrix(reader, contents, &node, depth);
    }
    let items = reader.items(contents)?;
    let children = take_heads(reader, &mut node, &items, names_expected)?;
    let is_headed = node.name.is_some() || node.kind.is_some();
    match *children {
        [] if !is_headed => Err(reader.error(node.at, "this list is empty. Expected a score or a child.")),
        [score] if reader.is_score(score) && is_leaf_form(&node, value, items.len()) => {
            node.value = Some(reader.score(score)?);
            reader.push(depth, &node)
        }
        [list] if children.len() < items.len() && is_headed && lists_children(reader, list) => {
            if list[0].kind == value[0].kind {
                reader.note("A lone list after a name was read as that node's children, not as its only child.");
            }
            reader.push(depth, &node)?;
            read_children(reader, &reader.items(&list[1..list.len() - 1])?, depth + 1, true)
        }
        [score, list] if is_headed && reader.is_score(score) && token::inside(list).is_some_and(<[_]>::is_empty) => {
            node.value = Some(reader.score(score)?);
            reader.push(depth, &node)
        }
        _ => {
            reader.push(depth, &node)?;
            read_children(reader, children, depth + 1, is_headed)
        }
    }
}

pub(super) fn read_children(reader: &mut Reader<'_>, items: &[&[Token]], depth: u32, named: bool) -> Result<()> {
    items.iter().try_for_each(|item| read_node(reader, item, Node::at(item[0]), depth, named))
}

/// `("x", 3)`, `x(3)` and `Leaf(3)` are leaves, while `[3]` and `(max 3)` have one child.
fn is_leaf_form(node: &Node<'_>, group: &[Token], items: usize) -> bool {
    let is_call = group[0].start != node.at && group[0].kind == TokenKind::Round;
    (node.kind.is_none() && (items > 1 || is_call)) || node.kind == Some(crate::tree::Kind::Leaf)
}

fn take_head<'a>(reader: &Reader<'a>, node: &mut Node<'a>, head: Token) {
    let text = reader.atom(head);
    match field::kind(&text) {
        Some(kind) => node.kind = Some(kind),
        None => node.name = Some(text),
    }
}

fn is_name(reader: &Reader<'_>, item: &[Token]) -> bool {
    let is_text = matches!(item, [token] if token.is_atom()) && !reader.is_score(item) && !reader.is_nothing(item);
    is_text && !reader.is_word(item[0], "nan np.nan math.nan true false ? - + _ ...")
}

/// Takes the name, the kind and the `None` for a score that may lead a list, and returns the rest.
fn take_heads<'a, 'i, 't>(
    reader: &mut Reader<'a>,
    node: &mut Node<'a>,
    items: &'i [&'t [Token]],
    names_expected: bool,
) -> Result<&'i [&'t [Token]]> {
    let mut rest = items;
    if matches!(items, [[word], _, ..] if reader.span(&[*word]) == "list") {
        rest = &items[1..];
    }
    while let [head, after @ ..] = rest {
        let is_kind = is_name(reader, head) && field::kind(&reader.atom(head[0])).is_some();
        let is_free = if is_kind { node.kind.is_none() } else { node.name.is_none() };
        if is_name(reader, head) && is_free {
            if after.is_empty() {
                reader.score(head)?;
            }
            if !names_expected && !is_kind && after.iter().all(|item| reader.is_score(item)) {
                reader.note(&format!("“{}” was read as a name, not as a score.", reader.quote(head)));
            }
            take_head(reader, node, head[0]);
        } else if !(reader.is_nothing(head) && rest.len() + 1 == items.len()) {
            break;
        }
        rest = after;
    }
    Ok(rest)
}

/// Whether this is a list with no name of its own, as the second part of `("A", [3, 5])` is.
fn lists_children(reader: &Reader<'_>, list: &[Token]) -> bool {
    let starts_with_name = |contents: &[Token]| {
        let is_call = contents.get(1).is_some_and(|next| next.opens() && next.gap == token::Gap::None);
        !contents.is_empty() && is_name(reader, &contents[..1]) && !is_call
    };
    !field::is_dict(list) && token::inside(list).is_some_and(|contents| !starts_with_name(contents))
}

/// `[3 5; 2 9]` has rows, while `[3; 5]` is only a list.
fn is_matrix(contents: &[Token]) -> bool {
    let rows = token::split(token::trimmed(contents), TokenKind::Semicolon);
    rows.len() > 1 && rows.iter().any(|row| token::pieces(row).count() > 1)
}

fn read_matrix(reader: &mut Reader<'_>, contents: &[Token], node: &Node<'_>, depth: u32) -> Result<()> {
    reader.note("Each run of scores between semicolons was read as the children of one node.");
    reader.push(depth, node)?;
    for row in token::split(token::trimmed(contents), TokenKind::Semicolon) {
        reader.push(depth + 1, &Node::at(*row.first().unwrap_or(&contents[0])))?;
        read_children(reader, &reader.items(row)?, depth + 2, false)?;
    }
    Ok(())
}
