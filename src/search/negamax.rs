//! Negamax: every node maximises, with scores from the side of whoever moves there.

use super::listing::{each_child, leaf, result, update};
use super::{About, Function, Method, Part, Place, Problem, Recorder, Searched, Window};
use crate::score::Score;
use crate::tree::{NodeId, Player};

pub(super) const ABOUT: About = About {
    title: "Negamax",
    point: "Alpha-beta with one function, which negates each result.",
    promise: "negamax flip the sign at each turn",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Root, Prune, Fail, Order, Drawn, Depth, Loops, Opponent, Deepen, Table, Window]
    },
    prunes: true,
    takes_chance: false,
    revisits: false,
    listing,
    method: Method::DepthFirst(start),
};

fn start(problem: &Problem, trace: &mut Recorder, root: NodeId, window: Window) -> Searched {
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

fn listing(place: &Place) -> Vec<Function> {
    let Place { trace, step, node, .. } = *place;
    let rules = place.rules();
    let is_take = step > 0 && trace.step(step).event.is_take();
    let child = if is_take { trace.result_at(step).node } else { node + 1 };
    let same_player_next = child < trace.tree().end(node) && trace.side(child) == trace.side(node);
    let call = if same_player_next { "negamax(child,α,β)" } else { "−negamax(child,−β,−α)" };
    let code = vec![
        (Part::Header, 0, "negamax(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "side × score")),
        (Part::Start, 1, "best ← −∞".into()),
        (Part::Between, 1, each_child(rules)),
        (Part::Take, 2, format!("best ← max(best, {call})")),
        (Part::Update, 2, update(Player::Max)),
        (Part::Test, 2, format!("if α {} β: break", rules.prune.signs().1)),
        (Part::Return, 1, result(rules, "best")),
    ];
    place.with_options("negamax", vec![Function::open(code)])
}
