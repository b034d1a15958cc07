//! Graphs as code holds them: an adjacency dict, a dict of scores, sets of nodes and edges, a list of records.

use super::field::{self, Field};
use super::graph::Graph;
use super::token::{self, Token, TokenKind};
use super::{Body, Reader, Result, literal, objects};

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let values = &body.literals.values;
    let is_edge_set: Vec<bool> = values.iter().map(|value| is_edge_set(reader, value)).collect();
    if !is_edge_set.contains(&true) && !values.iter().any(|value| is_adjacency(reader, value, values.len() > 1)) {
        return Ok(false);
    }
    body.literals.skip_surroundings(reader)?;
    let mut graph = Graph::default();
    for (&value, is_edge_set) in values.iter().zip(is_edge_set) {
        let contents = token::inside(value).ok_or_else(|| reader.unexpected(value, "nodes, edges or scores"))?;
        for item in reader.items(contents)? {
            if field::is_dict(value) {
                let entry = reader.entry(item)?;
                let vertex = graph.vertex(reader, entry.key)?;
                read_value(reader, &mut graph, vertex, entry.value)?;
            } else if field::is_dict(item) {
                graph.add_record(reader, &reader.entries(item)?, item[0])?;
            } else {
                read_tuple(reader, &mut graph, item, is_edge_set)?;
            }
        }
    }
    graph.unfold(reader).map(|()| true)
}

fn is_name(reader: &Reader<'_>, token: Token) -> bool {
    token.is_atom() && !reader.is_score(&[token]) && field::kind(&reader.atom(token)).is_none()
}

/// A dict whose values name other keys, or a list of records that name their parents.
fn is_adjacency(reader: &Reader<'_>, value: &[Token], has_company: bool) -> bool {
    if !field::is_dict(value) {
        let records = token::pieces(token::inside(value).unwrap_or_default()).map(|(_, piece)| piece);
        let mut entries = records.take(4).filter(|r| field::is_dict(r)).flat_map(|r| reader.entries(r)).flatten();
        return entries.any(|entry| entry.field == Some(Field::Parent));
    }
    let entries = reader.entries(value).unwrap_or_default();
    let is_numbered = entries.iter().all(|entry| reader.is_score(entry.key)) && (entries.len() > 1 || has_company);
    let names_children = |entry: &field::Entry<'_>| {
        let mut list = entry.value;
        if field::is_dict(list) {
            let inner = reader.entries(list).unwrap_or_default();
            let is_reference = |e: &field::Entry<'_>| e.value.len() == 1 && is_name(reader, e.value[0]);
            if !objects::describes_node(&inner) {
                return inner.iter().any(is_reference);
            }
            list = inner.iter().find(|e| e.field == Some(Field::Children)).map_or(&[], |e| e.value);
        }
        let mut items = token::pieces(token::inside(list).unwrap_or_default());
        items.any(|(_, item)| is_name(reader, item[0]) || (is_numbered && item[0].is_atom()))
    };
    !objects::describes_node(&entries) && entries.iter().any(names_children)
}

/// A list of pairs that each start with a name, where some pair ends in a name too.
fn is_edge_set(reader: &Reader<'_>, value: &[Token]) -> bool {
    let mut links_names = false;
    for (_, piece) in token::pieces(token::inside(value).unwrap_or_default()) {
        let contents = token::inside(piece).filter(|contents| contents.iter().all(|t| t.is_atom() || t.separates()));
        match contents {
            _ if piece[0].separates() => {}
            Some(&[from, comma, to, ..]) if is_name(reader, from) && comma.kind == TokenKind::Comma => {
                links_names |= is_name(reader, to) && !reader.is_nothing(&[to]);
            }
            Some(&[from, to]) if is_name(reader, from) => links_names |= is_name(reader, to),
            _ => return false,
        }
    }
    links_names
}

/// Takes what a key stands for: its score, its kind or its children.
fn read_value<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, vertex: usize, value: &[Token]) -> Result<()> {
    let value = literal::unwrapped(reader, value);
    let Some(contents) = token::inside(value) else { return graph.describe(reader, vertex, value) };
    if field::is_dict(value) && objects::describes_node(&reader.entries(value)?) {
        for entry in reader.entries(value)? {
            if entry.field == Some(Field::Children) {
                read_value(reader, graph, vertex, entry.value)?;
            } else {
                reader.set(&mut graph.vertices[vertex].node, entry)?;
            }
        }
        return Ok(());
    }
    for item in reader.items(contents)? {
        let (label, name) = match *item {
            [name] if name.is_atom() => (None, name),
            [label, mark, name] if mark.assigns() && name.is_atom() => (Some(label), name),
            _ => return Err(reader.unexpected(item, "a child's name or a score")),
        };
        let child = graph.vertex(reader, &[name])?;
        graph.link(vertex, child)?.label = label;
    }
    Ok(())
}

/// `A`, `(A, MAX)` or `(x, 3)` among nodes; `(A, B)` or `(B, x, 3)` among edges.
fn read_tuple<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, item: &[Token], is_edge: bool) -> Result<()> {
    let parts = reader.items(token::inside(item).unwrap_or(item))?;
    if parts.is_empty() || parts.len() > 3 || parts.iter().any(|part| part.len() > 1) {
        return Err(reader.unexpected(item, "a node such as (A, MAX) or an edge such as (A, B)"));
    }
    let (mut vertex, mut facts) = (graph.vertex(reader, parts[0])?, &parts[1..]);
    if is_edge && !facts.is_empty() {
        let child = graph.vertex(reader, facts[0])?;
        let edge = graph.link(vertex, child)?;
        (vertex, facts) = (child, &facts[1..]);
        if let [[label]] = facts {
            if is_name(reader, *label) && !reader.is_nothing(facts[0]) {
                edge.label = Some(*label);
                return Ok(());
            }
            reader.note("The third part of an edge was read as the score of its child.");
        }
    }
    facts.iter().try_for_each(|fact| graph.describe(reader, vertex, fact))
}
