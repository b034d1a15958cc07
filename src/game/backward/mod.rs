//! Solving a game backward, which is called retrograde analysis. `table` solves the positions that a graph lists.

mod table;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

pub(crate) use table::Table;

use super::graph::{BackwardError, Limit, PositionId};
use super::state::State;
use super::{Appraisal, Appraisals};
use crate::choice::choices;
use crate::score::Score;
use crate::tree::{Board, MAX_LEVELS, Player};

choices! {
    /// It is for the player who is to move.
    pub(crate) enum Outcome {
        Win = "win",
        Draw = "draw",
        Loss = "loss",
    }
}

impl Outcome {
    pub fn of(value: Score, mover: Player) -> Self {
        match mover.view(value).cmp(&Score::ZERO) {
            std::cmp::Ordering::Greater => Self::Win,
            std::cmp::Ordering::Equal => Self::Draw,
            std::cmp::Ordering::Less => Self::Loss,
        }
    }
}

pub(crate) struct SolvedGame {
    start: Arc<dyn State>,
    table: Arc<Table>,
    ids: OnceCell<HashMap<u64, PositionId, foldhash::fast::FixedState>>,
    steps: OnceCell<Vec<u32>>,
}

/// One position, with all that is known of it.
pub(crate) struct SolvedPosition<'a> {
    game: &'a SolvedGame,
    pub id: PositionId,
    state: Arc<dyn State>,
}

pub(crate) struct SolvedMove<'a> {
    pub name: String,
    pub next: SolvedPosition<'a>,
    /// It is from the side of the MAX of the position that the move is made in.
    pub value: Score,
    /// It keeps the value, with the winner hurrying and the loser delaying.
    pub is_best: bool,
}

impl SolvedGame {
    pub(super) fn solve(
        start: &dyn State,
        is_impartial: bool,
        loops: Score,
        limit: Limit,
    ) -> Result<Self, BackwardError> {
        Ok(Self::with_table(start, Table::new(start.graph(limit)?, is_impartial, loops).into()))
    }

    pub(super) fn with_table(start: &dyn State, table: Arc<Table>) -> Self {
        Self { start: start.afresh(), table, ids: OnceCell::new(), steps: OnceCell::new() }
    }

    pub fn table(&self) -> Arc<Table> {
        self.table.clone()
    }

    pub fn count(&self) -> u32 {
        self.table.order.len() as u32
    }

    /// Gives the positions in the order in which they were solved.
    pub fn order(&self) -> &[PositionId] {
        &self.table.order
    }

    /// Gives the position's place in that order, from 1.
    pub fn step_of(&self, id: PositionId) -> u32 {
        let number = || {
            let mut steps = vec![0; self.table.order.len()];
            (1..).zip(&self.table.order).for_each(|(step, &id)| steps[id as usize] = step);
            steps
        };
        self.steps.get_or_init(number)[id as usize]
    }

    /// Gives a loop's score, if the game has loops.
    pub fn loop_score(&self) -> Option<Score> {
        self.table.loop_rank.map(|rank| self.table.scores[rank as usize])
    }

    pub fn has_grundy_numbers(&self) -> bool {
        !self.table.grundy.is_empty()
    }

    pub fn is_impartial(&self) -> bool {
        self.table.is_impartial
    }

    /// Says whether a win, a draw and a loss each have just one score.
    pub fn has_plain_scores(&self) -> bool {
        self.table.scores.iter().all(|score| [-Score::ONE, Score::ZERO, Score::ONE].contains(score))
    }

    pub fn can_be_drawn(&self) -> bool {
        self.table.scores.contains(&Score::ZERO)
    }

    pub fn value(&self, id: PositionId) -> Score {
        self.table.scores[self.table.ranks[id as usize] as usize]
    }

    pub fn mover(&self, id: PositionId) -> Player {
        if self.table.is_min[id as usize] { Player::Min } else { Player::Max }
    }

    pub fn outcome(&self, id: PositionId) -> Outcome {
        Outcome::of(self.value(id), self.mover(id))
    }

    pub fn grundy(&self, id: PositionId) -> Option<u32> {
        self.table.grundy.get(id as usize).copied()
    }

