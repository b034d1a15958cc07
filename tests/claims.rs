//! What the command says of a number is no surer than the number is.
#![cfg(feature = "cli")]

mod common;

use common::run;
use serde_json::json;

/// Every sentence of the search in this link.
fn story(link: &str) -> String {
    run(&["export", link, "--to", "csv", "--step", "end"], &[]).output() + &run(&["solve", link], &[]).output()
}

#[test]
fn an_average_is_called_an_average() {
    let story = story("#example=expectimax&algorithm=minimax");
    assert!(story.contains("A is worth 6 on average") && story.contains("Expected value 6"), "{story}");
    assert!(!story.contains("exact") && !story.contains("sure"), "{story}");
}

#[test]
fn under_a_depth_limit_every_search_speaks_of_estimates() {
    for algorithm in ["minimax", "alpha-beta", "negamax", "pvs", "mtdf"] {
        let link = format!("#game=connect-four&depth=2&algorithm={algorithm}");
        let story = story(&link);
        assert!(story.contains("is worth an estimated") && story.contains("Estimate   ≈"), "{story}");
        assert!(["exact", "sure", "proved"].iter().all(|word| !story.contains(word)), "{story}");
        assert_eq!(run(&["solve", &link, "--json"], &[]).json()["estimate"], true);
    }
}

#[test]
fn a_forced_mate_within_the_limit_is_no_estimate() {
    let solve =
        ["solve", "--game", "chess", "--position", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "--depth", "2", "--json"];
    let result = run(&solve, &[]).json();
    assert_eq!((&result["value"], result.get("estimate")), (&json!("999"), None));
}

#[test]
fn a_new_null_window_is_not_called_inherited() {
    let link = "#tree=[[5,3],[5,[7,2],6],[[4,9],2,[1,8]]]&root=min&algorithm=pvs&prune=strict&listing=textbook";
    let story = story(link);
    let step = story.lines().find(|line| line.starts_with("16,")).unwrap();
    assert!(step.contains("Test G with the null window (5, 5⁺)"), "{step}");
}

#[test]
fn a_result_outside_the_window_is_a_bound() {
    for (fail, window, bound) in [
        ("hard", "2..6", json!("upper")),
        ("soft", "2..6", json!("upper")),
        ("hard", "-3..-1", json!("lower")),
        ("hard", "-3..0", json!("lower")),
        ("hard", "-3..3", json!(null)),
    ] {
        let result = run(&["solve", &format!("#tree=[0,1]&fail={fail}&window={window}"), "--json"], &[]).json();
        assert_eq!(result["bound"], bound, "{fail} {window}");
    }
}

const BOOK_FIGURE: &str = r#"[{"visits": 79, "total": 60, "children": [1, -1]},
    {"visits": 10, "total": 1, "children": [1, -1]}, {"visits": 11, "total": 2, "children": [1, -1]}]"#;

#[test]
fn counts_that_a_figure_leaves_out_follow_from_those_below() {
    let solve = ["solve", "tree", "--algorithm", "mcts", "--iterations", "1", "--rollouts", "1", "--json", "--detail"];
    let nodes = &run(&solve, &[("tree", BOOK_FIGURE)]).json()["nodes"];
    // The root counts MIN's wins, which are the 37 that MAX's moves did not get.
    assert_eq!((&nodes[0]["visits"], &nodes[0]["total"]), (&json!(101), &json!("37")));
    // With N = 100, UCB1 is 1.10, 1.06 and 1.10, and the first is just ahead.
    assert_eq!(nodes[1]["visits"], 80);
}

#[test]
fn rollouts_that_are_not_used_are_named() {
    let tree = r#"[{"visits": 4, "total": 3, "value": 1}, {"visits": 2, "total": 0, "value": -1}]"#;
    let ran =
        run(&["solve", "tree", "--algorithm", "mcts", "--iterations", "2", "--rollouts", "1,0"], &[("tree", tree)]);
    assert!(
        ran.stderr.contains("The rollout results were not used. Every iteration ended at a leaf"),
        "{}",
        ran.stderr
    );
    let ran = run(&["solve", "#algorithm=mcts&iterations=2&rollouts=1,0,1"], &[]);
    assert!(ran.stderr.contains("The last rollout result was not used"), "{}", ran.stderr);
    assert_eq!(run(&["solve", "#algorithm=mcts&iterations=2&rollouts=1,0"], &[]).stderr, "");
}

#[test]
fn chess_has_limits_for_monte_carlo_and_for_quiescence() {
    let refusal = run(&["solve", "--game", "chess", "--algorithm", "mcts", "--iterations", "200000"], &[]).refusal();
    assert!(refusal.contains("the limit is 20,000 iterations"), "{refusal}");
    let crowded = "kn6/rr6/qqqqqqqq/QQQQQQQQ/8/8/6RR/6NK w - - 0 1";
    let refusal = run(&["solve", "--game", "chess", "--position", crowded, "--depth", "2", "--quiescence", "on"], &[]);
    assert!(refusal.refusal().contains("more than 5,000,000 captures"));
}
