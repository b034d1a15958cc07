//! Max-n, from Luckhardt and Irani, "An algorithmic solution of N-person games" (1986).

use super::listing::{each_child, leaf};
use super::true_values::add_weighted;
use super::{About, Function, Method, Part, Place, Problem, Recorder, SearchError, Searched, Ties, Window};
use crate::score::Score;
use crate::tree::{Kind, NodeId};

pub(super) const ABOUT: About = About {
    title: "Max-n",
    point: "For payoffs: each player takes the greatest payoff of their own.",
    promise: "them choose",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Ties, Order, Drawn, Depth]
    },
    prunes: false,
    takes_chance: true,
    revisits: false,
    listing,
    method: Method::DepthFirst(start),
};

type Payoffs = Result<Vec<Score>, Box<SearchError>>;

/// The value is the first player's payoff.
fn start(problem: &Problem, trace: &mut Recorder, root: NodeId, _: Window) -> Searched {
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

fn listing(place: &Place) -> Vec<Function> {
    let rules = place.rules();
    let tree = place.trace.tree();
    let own = tree.seat(place.node).unwrap_or(0) + 1;
    let sign = if rules.ties == Ties::First { ">" } else { "≥" };
    let [start, take, result] = match tree.kind(place.node) {
        Kind::Chance => ["sum ← 0 for each player".into(), "sum ← sum + p × v".into(), "return sum".into()],
        _ => [
            "best ← nothing yet".into(),
            format!("if first, or v[{own}] {sign} best[{own}]: best ← v"),
            "return best".into(),
        ],
    };
    let code = vec![
        (Part::Header, 0, "maxn(node):".into()),
        (Part::Leaf, 1, leaf(rules, "its payoffs")),
        (Part::Start, 1, start),
        (Part::Between, 1, each_child(rules)),
        (Part::Take, 2, "v ← maxn(child)".into()),
        (Part::Take, 2, take),
        (Part::Return, 1, result),
    ];
    vec![Function::open(code)]
}
