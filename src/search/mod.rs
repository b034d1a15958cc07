//! The searches. Each reads like its listing, and tells a [`Recorder`] what it does.
//!
//! Scores are from MAX's side everywhere but inside `negamax`.

mod algorithms;
mod alpha_beta;
mod certainty;
mod chance;
mod conflict;
mod cutoff;
mod deepening;
mod fewest;
mod growth;
mod index;
mod interval;
mod known;
mod maxn;
mod mcts;
mod minimax;
mod mtdf;
mod negamax;
mod order;
mod passes;
mod pvs;
mod recorder;
mod rule_keys;
mod rules;
mod sink;
mod starting_counts;
mod step;
mod trace;
mod transposition;
mod true_values;
mod window;

use std::rc::Rc;

pub use algorithms::Algorithm;
pub(crate) use algorithms::Family;
pub(crate) use certainty::{Certainty, Worth};
pub(crate) use chance::Remainder;
pub use conflict::Conflict;
pub use cutoff::{Cutoff, CutoffKind};
pub(crate) use growth::{GivenResults, Growth, Iteration, STEPS_AN_ITERATION};
pub use interval::Interval;
pub use known::Known;
pub(crate) use known::Label;
pub(crate) use mcts::{MOST_ITERATIONS, RolloutMove, Ucb1, gain};
pub(crate) use order::MoveOrder;
pub(crate) use passes::Pass;
use recorder::Recorder;
pub(crate) use rules::Drawn;
pub use rules::{Deepen, Fail, Listing, Order, Prune, Reward, Rules, Table, Ties};
pub(crate) use sink::{Counter, MOST_POSITIONS, Searchable, TooManyPositions, count_alpha_beta};
pub(crate) use step::{Event, Step, StepId};
pub use trace::Trace;
pub(crate) use true_values::{add_weighted, true_values};
pub(crate) use window::{Bound, Window};

use crate::score::Score;
use crate::tree::{NodeId, ROOT, Tree, TreeError};

/// Why a tree cannot be searched under these rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SearchError {
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error("{} cannot search {name}, which is a chance node. Minimax and alpha-beta can.", .algorithm.title())]
    #[non_exhaustive]
    ChanceNode { algorithm: Algorithm, name: String },
    #[error("The chance node {name} mixes +∞ and −∞, which have no average.")]
    #[non_exhaustive]
    MixedInfinities { name: String },
    #[error(
        "The weighted sum at {name} has too many digits to hold exactly. A fraction has room for 18 digits above the bar and 18 below. Round the scores, or write the probabilities as short fractions such as 1/3."
    )]
    #[non_exhaustive]
    Overflow { name: String },
    #[error("This search takes more than 12,000,000 steps, which is the limit.")]
    TooManySteps,
    #[error(transparent)]
    Conflict(#[from] Conflict),
}

/// Only a search that visits nodes again can come near this: the others take at most four steps a node.
const MAX_STEPS: usize = 12_000_000;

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
    search_with_rollouts(tree, rules, &[])
}

/// As [`search`], with the results of Monte Carlo's rollouts given in order, as a homework gives them.
///
/// ```
/// use minimax_lab::{Algorithm, Rules, Score, search_with_rollouts};
///
/// let mut rules = Rules::default();
/// rules.algorithm = Algorithm::Mcts;
/// rules.iterations = 2;
/// let trace = search_with_rollouts(&"[[1, -1], [1, -1]]".parse()?, &rules, &[Score::from(1), Score::from(0)])?;
/// assert_eq!(trace.value().to_string(), "0.75");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn search_with_rollouts(tree: &Tree, rules: &Rules, rollouts: &[Score]) -> Result<Trace, SearchError> {
    search_within(tree, rules, rollouts, MAX_STEPS)
}

/// Gives up with [`SearchError::TooManySteps`] past `most_steps`.
pub(crate) fn search_within(
    whole: &Tree,
    rules: &Rules,
    rollouts: &[Score],
    most_steps: usize,
) -> Result<Trace, SearchError> {
    let tree = rules.prepare(whole)?;
    let start: Search = match rules.algorithm {
        Algorithm::Minimax => minimax::search,
        Algorithm::AlphaBeta => sink::record_alpha_beta,
        Algorithm::Negamax => negamax::start,
        Algorithm::Pvs => pvs::search,
        Algorithm::Mtdf => mtdf::start,
        Algorithm::Maxn => maxn::start,
        Algorithm::Mcts => return mcts::search(&tree, rules, rollouts, most_steps),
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

/// What stays the same during one pass of a search.
struct Problem<'a> {
    tree: &'a Tree,
    rules: &'a Rules,
    order: Rc<MoveOrder>,
    /// The depth at which a pass of iterative deepening stops.
    horizon: Option<u32>,
    /// A game's estimates for such a pass. Any other tree holds its own.
    estimates: Vec<Option<Score>>,
}

impl<'a> Problem<'a> {
    fn new(tree: &'a Tree, rules: &'a Rules) -> Result<Self, SearchError> {
        Ok(Self { tree, rules, order: MoveOrder::new(tree, rules.order)?.into(), horizon: None, estimates: Vec::new() })
    }

    #[inline]
    fn leaf_score(&self, node: NodeId) -> Option<Score> {
        let is_scored = self.tree.is_leaf(node) || self.horizon.is_some_and(|depth| depth == self.tree.depth(node));
        if is_scored { self.static_score(node) } else { None }
    }

    #[inline]
    fn static_score(&self, node: NodeId) -> Option<Score> {
        self.tree.value(node).or_else(|| *self.estimates.get(node as usize)?)
    }
}

#[cfg(test)]
mod tests;
