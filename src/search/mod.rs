//! The searches. Each reads like its listing, and tells a [`Recorder`] what it does.
//!
//! Scores are from MAX's side everywhere but inside `negamax`.

mod alpha_beta;
mod chance;
mod known;
mod minimax;
mod negamax;
mod order;
mod pvs;
mod recorder;
mod rule_keys;
mod rules;
mod step;
mod trace;
mod true_values;
mod window;

pub use known::Known;
pub(crate) use known::Label;
pub(crate) use order::MoveOrder;
use recorder::Recorder;
pub(crate) use rules::Drawn;
pub use rules::{Algorithm, Fail, Listing, Order, Prune, Rules};
pub(crate) use step::{Event, Step, StepId};
pub use trace::{Cutoff, CutoffKind, Trace};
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
}

/// Only PVS can come near this: the others take at most four steps a node.
const MAX_STEPS: usize = 12_000_000;

type Searched = Result<Score, Box<SearchError>>;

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
pub(crate) fn search_within(tree: &Tree, rules: &Rules, most_steps: usize) -> Result<Trace, SearchError> {
    let tree = rules.apply_to(tree)?;
    if let Some(node) = tree.first_chance_node().filter(|_| !rules.algorithm.takes_chance()) {
        return Err(SearchError::ChanceNode { algorithm: rules.algorithm, name: tree.name(node) });
    }
    let order = MoveOrder::new(&tree, rules.order)?;
    let problem = Problem { tree: &tree, rules, order };
    let mut trace = Recorder::new(&problem, most_steps).map_err(|error| *error)?;
    let start = match rules.algorithm {
        Algorithm::Minimax => minimax::search,
        Algorithm::AlphaBeta => alpha_beta::search,
        Algorithm::Negamax => negamax::start,
        Algorithm::Pvs => pvs::search,
    };
    start(&problem, &mut trace, ROOT, Window::FULL).map_err(|error| *error)?;
    Ok(trace.finish())
}

/// A node's exact value, by alpha-beta with the full window, and how many nodes that visits.
pub(crate) fn search_below(tree: &Tree, node: NodeId) -> Result<(Score, u32), SearchError> {
    let problem = Problem { tree, rules: &Rules::default(), order: MoveOrder::new(tree, Order::Given)? };
    let mut recorder = Recorder::new(&problem, MAX_STEPS).map_err(|error| *error)?;
    let value = alpha_beta::search(&problem, &mut recorder, node, Window::FULL).map_err(|error| *error)?;
    Ok((value, recorder.calls_made()))
}

/// What stays the same during a search.
struct Problem<'a> {
    tree: &'a Tree,
    rules: &'a Rules,
    order: MoveOrder<'a>,
}

impl Problem<'_> {
    #[inline]
    fn leaf_score(&self, node: NodeId) -> Option<Score> {
        if self.tree.is_leaf(node) { self.tree.value(node) } else { None }
    }
}

#[cfg(test)]
mod tests;
