//! The searches. Each has a file that reads like its listing and tells a [`Recorder`] what it does, and a line in the
//! table below. Menus, flags, link keys and refusals all come from what it declares.
//!
//! Scores are from MAX's side everywhere but inside `negamax`.

mod alpha_beta;
mod chance;
mod conflict;
mod deepening;
mod fewest;
mod interval;
mod known;
mod listing;
mod maxn;
mod mcts;
mod minimax;
mod minimax_listing;
mod mtdf;
mod negamax;
mod order;
mod problem;
mod pvs;
mod recorder;
mod remainder;
mod rules;
mod sink;
mod step;
mod trace;
mod transposition;
mod true_values;
mod window;

pub(crate) use alpha_beta::count_alpha_beta;
pub use conflict::Conflict;
pub use interval::Interval;
pub use known::Known;
pub(crate) use known::Label;
pub(crate) use listing::{Code, Function, Part, Place};
pub(crate) use mcts::{Ucb1, gain, provide_monte_carlo};
pub(crate) use order::MoveOrder;
use problem::Problem;
use recorder::Recorder;
pub(crate) use remainder::Remainder;
pub use rules::Rules;
pub(crate) use rules::{
    Deepen, Drawn, Fail, Form, Listing, MOST_ITERATIONS, Order, Prune, Reward, Rollouts, RuleError, RuleKey, Scope,
    Table, Ties,
};
pub(crate) use sink::{Counter, MOST_POSITIONS, Searchable, TooManyPositions};
pub(crate) use step::{CutoffKind, Event, Step, StepId};
pub(crate) use trace::{Certainty, GivenResults, Iteration, Pass, RolloutMove, STEPS_AN_ITERATION, TableEntry, Worth};
pub use trace::{Cutoff, Trace};
pub(crate) use true_values::{add_weighted, true_values};
pub(crate) use window::{Bound, Window};

use crate::choice::choices;
use crate::score::Score;
use crate::tree::{NodeId, ROOT, Tree, TreeError};

/// Declares [`Algorithm`], with each search's keyword, file and family.
macro_rules! algorithms {
    ($($(#[$meta:meta])* $name:ident = $keyword:literal in $file:ident of $family:ident,)+) => {
        choices! {
            /// Which search runs.
            #[derive(Default)]
            pub enum Algorithm { $($(#[$meta])* $name = $keyword,)+ }
        }

        impl Algorithm {
            pub(crate) fn about(self) -> &'static About {
                match self { $(Self::$name => &$file::ABOUT,)+ }
            }

            pub(crate) fn family(self) -> Family {
                match self { $(Self::$name => Family::$family,)+ }
            }
        }
    };
}

algorithms! {
    Minimax = "minimax" in minimax of Scores,
    #[default]
    AlphaBeta = "alpha-beta" in alpha_beta of Scores,
    Negamax = "negamax" in negamax of Scores,
    Pvs = "pvs" in pvs of Scores,
    Mtdf = "mtdf" in mtdf of Scores,
    Maxn = "maxn" in maxn of Payoffs,
    Mcts = "mcts" in mcts of Visits,
}

/// What a search keeps at each node. Each family has a presenter, which says what its steps and pictures hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Family {
    /// The best score so far, and α and β if the search prunes.
    Scores,
    Payoffs,
    Visits,
}

pub(crate) struct About {
    pub title: &'static str,
    /// One sentence for a menu.
    pub point: &'static str,
    /// This completes “Use the play button to watch …”.
    pub promise: &'static str,
    /// The rules that make a difference to it, in the order of its menu.
    pub rules: &'static [RuleKey],
    /// Whether it has a window, and so makes cutoffs.
    pub prunes: bool,
    pub takes_chance: bool,
    /// Whether it may search a node more than once.
    pub revisits: bool,
    /// Its pseudocode.
    pub listing: fn(&Place) -> Vec<Function>,
    method: Method,
}

enum Method {
    /// It is called on the root, and a [`Recorder`] makes the trace. Deepening and a table come with that.
    DepthFirst(Search),
    /// It makes its own trace, in at most so many steps.
    Own(OwnSearch),
}

impl Algorithm {
    pub(crate) fn title(self) -> &'static str {
        self.about().title
    }

    pub(crate) fn has_rule(self, key: RuleKey) -> bool {
        key == RuleKey::Algorithm || self.about().rules.contains(&key)
    }

    /// Whether it finds one score for each node that it finishes, or a bound on that score.
    pub(crate) fn proves_scores(self) -> bool {
        self.family() == Family::Scores
    }

    pub(crate) fn takes_payoffs(self) -> bool {
        self.family() == Family::Payoffs
    }

    /// Whether it estimates from random play. It then needs no depth limit, and builds only the part of a game that it visits.
    pub(crate) fn samples(self) -> bool {
        self.family() == Family::Visits
    }
}

/// Why a tree cannot be searched under these rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error("{} cannot search {name}, which is a chance node. Minimax and alpha-beta can.", .algorithm.title())]
    ChanceNode { algorithm: Algorithm, name: String },
    #[error("The chance node {name} mixes +∞ and −∞, which have no average.")]
    MixedInfinities { name: String },
    #[error(
        "The weighted sum at {name} has too many digits to hold exactly. A fraction has room for 18 digits above the bar and 18 below. Round the scores, or write the probabilities as short fractions such as 1/3."
    )]
    Overflow { name: String },
    #[error("This search takes more than 12,000,000 steps, which is the limit.")]
    TooManySteps,
    #[error(transparent)]
    Conflict(#[from] Conflict),
}

/// Only a search that visits nodes again can come near this: the others take at most four steps a node.
const MAX_STEPS: usize = 12_000_000;

type OwnSearch = fn(&Tree, &Rules, usize) -> Result<Trace, SearchError>;

type Searched = Result<Score, Box<SearchError>>;
/// Searches below a node, in one pass.
type Search = fn(&Problem, &mut Recorder, NodeId, Window) -> Searched;

/// Searches the tree and records every step.
///
/// ```
/// use minimax_lab::{Rules, Score, Tree, search};
///
/// let tree: Tree = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]".parse()?;
/// let trace = search(&tree, &Rules::default())?;
/// assert_eq!(trace.value(), Score::from(3));
/// assert_eq!(trace.leaves_read(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search(tree: &Tree, rules: &Rules) -> Result<Trace, SearchError> {
    search_within(tree, rules, MAX_STEPS)
}

/// Gives up with [`SearchError::TooManySteps`] past `most_steps`.
pub(crate) fn search_within(whole: &Tree, rules: &Rules, most_steps: usize) -> Result<Trace, SearchError> {
    let tree = rules.prepare(whole)?;
    let start = match rules.algorithm.about().method {
        Method::DepthFirst(start) => start,
        Method::Own(search) => return search(&tree, rules, most_steps),
    };
    let problem = Problem::new(&tree, rules)?;
    let mut trace = Recorder::new(&problem, most_steps)?;
    let searched = if rules.deepens() {
        deepening::search(problem, &mut trace, start)
    } else {
        start(&problem, &mut trace, ROOT, rules.starting_window())
    };
    searched.map_err(|error| *error)?;
    Ok(trace.finish())
}

#[cfg(test)]
mod tests;
