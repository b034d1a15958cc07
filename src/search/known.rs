//! What the leaves read so far prove about a node.

use super::Window;
use crate::score::Score;
use crate::tree::Player;

/// The range that the node's true value must lie in, whatever the unread leaves hold. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// The true value is at least this.
    pub low: Score,
    /// The true value is at most this.
    pub high: Score,
}

impl Known {
    pub(crate) const NOTHING: Self = Self { low: Score::NEG_INFINITY, high: Score::INFINITY };

    pub(crate) fn exactly(score: Score) -> Self {
        Self { low: score, high: score }
    }

    pub(crate) fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// What the player is known to get at worst: the low end for MAX, and the high end for MIN.
    pub(crate) fn secured_by(self, player: Player) -> Score {
        player.pick(self.low, self.high)
    }

    /// What is known of the player's choice between this move and another.
    #[inline]
    pub(crate) fn or(self, player: Player, other: Self) -> Self {
        Self { low: player.better(self.low, other.low), high: player.better(self.high, other.high) }
    }

    /// This sum with one more term. An end with too many digits to hold claims nothing.
    pub(crate) fn plus_weighted(self, weight: Score, term: Self) -> Self {
        let add =
            |sum, end: Score, widest| end.weighted(weight).and_then(|term| plus(sum, term, widest)).unwrap_or(widest);
        Self { low: add(self.low, term.low, Score::NEG_INFINITY), high: add(self.high, term.high, Score::INFINITY) }
    }

    /// What two true claims about one node say together.
    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The number to return without a search, if the range is exact, or lies at or outside an end of the window.
    pub(crate) fn settles(self, window: Window) -> Option<Score> {
        if self.is_exact() || window.beta <= self.low.into() {
            Some(self.low)
        } else {
            (window.alpha >= self.high.into()).then_some(self.high)
        }
    }

    /// A result that passes a null-window test is a lower bound, and one that fails it an upper bound.
    pub(crate) fn learn(&mut self, result: Score, test: Window) {
        if test.beta <= result.into() { self.low = result } else { self.high = result }
    }

    /// Of two finite ends, shows the one that the search used: the one on the side of its `best`.
    pub(crate) fn label(self, best: Score) -> Option<Label> {
        match (self.low == Score::NEG_INFINITY, self.high == Score::INFINITY) {
            _ if self.is_exact() => Some(Label::Exactly(self.low)),
            (true, true) => None,
            (true, false) => Some(Label::AtMost(self.high)),
            (false, false) if best >= self.high => Some(Label::AtMost(self.high)),
            (false, _) => Some(Label::AtLeast(self.low)),
        }
    }
}

/// A claim about a node's true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Exactly(Score),
    AtLeast(Score),
    AtMost(Score),
}

impl Label {
    pub fn score(self) -> Score {
        let (Self::Exactly(score) | Self::AtLeast(score) | Self::AtMost(score)) = self;
        score
    }

    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Exactly(_) => "",
            Self::AtLeast(_) => "≥",
            Self::AtMost(_) => "≤",
        }
    }

    /// As a student writes it. What a search has found is written by `Certainty::typeset`.
    pub fn typeset(self) -> String {
        format!("{}{}", self.sign(), self.score().typeset())
    }
}

/// +∞ and −∞ have no sum, so together they give the end that claims nothing.
pub(super) fn plus(one: Score, other: Score, widest: Score) -> Option<Score> {
    one.checked_add(other).or((!one.is_finite()).then_some(widest))
}
