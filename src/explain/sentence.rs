//! Text in which α and β, and their numbers, keep their colours.

use crate::tree::Player;

// Control characters mark the colours. A node's name can hold none, so a user's text cannot forge one.
const ALPHA: char = '\u{1}';
const BETA: char = '\u{2}';
const PLAIN: char = '\u{3}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Alpha,
    Beta,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sentence(String);

/// The text in the colour of this player's bound.
pub(super) fn toned(player: Player, text: &str) -> String {
    format!("{}{text}{PLAIN}", player.pick(ALPHA, BETA))
}

impl Sentence {
    /// Colours each α and β in a line of pseudocode.
    pub fn code(text: &str) -> Self {
        Self(text.replace('α', &toned(Player::Max, "α")).replace('β', &toned(Player::Min, "β")))
    }

    pub fn plain(&self) -> String {
        self.0.replace([ALPHA, BETA, PLAIN], "")
    }

    pub fn spans(&self) -> impl Iterator<Item = (Tone, &str)> {
        let mut next = Tone::Plain;
        self.0.split_inclusive([ALPHA, BETA, PLAIN]).map(move |piece| {
            let tone = next;
            next = match piece.chars().next_back() {
                Some(ALPHA) => Tone::Alpha,
                Some(BETA) => Tone::Beta,
                _ => Tone::Plain,
            };
            (tone, piece.trim_end_matches([ALPHA, BETA, PLAIN]))
        })
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self(text)
    }
}
