//! A graph as a tree: finds its root, settles what its keys and labels mean, and copies a shared node to each place.

use super::{Edge, Graph};
use crate::notation::error::{Fault, Remedy, Result};
use crate::notation::label::{
    Role, {self},
};
use crate::notation::notes::Notes;
use crate::notation::reader::Candidate;
use crate::notation::text::Text;
use crate::notation::{Reader, edge_label, naming, number};
use crate::tree::{Kind, MAX_LEVELS, MAX_NODES, TreeError};
use crate::wording::excerpt;

/// For a format in which depth alone says who moves, and where the tree ends.
#[derive(Default)]
pub(in crate::notation) struct Turns {
    /// The kinds of one round, from the root. If there are none, the nodes' own are used.
    pub kinds: Vec<Kind>,
    pub most_plies: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Unknown,
    /// Its descendants are being counted, so to meet it again is a cycle.
    Counting,
    Nodes(u32),
}

impl Graph {
    /// The root is the node with no parent.
    pub fn unfold(mut self, reader: &mut Reader) -> Result<()> {
        if self.is_undirected && self.roots().len() > 1 {
            self.orient();
            reader.notes.add("The edges have no direction, so check that the root is the one that you meant.");
        } else if self.is_undirected
            && self.roots().first().is_some_and(|&root| (0..root).any(|v| !self[v].edges.is_empty()))
        {
            reader
                .notes
                .add("The edges have no direction, so each was read as leading from its left end to its right.");
        }
        // Counting from every vertex finds a cycle that no root reaches too.
        let mut sizes = vec![Size::Unknown; self.vertex_count()];
        let counted = (0..self.vertex_count()).try_for_each(|vertex| self.count(vertex, 0, &mut sizes).map(drop));
        if let Err(fault) = counted {
            return self.unfold_with_loops(reader, fault);
        }
        self.settle(&mut reader.notes)?;
        let root = self.choose_root(reader)?;
        self.emit(reader, root, None, 0, &Turns::default())
    }

    /// `fault` says why the graph is not simply a tree. It stands wherever a cycle cannot be a game's loop.
    fn unfold_with_loops(mut self, reader: &mut Reader, fault: Fault) -> Result<()> {
        if self.is_undirected || self.settle(&mut reader.notes).is_err() {
            return Err(fault);
        }
        let root = match self.roots()[..] {
            [] => (0..self.vertex_count()).find(|&vertex| !self[vertex].edges.is_empty()).unwrap_or_default(),
            [only] => only,
            _ => return Err(fault),
        };
        let start = (root, self.mover_at(root, reader.stated_first_player()?));
        if !self.reaches_all(root) {
            return Err(fault);
        }
        let mut nodes_left = MAX_NODES;
        match self.count_lines(start, &mut Vec::new(), &mut nodes_left) {
            Ok(()) => self.emit_lines(reader, start, None, &mut Vec::new()),
            Err(limit) => {
                let fault = Fault::at(self[root].node.place, limit);
                Err(match self.positions(start) {
                    Some(list) => fault.with(Remedy::Positions(list.into())),
                    None => fault,
                })
            }
        }
    }

    /// With a limit on the plies, a cycle is no fault.
    pub fn unfold_from(mut self, reader: &mut Reader, root: usize, turns: &Turns) -> Result<()> {
        if turns.most_plies.is_none() {
            self.count(root, 0, &mut vec![Size::Unknown; self.vertex_count()])?;
        }
        self.settle(&mut reader.notes)?;
        self.emit(reader, root, None, 0, turns)
    }

    fn parentless(&self) -> impl Iterator<Item = usize> {
        (0..self.vertex_count()).filter(|&vertex| self[vertex].latest_parent.is_none())
    }

    fn roots(&self) -> Vec<usize> {
        self.parentless().filter(|&vertex| !self[vertex].edges.is_empty()).collect()
    }

