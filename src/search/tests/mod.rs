//! The conformance suite: every algorithm, under every rule, against minimax as the textbook defines it.

mod maxn;
mod mcts;
mod options;

use crate::testing::assume_ok;
use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::replay::Frame;
use crate::testing::{
    DEFAULT_TREE, Variety, any_options, any_rules, any_tree, any_tree_with_keys, score, seeded, tree,
};
use crate::tree::{Edit, Kind, Player, ScoreRange, Shape};

/// The definition, with each leaf's score supplied by the caller. `None` if a chance node has no value.
fn defined_value(tree: &Tree, node: NodeId, leaf: &dyn Fn(NodeId) -> Score) -> Option<Score> {
    let values: Vec<Score> =
        tree.children(node).map(|child| defined_value(tree, child, leaf)).collect::<Option<_>>()?;
    match tree.kind(node) {
        Kind::Leaf => Some(leaf(node)),
        Kind::Max => values.into_iter().max(),
        Kind::Min => values.into_iter().min(),
        Kind::Chance => tree
            .children(node)
            .zip(values)
            .try_fold(Score::ZERO, |sum, (child, value)| sum.checked_add(value.weighted(tree.probability(child)?)?)),
    }
}

fn true_value(tree: &Tree, node: NodeId) -> Option<Score> {
    defined_value(tree, node, &|leaf| tree.value(leaf).unwrap())
}

fn with(algorithm: Algorithm, rules: Rules) -> Rules {
    Rules { algorithm, ..rules }
}

fn visited(trace: &Trace) -> Vec<bool> {
    trace.tree().nodes().map(|node| trace.visited(node)).collect()
}

#[test]
fn the_worked_example() {
    let trace = search(&tree(DEFAULT_TREE), &Rules::default()).unwrap();
    assert_eq!(
        (trace.value(), trace.best_line(), trace.leaves_read(), trace.last_step()),
        (score("5"), vec![0, 1, 2, 4], 5, 37)
    );
    let cutoffs: Vec<_> =
        trace.cutoffs().map(|cut| (cut.step, cut.at, cut.kind, cut.pruned, cut.because, cut.deep)).collect();
    assert_eq!(
        cutoffs,
        [(16, 5, CutoffKind::Beta, vec![7], Some(1), false), (33, 8, CutoffKind::Alpha, vec![12], Some(0), false)]
    );
    let plain = search(&tree(DEFAULT_TREE), &with(Algorithm::Minimax, Rules::default())).unwrap();
    assert_eq!((plain.leaves_read(), plain.last_step()), (8, 36));
}

#[test]
fn a_max_node_over_upper_bounds_has_only_an_upper_bound() {
    let trace = search(&tree("[5,[[[3,0],[2,0]],9]]"), &Rules::default()).unwrap();
    assert_eq!(Frame::end(&trace).label(3), Some(Label::AtMost(score("3"))));
}

#[test]
fn of_two_finite_ends_the_label_is_the_one_that_was_used() {
    let trace = search(&tree("[8,[15,[2,[5,1]]]]"), &Rules::default()).unwrap();
    assert_eq!(trace.known(4), Known { low: score("2"), high: score("5") });
    assert_eq!(Frame::end(&trace).label(4), Some(Label::AtMost(score("5"))));
    assert!(trace.cutoffs().all(|cutoff| cutoff.deep && cutoff.because == Some(ROOT)));
}

#[test]
fn a_test_that_succeeds_after_the_last_child_is_no_cutoff() {
    let trace = search(&tree("[[3,5],[4,2]]"), &Rules::default()).unwrap();
    assert_eq!(trace.cutoffs().count(), 0);
    assert!((1..=trace.last_step()).any(|id| trace.step(id).event == Event::CutNothing));
}

