use crate::fraction::{of_score, to_score, to_three_places, whole};
use crate::notation::ReadOptions;
use crate::testing::assume_ok;
use proptest::prelude::*;
use std::cmp::Ordering;

use super::*;
use crate::search::{Algorithm, Prune, Rules, search, true_values};
use crate::testing::{DEFAULT_TREE, Variety, any_rules, any_score, any_tree, seeded, tree};

fn what_if(text: &str, leaf: NodeId, rules: Rules) -> WhatIf {
    WhatIf::new(&search(&tree(text), &rules).unwrap(), leaf).unwrap()
}

fn values(what_if: &WhatIf) -> Vec<String> {
    let ranges = what_if.ranges(&|outcome| what_if.value(outcome));
    ranges.iter().map(|(range, value)| format!("{}: {value}", what_if.condition(range))).collect()
}

#[test]
fn ends_are_open_or_closed_as_the_tie_rule_says() {
    let (l, m, strict) = (11, 12, Rules { prune: Prune::Strict, ..Rules::default() });
    assert_eq!(what_if(DEFAULT_TREE, l, Rules::default()).telling_branch(), Some(m));
    assert_eq!(what_if(DEFAULT_TREE, l, Rules::default()).when_pruned(m), "M is pruned exactly when x ≤ 5.");
    assert_eq!(what_if(DEFAULT_TREE, l, strict).when_pruned(m), "M is pruned exactly when x < 5.");
    assert_eq!(values(&what_if(DEFAULT_TREE, 4, Rules::default())), ["x ≤ 3: 3", "3 < x < 9: x", "x ≥ 9: 9"]);
}

#[test]
fn under_chance_the_breakpoints_are_exact() {
    let gamble = r#"[5,{"kind":"chance","children":[{"p":"1/3","unknown":"y"},{"p":"2/3","value":2}]}]"#;
    assert_eq!(values(&what_if(gamble, 3, Rules::default())), ["y ≤ 11: 5", "y > 11: (1/3)y + 4/3"]);
}

#[test]
fn what_cannot_be_done_exactly_is_refused() {
    let trace = search(&tree("[[1,9223372036854775807]]"), &Rules::default()).unwrap();
    assert!(WhatIf::new(&trace, 2).err().unwrap().to_string().contains("digits"));
}

