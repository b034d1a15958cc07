//! What a position does beyond its own tree: it is solved backward, made from a list, or varied for a student.

use std::sync::Arc;

use super::backward::{SolvedGame, Table};
use super::graph::{BackwardError, Limit};
use super::listed::{self, Listed};
use super::{Appraisals, Position, Rulebook, Scoring};
use crate::score::Score;
use crate::tree::{PositionList, SeededRandom};

/// A student's heaps and rows are up to this much larger than the teacher's, or one smaller.
const MOST_ADDED: u32 = 2;

impl Position {
    /// The list's first position is the start.
    pub fn of_list(list: PositionList) -> Self {
        let game = Rulebook::named(listed::NAME).expect("the games have arrived");
        let example = game.position(None, Scoring::Plain).expect("a game's start is a position");
        Self { state: Arc::new(Listed::start_of(list)), ..example }
    }

    /// `loops` is what endless play is worth.
    pub fn solve_backward(&self, loops: Score, limit: Limit) -> Result<SolvedGame, BackwardError> {
        if let Some(depth) = self.cut_at() {
            return Err(BackwardError::CutOff(depth));
        }
        SolvedGame::solve(&*self.state, !self.game.about.players_keep_sides(), loops, limit)
    }

    /// The table is this position's, and has come from the worker.
    pub fn solved_by(&self, table: Arc<Table>) -> SolvedGame {
        SolvedGame::with_table(&*self.state, table)
    }

    /// `drawing` names the moves that would end the game in a draw at once.
    pub fn appraise_backward(&self, drawing: &[String]) -> Result<Appraisals, BackwardError> {
        let is_impartial = !self.game.about.players_keep_sides();
        Ok(SolvedGame::solve(&*self.state, is_impartial, Score::ZERO, Limit::USUAL)?.appraisals(drawing))
    }

    /// Gives the value that minimax would. Solving backward scores every win plainly, so best play is followed to its end.
    pub fn value_in(&self, solved: &SolvedGame) -> Score {
        if self.game.about.is_listed() || solved.position(0).plies().is_none() {
            return solved.value(0);
        }
        let end = solved.best_line(usize::MAX).iter().try_fold(self.clone(), |position, name| position.after(name));
        let score = end.and_then(|end| end.outcome()).expect("a forced win leads to the end of the game");
        Score::of_points(i64::from(score) * self.evaluation.win_factor)
    }

    /// Gives a position like this one. It has other sizes, or else is two random plies further on.
    pub fn varied(&self, random: &mut SeededRandom) -> Self {
        let board = self.board();
        if board.sizes().is_empty() {
            let step = |position: Self, _| {
                let mut choices = position.choices();
                choices.retain(|legal| legal.next.outcome().is_none());
                let place = random.roll(choices.len().max(1) as u32) as usize;
                choices.get(place).map_or(position, |legal| legal.next.clone())
            };
            return (0..2).fold(self.clone(), step).afresh(self.scoring());
        }
        let near = |&size: &u16| size.saturating_add(random.roll(MOST_ADDED + 2) as u16).saturating_sub(1).max(1);
        let sizes: Vec<u16> = board.sizes().iter().map(near).collect();
        let resized = self.game.position(Some(&self.resized(&sizes)), self.scoring());
        resized.map_or(self.clone(), |resized| Self { state: resized.state, ..self.clone() })
    }
}
