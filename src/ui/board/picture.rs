//! A board's cells and pieces, as SVG. The style sheet colours them.

use super::path;
use crate::ui::prelude::*;

use super::{GridProps, chess_pieces};
use crate::game::Spot;
use crate::scene::Point;
use crate::tree::{Board, Figure, Piece, Pieces};

/// A cell's side, in the picture's units.
pub(crate) const CELL: usize = 100;
const CROWN: &str = "M32 63 28 39l13 10 9-16 9 16 13-10-4 24z";

/// A grid's size, and which way up it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    pub pieces: Pieces,
    pub columns: usize,
    pub rows: usize,
    pub is_turned: bool,
}

impl Frame {
    /// Heaps have none.
    pub fn of(board: &Board) -> Option<Self> {
        let &Board::Grid { pieces, columns, ref cells } = board else { return None };
        Some(Self { pieces, columns, rows: cells.len() / columns, is_turned: false })
    }

    /// From the board's column and row to the screen's, or back.
    pub fn shown(self, (column, row): Spot) -> Spot {
        if self.is_turned { (self.columns - 1 - column, self.rows - 1 - row) } else { (column, row) }
    }

    pub fn index(self, (column, row): Spot) -> usize {
        row * self.columns + column
    }

    /// In the screen's order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.columns * self.rows).map(move |index| self.shown((index % self.columns, index / self.columns)))
    }

    /// The style that puts an element on a cell.
    pub fn area(self, spot: Spot) -> String {
        let (x, y) = self.shown(spot);
        format!("--x:{x};--y:{y}")
    }

    pub fn centre(self, spot: Spot) -> Point {
        let (x, y) = self.shown(spot);
        Point::new(x as f32 + 0.5, y as f32 + 0.5) * CELL as f32
    }

    /// Puts SVG that is drawn for the first cell on this one.
    pub fn at(self, spot: Spot, content: Html) -> Html {
        let (x, y) = self.shown(spot);
        html! { <g transform={format!("translate({} {})", x * CELL, y * CELL)}>{ content }</g> }
    }

    /// Something round in the middle of a cell.
    pub fn ring(self, spot: Spot, class: &'static str, radius: u8) -> Html {
        self.at(spot, circle(class, radius))
    }

    pub fn tint(self, spot: Spot, class: &'static str) -> Html {
        let (inset, corner) = if self.pieces == Pieces::Marks { (3, "13") } else { (0, "0") };
        let [place, side] = [inset, CELL - 2 * inset].map(|length| length.to_string());
        self.at(
            spot,
            html! { <rect {class} x={place.clone()} y={place} width={side.clone()} height={side} rx={corner} /> },
        )
    }
}

fn circle(class: &'static str, radius: u8) -> Html {
    html! { <circle {class} cx="50" cy="50" r={radius.to_string()} /> }
}

pub(super) fn class_of(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Marks => "noughts",
        Pieces::Discs => "discs",
        Pieces::Othello => "othello",
        Pieces::Checkers => "checkers",
        Pieces::Chess => "chess",
        Pieces::Pawns => "pawns",
    }
}

/// Drawn for the first cell.
pub(crate) fn piece(pieces: Pieces, Piece { owner, figure }: Piece) -> Html {
    let parts = match pieces {
        Pieces::Marks => vec![owner.pick(path("mark", "M30 30l40 40M70 30 30 70"), circle("mark", 22))],
        Pieces::Discs => {
            vec![
                circle("body", 40),
                circle("detail", 29),
                path("emblem", owner.pick("M50 33l16 28H34z", "M50 67 34 39h32z")),
            ]
        }
        Pieces::Othello => vec![circle("body", 40)],
        Pieces::Checkers if figure == Figure::Crowned => {
            vec![circle("body", 40), circle("detail", 33), path("crown", CROWN)]
        }
        Pieces::Checkers => vec![circle("body", 40), circle("detail", 30), circle("detail", 19)],
        Pieces::Chess | Pieces::Pawns => chess_pieces::parts(figure),
    };
    let colour = match pieces.are_black_and_white() {
        true if pieces.is_white(owner) => "white",
        true => "black",
        false => owner.pick("max", "min"),
    };
    html! { <g class={classes!("piece", colour)}>{ for parts }</g> }
}

