//! A game that arrives as a list of its positions. Its scores need not be whole, and a player may move twice in a row.

mod text;
mod two_tokens;
mod unfolding;

use std::sync::{Arc, OnceLock};

use super::backward::SolvedGame;
use super::evaluation::Evaluation;
use super::graph::{BackwardError, Graph, Limit, fingerprint};
use super::state::{State, Successor, Working};
use super::{About, Appraisals, Rulebook, Scoring, Size, Spot};
use crate::score::Score;
use crate::search::TooManyPositions;
use crate::tree::{Board, ListedPosition, NodeId, Player, PositionList, Sameness, Tree, TreeError, Walk};
use crate::wording::counted;
use unfolding::{ListWalk, worth};

pub(super) const NAME: &str = "listed";

pub(super) const RULEBOOK: Rulebook = Rulebook {
    about: About {
        name: NAME,
        title: "Two tokens",
        deepest_in_play: 0,
        node_cost: 2,
        heuristic: "An estimate comes from the game's own evaluation, and is 0 if it has none.",
        sides: ["Player 1", "Player 2"],
        size: Size::Listed,
        is_endless: true,
        ..About::SMALL
    },
    spell_out: str::to_owned,
    write: |_, _| String::new(),
    is_written_in: |_| false,
    reach: |_, _| 0,
    parse: |text| Ok(Arc::new(Listed::parse(text)?)),
    parse_line: |_| Vec::new(),
};

#[derive(Clone)]
pub(super) struct Listed {
    list: Arc<List>,
    place: usize,
}

struct List {
    game: PositionList,
    /// It is empty for the example, which needs no list in its links.
    packed: OnceLock<String>,
}

impl Listed {
    pub fn start_of(game: PositionList) -> Self {
        Self { list: Arc::new(List { game, packed: OnceLock::new() }), place: 0 }
    }

    fn position(&self) -> &ListedPosition {
        &self.list.game.positions[self.place]
    }

    fn at(&self, place: u32) -> Arc<dyn State> {
        Arc::new(Self { place: place as usize, ..self.clone() })
    }

    fn solved(&self) -> Result<SolvedGame, TooManyPositions> {
        SolvedGame::solve(self, false, Score::ZERO, Limit::USUAL).map_err(|_| TooManyPositions)
    }
}

impl State for Listed {
    fn text(&self) -> String {
        self.write()
    }

    fn name(&self) -> String {
        self.position().name.clone()
    }

    fn resized(&self, _: &[u16]) -> String {
        self.write()
    }

    fn list(&self) -> Option<&PositionList> {
        Some(&self.list.game)
    }

    fn afresh(&self) -> Arc<dyn State> {
        Arc::new(self.clone())
    }

    fn mover(&self) -> Player {
        self.position().mover()
    }

    /// Only its sign is right, since a listed score may be any fraction.
    fn outcome(&self, _: Scoring) -> Option<i32> {
        self.position().score.map(|score| score.0.cmp(&Score::ZERO) as i32)
    }

    fn ending(&self) -> String {
        let score = worth(self.position());
        let is_plain = [-Score::ONE, Score::ZERO, Score::ONE].contains(&score);
        if is_plain { String::new() } else { format!("The score is {}, for Player 1.", score.typeset()) }
    }

    fn draw(&self) -> Option<&'static str> {
        self.position().is_cut_off().then_some("The game was listed only this far, so it cannot go on.")
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(&self.place)
    }

    fn board(&self) -> Board {
        Board::Text(self.name())
    }

    fn marked(&self) -> Vec<Spot> {
        Vec::new()
    }

    fn rules(&self) -> Option<String> {
        if self.list.packed.get().is_some_and(String::is_empty) {
            return Some(two_tokens::RULES.into());
        }
        let count = counted(self.list.game.positions.len() as u32, "position", "positions");
        let extent = match self.list.game.cut_at {
            Some(depth) => {
                format!("The game is listed only to a depth of {}, in {count}.", counted(depth, "ply", "plies"))
            }
            None => format!("The game has {count}."),
        };
        Some(format!("{extent} Player 1 wins with a score above 0, and Player 2 with one below."))
    }

    fn working(&self, _: &Evaluation) -> Working {
        Working { captures: Vec::new(), counts: Vec::new(), total: worth(self.position()), is_cut_short: false }
    }

    fn moves(&self) -> Vec<Successor> {
        let successor = |(place, (name, next)): (usize, &(String, u32))| Successor {
            name: name.clone(),
            route: vec![(place, 0)],
            promotion: None,
            state: self.at(*next),
        };
        self.position().moves.iter().enumerate().map(successor).collect()
    }

    fn after(&self, name: &str, likely: usize) -> Option<Arc<dyn State>> {
        let moves = &self.position().moves;
        moves.get(likely).into_iter().chain(moves).find(|(own, _)| own == name).map(|&(_, next)| self.at(next))
    }

    fn count(&self, depth: u32, most: u32) -> Option<u32> {
        self.count_nodes(depth, most)
    }

    fn tree(&self, _: &Evaluation, depth: u32, nodes: u32) -> Result<Tree, TreeError> {
        self.build_tree(depth, nodes)
    }

    fn first_alike(&self, _: Scoring, tree: &Tree, _: Sameness) -> Vec<NodeId> {
        self.first_nodes_alike(tree)
    }

    fn estimates(&self, _: &Evaluation, tree: &Tree) -> Vec<Option<Score>> {
        let estimate = |(node, place): (NodeId, Option<usize>)| {
            place.filter(|_| !tree.is_leaf(node)).map(|place| worth(&self.list.game.positions[place]))
        };
        tree.nodes().zip(self.places_in(tree)).map(estimate).collect()
    }

    fn walk(&self, _: Arc<Evaluation>, depth_limit: Option<u32>) -> Box<dyn Walk> {
        Box::new(ListWalk::new(self, depth_limit))
    }

    fn after_moves(&self, moves: &[u32]) -> Arc<dyn State> {
        let positions = &self.list.game.positions;
        let play = |place: u32, &index: &u32| {
            positions[place as usize].moves.get(index as usize).map_or(place, |chosen| chosen.1)
        };
        self.at(moves.iter().fold(self.place as u32, play))
    }

    /// Where the list is cut off, an estimate stands for the final score.
    fn graph(&self, limit: Limit) -> Result<Graph, BackwardError> {
        let positions = &self.list.game.positions;
        let describe = |&place: &usize| {
            let position = &positions[place];
            (position.mover(), position.moves.is_empty().then(|| worth(position)))
        };
        let next = |&place: &usize, take: &mut dyn FnMut(usize)| {
            positions[place].moves.iter().for_each(|chosen| take(chosen.1 as usize))
        };
        Graph::walk(self.place, limit, |&place| place, describe, next)
    }

    fn appraise(&self, _: &Evaluation, _: u32, drawing: &[String]) -> Result<Appraisals, TooManyPositions> {
        Ok(self.solved()?.appraisals(drawing))
    }

    fn best_move(&self, _: &Evaluation, _: u32, _: &[String]) -> Result<Option<String>, TooManyPositions> {
        Ok(self.solved()?.best_line(1).pop())
    }
}
