//! MTD(f), from Plaat, Schaeffer, Pijls and de Bruin, "Best-first fixed-depth minimax algorithms" (1996).

use super::listing::{each_child, leaf};
use super::{About, Bound, Event, Function, Known, Method, Part, Place, Problem, Recorder, Searched, Window};
use crate::tree::NodeId;

pub(super) const ABOUT: About = About {
    title: "MTD(f)",
    point: "Asks yes-or-no questions about the value, until its bounds meet.",
    promise: "MTD(f) close in on the value",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Guess, Root, Order, Drawn, Depth, Loops, Opponent, Table]
    },
    prunes: true,
    takes_chance: false,
    revisits: true,
    listing,
    method: Method::DepthFirst(start),
};

fn start(problem: &Problem, trace: &mut Recorder, root: NodeId, _: Window) -> Searched {
    let mut memory = vec![Known::NOTHING; problem.tree.node_count() as usize];
    let (mut bounds, mut g) = (Known::NOTHING, problem.rules.guess);
    while bounds.low < bounds.high {
        let at = Bound::from(g);
        let above_g = Window { alpha: at, beta: at.just_above() };
        let at_least_g = Window { alpha: at.just_below(), beta: at };
        let window = if g == bounds.low { above_g } else { at_least_g };
        trace.begin_pass(window, g);
        g = test(problem, trace, &mut memory, root, window)?;
        bounds.learn(g, window);
        trace.end_pass(g, Some(bounds));
    }
    Ok(g)
}

/// `memory` holds each position's own results. It is not what is known, which also combines the children's.
fn test(problem: &Problem, trace: &mut Recorder, memory: &mut [Known], node: NodeId, window: Window) -> Searched {
    let position = trace.position(node) as usize;
    if let Some(bound) = memory[position].settles(window) {
        return trace.hit(node, window, bound);
    }
    if let Some(score) = problem.leaf_score(node) {
        memory[position] = Known::exactly(score);
        return trace.read(node, window, score);
    }
    let player = problem.tree.mover(node);
    let mut best = player.worst();
    trace.enter(node, window, best);
    for child in problem.order.children(node) {
        best = player.better(best, test(problem, trace, memory, child, window)?);
        trace.take(best);
        let passes = window.beta <= best.into();
        let is_settled = player.pick(passes, !passes);
        trace.test(window, is_settled);
        if is_settled {
            break;
        }
    }
    memory[position].learn(best, window);
    trace.leave(best)
}

fn listing(place: &Place) -> Vec<Function> {
    let rules = place.rules();
    let player = place.player();
    let code = vec![
        (Part::At(Event::BeginPass), 0, "while low < high: ask ≥ g, or > g if g = low".into()),
        (Part::At(Event::EndPass), 1, "g ← test(root); move low or high to g".into()),
        (Part::Header, 0, "test(node):".into()),
        (Part::LookUp, 1, "if its memory answers: return that".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Start, 1, format!("best ← {}", player.worst().typeset())),
        (Part::Between, 1, each_child(rules)),
        (Part::Take, 2, format!("best ← {}(best, test(child))", player.pick("max", "min"))),
        (Part::Test, 2, format!("if best {}: break", player.pick("passes", "fails"))),
        (Part::Return, 1, "remember best as a bound; return it".into()),
    ];
    vec![Function::open(code)]
}
