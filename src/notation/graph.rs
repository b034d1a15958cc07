//! Nodes and edges given in any order, and their unfolding into a tree.

use std::borrow::Cow;

use super::field::{Entry, Field};
use super::index::Index;
use super::reader::Node;
use super::token::Token;
use super::{ReadError, Reader, Result, label, number};
use crate::score::Score;
use crate::tree::{MAX_LEVELS, MAX_NODES, TreeError};
use crate::wording::excerpt;

const NONE: u32 = u32::MAX;
/// The size of a vertex whose descendants are being counted.
const COUNTING: u32 = u32::MAX;

pub(super) struct Vertex<'a> {
    key: Cow<'a, str>,
    pub node: Node<'a>,
    /// What a drawing shows in place of the key.
    pub label: Option<Token>,
    first_edge: u32,
    last_edge: u32,
    latest_parent: u32,
    /// Nodes in its subtree once shared ones are copied. 0 until counted.
    size: u32,
}

pub(super) struct Edge {
    child: u32,
    next: u32,
    pub label: Option<Token>,
    probability: Option<Box<Score>>,
}

#[derive(Default)]
pub(super) struct Graph<'a> {
    ids: Index,
    pub vertices: Vec<Vertex<'a>>,
    pub edges: Vec<Edge>,
}

impl<'a> Graph<'a> {
    /// The vertex with this name, made if it is new. `name` must not be empty.
    pub fn vertex(&mut self, reader: &Reader<'a>, name: &[Token]) -> Result<usize> {
        let (key, next) = (reader.phrase(name), self.vertices.len() as u32);
        let id = self.ids.id(&key, next, &|id| self.vertices[id as usize].key == key);
        if id == next {
            if next == MAX_NODES {
                return Err(reader.error(name[0].start, &TreeError::TooManyNodes.to_string()));
            }
            let node = Node::at(name[0]);
            let (first_edge, last_edge, latest_parent) = (NONE, NONE, NONE);
            self.vertices.push(Vertex { key, node, label: None, first_edge, last_edge, latest_parent, size: 0 });
        }
        Ok(id as usize)
    }

    pub fn link(&mut self, parent: usize, child: usize) -> Result<&mut Edge> {
        let edge = self.edges.len() as u32;
        if edge == MAX_NODES {
            return Err(ReadError::new(&TreeError::TooManyNodes.to_string()));
        }
        match std::mem::replace(&mut self.vertices[parent].last_edge, edge) {
            NONE => self.vertices[parent].first_edge = edge,
            last => self.edges[last as usize].next = edge,
        }
        self.vertices[child].latest_parent = parent as u32;
        self.edges.push(Edge { child: child as u32, next: NONE, label: None, probability: None });
        Ok(&mut self.edges[edge as usize])
    }

    pub fn is_linked(&self, parent: usize, child: usize) -> bool {
        self.vertices[child].latest_parent == parent as u32
    }

    /// Gives a vertex its score or its kind, whichever `fact` is.
    pub fn describe(&mut self, reader: &Reader<'a>, vertex: usize, fact: &[Token]) -> Result<()> {
        match super::field::kind(&reader.phrase(fact)) {
            Some(kind) => self.vertices[vertex].node.kind = Some(kind),
            None if reader.is_nothing(fact) => {}
            None => self.set_score(reader, vertex, reader.score(fact)?, fact[0].start)?,
        }
        Ok(())
    }

    pub fn set_score(&mut self, reader: &Reader<'a>, vertex: usize, score: Score, at: u32) -> Result<()> {
        let Vertex { key, node, .. } = &mut self.vertices[vertex];
        if node.value.replace(score).is_some_and(|earlier| earlier != score) {
            return Err(reader.error(at, &format!("{} has two different scores. Expected one.", excerpt(key))));
        }
        Ok(())
    }

