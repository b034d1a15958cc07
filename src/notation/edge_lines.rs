//! One node's edges to a line: `A -> B, C`, `A: B C`, `A B`, or Mermaid's `A -->|left| B[3]`.

use super::graph::Graph;
use super::token::{self, Gap, Token, TokenKind};
use super::{Body, Reader, Result, label};

/// Words that start a title, though a colon follows them.
pub(super) const HEADINGS: &str = "title name date course homework exercise question note";

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let lines = &body.lines[..];
    let has_arrow = |line: &&[Token]| token::has(line, TokenKind::Arrow);
    let has_arrows = lines.iter().any(has_arrow) && !holds_nested_value(body);
    let is_keyed = |line: &&[Token]| keyed(line).is_some();
    let names_child = |line: &&[Token]| {
        keyed(line).is_some_and(|(_, list)| list.iter().any(|&t| t.is_atom() && !reader.is_score(&[t])))
    };
    let keyed_lines = lines.iter().filter(|line| is_keyed(line)).count();
    let is_pair = |line: &&[Token]| pair(line).is_some();
    let has_keys = keyed_lines > 1 && lines.iter().any(names_child) && !holds_nested_value(body);
    let has_pairs = lines.len() > 2 && lines[1..].iter().all(is_pair) && body.literals.values.is_empty();
    let start = if has_arrows || (has_keys && lines.last().is_some_and(is_keyed)) {
        lines.iter().position(|line| has_arrow(line) || (is_keyed(line) && !is_heading(reader, line)))
    } else if has_pairs && lines.iter().filter_map(|line| pair(line)).skip(1).any(|(_, to)| to.kind == TokenKind::Word)
    {
        Some(usize::from(!is_pair(&lines[0])))
    } else {
        None
    };
    let Some(start) = start else { return Ok(false) };
    let is_mermaid_header = start == 1 && reader.is_word(lines[0][0], "graph flowchart") && lines[0].len() < 4;
    if !is_mermaid_header {
        reader.skip(&lines[..start])?;
    }
    let mut graph = Graph::default();
    for line in &lines[start..] {
        // A semicolon ends a statement if another follows, and is otherwise between children.
        let mut statements = token::split(line, TokenKind::Semicolon);
        statements.retain(|statement| !statement.is_empty());
        if !statements.iter().all(|statement| has_arrow(statement) || is_keyed(statement)) {
            statements = vec![line];
        }
        for statement in statements {
            read_statement(reader, &mut graph, token::trimmed(statement))?;
        }
    }
    graph.unfold(reader).map(|()| true)
}

fn holds_nested_value(body: &Body<'_>) -> bool {
    let is_nested = |value: &&[Token]| value.iter().filter(|token| token.opens()).nth(1).is_some();
    body.literals.values.iter().any(|value| is_nested(value) || super::field::is_dict(value))
}

fn is_heading(reader: &Reader<'_>, line: &[Token]) -> bool {
    reader.is_word(line[0], HEADINGS)
}

/// The node and what follows it in `A: …`, `A = …` and `A (max): …`.
fn keyed(line: &[Token]) -> Option<(&[Token], &[Token])> {
    let mark = token::find(line, Token::assigns)?;
    let (key, list) = (&line[..mark], &line[mark + 1..]);
    let is_node = key.first()?.is_atom() && (mark == 1 || token::inside(&key[1..]).is_some());
    (is_node && !list.is_empty()).then_some((key, list))
}

fn pair(line: &[Token]) -> Option<(Token, Token)> {
    match *token::trimmed(line) {
        [from, to] | [from, Token { kind: TokenKind::Comma | TokenKind::Semicolon, .. }, to] => {
            (from.is_atom() && to.is_atom()).then_some((from, to))
        }
        _ => None,
    }
}

