//! Sets of squares on an 8×8 board, as one bit each. Squares count by rows from the top left.

use crate::game::Spot;

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// A step to the right, and a step down.
pub(super) type Direction = (i8, i8);

pub(super) const STRAIGHT: [Direction; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
pub(super) const DIAGONAL: [Direction; 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
pub(super) const AROUND: [Direction; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
pub(super) const CENTRE: u64 = 0x0000_0018_1800_0000;

pub(super) const fn row(from_top: u32) -> u64 {
    0xff << (8 * from_top)
}

/// Every square moved one step. Those that leave the board are dropped.
#[inline(always)]
pub(super) fn step(squares: u64, (right, down): Direction) -> u64 {
    let across = match right {
        1 => (squares & !RIGHT_EDGE) << 1,
        -1 => (squares & !LEFT_EDGE) >> 1,
        _ => squares,
    };
    match down {
        1 => across << 8,
        -1 => across >> 8,
        _ => across,
    }
}

/// The eight neighbours of each square, and the squares themselves.
pub(super) fn around(squares: u64) -> u64 {
    let wide = squares | step(squares, (1, 0)) | step(squares, (-1, 0));
    wide | wide << 8 | wide >> 8
}

/// Each square's number, in order.
pub(super) fn each(mut squares: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let first = (squares != 0).then(|| squares.trailing_zeros() as u8)?;
        squares &= squares - 1;
        Some(first)
    })
}

pub(super) fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// Left and right change places.
pub(super) fn mirrored(squares: u64) -> u64 {
    squares.reverse_bits().swap_bytes()
}

pub(super) fn spot(square: u8) -> Spot {
    (usize::from(square % 8), usize::from(square / 8))
}

pub(super) fn column_letter(square: u8) -> char {
    char::from(b'a' + square % 8)
}
