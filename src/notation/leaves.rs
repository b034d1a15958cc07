//! Leaves that are not plain scores. Only the user can say that lists are payoffs, or that letters are unknowns.

use super::error::{Fault, Result};
use super::{ReadOptions, Reading};
use crate::score::Score;
use crate::tree::{Edit, Extras, PLAYERS};
use crate::wording::{excerpt, listed};

pub(super) fn settle(mut reading: Reading, options: &ReadOptions) -> Result<Reading> {
    match (options.players, reading.players) {
        (Some(players), _) if !PLAYERS.contains(&players) => {
            return Err(Fault::in_whole_text(format!("Payoffs are for 2 to 6 players, not {players}.")));
        }
        (Some(players), _) => {
            reading.tree = reading.tree.with_lists_as_payoffs(players).map_err(Fault::in_whole_text)?
        }
        (None, Some(players)) => reading.notes.push(format!(
            "Each tuple was read as one more level of the tree. If they are payoffs, choose {players} players \
             (--players {players})."
        )),
        (None, None) => {}
    }
    if reading.tree.has_idle_turn() {
        reading.notes.push("A turn has no effect here, since the leaves have no payoffs.".into());
    }
    for (letter, tried) in options.unknowns.as_deref().map_or(Ok(Vec::new()), read_values)? {
        if let Some(chance) = reading.tree.unknown_probability().filter(|chance| chance.letter == letter) {
            let edit = Edit::TryChance(chance.node, tried.unwrap_or(chance.tried));
            reading.tree = reading.tree.edited(&edit).map_err(Fault::in_whole_text)?;
            continue;
        }
        let leaf = reading.tree.all_extras().find(|(_, extras)| extras.unknown == Some(letter)).map(|(leaf, _)| leaf);
        let leaf = leaf.ok_or_else(|| Fault::in_whole_text(format!("The tree has no unknown {letter}.")))?;
        reading.tree = reading.tree.edited(&Edit::Unknown(leaf, letter, tried)).map_err(Fault::in_whole_text)?;
    }
    let unknowns = reading.tree.tried_values();
    if options.unknowns.is_some() && !unknowns.is_empty() {
        let values = unknowns.iter().map(|(letter, tried)| format!("{letter} = {}", tried.typeset()));
        reading.notes.push(format!("The steps of the search are for {}.", listed(values, unknowns.len(), 8)));
    }
    Ok(reading)
}

/// `x=3,y`
fn read_values(text: &str) -> Result<Vec<(char, Option<Score>)>> {
    let refusal =
        |part| Fault::in_whole_text(format!("“{}” is not an unknown. Expected a form such as x=3.", excerpt(part)));
    let mut values: Vec<(char, Option<Score>)> = Vec::new();
    for part in text.split_terminator(',') {
        let (letter, tried) = read_unknown(part).ok_or_else(|| refusal(part))?;
        if values.iter().any(|earlier| earlier.0 == letter) {
            return Err(Fault::in_whole_text(format!("The unknown {letter} is listed twice. Give it one value.")));
        }
        values.push((letter, tried));
    }
    Ok(values)
}

/// `x`, or `x = 3` with the value to try.
fn read_unknown(text: &str) -> Option<(char, Option<Score>)> {
    match text.split_once(['=', ':']) {
        Some((letter, tried)) => Some((Extras::letter(letter)?, Some(tried.parse().ok()?))),
        None => Some((Extras::letter(text)?, None)),
    }
}

/// What is typed for a leaf. A capital is more likely a node's name or a slip, unless the leaf has it already.
pub(crate) fn read_typed_unknown(text: &str, current: Option<char>) -> Option<(char, Option<Score>)> {
    read_unknown(text).filter(|&(letter, _)| letter.is_lowercase() || current == Some(letter))
}

/// The letters that the user gave, as in `x=3,Y`. A fault in the list is reported once the tree is read.
pub(super) fn listed_letters(text: &str) -> Vec<char> {
    text.split(',').filter_map(read_unknown).map(|(letter, _)| letter).collect()
}

/// Whether some item of a list or a formula is just a letter.
pub(crate) fn has_lone_letter(text: &str) -> bool {
    let is_letter =
        |item: &str| Extras::letter(item.trim().trim_matches(['"', '\''])).is_some_and(|letter| letter.is_lowercase());
    text.contains(['[', '(']) && !text.contains('{') && text.split(['[', ']', '(', ')', ',']).any(is_letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_capital_is_no_new_unknown() {
        assert_eq!(read_typed_unknown("x = 3", None), Some(('x', Some(3.into()))));
        assert_eq!(read_typed_unknown("O", None), None);
        assert_eq!(read_typed_unknown("E = 3", Some('x')), None);
        assert_eq!(read_typed_unknown("X = 3", Some('X')), Some(('X', Some(3.into()))));
    }
}
