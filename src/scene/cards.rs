//! The picture of a node in a game's tree that Monte Carlo grows: a small board over its counts.

use super::board::{self};
use super::glyph::{
    Glyph, SMALLEST_TEXT, {self},
};
use super::paint::Emphasis;
use super::shape::ems;
use super::{Anchor, Area, Form, Ink, Look, Paint, Point, Subject};
use crate::tree::{Board, NodeId, ROOT, Tree};

const COUNTS_SIZE: f32 = 15.0;

/// At scale 1.
fn board_size(tree: &Tree) -> Point {
    let width = if board::has_squares(tree) { 80.0 } else { 50.0 };
    let height = match tree.board(ROOT) {
        Some(Board::Heaps(heaps)) if heaps.len() == 1 => width * 0.5,
        board => width / board.as_ref().map_or(1.0, board::aspect) * 0.9,
    };
    Point::new(width, height)
}

/// The height of a level at scale 1.
pub(super) fn row_need(subject: &dyn Subject) -> f32 {
    board_size(subject.tree()).y + 56.0
}

/// At scale 1, with the gap to its neighbour.
pub(super) fn width(subject: &dyn Subject, node: NodeId) -> f32 {
    let counts = subject.look(node).label.map_or(0.0, |label| ems(&label));
    board_size(subject.tree()).x.max(counts * (COUNTS_SIZE + 1.0) + 4.0) + 5.0
}

/// A game's node as a card: its board, over its counts in the mover's colour.
pub(super) fn card(subject: &dyn Subject, node: NodeId, look: &Look, centre: Point, scale: f32) -> Glyph {
    let (tree, label, size) =
        (subject.tree(), look.label.clone().unwrap_or_default(), (COUNTS_SIZE * scale).max(SMALLEST_TEXT));
    let (board, kind) = (subject.board(node), tree.kind(node));
    let (Point { x: width, y: height }, strip) = (board_size(tree) * scale, size + 6.0 * scale);
    let body = Area::around(centre, width.max(ems(&label) * size + 3.0), height + strip);
    let fill = Ink::of_node(tree, node);
    let frame = glyph::paint(look, kind, Ink::Paper);
    let counts = Area { top: body.bottom - strip, ..body };
    let mut shapes = vec![
        Form::Box(body, 7.0 * scale).painted(frame),
        Form::Box(counts.grown(-frame.width / 2.0), 6.0 * scale).painted(Paint::solid("counts", fill)),
    ];
    let inside =
        Area::around(Point::new(centre.x, body.top + height / 2.0 + scale), width * 0.9, height).grown(-2.5 * scale);
    let before = tree
        .parent(node)
        .and_then(|parent| subject.board(parent))
        .filter(|before| matches!(before, Board::Grid { .. }));
    shapes.extend(board.iter().flat_map(|board| board::pieces(board, before.as_ref(), inside, Emphasis::Plain)));
    shapes.push(Form::text(counts.centre(), size, Anchor::Middle, label).painted(Paint::VALUE.filled(fill.text_on())));
    Glyph::new(body, shapes)
}
