//! The pieces of a position, inside a frame that someone else draws.

use super::paint::Emphasis;
use super::shape::fitted;
use super::{Anchor, Area, Form, Ink, Paint, Point, Shape, squares};
use crate::tree::{Board, Piece, Pieces, Player, ROOT, Tree};

/// Heaps with more rows or more objects than these are written as numbers.
const MOST_DRAWN: (usize, u16) = (6, 8);
const WRAPPED_ROW: u16 = 5;

/// How much wider than high it is.
pub(super) fn aspect(board: &Board) -> f32 {
    if matches!(board.pieces(), None | Some(Pieces::Discs)) { 1.16 } else { 1.0 }
}

/// Whether the game's boards are 8×8, and so need more room to be read.
pub(super) fn has_squares(tree: &Tree) -> bool {
    tree.board(ROOT).and_then(|board| board.pieces()).is_some_and(Pieces::has_squares)
}

/// The area of the cell that the move from `before` filled.
pub(super) fn played_cell(board: &Board, before: &Board, area: Area) -> Option<Area> {
    let (Board::Grid { columns, cells, .. }, Board::Grid { cells: earlier, .. }) = (board, before) else { return None };
    let is_placed = !matches!(board.pieces(), Some(Pieces::Chess | Pieces::Checkers));
    let played =
        cells.iter().zip(earlier).position(|(now, then)| now.is_some() && then.is_none()).filter(|_| is_placed)?;
    Some(Grid { columns: *columns, cells, area }.cell(played))
}

/// Pieces of one kind are one shape, which keeps the page's elements few.
pub(super) fn pieces(board: &Board, before: Option<&Board>, area: Area, emphasis: Emphasis) -> Vec<Shape> {
    let earlier = before.map_or(&[][..], Board::cells);
    let mut shapes = match (board, before) {
        (Board::Grid { pieces, cells, .. }, _) if pieces.has_squares() => {
            squares::draw(*pieces, cells, earlier, area, emphasis)
        }
        (Board::Grid { pieces, columns, cells }, _) => {
            let played = cells.iter().zip(earlier).position(|(now, then)| now != then);
            Grid { columns: *columns, cells, area }.draw(*pieces, played, emphasis)
        }
        (Board::Heaps(heaps), Some(Board::Heaps(earlier))) => heaps_in(heaps, earlier, area, emphasis),
        (Board::Heaps(heaps), _) => heaps_in(heaps, heaps, area, emphasis),
    };
    shapes.retain(|shape| shape.form != Form::Many(Vec::new()));
    shapes
}

struct Grid<'a> {
    columns: usize,
    /// By rows from the top.
    cells: &'a [Option<Piece>],
    area: Area,
}

