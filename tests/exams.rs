//! Matrix games and the algebra that exams ask, on the command line.
#![cfg(feature = "cli")]

mod common;

use common::{Ran, run};
use serde_json::{Value, json};

const GAMBLE: &str = "max(chance((p,8),(1-p,0)),3)";

fn solve(text: &str, flags: &[&str]) -> Ran {
    run(&[&["solve", "given.txt"], flags].concat(), &[("given.txt", text)])
}

#[test]
fn a_table_gets_its_value_and_mixtures() {
    let morra = json!({"value": "-1/12", "rows": ["7/12", "5/12"], "columns": ["7/12", "5/12"], "maximin": "-3", "minimax": "2",
        "rows_unique": true, "columns_unique": true});
    assert_eq!(solve("[[2,-3],[-3,4]]", &["--matrix", "--json"]).json(), morra);
    assert_eq!(run(&["solve", "#tree=[[2,-3],[-3,4]]&view=matrix", "--json"], &[]).json(), morra);
    assert!(solve("1 1\n1 1", &["--matrix"]).output().contains("Each side has other mixtures"));
    assert!(solve("1 2\n3", &["--matrix"]).refusal().contains("given.txt: The table is ragged: row 2"));
    assert!(solve("1 2\n3 4", &["--matrix", "--root", "min"]).refusal().contains("no rules of search"));
}

#[test]
fn an_unknown_probability_needs_the_users_word() {
    assert!(solve(GAMBLE, &[]).refusal().contains("--unknowns p=1/2"));
    assert!(solve(GAMBLE, &["--unknowns", "p=2"]).refusal().contains("from 0 to 1"));
    let answer = solve(GAMBLE, &["--unknowns", "p=1/4", "--json"]).json();
    let pieces = json!([
        {"range": "0 ≤ p ≤ 3/8", "value": "3", "best": [4], "exact": true},
        {"range": "3/8 ≤ p ≤ 1", "value": "8p", "best": [1], "exact": true},
    ]);
    assert_eq!((&answer["value"], &answer["pieces"]), (&json!("3"), &pieces));
}

#[test]
fn conditions_are_given_for_any_set_of_branches() {
    let told = |flags: &[&str]| solve("[5,[x,y,7],[z,1]]", &[&["--unknowns", "x=1,y=2,z=3"], flags].concat()).output();
    assert!(
        told(&[]).contains("Nothing is pruned exactly when x > 5 and y > 5 and min(x, y, 7) < z."),
        "{}",
        told(&[])
    );
    assert!(
        told(&["--pruned", "E,I"]).contains("E and I are both pruned exactly when x ≤ 5 and z ≤ 5."),
        "{}",
        told(&["--pruned", "E,I"])
    );
}

#[test]
fn a_letter_that_stands_twice_gives_a_plain_condition_and_takes_one_value() {
    assert!(solve("[[3,x],[x,9]]", &["--unknowns", "x=1"]).output().contains("G is pruned exactly when x ≤ 3."));
    assert!(solve("[[3,x],[x,9]]", &["--unknowns", "x=1,x=7"]).refusal().contains("x is listed twice"));
}

#[test]
fn a_mixture_is_marked_on_a_typed_table() {
    let files = [
        ("given.txt", "One Two\nOne 2 -3\nTwo -3 4"),
        ("answer.json", r#"{"value": "-1/12", "rows": ["7/12", "5/12"]}"#),
    ];
    assert_eq!(
        run(&["grade", "given.txt", "--ask", "mixture", "--answer", "answer.json"], &files).output(),
        "Correct.\n"
    );
}

#[test]
fn the_whole_table_is_listed_with_depths_and_bounds() {
    let flags = ["solve", "--game", "tic-tac-toe", "--depth", "1", "--table", "symmetry", "--json", "--detail"];
    let answer = run(&flags, &[]).json();
    assert_eq!(answer["same_positions"], json!([[1, 3, 7, 9], [2, 4, 6, 8]]));
    let facts = |entry: &Value| json!([entry["node"], entry["depth"]]);
    let entries: Vec<Value> = answer["entries"].as_array().unwrap().iter().map(facts).collect();
    assert_eq!(json!(entries), json!([[1, 0], [2, 0], [5, 0], [0, 1]]));
    assert!(
        run(&["solve", "--example", "table", "--table", "on"], &[])
            .output()
            .contains("≥7, lower bound, searched to the end")
    );
    assert!(run(&["solve", "--example", "pvs", "--algorithm", "pvs"], &[]).output().contains("Searched again: H"));
}

#[test]
fn each_kind_is_marked_by_what_the_answer_means() {
    let cases = [
        ("example=unknowns&ask=condition", json!({"condition": "y >= x, 3 <= y"}), json!({"condition": "x <= y"})),
        (
            "tree=[5,[x,y,7]]&unknowns=x,y&ask=condition&branch=none",
            json!({"condition": "min(x,y) > 5"}),
            json!({"condition": "x, y >= 5"}),
        ),
        ("example=unknown-probability&ask=best-when", json!({"range": "0.375 <= p <= 1"}), json!({"range": "p > 3/8"})),
        ("example=unknown-probability&ask=best-when", json!({"range": "p >= 3/8"}), json!({"range": "p >= 0.37"})),
        (
            "game=nim&position=3 max 2&ask=who-wins",
            json!({"outcomes": {"0": "loss", "1": "win", "2": "win", "3": "loss"}}),
            json!({"outcomes": {"0": "loss", "1": "win", "2": "loss", "3": "loss"}}),
        ),
        ("tree=[[x,9],4]&unknowns=x&ask=best-when", json!({"range": "4 <= x"}), json!({"range": "4 <= x <= 9"})),
        (
            "tree=max(chance((p,chance((p,2),(1-p,0))),(1-p,0)),1)&unknowns=p&ask=best-when",
            json!({"range": "p > 0.7071"}),
            json!({"range": "p >= 0.7"}),
        ),
        (
            "tree=[[3,5],[2,9]]&table=on&ask=table",
            json!({"values": {"A": 3, "B": 3, "E": "<=2"}}),
            json!({"values": {"A": 3, "B": 3, "E": 2}}),
        ),
        ("tree=[4,[3,9],7]&algorithm=pvs&ask=searched-again", json!({"nodes": ["F"]}), json!({"nodes": ["F", "C"]})),
        (
            "game=tic-tac-toe&depth=1&table=symmetry&ask=same-positions",
            json!({"nodes": ["#9", "#3", "#4", "#6", "#7", "#8"]}),
            json!({"nodes": ["#3"]}),
        ),
        (
            "tree=[[2,-3],[-3,4]]&ask=mixture",
            json!({"value": "-0.083", "rows": [0.58, 0.42]}),
            json!({"value": "-1/12", "rows": [0.5, 0.5]}),
        ),
        (
            "tree=[[1,0],[1,0],[0,1]]&ask=mixture",
            json!({"value": 0.5, "rows": [0.17, 0.33, 0.5]}),
            json!({"value": 0.5, "rows": [0.5, 0.5, 0]}),
        ),
    ];
    for (link, right, wrong) in cases {
        for (answer, is_right) in [(right, true), (wrong, false)] {
            let ran = run(
                &["grade", &format!("#{link}&view=practice"), "--answer", "answer.json", "--json"],
                &[("answer.json", &answer.to_string())],
            );
            let marks: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{link}: {}", ran.stderr));
            assert_eq!(marks["correct"], is_right, "{link}: {answer} {marks}");
        }
    }
}
