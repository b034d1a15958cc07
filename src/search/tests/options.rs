//! What each option does beyond giving minimax's value.

use super::*;
use crate::game::{Rulebook, Scoring};
use crate::testing::assume_ok;
use crate::tree::Opponent;

fn rules(settings: &str) -> Rules {
    let pairs = settings.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.fold(Rules::default(), |rules, (key, keyword)| rules.with(RuleKey::named(key).unwrap(), keyword))
}

fn searched(text: &str, settings: &str) -> Trace {
    search(&tree(text), &rules(settings)).unwrap()
}

fn game(name: &str, position: &str, scoring: Scoring, rules: &Rules) -> Trace {
    let position = Rulebook::named(name).unwrap().position(Some(position), scoring).unwrap();
    search(&position.tree(rules.depth).unwrap(), rules).unwrap()
}

fn passes(trace: &Trace) -> Vec<String> {
    let told = |pass: Pass| {
        format!(
            "{}: {}",
            pass.ended.best,
            trace.scored_in(&pass).map(|node| trace.tree().name(node)).collect::<String>()
        )
    };
    (1..=trace.pass_count()).map(|number| told(trace.pass(number))).collect()
}

#[test]
fn bounds_stop_a_chance_node_and_the_sum_is_its_bound() {
    let gamble = r#"[7,{"kind":"chance","children":[[3,9],[10,8]]}]"#;
    let trace = searched(gamble, "bounds=0..10");
    let cutoffs: Vec<_> = trace.cutoffs().map(|cut| (cut.at, cut.kind, cut.because)).collect();
    assert_eq!(cutoffs, [(3, CutoffKind::Alpha, Some(2)), (2, CutoffKind::Alpha, Some(ROOT))]);
    assert_eq!(trace.entry(3, u32::MAX).unwrap().window.typeset(), "(4, 10)");
    assert_eq!(
        (trace.returned(2), trace.known(2)),
        (Some(score("6.5")), Known { low: score("0"), high: score("6.5") })
    );
    assert_eq!((trace.leaves_read(), searched(gamble, "").leaves_read()), (2, 5));
}

#[test]
fn deepening_scores_each_level_in_turn_and_reordering_reads_less() {
    let text = crate::document::Example::named("deepening").unwrap().tree;
    assert_eq!(passes(&searched(text, "deepen=plain")), ["4: BI", "6: CFJM", "7: DEGKLNO"]);
    assert_eq!(passes(&searched(text, "deepen=reorder")), ["4: BI", "6: CFJM", "7: NOKDE"]);
}

#[test]
fn mtdf_moves_one_bound_a_pass_and_reads_no_leaf_twice() {
    let trace = searched(DEFAULT_TREE, "algorithm=mtdf guess=inf");
    assert_eq!(passes(&trace), ["5: DEKL", "5: G"]);
    assert_eq!((1..=trace.last_step()).filter(|&id| trace.step(id).event == Event::Read).count(), 5);
}

#[test]
fn a_table_reduces_tic_tac_toe_to_its_positions() {
    let stored = |table| game("tic-tac-toe", ".........", Scoring::Plain, &rules(table)).stores_until(u32::MAX).len();
    assert_eq!(["algorithm=minimax table=on", "algorithm=minimax table=symmetry"].map(stored), [5_478, 765]);
}

#[test]
fn in_every_game_the_options_leave_the_value_alone() {
    let games = [
        ("tic-tac-toe", "X...O....", ""),
        ("nim", "1,2,3", ""),
        ("nim", "9 max 3", ""),
        ("nim", "2,3,3", "depth=3"),
        ("connect-four", "44", "depth=4"),
    ];
    for (name, position, depth) in games {
        for scoring in [Scoring::Plain, Scoring::Quick] {
            let plain = game(name, position, scoring, &rules(depth));
            for option in [
                "table=on",
                "table=symmetry",
                "deepen=plain table=on",
                "algorithm=pvs table=symmetry",
                "algorithm=mtdf table=on",
            ] {
                let trace = game(name, position, scoring, &rules(&format!("{option} {depth}")));
                assert_eq!(
                    (trace.value(), trace.best_line()),
                    (plain.value(), plain.best_line()),
                    "{position} {option}"
                );
                assert!(!trace.hits_until(u32::MAX).is_empty(), "{position} {option}");
            }
        }
    }
}

#[test]
fn another_opponent_changes_every_min_node() {
    let value = |opponent| search(&tree("[[4,5],[1,12]]"), &Rules { opponent, ..Rules::default() }).unwrap().value();
    assert_eq!([Opponent::Perfect, Opponent::Random, Opponent::Helpful].map(value), ["4", "6.5", "12"].map(score));
}

