//! Iterative deepening: the same search to depth 1, 2 and on.

use std::rc::Rc;

use super::{Conflict, Deepen, Problem, Recorder, Search, SearchError, Searched};
use crate::score::Score;
use crate::tree::ROOT;

pub(super) fn search(mut problem: Problem, trace: &mut Recorder, search: Search) -> Searched {
    take_estimates(&mut problem).map_err(SearchError::from)?;
    let (height, window) = ((problem.tree.levels() - 1).max(1), problem.rules.starting_window());
    let mut value = Score::ZERO;
    for depth in 1..=height {
        problem.horizon = Some(depth);
        trace.start_afresh(&problem)?;
        trace.begin_pass(window, Score::whole(depth as i32));
        value = search(&problem, trace, ROOT, window)?;
        trace.end_pass(value, None);
        if problem.rules.deepen == Deepen::Reorder {
            problem.order = Rc::new(problem.order.with_first(trace.best_children()));
        }
    }
    Ok(value)
}

/// A game's tree holds estimates only at its own depth limit.
fn take_estimates(problem: &mut Problem) -> Result<(), Conflict> {
    let (tree, rules) = (problem.tree, problem.rules);
    let Some(positions) = tree.positions() else { return Ok(()) };
    problem.estimates = positions.estimates(tree);
    for node in tree.nodes().skip(1) {
        let score = problem.static_score(node).ok_or_else(|| Conflict::without_static_score(tree, node))?;
        if !rules.score_range().contains(score) {
            return Err(rules.outside_bounds(&tree.full_title(node), score));
        }
    }
    Ok(())
}
