//! How far the sum at a chance node can still go, when every score has bounds.

use super::known::plus;
use super::{Interval, Window};
use crate::score::Score;

/// The children of a chance node that are still to come. Each method gives `None` if a number has too many digits.
#[derive(Clone, Copy)]
pub(crate) struct Remainder {
    pub probability: Score,
    pub bounds: Interval,
}

impl Remainder {
    /// The least and the most that the sum can still come to.
    pub fn reach(self, sum: Score) -> Option<(Score, Score)> {
        let [low, high] = [self.bounds.low, self.bounds.high].map(|end| end.weighted(self.probability));
        Some((plus(sum, low?, Score::NEG_INFINITY)?, plus(sum, high?, Score::INFINITY)?))
    }

    /// The results of the child before these for which the sum could still end inside the window.
    pub(super) fn window_of_child(self, window: Window, sum: Score, probability: Score) -> Option<Window> {
        let Interval { low, high } = self.bounds;
        if probability == Score::ZERO {
            return Some(self.bounds.into());
        }
        let (least, most) = self.reach(sum)?;
        let end = |bound: Score, others: Score, widest: Score| {
            Some(plus(bound, -others, widest)?.weighted(Score::ONE.checked_div(probability)?)?.clamp(low, high).into())
        };
        Some(Window {
            alpha: end(window.alpha.score, most, Score::NEG_INFINITY)?,
            beta: end(window.beta.score, least, Score::INFINITY)?,
        })
    }
}