    pub fn position(&self, id: PositionId) -> SolvedPosition<'_> {
        let found_by = |id: PositionId| id.checked_sub(1).map(|place| self.table.found_by[place as usize]);
        let way_back = std::iter::successors(found_by(id), |&(before, _)| found_by(before));
        let mut moves: Vec<u32> = way_back.map(|(_, chosen)| chosen).collect();
        moves.reverse();
        SolvedPosition { game: self, id, state: self.start.after_moves(&moves) }
    }

    /// Gives every position, from the start. It is quicker than asking for each.
    pub fn positions(&self) -> Vec<SolvedPosition<'_>> {
        let mut all = vec![self.position(0)];
        for (id, &(before, chosen)) in (1..).zip(&self.table.found_by) {
            all.push(SolvedPosition { game: self, id, state: all[before as usize].state.after_moves(&[chosen]) });
        }
        all
    }

    /// Gives best play from the start, until the game ends or a position comes again.
    pub fn best_line(&self, most_plies: usize) -> Vec<String> {
        let (mut line, mut seen, mut position) = (Vec::new(), std::collections::HashSet::new(), self.position(0));
        while line.len() < most_plies && seen.insert(position.id) {
            let Some(best) = position.moves().into_iter().find(|one| one.is_best) else { break };
            line.push(best.name);
            position = best.next;
        }
        line
    }

    /// `drawing` names the moves that would end the game in a draw at once.
    pub(super) fn appraisals(&self, drawing: &[String]) -> Appraisals {
        let is_exact = self.start.list().is_none_or(|list| list.cut_at.is_none());
        let appraise = |one: SolvedMove| {
            let is_drawing = drawing.contains(&one.name);
            let plies_to_end = one.next.plies().filter(|_| is_exact && !is_drawing).map(|plies| plies + 1);
            let value = if is_drawing { Score::ZERO } else { one.value };
            Appraisal { name: one.name, value, is_exact, plies_to_end, positions: 0 }
        };
        let moves = self.position(0).moves().into_iter().map(appraise).collect();
        Appraisals { moves, line: self.best_line(MAX_LEVELS as usize), solved_positions: Some(self.count()) }
    }
}

impl<'a> SolvedPosition<'a> {
    pub fn name(&self) -> String {
        self.state.name()
    }

    pub fn board(&self) -> Board {
        self.state.board()
    }

    pub fn value(&self) -> Score {
        self.game.value(self.id)
    }

    pub fn mover(&self) -> Player {
        self.game.mover(self.id)
    }

    pub fn outcome(&self) -> Outcome {
        self.game.outcome(self.id)
    }

    /// Gives the plies to the end, if the position is won or lost and its winner wants the game to end.
    pub fn plies(&self) -> Option<u32> {
        let table = &self.game.table;
        let winner = Player::BOTH.into_iter().find(|player| player.view(self.value()) > Score::ZERO)?;
        let ends = table.hurries(table.ranks[self.id as usize]) == Some(winner) || self.is_over();
        ends.then_some(table.plies[self.id as usize])
    }

    pub fn grundy(&self) -> Option<u32> {
        self.game.grundy(self.id)
    }

    pub fn is_over(&self) -> bool {
        self.state.outcome(super::Scoring::Plain).is_some()
    }

    /// Says whether it was never settled, so that it has a loop's score.
    pub fn is_on_loop(&self) -> bool {
        self.game.step_of(self.id) > self.game.count() - self.game.table.looping
    }

    pub fn moves(&self) -> Vec<SolvedMove<'a>> {
        let (game, table) = (self.game, &self.game.table);
        let ids = game.ids.get_or_init(|| table.fingerprints.iter().copied().zip(0..).collect());
        let (rank, plies) = (table.ranks[self.id as usize], table.plies[self.id as usize]);
        let describe = |next: super::state::Successor| {
            let id = ids[&next.state.fingerprint()];
            let reached = table.rank_from_above(id);
            let keeps_pace = table.hurries(rank).is_none() || table.plies[id as usize] + 1 == plies;
            SolvedMove {
                name: next.name,
                next: SolvedPosition { game, id, state: next.state },
                value: table.scores[reached as usize],
                is_best: reached == rank && keeps_pace,
            }
        };
        if self.is_over() { Vec::new() } else { self.state.moves().into_iter().map(describe).collect() }
    }
}
