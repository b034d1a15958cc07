//! The example of `docs/games.md`: one heap, from which each move takes one or two. Only the tests include it.

use crate::game::{About, Evaluated, Feature, Game, Pictured, Rulebook, Scoring, Spot, Written};
use crate::tree::{Board, Player};
use crate::value_error::ValueError;

#[derive(Clone, Copy)]
pub(in crate::game) struct Race {
    left: u16,
    mover: Player,
}

pub(in crate::game) const RULEBOOK: Rulebook = Rulebook::of::<Race>(ABOUT);

const ABOUT: About = About {
    name: "race",
    title: "Race to zero",
    starts: &["7"],
    notation: "How many objects are left.",
    rules: "Take one or two objects. Whoever takes the last one wins.",
    heuristic: "An estimate is 0.1 for whoever moves with an odd number left.",
    features: &[Feature::new("odd", "Moves with an odd number left", 10, 1)],
    ..About::SMALL
};

impl Game for Race {
    /// How many objects are taken.
    type Move = u16;
    type Key = (u16, bool);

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

    fn key(&self, _: Scoring) -> Self::Key {
        (self.left, self.mover == Player::Max)
    }
}

impl Evaluated for Race {
    fn feature(&self, _: usize) -> i32 {
        self.mover.view(i32::from(self.left % 2))
    }
}

impl Written for Race {
    type Fault = ValueError;

    fn parse(text: &str) -> Result<Self, Self::Fault> {
        Ok(Self {
            left: text.trim().parse().map_err(|_| ValueError::unexpected(text, "a count", "a whole number"))?,
            mover: Player::Max,
        })
    }

    fn text(&self) -> String {
        self.left.to_string()
    }

    fn name_move(&self, taken: u16, name: &mut String) {
        *name += &format!("take {taken}");
    }
}

impl Pictured for Race {
    fn board(&self) -> Board {
        Board::Heaps(vec![self.left])
    }

    fn route(&self, taken: u16) -> Vec<Spot> {
        vec![(0, self.play(taken).left.into())]
    }
}
