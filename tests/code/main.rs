//! `check --code` and `check --game`, with a real Python. The programs are model-written, each in a style of its own.
#![cfg(all(feature = "cli", unix))]

#[path = "../common/mod.rs"]
mod common;
mod players;
mod troubles;

use serde_json::Value;

use common::{Ran, run};

fn program(name: &str) -> String {
    std::fs::read_to_string(format!("tests/code/programs/{name}.py")).unwrap()
}

fn changed(name: &str, right: &str, wrong: &str) -> String {
    let source = program(name);
    assert!(source.contains(right), "{name} has no {right}");
    source.replace(right, wrong)
}

fn check(source: &str, flags: &[&str]) -> Ran {
    run(&[&["check", "--code", "work.py"], flags].concat(), &[("work.py", source)])
}

fn report(source: &str) -> Value {
    check(source, &["--json"]).json()
}

fn parts<'a>(report: &'a Value, verdict: &str) -> Vec<&'a Value> {
    report["parts"].as_array().unwrap().iter().filter(|part| part["verdict"] == verdict).collect()
}

fn names<'a>(report: &'a Value, verdict: &str) -> Vec<&'a str> {
    parts(report, verdict).into_iter().map(|part| part["name"].as_str().unwrap()).collect()
}

#[test]
fn no_right_program_is_accused() {
    let files: Vec<_> = std::fs::read_dir("tests/code/programs").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 20);
    for file in files {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let report = report(&program(name));
        let assignment = name.split('_').next().unwrap();
        let passed = parts(&report, if assignment == "other" { "no-fault-seen" } else { "right" });
        assert_eq!(report["assignment"], assignment, "{name}");
        assert_eq!(
            passed.len() + parts(&report, "not-written").len(),
            report["parts"].as_array().unwrap().len(),
            "{name}: {report}"
        );
        assert!(!passed.is_empty() && passed.iter().all(|part| part["tested"].is_string()), "{name}: {report}");
    }
}

/// Each bug in `bugs.json` is one change to a right program.
fn assert_bugs_are_named(assignments: &[&str]) {
    let bugs: Vec<Value> = serde_json::from_str(&std::fs::read_to_string("tests/code/bugs.json").unwrap()).unwrap();
    let text = |bug: &Value, key: &str| bug[key].as_str().unwrap().to_owned();
    let own: Vec<&Value> =
        bugs.iter().filter(|bug| assignments.iter().any(|name| text(bug, "program").starts_with(name))).collect();
    assert!(own.len() > 5);
    for bug in own {
        let report = report(&changed(&text(bug, "program"), &text(bug, "right"), &text(bug, "wrong")));
        let [part] = parts(&report, "wrong")[..] else { panic!("{bug}: {report}") };
        assert!(bug["part"].is_null() || bug["part"] == part["name"], "{bug}: {part}");
        assert!(bug["habit"].is_null() || bug["habit"] == part["diagnosis"], "{bug}: {part}");
        assert!(part["line"].is_u64() && report["correct"] == false, "{bug}: {part}");
    }
}

#[test]
fn bugs_in_pacman_are_named() {
    assert_bugs_are_named(&["pacman"]);
}

#[test]
fn bugs_in_tic_tac_toe_are_named() {
    assert_bugs_are_named(&["tictactoe"]);
}

#[test]
fn bugs_in_the_books_game_and_in_isolation_are_named() {
    assert_bugs_are_named(&["aima", "isolation"]);
}

#[test]
fn bugs_in_any_other_search_are_named() {
    assert_bugs_are_named(&["other"]);
}

#[test]
fn a_file_is_correct_only_if_every_part_is_right() {
    assert_eq!(report(&program("pacman_textbook"))["correct"], true);
    let unfinished = report(&program("pacman_stack"));
    assert_eq!((&unfinished["correct"], names(&unfinished, "not-written")), (&Value::Null, vec!["AlphaBetaAgent"]));
    assert_eq!(report(&program("other_dice"))["correct"], Value::Null);
}

#[test]
fn the_first_broken_function_is_blamed_and_those_that_rest_on_it_are_blocked() {
    let report = report(&changed("tictactoe_plain", "line[0] is not EMPTY and ", ""));
    assert_eq!(names(&report, "wrong"), ["winner"]);
    assert_eq!(names(&report, "blocked"), ["terminal", "utility", "minimax"]);
    assert_eq!(names(&report, "right"), ["initial_state", "player", "actions", "result"]);
}

#[test]
fn the_report_quotes_the_students_line_with_its_variables() {
    let words = check(&changed("pacman_textbook", "beta = min(beta, low)", "beta = low"), &[]).output();
    for expected in
        ["MinimaxAgent: Right on all 400 trees", "| beta = low    beta = ", "A bound is loosened", "Tested: 400 trees"]
    {
        assert!(words.contains(expected), "{expected}: {words}");
    }
}

#[test]
fn gradescope_gets_one_test_for_each_part() {
    let folder = tempfile::tempdir().unwrap();
    let results = folder.path().join("results.json");
    let flags = ["--gradescope", results.to_str().unwrap(), "--points", "5"];
    let written = || serde_json::from_str::<Value>(&std::fs::read_to_string(&results).unwrap()).unwrap();
    check(&changed("pacman_textbook", "low < alpha", "low <= alpha"), &flags).output();
    let statuses: Vec<Value> =
        written()["tests"].as_array().unwrap().iter().map(|test| test["status"].clone()).collect();
    assert_eq!(
        (written()["score"].as_u64(), statuses),
        (Some(10), vec!["passed".into(), "failed".into(), "passed".into()])
    );
    check("def broken(:\n", &flags).refusal();
    assert!(written()["tests"][0]["output"].as_str().unwrap().contains("syntax error") && written()["score"] == 0);
}

#[test]
fn the_variables_are_those_of_the_call_that_runs_the_line() {
    let source = "\
def search(node, alpha, beta, maximizing):
    if isinstance(node, int):
        return node
    results = []
    for child in node:
        results.append(search(child, alpha, beta, not maximizing))
        if maximizing:
            alpha = max(alpha, results[-1])
        else:
            beta = min(beta, results[-1])
    return max(results) if maximizing else min(results)

search([[[[5, 6], [7, 4]], [[8, 9], [3, 2]]], [[[1, 9], [3, 8]], [[6, 2], [9, 7]]]], -99, 99, True)
";
    let words = check(source, &[]).output();
    assert!(words.contains("beta=5, maximizing=True)") && words.contains("beta = 5, maximizing = True"), "{words}");
}