    /// Takes a table's row or an object that describes a node, the edge into it, or both.
    pub fn add_record(&mut self, reader: &mut Reader<'a>, entries: &[Entry<'_>], at: Token) -> Result<()> {
        let cell = |field| entries.iter().find(|entry| entry.field == Some(field) && !reader.is_nothing(entry.value));
        let parent = cell(Field::Parent).map(|entry| entry.value).filter(|&name| reader.span(name) != "-");
        let own = [Field::Child, Field::Id, Field::Name].into_iter().find_map(cell);
        let is_anonymous = own.is_none();
        let own = own.or(cell(Field::Value).filter(|_| parent.is_some()));
        let own = own.ok_or_else(|| reader.error(at.start, "this entry names no node. Expected a name or a score."))?;
        let parent = parent.map(|name| self.vertex(reader, name)).transpose()?;
        let child = self.vertex(reader, own.value)?;
        let mut facts = Node::default();
        for &entry in entries.iter().filter(|entry| entry.field != own.field && entry.field != Some(Field::Parent)) {
            if !(entry.field == Some(Field::Value) && reader.span(entry.value) == "-") {
                reader.set(&mut facts, entry)?;
            }
        }
        if let Some(score) = facts.value.filter(|_| !is_anonymous) {
            self.set_score(reader, child, score, at.start)?;
        }
        let node = &mut self.vertices[child].node;
        (node.kind, node.name) = (facts.kind.or(node.kind), facts.name.or(node.name.take()));
        match parent {
            Some(parent) => {
                let label = entries.iter().find(|entry| entry.field == Some(Field::Move));
                let edge = self.link(parent, child)?;
                edge.label = label.and_then(|entry| super::token::joined(entry.value));
                edge.probability = facts.probability.map(Box::new);
            }
            None => (node.move_label, node.probability) = (facts.move_label, facts.probability),
        }
        Ok(())
    }

    /// Hands the tree to the reader, with a copy of a shared node in each place.
    pub fn unfold(mut self, reader: &mut Reader<'a>) -> Result<()> {
        self.ids = Index::default();
        // Counting from every vertex finds a cycle that no root reaches too.
        for vertex in 0..self.vertices.len() {
            self.count(reader, vertex, 0)?;
        }
        let mut roots = self.vertices.iter().enumerate().filter(|(_, vertex)| vertex.latest_parent == NONE);
        let Some((root, first)) = roots.next() else { return Err(ReadError::new(&TreeError::Empty.to_string())) };
        if let Some((_, second)) = roots.next() {
            let (first, other) = (excerpt(&first.key), excerpt(&second.key));
            let message = format!("{first} and {other} both have no parent, which makes two trees. Expected one root.");
            return Err(reader.error(second.node.at, &message));
        }
        self.settle_names(reader)?;
        self.emit(reader, root, None, 0)
    }

    fn count(&mut self, reader: &mut Reader<'a>, vertex: usize, depth: u32) -> Result<u32> {
        let Vertex { size, first_edge: mut edge, ref key, node: Node { at, .. }, .. } = self.vertices[vertex];
        if size == COUNTING {
            let message = format!("{} is its own descendant, which makes a cycle. Expected a tree.", excerpt(key));
            return Err(reader.error(at, &message));
        } else if size > 0 {
            return Ok(size);
        } else if depth == MAX_LEVELS {
            return Err(reader.error(at, &TreeError::TooDeep.to_string()));
        }
        self.vertices[vertex].size = COUNTING;
        let mut size = 1;
        while let Some(&Edge { child, next, .. }) = self.edges.get(edge as usize) {
            size += self.count(reader, child as usize, depth + 1)?;
            if size > MAX_NODES {
                return Err(reader.error(at, &TreeError::TooManyNodes.to_string()));
            }
            edge = next;
        }
        self.vertices[vertex].size = size;
        Ok(size)
    }

    /// Decides which keys are names, and which are scores.
    fn settle_names(&mut self, reader: &mut Reader<'a>) -> Result<()> {
        for vertex in &mut self.vertices {
            if let Some(text) = vertex.label {
                let shown = label::read_text(reader, &reader.atom(text), text.start, vertex.first_edge == NONE);
                let node = &mut vertex.node;
                (node.name, node.kind, node.value) = (shown.name, node.kind.or(shown.kind), node.value.or(shown.value));
            }
        }
        let numbers_are_names = self.vertices.iter().any(|v| v.node.value.is_some() && number::is_number(&v.key));
        let mut is_reached = vec![false; self.vertices.len()];
        for edge in &self.edges {
            let child = &self.vertices[edge.child as usize];
            let is_bare_score = child.first_edge == NONE && child.node.value.is_none();
            if std::mem::replace(&mut is_reached[edge.child as usize], true) && !is_bare_score {
                reader.note("A node that several edges lead to was copied to each place.");
            }
        }
        for Vertex { key, node, first_edge, .. } in &mut self.vertices {
            let is_bare_leaf = *first_edge == NONE && node.value.is_none();
            if is_bare_leaf && !numbers_are_names && number::is_number(key) {
                node.value = Some(number::parse(key).map_err(|error| reader.error(node.at, &error.to_string()))?);
            } else if node.name.is_none() {
                if *first_edge != NONE && !numbers_are_names && number::is_number(key) {
                    reader.note("A number with children of its own was read as a name, and any other as a score.");
                }
                node.name = Some(std::mem::take(key));
            }
        }
        Ok(())
    }

    fn emit(&self, reader: &mut Reader<'a>, vertex: usize, into: Option<(&Edge, bool)>, depth: u32) -> Result<()> {
        let vertex = &self.vertices[vertex];
        let mut node = vertex.node.clone();
        if let Some((edge, by_chance)) = into {
            let label = edge.label.map(|label| reader.atom(label));
            let given = edge.probability.as_deref().copied().or(node.probability);
            let labelled = label.as_deref().filter(|_| by_chance && given.is_none()).and_then(|p| p.parse().ok());
            node.probability = given.or(labelled);
            node.move_label = label.filter(|_| labelled.is_none()).or(node.move_label);
        }
        reader.push(depth, &node)?;
        let mut next = vertex.first_edge;
        while let Some(edge) = self.edges.get(next as usize) {
            let by_chance = node.kind == Some(crate::tree::Kind::Chance);
            self.emit(reader, edge.child as usize, Some((edge, by_chance)), depth + 1)?;
            next = edge.next;
        }
        Ok(())
    }
}
