//! Negamax: every node maximises, with scores from the side of whoever moves there.

use super::{Problem, Recorder, Searched, Window};
use crate::score::Score;
use crate::tree::{NodeId, Player};

pub(super) fn start(problem: &Problem, trace: &mut Recorder, root: NodeId, window: Window) -> Searched {
    let mover = problem.tree.mover(root);
    search(problem, trace, root, mover, mover.view(window)).map(|value| mover.view(value))
}

/// The window and the result are from the mover's side. The trace is kept from MAX's, hence each `view`.
fn search(problem: &Problem, trace: &mut Recorder, node: NodeId, side: Player, called_with: Window) -> Searched {
    let rules = problem.rules;
    if let Some(known) = trace.look_up(node, side.view(called_with)) {
        return trace.hit(node, side.view(called_with), known).map(|value| side.view(value));
    }
    if let Some(score) = problem.leaf_score(node) {
        trace.read(node, side.view(called_with), score)?;
        return Ok(side.view(score));
    }
    let mut window = called_with;
    let mut best = Score::NEG_INFINITY;
    trace.enter(node, side.view(window), side.view(best));
    for child in problem.order.children(node) {
        let next = problem.tree.mover(child);
        let result = if next == side {
            search(problem, trace, child, next, window)?
        } else {
            -search(problem, trace, child, next, -window)?
        };
        best = best.max(result);
        trace.take(side.view(best));
        window.alpha = window.alpha.max(best.into());
        let cut = rules.prune.cuts(window.beta, window.alpha);
        trace.test(side.view(window), cut);
        if cut {
            break;
        }
    }
    let result = rules.fail.result(best, called_with);
    trace.leave(side.view(result))?;
    Ok(result)
}
