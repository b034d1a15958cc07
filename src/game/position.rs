//! A position in any of the games.

use std::fmt;
use std::sync::Arc;

use super::walk::GameWalk;
use super::{About, GAMES, Game, Scoring, survey, unfolding};
use crate::choice::position;
use crate::score::Score;
use crate::tree::{Board, MAX_LEVELS, MAX_NODES, NodeId, Player, Positions, Sameness, Tree, TreeError, Walk};
use crate::wording::excerpt;

/// How much deeper than its usual depth a long game may be played.
const DEPTH_TO_SPARE: u32 = 2;

pub(crate) struct Rulebook {
    pub about: About,
    pub caption: fn(&str) -> String,
    pub instruction: fn(&str) -> String,
    parse: fn(&str) -> Result<Arc<dyn State>, String>,
}

#[derive(Clone)]
pub(crate) struct Position {
    pub game: &'static Rulebook,
    pub scoring: Scoring,
    state: Arc<dyn State>,
}

/// A legal move, and where it leads.
pub(crate) struct Choice {
    pub name: String,
    /// See [`Game::spot`].
    pub spot: (usize, usize),
    pub next: Position,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "This game's tree has more than 2,000,000 nodes, which is the limit. The greatest depth that fits is {deepest}."
)]
pub(crate) struct TooLarge {
    pub deepest: u32,
}

impl Rulebook {
    pub(super) const fn of<G: Game>() -> Self {
        Self {
            about: G::ABOUT,
            caption: G::caption,
            instruction: G::instruction,
            parse: |text| Ok(Arc::new(G::parse(text)?)),
        }
    }

    pub fn named(name: &str) -> Result<&'static Self, String> {
        position(name, &GAMES.iter().map(|game| game.about.name).collect::<Vec<_>>()).map(|index| &GAMES[index])
    }

    /// With no text, the start of the game.
    pub fn position(&'static self, text: Option<&str>, scoring: Scoring) -> Result<Position, String> {
        let text = text.unwrap_or(self.about.starts[0]);
        let plain: String = text.chars().filter_map(crate::wording::plain_character).collect();
        let refusal = |reason| format!("“{}” is not a position in {}. {reason}", excerpt(text), self.about.title);
        Ok(Position { game: self, scoring, state: (self.parse)(&plain).map_err(refusal)? })
    }
}

impl Position {
    pub fn text(&self) -> String {
        self.state.text()
    }

    /// The position as a link to it would give it. In Nim, MAX is then whoever is to move.
    pub fn afresh(&self, scoring: Scoring) -> Self {
        self.game.position(Some(&self.text()), scoring).expect("a position's own text can be read")
    }

    pub fn mover(&self) -> Player {
        self.state.mover()
    }

    pub fn outcome(&self) -> Option<i32> {
        self.state.outcome(self.scoring)
    }

    pub fn board(&self) -> Board {
        self.state.board()
    }

    pub fn explain_estimate(&self) -> String {
        self.state.explain_estimate()
    }

    pub fn rules(&self) -> String {
        self.state.rules()
    }

    pub fn choices(&self) -> Vec<Choice> {
        let choice = |(name, spot, state)| Choice { name, spot, next: Self { state, ..self.clone() } };
        if self.outcome().is_some() { Vec::new() } else { self.state.moves().into_iter().map(choice).collect() }
    }

    /// The position at a node of this one's tree. It follows the moves' labels, so it outlasts edits.
    pub fn at(&self, tree: &Tree, node: NodeId) -> Option<Self> {
        let Some(parent) = tree.parent(node) else { return Some(self.clone()) };
        Some(Self { state: self.at(tree, parent)?.state.after(tree.move_label(node)?)?, ..self.clone() })
    }

    /// `None` if there are more than `most`.
    pub fn node_count(&self, depth: Option<u32>, most: u32) -> Option<u32> {
        self.state.count(depth.unwrap_or(MAX_LEVELS).min(MAX_LEVELS), most)
    }

    /// Whether the rest of the game is small enough to search in a moment.
    pub fn is_nearly_over(&self) -> bool {
        self.node_count(None, 50_000).is_some()
    }

    /// The greatest depth that Play offers, or `None` if it offers the whole game. It avoids a long count where it can.
    pub fn deepest_to_play(&self, depth_in_use: Option<u32>) -> Option<u32> {
        match self.game.about.play_depth {
            _ if depth_in_use.is_none() || self.is_nearly_over() => None,
            Some(usual) => Some(usual + DEPTH_TO_SPARE),
            None => self.fit(None).err().map(|too_large| too_large.deepest),
        }
    }

    pub fn fit(&self, depth: Option<u32>) -> Result<u32, TooLarge> {
        let fits = |depth: &u32| self.node_count(Some(*depth), MAX_NODES).is_some();
        self.node_count(depth, MAX_NODES)
            .ok_or_else(|| TooLarge { deepest: (1..MAX_LEVELS).take_while(fits).last().unwrap_or(0) })
    }

