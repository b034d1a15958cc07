//! The rules on which courses differ.

use super::{Algorithm, Family, Interval, Window};
use crate::choice::choices;
use crate::score::Score;
use crate::tree::{Opponent, Player, Tree, TreeError};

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
        /// An order in which alpha-beta reads the fewest leaves.
        Fewest = "fewest",
    }
}

choices! {
    /// Iterative deepening: a search to depth 1, then to depth 2, and so on.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Deepen {
        /// One search.
        #[default]
        Off = "off",
        /// Each pass starts afresh.
        Plain = "plain",
        /// Each node first tries the child that was its best when it was last searched.
        Reorder = "reorder",
    }
}

choices! {
    /// A transposition table, which remembers what is known of each position.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Table {
        /// Every node is searched.
        #[default]
        Off = "off",
        /// Nodes with one key are one position.
        On = "on",
        /// So are a game's rotations and reflections.
        Symmetry = "symmetry",
    }
}

choices! {
    /// Which of equal payoffs a player takes.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Ties {
        /// The one that is searched first.
        #[default]
        First = "first",
        /// The one that is searched last.
        Last = "last",
    }
}

choices! {
    /// What a Monte Carlo iteration adds to each total on its path.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Reward {
        /// 1, ½ or 0, for the player who moved into the node.
        #[default]
        Wins = "wins",
        /// The score, from MAX's side.
        Score = "score",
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Who plays at the MIN nodes.
    pub opponent: Opponent,
    /// The window that the root is called with. A result outside it is only a bound.
    pub window: Option<Interval>,
    /// Every leaf is known to lie within these, ends included, which lets alpha-beta prune under chance nodes.
    pub bounds: Option<Interval>,
    /// Iterative deepening.
    pub deepen: Deepen,
    /// A transposition table.
    pub table: Table,
    /// The value that MTD(f) tests first.
    pub guess: Score,
    /// Which of equal payoffs max-n takes.
    pub ties: Ties,
    /// How many iterations Monte Carlo tree search runs, from 1 to 200,000.
    pub iterations: u32,
    /// The C in UCB1. `None` is √2.
    pub explore: Option<Score>,
    /// What a Monte Carlo iteration adds to each total.
    pub reward: Reward,
    /// The same seed gives the same random rollouts.
    pub rollout_seed: u64,
    pub(crate) drawn: Drawn,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            root: None,
            prune: Prune::default(),
            fail: Fail::default(),
            listing: Listing::default(),
            order: Order::default(),
            depth: None,
            opponent: Opponent::default(),
            window: None,
            bounds: None,
            deepen: Deepen::default(),
            table: Table::default(),
            guess: Score::ZERO,
            ties: Ties::default(),
            iterations: 100,
            explore: None,
            reward: Reward::default(),
            rollout_seed: 1,
            drawn: Drawn::default(),
        }
    }
}

impl Rules {
    /// The tree as the search sees it.
    pub(crate) fn apply_to(&self, tree: &Tree) -> Result<Tree, TreeError> {
        let tree = tree.with_first_player(self.root.unwrap_or(tree.first_player()));
        tree.cut_off(self.depth.unwrap_or(u32::MAX))?.against(self.opponent)
    }

    pub(crate) fn family(&self) -> Family {
        self.algorithm.family()
    }

    /// Whether the search has a window, and so makes cutoffs.
    pub(crate) fn prunes(&self) -> bool {
        self.family() == Family::Window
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
        self.applies("fail") && self.fail == Fail::Hard
    }

    /// Whether the test compares `best` with a bound, and not α with β.
    pub(crate) fn tests_best(&self) -> bool {
        self.algorithm == Algorithm::Mtdf
            || (self.algorithm == Algorithm::AlphaBeta && self.listing != Listing::Compact)
    }

    /// Whether the rule with this key makes any difference under the others.
    pub(crate) fn applies(&self, key: &str) -> bool {
        self.algorithm.has_rule(key) && (key != "drawn" || self.order != Order::Given)
    }

    /// The tie rule that the cutoff test runs. MTD(f) has only one.
    pub(crate) fn tie_rule(&self) -> Prune {
        if self.applies("prune") { self.prune } else { Prune::Equal }
    }

    pub(crate) fn tests_before_update(&self) -> bool {
        self.algorithm == Algorithm::AlphaBeta && self.listing == Listing::Textbook
    }
}

impl Ties {
    /// Whether a payoff that is searched later takes the place of the best so far.
    pub(crate) fn prefers(self, later: Score, best: Score) -> bool {
        if self == Self::First { later > best } else { later >= best }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::First { Self::Last } else { Self::First }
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
