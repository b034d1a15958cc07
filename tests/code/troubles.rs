//! Files that cannot be checked as they are, and code that does not end well.

use serde_json::json;

use super::*;

#[test]
fn python_2_a_syntax_error_and_a_missing_module_are_refused_with_their_lines() {
    for (right, wrong, expected) in [
        ("        return choice", "        print 'chose', choice", "Line 26 is Python 2"),
        ("in state.getLegalActions(agent):\n            got", "in xrange(1):\n            got", "Line 34 is Python 2"),
        ("        return choice", "        return choice)", "Line 26 has a syntax error"),
        ("import util", "import util, my_helpers", "Line 3 needs the module “my_helpers”"),
    ] {
        let refusal = check(&changed("pacman_textbook", right, wrong), &["--json"]).refusal();
        assert!(refusal.contains(expected), "{expected}: {refusal}");
    }
}

#[test]
fn a_crash_shows_the_students_traceback_and_the_input() {
    let words = check(&changed("pacman_textbook", "v = max(v, got) if", "v = max(v, gott) if"), &[]).output();
    for expected in [
        "MinimaxAgent: Wrong",
        "Input: 1 ghost, depth 2: [[[",
        "NameError",
        "(in getAction)",
        "(in value)",
        "AlphaBetaAgent: Right",
    ] {
        assert!(words.contains(expected), "{expected}: {words}");
    }
    assert!(!words.contains("lab_runner"), "{words}");
}

#[test]
fn a_hang_a_flood_and_an_exit_are_stopped_and_the_other_parts_are_still_judged() {
    for (trouble, expected) in [
        ("while True:\n            pass", "did not finish"),
        (
            "while True:\n            try:\n                len([n for n in range(2)])\n            except:\n                pass",
            "did not finish",
        ),
        ("while True:\n            print('thinking' * 99)", "went on printing"),
        ("exit()", "ended the whole program"),
        ("__import__('os')._exit(3)", "Python itself ended"),
    ] {
        let report = report(&changed("pacman_textbook", "return choice", trouble));
        assert_eq!((names(&report, "wrong"), parts(&report, "right").len()), (vec!["MinimaxAgent"], 2), "{trouble}");
        assert!(report["parts"][0]["fault"].as_str().unwrap().contains(expected), "{report}");
    }
}

#[test]
fn an_endless_search_is_wrong_but_a_large_one_is_not() {
    let stuck = changed("other_nested_lists", "    low = inf\n", "    low = inf\n    while low > 0:\n        pass\n");
    assert_eq!(names(&report(&stuck), "wrong"), ["alphabeta"]);
    let large =
        changed("other_extra_turns", "minimax(*sow(pits, pit, 0), depth)", "minimax(*sow([9] * 8, pit, 0), 40)");
    assert_eq!(names(&report(&large), "no-fault-seen"), ["minimax"]);
}

#[test]
fn a_part_that_needs_the_maze_is_not_accused() {
    let report = report(&changed("pacman_textbook", "return choice", "return choice if state.getFood() else None"));
    assert_eq!((names(&report, "blocked"), &report["correct"]), (vec!["MinimaxAgent"], &Value::Null));
}

#[test]
fn a_search_that_nothing_calls_takes_one_call_to_try() {
    let source = changed("other_dice", "print(play(3, 3))", "");
    assert!(check(&source, &[]).refusal().contains("--call"));
    assert_eq!(names(&check(&source, &["--json", "--call", "play(2, 2)"]).json(), "no-fault-seen"), ["play"]);
    assert!(check(&source, &["--call", "plya(2, 2)"]).refusal().contains("plya"));
    assert!(check("print(1)\n", &[]).refusal().contains("no search"));
}

#[test]
fn a_notebook_and_a_file_from_windows_read_like_the_plain_file() {
    let source = changed("other_dice", "outcomes / sides", "outcomes // sides");
    let (start, rest) = source.split_once("def chance").unwrap();
    let cells = json!({"nbformat": 4, "cells": [
        {"cell_type": "markdown", "source": ["# Dice\n", "def not code"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip install x\n", start]},
        {"cell_type": "code", "source": format!("def chance{rest}")},
    ]});
    assert_eq!(names(&report(&cells.to_string()), "wrong"), ["chance"]);
    assert_eq!(report(&format!("\u{feff}{}", source.replace('\n', "\r\n"))), report(&source));
}

#[test]
fn a_missing_python_and_a_file_of_another_assignment_are_clear_errors() {
    let source = program("other_dice");
    assert!(check(&source, &["--python", "no-such-python"]).refusal().contains("“no-such-python” cannot be used"));
    assert!(check(&source, &["--assignment", "pacman"]).refusal().contains("no MinimaxAgent"));
    assert!(check(&"x = 1\n".repeat(40_000), &[]).refusal().contains("limit"));
}
