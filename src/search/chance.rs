//! A chance node: the weighted sum of its children.

use super::true_values::add_weighted;
use super::{CutoffKind, Problem, Recorder, Remainder, Search, SearchError, Searched, Window};
use crate::score::Score;
use crate::tree::NodeId;

/// Each child gets the full window, since a sum needs every term exactly.
pub(super) fn average(
    problem: &Problem,
    trace: &mut Recorder,
    node: NodeId,
    called_with: Window,
    search: Search,
) -> Searched {
    let mut sum = Score::ZERO;
    trace.enter(node, called_with, sum);
    for child in problem.order.children(node) {
        let result = search(problem, trace, child, Window::FULL)?;
        sum = add_weighted(problem.tree, sum, child, result)?;
        trace.take(sum);
    }
    trace.leave(problem.rules.fail.result(sum, called_with))
}

/// Star1, from Ballard, "The *-minimax search procedure for trees containing chance nodes" (1983).
pub(super) fn bounded_average(
    problem: &Problem,
    trace: &mut Recorder,
    node: NodeId,
    window: Window,
    search: Search,
) -> Searched {
    let (tree, rules) = (problem.tree, problem.rules);
    let (mut sum, mut rest) = (Score::ZERO, Remainder { probability: Score::ONE, bounds: rules.score_range() });
    let overflow = || SearchError::Overflow { name: tree.name(node) };
    trace.enter(node, window, sum);
    for child in problem.order.children(node) {
        let probability = tree.probability(child).unwrap_or(Score::ZERO);
        rest.probability = rest.probability.checked_add(-probability).ok_or_else(overflow)?;
        let narrowed = rest.window_of_child(window, sum, probability).ok_or_else(overflow)?;
        sum = add_weighted(tree, sum, child, search(problem, trace, child, narrowed)?)?;
        trace.take(sum);
        let (least, most) = rest.reach(sum).ok_or_else(overflow)?;
        if rules.prune.cuts(most.into(), window.alpha) {
            trace.test_sum(Some(CutoffKind::Alpha));
            return trace.leave(rules.fail.result(most, window));
        }
        if rules.prune.cuts(window.beta, least.into()) {
            trace.test_sum(Some(CutoffKind::Beta));
            return trace.leave(rules.fail.result(least, window));
        }
        trace.test_sum(None);
    }
    trace.leave(rules.fail.result(sum, window))
}
