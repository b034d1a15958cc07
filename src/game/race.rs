//! The example of `docs/games.md`: one heap, from which each move takes one or two. Only the tests include it.

use super::{About, Game, Scoring};
use crate::tree::{Board, Player};

#[derive(Clone, Copy)]
pub(super) struct Race {
    left: u16,
    mover: Player,
}

impl Game for Race {
    const ABOUT: About = About {
        name: "race",
        title: "Race to zero",
        starts: &["7"],
        play_depth: None,
        rules: "Take one or two objects. Whoever takes the last one wins.",
        heuristic: "An estimate is always 0.",
        sides: ["MAX", "MIN"],
    };
    /// How many objects are taken.
    type Move = u16;
    type Key = (u16, bool);

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self { left: text.trim().parse().map_err(|_| "Expected a whole number.")?, mover: Player::Max })
    }

    fn text(&self) -> String {
        self.left.to_string()
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self, _: Scoring) -> Option<i32> {
        (self.left == 0).then(|| self.mover.pick(-1, 1))
    }

    fn moves(&self) -> impl Iterator<Item = u16> {
        1..=self.left.min(2)
    }

    fn play(&self, taken: u16) -> Self {
        Self { left: self.left - taken, mover: self.mover.opponent() }
    }

    fn name_move(&self, taken: u16, name: &mut String) {
        *name += &format!("take {taken}");
    }

    fn spot(&self, taken: u16) -> (usize, usize) {
        (0, self.play(taken).left.into())
    }

    fn estimate(&self) -> i32 {
        0
    }

    fn explain_estimate(&self) -> String {
        Self::ABOUT.heuristic.into()
    }

    fn board(&self) -> Board {
        Board::Heaps(vec![self.left])
    }

    fn key(&self, _: Scoring) -> Self::Key {
        (self.left, self.mover == Player::Max)
    }
}
