//! The endings that a game's tree does not know, since they depend on how the position came about.

use super::Position;
use crate::tree::Player;

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    /// `None` for a draw.
    pub winner: Option<Player>,
    /// A sentence, which may be empty.
    pub reason: String,
}

/// Knows the positions that a game has passed through.
#[derive(Clone, Default)]
pub(crate) struct Referee {
    seen: Vec<u64>,
}

impl Referee {
    pub fn after<'a>(earlier: impl Iterator<Item = &'a Position>) -> Self {
        Self { seen: earlier.map(Position::fingerprint).collect() }
    }

    pub fn pass_through(&mut self, position: &Position) {
        self.seen.push(position.fingerprint());
    }

    fn draw(&self, position: &Position) -> Option<&'static str> {
        let fingerprint = position.game.about.is_endless.then(|| position.fingerprint())?;
        let is_third = self.seen.iter().filter(|&&earlier| earlier == fingerprint).count() >= 2;
        position.draw().or(is_third.then_some("The same position has come three times."))
    }

    pub fn ending(&self, position: &Position) -> Option<Ending> {
        let Some(score) = position.outcome() else {
            return self.draw(position).map(|reason| Ending { winner: None, reason: reason.into() });
        };
        let winner = Player::BOTH.into_iter().find(|player| player.view(score) > 0);
        Some(Ending { winner, reason: position.ending() })
    }

    /// The moves that would draw at once, where the tree would go on.
    pub fn drawing_moves(&self, position: &Position) -> Vec<String> {
        let choices = if position.game.about.is_endless { position.choices() } else { Vec::new() };
        let draws = |next: &Position| next.outcome().is_none() && self.draw(next).is_some();
        choices.into_iter().filter(|choice| draws(&choice.next)).map(|choice| choice.name).collect()
    }
}
