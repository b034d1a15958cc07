//! [`Game`] with its type hidden. The loops over a whole tree stay behind it, compiled for each game.

use super::graph::{BackwardError, Graph, Limit, fingerprint};
use crate::tree::PositionList;
use std::sync::Arc;

use super::engine::{Appraisals, Engine};
use super::evaluation::Evaluation;
use super::walk::GameWalk;
use super::{Game, Pictured, Playable, Scoring, Spot, Written, quiescence, survey, unfolding};
use crate::score::Score;
use crate::search::{Counter, TooManyPositions};
use crate::tree::{Board, Figure, NodeId, Player, Sameness, Tree, TreeError, Walk};

pub(super) struct Successor {
    pub name: String,
    pub route: Vec<Spot>,
    pub promotion: Option<Figure>,
    pub state: Arc<dyn State>,
}

/// How an estimate comes about.
pub(crate) struct Working {
    /// What quiescence plays first.
    pub captures: Vec<String>,
    /// Each feature's count after them. Empty if they end the game.
    pub counts: Vec<i32>,
    pub total: Score,
    /// Whether there were too many captures to follow, so that the rest says nothing.
    pub is_cut_short: bool,
}

pub(super) trait State: Send + Sync + std::panic::RefUnwindSafe {
    fn text(&self) -> String;
    fn name(&self) -> String;
    fn resized(&self, sizes: &[u16]) -> String;
    /// Only a game that arrived as data has one.
    fn list(&self) -> Option<&PositionList> {
        None
    }
    fn afresh(&self) -> Arc<dyn State>;
    fn mover(&self) -> Player;
    fn outcome(&self, scoring: Scoring) -> Option<i32>;
    fn ending(&self) -> String;
    fn draw(&self) -> Option<&'static str>;
    fn fingerprint(&self) -> u64;
    fn board(&self) -> Board;
    fn marked(&self) -> Vec<Spot>;
    fn rules(&self) -> Option<String>;
    fn working(&self, evaluation: &Evaluation) -> Working;
    fn moves(&self) -> Vec<Successor>;
    /// `likely` is where to look first among the moves, since naming them all is slow.
    fn after(&self, name: &str, likely: usize) -> Option<Arc<dyn State>>;
    fn count(&self, depth: u32, most: u32) -> Option<u32>;
    fn tree(&self, evaluation: &Evaluation, depth: u32, nodes: u32) -> Result<Tree, TreeError>;
    fn first_alike(&self, scoring: Scoring, tree: &Tree, sameness: Sameness) -> Vec<NodeId>;
    fn estimates(&self, evaluation: &Evaluation, tree: &Tree) -> Vec<Option<Score>>;
    fn walk(&self, evaluation: Arc<Evaluation>, depth_limit: Option<u32>) -> Box<dyn Walk>;
    /// Each move is given by how many come before it.
    fn after_moves(&self, moves: &[u32]) -> Arc<dyn State>;
    fn graph(&self, limit: Limit) -> Result<Graph, BackwardError>;
    fn appraise(&self, evaluation: &Evaluation, depth: u32, drawing: &[String])
    -> Result<Appraisals, TooManyPositions>;
    fn best_move(
        &self,
        evaluation: &Evaluation,
        depth: u32,
        drawing: &[String],
    ) -> Result<Option<String>, TooManyPositions>;
}

impl<G: Playable> State for G {
    fn text(&self) -> String {
        Written::text(self)
    }

    fn name(&self) -> String {
        Written::name(self)
    }

    fn resized(&self, sizes: &[u16]) -> String {
        Written::resized(self, sizes)
    }

    fn afresh(&self) -> Arc<dyn State> {
        Arc::new(Game::afresh(self))
    }

    fn mover(&self) -> Player {
        Game::mover(self)
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        Game::outcome(self, scoring)
    }

    fn ending(&self) -> String {
        Written::ending(self)
    }

