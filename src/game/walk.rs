//! A game played out move by move, with no tree.

use super::position::name_of;
use super::{Game, Scoring, survey};
use crate::score::Score;
use crate::tree::{Player, Walk};

pub(super) struct GameWalk<G> {
    start: G,
    pub game: G,
    scoring: Scoring,
    depth: u32,
    depth_limit: Option<u32>,
}

impl<G: Game> GameWalk<G> {
    pub fn new(start: &G, scoring: Scoring, depth_limit: Option<u32>) -> Self {
        Self { start: start.clone(), game: start.clone(), scoring, depth: 0, depth_limit }
    }

    fn nth_move(&self, index: u32) -> G::Move {
        self.game.moves().nth(index as usize).expect("the index is below the count of moves")
    }
}

impl<G: Game> Walk for GameWalk<G> {
    fn restart(&mut self) {
        self.game = self.start.clone();
        self.depth = 0;
    }

    fn move_count(&self) -> u32 {
        let goes_on = self.depth_limit != Some(self.depth) && self.game.outcome(self.scoring).is_none();
        if goes_on { self.game.moves().count() as u32 } else { 0 }
    }

    fn play(&mut self, index: u32) {
        self.game = self.game.play(self.nth_move(index));
        self.depth += 1;
    }

    fn mover(&self) -> Player {
        self.game.mover()
    }

    fn score(&self) -> Score {
        self.game
            .outcome(self.scoring)
            .map(Score::whole)
            .or_else(|| survey::estimate(&self.game))
            .unwrap_or(Score::ZERO)
    }

    fn is_at_limit(&self) -> bool {
        self.depth_limit == Some(self.depth) && self.game.outcome(self.scoring).is_none()
    }

    fn move_label(&self, index: u32) -> String {
        name_of(&self.game, self.nth_move(index))
    }
}
