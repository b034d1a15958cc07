//! The rules on which courses differ.

use super::Window;
use crate::choice::choices;
use crate::score::Score;
use crate::tree::{Player, Tree, TreeError};

choices! {
    /// Which search runs.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm {
        /// Reads every leaf. With chance nodes, this is expectiminimax.
        Minimax = "minimax",
        /// Minimax with alpha-beta pruning.
        #[default]
        AlphaBeta = "alpha-beta",
        /// Alpha-beta written once for both players.
        Negamax = "negamax",
        /// Principal variation search.
        Pvs = "pvs",
    }
}

choices! {
    /// Whether a tie cuts.
    #[derive(Default)]
    pub enum Prune {
        /// Cut when β ≤ α.
        #[default]
        Equal = "equal",
        /// Cut only when β < α.
        Strict = "strict",
    }
}

choices! {
    /// What an inner node returns when its best lies outside its window.
    #[derive(Default)]
    pub enum Fail {
        /// Its best.
        #[default]
        Soft = "soft",
        /// The nearer end of the window that it was called with.
        Hard = "hard",
    }
}

choices! {
    /// How alpha-beta is written. All forms make the same cutoffs.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Listing {
        /// One function, which updates the window and then tests it.
        #[default]
        Compact = "compact",
        /// A MAX and a MIN function, which test `best` against the bound and then update.
        Textbook = "textbook",
        /// A MAX and a MIN function, which update and then test `best`, as in Russell and Norvig's 4th edition.
        Textbook4e = "textbook-4e",
    }
}

choices! {
    /// The order in which children are searched.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Order {
        /// Left to right.
        #[default]
        Given = "given",
        /// Right to left.
        Reversed = "reversed",
        /// The mover's best child first, by true value.
        Best = "best",
        /// The mover's worst child first, by true value.
        Worst = "worst",
    }
}

choices! {
    /// The order in which pictures and exports show a node's children.
    #[derive(Default)]
    pub(crate) enum Drawn {
        #[default]
        AsGiven = "given",
        AsSearched = "searched",
    }
}

/// How to search. Start from the default, and set the fields that differ.
///
/// ```
/// use minimax_lab::{Prune, Rules, search};
///
/// let mut berkeley = Rules::default();
/// berkeley.prune = Prune::Strict;
/// let tie = "[[3, 5], [3, 2]]".parse()?;
/// assert_eq!(search(&tie, &Rules::default())?.leaves_read(), 3);
/// assert_eq!(search(&tie, &berkeley)?.leaves_read(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Which search runs.
    pub algorithm: Algorithm,
    /// Who moves first, where the root has no kind of its own. `None` follows the tree's text, or else MAX.
    pub root: Option<Player>,
    /// Whether a tie cuts.
    pub prune: Prune,
    /// What a node returns from outside its window.
    pub fail: Fail,
    /// How alpha-beta is written.
    pub listing: Listing,
    /// The order of children.
    pub order: Order,
    /// How many plies to search. A node at the limit is scored by its static value.
    pub depth: Option<u32>,
    pub(crate) drawn: Drawn,
}

impl Rules {
    /// The tree as the search sees it.
    pub(crate) fn apply_to(&self, tree: &Tree) -> Result<Tree, TreeError> {
        tree.with_first_player(self.root.unwrap_or(tree.first_player())).cut_off(self.depth.unwrap_or(u32::MAX))
    }

    pub(crate) fn prunes(&self) -> bool {
        self.algorithm != Algorithm::Minimax
    }

    pub(crate) fn clamps(&self) -> bool {
        self.prunes() && self.fail == Fail::Hard
    }

    /// Whether the test compares `best` with a bound, and not α with β.
    pub(crate) fn tests_best(&self) -> bool {
        self.algorithm == Algorithm::AlphaBeta && self.listing != Listing::Compact
    }

    /// Whether the rule with this key makes any difference under the others.
    pub(crate) fn applies(&self, key: &str) -> bool {
        match key {
            "prune" | "fail" => self.prunes(),
            "listing" => matches!(self.algorithm, Algorithm::Minimax | Algorithm::AlphaBeta),
            "drawn" => self.order != Order::Given,
            _ => true,
        }
    }

    pub(crate) fn tests_before_update(&self) -> bool {
        self.algorithm == Algorithm::AlphaBeta && self.listing == Listing::Textbook
    }
}

impl Algorithm {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Minimax => "Minimax",
            Self::AlphaBeta => "Alpha-beta",
            Self::Negamax => "Negamax",
            Self::Pvs => "PVS",
        }
    }

    pub(crate) fn takes_chance(self) -> bool {
        matches!(self, Self::Minimax | Self::AlphaBeta)
    }
}

impl Prune {
    /// `beta ≤ alpha`, or `beta < alpha`.
    #[inline]
    pub(crate) fn cuts(self, beta: super::Bound, alpha: super::Bound) -> bool {
        if self == Self::Equal { beta <= alpha } else { beta < alpha }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Equal { Self::Strict } else { Self::Equal }
    }

    /// The signs for "at or below" and "at or above".
    pub(crate) fn signs(self) -> (&'static str, &'static str) {
        if self == Self::Equal { ("≤", "≥") } else { ("<", ">") }
    }
}

impl Fail {
    #[inline]
    pub(crate) fn result(self, best: Score, called_with: Window) -> Score {
        if self == Self::Hard { called_with.clamp(best) } else { best }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Soft { Self::Hard } else { Self::Soft }
    }
}