    fn draw(&self) -> Option<&'static str> {
        Game::draw(self)
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(&Game::afresh(self).key(Scoring::Plain))
    }

    fn board(&self) -> Board {
        Pictured::board(self)
    }

    fn marked(&self) -> Vec<Spot> {
        Pictured::marked(self)
    }

    fn rules(&self) -> Option<String> {
        Written::rules(self)
    }

    fn working(&self, evaluation: &Evaluation) -> Working {
        let (mut game, mut captures) = (self.clone(), Vec::new());
        // The page works this out on its own thread.
        let effort = quiescence::Effort::new(300_000);
        for capture in quiescence::line(evaluation, &effort, self) {
            captures.push(game.name_of(capture));
            game = game.play(capture);
        }
        match evaluation.final_score(&game) {
            Some(total) => Working { captures, counts: Vec::new(), total, is_cut_short: effort.is_spent() },
            None => {
                let counts = (0..evaluation.weights.len()).map(|index| game.feature(index)).collect();
                Working {
                    captures,
                    counts,
                    total: evaluation.score(evaluation.sum(&game)),
                    is_cut_short: effort.is_spent(),
                }
            }
        }
    }

    fn moves(&self) -> Vec<Successor> {
        let successor = |chosen| Successor {
            name: self.name_of(chosen),
            route: self.route(chosen),
            promotion: G::promotion(chosen),
            state: Arc::new(self.play(chosen)),
        };
        Game::moves(self).map(successor).collect()
    }

    fn after(&self, name: &str, likely: usize) -> Option<Arc<dyn State>> {
        let is_named = |&chosen: &G::Move| self.name_of(chosen) == name;
        let chosen = Game::moves(self).nth(likely).filter(is_named).or_else(|| Game::moves(self).find(is_named))?;
        Game::outcome(self, Scoring::Plain).is_none().then(|| Arc::new(self.play(chosen)) as _)
    }

    fn count(&self, depth: u32, most: u32) -> Option<u32> {
        unfolding::count(self, depth, most)
    }

    fn tree(&self, evaluation: &Evaluation, depth: u32, nodes: u32) -> Result<Tree, TreeError> {
        unfolding::tree(self, evaluation, depth, nodes)
    }

    fn first_alike(&self, scoring: Scoring, tree: &Tree, sameness: Sameness) -> Vec<NodeId> {
        survey::first_alike(self, scoring, tree, sameness)
    }

    fn estimates(&self, evaluation: &Evaluation, tree: &Tree) -> Vec<Option<Score>> {
        survey::estimates(self, evaluation, tree)
    }

    fn walk(&self, evaluation: Arc<Evaluation>, depth_limit: Option<u32>) -> Box<dyn Walk> {
        Box::new(GameWalk::new(self, evaluation, depth_limit))
    }

    fn after_moves(&self, moves: &[u32]) -> Arc<dyn State> {
        let play = |game: G, &index: &u32| {
            let chosen = Game::moves(&game).nth(index as usize);
            chosen.map_or(game.clone(), |chosen| game.play(chosen))
        };
        Arc::new(moves.iter().fold(self.clone(), play))
    }

    fn graph(&self, limit: Limit) -> Result<Graph, BackwardError> {
        Graph::of_game(self, limit)
    }

    fn appraise(
        &self,
        evaluation: &Evaluation,
        depth: u32,
        drawing: &[String],
    ) -> Result<Appraisals, TooManyPositions> {
        Engine::new(evaluation, drawing).appraise(self, depth)
    }

    fn best_move(
        &self,
        evaluation: &Evaluation,
        depth: u32,
        drawing: &[String],
    ) -> Result<Option<String>, TooManyPositions> {
        let chosen = Engine::new(evaluation, drawing).best_move(self, depth, &mut Counter::default())?;
        Ok(chosen.map(|chosen| self.name_of(chosen)))
    }
}
