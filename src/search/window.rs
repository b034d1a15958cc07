//! α and β.

use std::ops::Neg;

use crate::score::Score;
use crate::tree::Player;

/// One end of a window: a score, or the point just above or below one, as a null window needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bound {
    pub score: Score,
    /// −1, 0 or +1.
    pub nudge: i8,
}

impl Bound {
    pub fn just_above(self) -> Self {
        Self { nudge: self.nudge + 1, ..self }
    }

    pub fn just_below(self) -> Self {
        Self { nudge: self.nudge - 1, ..self }
    }

    pub fn typeset(self) -> String {
        self.score.typeset() + ["⁻", "", "⁺"][(self.nudge.signum() + 1) as usize]
    }
}

impl From<Score> for Bound {
    #[inline]
    fn from(score: Score) -> Self {
        Self { score, nudge: 0 }
    }
}

impl Neg for Bound {
    type Output = Self;

    fn neg(self) -> Self {
        Self { score: -self.score, nudge: -self.nudge }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub alpha: Bound,
    pub beta: Bound,
}

impl Window {
    pub const FULL: Self = Self {
        alpha: Bound { score: Score::NEG_INFINITY, nudge: 0 },
        beta: Bound { score: Score::INFINITY, nudge: 0 },
    };

    /// `α ← max(α, best)` for MAX, and `β ← min(β, best)` for MIN.
    #[inline]
    pub fn tighten(&mut self, player: Player, best: Score) {
        match player {
            Player::Max => self.alpha = self.alpha.max(best.into()),
            Player::Min => self.beta = self.beta.min(best.into()),
        }
    }

    pub fn tightened(mut self, player: Player, best: Score) -> Self {
        self.tighten(player, best);
        self
    }

    /// The end that the player tightens: α for MAX, β for MIN.
    pub fn bound_of(self, player: Player) -> Bound {
        player.pick(self.alpha, self.beta)
    }

    /// `α < score < β`
    pub fn surrounds(self, score: Score) -> bool {
        self.alpha < score.into() && self.beta > score.into()
    }

    /// The open end of a null window is no score, so nothing is clamped to it.
    pub fn clamp(self, score: Score) -> Score {
        match self {
            Self { alpha: Bound { score: alpha, nudge: 0 }, .. } if score < alpha => alpha,
            Self { beta: Bound { score: beta, nudge: 0 }, .. } if score > beta => beta,
            _ => score,
        }
    }

    pub fn typeset(self) -> String {
        format!("({}, {})", self.alpha.typeset(), self.beta.typeset())
    }
}

/// The same window from the other player's side: (−β, −α).
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
