//! `LOW..HIGH`, for a starting window and for bounds on the scores.

use std::fmt;

use super::{Known, Window};
use crate::score::Score;
use crate::tree::Player;
use crate::value_error::ValueError;

/// Two scores, the first below the second. Either may be infinite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub(crate) low: Score,
    pub(crate) high: Score,
}

impl Interval {
    pub(crate) const ALL: Self = Self { low: Score::NEG_INFINITY, high: Score::INFINITY };

    /// `None` unless `low` is below `high`.
    pub fn new(low: Score, high: Score) -> Option<Self> {
        (low < high).then_some(Self { low, high })
    }

    pub(crate) fn parse(text: &str) -> Result<Self, ValueError> {
        let refusal = || ValueError::unexpected(text, "a range", "LOW..HIGH, such as -2..2");
        let (low, high) = text.split_once("..").ok_or_else(refusal)?;
        let (low, high) = low.parse().ok().zip(high.parse().ok()).ok_or_else(refusal)?;
        Self::new(low, high).ok_or_else(|| ValueError::BackwardRange(text.into()))
    }

    pub(crate) fn contains(self, score: Score) -> bool {
        (self.low..=self.high).contains(&score)
    }

    pub(crate) fn best_for(self, player: Player) -> Score {
        player.pick(self.high, self.low)
    }

    /// The part that both hold.
    pub(crate) fn within(self, other: Self) -> Option<Self> {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// `−2 to 2`
    pub(crate) fn in_words(self) -> String {
        format!("{} to {}", self.low.typeset(), self.high.typeset())
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}

impl From<Interval> for Window {
    fn from(Interval { low, high }: Interval) -> Self {
        Self { alpha: low.into(), beta: high.into() }
    }
}

impl From<Interval> for Known {
    fn from(Interval { low, high }: Interval) -> Self {
        Self { low, high }
    }
}
