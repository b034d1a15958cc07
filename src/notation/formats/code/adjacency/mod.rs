//! Graphs as code holds them: a dictionary of children with one of scores, sets of nodes and edges, or records.

mod numbered;
mod parts;

use super::literals::Part;
use crate::notation::field;
pub(super) use parts::{group, recognise};
use parts::{is_by_index, is_name, is_scalar};

use super::chance;
use super::literals::Literal;
use super::objects::{
    describes_node, {self},
};
use super::value::{Form, Item, List, Value, field_of};
use crate::notation::Reader;
use crate::notation::aside::Aside;
use crate::notation::error::Result;
use crate::notation::field::Field;
use crate::notation::graph::Graph;
use crate::notation::notes::Notes;
use crate::notation::text::Text;
use crate::notation::token::{Run, Token};
use crate::tree::Kind;

struct Builder<'b, 'a> {
    graph: Graph,
    notes: &'b mut Notes<'a>,
}

pub(super) fn read(reader: &mut Reader, parts: &[Literal]) -> Result<()> {
    let mut builder = Builder { graph: Graph::default(), notes: &mut reader.notes };
    for &part in parts {
        let (Form::List(list) | Form::Dict(list)) = part.value.form else { continue };
        let items = list.items()?;
        match part.part {
            Some(Part::Edges) if is_by_index(&items) => builder.read_by_index(&items)?,
            Some(Part::Edges) => items.into_iter().try_for_each(|item| builder.read_edges(item))?,
            Some(Part::ScoresByIndex) => builder.read_scores_by_index(&items, part.value)?,
            _ if !items.iter().any(|item| builder.knows(item)) => {
                builder.notes.ignore(part.name.unwrap_or(part.value.tokens.source()))
            }
            Some(Part::Probabilities) => items.into_iter().try_for_each(|item| builder.read_probabilities(item))?,
            _ => items.into_iter().try_for_each(|item| builder.read_facts(item, part))?,
        }
    }
    builder.graph.unfold(reader)
}

impl Builder<'_, '_> {
    fn vertex(&mut self, key: Value) -> Result<usize> {
        if !matches!(key.form, Form::Name | Form::Score) {
            return Err(key.unexpected("a node's name or a score"));
        }
        self.graph.vertex(key.tokens.text(), self.notes)
    }

    fn describe(&mut self, vertex: usize, fact: Value) -> Result<()> {
        self.graph.describe(vertex, &fact.tokens.text(), self.notes)
    }

    /// A program may have other dictionaries, which say nothing about this graph's nodes.
    fn knows(&self, item: &Item) -> bool {
        let is_vertex = |token: &Token| token.is_atom() && self.graph.find(&token.text().words).is_some();
        item.key.map_or_else(
            || item.value.tokens.iter().any(|token| is_vertex(token) || token.inner.iter().any(is_vertex)),
            is_vertex,
        )
    }

    fn read_by_index(&mut self, items: &[Item]) -> Result<()> {
        self.notes.add("Each list was read as the indexes of one node's children.");
        for (index, item) in items.iter().enumerate() {
            let vertex = self.graph.vertex(Text::new(&index.to_string(), &item.source[..1]), self.notes)?;
            self.read_entry(vertex, item.value)?;
        }
        self.graph.has_numbers_for_names = true;
        Ok(())
    }

    fn read_scores_by_index(&mut self, items: &[Item], list: Value) -> Result<()> {
        let vertices: Option<Vec<usize>> = (0..items.len()).map(|index| self.graph.find(&index.to_string())).collect();
        let vertices = vertices.filter(|vertices| vertices.len() == self.graph.vertex_count());
        let vertices = vertices
            .ok_or_else(|| list.unexpected("a score for each numbered node, or a dictionary such as {3: 10, 4: 20}"))?;
        self.notes.add("The flat list was read as a score for each node, by the node's number.");
        vertices.into_iter().zip(items).try_for_each(|(vertex, item)| self.describe(vertex, item.value))
    }

    /// `B: [0.9, 0.1]`
    fn read_probabilities(&mut self, item: Item) -> Result<()> {
        let unexpected = || item.value.unexpected("a list with a probability for each of the node's children");
        let (key, list) = item.key.zip(item.value.as_list()).ok_or_else(unexpected)?;
        let (vertex, probabilities) = (self.graph.vertex(key.text(), self.notes)?, chance::listed(list)?);
        let parent = &mut self.graph[vertex];
        if probabilities.len() != parent.edges.len() {
            return Err(unexpected());
        }
        parent.node.kind.get_or_insert(Kind::Chance);
        for (edge, probability) in parent.edges.iter_mut().zip(probabilities) {
            edge.probability = Some(probability.into());
        }
        Ok(())
    }

