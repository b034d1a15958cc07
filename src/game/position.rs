//! A position in any of the games.

use std::fmt;
use std::sync::Arc;

use super::engine::Appraisals;
use super::evaluation::{Evaluation, Reach, read_weight, write_weights};
use super::state::{State, Successor, Working};
use super::{About, Playable, Scoring, Spot, WeightError, WinScore};
use crate::score::Score;
use crate::search::TooManyPositions;
use crate::tree::{Board, Figure, MAX_LEVELS, MAX_NODES, NodeId, Player, Positions, Sameness, Tree, TreeError, Walk};
use crate::wording::{excerpt, grouped};
use std::error::Error;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum GameTreeError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Tree(#[from] TreeError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum PositionError {
    /// Each game has its own faults, so the reason is held as its words.
    #[error("“{text}” is not a position in {game}. {reason}")]
    Impossible { text: String, game: &'static str, reason: String },
    #[error(transparent)]
    Weights(#[from] WeightError),
}

const MOST_NODES_AT_FIRST: u32 = 600_000;

type Parsed = Result<Arc<dyn State>, Box<dyn Error>>;

pub(crate) struct Rulebook {
    pub about: About,
    pub spell_out: fn(&str) -> String,
    pub write: fn(&Board, Player) -> String,
    pub is_written_in: fn(&str) -> bool,
    pub(super) reach: Reach,
    pub(super) parse: fn(&str) -> Parsed,
    pub(super) parse_line: fn(&str) -> Vec<Arc<dyn State>>,
}

/// It comes with the way to score it and the positions that follow.
#[derive(Clone)]
pub(crate) struct Position {
    pub game: &'static Rulebook,
    pub(super) evaluation: Arc<Evaluation>,
    pub(super) state: Arc<dyn State>,
}

#[derive(Clone)]
pub(crate) struct LegalMove {
    pub name: String,
    /// See [`Game::route`].
    pub route: Vec<Spot>,
    pub promotion: Option<Figure>,
    pub next: Position,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "This game's tree has more than 2,000,000 nodes or 256 levels, which is the limit. The greatest depth that fits is {deepest}."
)]
pub(crate) struct TooLarge {
    pub deepest: u32,
}

impl Rulebook {
    pub(super) const fn of<G: Playable>(about: About) -> Self {
        Self {
            about,
            spell_out: G::spell_out,
            write: G::write,
            is_written_in: G::is_written_in,
            reach: G::reach,
            parse: |text| Ok(Arc::new(G::parse(text)?)),
            parse_line: |text| G::parse_line(text).into_iter().flatten().map(|game| Arc::new(game) as _).collect(),
        }
    }

    /// Where a list of moves begins, and each move's name. A position alone has no moves.
    pub fn record(&'static self, text: &str) -> Option<(Position, Vec<String>)> {
        let (last, plain) =
            (self.position(Some(text), Scoring::Plain).ok()?, text.chars().filter_map(crate::wording::plain_character));
        let line = (self.parse_line)(&plain.collect::<String>());
        let name = |pair: &[Arc<dyn State>]| {
            Some(pair[0].moves().into_iter().find(|next| next.state.fingerprint() == pair[1].fingerprint())?.name)
        };
        Some((Position { state: line.first()?.afresh(), ..last }, line.windows(2).map(name).collect::<Option<_>>()?))
    }

    /// With no text, the start of the game.
    pub fn position(&'static self, text: Option<&str>, scoring: Scoring) -> Result<Position, PositionError> {
        let text = text.unwrap_or(self.about.starts[0]);
        let plain: String = text.chars().filter_map(crate::wording::plain_character).collect();
        let refusal = |fault: Box<dyn Error>| PositionError::Impossible {
            text: excerpt(text),
            game: if self.about.is_listed() { "a listed game" } else { self.about.title },
            reason: fault.to_string(),
        };
        let evaluation = Evaluation::new(&self.about, self.reach, scoring, "", false)?.into();
        Ok(Position { game: self, evaluation, state: (self.parse)(&plain).map_err(refusal)? })
    }
}

impl Position {
    pub fn text(&self) -> String {
        self.state.text()
    }

    /// Gives the position as a person would write it, without any rules.
    pub fn name(&self) -> String {
        self.state.name()
    }

    pub fn game_title(&self) -> &str {
        self.state.list().map_or(self.game.about.title, |list| &list.title)
    }

    /// For a game that was too large to list, gives the depth at which its list ends.
    pub fn cut_at(&self) -> Option<u32> {
        self.state.list()?.cut_at
    }

    pub fn is_typed_graph(&self) -> bool {
        self.state.list().is_some_and(|list| list.is_typed)
    }

    /// Says whether the game goes on here, though its list does not.
    pub fn is_cut_off(&self) -> bool {
        self.game.about.is_listed() && self.draw().is_some()
    }

    /// Gives the text for other heaps or rows, under the same rules.
    pub fn resized(&self, sizes: &[u16]) -> String {
        self.state.resized(sizes)
    }

    /// Says whether the player who was to move at `start`, this many plies ago, is to move here.
    pub fn has_mover_of(&self, start: &Self, plies: usize) -> bool {
        if self.game.about.players_keep_sides() { self.mover() == start.mover() } else { plies.is_multiple_of(2) }
    }

    /// The position as a link to it would give it. In Nim, MAX is then whoever is to move.
    pub fn afresh(&self, scoring: Scoring) -> Self {
        let mut evaluation = self.evaluation.clone();
        if scoring != self.scoring() {
            Arc::make_mut(&mut evaluation).scoring = scoring;
        }
        Self { game: self.game, evaluation, state: self.state.afresh() }
    }

    pub fn scoring(&self) -> Scoring {
        self.evaluation.scoring
    }

    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    /// Those that differ from the default, as a link holds them.
    pub fn weights_text(&self) -> String {
        write_weights(&self.game.about, &self.evaluation.weights)
    }

    pub fn evaluated_by(&self, weights: &str, quiescence: bool) -> Result<Self, WeightError> {
        Ok(Self {
            evaluation: Evaluation::new(&self.game.about, self.game.reach, self.scoring(), weights, quiescence)?.into(),
            ..self.clone()
        })
    }

    /// With a weight as it was typed. An empty text restores the default.
    pub fn with_weight(&self, feature: usize, text: &str) -> Result<Self, WeightError> {
        let (about, mut weights) = (&self.game.about, self.evaluation.weights.clone());
        weights[feature] =
            if text.trim().is_empty() { about.features[feature].default_weight() } else { read_weight(text)? };
        self.evaluated_by(&write_weights(about, &weights), self.evaluation.quiescence)
    }

    /// By how much a game with this value is won, if the game's score tells.
    pub fn margin(&self, value: Score) -> Option<i64> {
        let score = value.times_whole(1).filter(|_| self.game.about.win == WinScore::ByMargin)?.abs()
            / self.evaluation.win_factor;
        Some(score + 1 - i64::from(self.game.about.smallest_win))
    }

    /// For a position that was found in a text.
    pub fn reading_note(&self) -> String {
        if let Some(list) = self.state.list() {
            return format!("The text was read as a game with {} positions.", grouped(list.positions.len() as u32));
        }
        format!("The text was read as the {} position “{}”.", self.game.about.name, self.text())
    }

    /// What an estimate is, in a sentence or two.
    pub fn describe_evaluation(&self) -> String {
        let own = "An estimate is the sum of the features, under the weights that were chosen.";
        let mut text = String::from(if self.weights_text().is_empty() { self.game.about.heuristic } else { own });
        text.extend(
            self.evaluation
                .quiescence
                .then_some(" With quiescence, an exchange is played out before the sum is taken."),
        );
        text.extend(self.win_factor_remark().map(|remark| format!(" {remark}")));
        text
    }

    pub fn win_factor_remark(&self) -> Option<String> {
        let factor = grouped(u32::try_from(self.evaluation.win_factor).ok().filter(|&factor| factor > 1)?);
        Some(format!("These weights could reach a win's score, so wins are multiplied by {factor}."))
    }

    pub fn mover(&self) -> Player {
        self.state.mover()
    }

    pub fn outcome(&self) -> Option<i32> {
        self.state.outcome(self.scoring())
    }

    pub(super) fn ending(&self) -> String {
        self.state.ending()
    }

    pub(super) fn draw(&self) -> Option<&'static str> {
        self.state.draw()
    }

    /// Equal for two positions that count as a repetition.
    pub(super) fn fingerprint(&self) -> u64 {
        self.state.fingerprint()
    }

    /// See [`Game::marked`].
    pub fn marked(&self) -> Vec<Spot> {
        self.state.marked()
    }

    pub fn board(&self) -> Board {
        self.state.board()
    }

    pub fn working(&self) -> Working {
        self.state.working(&self.evaluation)
    }

    pub fn rules(&self) -> String {
        self.state.rules().unwrap_or_else(|| self.game.about.rules.into())
    }

    pub fn choices(&self) -> Vec<LegalMove> {
        let choice = |Successor { name, route, promotion, state }| LegalMove {
            name,
            route,
            promotion,
            next: Self { state, ..self.clone() },
        };
        if self.outcome().is_some() { Vec::new() } else { self.state.moves().into_iter().map(choice).collect() }
    }

    /// `None` if no legal move has that name.
    pub fn after(&self, name: &str) -> Option<Self> {
        Some(Self { state: self.state.after(name, 0)?, ..self.clone() })
    }

    /// The position at a node of this one's tree. It follows the moves' labels, so it outlasts edits.
    pub fn at(&self, tree: &Tree, node: NodeId) -> Option<Self> {
        let Some(parent) = tree.parent(node) else { return Some(self.clone()) };
        let place = tree.children(parent).position(|child| child == node)?;
        Some(Self { state: self.at(tree, parent)?.state.after(tree.move_label(node)?, place)?, ..self.clone() })
    }

    /// `drawing` names the moves that would end the game in a draw at once.
    pub fn appraise(&self, depth: Option<u32>, drawing: &[String]) -> Result<Appraisals, TooManyPositions> {
        if self.outcome().is_some() {
            Ok(Appraisals::default())
        } else {
            self.state.appraise(&self.evaluation, plies(depth), drawing)
        }
    }

    pub fn best_move(&self, depth: Option<u32>, drawing: &[String]) -> Result<Option<String>, TooManyPositions> {
        if self.outcome().is_some() { Ok(None) } else { self.state.best_move(&self.evaluation, plies(depth), drawing) }
    }

    /// `None` if there are more than `most`.
    pub fn node_count(&self, depth: Option<u32>, most: u32) -> Option<u32> {
        self.state.count(depth.unwrap_or(MAX_LEVELS).min(MAX_LEVELS), most)
    }

    /// Whether the rest of the game is small enough to search in a moment.
    pub fn is_nearly_over(&self) -> bool {
        !self.game.about.is_endless && self.node_count(None, 50_000).is_some()
    }

    /// Gives the game's usual depth, or `None` if its end is near. A listed game goes as deep as is quick to show.
    pub fn usual_depth(&self) -> Option<u32> {
        if !self.game.about.is_listed() {
            return self.game.about.play_depth.filter(|_| !self.is_nearly_over());
        }
        if self.node_count(self.cut_at(), MOST_NODES_AT_FIRST).is_some() {
            return self.cut_at();
        }
        let fits = |depth: &u32| self.node_count(Some(*depth), MOST_NODES_AT_FIRST / 10).is_some();
        Some((1..self.cut_at().unwrap_or(MAX_LEVELS)).take_while(fits).last().unwrap_or(1))
    }

    pub fn fit(&self, depth: Option<u32>) -> Result<u32, TooLarge> {
        let fits = |depth: &u32| self.node_count(Some(*depth), MAX_NODES).is_some();
        self.node_count(depth, MAX_NODES)
            .ok_or_else(|| TooLarge { deepest: (1..MAX_LEVELS).take_while(fits).last().unwrap_or(0) })
    }

    pub fn tree(&self, depth: Option<u32>) -> Result<Tree, GameTreeError> {
        let nodes = self.fit(depth)?;
        let tree = self.state.tree(&self.evaluation, depth.unwrap_or(u32::MAX), nodes)?;
        Ok(self.illustrate(tree))
    }

    /// Gives boards to a tree that starts from this position.
    pub fn illustrate(&self, tree: Tree) -> Tree {
        tree.with_positions(Arc::new(self.clone()))
    }
}

