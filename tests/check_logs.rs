//! `check --log`, with logs as students' programs print them, and the Pacman autograder's reports.
#![cfg(feature = "cli")]

use std::process::Output;

use serde_json::{Value, json};

/// Alpha-beta reads C, D and F, which score 6, 8 and 2. The value is 6, by the move to B.
const TREE: &str = "#tree=[[6,8],[2,9]]";
const HEADINGS: &str = "Node,Depth,Value,Alpha,Beta\n";
const LEAF_ROWS: &str = "C,2,6,-inf,inf\nD,2,8,-inf,6\nF,2,2,6,inf\n";

fn run(arguments: &[&str], log: &str) -> Output {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_minimax-lab"));
    command.args(["check", "--json", "--log", "-"]).args(arguments).write_stdin(log).output().unwrap()
}

fn judged(arguments: &[&str], log: &str) -> Value {
    let output = run(arguments, log);
    assert!(output.status.success(), "{log}\n{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refusal(arguments: &[&str], log: &str) -> String {
    let output = run(arguments, log);
    assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{log}");
    String::from_utf8(output.stderr).unwrap()
}

fn leaf_lines(pattern: &str, scores: &[&str]) -> String {
    let names = ["C", "D", "F", "G"];
    scores.iter().zip(names).map(|(score, name)| pattern.replace('@', score).replace('$', name) + "\n").collect()
}

#[test]
fn the_last_value_is_judged_in_whatever_words() {
    for ending in [
        "@",
        "value 6\nFinal answer: @",
        "The best value from node A is: @",
        "The value of the best move is @.",
        "Best move: B with value @",
        "Result: @ (6 nodes visited)\nTime: 0.002 s\nProcess finished with exit code 0",
        "MIN returns 2\nMAX at depth 0 returns @",
        "(@, 'B')",
        "bestScore=@ bestMove=0",
        "Alpha-beta pruning: @",
        "minimax([[6, 8], [2, 9]]) = @",
        "Out[3]: @",
        "Test 1: @",
        "Ergebnis: @",
        "Move 0 has value 6\nMove 1 has value 2\nUtility: @",
    ] {
        let log = |value| leaf_lines("Leaf: @", &["6", "8", "2"]) + &ending.replace('@', value);
        let right = judged(&[TREE], &log("6"));
        assert!(right["correct"] == true && right["judged"][0] == "value", "{ending}: {right}");
        assert_eq!(judged(&[TREE], &log("8"))["first_difference"]["found"], "value 8", "{ending}");
    }
    assert_eq!(judged(&[TREE], "6 8 2\nResult: None")["correct"], false);
    assert_eq!(judged(&[TREE], &format!("{HEADINGS}{LEAF_ROWS}Result: 8"))["correct"], false);
}

#[test]
fn an_average_may_be_rounded_to_two_places() {
    let thirds = "#tree=[chance(1,4,6),2]";
    for (value, is_right) in [("3.67", true), ("3.6666666666666665", true), ("3.7", false), ("3.66", false)] {
        assert_eq!(judged(&[thirds], &format!("1 4 6 2\nvalue {value}"))["correct"], is_right, "{value}");
    }
}

#[test]
fn leaves_are_found_among_stray_lines() {
    for pattern in [
        "MIN at depth 1, alpha=-inf, beta=inf\n  Leaf at depth 2: @\nMIN updated best to 6",
        "Entering node $\nLeaf $ has value @\nNode $ returns @",
        "2027-01-05 10:15:02,118 DEBUG terminal state, utility=@",
        "\u{1b}[32mVisiting\u{1b}[0m $",
        "Evaluating node [6, 8]\nEvaluating node @",
        "Leaf 7: @ (alpha=1, beta=5)\nSkipping leaf 9\nbanana",
        "Blatt @",
    ] {
        let log =
            |scores| format!("$ python3 hw2.py\n{}Value: 6\nStudent 4471 says hello\n", leaf_lines(pattern, scores));
        let right = log(&["6", "8", "2"]);
        for log in
            [right.clone(), right.replace('\n', "\r"), format!("```text\n{right}```\n").replace('\n', "\r\n\r\n")]
        {
            let report = judged(&[TREE], &log);
            assert!(report["correct"] == true && report["judged"] == json!(["value", "leaves"]), "{log}: {report}");
        }
        assert_eq!(judged(&[TREE], &log(&["6", "8", "2", "9"]))["diagnosis"], "no-pruning", "{pattern}");
    }
}

#[test]
fn a_table_is_found_among_stray_lines() {
    let table = format!("{HEADINGS}{LEAF_ROWS}A,0,6,6,inf\n");
    for log in [
        table.replace('\n', "\r"),
        format!("```csv\n{table}```"),
        table.replace("F,2", ",,,,\ncutoff!\n\nF,2") + "Total,6,22,,\nNodes visited: 6",
        table.replace(',', " | "),
        table.replace(',', "   "),
        table.repeat(2),
    ] {
        let report = judged(&[TREE], &log);
        assert!(report["correct"] == true && report["judged"] == json!(["value", "leaves"]), "{log}: {report}");
        assert_eq!(judged(&[TREE], &log.replace('8', "9"))["correct"], false, "{log}");
    }
}

#[test]
fn the_programs_input_is_not_the_leaves_read() {
    for input in
        ["Leaves: 6 8 2 9", "[6, 8, 2, 9]", "tree [[6, 8], [2, 9]]", "Input: 6, 8, 2, 9", "C: 6\nD: 8\nF: 2\nG: 9"]
    {
        for leaves in ["Visited: 6 8 2", "Visiting C\nVisiting D\nVisiting F", "6\n8\n2"] {
            assert_eq!(judged(&[TREE], &format!("{input}\n{leaves}\nValue: 6"))["correct"], true, "{input} {leaves}");
        }
        assert_eq!(judged(&[TREE], &format!("{input}\nVisited: 6 8 2 9\nValue: 6"))["correct"], false, "{input}");
    }
    let input_alone = judged(&[TREE, "--algorithm", "minimax"], "Leaf values: [6, 8, 2, 9]\nResult: 6");
    assert_eq!(input_alone["judged"], json!(["value"]));
}

#[test]
fn two_runs_are_not_spliced() {
    let right = "leaf 6\nleaf 8\nleaf 2\nvalue 6\n";
    for (log, line) in [
        ("leaf 6\nleaf 8\nvalue 6\nleaf 2\nvalue 6".into(), 4),
        (right.replace("value 6", "value 8") + right, 5),
        (right.to_owned() + &right.replace("value 6", "leaf 9\nvalue 6"), 5),
        ("Value: 6\nRead: 6 8\nValue: 6\nRead: 6 8 2".into(), 3),
        ("6 8 2 9\nMAX returns 6\nC: 6\nD: 8\nMAX returns 6\nC: 6\nD: 8\nF: 2".into(), 6),
        (format!("{HEADINGS}{LEAF_ROWS}G,2,9,6,2\n{HEADINGS}{LEAF_ROWS}"), 7),
    ] {
        let error = refusal(&[TREE], &log);
        assert!(error.contains(&format!("Line {line}: A second run")), "{log}: {error}");
    }
    let inner_values = "leaf 6\nleaf 8\nvalue 6\nleaf 2\nvalue 2\nvalue 6";
    for log in [&right.repeat(2), inner_values] {
        assert_eq!(judged(&[TREE], log)["correct"], true, "{log}");
    }
}

#[test]
fn a_logs_move_is_judged_where_its_meaning_is_clear() {
    for (line, is_right, is_judged) in [
        ("move 0", true, true),
        ("move 1", false, true),
        ("move 2", false, true),
        ("Best move: B", true, true),
        ("MAX chooses E", false, true),
        ("Best move: 1", true, false),
        ("move None", true, false),
    ] {
        let report = judged(&[TREE], &format!("6 8 2\n{line}\nvalue 6"));
        assert_eq!((report["correct"] == true, report["judged"][1] == "move"), (is_right, is_judged), "{line}");
    }
}

#[test]
fn a_log_of_deepening_is_judged_by_its_last_answer() {
    let log = |value| format!("value 0\nleaf 6\nleaf 2\nvalue 2\nleaf 6\nleaf 8\nleaf 2\nvalue {value}");
    let report = judged(&[TREE, "--deepen"], &log(6));
    assert!(report["correct"] == true && report["judged"] == json!(["value"]), "{report}");
    assert_eq!(judged(&[TREE, "--deepen"], &log(2))["correct"], false);
}

#[test]
fn a_log_that_never_ends_is_refused() {
    assert!(refusal(&[TREE], &"leaf 6\n".repeat(300_000)).contains("far longer than any search"));
    assert!(refusal(&[], &format!("tree [3,5]\n{}", "leaf 3\n".repeat(1_000))).contains("Line 302: By here"));
}

/// The root's second move ties with its first as a bound, and is worth less.
fn pacman_test(agent: &str, last_score: u32) -> String {
    let path = format!("{}/{agent}-{last_score}-{:?}.test", env!("CARGO_TARGET_TMPDIR"), std::thread::current().id());
    let text = format!(
        "class: \"GraphGameTreeTest\"\nalg: \"{agent}\"\ndepth: \"1\"\nnum_agents: \"2\"\nstart_state: \"top\"\n\
         win_states: \"k m n\"\nsuccessors: \"\"\"\ntop Left g\ntop Right h\ng Down k\nh Left m\nh Right n\n\"\"\"\n\
         evaluation: \"\"\"\nk 8.0\nm 8.0\nn {last_score}\n\"\"\"\n"
    );
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn a_pacman_test_brings_its_courses_rules_unless_a_flag_gives_others() {
    let test = &pacman_test("AlphaBetaAgent", 3);
    for (pruned, whole) in
        [("Student generated nodes: g h k m top", "Student generated nodes: g h k m n top"), ("k m", "k m n")]
    {
        assert_eq!(judged(&[test], pruned)["diagnosis"], "other-tie-rule");
        assert_eq!(judged(&[test], whole)["correct"], true);
        assert_eq!(judged(&[test, "--prune", "equal"], pruned)["correct"], true);
    }
    let minimax = &pacman_test("MinimaxAgent", 3);
    assert_eq!(judged(&[minimax, "--prune", "equal"], "k m n")["correct"], true);
    let other_tree = "Student generated nodes: g h k m n top\nCorrect generated nodes: g h k top";
    assert!(judged(&[test], other_tree)["trouble"].as_str().unwrap().contains("Check the tree"));
}

#[test]
fn the_autograders_report_of_a_wrong_move_is_read_as_that() {
    let failed = "*** FAIL: test_cases/q3/tie.test\n";
    let wrong_move = format!(
        "{failed}***     Incorrect move for depth=1\n***         Student move: Right\n***         Optimal move: Left\n"
    );
    let report = wrong_move.clone() + "***     Tree:\n***       top\n***     8   8   3\n";
    // The autograder refuses the second move even where it is as good as the first.
    for last_score in [3, 9] {
        let verdict = judged(&[&pacman_test("AlphaBetaAgent", last_score)], &report);
        assert_eq!(verdict["first_difference"], json!({"line": 1, "expected": "move Left", "found": "move Right"}));
        assert_eq!(verdict["judged"], json!(["move"]));
    }
    let test = &pacman_test("AlphaBetaAgent", 3);
    assert_eq!(judged(&[test], &report.replace("Right", "None"))["first_difference"]["found"], "move None");
    let nodes = "***         Student generated nodes: g h k m top\n";
    assert_eq!(judged(&[test], &(wrong_move.clone() + nodes))["judged"], json!(["move", "leaves"]));
    assert!(refusal(&[test], &(wrong_move + failed + nodes)).contains("Line 6: This is a second test"));
    assert!(refusal(&[test], &report.replace("Left", "North")).contains("no move “North”"));
    assert!(refusal(&["#tree=chance(3,5)"], "Student move: Left").contains("no move “Left”"));
    assert!(
        refusal(&[test], "*** Bug: Suboptimal moves\n*** Student Move:West\n*** Optimal Move:East")
            .contains("whole game")
    );
}
