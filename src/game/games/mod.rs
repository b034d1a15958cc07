//! The games that come with the program, and what they share.

mod checkers;
mod chess;
mod chomp;
mod collection;
pub(super) mod connect_four;
mod grundy;
mod heaps;
mod hexapawn;
mod nim;
mod othello;
mod pgn;
#[cfg(test)]
pub(super) mod race;
mod squares;
mod tic_tac_toe;

pub(crate) use collection::{entries, is_plainly_game};
pub(crate) use tic_tac_toe::is_board as is_tic_tac_toe_board;

use super::Rulebook;
use crate::choice::position;
use crate::value_error::ValueError;

/// Links name them, so a game's name, its position's text, its features and its order of moves never change.
pub(crate) static GAMES: &[Rulebook] = &[
    tic_tac_toe::RULEBOOK,
    nim::RULEBOOK,
    connect_four::RULEBOOK,
    othello::RULEBOOK,
    checkers::RULEBOOK,
    chess::RULEBOOK,
    grundy::RULEBOOK,
    chomp::RULEBOOK,
    hexapawn::RULEBOOK,
    super::listed::RULEBOOK,
];

crate::late::late! {
    /// Code that the first screen needs asks here, and not for [`GAMES`].
    pub(crate) fn loaded_games() -> &'static [Rulebook] = GAMES;
    pub(crate) fn provide_games();
}

impl Rulebook {
    pub fn named(name: &str) -> Result<&'static Self, ValueError> {
        let games = loaded_games().unwrap_or_default();
        position(name, &games.iter().map(|game| game.about.name).collect::<Vec<_>>()).map(|index| &games[index])
    }
}
