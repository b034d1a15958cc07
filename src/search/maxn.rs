//! Max-n, from Luckhardt and Irani, "An algorithmic solution of N-person games" (1986).

use super::true_values::add_weighted;
use super::{Problem, Recorder, SearchError, Searched, Window};
use crate::score::Score;
use crate::tree::NodeId;

type Payoffs = Result<Vec<Score>, Box<SearchError>>;

/// The value is the first player's payoff.
pub(super) fn start(problem: &Problem, trace: &mut Recorder, root: NodeId, _: Window) -> Searched {
    Ok(search(problem, trace, root)?[0])
}

fn search(problem: &Problem, trace: &mut Recorder, node: NodeId) -> Payoffs {
    if problem.tree.is_leaf(node) {
        return trace.read_payoffs(node, problem.tree.payoffs(node).to_vec());
    }
    let Some(player) = problem.tree.seat(node).map(usize::from) else { return average(problem, trace, node) };
    let mut best = Vec::new();
    trace.enter(node, Window::FULL, Score::NEG_INFINITY);
    for child in problem.order.children(node) {
        let result = search(problem, trace, child)?;
        let is_better = best.is_empty() || problem.rules.ties.prefers(result[player], best[player]);
        if is_better {
            best = result;
        }
        trace.take_payoffs(&best, is_better.then_some(child));
    }
    trace.leave_with_payoffs(node, best)
}

fn average(problem: &Problem, trace: &mut Recorder, node: NodeId) -> Payoffs {
    let mut sums = vec![Score::ZERO; problem.tree.players()];
    trace.enter(node, Window::FULL, Score::ZERO);
    for child in problem.order.children(node) {
        for (sum, payoff) in sums.iter_mut().zip(search(problem, trace, child)?) {
            *sum = add_weighted(problem.tree, *sum, child, payoff)?;
        }
        trace.take_payoffs(&sums, None);
    }
    trace.leave_with_payoffs(node, sums)
}
