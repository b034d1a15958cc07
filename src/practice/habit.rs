//! Students' habits, and whether one explains an answer.

use crate::choice::choices;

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
    }
}

impl Habit {
    /// Whether it is a slip in a program. What such a slip does depends on the listing that the student follows.
    pub(super) fn is_from_programming(self) -> bool {
        matches!(self, Self::NoAlphaCutoffs | Self::NoBetaCutoffs | Self::BestStartsAtZero | Self::SharedWindow)
    }
}