/// How far Play's search looks.
fn plies(depth: Option<u32>) -> u32 {
    depth.unwrap_or(MAX_LEVELS).clamp(1, MAX_LEVELS)
}

impl Positions for Position {
    fn board(&self, tree: &Tree, node: NodeId) -> Option<Board> {
        self.at(tree, node).map(|position| position.board())
    }

    fn name(&self, tree: &Tree, node: NodeId) -> Option<String> {
        self.at(tree, node).map(|position| position.name())
    }

    fn is_written_as(&self, tree: &Tree, node: NodeId, text: &str) -> bool {
        let typed = self.game.position(Some(text), Scoring::Plain).ok().filter(|_| !self.game.about.is_listed());
        typed.is_some_and(|typed| Positions::board(self, tree, node) == Some(typed.board()))
    }

    fn introduction(&self) -> String {
        let about = &self.game.about;
        let mover = if about.players_keep_sides() {
            format!(", with {} to move", about.side(self.mover()))
        } else {
            String::new()
        };
        let start = Some(self.name())
            .filter(|name| !name.is_empty())
            .map_or("from its usual start".into(), |name| format!("from “{name}”{mover}"));
        format!("The game is {}, {start}. {}", self.game_title(), self.rules())
    }

    fn is_impartial(&self) -> bool {
        !self.game.about.players_keep_sides()
    }

