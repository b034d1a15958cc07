//! Graphviz's DOT: `digraph { A -> B; B [label="3"] }`.

use super::field::Field;
use super::graph::Graph;
use super::token::{self, Token, TokenKind};
use super::{Body, Reader, Result};
use crate::tree::Kind;

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let lines = &body.lines[..];
    let is_header =
        |line: &&[Token]| reader.is_word(line[0], "strict digraph graph") && !token::has(line, TokenKind::Equals);
    let Some(start) = lines.iter().position(is_header) else { return Ok(false) };
    let end = start + usize::from(!token::has(lines[start], TokenKind::Curly));
    let block =
        lines.get(end).and_then(|line| token::pieces(line).find(|(_, piece)| piece[0].kind == TokenKind::Curly));
    let is_drawn =
        |block: &[Token]| block.iter().any(|token| token.kind == TokenKind::Arrow) || !super::field::is_dict(block);
    let Some((index, block)) = block.filter(|&(index, block)| is_drawn(block) && (end == start || index == 0)) else {
        return Ok(false);
    };
    let after = token::trimmed(&lines[end][index + block.len()..]);
    if let Some(second) = lines[end + 1..].iter().chain([&after]).find(|line| token::has(line, TokenKind::Curly)) {
        return Err(reader.error(second[0].start, "a second graph starts here. Expected only one."));
    }
    reader.skip(&lines[..start])?;
    reader.skip(&[after])?;
    reader.skip(&lines[end + 1..])?;
    let mut graph = Graph::default();
    read_block(reader, &mut graph, block)?;
    graph.unfold(reader).map(|()| true)
}

/// Returns the nodes that the block mentions, since an edge may lead to all of them.
fn read_block<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, block: &[Token]) -> Result<Vec<usize>> {
    let mut rest = &block[1..block.len() - 1];
    let (mut mentioned, mut latest) = (Vec::new(), Vec::new());
    let (mut first_edge, mut arrow, mut continues) = (graph.edges.len(), None, false);
    let mut parents = Vec::new();
    while let Some(&next) = rest.first() {
        let mut length = next.reach();
        match next.kind {
            TokenKind::Semicolon => {}
            TokenKind::Comma => continues = true,
            TokenKind::Arrow if !latest.is_empty() && arrow.is_none() => arrow = Some(next),
            TokenKind::Square => read_attributes(reader, graph, &rest[..length], &latest, first_edge)?,
            _ if reader.is_word(next, "node edge graph") => latest.clear(),
            _ if reader.is_word(next, "subgraph") => length += usize::from(rest.get(1).is_some_and(|t| t.is_atom())),
            _ if matches!(rest, [key, mark, value, ..] if key.is_atom() && mark.assigns() && value.is_atom()) => {
                if rest[1].kind == TokenKind::Colon {
                    return Err(reader.unexpected(&rest[..3], "a node with no port"));
                }
                reader.note_ignored(&rest[..1]);
                length = 3;
            }
            _ if next.is_atom() || next.kind == TokenKind::Curly => {
                let nodes = match next.kind {
                    TokenKind::Curly => read_block(reader, graph, &rest[..length])?,
                    _ => vec![graph.vertex(reader, &[next])?],
                };
                if arrow.take().is_some() {
                    parents = std::mem::take(&mut latest);
                } else if !continues {
                    (first_edge, parents, latest) = (graph.edges.len(), Vec::new(), Vec::new());
                }
                for &parent in &parents {
                    for &child in &nodes {
                        let starts_path = rest.get(length).is_some_and(|token| token.kind == TokenKind::Arrow);
                        if !(starts_path && graph.is_linked(parent, child)) {
                            graph.link(parent, child)?;
                        }
                    }
                }
                mentioned.extend_from_slice(&nodes);
                latest.extend(nodes);
                continues = false;
            }
            _ => return Err(reader.unexpected(&rest[..length], "a node or an edge")),
        }
        if next.kind == TokenKind::Square {
            (first_edge, latest) = (graph.edges.len(), Vec::new());
        }
        rest = &rest[length..];
    }
    match arrow {
        Some(arrow) => Err(reader.error(arrow.start, "an arrow has a loose end. Expected a node on each side.")),
        None => Ok(mentioned),
    }
}

/// They describe the statement's edges if it has any, and otherwise its nodes.
fn read_attributes<'a>(
    reader: &mut Reader<'a>,
    graph: &mut Graph<'a>,
    list: &[Token],
    nodes: &[usize],
    first_edge: usize,
) -> Result<()> {
    let entries = reader.entries(list)?;
    let last = |field| entries.iter().rfind(|entry| entry.field == Some(field));
    let label = last(Field::Name).and_then(|entry| token::joined(entry.value));
    let of_edges = first_edge < graph.edges.len() && !nodes.is_empty();
    let of_nodes = !of_edges && !nodes.is_empty();
    let mut kind = None;
    for entry in &entries {
        match (entry.field, &*reader.phrase(entry.value)) {
            (Some(Field::Name), _) if !nodes.is_empty() => {}
            (Some(Field::Value | Field::Kind), _) if of_nodes => {}
            (None, "triangle") if of_nodes => kind = Some(Kind::Max),
            (None, "invtriangle") if of_nodes => kind = Some(Kind::Min),
            _ => reader.note_ignored(entry.key),
        }
    }
    if of_edges {
        graph.edges[first_edge..].iter_mut().for_each(|edge| edge.label = label);
        return Ok(());
    }
    if kind.is_some() {
        reader.note("A triangle that points up was read as MAX, and one that points down as MIN.");
    }
    let facts = [last(Field::Value), last(Field::Kind)];
    for &node in nodes {
        let vertex = &mut graph.vertices[node];
        (vertex.label, vertex.node.kind) = (label.or(vertex.label), kind.or(vertex.node.kind));
        facts.iter().flatten().try_for_each(|fact| graph.describe(reader, node, fact.value))?;
    }
    Ok(())
}
