//! The bullet or the number that starts a line.

use crate::notation::notes::Notes;
use crate::notation::token::{Gap, Run, Token, TokenKind};

const BULLETS: &str = "- * + • ◦ ▪ ‣ · ○ ● ■ o > -- --- ----";

#[derive(Clone, Copy, Default)]
pub(super) struct Marker<'t> {
    pub tokens: &'t [Token<'t>],
    /// How many levels a number such as `1.2.1` adds.
    pub levels: u32,
}

impl<'t> Marker<'t> {
    /// It has no tokens if the line has none.
    pub fn of(line: &'t [Token]) -> Self {
        let [first, second, ..] = line else { return Self::default() };
        if second.kind == TokenKind::Stray && line.len() > 2 {
            return Self { tokens: &line[..2], levels: 0 };
        }
        if second.gap == Gap::None || second.assigns() || !matches!(first.kind, TokenKind::Word | TokenKind::Number) {
            return Self::default();
        }
        let text = first.word();
        let number = text.strip_suffix('.').unwrap_or(&text);
        let dots = number.matches('.').count() as u32;
        let is_digits =
            number.starts_with(|c: char| c.is_ascii_digit()) && number.chars().all(|c| c == '.' || c.is_ascii_digit());
        let is_digits = is_digits && !(number.starts_with("0.") && dots == 1);
        let is_lettered = text.ends_with('.') && (number.len() == 1 || number.chars().all(|c| "ivx".contains(c)));
        if is_digits && (text.ends_with('.') || dots > 1 || (dots == 1 && second.kind != TokenKind::Number)) {
            Self { tokens: &line[..1], levels: dots }
        } else if is_lettered || (first.is_word(BULLETS) && text != "O" && !second.is_group()) {
            Self { tokens: &line[..1], levels: 0 }
        } else {
            Self::default()
        }
    }

    pub fn note(self, notes: &mut Notes) {
        if self.tokens.source().contains(|c: char| c.is_numeric()) {
            notes.set_aside("Read as the numbers of lines, and not as scores", self.tokens.source());
        }
    }
}
