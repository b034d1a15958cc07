use crate::testing::assume_ok;
use proptest::prelude::*;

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
        pruning_condition(&search(&tree(&text), &Rules::default()).unwrap(), branch).unwrap()
    };
    assert_eq!(told("[y,[[x,3],7]]", 6), "G is pruned exactly when max(x, 3) ≤ y.");
    assert_eq!(told("[5,[[x,y,3],7]]", 7), "H is pruned exactly when x ≤ 5 and y ≤ 5.");
    assert_eq!(told("[5,[x,y,7]]", 5), "F is pruned exactly when x ≤ 5 or y ≤ 5.");
    assert_eq!(told("[5,[[x,y,6],7]]", 7), "H is not pruned for any values.");
    assert_eq!(told("[x,[x,y]]", 4), "E is pruned for all values.");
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
            if let Ok(condition) = condition::of(&trace, node) {
                prop_assert_eq!(condition.holds(&tree.unknowns(), rules.prune), !trace.visited(node), "{}", node);
            }
        }
    }
}
