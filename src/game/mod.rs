//! Games as trees. A game is one file with a [`Game`] in it, and one line in [`GAMES`].

mod appraisal;
mod connect_four;
mod faster_win;
mod nim;
mod position;
#[cfg(test)]
mod race;
mod survey;
mod tic_tac_toe;
mod tic_tac_toe_text;
mod unfolding;
mod walk;

pub(crate) use appraisal::{Appraisal, appraise};
pub(crate) use faster_win::faster_win;
pub(crate) use position::{Position, Rulebook, TooLarge};

use crate::choice::choices;
use crate::tree::{Board, Player};

/// Links name them, so a game's name, its position's text and its order of moves never change.
pub(crate) static GAMES: &[Rulebook] = &[
    Rulebook::of::<tic_tac_toe::TicTacToe>(),
    Rulebook::of::<nim::Nim>(),
    Rulebook::of::<connect_four::ConnectFour>(),
];

choices! {
    #[derive(Default)]
    pub(crate) enum Scoring {
        #[default]
        Plain = "plain",
        /// A fast win is worth more than a slow one.
        Quick = "quick",
    }
}

/// A position in a game for two players who take turns. Scores are from MAX's side.
trait Game: Clone + Send + Sync + std::panic::RefUnwindSafe + 'static {
    const ABOUT: About;
    type Move: Copy;
    /// Tells positions apart.
    type Key: std::hash::Hash + Ord;

    /// Gives the reason if no game could reach the position. The text is not trimmed, as a blank may be a cell.
    fn parse(text: &str) -> Result<Self, String>;
    fn text(&self) -> String;
    fn mover(&self) -> Player;
    /// The score, if the game is over. A win is at least 1, and a later win never scores more than an earlier one.
    fn outcome(&self, scoring: Scoring) -> Option<i32>;
    /// In the order of search. Asked only while the game goes on.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;
    fn play(&self, chosen: Self::Move) -> Self;
    /// Appends the label of the move's edge.
    fn name_move(&self, chosen: Self::Move, name: &mut String);
    /// A move's label as it is shown, if that differs from the label that links and storage hold.
    fn caption(label: &str) -> String {
        label.into()
    }
    /// The move as something to do.
    fn instruction(label: &str) -> String {
        format!("Play {label}")
    }
    /// Where the move is made: a grid's cell as its column and row, or a heap and how many objects it keeps.
    fn spot(&self, chosen: Self::Move) -> (usize, usize);
    /// In hundredths, from −99 to 99.
    fn estimate(&self) -> i32;
    /// The working behind [`Game::estimate`].
    fn explain_estimate(&self) -> String;
    fn board(&self) -> Board;
    /// The board and the mover, with anything else that the scores below depend on.
    fn key(&self, scoring: Scoring) -> Self::Key;
    /// A key that the position shares with its rotations and reflections.
    fn symmetric_key(&self, scoring: Scoring) -> Self::Key {
        self.key(scoring)
    }
    /// The rules, for a game in which they depend on the position.
    fn rules(&self) -> String {
        Self::ABOUT.rules.into()
    }
}

pub(crate) struct About {
    pub name: &'static str,
    pub title: &'static str,
    /// The first is the default. Play offers them all, so each must fit the node limit.
    pub starts: &'static [&'static str],
    /// How far the computer looks at first. Two more plies must always fit. `None` is to the end of the game.
    pub play_depth: Option<u32>,
    pub rules: &'static str,
    pub heuristic: &'static str,
    /// What MAX and MIN are called.
    pub sides: [&'static str; 2],
}

#[cfg(test)]
mod tests;
