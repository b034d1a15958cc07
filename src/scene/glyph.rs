//! The picture of one node. Sizes are in pixels at scale 1.

use super::{Anchor, Area, Form, Ink, Look, Paint, Pattern, Point, Shape};

use super::shape::ems;
use crate::replay::NodeState;
use crate::tree::{Kind, NodeId, Tree};

pub(super) const LEAF: f32 = 44.0;
pub(super) const TRIANGLE: Point = Point::new(70.0, 57.0);
/// A triangle grows to this width for a long label. One that is longer still gets a plate.
pub(super) const WIDEST_TRIANGLE: f32 = 94.0;
/// The share of a triangle's or a circle's width that its label may take.
pub(super) const INSIDE: f32 = 0.56;
pub(super) const CIRCLE: f32 = 52.0;
pub(super) const GAP: f32 = 4.0;
pub(super) const WEDGE_NEED: f32 = TRIANGLE.x + GAP;
pub(super) const SCORE_SIZE: f32 = 20.0;
pub(super) const LONG_SCORE_SIZE: f32 = 17.5;
/// In pixels, at any scale.
pub(super) const SMALLEST_TEXT: f32 = 12.0;
pub(super) const SMALLEST_SCALE: f32 = 0.53;
/// Text stops shrinking before nodes do, so it is given room as if it were this size.
pub(super) const TEXT_ROOM: f32 = SMALLEST_TEXT / SMALLEST_SCALE;
/// In ems.
pub(super) const LONGEST_NAME: f32 = 7.0;

pub(super) fn small_text(scale: f32) -> f32 {
    (13.0 * scale).max(SMALLEST_TEXT)
}

/// The width beside a node that its α and β take.
pub(super) fn badge_room(scale: f32) -> f32 {
    small_text(scale) * 3.1 + 14.0 + 8.0 * scale
}

pub(super) fn has_edge_labels(tree: &Tree) -> bool {
    (tree.has_move_labels() && !tree.has_boards()) || tree.first_chance_node().is_some()
}

/// In a game the move is the node's name, and so is not on its edge too.
pub(crate) fn edge_label(tree: &Tree, node: NodeId, note: Option<&str>) -> Option<String> {
    let probability = tree.probability_label(node);
    let parts: Vec<&str> = [probability.as_deref(), tree.move_label(node).filter(|_| !tree.has_boards()), note]
        .into_iter()
        .flatten()
        .collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub(super) struct Glyph {
    pub body: Area,
    /// Where the edges to its children start.
    pub foot: Point,
    pub shapes: Vec<Shape>,
    /// Words beside it, which are no part of its label.
    pub captions: Vec<Shape>,
    /// Boxes that cover it closely, for labels to keep clear of.
    pub cover: Vec<Area>,
}

impl Glyph {
    pub fn new(body: Area, shapes: Vec<Shape>) -> Self {
        Self { body, foot: body.at(0.5, 1.0), shapes, captions: Vec::new(), cover: vec![body] }
    }
}

/// A leaf in a column is `Pose::Beside` its name, and low.
pub(super) fn node(tree: &Tree, node: NodeId, look: &Look, centre: Point, scale: f32, pose: Pose) -> Glyph {
    let (kind, label) = (tree.kind(node), look.label.as_deref().unwrap_or(""));
    let is_long = ems(label) > if kind == Kind::Leaf { 2.6 } else { 1.9 };
    let text_size = (if is_long { LONG_SCORE_SIZE } else { SCORE_SIZE } * scale).max(SMALLEST_TEXT);
    let text_width = ems(label) * text_size;
    let size = match kind {
        Kind::Leaf => {
            Point::new((LEAF * scale).max(text_width + 2.0), if pose == Pose::Beside { 29.0 } else { LEAF } * scale)
        }
        Kind::Chance => Point::new(CIRCLE, CIRCLE) * scale,
        _ => Point::new((text_width / INSIDE).clamp(TRIANGLE.x * scale, WIDEST_TRIANGLE * scale), TRIANGLE.y * scale),
    };
    let body = Area::around(centre, size.x, size.y);
    let part = |width: f32, down: f32| Area::around(body.at(0.5, down), size.x * width, size.y / 2.0);
    let (form, label_height, mut cover) = match kind {
        Kind::Leaf => (Form::Box(body, size.y * 0.19), 0.5, vec![body]),
        Kind::Chance => (Form::Circle(centre, size.x / 2.0), 0.5, vec![body]),
        Kind::Max => (triangle(kind, body), 0.73, vec![part(0.5, 0.25), part(1.0, 0.75)]),
        Kind::Min => (triangle(kind, body), 0.27, vec![part(1.0, 0.25), part(0.5, 0.75)]),
    };
    let paint = paint(look, kind, if look.is_unanswered { Ink::Paper } else { Ink::fill(kind, tree.depth(node)) });
    let (at, mut shapes) = (body.at(0.5, label_height), vec![form.painted(paint)]);
    if kind != Kind::Leaf && text_width > size.x * if kind == Kind::Chance { 0.88 } else { INSIDE + 0.06 } {
        let plate = Area::around(at, text_width + 6.0 * scale, text_size + 5.0 * scale);
        shapes.push(Form::Box(plate, 5.0 * scale).painted(Paint {
            role: "score plate",
            width: 1.0,
            pattern: Pattern::Solid,
            ..paint
        }));
        cover.push(plate);
    }
    let text = |words: &str| Form::text(at, text_size, Anchor::Middle, words.into());
    let ink = match look.state {
        NodeState::Waiting | NodeState::Pruned => Paint::UNREAD_VALUE,
        _ => Paint::VALUE.filled(paint.fill.map_or(Ink::Text, Ink::text_on)),
    };
    shapes.extend((!label.is_empty()).then(|| text(label).painted(ink)));
    let captions = look.is_unanswered.then(|| text("?").painted(Paint::UNREAD_VALUE)).into_iter().collect();
    Glyph { cover, captions, ..Glyph::new(body, shapes) }
}

pub(super) fn triangle(kind: Kind, area: Area) -> Form {
    let (apex, base) = if kind == Kind::Max { (0.0, 1.0) } else { (1.0, 0.0) };
    Form::Polygon(vec![area.at(0.5, apex), area.at(1.0, base), area.at(0.0, base)])
}

pub(super) fn paint(look: &Look, kind: Kind, fill: Ink) -> Paint {
    match look.state {
        _ if look.on_best_line => Paint::BEST_NODE.filled(fill),
        NodeState::Pruned => Paint::PRUNED_NODE,
        NodeState::Waiting if look.is_beyond => Paint::WAITING_NODE.filled(Ink::Paper),
        NodeState::Waiting => Paint::WAITING_NODE.filled(fill),
        NodeState::Open | NodeState::Active => Paint::OPEN_NODE.filled(fill),
        NodeState::Done => Paint::NODE.filled(fill).stroked(Ink::outline(kind)),
    }
}

/// Where a board has its move and its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pose {
    Below,
    Beside,
    /// Beside it too, and the board is larger.
    OnPath,
}