    fn choose_root(&self, reader: &mut Reader) -> Result<usize> {
        let mut roots = self.roots();
        if roots.is_empty() {
            roots.extend(self.parentless().next());
        }
        for alone in self.parentless().filter(|&vertex| self[vertex].edges.is_empty() && vertex != roots[0]) {
            let key = self.key(alone);
            // A drawing may have captions, but a score with no edge is a leaf that has gone astray.
            if self[alone].node.value.is_some() {
                let message =
                    format!("{} has a score, but no edge leads to it. Expected it below a parent.", excerpt(key));
                return Err(Fault::at(self[alone].node.place, message));
            }
            reader.notes.set_aside("Left out, as no edge joins them to the tree", key);
        }
        let candidate = |&root: &usize| Candidate { place: self[root].node.place, name: Some(self.key(root).into()) };
        let candidates: Vec<Candidate> = roots.iter().map(candidate).collect();
        let chosen = reader.choose(&candidates);
        chosen.map(|index| roots[index]).map_err(|fault| fault.adding("A node with no parent starts a tree."))
    }

    /// Turns the edges to lead away from the root: the one node that all of them lead to, or else the first written.
    fn orient(&mut self) {
        let count = self.vertex_count();
        let is_end = |&vertex: &usize| self[vertex].edges.is_empty() && self[vertex].latest_parent.is_some();
        let root = match (0..count).filter(is_end).collect::<Vec<_>>()[..] {
            [only] => only,
            _ => (0..count).find(|&vertex| !self[vertex].edges.is_empty()).unwrap_or_default(),
        };
        let mut incoming = vec![Vec::new(); count];
        for parent in 0..count {
            for (index, edge) in self[parent].edges.iter().enumerate() {
                incoming[edge.child as usize].push((parent, index));
            }
        }
        let (mut is_reached, mut pending, mut backward) = (vec![false; count], vec![root], Vec::new());
        is_reached[root] = true;
        while let Some(vertex) = pending.pop() {
            let children = self[vertex].edges.iter().map(|edge| (edge.child as usize, None));
            // Leaves that have one score are one vertex, and no way from a parent to another.
            let is_shared_leaf = vertex != root && self[vertex].edges.is_empty() && number::is_number(self.key(vertex));
            let parents =
                incoming[vertex].iter().filter(|_| !is_shared_leaf).map(|&(parent, index)| (parent, Some(index)));
            for (next, index) in children.chain(parents) {
                if !std::mem::replace(&mut is_reached[next], true) {
                    pending.push(next);
                    backward.extend(index.map(|index| (next, index, vertex)));
                }
            }
        }
        self[root].latest_parent = None;
        for (child, index, parent) in backward {
            let edge = self[child].edges.remove(index);
            self[parent].edges.push(Edge { child: child as u32, ..edge });
            self[child].latest_parent = Some(parent as u32);
        }
    }

    /// Refuses a cycle, and a tree that would pass a limit, before any of it is built.
    fn count(&self, vertex: usize, depth: u32, sizes: &mut [Size]) -> Result<u32> {
        let place = self[vertex].node.place;
        match sizes[vertex] {
            Size::Nodes(size) => return Ok(size),
            Size::Counting => {
                let key = excerpt(self.key(vertex));
                return Err(Fault::at(
                    place,
                    format!("{key} is its own descendant, which makes a cycle. Expected a tree."),
                ));
            }
            Size::Unknown if depth == MAX_LEVELS => return Err(Fault::at(place, TreeError::TooDeep)),
            Size::Unknown => sizes[vertex] = Size::Counting,
        }
        let mut size = 1;
        for edge in &self[vertex].edges {
            size += self.count(edge.child as usize, depth + 1, sizes)?;
            if size > MAX_NODES {
                return Err(Fault::at(place, TreeError::TooManyNodes));
            }
        }
        sizes[vertex] = Size::Nodes(size);
        Ok(size)
    }