#[test]
fn several_unknowns_give_a_condition() {
    let told = |text: &str, branch| {
        let text = text.replace('x', r#"{"unknown":"x"}"#).replace('y', r#"{"unknown":"y"}"#);
        let (trace, pruned) = (
            search(&tree(&text), &Rules::default()).unwrap(),
            Pruned(if branch == ROOT { vec![] } else { vec![branch] }),
        );
        pruned.sentence(trace.tree(), &pruned.condition(&trace).unwrap())
    };
    assert_eq!(told("[y,[[x,3],7]]", 6), "G is pruned exactly when max(x, 3) ≤ y.");
    assert_eq!(told("[5,[[x,y,3],7]]", 7), "H is pruned exactly when x ≤ 5 and y ≤ 5.");
    assert_eq!(told("[5,[x,y,7]]", 5), "F is pruned exactly when x ≤ 5 or y ≤ 5.");
    assert_eq!(told("[5,[[x,y,6],7]]", 7), "H is not pruned for any values.");
    assert_eq!(told("[x,[x,y]]", 4), "E is pruned for all values.");
    assert_eq!(told("[5,[x,y,7]]", ROOT), "Nothing is pruned exactly when x > 5 and y > 5.");
}

#[test]
fn a_condition_is_judged_by_what_it_means() {
    let read = |text| Condition::read(text, &['x', 'y']).unwrap();
    let is_same = |one, other| matches!(read(one).difference(&read(other)), Ok(None));
    for same in
        ["2 < y, 5 >= x", "not (x > 5 or y <= 2)", "X in (-inf, 5] && y>2.", "min(x, 9) ≤ 5, and y ≥ 2 and y != 2"]
    {
        assert!(is_same("x ≤ 5 and y > 2", same), "{same}");
    }
    assert!(
        is_same("max(x, 3) <= y", "x, 3 <= y") && is_same("x < 3 < x", "never") && is_same("any x, y any", "always")
    );
    assert!(!is_same("x ≤ 5 and y > 2", "x < 5 and y > 2") && !is_same("x < y", "x < y and not 0 < x < y < 1"));
    for unread in ["z < 3", "x", "x < 3 y", "x + y < 3", ""] {
        assert!(Condition::read(unread, &['x', 'y']).is_err(), "{unread}");
    }
}

fn chances(text: &str) -> Tree {
    let options = ReadOptions { unknowns: Some(String::new()), ..ReadOptions::default() };
    crate::notation::read(text, &options).unwrap_or_else(|error| panic!("{text}: {error}")).tree
}

fn pieces(tree: &Tree) -> Pieces {
    Pieces::of_own_unknown(&search(tree, &Rules::default()).unwrap()).unwrap().unwrap()
}

#[test]
fn a_threshold_is_exact_or_says_that_it_is_not_rational() {
    let best = |text: &str| {
        let pieces = pieces(&chances(text));
        let stretches = pieces.best_when(1);
        let words = stretches.iter().map(|stretch| pieces.in_words(stretch));
        words.chain(pieces.roundings(stretches.iter())).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(best("max(chance((p,8),(1-p,0)),3)"), "3/8 ≤ p ≤ 1");
    assert_eq!(best("max(chance((p/2,8),(p/2,4),(1 - p,0)),3)"), "1/2 ≤ p ≤ 1");
    assert_eq!(best("max(chance((p,chance((p,9),(1-p,0))),(1-p,0)),4)"), "2/3 ≤ p ≤ 1");
    assert_eq!(best("max(chance((p,chance((p,0),(1-p,4))),(1-p,0)),1)"), "p = 1/2");
    assert_eq!(
        best("max(chance((p,chance((p,2),(1-p,0))),(1-p,0)),1)"),
        "0.707 ≤ p ≤ 1; 0.707 is rounded. That threshold is not rational: it solves 2p² − 1 = 0."
    );
}

#[test]
fn an_unknown_probability_is_kept_in_json_and_in_an_outline() {
    let tree = chances("max(chance((2p/3,8),(1/3,1),(2/3-2p/3,0)),3)")
        .edited(&Edit::TryChance(1, Score::fraction(1, 5).unwrap()))
        .unwrap();
    assert_eq!(tree.tried_values(), [('p', Score::fraction(1, 5).unwrap())]);
    assert_eq!(crate::notation::read_json_tree(&tree.to_json()).unwrap(), tree);
    assert_eq!(crate::notation::to_outline(&tree).parse::<Tree>().unwrap(), tree);
    assert_eq!(tree.edited(&Edit::AddChild(1)).unwrap().unknown_probability(), None);
}

fn any_gamble() -> impl Strategy<Value = String> {
    (-3..4_i32).prop_map(|score| score.to_string()).prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), inner, 0..4).prop_map(|(one, other, kind)| match kind {
            0 => format!("max({one},{other})"),
            1 => format!("min({one},{other})"),
            _ => format!("chance((p,{one}),(1-p,{other}))"),
        })
    })
}

/// The tree with each of the picked leaves made an unknown.
fn lettered(tree: &Tree, picks: &[(proptest::sample::Index, char, Score)]) -> Tree {
    let leaves: Vec<NodeId> = tree.leaves().collect();
    let letter = |tree: Tree, &(pick, letter, tried): &(proptest::sample::Index, char, Score)| {
        tree.edited(&Edit::Unknown(*pick.get(&leaves), letter, Some(tried))).unwrap()
    };
    picks.iter().fold(tree.clone(), letter)
}

