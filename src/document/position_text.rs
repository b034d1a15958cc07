//! A text that is a game's position, and no tree.

use super::OpenError;
use crate::game::{GAMES, Position, Rulebook, Scoring, entries, is_plainly_game, is_tic_tac_toe_board};
use crate::notation::{MAX_TEXT_BYTES, ReadOptions, pick_among};
use crate::wording::plain_character;

const LONGEST_BOARD: usize = 1000;
/// A game shows which it is within this many characters.
const OPENING_LENGTH: usize = 100_000;
/// The record of one game, with comments.
const LONGEST_RECORD: usize = 1_000_000;

pub(crate) struct FoundPosition {
    pub position: Position,
    /// The part of the text that it was read from.
    pub record: String,
    /// If the text holds several games or positions, what each is called.
    pub choices: Vec<String>,
}

pub(super) enum Finding {
    Position(FoundPosition),
    Fault(OpenError),
    /// A tree's names may look like moves, so this fault counts only if the text is no tree either.
    FaultUnlessTree(OpenError),
    Nothing,
}

pub(super) fn find_position(text: &str, options: &ReadOptions) -> Finding {
    // With unknowns, `[[x,2,3],[4,5,6],[7,8,9]]` is no board.
    if options.unknowns.is_some() {
        return Finding::Nothing;
    }
    let pick = options.pick.as_deref();
    if text.len() <= LONGEST_BOARD
        && is_tic_tac_toe_board(&plain(text, LONGEST_BOARD))
        && let Ok(game) = Rulebook::named("tic-tac-toe")
    {
        return read_entry(&[game], text, Vec::new()).map_or_else(Finding::Fault, Finding::Position);
    }
    let opening = plain(text, OPENING_LENGTH);
    let (first, _) = entries(&opening)[0];
    // If the text is in two games' notations, one that it is right in wins, chess first.
    let games: Vec<&Rulebook> = GAMES.iter().rev().filter(|game| (game.is_written_in)(first)).collect();
    if games.is_empty() || text.len() > MAX_TEXT_BYTES {
        return Finding::Nothing;
    }
    match pick_entry(text, pick).and_then(|(record, choices)| read_entry(&games, &record, choices)) {
        Ok(found) => Finding::Position(found),
        Err(fault) if is_plainly_game(first) => Finding::Fault(fault),
        Err(fault) => Finding::FaultUnlessTree(fault),
    }
}

/// The part to read of a text whose game the user has named. Only a record is trimmed, since a blank may be a cell.
pub(crate) fn pick_record(game: &Rulebook, text: &str, pick: Option<&str>) -> Result<String, OpenError> {
    let opening = plain(text, OPENING_LENGTH);
    if pick.is_some() || (game.is_written_in)(entries(&opening)[0].0) {
        pick_entry(text, pick).map(|(record, _)| record)
    } else {
        Ok(text.to_owned())
    }
}

fn plain(text: &str, most: usize) -> String {
    text.chars().take(most).filter_map(plain_character).collect()
}

/// Gives the game or the position, and the choices if there are several.
fn pick_entry(text: &str, pick: Option<&str>) -> Result<(String, Vec<String>), OpenError> {
    let text = plain(text, usize::MAX);
    let entries = entries(&text);
    let (index, titles) = pick_among(&text, &entries, pick).map_err(OpenError::Text)?;
    Ok((entries[index].0.to_owned(), if entries.len() > 1 { titles } else { Vec::new() }))
}

/// There is at least one game.
fn read_entry(games: &[&'static Rulebook], record: &str, choices: Vec<String>) -> Result<FoundPosition, OpenError> {
    if record.len() > LONGEST_RECORD {
        return Err(OpenError::LongRecord);
    }
    let readings = games.iter().map(|game| game.position(Some(record), Scoring::Plain));
    let position = readings.min_by_key(Result::is_err).expect("a game was given").map_err(OpenError::Position)?;
    Ok(FoundPosition { position, record: record.to_owned(), choices })
}