/// `held` is the piece that is being dragged, and where it is.
pub(super) fn picture(props: &GridProps, held: Option<(Spot, Point)>) -> Html {
    let (frame, cells) = (props.frame, props.board.cells());
    let ground = |spot: Spot| match frame.pieces {
        Pieces::Discs => frame.ring(spot, "hole", 40),
        Pieces::Marks | Pieces::Othello => frame.tint(spot, "cell"),
        _ => frame.tint(spot, if (spot.0 + spot.1) % 2 == 1 { "dark" } else { "light" }),
    };
    let standing = |spot: Spot| {
        let shown = cells[frame.index(spot)]?;
        let is_held = held.is_some_and(|(from, _)| from == spot);
        let (class, style) = if is_held { ("lifted", None) } else { arrival(props, spot, shown) };
        // The key changes with the piece, which starts its animation.
        let key = frame.index(spot) * 16 + shown.figure as usize * 2 + shown.owner.pick(0, 1);
        Some(html! { <g {key}>{ frame.at(spot, html! { <g {class} {style}>{ piece(frame.pieces, shown) }</g> }) }</g> })
    };
    let dragged = held.and_then(|(from, at)| {
        // Midway through a chain of jumps, the piece is still on the chain's first square.
        let shown = cells[frame.index(from)]?;
        let [x, y] = [at.x, at.y].map(|cells| ((cells - 0.5) * CELL as f32) as i32);
        Some(html! { <g class="dragged" transform={format!("translate({x} {y})")}>{ piece(frame.pieces, shown) }</g> })
    });
    html! {
        <svg viewBox={format!("0 0 {} {}", frame.columns * CELL, frame.rows * CELL)} aria-hidden="true">
            <g class="ground">{ for frame.spots().map(ground) }</g>
            { props.layers[0].clone() }
            <g>{ for frame.spots().filter_map(standing) }</g>
            { props.layers[1].clone() }
            <>{ for dragged }</>
        </svg>
    }
}

/// How the last move brought this piece here, as a class and a style.
fn arrival(props: &GridProps, spot: Spot, shown: Piece) -> (&'static str, Option<String>) {
    let (frame, Some((earlier, route))) = (props.frame, &props.earlier) else { return ("", None) };
    let slide = |from: Point| {
        let to = frame.centre(spot);
        ("slides", Some(format!("--from:{}px {}px", (from.x - to.x) as i32, (from.y - to.y) as i32)))
    };
    match route[..] {
        [from, .., to] if to == spot => slide(frame.centre(from)),
        [to] if to == spot && frame.pieces == Pieces::Discs => slide(frame.centre((spot.0, 0))),
        _ if earlier.cells()[frame.index(spot)] != Some(shown) => ("appears", None),
        _ => ("", None),
    }
}

/// The names of the cells, or of the columns and rows. They are HTML, so that they keep their size on a small board.
pub(super) fn coordinates(frame: Frame, board: &Board) -> Html {
    let labels = |spot: Spot| {
        let (name, (x, y)) = (frame.pieces.cell_name(spot), frame.shown(spot));
        let label = |class: &'static str, text: &str| html! { <small {class} style={frame.area(spot)} aria-hidden="true">{ text }</small> };
        let inside = if board.cells()[frame.index(spot)].is_some() { "inside covered" } else { "inside" };
        let is_lowest = y + 1 == frame.rows;
        match frame.pieces {
            Pieces::Marks | Pieces::Checkers => [frame.pieces.is_played_on(spot).then(|| label(inside, &name)), None],
            Pieces::Discs => [is_lowest.then(|| label("below", &(spot.0 + 1).to_string())), None],
            _ => [is_lowest.then(|| label("below", &name[..1])), (x == 0).then(|| label("left", &name[1..]))],
        }
    };
    frame.spots().flat_map(labels).flatten().collect()
}
