//! Nested objects: `{"name": "A", "children": […]}`, or keyed by name, `{"A": {"x": 3, "y": 5}}`.

use super::field::{self, Entry, Field};
use super::reader::Node;
use super::token::{self, Token};
use super::{Body, Reader, Result, brackets, literal};

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let holds_object = |value: &&[Token]| {
        value.windows(3).any(|run| run[0].kind == token::TokenKind::Curly && run[1].is_atom() && run[2].assigns())
    };
    if !body.literals.values.first().is_some_and(holds_object) {
        return Ok(false);
    }
    let value = body.literals.only(reader)?;
    brackets::read_node(reader, value, Node::at(value[0]), 0, true).map(|()| true)
}

/// Whether the keys are fields, not the names of children.
pub(super) fn describes_node(entries: &[Entry<'_>]) -> bool {
    entries.iter().any(|entry| matches!(entry.field, Some(Field::Name | Field::Value | Field::Children | Field::Kind)))
}

pub(super) fn read_node<'a>(reader: &mut Reader<'a>, object: &[Token], mut node: Node<'a>, depth: u32) -> Result<()> {
    let entries = reader.entries(object)?;
    if !describes_node(&entries) {
        return read_keyed(reader, &entries, &node, depth);
    }
    let mut children = Vec::new();
    for &entry in entries.iter().filter(|entry| !reader.is_nothing(entry.value)).collect::<Vec<_>>() {
        let value = literal::unwrapped(reader, entry.value);
        if entry.field == Some(Field::Children) {
            let list = token::inside(value).ok_or_else(|| reader.unexpected(value, "a list of children"))?;
            if !children.is_empty() {
                return Err(reader.unexpected(entry.key, "one list of children"));
            }
            children = reader.items(list)?;
        } else if super::number::is_among(&reader.phrase(entry.key), "left middle right") {
            children.push(value);
        } else {
            reader.set(&mut node, entry)?;
        }
    }
    // Drawing libraries have only a name in which to show a leaf's score.
    if children.is_empty() && node.value.is_none() {
        node.value = node.name.as_deref().and_then(|name| super::number::parse(name).ok());
        if node.value.is_some() {
            node.name = None;
            reader.note("Where a leaf has a number for a name and no score, the name was read as its score.");
        }
    }
    reader.push(depth, &node)?;
    brackets::read_children(reader, &children, depth + 1, true)
}

fn read_keyed<'a>(reader: &mut Reader<'a>, entries: &[Entry<'_>], node: &Node<'a>, depth: u32) -> Result<()> {
    // In `{"A": …}` the one key names this very node, unless an outer key already has.
    let is_own_name = entries.len() == 1 && node.name.is_none() && node.kind.is_none();
    if !is_own_name {
        reader.push(depth, node)?;
    } else if depth > 0 {
        reader.note(&format!("The key “{}” was read as a node's name.", reader.quote(entries[0].key)));
    }
    for entry in entries {
        let key = reader.phrase(entry.key);
        let kind = field::kind(&key);
        let child = Node { kind, name: kind.is_none().then_some(key), ..Node::at(entry.key[0]) };
        brackets::read_node(reader, entry.value, child, depth + u32::from(!is_own_name), true)?;
    }
    Ok(())
}