fn any_unknown() -> impl Strategy<Value = (proptest::sample::Index, char, Score)> {
    (
        any::<proptest::sample::Index>(),
        proptest::char::range('x', 'z'),
        any_score().prop_filter("finite", |score| score.is_finite()),
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn ranges_agree_with_a_new_search(
        tree in prop_oneof![any_tree(Variety { teams: true, ..Variety::default() }), any_tree(Variety { chance: true, ..Variety::default() })],
        rules in any_rules(),
        unknowns in proptest::collection::vec(any_unknown(), 0..3),
        pick in any::<proptest::sample::Index>(),
    ) {
        let tree = lettered(&tree, &unknowns);
        let leaf = *pick.get(&tree.leaves().collect::<Vec<_>>());
        let trace = assume_ok!(search(&tree, &rules));
        let what_if = assume_ok!(WhatIf::new(&trace, leaf));
        let twelfths = (-62..62).map(|twelfths| Score::fraction(twelfths, 12).unwrap());
        for x in twelfths.chain(what_if.cases.iter().map(|case| case.0)) {
            let fresh = search(&tree.edited(&what_if.trying(x)).unwrap(), &rules).unwrap();
            let outcome = &what_if.cases[what_if.place_of(x)].1;
            prop_assert_eq!(outcome.value.at(x), Some(true_values(fresh.tree()).unwrap()[0]));
            prop_assert_eq!(outcome.best_move, fresh.best_line().get(1).copied());
            prop_assert!(tree.nodes().all(|node| what_if.prunes(outcome, node) != fresh.visited(node)));
        }
    }

    #[test]
    fn a_condition_holds_just_when_its_branch_is_pruned(
        tree in any_tree(Variety { teams: true, ..Variety::default() }),
        rules in any_rules(),
        unknowns in proptest::collection::vec(any_unknown(), 1..8),
    ) {
        let tree = lettered(&tree, &unknowns);
        let trace = assume_ok!(search(&tree, &rules.with_algorithm(Algorithm::AlphaBeta)));
        for node in tree.nodes() {
            if let Ok(condition) = Pruned(vec![node]).condition(&trace) {
                prop_assert_eq!(condition.holds(&tree.unknowns()), !trace.visited(node), "{}", node);
            }
        }
    }

    #[test]
    fn pieces_agree_with_a_new_search_at_and_beside_every_threshold(left in any_gamble(), right in any_gamble()) {
        let tree = chances(&format!("max(chance((p,{left}),(1-p,1)),{right})"));
        let pieces = pieces(&tree);
        let ends = pieces.pieces.iter().filter_map(|piece| piece.stretch[0].as_ref());
        let ends = ends.map(|end| if end.is_rational() { end.nearly().clone() } else { to_three_places(end.nearly()) });
        let beside = ends.flat_map(|end| [-1, 0, 1].map(|step| &end + whole(step) / whole(500)));
        for p in beside.chain((0..=12).map(|twelfths| whole(twelfths) / whole(12))) {
            let Some(Ok(tried)) = to_score(&p).map(|p| tree.edited(&pieces.trying(p))) else { continue };
            let Ok(values) = true_values(&tried) else { continue };
            prop_assert_eq!(pieces.piece_at(&p).value.at(&p), of_score(values[0]));
            let point = threshold::Threshold::exactly(p.clone());
            for child in tree.children(ROOT) {
                let holds = |stretch: &Stretch| {
                    stretch.iter().flatten().zip([Ordering::Greater, Ordering::Less]).all(|(end, outside)| end.compare(&point) != outside)
                };
                prop_assert_eq!(pieces.best_when(child).iter().any(holds), values[child as usize] == values[0]);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_set_of_branches_is_pruned_as_its_condition_says_on_a_grid_with_every_boundary(
        scores in prop::collection::vec(prop::sample::select(vec!["x", "y", "z", "2", "4"]), 8),
        branches in prop::collection::vec(1..15_u32, 0..3),
        prune in crate::testing::any_choice::<Prune>(),
    ) {
        let text = scores.iter().fold("[[[_,_],[_,_]],[[_,_],[_,_]]]".to_owned(), |text, score| text.replacen('_', score, 1));
        let (tree, rules, pruned) = (chances(&text), Rules { prune, ..Rules::default() }, Pruned(branches));
        let condition = pruned.condition(&search(&tree, &rules).unwrap()).unwrap();
        let condition = Condition::read(&condition.typeset(), &['x', 'y', 'z']).unwrap_or(condition);
        for case in 0..7 * 7 * 7 {
            let values = [('x', case % 7), ('y', case / 7 % 7), ('z', case / 49)].map(|(letter, value)| (letter, Score::whole(value)));
            let filled = values.iter().fold(text.clone(), |text, (letter, value)| text.replace(*letter, &value.to_string()));
            let trace = search(&crate::notation::read_json_tree(&filled).unwrap(), &rules).unwrap();
            let is_so = if pruned.0.is_empty() { trace.leaves_read() == 8 } else { pruned.0.iter().all(|&node| !trace.visited(node)) };
            prop_assert_eq!(condition.holds(&values), is_so, "{} in {}", condition.typeset(), filled);
        }
    }
}
