//! Solves every position of a graph, in time that is linear in its positions and moves.

use serde::{Deserialize, Serialize};

use crate::game::graph::{Graph, PositionId};
use crate::progress::{self, Phase};
use crate::score::{Score, as_text};
use crate::sorting::Sorting;
use crate::tree::Player;

const UNSOLVED: u32 = u32::MAX;

/// What is known of each position. It holds no moves, so that it is small enough to send to the page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// These are the values that positions can have, from the lowest.
    #[serde(with = "as_text::list")]
    pub(super) scores: Vec<Score>,
    /// Each position's value is given by its place in `scores`.
    pub(super) ranks: Vec<u32>,
    pub(super) plies: Vec<u32>,
    /// It is empty where the numbers have no meaning.
    pub(super) grundy: Vec<u32>,
    /// The positions were solved in this order.
    pub(super) order: Vec<PositionId>,
    /// This many at the end of the order were never settled, since they lie on loops.
    pub(super) looping: u32,
    /// In a game with loops, this is the rank of a loop's score.
    pub(super) loop_rank: Option<u32>,
    pub(super) is_impartial: bool,
    pub(super) is_min: Vec<bool>,
    pub(super) found_by: Vec<(PositionId, u32)>,
    pub(super) fingerprints: Vec<u64>,
}

impl Table {
    /// In an impartial game MAX is to move in every position, and every game is won or lost by 1.
    pub(super) fn new(graph: Graph, is_impartial: bool, loops: Score) -> Self {
        let count = graph.movers.len();
        let mut table = Self { ranks: vec![UNSOLVED; count], plies: vec![0; count], is_impartial, ..Self::default() };
        let order = graph.order_from_the_end();
        let extra = if is_impartial { vec![-Score::ONE, Score::ONE] } else { Vec::new() };
        let scores = graph.ends.iter().map(|end| end.1).chain(extra).chain(order.is_none().then_some(loops));
        table.scores = scores.collect::<indexmap::IndexSet<_>>().into_iter().collect();
        table.scores.order();
        for &(end, score) in &graph.ends {
            table.ranks[end as usize] = table.rank_of(score);
        }
        match order {
            Some(order) => table.solve_in_order(&graph, order),
            None => table.solve_with_loops(&graph, table.rank_of(loops)),
        }
        let is_min = graph.movers.iter().map(|&mover| mover == Player::Min).collect();
        Self { is_min, found_by: graph.found_by, fingerprints: graph.fingerprints, ..table }
    }

    fn rank_of(&self, score: Score) -> u32 {
        self.scores.partition_point(|&lower| lower < score) as u32
    }

    /// Gives the rank of a position's value as the position before it sees it.
    pub(super) fn rank_from_above(&self, position: PositionId) -> u32 {
        let rank = self.ranks[position as usize];
        if self.is_impartial { 1 - rank } else { rank }
    }

    /// Gives the side that wants the game to end, if its value has this rank. That is the winner, unless loops have a score.
    pub(super) fn hurries(&self, rank: u32) -> Option<Player> {
        let endless = self.loop_rank.map_or(Score::ZERO, |rank| self.scores[rank as usize]);
        Player::BOTH.into_iter().find(|player| player.prefers(self.scores[rank as usize], endless))
    }

    fn solve_in_order(&mut self, graph: &Graph, order: Vec<PositionId>) {
        let has_grundy = self.is_impartial && graph.ends.iter().all(|end| end.1 < Score::ZERO);
        self.grundy = vec![0; if has_grundy { order.len() } else { 0 }];
        let mut is_taken = Vec::new();
        for (count, &position) in (0..).zip(&order) {
            progress::report(Phase::Solving, count, order.len() as u32);
            let (mover, successors) = (graph.movers[position as usize], graph.successors(position));
            let ranks = successors.iter().map(|&next| self.rank_from_above(next));
            let Some(rank) = (if mover == Player::Max { ranks.max() } else { ranks.min() }) else { continue };
            let best = successors.iter().filter(|&&next| self.rank_from_above(next) == rank);
            let plies = best.map(|&next| self.plies[next as usize]);
            let plies = if self.hurries(rank) == Some(mover) { plies.min() } else { plies.max() };
            self.ranks[position as usize] = rank;
            self.plies[position as usize] = 1 + plies.unwrap_or(0);
            if has_grundy {
                is_taken.clear();
                is_taken.resize(successors.len() + 1, false);
                for &next in successors {
                    is_taken[successors.len().min(self.grundy[next as usize] as usize)] = true;
                }
                let missing = is_taken.iter().position(|taken| !taken).unwrap_or(successors.len());
                self.grundy[position as usize] = missing as u32;
            }
        }
        self.order = order;
    }

    /// A side can force a score that it likes better than a loop from any position where one of its own moves leads to such
    /// a position, or where all of the other's do. Each side's scores are spread in that way, from its best downward.
    fn solve_with_loops(&mut self, graph: &Graph, loop_rank: u32) {
        self.loop_rank = Some(loop_rank);
        let predecessors = graph.reversed();
        let mut ends_by_rank = vec![Vec::new(); self.scores.len()];
        for &(end, _) in &graph.ends {
            ends_by_rank[self.ranks[end as usize] as usize].push(end);
            self.order.push(end);
        }
        let for_max = (loop_rank + 1..self.scores.len() as u32).rev().collect::<Vec<_>>();
        for (side, ranks) in [(Player::Max, for_max), (Player::Min, (0..loop_rank).collect())] {
            let mut ways_out: Vec<u32> = graph.positions().map(|from| graph.successors(from).len() as u32).collect();
            for rank in ranks {
                let mut waiting = std::collections::VecDeque::from(std::mem::take(&mut ends_by_rank[rank as usize]));
                while let Some(solved) = waiting.pop_front() {
                    for &before in predecessors.successors(solved) {
                        let place = before as usize;
                        ways_out[place] -= 1;
                        if self.ranks[place] == UNSOLVED && (graph.movers[place] == side || ways_out[place] == 0) {
                            self.ranks[place] = rank;
                            self.plies[place] = self.plies[solved as usize] + 1;
                            self.order.push(before);
                            waiting.push_back(before);
                            progress::report(Phase::Solving, self.order.len() as u32, self.ranks.len() as u32);
                        }
                    }
                }
            }
        }
        self.settle_the_rest(graph, &predecessors, loop_rank);
    }

    /// All that is left is worth what a loop is. A position whose moves are all settled has no loop to thank for that.
    fn settle_the_rest(&mut self, graph: &Graph, predecessors: &Graph, loop_rank: u32) {
        let is_unsolved = |position: &PositionId| self.ranks[*position as usize] == UNSOLVED;
        let unsolved_moves = |from| graph.successors(from).iter().filter(|next| is_unsolved(next)).count();
        let mut open_moves: Vec<usize> = graph.positions().map(unsolved_moves).collect();
        let rest: Vec<PositionId> = graph.positions().filter(is_unsolved).collect();
        let mut next = self.order.len();
        self.order.extend(rest.iter().filter(|&&position| open_moves[position as usize] == 0));
        while let Some(&solved) = self.order.get(next) {
            next += 1;
            for &before in predecessors.successors(solved) {
                open_moves[before as usize] -= 1;
                if open_moves[before as usize] == 0 && self.ranks[before as usize] == UNSOLVED {
                    self.order.push(before);
                }
            }
        }
        self.order.extend(rest.iter().filter(|&&position| open_moves[position as usize] > 0));
        self.looping = (self.order.len() - next) as u32;
        for position in rest {
            self.ranks[position as usize] = loop_rank;
        }
    }
}
