//! The picture of one node. Sizes are in pixels at scale 1.

use super::shape::{ems, fitted};
use super::{Anchor, Area, Form, Ink, Look, Paint, Point, Shape, Subject, board};
use crate::replay::NodeState;
use crate::tree::{Kind, NodeId, Tree};
use crate::wording::grouped;

const LEAF: f32 = 44.0;
const TRIANGLE: Point = Point::new(68.0, 54.0);
const CIRCLE: f32 = 50.0;
const GAP: f32 = 4.0;
pub(super) const WEDGE_NEED: f32 = TRIANGLE.x + GAP;
/// The width that a triangle or a circle leaves for its label.
const INSIDE: f32 = 31.0;
const SMALLEST_INSIDE: f32 = 15.0;
const SCORE_SIZE: f32 = 20.0;
const LONG_SCORE_SIZE: f32 = 17.0;
/// Small text stops shrinking before nodes do, so it is given room as if it were this size.
const SMALL_TEXT_ROOM: f32 = 20.0;
/// In ems.
const LONGEST_NAME: f32 = 7.0;

pub(super) fn small_text(scale: f32) -> f32 {
    (14.0 * scale).max(10.5)
}

/// The height of a level.
pub(super) fn row_need(subject: &dyn Subject) -> f32 {
    let tree = subject.tree();
    let own = if tree.has_move_labels() || tree.first_chance_node().is_some() { 112.0 } else { 98.0 };
    if subject.shows_boards() { own + board::HEIGHT - 8.0 } else { own }
}

/// The width that a node needs, with its label, its name and the label of its edge.
pub(super) fn need(subject: &dyn Subject, node: NodeId) -> f32 {
    let tree = subject.tree();
    let label = subject.widest_label(node).map_or(0.0, |label| plate_width(&label));
    let longest = if subject.spells_out() { 100.0 } else { LONGEST_NAME };
    let small = |text: &str| ems(&fitted(text, longest)) * SMALL_TEXT_ROOM + GAP;
    let edge = edge_label(tree, node, None).map_or(0.0, |text| small(&text) + 3.0 * GAP);
    let name = tree.given_name(node).map_or(0.0, small);
    let own = if tree.is_leaf(node) {
        (LEAF + 3.0).max(name).max(small(&tree.name(node)) - 2.0 * GAP)
    } else {
        TRIANGLE.x.max(name + 24.0)
    };
    own.max(label).max(edge).max(if subject.shows_boards() { board::WIDEST } else { 0.0 }) + GAP
}

fn score_size(label: &str) -> f32 {
    if ems(label) > 2.6 { LONG_SCORE_SIZE } else { SCORE_SIZE }
}

fn plate_width(label: &str) -> f32 {
    ems(label) * (score_size(label) + 0.4) + 8.0
}

