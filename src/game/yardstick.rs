//! Connect Four's own code, opened up so that a benchmark can give it to another program's search.

use super::engine::Engine;
use super::evaluation::Evaluation;
use super::games::connect_four::{ConnectFour, RULEBOOK};
use super::{Game, Scoring, Written};
use crate::search::Counter;

/// A position. An estimate is in hundredths, for whoever is to move.
#[derive(Clone, Copy)]
pub struct FourInARow(ConnectFour);

/// The default weights.
pub struct Weights(Evaluation);

impl Default for Weights {
    fn default() -> Self {
        Self(
            Evaluation::new(&RULEBOOK.about, RULEBOOK.reach, Scoring::Plain, "", false)
                .expect("the default weights are sound"),
        )
    }
}

impl FourInARow {
    pub fn after(columns: &str) -> Self {
        Self(ConnectFour::parse(columns).expect("the columns make a game"))
    }

    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = u32> {
        self.0.moves()
    }

    #[inline]
    pub fn play(&self, column: u32) -> Self {
        Self(self.0.play(column))
    }

    #[inline]
    pub fn outcome(&self) -> Option<i32> {
        self.0.outcome(Scoring::Plain)
    }

    #[inline]
    pub fn estimate(&self, weights: &Weights) -> i64 {
        self.0.mover().view(weights.0.sum(&self.0))
    }

    /// Play's search. It gives the column, and how many positions it examined.
    pub fn choose(&self, weights: &Weights, depth: u32) -> (Option<u32>, u32) {
        let mut counter = Counter::default();
        let chosen = Engine::new(&weights.0, &[]).best_move(&self.0, depth, &mut counter);
        (chosen.expect("the search is within the limit"), counter.positions)
    }
}
