//! The picture of a node in a payoff tree. Each player has a colour and a shape, and a tuple has one payoff lit.

use super::glyph::{
    Glyph, SMALLEST_TEXT, {self},
};
use super::shape::ems;
use super::{Anchor, Area, Form, Ink, Look, Paint, Point, Shape};
use crate::replay::NodeState;
use crate::score::Score;
use crate::tree::{Kind, NodeId, Seat, Tree};

const SHAPE: f32 = 50.0;
const TEXT_SIZE: f32 = 19.0;
/// In ems: between two payoffs, and outside the first and the last.
const GAP: f32 = 0.5;
const MARGIN: f32 = 0.27;

/// A triangle, a diamond, a pentagon, a hexagon, a trapezium and a cross. None points down, as MIN's does.
pub(crate) fn seat_shape(seat: Seat, area: Area) -> Form {
    let corners: &[(f32, f32)] = match seat {
        0 => &[(0.5, -0.06), (1.06, 0.94), (-0.06, 0.94)],
        1 => &[(0.5, -0.02), (1.02, 0.5), (0.5, 1.02), (-0.02, 0.5)],
        2 => &[(0.5, 0.0), (1.0, 0.38), (0.81, 0.96), (0.19, 0.96), (0.0, 0.38)],
        3 => &[(0.25, 0.06), (0.75, 0.06), (1.0, 0.5), (0.75, 0.94), (0.25, 0.94), (0.0, 0.5)],
        4 => &[(0.22, 0.1), (0.78, 0.1), (1.0, 0.92), (0.0, 0.92)],
        _ => &[
            (0.25, 0.0),
            (0.75, 0.0),
            (0.75, 0.25),
            (1.0, 0.25),
            (1.0, 0.75),
            (0.75, 0.75),
            (0.75, 1.0),
            (0.25, 1.0),
            (0.25, 0.75),
            (0.0, 0.75),
            (0.0, 0.25),
            (0.25, 0.25),
        ],
    };
    Form::Polygon(corners.iter().map(|&(across, down)| area.at(across, down)).collect())
}

/// The width in ems of a tuple that is written `(1, 2, 6)`.
pub(super) fn tuple_ems(label: &str) -> f32 {
    label.trim_matches(['(', ')']).split(", ").map(|payoff| ems(payoff) + GAP).sum::<f32>() - GAP + 2.0 * MARGIN
}

pub(super) fn node(tree: &Tree, node: NodeId, look: &Look, centre: Point, scale: f32) -> Glyph {
    let (kind, size) = (tree.kind(node), (TEXT_SIZE * scale).max(SMALLEST_TEXT));
    let (paint, width) =
        (glyph::paint(look, Kind::Leaf, Ink::of_node(tree, node)), look.label.as_deref().map_or(0.0, tuple_ems) * size);
    if kind == Kind::Leaf {
        let body = Area::around(centre, width, size + 18.0 * scale);
        let shapes = [vec![Form::Box(body, 8.0 * scale).painted(paint)], tuple(look, body, size)].concat();
        return Glyph::new(body, shapes);
    }
    let body = Area::around(centre - Point::new(0.0, 9.0 * scale), SHAPE * scale, SHAPE * scale);
    let form = tree.seat(node).map_or(Form::Circle(body.centre(), body.width() * 0.46), |seat| seat_shape(seat, body));
    let mut glyph = Glyph::new(body, vec![form.painted(paint)]);
    glyph.foot = body.at(0.5, 0.92);
    glyph.captions.extend(tree.seat(node).map(|seat| {
        let at = body.at(0.5, if seat == 0 { 0.66 } else { 0.48 });
        // A bare number would read as the node's value.
        let (text, size) = (format!("P{}", seat + 1), (size * 0.8).max(SMALLEST_TEXT));
        Form::text(at, size, Anchor::Middle, text).painted(Paint::VALUE.filled(Ink::OnFill))
    }));
    let plate = Area::around(Point::new(centre.x, body.bottom + size * 0.45), width, size + 7.0 * scale);
    if !look.payoffs.is_empty() {
        glyph
            .shapes
            .push(Form::Box(plate, 6.0 * scale).painted(Paint::line("tuple", Ink::LeafLine, 1.0).filled(Ink::Paper)));
        glyph.shapes.extend(tuple(look, plate, size));
        glyph.cover.push(plate);
    }
    glyph
}

fn tuple(look: &Look, area: Area, size: f32) -> Vec<Shape> {
    let write =
        |x, text: String, paint| Form::text(Point::new(x, area.centre().y), size, Anchor::Middle, text).painted(paint);
    let plain = if look.state == NodeState::Waiting {
        Paint::UNREAD_VALUE
    } else {
        Paint { bold: false, role: "payoff", ..Paint::VALUE }
    };
    if look.payoffs.is_empty() {
        return vec![write(area.centre().x, look.label.clone().unwrap_or_default(), plain)];
    }
    let (mut shapes, mut left) = (Vec::new(), area.left + MARGIN * size);
    for (seat, text) in (0..).zip(look.payoffs.iter().copied().map(Score::typeset)) {
        let width = ems(&text) * size;
        shapes.extend((seat > 0).then(|| write(left - GAP * size * 0.6, ",".into(), plain)));
        let is_lit = look.lit == Some(seat);
        let cell = Area::around(Point::new(left + width / 2.0, area.centre().y), width + 0.3 * size, size * 1.12);
        shapes
            .extend(is_lit.then(|| Form::Box(cell, size * 0.22).painted(Paint::solid("own payoff", Ink::Seat(seat)))));
        shapes.push(write(cell.centre().x, text, if is_lit { Paint::VALUE.filled(Ink::OnFill) } else { plain }));
        left += width + GAP * size;
    }
    shapes
}
