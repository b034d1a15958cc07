//! Students' habits, and whether one explains an answer.

use crate::choice::{Choice, choices};

choices! {
    /// In the order in which they are tried. A new one goes last, so that it displaces no diagnosis.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub(crate) enum Habit {
        NoPruning = "no-pruning",
        OtherTieRule = "other-tie-rule",
        OtherFailRule = "other-fail-rule",
        NoDeepCutoffs = "no-deep-cutoffs",
        RootBoundNotCarried = "root-bound-not-carried",
        SwappedPlayers = "swapped-players",
        RightToLeft = "right-to-left",
        UsedPrunedLeaf = "used-pruned-leaf",
        NoAlphaCutoffs = "no-alpha-cutoffs",
        NoBetaCutoffs = "no-beta-cutoffs",
        BestStartsAtZero = "best-starts-at-zero",
        SharedWindow = "shared-window",
        MoveFromABound = "move-from-a-bound",
        MoveIgnoresValues = "move-ignores-values",
        NoMoveWhenLost = "no-move-when-lost",
        TurnNotSwitched = "turn-not-switched",
        WrongViewpoint = "wrong-viewpoint",
        WrongBoundUpdated = "wrong-bound-updated",
        BoundLoosened = "bound-loosened",
        DepthPerMove = "depth-per-move",
        WrongAverage = "wrong-average",
        StateNotRestored = "state-not-restored",
        WinMissed = "win-missed",
    }
}

impl Habit {
    /// A student who searches by hand can show these. Only a program shows the rest.
    pub const ON_PAPER: &[Self] = Self::ALL.split_at(Self::MoveFromABound as usize).0;

    /// Whether it is a slip in a program. What such a slip does depends on the listing that the student follows.
    pub(super) fn is_from_programming(self) -> bool {
        matches!(self, Self::NoAlphaCutoffs | Self::NoBetaCutoffs | Self::BestStartsAtZero | Self::SharedWindow)
    }
}
