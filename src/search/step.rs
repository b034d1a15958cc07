//! One step of a search, and its 32-byte stored form.

use super::{Bound, Known, Window};
use crate::score::{Score, ScorePool};
use crate::tree::{NodeId, Player};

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
    /// What was stored about the position settles the node, with no search.
    Hit,
    /// Its `best` is the pass's depth, or the g that it tests.
    BeginPass,
    /// Its `best` is the pass's result.
    EndPass,
    /// The four phases of a Monte Carlo iteration.
    Select,
    Expand,
    Simulate,
    BackUp,
}

impl Event {
    /// Those that are stored. A Monte Carlo step follows from its number.
    const STORED: [Self; 12] = [
        Self::Enter,
        Self::Read,
        Self::TakeBetter,
        Self::TakeNoBetter,
        Self::Continue,
        Self::Cut,
        Self::CutNothing,
        Self::SearchAgain,
        Self::Return,
        Self::Hit,
        Self::BeginPass,
        Self::EndPass,
    ];

    /// Its name, if it is a phase of a Monte Carlo iteration.
    pub fn phase_title(self) -> Option<&'static str> {
        match self {
            Self::Select => Some("Select"),
            Self::Expand => Some("Expand"),
            Self::Simulate => Some("Simulate"),
            Self::BackUp => Some("Back up"),
            _ => None,
        }
    }

    pub fn is_take(self) -> bool {
        matches!(self, Self::TakeBetter | Self::TakeNoBetter)
    }

    pub fn is_test(self) -> bool {
        matches!(self, Self::Continue | Self::Cut | Self::CutNothing)
    }

    pub fn begins_call(self) -> bool {
        matches!(self, Self::Enter | Self::Read | Self::Hit)
    }

    pub fn ends_call(self) -> bool {
        matches!(self, Self::Return | Self::Read | Self::Hit)
    }

    /// Whether it belongs to the loop around the search, and to no node.
    pub fn is_between_passes(self) -> bool {
        matches!(self, Self::BeginPass | Self::EndPass)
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
    /// The step that this one draws on, or 0. That is where its latest child returned, or where a hit was stored.
    pub source: StepId,
    /// Whether the node has no child left to search.
    pub is_last: bool,
    /// The bound that the node has met, from the test that finds that until it returns.
    pub met: Option<CutoffKind>,
}

impl Step {
    pub(super) fn new(node: NodeId, event: Event, best: Score) -> Self {
        let (window, known) = (Window::FULL, Known::NOTHING);
        Self {
            node,
            event,
            best,
            window,
            known,
            set_at: [None; 2],
            testing: false,
            source: 0,
            is_last: false,
            met: None,
        }
    }
}

/// The node, best, α, β, low, high, the source, and a word of small fields.
pub(super) type PackedStep = [u32; 8];

/// Reads only the event, which is quicker than the whole step.
#[inline]
pub(super) fn event_of(packed: &PackedStep) -> Event {
    Event::STORED[usize::from(packed[7] as u8)]
}

/// Only inner nodes set bounds, and the deepest level holds none.
const UNSET: u8 = u8::MAX;

impl Step {
    #[inline]
    pub(super) fn pack(&self, pool: &mut ScorePool) -> PackedStep {
        let Window { alpha, beta } = self.window;
        let [alpha_at, beta_at] = self.set_at;
        let flags =
            u8::from(self.testing) | u8::from(self.is_last) << 1 | self.met.map_or(0, |kind| kind as u8 + 1) << 2;
        let small = [self.event as u8, flags, alpha_at.unwrap_or(UNSET), beta_at.unwrap_or(UNSET)];
        [
            self.node,
            pool.intern(self.best),
            pool.intern(alpha.score) << 2 | (alpha.nudge + 1) as u32,
            pool.intern(beta.score) << 2 | (beta.nudge + 1) as u32,
            pool.intern(self.known.low),
            pool.intern(self.known.high),
            self.source,
            u32::from_le_bytes(small),
        ]
    }

    pub(super) fn unpack(packed: &PackedStep, pool: &ScorePool) -> Self {
        let [node, best, alpha, beta, low, high, source, small] = *packed;
        let [_, flags, alpha_at, beta_at] = small.to_le_bytes();
        let bound = |packed: u32| Bound { score: pool.get(packed >> 2), nudge: (packed & 3) as i8 - 1 };
        Self {
            node,
            event: event_of(packed),
            best: pool.get(best),
            window: Window { alpha: bound(alpha), beta: bound(beta) },
            known: Known { low: pool.get(low), high: pool.get(high) },
            set_at: [alpha_at, beta_at].map(|depth| (depth != UNSET).then_some(depth)),
            testing: flags & 1 != 0,
            source,
            is_last: flags & 2 != 0,
            met: [None, Some(CutoffKind::Alpha), Some(CutoffKind::Beta)][usize::from(flags >> 2)],
        }
    }
}

/// Which bound a cutoff met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutoffKind {
    /// At a MIN node, a reply fell to α or below. At a chance node, the sum cannot pass α.
    Alpha,
    /// At a MAX node, a move rose to β or above. At a chance node, the sum cannot stay below β.
    Beta,
}

impl CutoffKind {
    pub(crate) fn keyword(self) -> &'static str {
        if self == Self::Alpha { "alpha" } else { "beta" }
    }

    /// Whose end of the window was met.
    pub(crate) fn holder(self) -> Player {
        if self == Self::Alpha { Player::Max } else { Player::Min }
    }
}
