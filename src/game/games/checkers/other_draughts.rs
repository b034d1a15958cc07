//! The other kinds of draughts, which share PDN with English checkers and are refused by name.

use crate::game::games::pgn;
use crate::wording::excerpt;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum OtherGame {
    #[error("Its GameType is {number}, {name}. Only English checkers on 8×8, GameType 21, is played here.")]
    Type { number: String, name: &'static str },
    #[error("It is of the variant “{0}”. Only English checkers on 8×8 is played here.")]
    Variant(String),
    #[error(
        "“{0}” is not a square on this board, but is one in international draughts on 10×10. Only English checkers \
         is played here, on squares 1 to 32."
    )]
    LargerBoard(u8),
}

/// The numbers are those of the PDN standard.
pub(in crate::game) fn refuse_other_game(record: &pgn::Record) -> Result<(), OtherGame> {
    if let Some(variant) = record.tag("Variant") {
        let lowered = variant.to_lowercase();
        if !["english", "american", "checkers"].iter().any(|name| lowered.starts_with(name)) || lowered.contains("pool")
        {
            return Err(OtherGame::Variant(excerpt(variant)));
        }
    }
    let Some(game_type) = record.tag("GameType") else {
        // A game on a larger board may well start with a move that is only illegal here.
        return record.moves.iter().flat_map(|word| word.split(['-', 'x'])).try_for_each(refuse_larger_board);
    };
    let fields: Vec<&str> = game_type.split(',').map(str::trim).collect();
    let name = match fields[0] {
        "21" if fields.iter().skip(2).take(2).all(|&side| side == "8") => return Ok(()),
        "21" => "on another board",
        "20" => "international draughts on 10×10",
        "22" => "Italian draughts",
        "23" => "American pool",
        "24" => "Spanish draughts",
        "25" => "Russian draughts",
        "26" => "Brazilian draughts",
        "27" => "Canadian draughts on 12×12",
        "28" => "Portuguese draughts",
        "29" => "Czech draughts",
        "30" => "Turkish draughts",
        "31" => "Thai draughts",
        "40" => "Frisian draughts",
        _ => "another game",
    };
    Err(OtherGame::Type { number: excerpt(game_type), name })
}

pub(in crate::game) fn refuse_larger_board(square: &str) -> Result<(), OtherGame> {
    if let Ok(number @ 33..=50) = square.trim().parse() { Err(OtherGame::LargerBoard(number)) } else { Ok(()) }
}
