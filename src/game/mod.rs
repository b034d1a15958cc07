//! Games as trees. A game is one file or folder in `games/`, and one line in [`GAMES`]. It implements four small traits:
//! its rules, its evaluation, its notation and its picture.

mod backward;
mod engine;
mod evaluation;
mod faster_win;
mod games;
mod graph;
mod listed;
mod position;
mod quiescence;
mod referee;
mod series;
mod solving;
mod state;
mod strategy;
mod survey;
mod unfolding;
mod walk;
#[cfg(feature = "internals")]
pub mod yardstick;

pub(crate) use backward::{Outcome, SolvedGame, SolvedMove, SolvedPosition, Table as SolvedPositions};
pub(crate) use engine::{Appraisal, Appraisals};
pub(crate) use evaluation::{Feature, WeightError};
pub(crate) use faster_win::faster_win;
pub(crate) use games::{GAMES, entries, is_plainly_game, is_tic_tac_toe_board, loaded_games, provide_games};
pub(crate) use graph::{BackwardError, Limit, PositionId};
pub(crate) use position::{GameTreeError, LegalMove, Position, PositionError, Rulebook, TooLarge};
pub(crate) use referee::{Ending, Referee};
pub(crate) use series::{OPENING_PLIES, SERIES_NAMES, Series, SeriesGame};
pub(crate) use state::Working;
pub(crate) use strategy::{Method, MoveError, Strategy, move_seed};

use crate::choice::choices;
use crate::tree::{Board, Figure, MAX_LEVELS, Player};

/// A grid's cell as its column and row, or a heap and how many objects it keeps.
pub(crate) type Spot = (usize, usize);

choices! {
    #[derive(Default)]
    pub(crate) enum Scoring {
        #[default]
        Plain = "plain",
        /// A fast win is worth more than a slow one.
        Quick = "quick",
    }
}

/// The rules of a game for two players who take turns. A value is one position. Scores are from MAX's side.
trait Game: Clone + Send + Sync + std::panic::RefUnwindSafe + 'static {
    type Move: Copy;
    /// Tells positions apart.
    type Key: std::hash::Hash + Ord;

    fn mover(&self) -> Player;

    /// The score, if the game is over.
    fn outcome(&self, scoring: Scoring) -> Option<i32>;

    /// Why a game that is played, or a rollout, is drawn here. A tree goes on.
    fn draw(&self) -> Option<&'static str> {
        None
    }

    /// In the order of search. Asked only while the game goes on.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    fn play(&self, chosen: Self::Move) -> Self;

    /// The position as the root of a tree.
    fn afresh(&self) -> Self {
        self.clone()
    }

    /// The board and the mover, with anything else that the scores below depend on.
    fn key(&self, scoring: Scoring) -> Self::Key;

    /// A key that the position shares with its rotations and reflections.
    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        self.key(scoring)
    }
}

/// How a position is judged where a search stops.
trait Evaluated: Game {
    /// The count of this one of [`About::features`].
    fn feature(&self, index: usize) -> i32;

    /// No sum under these weights is further from 0.
    fn reach(features: &[Feature], weights: &[i64]) -> i64 {
        features.iter().zip(weights).map(|(feature, weight)| feature.most * weight.abs()).sum()
    }

    /// The moves that quiescence follows.
    fn captures(&self) -> Vec<Self::Move> {
        Vec::new()
    }
}

/// How positions and moves are read, written and told.
trait Written: Game {
    /// Why a text is not a position.
    type Fault: std::error::Error + 'static;

    /// Gives the reason if no game could reach the position. The text is not trimmed, as a blank may be a cell.
    fn parse(text: &str) -> Result<Self, Self::Fault>;

    /// Each position that a list of moves passes through, ending with the one that `parse` gives.
    fn parse_line(text: &str) -> Result<Vec<Self>, Self::Fault> {
        Self::parse(text).map(|only| vec![only])
    }

    /// Whether a pasted text is surely meant as this game, though it may have a fault.
    fn is_written_in(_text: &str) -> bool {
        false
    }

    fn text(&self) -> String;

    /// The position alone, where the text also holds rules.
    fn name(&self) -> String {
        self.text()
    }

    /// The text for other heaps or rows, under the same rules. Asked only of a game whose board has sizes.
    fn resized(&self, sizes: &[u16]) -> String {
        sizes.iter().map(u16::to_string).collect::<Vec<_>>().join(",")
    }

