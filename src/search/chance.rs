//! A chance node: the weighted sum of its children.

use super::true_values::add_weighted;
use super::{Problem, Recorder, Searched, Window};
use crate::score::Score;
use crate::tree::NodeId;

type Search = fn(&Problem, &mut Recorder, NodeId, Window) -> Searched;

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