fn read_statement<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, statement: &[Token]) -> Result<()> {
    if let Some(arrow) = token::find(statement, |token| token.kind == TokenKind::Arrow) {
        return read_chain(reader, graph, statement, statement[arrow]);
    }
    if let Some((key, list)) = keyed(statement) {
        let parent = read_node(reader, graph, key)?;
        if token::has(list, TokenKind::Colon) || token::has(list, TokenKind::Equals) {
            // `x = 3, y = 5` scores several nodes, while `B: x = 3, y = 5` lists children.
            if reader.is_score(&list[..1]) {
                return read_nodes(reader, graph, statement).map(drop);
            }
        } else if reader.is_score(list) || label::kind_of(reader, list).is_some() {
            return graph.describe(reader, parent, list);
        }
        let children = read_nodes(reader, graph, list)?;
        return children.into_iter().try_for_each(|child| graph.link(parent, child).map(drop));
    }
    match pair(statement) {
        Some((from, to)) => {
            let (parent, child) = (graph.vertex(reader, &[from])?, graph.vertex(reader, &[to])?);
            graph.link(parent, child).map(drop)
        }
        None if statement.get(1).is_some_and(|next| next.opens()) => read_node(reader, graph, statement).map(drop),
        None if statement.last().is_some_and(|last| last.assigns()) || is_styling(reader, statement) => {
            reader.skip(&[statement])
        }
        None => Err(reader.unexpected(statement, "edges such as A -> B, C, or a score such as B = 3")),
    }
}

fn is_styling(reader: &Reader<'_>, statement: &[Token]) -> bool {
    statement.first().is_none_or(|&first| reader.is_word(first, "style class classdef linkstyle"))
}

fn read_chain<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, chain: &[Token], arrow: Token) -> Result<()> {
    let stages = token::split(chain, TokenKind::Arrow);
    let mut parents = Vec::new();
    for &stage in &stages {
        let (label, stage) = match token::split(stage, TokenKind::Pipe)[..] {
            [[], label, rest] => (token::joined(label), rest),
            _ => (None, stage),
        };
        let children = read_nodes(reader, graph, stage)?;
        if children.is_empty() {
            return Err(reader.error(arrow.start, "an arrow has a loose end. Expected a node on each side."));
        }
        if parents.len() > 1 {
            return Err(reader.error(arrow.start, "an arrow starts at several nodes. Expected one parent."));
        }
        for (&parent, &child) in parents.iter().cycle().zip(&children) {
            // Whole paths repeat the edges that they share.
            if !(stages.len() > 2 && graph.is_linked(parent, child) && !reader.is_score(stage)) {
                graph.link(parent, child)?.label = label;
            }
        }
        parents = children;
    }
    Ok(())
}

fn read_nodes<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, list: &[Token]) -> Result<Vec<usize>> {
    let mut vertices: Vec<usize> = Vec::new();
    for item in reader.items(token::inside(list).unwrap_or(list))? {
        match (vertices.last(), token::inside(item)) {
            (Some(&vertex), Some(fact)) => graph.describe(reader, vertex, fact)?,
            _ if reader.is_word(item[0], "& |") => {}
            _ => vertices.push(read_node(reader, graph, item)?),
        }
    }
    Ok(vertices)
}

/// `B`, `B (min)`, `x = 3` or `x[3]`.
fn read_node<'a>(reader: &mut Reader<'a>, graph: &mut Graph<'a>, node: &[Token]) -> Result<usize> {
    if !node[0].is_atom() {
        return Err(reader.unexpected(node, "a name or a score"));
    }
    let (vertex, mut rest) = (graph.vertex(reader, &node[..1])?, &node[1..]);
    match rest {
        [] => {}
        [mark, fact @ ..] if mark.assigns() => graph.describe(reader, vertex, fact)?,
        [open, ..] if token::inside(rest).is_some() && open.gap < Gap::Line => {
            while let Some(contents) = token::inside(rest) {
                rest = contents;
            }
            graph.vertices[vertex].label = token::joined(rest);
        }
        _ => return Err(reader.unexpected(rest, "a kind or a score in brackets")),
    }
    Ok(vertex)
}
