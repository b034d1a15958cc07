//! Principal variation search: trust the first child, and only test whether the others beat it.

use super::listing::{each_child, leaf, result, update};
use super::{About, Function, Method, Part, Place, Problem, Recorder, Searched, Window};
use crate::tree::{NodeId, Player};

pub(super) const ABOUT: About = About {
    title: "PVS",
    point: "Tests later moves with a null window before searching them.",
    promise: "PVS test moves with null windows",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Root, Prune, Fail, Order, Drawn, Depth, Loops, Opponent, Deepen, Table, Window]
    },
    prunes: true,
    takes_chance: false,
    revisits: true,
    listing,
    method: Method::DepthFirst(search),
};

fn search(problem: &Problem, trace: &mut Recorder, node: NodeId, called_with: Window) -> Searched {
    let rules = problem.rules;
    if let Some(known) = trace.look_up(node, called_with) {
        return trace.hit(node, called_with, known);
    }
    if let Some(score) = problem.leaf_score(node) {
        return trace.read(node, called_with, score);
    }
    let player = problem.tree.kind(node).player().unwrap_or_default();
    let mut window = called_with;
    let mut best = player.worst();
    trace.enter(node, window, best);
    for (place, child) in problem.order.children(node).enumerate() {
        let mut result;
        if place == 0 {
            result = search(problem, trace, child, window)?;
        } else {
            result = search(problem, trace, child, null_window(window, player))?;
            if window.surrounds(result) {
                trace.search_again();
                result = search(problem, trace, child, window)?;
            }
        }
        best = player.better(best, result);
        trace.take(best);
        window.tighten(player, best);
        let cut = rules.prune.cuts(window.beta, window.alpha);
        trace.test(window, cut);
        if cut {
            break;
        }
    }
    trace.leave(rules.fail.result(best, called_with))
}

/// No score lies inside it, so a search learns only whether the child beats the player's bound.
fn null_window(Window { alpha, beta }: Window, player: Player) -> Window {
    match player {
        Player::Max => Window { alpha, beta: alpha.just_above() },
        Player::Min => Window { alpha: beta.just_below(), beta },
    }
}

fn listing(place: &Place) -> Vec<Function> {
    let rules = place.rules();
    let player = place.player();
    let code = vec![
        (Part::Header, 0, "pvs(node, α, β):".into()),
        (Part::Leaf, 1, leaf(rules, "its score")),
        (Part::Start, 1, format!("best ← {}", player.worst().typeset())),
        (Part::Between, 1, each_child(rules)),
        (Part::Between, 2, "if first: v ← pvs(child, α, β)".into()),
        (Part::Between, 2, format!("else: v ← pvs(child, {})", player.pick("α, α⁺", "β⁻, β"))),
        (Part::Again, 3, "if α < v < β: v ← pvs(child, α, β)".into()),
        (Part::Take, 2, format!("best ← {}(best, v)", player.pick("max", "min"))),
        (Part::Update, 2, update(player)),
        (Part::Test, 2, format!("if β {} α: break", rules.prune.signs().0)),
        (Part::Return, 1, result(rules, "best")),
    ];
    place.with_options("pvs", vec![Function::open(code)])
}