    pub fn tree(&self, depth: Option<u32>) -> Result<Tree, String> {
        let nodes = self.fit(depth).map_err(|error| error.to_string())?;
        let tree =
            self.state.tree(self.scoring, depth.unwrap_or(u32::MAX), nodes).map_err(|error| error.to_string())?;
        Ok(self.illustrate(tree))
    }

    /// Gives boards to a tree that starts from this position.
    pub fn illustrate(&self, tree: Tree) -> Tree {
        tree.with_positions(Arc::new(self.clone()))
    }
}

impl Positions for Position {
    fn board(&self, tree: &Tree, node: NodeId) -> Option<Board> {
        self.at(tree, node).map(|position| position.board())
    }

    fn side(&self, player: Player) -> &'static str {
        self.game.about.sides[player.pick(0, 1)]
    }

    fn caption(&self, label: &str) -> String {
        (self.game.caption)(label)
    }

    fn first_alike(&self, tree: &Tree, sameness: Sameness) -> Vec<NodeId> {
        self.state.first_alike(self.scoring, tree, sameness)
    }

    fn estimates(&self, tree: &Tree) -> Vec<Option<Score>> {
        self.state.estimates(tree)
    }

    fn walk(&self, depth_limit: Option<u32>) -> Box<dyn Walk> {
        self.state.walk(self.scoring, depth_limit)
    }

    fn board_after(&self, moves: &[u32]) -> Board {
        self.state.board_after(moves)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.game.about.name, self.scoring, self.text()) == (other.game.about.name, other.scoring, other.text())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game.about.name, self.text())
    }
}

type Successor = (String, (usize, usize), Arc<dyn State>);

/// [`Game`] with its type hidden. The loops over a whole tree stay behind it, compiled for each game.
trait State: Send + Sync + std::panic::RefUnwindSafe {
    fn text(&self) -> String;
    fn mover(&self) -> Player;
    fn outcome(&self, scoring: Scoring) -> Option<i32>;
    fn board(&self) -> Board;
    fn explain_estimate(&self) -> String;
    fn moves(&self) -> Vec<Successor>;
    fn after(&self, name: &str) -> Option<Arc<dyn State>>;
    fn count(&self, depth: u32, most: u32) -> Option<u32>;
    fn tree(&self, scoring: Scoring, depth: u32, nodes: u32) -> Result<Tree, TreeError>;
    fn rules(&self) -> String;
    fn first_alike(&self, scoring: Scoring, tree: &Tree, sameness: Sameness) -> Vec<NodeId>;
    fn estimates(&self, tree: &Tree) -> Vec<Option<Score>>;
    fn walk(&self, scoring: Scoring, depth_limit: Option<u32>) -> Box<dyn Walk>;
    fn board_after(&self, moves: &[u32]) -> Board;
}

pub(super) fn name_of<G: Game>(game: &G, chosen: G::Move) -> String {
    let mut name = String::new();
    game.name_move(chosen, &mut name);
    name
}

impl<G: Game> State for G {
    fn text(&self) -> String {
        Game::text(self)
    }

    fn mover(&self) -> Player {
        Game::mover(self)
    }

    fn outcome(&self, scoring: Scoring) -> Option<i32> {
        Game::outcome(self, scoring)
    }

    fn board(&self) -> Board {
        Game::board(self)
    }

    fn explain_estimate(&self) -> String {
        Game::explain_estimate(self)
    }

    fn moves(&self) -> Vec<Successor> {
        Game::moves(self)
            .map(|chosen| (name_of(self, chosen), self.spot(chosen), Arc::new(self.play(chosen)) as _))
            .collect()
    }

    fn after(&self, name: &str) -> Option<Arc<dyn State>> {
        let chosen = Game::moves(self).find(|&chosen| name_of(self, chosen) == name)?;
        Game::outcome(self, Scoring::Plain).is_none().then(|| Arc::new(self.play(chosen)) as _)
    }

    fn count(&self, depth: u32, most: u32) -> Option<u32> {
        unfolding::count(self, depth, most)
    }

    fn tree(&self, scoring: Scoring, depth: u32, nodes: u32) -> Result<Tree, TreeError> {
        unfolding::tree(self, scoring, depth, nodes)
    }

    fn rules(&self) -> String {
        Game::rules(self)
    }

    fn first_alike(&self, scoring: Scoring, tree: &Tree, sameness: Sameness) -> Vec<NodeId> {
        survey::first_alike(self, scoring, tree, sameness)
    }

    fn estimates(&self, tree: &Tree) -> Vec<Option<Score>> {
        survey::estimates(self, tree)
    }

    fn walk(&self, scoring: Scoring, depth_limit: Option<u32>) -> Box<dyn Walk> {
        Box::new(GameWalk::new(self, scoring, depth_limit))
    }

    fn board_after(&self, moves: &[u32]) -> Board {
        let mut walk = GameWalk::new(self, Scoring::Plain, None);
        moves.iter().for_each(|&index| walk.play(index));
        Game::board(&walk.game)
    }
}