pub(crate) fn edge_label(tree: &Tree, node: NodeId, note: Option<&str>) -> Option<String> {
    let probability = tree.probability(node).map(|probability| probability.typeset());
    let parts: Vec<&str> = [probability.as_deref(), tree.move_label(node), note].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub(super) struct Glyph {
    pub body: Area,
    /// Where the edge from the parent ends.
    pub top: Point,
    pub shapes: Vec<Shape>,
    /// Boxes that cover it closely, for labels to keep clear of.
    pub cover: Vec<Area>,
}

pub(super) fn node(subject: &dyn Subject, node: NodeId, look: &Look, centre: Point, scale: f32) -> Glyph {
    let tree = subject.tree();
    let kind = tree.kind(node);
    let label = look.label.as_deref().unwrap_or("");
    let size = match kind {
        Kind::Leaf => Point::new(LEAF.max(plate_width(label)), LEAF),
        Kind::Chance => Point::new(CIRCLE, CIRCLE),
        _ => TRIANGLE,
    } * scale;
    let board_height = if subject.shows_boards() { board::HEIGHT * scale } else { 0.0 };
    let centre = centre + Point::new(0.0, board_height / 2.0);
    let body = Area::around(centre, size.x, size.y);
    let part = |width: f32, down: f32| Area::around(body.at(0.5, down), size.x * width, size.y / 2.0);
    let (form, label_height, mut cover) = match kind {
        Kind::Leaf => (Form::Box(body, 8.0 * scale), 0.5, vec![body]),
        Kind::Chance => (Form::Circle(centre, size.x / 2.0), 0.5, vec![body]),
        Kind::Max => {
            let corners = vec![body.at(0.5, 0.0), body.at(1.0, 1.0), body.at(0.0, 1.0)];
            (Form::Polygon(corners), 0.72, vec![part(0.5, 0.25), part(1.0, 0.75)])
        }
        Kind::Min => {
            let corners = vec![body.at(0.0, 0.0), body.at(1.0, 0.0), body.at(0.5, 1.0)];
            (Form::Polygon(corners), 0.28, vec![part(1.0, 0.25), part(0.5, 0.75)])
        }
    };
    let level = Ink::level(tree.depth(node));
    let paint = match look.state {
        _ if look.on_best_line => Paint::BEST_NODE.filled(level),
        NodeState::Pruned => Paint::PRUNED_NODE,
        NodeState::Waiting => Paint::WAITING_NODE.filled(level),
        NodeState::Open | NodeState::Active => Paint::OPEN_NODE.filled(level),
        NodeState::Done => Paint::NODE.filled(level),
    };
    let mut shapes = vec![form.painted(paint)];
    if !label.is_empty() {
        let at = body.at(0.5, label_height);
        let mut text_size = score_size(label);
        if kind != Kind::Leaf && ems(label) * SMALLEST_INSIDE <= INSIDE + 7.0 {
            text_size = text_size.min((INSIDE / ems(label)).max(SMALLEST_INSIDE));
        } else if kind != Kind::Leaf {
            let plate = Area::around(at, plate_width(label) * scale, (text_size + 5.0) * scale);
            shapes.push(Form::Box(plate, 5.0 * scale).painted(Paint { width: 1.0, ..paint }));
            cover.push(plate);
        }
        let is_unread = matches!(look.state, NodeState::Waiting | NodeState::Pruned);
        let text = Form::text(at, text_size * scale, Anchor::Middle, label.into());
        shapes.push(text.painted(if is_unread { Paint::UNREAD_VALUE } else { Paint::VALUE }));
    }
    let mut top = body.at(0.5, 0.0);
    if let Some(position) = tree.board(node).filter(|_| subject.shows_boards()) {
        top.y -= board_height;
        let (area, picture) = board::draw(&position, top, scale, look.state == NodeState::Pruned);
        cover.push(area);
        shapes.extend(picture);
    }
    Glyph { body, top, shapes, cover }
}

/// What is folded away: its count of leaves, over a bar of how many were read and how many skipped.
pub(super) fn wedge(apex: Point, scale: f32, leaves: u32, progress: (u32, u32), is_pruned: bool) -> Glyph {
    let size = small_text(scale * 0.9);
    let (width, height) = (TRIANGLE.x * scale, 2.0 * size + 30.0 * scale);
    let body = Area::around(apex + Point::new(0.0, height / 2.0), width, height);
    let corners = vec![apex, body.at(1.0, 0.3), body.at(1.0, 1.0), body.at(0.0, 1.0), body.at(0.0, 0.3)];
    let mut shapes = vec![Form::Polygon(corners).painted(if is_pruned { Paint::PRUNED_NODE } else { Paint::WEDGE })];
    let bar = Area { top: body.bottom - 5.0 * scale, ..body };
    let count = grouped(leaves);
    let lines = [
        (size.min((width - 2.0) / ems(&count)), count, Paint::VALUE),
        (size, if leaves == 1 { "leaf" } else { "leaves" }.into(), Paint::CAPTION),
    ];
    for ((text_size, text, paint), above) in lines.into_iter().zip([1.85, 0.75]) {
        let at = Point::new(apex.x, bar.top - size * above);
        shapes.push(Form::text(at, text_size, Anchor::Middle, text).painted(paint));
    }
    let share = |count: u32| width * count as f32 / leaves as f32;
    let (read, skipped) = progress;
    if read > 0 {
        shapes.push(
            Form::Box(Area { right: bar.left + share(read), ..bar }, 0.0).painted(Paint::solid("read", Ink::Text)),
        );
    }
    if skipped > 0 {
        // Thinner than the part that was read, so the two differ without colour.
        let part = Area { left: bar.right - share(skipped), top: bar.centre().y, ..bar };
        shapes.push(Form::Box(part, 0.0).painted(Paint::solid("skipped", Ink::Cut)));
    }
    Glyph { body, top: apex, shapes, cover: vec![body] }
}
