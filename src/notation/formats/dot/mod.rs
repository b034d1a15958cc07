//! Graphviz's DOT, by its grammar: `digraph { A -> B; B [label="3"] }`.

mod attributes;
mod lexer;

use std::collections::HashMap;
use std::rc::Rc;

use attributes::Attributes;
use indexmap::IndexSet;

use crate::notation::Reader;
use crate::notation::cursor::Cursor;
use crate::notation::error::{Fault, Result};
use crate::notation::graph::Graph;
use crate::notation::notes::Notes;
use crate::notation::reader::Candidate;
use crate::tree::TreeError;

const MOST_NESTED_SUBGRAPHS: u32 = 64;
/// A default is copied to every node and edge, so a short text could fill the memory.
const MOST_BYTES_COPIED: usize = 128 << 20;

struct Header {
    name: Option<String>,
    is_strict: bool,
    is_directed: bool,
}

/// The defaults, which hold for what is made later in the same braces.
#[derive(Clone, Default)]
struct Scope {
    node: Rc<Attributes>,
    edge: Rc<Attributes>,
    depth: u32,
}

struct Parser<'p, 'a> {
    cursor: &'p mut Cursor<'a>,
    notes: &'p mut Notes<'a>,
    graph: Graph,
    /// In a strict graph, the one edge between two nodes, as its parent and its index there.
    strict_edges: Option<HashMap<(usize, usize), (usize, usize)>>,
    bytes_copied: usize,
}

pub(super) fn is_used_in(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    while lexer::skip_blank(&mut cursor).is_ok() && cursor.peek().is_some() {
        if header(&mut cursor).is_some() {
            return true;
        }
        cursor.take_line();
    }
    false
}

pub(super) fn read(reader: &mut Reader) -> Result<&'static str> {
    let (mut cursor, mut candidates, mut graphs) = (Cursor::new(reader.text), Vec::new(), Vec::new());
    while lexer::eat(&mut cursor, ";")? || cursor.peek().is_some() {
        let place = cursor.rest.into();
        let Some(Header { name, is_strict, is_directed }) = header(&mut cursor) else {
            reader.notes.skip(cursor.take_line());
            continue;
        };
        let strict_edges = is_strict.then(HashMap::new);
        let mut parser = Parser {
            cursor: &mut cursor,
            notes: &mut reader.notes,
            graph: Graph::default(),
            strict_edges,
            bytes_copied: 0,
        };
        parser.graph.is_undirected = !is_directed;
        parser.block(Scope::default())?;
        graphs.push(parser.graph);
        candidates.push(Candidate { place, name });
    }
    let chosen = reader.choose(&candidates)?;
    graphs.swap_remove(chosen).unfold(reader)?;
    Ok("DOT")
}

/// Takes all up to the opening brace, or nothing.
fn header(cursor: &mut Cursor) -> Option<Header> {
    let mut ahead = *cursor;
    let is_strict = ahead.eat_word("strict");
    ahead.skip_spaces();
    let is_directed = ahead.eat_word("digraph");
    if !is_directed && !ahead.eat_word("graph") {
        return None;
    }
    ahead.take_while(char::is_whitespace);
    let name = if ahead.sees("\"") {
        ahead.take_quoted(&['\n'])?
    } else {
        ahead.take_while(|c| c.is_alphanumeric() || c == '_')
    };
    let name = (!name.is_empty()).then(|| name.trim_matches('"').to_owned());
    ahead.take_while(char::is_whitespace);
    // Code may keep a dictionary under the name `graph`.
    let first_line = ahead.rest.strip_prefix('{')?.trim_start().lines().next().unwrap_or_default();
    if !is_directed && first_line.contains(':') && !first_line.contains(['-', '=']) {
        return None;
    }
    *cursor = ahead;
    Some(Header { name, is_strict, is_directed })
}

impl Parser<'_, '_> {
    /// Gives the nodes that the block mentions, since an edge may lead to all of them.
    fn block(&mut self, mut scope: Scope) -> Result<IndexSet<usize>> {
        let opening = self.cursor.rest;
        self.cursor.expect("{")?;
        scope.depth += 1;
        if scope.depth > MOST_NESTED_SUBGRAPHS {
            return Err(Fault::at(opening, "subgraphs nest more than 64 deep here, which is the limit."));
        }
        let mut mentioned = IndexSet::new();
        while !lexer::eat(self.cursor, "}")? {
            if self.cursor.peek().is_none() {
                return Err(Fault::never_closed(opening, "brace", "}"));
            } else if self.cursor.eat_word("node") {
                Rc::make_mut(&mut scope.node).read(self.cursor, self.notes)?;
            } else if self.cursor.eat_word("edge") {
                Rc::make_mut(&mut scope.edge).read(self.cursor, self.notes)?;
            } else if self.cursor.eat_word("graph") {
                Attributes::default().read(self.cursor, self.notes)?;
            } else if !(self.cursor.eat(";") || self.cursor.eat(",") || self.graph_attribute()?) {
                mentioned.extend(self.nodes_or_edges(&scope)?);
            }
        }
        Ok(mentioned)
    }