    /// `A: […]`, `{parent: A, child: B}`, `(A, B)` or `(B, x, 3)`.
    fn read_edges(&mut self, item: Item) -> Result<()> {
        if let Some(key) = item.key {
            let vertex = self.graph.vertex(key.text(), self.notes)?;
            return self.read_entry(vertex, item.value);
        }
        let list = match item.value.form {
            Form::Dict(record) => return self.read_record(record, item),
            _ => item.value.as_list().map_or(Ok(Vec::new()), List::items)?,
        };
        let ([parent, child] | [parent, child, _]) = list[..] else {
            return Err(item.value.unexpected("an edge such as (A, B)"));
        };
        let (parent, child) = (self.vertex(parent.value)?, self.vertex(child.value)?);
        let edge = self.graph.link(parent, child)?;
        match list.get(2).map(|third| third.value) {
            Some(label) if is_name(label) => edge.label = Some(label.tokens.text().into()),
            Some(fact) => {
                self.notes.add("The third part of an edge was read as the score of its child.");
                self.describe(child, fact)?;
            }
            None => {}
        }
        Ok(())
    }

    /// `x: 3`, `{id: x, value: 3}`, `(A, MAX)`, or a name in a list such as `min_nodes`.
    fn read_facts(&mut self, item: Item, part: Literal) -> Result<()> {
        match (item.key, item.value.form) {
            (Some(key), _) => {
                let vertex = self.graph.vertex(key.text(), self.notes)?;
                let fact = item.value.tokens.text();
                if matches!(item.value.form, Form::Name) {
                    self.graph[vertex].node.set_aside(Aside::Marker(fact.clone()));
                }
                if is_name(item.value) && field::kind_in_value(&fact.words).is_none() {
                    self.graph[vertex].node.remember_ignored(&fact.words);
                    self.notes.ignore(item.source);
                } else {
                    self.describe(vertex, item.value)?;
                }
            }
            (None, Form::Dict(record)) => self.read_record(record, item)?,
            (None, Form::List(list)) => {
                let parts = list.items()?;
                let vertex = self.vertex(parts[0].value)?;
                parts[1..].iter().try_for_each(|fact| self.describe(vertex, fact.value))?;
            }
            (None, _) => {
                let (vertex, name) = (self.vertex(item.value)?, part.name.unwrap_or_default());
                let kind = field::kind_in_value(name.trim_end_matches(['s', 'S']));
                self.graph[vertex].node.remember_ignored(name);
                self.graph[vertex].node.kind = kind.or(self.graph[vertex].node.kind);
            }
        }
        Ok(())
    }

    fn read_record(&mut self, record: List, item: Item) -> Result<()> {
        let mut items = record.keyed_items()?;
        items.retain(|(_, item)| !matches!(item.value.form, Form::Nothing));
        let keys: Vec<_> = items.iter().map(|(key, _)| key.word()).collect();
        let entries = keys.iter().zip(items).map(|(key, (_, item))| objects::entry(key, item)).collect();
        self.graph.add_record(entries, item.source.into(), self.notes).map(drop)
    }

    /// Takes what a key stands for: its score, its kind, its children, or some of each.
    fn read_entry(&mut self, vertex: usize, value: Value) -> Result<()> {
        let (Form::List(list) | Form::Dict(list)) = value.form else { return self.describe(vertex, value) };
        let fields = list.keyed_items().ok().filter(|fields| describes_node(fields));
        for &(key, item) in fields.iter().flatten().filter(|(_, item)| !matches!(item.value.form, Form::Nothing)) {
            if field_of(key) == Some(Field::Children) {
                self.read_entry(vertex, item.value)?;
            } else {
                self.graph[vertex].node.set(objects::entry(&key.word(), item), self.notes)?;
            }
        }
        let items = if fields.is_some() { return Ok(()) } else { list.items()? };
        // In `(["B", "C"], None)` and `("MIN", ["B", "C"])` only the inner list holds children.
        let has_facts = items.iter().any(|item| is_scalar(item.value) && item.key.is_none());
        if has_facts && items.iter().filter(|item| !is_scalar(item.value)).count() == 1 {
            return items.iter().try_for_each(|item| self.read_entry(vertex, item.value));
        }
        for item in items {
            let is_kind = matches!(item.value.form, Form::Name) && !is_name(item.value);
            if is_kind && item.key.is_none() {
                self.describe(vertex, item.value)?
            } else {
                self.read_child(vertex, item)?
            }
        }
        Ok(())
    }

    /// `B`, `left: B`, `("left", "B")`, `("x", 3)` or `(0.5, "B")`.
    fn read_child(&mut self, parent: usize, item: Item) -> Result<()> {
        let pair = item.value.as_list().map(List::items).transpose()?;
        let (label, child, score) = match pair.as_deref() {
            None => (item.key.map(Token::text), item.value, None),
            Some([name, score]) if is_name(name.value) && score.value.is_score() => {
                (None, name.value, Some(score.value))
            }
            Some([label, name]) if is_scalar(label.value) => (Some(label.value.tokens.text()), name.value, None),
            Some(_) => return Err(item.value.unexpected("a child's name or a score")),
        };
        let child = self.vertex(child)?;
        self.graph.link(parent, child)?.label = label.map(Box::new);
        if let Some(score) = score {
            self.notes.add("The number beside a child's name was read as its score.");
            self.describe(child, score)?;
        }
        Ok(())
    }
}
