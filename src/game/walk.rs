//! A game played out move by move, with no tree.

use std::sync::Arc;

use super::evaluation::Evaluation;
use super::quiescence::Effort;
use super::{Playable, Scoring, quiescence};
use crate::score::Score;
use crate::tree::{Player, Walk};

pub(super) struct GameWalk<G> {
    start: G,
    game: G,
    evaluation: Arc<Evaluation>,
    effort: Effort,
    depth: u32,
    depth_limit: Option<u32>,
}

impl<G: Playable> GameWalk<G> {
    pub fn new(start: &G, evaluation: Arc<Evaluation>, depth_limit: Option<u32>) -> Self {
        Self {
            start: start.clone(),
            game: start.clone(),
            evaluation,
            effort: Effort::for_tree(),
            depth: 0,
            depth_limit,
        }
    }

    /// A random game of chess may never end but for its draws.
    fn goes_on(&self) -> bool {
        self.game.outcome(Scoring::Plain).is_none() && (self.depth == 0 || self.game.draw().is_none())
    }

    fn nth_move(&self, index: u32) -> G::Move {
        self.game.moves().nth(index as usize).expect("the index is below the count of moves")
    }
}

impl<G: Playable> Walk for GameWalk<G> {
    fn restart(&mut self) {
        self.game = self.start.clone();
        self.depth = 0;
    }

    fn move_count(&self) -> u32 {
        if self.depth_limit != Some(self.depth) && self.goes_on() { self.game.moves().count() as u32 } else { 0 }
    }

    fn play(&mut self, index: u32) {
        self.game = self.game.play(self.nth_move(index));
        self.depth += 1;
    }

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn score(&self) -> Score {
        if self.goes_on() {
            quiescence::estimate(&self.evaluation, &self.effort, &self.game)
        } else {
            self.evaluation.final_score(&self.game).unwrap_or(Score::ZERO)
        }
    }

    fn is_worn_out(&self) -> bool {
        self.effort.is_spent()
    }

    fn most_iterations(&self) -> u32 {
        self.evaluation.most_iterations
    }

    fn is_at_limit(&self) -> bool {
        self.depth_limit == Some(self.depth) && self.goes_on()
    }

    fn move_label(&self, index: u32) -> String {
        self.game.name_of(self.nth_move(index))
    }
}