    fn settle(&mut self, notes: &mut Notes) -> Result<()> {
        for (key, vertex) in &mut self.vertices {
            if let Some(text) = vertex.label.take() {
                let shown = label::read_quoted(&text, Role::of(&vertex.edges), notes);
                let node = &mut vertex.node;
                if let Some(value) = shown.value.filter(|shown| node.value.is_some_and(|own| own.score != shown.score))
                {
                    notes.add(&format!(
                        "{} in a label was ignored, since the node has a score of its own.",
                        value.score
                    ));
                    node.remember_ignored(&value.score.to_string());
                }
                node.name = shown.name;
                node.kind = node.kind.or(shown.kind);
                node.value = node.value.or(shown.value);
                node.probability = node.probability.or(shown.probability);
                node.add_extras(shown.extras);
            }
            if !vertex.edges.is_empty() {
                vertex.node.take_kind_from(key, notes);
                if vertex.node.name.is_some() && naming::hinted_kinds(key).next().is_some() {
                    vertex.node.remember_ignored(key);
                }
            }
            vertex.edges.iter().flat_map(|edge| &edge.label).for_each(|label| notes.note_markup(label));
            if vertex.edges.len() > 1 && vertex.edges.iter().all(|edge| edge.probability.is_some()) {
                vertex.node.kind.get_or_insert(Kind::Chance);
            }
            let mut edges: Vec<_> = vertex.edges.iter_mut().filter(|edge| edge.probability.is_none()).collect();
            let labels: Vec<_> = edges.iter().map(|edge| edge.label.as_deref()).collect();
            let outcomes = edge_label::outcomes(&mut vertex.node, &labels, notes);
            for (edge, outcome) in edges.iter_mut().zip(outcomes) {
                edge.probability = Some(outcome.probability.into());
                edge.label = outcome.move_label.map(Box::new);
            }
        }
        self.key_shared_nodes(notes);
        self.settle_keys(notes)
    }

    /// The copies of a shared node are one position to a transposition table.
    fn key_shared_nodes(&mut self, notes: &mut Notes) {
        let mut is_reached = vec![false; self.vertex_count()];
        let children = self.vertices.values().flat_map(|vertex| &vertex.edges).map(|edge| edge.child as usize);
        let shared: Vec<usize> = children.filter(|&child| std::mem::replace(&mut is_reached[child], true)).collect();
        for child in shared {
            let is_bare_score = self[child].edges.is_empty() && self[child].node.value.is_none();
            if !is_bare_score {
                notes.add("A node that several edges lead to was copied to each place.");
                let key = self.key(child).to_owned();
                self[child].node.extras.get_or_insert_default().extras.key.get_or_insert(key);
            }
        }
    }

    /// Decides which keys are names, and which are scores.
    fn settle_keys(&mut self, notes: &mut Notes) -> Result<()> {
        let numbers_are_names = self.has_numbers_for_names
            || self.vertices.iter().any(|(key, v)| v.node.value.is_some() && number::is_number(key));
        for (key, vertex) in &mut self.vertices {
            let (node, is_leaf) = (&mut vertex.node, vertex.edges.is_empty());
            let key = Text { words: key.clone(), place: node.place };
            let may_be_score = !numbers_are_names && key.is_number();
            // A leaf that shows a word has only its number for a key, and no score.
            if may_be_score && is_leaf && node.value.is_none() && node.name.is_none() {
                node.value = Some(key.number()?);
            } else if node.name.is_none() {
                if may_be_score && !is_leaf {
                    notes.add("A number with children of its own was read as a name, and any other as a score.");
                }
                node.name = Some(key);
            }
        }
        Ok(())
    }

    fn emit(&self, reader: &mut Reader, vertex: usize, into: Option<&Edge>, depth: u32, turns: &Turns) -> Result<()> {
        let mut node = self.node_at_end_of(into, vertex);
        node.kind = turns.kinds.get(depth as usize % turns.kinds.len().max(1)).copied().or(node.kind);
        reader.push(depth, &node)?;
        if turns.most_plies == Some(depth) && !self[vertex].edges.is_empty() {
            reader.notes.add(&format!("The file limits the search to {depth} plies, so deeper nodes were left out."));
            return Ok(());
        }
        self[vertex]
            .edges
            .iter()
            .try_for_each(|edge| self.emit(reader, edge.child as usize, Some(edge), depth + 1, turns))
    }
}
