//! What DOT's attributes say about a game tree. All the others only affect the drawing.

use super::lexer;
use crate::notation::aside::Aside;
use crate::notation::cursor::Cursor;
use crate::notation::error::Result;
use crate::notation::field::{
    Field, {self},
};
use crate::notation::formats::markup::plain_text;
use crate::notation::graph::{Edge, Graph};
use crate::notation::naming;
use crate::notation::notes::Notes;
use crate::notation::number::is_among;
use crate::notation::text::Text;
use crate::tree::Kind;

#[derive(Clone, Default)]
pub(super) struct Attributes {
    label: Option<Text>,
    /// It stands beside a node that has no label of its own.
    outer_label: Option<Text>,
    shape: Option<String>,
    is_upside_down: bool,
    pub is_invisible: bool,
    kind: Option<Text>,
    score: Option<Text>,
    probability: Option<Text>,
    /// A weight only affects the drawing, but one below 1 may be meant as a probability.
    pub fractional_weight: Option<String>,
}

impl Attributes {
    /// Reads any lists such as `[label="3", shape=box]` over the attributes so far. Says whether there were any.
    pub fn read(&mut self, cursor: &mut Cursor, notes: &mut Notes) -> Result<bool> {
        let mut has_list = false;
        while lexer::eat(cursor, "[")? {
            has_list = true;
            while !lexer::eat(cursor, "]")? {
                let start = *cursor;
                let key = lexer::identifier(cursor, "an attribute or “]”")?;
                lexer::skip_blank(cursor)?;
                cursor.expect("=")?;
                if !self.set(&key.words, lexer::identifier(cursor, "the attribute's value")?) {
                    set_aside(cursor.since(start), notes);
                }
                _ = lexer::eat(cursor, ",")? || cursor.eat(";");
            }
        }
        Ok(has_list)
    }

    /// Says whether the attribute means anything here.
    fn set(&mut self, key: &str, value: Text) -> bool {
        match (field::named(key), key) {
            (Some(Field::Name), _) => self.label = Some(value),
            (Some(Field::Value), _) => self.score = Some(value),
            (Some(Field::Probability), _) => self.probability = Some(value),
            (Some(Field::Kind), _) => self.kind = Some(value),
            (_, "shape") => self.shape = Some(value.words),
            (_, "orientation") => self.is_upside_down = value.words == "180",
            (_, "style") => self.is_invisible = value.words.contains("invis"),
            (_, "xlabel") => self.outer_label = Some(value),
            (_, "weight") => {
                self.fractional_weight = naming::fraction_in(&value.words).map(|weight| weight.to_string());
                return false;
            }
            _ => return false,
        }
        true
    }

    pub fn size(&self) -> usize {
        let texts = [&self.label, &self.outer_label, &self.kind, &self.score, &self.probability].into_iter().flatten();
        1 + texts.map(|text| text.words.len()).sum::<usize>() + self.shape.as_ref().map_or(0, String::len)
    }

    pub fn apply_to_node(&self, graph: &mut Graph, vertex: usize, notes: &mut Notes) -> Result<()> {
        let is_blank = self
            .label
            .as_ref()
            .map_or(self.outer_label.as_ref().is_some_and(Text::is_number), |label| label.words.is_empty());
        if let Some(label) = self.outer_label.as_ref().filter(|_| is_blank).or(self.label.as_ref()) {
            let mut words = label.words.replacen("\\N", graph.key(vertex), 1);
            if self.shape.as_ref().is_some_and(|shape| shape.ends_with("record")) {
                words = plain_text(&words.replace(['{', '}', '|'], " "));
            }
            graph[vertex].label = Some(Text::new(&words, label.place).into());
        }
        if let Some(shape) = &self.shape {
            graph[vertex].node.forget_marker();
            let points_up = (shape == "triangle") != self.is_upside_down;
            let kind = shape.ends_with("triangle").then_some(if points_up { Kind::Max } else { Kind::Min });
            if kind.is_some() {
                notes.add("A triangle that points up was read as MAX, and one that points down as MIN.");
            }
            graph[vertex].node.kind = kind;
            // Among triangles, a round node is how books draw chance.
            if kind.is_some() || is_among(shape, "circle doublecircle ellipse oval diamond") {
                graph[vertex].node.set_aside(Aside::Marker(Text::as_written(shape)));
            }
        }
        if let Some(label) = &self.outer_label {
            graph[vertex].node.remember_ignored(&label.words);
        }
        [&self.kind, &self.score].into_iter().flatten().try_for_each(|fact| graph.describe(vertex, fact, notes))
    }

    pub fn apply_to_edge(&self, edge: &mut Edge) -> Result<()> {
        if let Some(label) = self.label.as_ref().or(self.outer_label.as_ref()) {
            edge.label = (!label.words.is_empty()).then(|| label.clone().into());
        }
        if let Some(probability) = &self.probability {
            edge.probability = Some(probability.probability()?.into());
        }
        Ok(())
    }
}

pub(super) fn set_aside(attribute: &str, notes: &mut Notes) {
    notes.set_aside("Ignored, as they only affect the drawing", attribute);
}
