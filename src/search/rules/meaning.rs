//! What follows from the rules together.

use super::{Deepen, Fail, Listing, Order, Prune, RuleKey, Rules, Table};
use crate::score::Score;
use crate::search::{Algorithm, Interval, Window};
use crate::tree::{Tree, TreeError};

impl Rules {
    /// The tree as the search sees it.
    pub(crate) fn apply_to(&self, tree: &Tree) -> Result<Tree, TreeError> {
        let tree = tree.with_first_player(self.root.unwrap_or(tree.first_player()));
        let tree = self.loops.map_or(tree.clone(), |score| tree.with_loops_worth(score));
        tree.cut_off(self.depth.unwrap_or(u32::MAX))?.against(self.opponent)
    }

    /// Whether the search has a window, and so makes cutoffs.
    pub(crate) fn prunes(&self) -> bool {
        self.algorithm.about().prunes
    }

    /// The C in UCB1.
    pub(crate) fn exploration(&self) -> f64 {
        self.explore.map_or(std::f64::consts::SQRT_2, Score::approximate)
    }

    pub(crate) fn has_table(&self) -> bool {
        self.table != Table::Off
    }

    pub(crate) fn deepens(&self) -> bool {
        self.deepen != Deepen::Off
    }

    /// What the leaves are called that a finished search did not need. `None` if it needs them all, or proves nothing.
    pub(crate) fn word_for_skipped(&self) -> Option<&'static str> {
        if self.has_table() { Some("skipped") } else { self.prunes().then_some("pruned") }
    }

    /// All that is known of a leaf before it is read.
    pub(crate) fn score_range(&self) -> Interval {
        self.bounds.unwrap_or(Interval::ALL)
    }

    pub(crate) fn starting_window(&self) -> Window {
        let range = self.score_range();
        self.window.and_then(|window| window.within(range)).unwrap_or(range).into()
    }

    pub(crate) fn clamps(&self) -> bool {
        self.applies(RuleKey::Fail) && self.fail == Fail::Hard
    }

    /// Whether the test compares `best` with a bound, and not α with β.
    pub(crate) fn tests_best(&self) -> bool {
        self.algorithm == Algorithm::Mtdf
            || (self.algorithm == Algorithm::AlphaBeta && self.listing != Listing::Compact)
    }

    /// Whether the rule with this key makes any difference under the others.
    pub(crate) fn applies(&self, key: RuleKey) -> bool {
        self.algorithm.has_rule(key) && (key != RuleKey::Drawn || self.order != Order::Given)
    }

    /// The tie rule that the cutoff test runs. MTD(f) has only one.
    pub(crate) fn tie_rule(&self) -> Prune {
        if self.applies(RuleKey::Prune) { self.prune } else { Prune::Equal }
    }

    pub(crate) fn tests_before_update(&self) -> bool {
        self.algorithm == Algorithm::AlphaBeta && self.listing == Listing::Textbook
    }
}
