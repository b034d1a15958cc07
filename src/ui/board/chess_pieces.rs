//! The chess pieces, each on a square of 100 by 100.

use crate::ui::prelude::*;

use super::path;
use crate::tree::Figure;

const FOOT: &str = "M27 78h46q5 0 5 5v3q0 3-3 3H25q-3 0-3-3v-3q0-5 5-5z";

/// The solid parts from back to front, and then the lines that are drawn on them.
fn outlines(figure: Figure) -> (&'static [&'static str], &'static str) {
    match figure {
        Figure::Knight => (
            &[
                "M29 78c0-14 12-19 18-31-5 3-9 3-13 5-3 2-4 7-8 8-5 1-12-3-12-8 0-4 8-14 11-22 2-4 6-7 9-9l-1-11 9 8 5-8 4 9c20 3 28 27 24 59z",
                FOOT,
            ],
            "M32 35l3-3M19 52l2-2M56 27c9 6 13 20 12 42M47 47q3-4 3-9",
        ),
        Figure::Bishop => (
            &[
                "M42 60h16c0 8 3 14 10 18H32c7-4 10-10 10-18z",
                "M50 19c10 8 18 17 18 26 0 6-3 10-7 13H39c-4-3-7-7-7-13 0-9 8-18 18-26z",
                "M37 57h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z",
                "M50 9a5.5 5.5 0 1 0 .01 0z",
                FOOT,
            ],
            "M50 33v16M43 40h14",
        ),
        Figure::Rook => (
            &["M35 39h30l3 32H32z", "M27 15h10v8h8v-8h10v8h8v-8h10v17l-8 8H35l-8-8z", "M32 70h36l4 8H28z", FOOT],
            "M33 32h34",
        ),
        Figure::Queen => (
            &[
                "M29 70 15 30l17 22V21l12 28 6-32 6 32 12-28v31l17-22-14 40z",
                "M14 22a5 5 0 1 0 .01 0zM32 13a5 5 0 1 0 .01 0zM50 8a5 5 0 1 0 .01 0zM68 13a5 5 0 1 0 .01 0zM86 22a5 5 0 1 0 .01 0z",
                "M29 69q21-5 42 0l-1 9H30z",
                FOOT,
            ],
            "M32 61q18-5 36 0",
        ),
        Figure::King => (
            &[
                "M47 7h6v6h7v6h-7v11h-6V19h-7v-6h7z",
                "M50 27c7 0 10 5 9 11l-9 20-9-20c-1-6 2-11 9-11z",
                "M29 70C22 61 14 55 15 46c1-8 9-12 17-10 9 2 15 9 18 17 3-8 9-15 18-17 8-2 16 2 17 10 1 9-7 15-14 24z",
                "M29 69q21-5 42 0l-1 9H30z",
                FOOT,
            ],
            "M50 54v11M32 59c-6-6-10-12-4-15M68 59c6-6 10-12 4-15",
        ),
        _ => (
            &[
                "M43 50h14c0 13 4 21 12 28H31c8-7 12-15 12-28z",
                "M50 19a13 13 0 1 0 .01 0z",
                "M38 44h24a3.5 3.5 0 0 1 0 7H38a3.5 3.5 0 0 1 0-7z",
                "M31 78h38q5 0 5 5v3q0 3-3 3H29q-3 0-3-3v-3q0-5 5-5z",
            ],
            "",
        ),
    }
}

pub(super) fn parts(figure: Figure) -> Vec<Html> {
    let (solids, lines) = outlines(figure);
    solids.iter().map(|solid| path("body", solid)).chain([path("detail", lines)]).collect()
}