impl Grid<'_> {
    fn size(&self) -> f32 {
        self.area.width() / self.columns as f32
    }

    fn cell(&self, index: usize) -> Area {
        let (across, down) = ((index % self.columns) as f32 + 0.5, (index / self.columns) as f32 + 0.5);
        let rows = (self.cells.len() / self.columns) as f32;
        Area::around(self.area.at(across / self.columns as f32, down / rows), self.size(), self.size())
    }

    fn draw(&self, pieces: Pieces, played: Option<usize>, emphasis: Emphasis) -> Vec<Shape> {
        let owned = |owner| {
            (0..self.cells.len())
                .filter(move |&index| self.cells[index].map(|piece| piece.owner) == owner && Some(index) != played)
        };
        let mut shapes = vec![match pieces {
            Pieces::Discs => {
                let holes = owned(None).map(|index| Form::Circle(self.cell(index).centre(), self.size() * 0.12));
                Form::Many(holes.collect()).painted(Paint::solid("empty cell", Ink::Rule))
            }
            _ => {
                let rules = (1..self.columns).map(|line| line as f32 / self.columns as f32).flat_map(|at| {
                    [
                        Form::Line(self.area.at(at, 0.0), self.area.at(at, 1.0)),
                        Form::Line(self.area.at(0.0, at), self.area.at(1.0, at)),
                    ]
                });
                Form::Many(rules.collect()).painted(Paint::line("grid", Ink::Rule, 1.0))
            }
        }];
        for player in [Player::Max, Player::Min] {
            let ink =
                if matches!(emphasis, Emphasis::Waiting | Emphasis::Pruned) { Ink::Faint } else { Ink::of(player) };
            shapes.push(self.marks(pieces, player, owned(Some(player)), ink));
        }
        if let Some((index, player)) = played.and_then(|index| Some((index, self.cells[index]?.owner))) {
            let (backing, ink) = match emphasis {
                Emphasis::Strong if pieces == Pieces::Marks => (Ink::of(player), Ink::Paper),
                Emphasis::Pruned => (Ink::Leaf, Ink::Faint),
                _ if pieces == Pieces::Discs => (Ink::Glow, Ink::of(player)),
                _ => (Ink::Fill(player, 3), Ink::OnFill),
            };
            let cell = self.cell(index).grown(if pieces == Pieces::Discs { self.size() * 0.25 } else { -0.6 });
            shapes.insert(1, Form::Box(cell, self.size() * 0.24).painted(Paint::solid("last move", backing)));
            shapes.push(self.marks(pieces, player, std::iter::once(index), ink));
        }
        shapes
    }

    /// One side's discs are solid and the other's hollow, so that they differ without colour.
    fn marks(&self, pieces: Pieces, player: Player, cells: impl Iterator<Item = usize>, ink: Ink) -> Shape {
        let (size, centres) = (self.size(), cells.map(|index| self.cell(index).centre()));
        let cross = |centre: Point| {
            [1.0, -1.0]
                .map(|slope| Point::new(1.0, slope) * (size * 0.22))
                .map(|arm| Form::Line(centre - arm, centre + arm))
        };
        let (radius, paint) = match (pieces, player) {
            (Pieces::Marks, Player::Max) => {
                return Form::Many(centres.flat_map(cross).collect()).painted(Paint::line("cross", ink, size * 0.12));
            }
            (Pieces::Marks, Player::Min) => (0.24, Paint::line("nought", ink, size * 0.12)),
            (_, Player::Max) => (0.44, Paint::solid("disc", ink)),
            (_, Player::Min) => (0.32, Paint::line("nought", ink, size * 0.22)),
        };
        Form::Many(centres.map(|centre| Form::Circle(centre, radius * size)).collect()).painted(paint)
    }
}

/// A row of dots for each heap. Those that the last move took are hollow.
fn heaps_in(heaps: &[u16], earlier: &[u16], area: Area, emphasis: Emphasis) -> Vec<Shape> {
    // One long heap is wrapped into rows.
    if let (&[heap], &[before @ 6..=20]) = (heaps, earlier) {
        let rows = |objects: u16| {
            (0..before.div_ceil(WRAPPED_ROW))
                .map(|row| objects.saturating_sub(row * WRAPPED_ROW).min(WRAPPED_ROW))
                .collect::<Vec<_>>()
        };
        return heaps_in(&rows(heap), &rows(before), area, emphasis);
    }
    let longest = earlier.iter().copied().max().unwrap_or(0);
    if heaps.len() > MOST_DRAWN.0 || longest > MOST_DRAWN.1 {
        let (sizes, size) =
            (heaps.iter().map(u16::to_string).collect::<Vec<_>>().join(","), (area.height() * 0.27).max(12.0));
        return vec![
            Form::text(area.centre(), size, Anchor::Middle, fitted(&sizes, area.width() / size))
                .painted(Paint::CAPTION),
        ];
    }
    let (across, down) = (f32::from(longest.max(5)), heaps.len() as f32);
    let radius = (area.width() / across).min(area.height() / down) * 0.36;
    let dots = |objects: &dyn Fn(usize) -> std::ops::Range<u16>| {
        let dot = |heap: usize, object: u16| {
            Form::Circle(area.at((f32::from(object) + 0.5) / across, (heap as f32 + 0.5) / down), radius)
        };
        Form::Many((0..heaps.len()).flat_map(|heap| objects(heap).map(move |object| dot(heap, object))).collect())
    };
    let ink = if matches!(emphasis, Emphasis::Waiting | Emphasis::Pruned) { Ink::Faint } else { Ink::Text };
    vec![
        dots(&|heap| 0..heaps[heap]).painted(Paint::solid("object", ink)),
        dots(&|heap| heaps[heap]..earlier[heap]).painted(Paint::line("taken object", Ink::Faint, 0.8)),
    ]
}
