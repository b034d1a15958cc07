//! The example of `docs/games.md`: one heap, from which each move takes one or two. Only the tests include it.

use super::{About, Captures, Feature, Game, Scoring, Spot, WinScore};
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
        notation: "How many objects are left.",
        play_depth: None,
        deepest_in_play: 8,
        node_cost: 1,
        rules: "Take one or two objects. Whoever takes the last one wins.",
        heuristic: "An estimate is 0.1 for whoever moves with an odd number left.",
        sides: ["MAX", "MIN"],
        features: &[Feature::new("odd", "Moves with an odd number left", 10, 1)],
        counts_differences: false,
        win: WinScore::Flat,
        smallest_win: 1,
        captures: Captures::None,
        is_endless: false,
        figures: &[],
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

    fn route(&self, taken: u16) -> Vec<Spot> {
        vec![(0, self.play(taken).left.into())]
    }

    fn feature(&self, _: usize) -> i32 {
        self.mover.view(i32::from(self.left % 2))
    }

    fn board(&self) -> Board {
        Board::Heaps(vec![self.left])
    }

    fn key(&self, _: Scoring) -> Self::Key {
        (self.left, self.mover == Player::Max)
    }
}
