//! Nodes and edges that a text gives in any order. [`unfolding`] makes a tree of them.

mod loops;
mod score_rows;
mod unfolding;

use indexmap::IndexMap;

use super::error::{Fault, Result};
use super::field::{
    Entry, Field, {self},
};
use super::node::Node;
use super::notes::Notes;
use super::place::Place;
use super::text::{Number, Text};
use crate::tree::{MAX_NODES, TreeError};
use crate::wording::excerpt;
pub(super) use score_rows::{NodeRow, score_rows};
pub(super) use unfolding::Turns;

#[derive(Default)]
pub(super) struct Graph {
    /// By key, which is the name that edges use.
    vertices: IndexMap<String, Vertex>,
    edge_count: u32,
    /// Whether the order in which an edge's ends are written may mean nothing.
    pub is_undirected: bool,
    /// Whether a key that is a number is known to be no score.
    pub has_numbers_for_names: bool,
}

#[derive(Default)]
pub(super) struct Vertex {
    pub node: Node,
    /// What a drawing shows in place of the key.
    pub label: Option<Box<Text>>,
    pub edges: Vec<Edge>,
    latest_parent: Option<u32>,
}

pub(super) struct Edge {
    child: u32,
    /// A move, or below a chance node a probability.
    pub label: Option<Box<Text>>,
    pub probability: Option<Box<Number>>,
}

impl std::ops::Index<usize> for Graph {
    type Output = Vertex;

    fn index(&self, vertex: usize) -> &Vertex {
        &self.vertices[vertex]
    }
}

impl std::ops::IndexMut<usize> for Graph {
    fn index_mut(&mut self, vertex: usize) -> &mut Vertex {
        &mut self.vertices[vertex]
    }
}

impl Graph {
    /// The vertex with this key, made if it is new.
    pub fn vertex(&mut self, key: Text, notes: &mut Notes) -> Result<usize> {
        notes.account_for(key.place);
        let entry = self.vertices.entry(key.words);
        let vertex = entry.index();
        if vertex == MAX_NODES as usize {
            return Err(Fault::at(key.place, TreeError::TooManyNodes));
        }
        entry.or_insert_with(|| Vertex { node: Node::at(key.place), ..Vertex::default() });
        Ok(vertex)
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.vertices.get_index_of(key)
    }

    pub fn key(&self, vertex: usize) -> &str {
        self.vertices.get_index(vertex).map_or("", |(key, _)| key)
    }

    pub fn vertex_count(&self) -> usize {
        self.vertices.len()
    }

    pub fn link(&mut self, parent: usize, child: usize) -> Result<&mut Edge> {
        self.edge_count += 1;
        if self.edge_count > MAX_NODES {
            return Err(Fault::in_whole_text(TreeError::TooManyNodes));
        }
        self[child].latest_parent = Some(parent as u32);
        let edges = &mut self[parent].edges;
        let index = edges.len();
        edges.push(Edge { child: child as u32, label: None, probability: None });
        Ok(&mut edges[index])
    }

    /// Gives the vertex's node, with the move and the probability of the edge that leads there.
    fn node_at_end_of(&self, edge: Option<&Edge>, vertex: usize) -> Node {
        let mut node = self[vertex].node.clone();
        if let Some(edge) = edge {
            node.probability = edge.probability.as_deref().copied().or(node.probability);
            node.move_label = edge.label.as_deref().cloned().or(node.move_label);
        }
        node
    }

    /// Whole paths, such as `A -> B -> 3` and `A -> B -> 5`, repeat the edges that they share.
    pub fn repeats_path(&self, parent: usize, child: usize) -> bool {
        self[child].latest_parent == Some(parent as u32)
    }

    /// Gives a vertex its score or its kind, whichever `fact` is.
    pub fn describe(&mut self, vertex: usize, fact: &Text, notes: &mut Notes) -> Result<()> {
        match field::kind_in_value(&fact.words) {
            Some(kind) => self[vertex].node.kind = Some(kind),
            None if field::is_nothing(&fact.words) => {}
            None => self.set_score(vertex, fact.number()?, notes)?,
        }
        Ok(())
    }

    pub fn set_score(&mut self, vertex: usize, number: Number, notes: &mut Notes) -> Result<()> {
        match self[vertex].node.value.replace(number) {
            Some(earlier) if earlier.score == number.score => notes.account_for(earlier.place),
            Some(_) => {
                let message = format!("{} has two different scores. Expected one.", excerpt(self.key(vertex)));
                return Err(Fault::at(number.place, message));
            }
            None => {}
        }
        Ok(())
    }

    /// Takes a table's row or an object that describes a node, the edge into it, or both. No entry is empty.
    pub fn add_record(&mut self, mut entries: Vec<Entry>, place: Place, notes: &mut Notes) -> Result<usize> {
        let mut take = |field| Some(entries.remove(entries.iter().position(|entry| entry.field == Some(field))?).value);
        let parent = take(Field::Parent).map(|key| self.vertex(key, notes)).transpose()?;
        let key = [Field::Child, Field::Id, Field::Name].into_iter().find_map(&mut take);
        let key = key.or_else(|| parent.and_then(|_| take(Field::Value)));
        let key = key.ok_or_else(|| Fault::at(place, "this entry names no node. Expected a name or a score."))?;
        let child = self.vertex(key, notes)?;

        let mut facts = Node::default();
        entries.into_iter().try_for_each(|entry| facts.set(entry, notes))?;
        if let Some(score) = facts.value {
            self.set_score(child, score, notes)?;
        }
        let node = &mut self[child].node;
        node.kind = facts.kind.or(node.kind);
        node.name = facts.name.or(node.name.take());
        let earlier = std::mem::replace(&mut node.extras, facts.extras);
        node.add_extras(earlier);
        if let Some(parent) = parent {
            let edge = self.link(parent, child)?;
            edge.label = facts.move_label.map(Box::new);
            edge.probability = facts.probability.map(Box::new);
        } else {
            node.move_label = facts.move_label;
            node.probability = facts.probability;
        }
        Ok(child)
    }
}