#[test]
fn what_makes_no_sense_is_refused_by_name_and_the_nearest_works() {
    let (chance, payoffs) = (r#"[{"kind":"chance","children":[1,2]}]"#, r#"[{"payoffs":[1,2]}]"#);
    let cases = [
        (payoffs, "", "Alpha-beta cannot search a tree of payoffs", "algorithm=maxn"),
        (payoffs, "algorithm=maxn order=best", "Max-n", "order=given"),
        (payoffs, "algorithm=maxn table=on", "table=on", "table=off"),
        (DEFAULT_TREE, "algorithm=maxn", "needs payoffs", "algorithm=minimax"),
        (DEFAULT_TREE, "algorithm=pvs bounds=-9..9", "PVS cannot use bounds", "algorithm=alpha-beta"),
        (DEFAULT_TREE, "algorithm=minimax window=0..4", "Minimax cannot use window", "window=none"),
        (DEFAULT_TREE, "algorithm=mtdf deepen=plain", "MTD(f) cannot use deepen", "deepen=off"),
        (DEFAULT_TREE, "iterations=5", "Monte Carlo", "algorithm=mcts"),
        (DEFAULT_TREE, "bounds=0..8", "H scores 9", "bounds=none"),
        (DEFAULT_TREE, "bounds=-1..9 window=10..11", "outside the bounds", "window=none"),
        (DEFAULT_TREE, "deepen=plain", "B, which has no static score", "deepen=off"),
        (DEFAULT_TREE, "table=symmetry", "needs a game", "table=on"),
        (DEFAULT_TREE, "order=fewest prune=strict", "prune=strict", "prune=equal"),
        (DEFAULT_TREE, "algorithm=negamax opponent=random", "chance nodes", "algorithm=alpha-beta"),
        (chance, "order=fewest", "B, which is a chance node", "order=best"),
        (
            r#"[{"key":"k","children":[1,2]},[{"key":"k","children":[1,3]}]]"#,
            "table=on",
            "B and F share the key “k”",
            "table=off",
        ),
        (r#"["inf",1]"#, "algorithm=mcts reward=score", "no mean", "reward=wins"),
        (r#"[{"visits":2,"total":7,"value":1}]"#, "algorithm=mcts", "count of wins", "reward=score"),
    ];
    for (text, settings, cause, nearest) in cases {
        let Err(SearchError::Conflict(conflict)) = search(&tree(text), &rules(settings)) else {
            panic!("{settings} is not refused")
        };
        assert!(
            conflict.reason.contains(cause) && conflict.to_string().ends_with(&format!("is {nearest}.")),
            "{conflict}"
        );
        assert!(search(&tree(text), &conflict.mend(rules(settings))).is_ok(), "{settings}");
    }
}

/// Every way to write the subtree with its children in some order.
fn orders(tree: &Tree, node: NodeId) -> Vec<String> {
    fn lists(tree: &Tree, children: &[NodeId]) -> Vec<String> {
        let starting_with = |&first: &NodeId| {
            let others: Vec<NodeId> = children.iter().copied().filter(|&child| child != first).collect();
            let rests: Vec<String> = if others.is_empty() {
                vec![String::new()]
            } else {
                lists(tree, &others).iter().map(|rest| format!(",{rest}")).collect()
            };
            orders(tree, first)
                .into_iter()
                .flat_map(move |own| rests.clone().into_iter().map(move |rest| format!("{own}{rest}")))
        };
        children.iter().flat_map(starting_with).collect()
    }
    let kind = tree.kind(node).keyword();
    let wrapped = |list| format!(r#"{{"kind":"{kind}","children":[{list}]}}"#);
    match tree.value(node).filter(|_| tree.is_leaf(node)) {
        Some(score) => vec![format!("\"{score}\"")],
        None => lists(tree, &tree.children(node).collect::<Vec<_>>()).into_iter().map(wrapped).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn fewest_agrees_with_trying_every_order(tree in any_tree(PLAYERS_ONLY)) {
        let count = |node| (1..=tree.children(node).count()).product::<usize>() as f64;
        prop_assume!(tree.nodes().map(count).product::<f64>() <= 600.0);
        let read = |json: &String| search(&crate::notation::read_json_tree(json).unwrap(), &Rules::default()).unwrap().leaves_read();
        prop_assert_eq!(Some(search(&tree, &rules("order=fewest")).unwrap().leaves_read()), orders(&tree, ROOT).iter().map(read).min());
    }

    #[test]
    fn each_plain_pass_is_the_search_to_that_depth(tree in any_tree(PLAYERS_ONLY), rules in any_rules()) {
        let rules = Rules { order: Order::Given, ..rules };
        let trace = assume_ok!(search(&tree, &Rules { deepen: Deepen::Plain, ..rules }));
        for pass in (1..=trace.pass_count()).map(|number| trace.pass(number)) {
            let alone = search(&tree, &Rules { depth: Some(pass.number), ..rules }).unwrap();
            let read: Vec<NodeId> = alone.leaves_in_order().map(|leaf| alone.tree().origin(leaf)).collect();
            prop_assert_eq!((pass.ended.best, trace.scored_in(&pass).collect::<Vec<_>>()), (alone.value(), read));
        }
    }
}