    /// The text for a board that was set up by hand. Asked only of a game that lists its figures.
    fn write(_board: &Board, _mover: Player) -> String {
        String::new()
    }

    /// Appends the label of the move's edge.
    fn name_move(&self, chosen: Self::Move, name: &mut String);

    /// The move in a sentence.
    fn spell_out(label: &str) -> String {
        label.into()
    }

    /// A sentence on how it ended, if the winner's name does not say enough.
    fn ending(&self) -> String {
        String::new()
    }

    /// The rules in words, if they depend on the position.
    fn rules(&self) -> Option<String> {
        None
    }

    fn name_of(&self, chosen: Self::Move) -> String {
        let mut name = String::new();
        self.name_move(chosen, &mut name);
        name
    }
}

/// How a position and a move look.
trait Pictured: Game {
    fn board(&self) -> Board;

    /// Where the move is made, or each square from where a piece starts to where it ends. A pass has none.
    fn route(&self, chosen: Self::Move) -> Vec<Spot>;

    fn promotion(_chosen: Self::Move) -> Option<Figure> {
        None
    }

    /// The line that has won, or a king in check.
    fn marked(&self) -> Vec<Spot> {
        Vec::new()
    }
}

trait Playable: Evaluated + Written + Pictured {}

impl<G: Evaluated + Written + Pictured> Playable for G {}

pub(crate) struct About {
    pub name: &'static str,
    pub title: &'static str,
    /// The first is the default. Play offers them all.
    pub starts: &'static [&'static str],
    /// How to write a position.
    pub notation: &'static str,
    /// How far the computer looks at first. Its tree must fit the node limit. `None` is to the end of the game.
    pub play_depth: Option<u32>,
    /// The greatest depth that Play offers, which takes a few seconds.
    pub deepest_in_play: u32,
    /// How many times longer a node takes to build than one of tic-tac-toe.
    pub node_cost: u32,
    pub rules: &'static str,
    /// What the default weights come to.
    pub heuristic: &'static str,
    /// What MAX and MIN are called.
    pub sides: [&'static str; 2],
    pub features: &'static [Feature],
    /// Whether each feature is MAX's count minus MIN's.
    pub counts_differences: bool,
    pub win: WinScore,
    pub smallest_win: i32,
    pub captures: Captures,
    pub size: Size,
    /// Whether positions can recur, so that no tree reaches the end of every line.
    pub is_endless: bool,
    /// What a board may be set up with. Empty if a position can only be typed.
    pub figures: &'static [Figure],
    /// A game whose random play is slow has a lower limit than Monte Carlo's own, which would take minutes.
    pub most_iterations: u32,
}

/// What a win's plain score depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WinScore {
    Flat,
    BySpeed,
    ByMargin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Size {
    /// Its usual starts can be solved backward.
    Small,
    Large,
    /// It arrives as a list of its positions, and is always played by solving that backward.
    Listed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Captures {
    None,
    Optional,
    Forced,
}

impl About {
    /// A small game that is searched to its end, and is won by 1. A game states where it differs.
    const SMALL: Self = Self {
        name: "",
        title: "",
        starts: &[""],
        notation: "",
        play_depth: None,
        deepest_in_play: 8,
        node_cost: 1,
        rules: "",
        heuristic: "",
        sides: ["MAX", "MIN"],
        features: &[],
        counts_differences: false,
        win: WinScore::Flat,
        smallest_win: 1,
        captures: Captures::None,
        size: Size::Small,
        is_endless: false,
        figures: &[],
        most_iterations: u32::MAX,
    };

    pub fn is_listed(&self) -> bool {
        self.size == Size::Listed
    }

    pub fn side(&self, player: Player) -> &'static str {
        self.sides[player.pick(0, 1)]
    }

    /// Where both have the same moves, as in Nim, they do not: whoever is to move is MAX.
    pub fn players_keep_sides(&self) -> bool {
        self.side(Player::Max) != Player::Max.title()
    }
}

/// A win's score in chess and checkers. Only a rollout goes deeper than a tree can, and its wins then all score alike.
const fn win_after(plies: u16) -> i32 {
    1000 - if plies as u32 > MAX_LEVELS { MAX_LEVELS as i32 } else { plies as i32 }
}

#[cfg(test)]
mod tests;
