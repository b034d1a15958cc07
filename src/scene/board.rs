//! A small picture of a position, which stands on top of its node.

use super::shape::fitted;
use super::{Anchor, Area, Form, Ink, Paint, Point, Shape};
use crate::tree::{Board, Pieces, Player};

/// At scale 1, with the gap below it.
pub(super) const HEIGHT: f32 = 56.0;
const SIDE: f32 = HEIGHT - 2.0;
pub(super) const WIDEST: f32 = 64.0;
/// Heaps with more rows or more objects than these are written as numbers.
const MOST_DRAWN: (usize, u16) = (6, 8);

/// `top` is the middle of its top edge. Pieces of one kind are one shape, which keeps the page's elements few.
pub(super) fn draw(board: &Board, top: Point, scale: f32, is_faded: bool) -> (Area, Vec<Shape>) {
    let is_square = matches!(board, Board::Grid { pieces: Pieces::Marks, .. });
    let area = Area::around(
        top + Point::new(0.0, SIDE * scale / 2.0),
        if is_square { SIDE } else { WIDEST } * scale,
        SIDE * scale,
    );
    let mut shapes =
        vec![Form::Box(area, 4.0 * scale).painted(Paint::line("board", Ink::Faint, 0.8).filled(Ink::Paper))];
    let inside = area.grown(-2.0 * scale);
    let layers = match board {
        Board::Grid { pieces, columns, cells } => grid(*pieces, *columns, cells, inside),
        Board::Heaps(heaps) => vec![heaps_in(heaps, inside, scale)],
    };
    let fade = |ink: Option<Ink>| ink.map(|ink| if is_faded && ink != Ink::Rule { Ink::Faint } else { ink });
    let layers = layers.into_iter().filter(|shape| shape.form != Form::Many(Vec::new()));
    shapes.extend(layers.map(|Shape { form, paint }| {
        let role =
            if is_faded && paint.stroke.is_some_and(|ink| ink != Ink::Rule) { "faded piece" } else { paint.role };
        form.painted(Paint { role, fill: fade(paint.fill), stroke: fade(paint.stroke), ..paint })
    }));
    (area, shapes)
}

fn grid(pieces: Pieces, columns: usize, cells: &[Option<Player>], area: Area) -> Vec<Shape> {
    let (across, down) = (columns as f32, (cells.len() / columns) as f32);
    let size = area.width() / across;
    let centres = |owner: Option<Player>| {
        let places = cells.iter().enumerate().filter(move |(_, cell)| **cell == owner);
        places.map(|(place, _)| {
            area.at(((place % columns) as f32 + 0.5) / across, ((place / columns) as f32 + 0.5) / down)
        })
    };
    let circles =
        |owner, radius: f32| Form::Many(centres(owner).map(|centre| Form::Circle(centre, radius * size)).collect());
    if pieces == Pieces::Discs {
        // One side's discs are solid and the other's hollow, so that they differ without colour.
        return vec![
            circles(None, 0.12).painted(Paint::solid("empty cell", Ink::Rule)),
            circles(Some(Player::Max), 0.44).painted(Paint::solid("disc", Ink::Alpha)),
            circles(Some(Player::Min), 0.32).painted(Paint::line("nought", Ink::Beta, size * 0.2)),
        ];
    }
    let rules = (1..columns).map(|line| line as f32 / across);
    let rules = rules.flat_map(|at| {
        [Form::Line(area.at(at, 0.0), area.at(at, 1.0)), Form::Line(area.at(0.0, at), area.at(1.0, at))]
    });
    let cross = |centre: Point| {
        [1.0, -1.0]
            .map(|slope| Point::new(1.0, slope) * (size * 0.26))
            .map(|arm| Form::Line(centre - arm, centre + arm))
    };
    vec![
        Form::Many(rules.collect()).painted(Paint::line("grid", Ink::Rule, 1.0)),
        Form::Many(centres(Some(Player::Max)).flat_map(cross).collect()).painted(Paint::line(
            "cross",
            Ink::Alpha,
            size * 0.14,
        )),
        circles(Some(Player::Min), 0.28).painted(Paint::line("nought", Ink::Beta, size * 0.14)),
    ]
}

/// A row of dots for each heap.
fn heaps_in(heaps: &[u16], area: Area, scale: f32) -> Shape {
    let longest = heaps.iter().copied().max().unwrap_or(0);
    if heaps.len() > MOST_DRAWN.0 || longest > MOST_DRAWN.1 {
        let sizes = heaps.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        return Form::text(area.centre(), 14.0 * scale, Anchor::Middle, fitted(&sizes, 4.2)).painted(Paint::CAPTION);
    }
    let (across, down) = (f32::from(longest.max(5)), heaps.len() as f32);
    let radius = (area.width() / across).min(area.height() / down) * 0.38;
    let dot = |heap: usize, object: u16| {
        Form::Circle(area.at((f32::from(object) + 0.5) / across, (heap as f32 + 0.5) / down), radius)
    };
    let dots = heaps.iter().enumerate().flat_map(|(heap, &size)| (0..size).map(move |object| dot(heap, object)));
    Form::Many(dots.collect()).painted(Paint::solid("object", Ink::Text))
}
