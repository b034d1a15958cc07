//! Every position that a game can reach, once each, with the moves between them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::game::{Game, Scoring};
use crate::progress::{self, Phase};
use crate::score::Score;
use crate::tree::{ListError, Player};
use crate::wording::counted;

/// The start is 0.
pub(crate) type PositionId = u32;

#[derive(Clone, Copy)]
pub(crate) struct Limit {
    positions: u32,
    moves: u32,
}

impl Limit {
    pub const USUAL: Self = Self { positions: 2_000_000, moves: 150_000_000 };
    /// The page does this much itself, with no wait.
    pub const AT_ONCE: Self = Self { positions: 20_000, moves: 200_000 };
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BackwardError {
    #[error(
        "This game has more than 2,000,000 positions or 150,000,000 moves, which is the limit for solving backward."
    )]
    TooLarge,
    #[error("This game was listed only to a depth of {}, so it has no end to solve backward from.", counted(*.0, "ply", "plies"))]
    CutOff(u32),
    #[error("The graph has a cycle. If that is meant, a loop needs a score, as in loops=0.")]
    NeedsLoops,
    #[error(transparent)]
    Tree(#[from] ListError),
}

/// Positions are numbered in the order in which a breadth-first walk finds them, so the start is 0.
#[derive(Default)]
pub(super) struct Graph {
    pub movers: Vec<Player>,
    /// These positions end the game, with these scores.
    pub ends: Vec<(PositionId, Score)>,
    /// For each position, this is where its moves end in `targets`.
    pub move_ends: Vec<u32>,
    pub targets: Vec<PositionId>,
    /// For each position but the start, this is the position and the move by which it was found.
    pub found_by: Vec<(PositionId, u32)>,
    pub fingerprints: Vec<u64>,
}

/// It is the same on the page and in its worker.
pub(super) fn fingerprint(key: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

impl Graph {
    pub fn of_game<G: Game>(start: &G, limit: Limit) -> Result<Self, BackwardError> {
        let key = |game: &G| game.key(Scoring::Plain);
        let describe = |game: &G| (game.mover(), game.outcome(Scoring::Plain).map(Score::whole));
        let next = |game: &G, take: &mut dyn FnMut(G)| game.moves().for_each(|chosen| take(game.play(chosen).afresh()));
        Self::walk(start.afresh(), limit, key, describe, next)
    }

    /// `describe` gives the mover, and the score if the game is over. `next` hands over the position after each move.
    pub fn walk<P: Clone, K: Hash + Eq>(
        start: P,
        limit: Limit,
        key: impl Fn(&P) -> K,
        describe: impl Fn(&P) -> (Player, Option<Score>),
        next: impl Fn(&P, &mut dyn FnMut(P)),
    ) -> Result<Self, BackwardError> {
        let mut graph = Self::default();
        let mut places: IndexMap<K, (), FixedState> = IndexMap::default();
        places.insert(key(&start), ());
        let mut waiting = std::collections::VecDeque::from([start]);
        while let Some(position) = waiting.pop_front() {
            let id = graph.movers.len() as PositionId;
            progress::report(Phase::Listing, id, 0);
            let (mover, score) = describe(&position);
            graph.movers.push(mover);
            graph.fingerprints.push(fingerprint(&key(&position)));
            graph.ends.extend(score.map(|score| (id, score)));
            let first_move = graph.targets.len();
            if score.is_none() {
                next(&position, &mut |after| {
                    let (place, earlier) = places.insert_full(key(&after), ());
                    if earlier.is_none() {
                        graph.found_by.push((id, (graph.targets.len() - first_move) as u32));
                        waiting.push_back(after);
                    }
                    graph.targets.push(place as PositionId);
                });
            }
            if places.len() > limit.positions as usize || graph.targets.len() > limit.moves as usize {
                return Err(BackwardError::TooLarge);
            }
            graph.move_ends.push(graph.targets.len() as u32);
        }
        Ok(graph)
    }

    pub fn positions(&self) -> std::ops::Range<PositionId> {
        0..self.movers.len() as PositionId
    }

    pub fn successors(&self, position: PositionId) -> &[PositionId] {
        let start = position.checked_sub(1).map_or(0, |before| self.move_ends[before as usize]);
        &self.targets[start as usize..self.move_ends[position as usize] as usize]
    }

    /// Puts each position after all that it leads to, and those nearest to the end first. With a loop there is no such order.
    pub fn order_from_the_end(&self) -> Option<Vec<PositionId>> {
        const NEW: u32 = u32::MAX;
        const OPEN: u32 = u32::MAX - 1;
        // A position's height is the length of the longest game from there.
        let mut heights = vec![NEW; self.movers.len()];
        let mut levels: Vec<Vec<PositionId>> = Vec::new();
        let mut path = vec![(0, self.successors(0), 0)];
        heights[0] = OPEN;
        while let Some((position, unseen, height)) = path.last_mut() {
            let Some((&next, rest)) = unseen.split_first() else {
                heights[*position as usize] = *height;
                levels.resize(levels.len().max(*height as usize + 1), Vec::new());
                levels[*height as usize].push(*position);
                path.pop();
                continue;
            };
            match heights[next as usize] {
                OPEN => return None,
                NEW => {
                    heights[next as usize] = OPEN;
                    path.push((next, self.successors(next), 0));
                }
                below => {
                    *height = (below + 1).max(*height);
                    *unseen = rest;
                }
            }
        }
        Some(levels.concat())
    }

    /// Gives a graph whose moves run the other way. It has nothing but its moves.
    pub fn reversed(&self) -> Self {
        let mut move_ends = vec![0; self.movers.len()];
        for &target in &self.targets {
            move_ends[target as usize] += 1;
        }
        // Each entry starts at the beginning of its position's moves, and has reached their end once they are filled in.
        let mut total = 0;
        for count in &mut move_ends {
            total += std::mem::replace(count, total);
        }
        let mut targets = vec![0; self.targets.len()];
        for position in self.positions() {
            for &target in self.successors(position) {
                targets[move_ends[target as usize] as usize] = position;
                move_ends[target as usize] += 1;
            }
        }
        Self { move_ends, targets, ..Self::default() }
    }
}