    fn side(&self, player: Player) -> &'static str {
        self.game.about.side(player)
    }

    fn smallest_win(&self) -> Score {
        // A listed game's own estimates may be as large as its scores.
        if self.game.about.is_listed() {
            return Score::INFINITY;
        }
        Score::of_points(i64::from(self.game.about.smallest_win) * self.evaluation.win_factor)
    }

    fn has_final_wins(&self) -> bool {
        // A wider margin may lie past the limit. Quiescence may find a slow win there, and miss a faster one.
        self.game.about.win != WinScore::ByMargin && !self.game.about.is_listed() && !self.evaluation.quiescence
    }

    fn first_alike(&self, tree: &Tree, sameness: Sameness) -> Vec<NodeId> {
        self.state.first_alike(self.scoring(), tree, sameness)
    }

    fn estimates(&self, tree: &Tree) -> Vec<Option<Score>> {
        self.state.estimates(&self.evaluation, tree)
    }

    fn walk(&self, depth_limit: Option<u32>) -> Box<dyn Walk> {
        self.state.walk(self.evaluation.clone(), depth_limit)
    }

    fn board_after(&self, moves: &[u32]) -> Board {
        self.state.after_moves(moves).board()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.game.about.name, &self.evaluation, self.text())
            == (other.game.about.name, &other.evaluation, other.text())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game.about.name, self.text())
    }
}