#[test]
fn a_depth_limit_uses_static_scores_and_keeps_names() {
    let limited = Rules { depth: Some(1), ..Rules::default() };
    let trace = search(&tree(r#"[{"value":1,"children":[7,8]},{"value":2,"children":[0,0]}]"#), &limited).unwrap();
    assert_eq!((trace.value(), trace.tree().name(trace.best_line()[1])), (score("2"), "E".into()));
    let refusal = search(&tree(DEFAULT_TREE), &limited).unwrap_err();
    assert_eq!(refusal, TreeError::NoStaticScore { name: "B".into(), depth: 1 }.into());
}

#[test]
fn a_chance_node_with_no_value_is_refused_even_where_it_would_be_pruned() {
    let refusal =
        search(&tree(r#"[5,[1,{"kind":"chance","children":["inf","-inf"]}]]"#), &Rules::default()).unwrap_err();
    assert_eq!(refusal, SearchError::MixedInfinities { name: "E".into() });
}

#[test]
fn best_order_reads_knuth_and_moores_count() {
    for (branching, depth) in [(2, 1), (2, 6), (2, 9), (3, 4), (3, 5), (5, 3), (7, 2)] {
        for seed in 0..4 {
            let tree = Shape { branching, depth }.random(seed, ScoreRange::new(-3, 3)).unwrap();
            let trace = search(&tree, &Rules { order: Order::Best, ..Rules::default() }).unwrap();
            assert_eq!(trace.leaves_read(), branching.pow(depth.div_ceil(2)) + branching.pow(depth / 2) - 1);
        }
    }
}

#[test]
fn the_deepest_tree_is_searched_by_every_algorithm() {
    let deepest = Shape { branching: 1, depth: 255 }.filled(&mut || score("4")).unwrap();
    for &algorithm in Algorithm::ALL {
        let (tree, rules) = match algorithm.family() {
            Family::Payoffs => (deepest.edited(&Edit::Payoffs(255, vec![Score::ONE; 2])).unwrap(), Rules::default()),
            Family::Visits => (deepest.clone(), Rules { iterations: 300, ..Rules::default() }),
            Family::Scores => (deepest.clone(), Rules::default()),
        };
        assert_eq!(search(&tree, &with(algorithm, rules)).unwrap().best_line().len(), 256);
    }
}

const WITH_CHANCE: Variety = Variety { teams: true, chance: true, static_scores: true, labels: false };
const PLAYERS_ONLY: Variety = Variety { chance: false, ..WITH_CHANCE };

fn any_problem() -> impl Strategy<Value = (Tree, Rules)> {
    let trees = prop_oneof![3 => any_tree(PLAYERS_ONLY), 2 => any_tree(WITH_CHANCE), 3 => any_tree_with_keys()];
    (trees, prop_oneof![1 => any_rules(), 3 => any_options()], proptest::option::weighted(0.2, 0..5_u32))
        .prop_map(|(tree, rules, depth)| (tree, Rules { depth, ..rules }))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_search_gives_the_value_and_best_line_of_minimax((whole, rules) in any_problem()) {
        let tree = rules.apply_to(&whole).unwrap();
        let trace = match (search(&whole, &rules), true_value(&tree, ROOT)) {
            (Ok(trace), _) => trace,
            (Err(SearchError::Conflict(conflict)), _) => {
                prop_assert!(rules.order == Order::Fewest || rules.bounds.is_some() || rules.opponent == crate::tree::Opponent::Random, "{}", conflict);
                return Err(TestCaseError::reject("it was rightly refused"));
            }
            (Err(SearchError::ChanceNode { .. }), _) => {
                prop_assert!(tree.first_chance_node().is_some() && !rules.algorithm.about().takes_chance);
                return Err(TestCaseError::reject("it was rightly refused"));
            }
            (Err(error), value) => {
                prop_assert!(error.to_string().contains("mixes") && (value.is_none() || rules.deepens()), "{}", error);
                return Err(TestCaseError::reject("it was rightly refused"));
            }
        };
        let (value, known) = (true_value(&tree, ROOT).unwrap(), trace.known(ROOT));
        if rules.window.is_some() && !rules.starting_window().surrounds(value) {
            let (result, window) = (trace.value(), rules.starting_window());
            let is_high = window.beta <= value.into() && window.beta <= result.into() && result <= known.low;
            let is_low = window.alpha >= value.into() && window.alpha >= result.into() && result >= known.high;
            prop_assert!((is_high || is_low) && known.low <= value && value <= known.high);
            prop_assert!(known.is_exact() || trace.best_line() == [ROOT]);
        } else {
            prop_assert_eq!((trace.value(), known), (value, Known::exactly(value)));
            let order = MoveOrder::new(&tree, rules.order).unwrap();
            let is_best = |child: &NodeId| true_value(&tree, *child) == Some(value);
            let first_best = |&node: &NodeId| tree.kind(node).player().and_then(|_| order.children(node).find(is_best));
            let (line, expected) = (trace.best_line(), std::iter::successors(Some(ROOT), first_best).collect::<Vec<_>>());
            prop_assert!(line == expected || rules.deepen == Deepen::Reorder, "{:?} {:?}", line, expected);
            prop_assert!(line.iter().all(is_best) && tree.kind(line[line.len() - 1]).player().is_none());
        }
        let (read, skipped) = Frame::end(&trace).progress(ROOT);
        prop_assert_eq!((read, read + skipped), (trace.leaves_read(), tree.leaf_count()));
        let pruned: u32 = trace.cutoffs().flat_map(|cutoff| cutoff.pruned).map(|node| tree.leaves_under(node)).sum();
        prop_assert!(pruned == skipped || rules.has_table());
        prop_assert!(rules.prunes() || pruned == 0);
    }

    /// Values rise with every leaf, so the two extremes cover all that the unread leaves could hold.
    #[test]
    fn every_label_at_every_step_holds_whatever_the_unread_leaves_are((whole, rules) in any_problem()) {
        let trace = assume_ok!(search(&whole, &rules));
        let range = rules.score_range();
        // Only the active node's label changes at a step, and reading more can only narrow the extremes.
        for at in 1..=trace.last_step() {
            let (frame, step) = (Frame::new(&trace, at), trace.step(at));
            let tree = &trace.tree().cut_off(frame.horizon().unwrap_or(u32::MAX)).unwrap();
            let node = if frame.horizon().is_some() { tree.with_origin(step.node) } else { Some(step.node) };
            let in_trace = |leaf| if frame.horizon().is_some() { tree.origin(leaf) } else { leaf };
            // A table knows leaves that were read elsewhere, so there the true value is all that can be checked.
            let is_read = |leaf| rules.has_table() || frame.latest(in_trace(leaf)).is_some();
            let extreme = |unread| defined_value(tree, node.unwrap(), &|leaf| if is_read(leaf) { tree.value(leaf).unwrap() } else { unread });
            let (low, high) = (extreme(range.low).unwrap_or(range.low), extreme(range.high).unwrap_or(range.high));
            if extreme(Score::ZERO).is_none() {
                continue;
            }
            prop_assert!(step.known.low <= low && high <= step.known.high, "step {}", at);
            match frame.label(step.node) {
                Some(Label::Exactly(value)) => prop_assert!(low == value && high == value),
                Some(Label::AtLeast(value)) => prop_assert!(low >= value),
                Some(Label::AtMost(value)) => prop_assert!(high <= value),
                None => {}
            }
            if step.event.ends_call() && tree.first_chance_node().is_none() && !rules.has_table() {
                prop_assert_eq!(step.known, Known { low, high });
            }
        }
    }

    #[test]
    fn negamax_and_both_listings_make_the_same_cuts(tree in any_tree(PLAYERS_ONLY), rules in any_rules()) {
        let compact = search(&tree, &Rules { listing: Listing::Compact, ..with(Algorithm::AlphaBeta, rules) }).unwrap();
        let listed = |listing| Rules { listing, ..*compact.rules() };
        for other in [listed(Listing::Textbook), listed(Listing::Textbook4e), with(Algorithm::Negamax, rules)] {
            let other = search(&tree, &other).unwrap();
            prop_assert_eq!(visited(&other), visited(&compact));
            prop_assert_eq!(other.cutoffs().collect::<Vec<_>>(), compact.cutoffs().collect::<Vec<_>>());
            prop_assert!(tree.nodes().all(|node| other.returned(node) == compact.returned(node)));
        }
    }

    #[test]
    fn a_cutoffs_ancestor_really_has_the_bound((whole, rules) in any_problem()) {
        let trace = assume_ok!(search(&whole, &rules));
        for cutoff in trace.cutoffs() {
            let Some(ancestor) = cutoff.because.filter(|&node| trace.tree().kind(node) != Kind::Chance) else { continue };
            let rival = if cutoff.kind == CutoffKind::Alpha { Player::Max } else { Player::Min };
            let (known, step) = (Frame::new(&trace, cutoff.step).known(ancestor), trace.step(cutoff.step));
            prop_assert_eq!(trace.tree().kind(ancestor), rival.into());
            prop_assert!(!rival.prefers(step.window.bound_of(rival).score, rival.pick(known.low, known.high)));
            prop_assert!(!rival.prefers(rival.pick(step.known.high, step.known.low), step.best));
        }
    }
}
