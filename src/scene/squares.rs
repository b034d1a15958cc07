//! An 8×8 board, with pieces that are plain enough to tell apart on squares of a dozen pixels.

use super::paint::Emphasis;
use super::{Area, Form, Ink, Paint, Shape};
use crate::tree::{Figure, Piece, Pieces, Player};

/// In hundredths of a square, from its top left.
const KNIGHT: &[(i8, i8)] = &[
    (22, 92),
    (24, 76),
    (46, 50),
    (32, 54),
    (20, 63),
    (8, 52),
    (30, 22),
    (33, 6),
    (46, 17),
    (67, 23),
    (81, 46),
    (83, 92),
];

/// The right half of an outline: how far from the middle, and how far down.
fn profile(figure: Figure) -> &'static [(i8, i8)] {
    match figure {
        Figure::Pawn => &[(6, 26), (15, 33), (15, 45), (8, 53), (12, 70), (25, 80), (25, 92)],
        Figure::Bishop => &[(0, 3), (8, 11), (5, 17), (21, 36), (21, 48), (9, 59), (11, 73), (33, 82), (33, 92)],
        Figure::Rook => {
            &[(7, 13), (7, 26), (17, 26), (17, 13), (33, 13), (33, 36), (21, 43), (21, 70), (34, 78), (34, 92)]
        }
        Figure::Queen => &[(0, 4), (10, 44), (24, 10), (25, 48), (46, 24), (28, 72), (33, 80), (33, 92)],
        Figure::Crowned => &[(0, 30), (10, 48), (23, 34), (17, 66)],
        _ => &[
            (7, 2),
            (7, 12),
            (19, 12),
            (19, 25),
            (7, 25),
            (7, 40),
            (28, 35),
            (42, 45),
            (39, 60),
            (27, 72),
            (33, 80),
            (33, 92),
        ],
    }
}

pub(super) fn outline(figure: Figure, square: Area) -> Form {
    let at = |(x, y): (i8, i8)| square.at(f32::from(x) / 100.0, f32::from(y) / 100.0);
    if figure == Figure::Knight {
        return Form::Polygon(KNIGHT.iter().copied().map(at).collect());
    }
    let (right, left) = (profile(figure).iter(), profile(figure).iter().rev().filter(|point| point.0 > 0));
    Form::Polygon(right.map(|&(x, y)| (50 + x, y)).chain(left.map(|&(x, y)| (50 - x, y))).map(at).collect())
}

/// `earlier` is the board before the last move, or empty.
pub(super) fn draw(
    pieces: Pieces,
    cells: &[Option<Piece>],
    earlier: &[Option<Piece>],
    area: Area,
    emphasis: Emphasis,
) -> Vec<Shape> {
    let size = area.width().min(area.height()) / 8.0;
    let area = Area::around(area.centre(), size * 8.0, size * 8.0);
    let square = |index: usize| {
        Area::around(area.at(((index % 8) as f32 + 0.5) / 8.0, ((index / 8) as f32 + 0.5) / 8.0), size, size)
    };
    let filled = |is_wanted: &dyn Fn(usize) -> bool| {
        let corners = |index| [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| square(index).at(x, y));
        Form::Many(
            (0..64).filter(|&index| is_wanted(index)).map(|index| Form::Polygon(corners(index).into())).collect(),
        )
    };
    let is_pruned = emphasis == Emphasis::Pruned;
    let mut shapes = match pieces {
        Pieces::Othello => {
            let rules = (1..8).map(|line| line as f32 / 8.0).flat_map(|at| {
                [Form::Line(area.at(at, 0.0), area.at(at, 1.0)), Form::Line(area.at(0.0, at), area.at(1.0, at))]
            });
            vec![
                Form::Box(area, 0.0)
                    .painted(Paint::solid("board", if is_pruned { Ink::LightSquare } else { Ink::DarkSquare })),
                Form::Many(rules.collect()).painted(Paint::line("board lines", Ink::LightSquare, 0.5)),
            ]
        }
        _ => vec![
            Form::Box(area, 0.0)
                .painted(Paint::solid("board", if is_pruned { Ink::WhitePiece } else { Ink::LightSquare })),
            filled(&|index| (index % 8 + index / 8) % 2 == 1)
                .painted(Paint::solid("dark square", if is_pruned { Ink::LightSquare } else { Ink::DarkSquare })),
        ],
    };
    let is_played = |index: usize| {
        earlier.get(index).is_some_and(|&then| then != cells[index] && (pieces != Pieces::Othello || then.is_none()))
    };
    shapes.push(filled(&is_played).painted(Paint::solid("last move", Ink::PlayedSquare)));

    let dark = if is_pruned { Ink::Faint } else { Ink::BlackPiece };
    for owner in Player::BOTH {
        let own = || {
            (0..64).filter_map(move |index| {
                Some((square(index), cells[index].filter(|piece| piece.owner == owner)?.figure))
            })
        };
        let body = |(square, figure): (Area, Figure)| match figure {
            Figure::Plain | Figure::Crowned => Form::Circle(square.centre(), size * 0.41),
            _ => outline(figure, square),
        };
        let (fill, contrast) = if pieces.is_white(owner) { (Ink::WhitePiece, dark) } else { (dark, Ink::WhitePiece) };
        let paint = Paint::line("piece", dark, (size * if fill == dark { 0.02 } else { 0.055 }).max(0.3)).filled(fill);
        shapes.push(Form::Many(own().map(body).collect()).painted(paint));
        let crowns = own().filter(|piece| piece.1 == Figure::Crowned).map(|(square, figure)| outline(figure, square));
        shapes.push(Form::Many(crowns.collect()).painted(Paint::solid("crown", contrast)));
    }
    shapes
}
