//! One step of a search, and its 28-byte stored form.

use super::{Bound, Known, Window};
use crate::score::{Score, ScorePool};
use crate::tree::NodeId;

/// Step 0 is before the search. Links hold step numbers, so the numbering never changes.
pub(crate) type StepId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Go down into an inner node.
    Enter,
    /// Read a leaf.
    Read,
    /// Take a child's result, which becomes the best so far. The first child's always does.
    TakeBetter,
    /// Take a child's result, and keep the earlier best.
    TakeNoBetter,
    /// The cutoff test fails.
    Continue,
    /// The cutoff test succeeds, with children left.
    Cut,
    /// The cutoff test succeeds after the last child. This is not a cutoff.
    CutNothing,
    /// A child passed its null-window test, and so needs a full search.
    SearchAgain,
    Return,
}

impl Event {
    const ALL: [Self; 9] = [
        Self::Enter,
        Self::Read,
        Self::TakeBetter,
        Self::TakeNoBetter,
        Self::Continue,
        Self::Cut,
        Self::CutNothing,
        Self::SearchAgain,
        Self::Return,
    ];

    pub fn is_take(self) -> bool {
        matches!(self, Self::TakeBetter | Self::TakeNoBetter)
    }

    pub fn is_test(self) -> bool {
        matches!(self, Self::Continue | Self::Cut | Self::CutNothing)
    }

    pub fn begins_call(self) -> bool {
        matches!(self, Self::Enter | Self::Read)
    }

    pub fn ends_call(self) -> bool {
        matches!(self, Self::Return | Self::Read)
    }
}

/// An event, with the whole state of its node just after it. Scores are from MAX's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Step {
    pub node: NodeId,
    pub event: Event,
    /// At a chance node, the sum so far. When the call ends, what it returns.
    pub best: Score,
    pub window: Window,
    pub known: Known,
    /// The depth of the last node to raise α, and of the last to lower β.
    pub set_at: [Option<u8>; 2],
    /// Whether this happens inside a null-window test.
    pub testing: bool,
}

/// The node, best, α, β, low, high, and a word of small fields.
pub(super) type PackedStep = [u32; 7];

/// Only inner nodes set bounds, and the deepest level holds none.
const UNSET: u8 = u8::MAX;

impl Step {
    #[inline]
    pub(super) fn pack(&self, pool: &mut ScorePool) -> PackedStep {
        let Window { alpha, beta } = self.window;
        let [alpha_at, beta_at] = self.set_at;
        let small = [self.event as u8, self.testing.into(), alpha_at.unwrap_or(UNSET), beta_at.unwrap_or(UNSET)];
        [
            self.node,
            pool.intern(self.best),
            pool.intern(alpha.score) << 2 | (alpha.nudge + 1) as u32,
            pool.intern(beta.score) << 2 | (beta.nudge + 1) as u32,
            pool.intern(self.known.low),
            pool.intern(self.known.high),
            u32::from_le_bytes(small),
        ]
    }

    pub(super) fn unpack(packed: &PackedStep, pool: &ScorePool) -> Self {
        let [node, best, alpha, beta, low, high, small] = *packed;
        let [event, testing, alpha_at, beta_at] = small.to_le_bytes();
        let bound = |packed: u32| Bound { score: pool.get(packed >> 2), nudge: (packed & 3) as i8 - 1 };
        Self {
            node,
            event: Event::ALL[usize::from(event)],
            best: pool.get(best),
            window: Window { alpha: bound(alpha), beta: bound(beta) },
            known: Known { low: pool.get(low), high: pool.get(high) },
            set_at: [alpha_at, beta_at].map(|depth| (depth != UNSET).then_some(depth)),
            testing: testing != 0,
        }
    }
}
