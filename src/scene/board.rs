//! The pieces of a position, inside a frame that someone else draws.

use super::paint::Emphasis;
use super::{Area, Form, Ink, Paint, Point, Shape, squares, text_board};
use crate::tree::{Board, Figure, Piece, Pieces, Player, ROOT, Tree};

/// Heaps with more rows or more objects than these are written as numbers.
const MOST_DRAWN: (usize, u16) = (8, 16);
const WRAPPED_ROW: u16 = 5;

/// How much wider than high it is.
pub(crate) fn aspect(board: &Board) -> f32 {
    match board {
        Board::Text(_) => 1.7,
        Board::Grid { pieces, .. } if *pieces != Pieces::Discs => 1.0,
        _ => 1.16,
    }
}

/// Whether the game's boards are 8×8, and so need more room to be read.
pub(super) fn has_squares(tree: &Tree) -> bool {
    tree.board(ROOT).and_then(|board| board.pieces()).is_some_and(Pieces::has_squares)
}

/// The area of the cell that the move from `before` filled.
pub(super) fn played_cell(board: &Board, before: &Board, area: Area) -> Option<Area> {
    let (Board::Grid { columns, cells, .. }, Board::Grid { cells: earlier, .. }) = (board, before) else { return None };
    let is_placed = !board.pieces().is_some_and(Pieces::are_moved);
    let played =
        cells.iter().zip(earlier).position(|(now, then)| now.is_some() && then.is_none()).filter(|_| is_placed)?;
    Some(Grid { columns: *columns, cells, area }.cell(played))
}

type Drawing = fn(&Board, Option<&Board>, Area, Emphasis) -> Vec<Shape>;

crate::late::late! {
    /// Only games have boards, and this arrives with them.
    fn loaded_drawing() -> Drawing = draw_pieces;
    pub(crate) fn provide_boards();
}

pub(super) fn pieces(board: &Board, before: Option<&Board>, area: Area, emphasis: Emphasis) -> Vec<Shape> {
    loaded_drawing().map_or(Vec::new(), |draw| draw(board, before, area, emphasis))
}

/// Pieces of one kind are one shape, which keeps the page's elements few.
fn draw_pieces(board: &Board, before: Option<&Board>, area: Area, emphasis: Emphasis) -> Vec<Shape> {
    let earlier = before.map_or(&[][..], Board::cells);
    let mut shapes = match (board, before) {
        (Board::Grid { pieces, cells, .. }, _) if pieces.has_squares() => {
            squares::draw(*pieces, cells, earlier, area, emphasis)
        }
        (Board::Grid { pieces, columns, cells }, _) => {
            let played = cells.iter().zip(earlier).position(|(now, then)| now.is_some() && now != then);
            Grid { columns: *columns, cells, area }.draw(*pieces, played, emphasis)
        }
        (Board::Bar(rows), _) => bar(rows, before.map_or(rows, Board::sizes), area, emphasis),
        (Board::Text(text), _) => text_board::draw(text, area),
        (Board::Heaps(heaps), Some(Board::Heaps(earlier))) if earlier.len() == heaps.len() => {
            heaps_in(heaps, earlier, area, emphasis)
        }
        (Board::Heaps(heaps), _) => heaps_in(heaps, heaps, area, emphasis),
    };
    shapes.retain(|shape| shape.form != Form::Many(Vec::new()));
    shapes
}

/// Draws a position that stands alone.
pub(crate) fn board_shapes(board: &Board, area: Area) -> Vec<Shape> {
    pieces(board, None, area, Emphasis::Plain)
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
            (Pieces::Pawns, _) => {
                let pawn = |centre: Point| {
                    squares::outline(
                        Figure::Pawn,
                        Area::around(centre - Point::new(0.0, size * 0.1), size * 1.15, size * 1.15),
                    )
                };
                let paint = player.pick(Paint::line("white pawn", ink, size * 0.07), Paint::solid("black pawn", ink));
                return Form::Many(centres.map(pawn).collect()).painted(paint);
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
        return text_board::draw(&heaps.iter().map(u16::to_string).collect::<Vec<_>>().join(", "), area);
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

/// The poisoned square is red. Those that the last move took are hollow.
fn bar(rows: &[u16], earlier: &[u16], area: Area, emphasis: Emphasis) -> Vec<Shape> {
    let (across, down) = (f32::from(earlier[0]), earlier.len() as f32);
    let size = (area.width() / across.max(4.0)).min(area.height() / down.max(3.0));
    let corner = area.centre() - Point::new(across - 1.0, down - 1.0) * (size / 2.0);
    let square = |row: usize, column: u16| {
        let centre = corner + Point::new(column.into(), row as f32) * size;
        Form::Box(Area::around(centre, size * 0.8, size * 0.8), size * 0.15)
    };
    let length = |row: usize| rows.get(row).copied().unwrap_or(0);
    let squares = |columns: &dyn Fn(usize) -> std::ops::Range<u16>| {
        Form::Many((0..earlier.len()).flat_map(|row| columns(row).map(move |column| square(row, column))).collect())
    };
    let is_faint = matches!(emphasis, Emphasis::Waiting | Emphasis::Pruned);
    vec![
        squares(&|row| u16::from(row == 0)..length(row))
            .painted(Paint::solid("square", if is_faint { Ink::Faint } else { Ink::Text })),
        square(0, 0).painted(Paint::solid("poison", Ink::Cut)),
        squares(&|row| length(row)..earlier[row]).painted(Paint::line("taken object", Ink::Faint, 0.8)),
    ]
}