    /// `rankdir=LR`
    fn graph_attribute(&mut self) -> Result<bool> {
        let (start, mut ahead) = (*self.cursor, *self.cursor);
        if lexer::identifier(&mut ahead, "").is_err() || !lexer::eat(&mut ahead, "=")? {
            return Ok(false);
        }
        lexer::identifier(&mut ahead, "the attribute's value")?;
        attributes::set_aside(ahead.since(start), self.notes);
        *self.cursor = ahead;
        Ok(true)
    }

    /// `A [shape=box]` or `A -> {B C} -> D [label=x]`
    fn nodes_or_edges(&mut self, scope: &Scope) -> Result<Vec<usize>> {
        let start = *self.cursor;
        let mut stages = vec![self.stage(scope)?];
        while lexer::eat_edge(self.cursor)? {
            stages.push(self.stage(scope)?);
        }
        let is_edges = stages.len() > 1;
        self.count_copy(&scope.edge)?;
        let mut attributes = if is_edges { (*scope.edge).clone() } else { Attributes::default() };
        let has_list = attributes.read(self.cursor, self.notes)?;
        if is_edges && attributes.is_invisible {
            self.notes.set_aside("Left out, as they are invisible", self.cursor.since(start).trim());
        } else if is_edges {
            self.link(&stages, &attributes)?;
        } else if has_list {
            for &vertex in &stages[0] {
                self.count_copy(&attributes)?;
                attributes.apply_to_node(&mut self.graph, vertex, self.notes)?;
            }
        }
        Ok(stages.concat())
    }

    fn link(&mut self, stages: &[Vec<usize>], attributes: &Attributes) -> Result<()> {
        for (index, pair) in stages.windows(2).enumerate() {
            for (&parent, &child) in pair[0].iter().flat_map(|parent| pair[1].iter().map(move |child| (parent, child)))
            {
                self.count_copy(attributes)?;
                if index + 2 < stages.len() && self.graph.repeats_path(parent, child) {
                    continue;
                }
                let next = self.graph[parent].edges.len();
                let ends =
                    if self.graph.is_undirected { (parent.min(child), parent.max(child)) } else { (parent, child) };
                let (owner, edge) = self
                    .strict_edges
                    .as_mut()
                    .map_or((parent, next), |edges| *edges.entry(ends).or_insert((parent, next)));
                if (owner, edge) == (parent, next) {
                    self.graph.link(parent, child)?;
                }
                attributes.apply_to_edge(&mut self.graph[owner].edges[edge])?;
                if let Some(weight) = &attributes.fractional_weight {
                    self.graph[child].node.remember_ignored(weight);
                }
            }
        }
        Ok(())
    }

    /// One end of an edge: a subgraph, or nodes with commas between them.
    fn stage(&mut self, scope: &Scope) -> Result<Vec<usize>> {
        lexer::skip_blank(self.cursor)?;
        if self.cursor.eat_word("subgraph") {
            lexer::skip_blank(self.cursor)?;
            if !self.cursor.sees("{") {
                lexer::identifier(self.cursor, "the subgraph's name")?;
                lexer::skip_blank(self.cursor)?;
            }
        } else if !self.cursor.sees("{") {
            let mut nodes = vec![self.node(scope)?];
            while lexer::eat(self.cursor, ",")? {
                nodes.push(self.node(scope)?);
            }
            return Ok(nodes);
        }
        Ok(self.block(scope.clone())?.into_iter().collect())
    }

    fn node(&mut self, scope: &Scope) -> Result<usize> {
        let known = self.graph.vertex_count();
        let vertex = self.graph.vertex(lexer::identifier(self.cursor, "a node")?, self.notes)?;
        if vertex == known {
            self.count_copy(&scope.node)?;
            scope.node.apply_to_node(&mut self.graph, vertex, self.notes)?;
        }
        // A port only says where on the node the edge is drawn.
        while lexer::eat(self.cursor, ":")? {
            lexer::identifier(self.cursor, "a port")?;
        }
        Ok(vertex)
    }

    fn count_copy(&mut self, attributes: &Attributes) -> Result<()> {
        self.bytes_copied += attributes.size();
        if self.bytes_copied > MOST_BYTES_COPIED {
            Err(Fault::at(self.cursor.rest, TreeError::TooMuchText))
        } else {
            Ok(())
        }
    }
}
