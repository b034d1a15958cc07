//! Texts as people and their tools write them. Each is read rightly, or refused with its cause.
#![cfg(feature = "cli")]

use serde_json::{Value, json};

const SIMPLEST: &str = "[[3,5],[2,9]]";

/// The report, or the error's message.
fn solve(flags: &[&str], text: &str) -> Result<Value, String> {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_minimax-lab"));
    command.args(["solve", "--json"]).args(flags);
    if flags.contains(&"--game") {
        command.args(["--position", text]);
    } else {
        command.arg("-").write_stdin(text);
    }
    let output = command.output().unwrap();
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{text}: {output:?}"),
    }
}

#[track_caller]
fn assert_read(flags: &[&str], texts: &[&str], value: &str, nodes: u32) {
    for text in texts {
        let report = solve(flags, text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((&report["value"], &report["nodes_total"]), (&json!(value), &json!(nodes)), "{text}");
    }
}

#[track_caller]
fn assert_refused(flags: &[&str], texts: &[&str], cause: &str) {
    for text in texts {
        let error = solve(flags, text).expect_err(text);
        assert!(error.contains(cause), "{text}: {error}");
        assert!(flags.contains(&"--game") || error.contains(SIMPLEST), "{text}: {error}");
    }
}

/// Each text gives the same search, one ply deep, as the plain position does.
#[track_caller]
fn assert_position(flags: &[&str], texts: &[&str], game: &str, position: &str) {
    let one_ply = ["--depth", "1", "--detail"];
    let expected = solve(&[&one_ply[..], &["--game", game]].concat(), position).unwrap();
    for text in texts {
        assert_eq!(solve(&[&one_ply, flags].concat(), text).as_ref(), Ok(&expected), "{text}");
    }
}

fn notebook(cells: &[(&str, Value)]) -> String {
    let cells: Vec<Value> = cells.iter().map(|(kind, source)| json!({"cell_type": kind, "source": source})).collect();
    serde_json::to_string_pretty(&json!({"cells": cells, "nbformat": 4})).unwrap()
}

#[test]
fn a_notebooks_code_cells_are_one_program() {
    let prose = ("markdown", json!(["Don't try [[1, 2], [3, 4]] (yet"]));
    let lines = ("code", json!(["%matplotlib inline\n", "!ls (\n", "t = [[6, 8],\n", "     [2, 9]]"]));
    let one_string = ("code", json!("t = [[6, 8], [2, 9]]\nshow(t)"));
    assert_read(&[], &[&notebook(&[prose.clone(), lines]), &notebook(&[one_string])], "6", 7);

    let faulty = notebook(&[prose, ("code", json!(["import math\n", "t = [[6, 8], [2, 1/0]]"]))]);
    let line = 1 + faulty.lines().position(|line| line.contains("1/0")).unwrap();
    assert_refused(&[], &[&faulty], &format!("Line {line},"));
    assert_refused(&[], &[&faulty, &faulty[..faulty.len() - 9]], "Jupyter notebook");
}

#[test]
fn a_programs_flat_list_needs_its_branching_factor() {
    let program = "leaves = [6, 8, 2, 9]\nprint(search(0, 0, True, leaves))";
    assert_refused(&[], &[program], "--branching");
    assert_read(&["--branching", "2"], &[program], "6", 7);
    assert_read(&["--branching", "4"], &[program], "9", 5);
}

#[test]
fn rows_of_scores_may_follow_rows_of_edges() {
    let texts = [
        "R S\nR T\nS a\nS b\nT c\nT d\na 6\nb 8\nc 2\nd 9",
        "EDGES\nR,S\nR,T\nS,a\nS,b\nT,c\nT,d\n\nScores:\na,6\nb,8\nc,2\nd,9",
        "parent,child\nR,S\nR,T\nS,a\nS,b\nT,c\nT,d\nleaf,score\na,6\nb,8\nc,2\nd,9",
        "R S T\nS a b\nT c d\na = 6\nb = 8\nc = 2\nd = 9",
        "R: S T\nS: a b\nT: c d\na 6\nb 8\nc 2\nd 9",
        "R S T\nS a b\nT c d\nR 0\nS 0\nT 0\na 6\nb 8\nc 2\nd 9",
        "R S\nR T\nS 6\nS 8\nT 2\nT 9",
    ];
    assert_read(&[], &texts, "6", 7);
    assert_refused(&[], &["R S T\nS a b\nS 0\na 6\nb 8\nT 2"], "static score or one more child");
    assert_refused(&[], &["0 1\n0 2\n1 3\n1 4\n2 20\n3 30\n4 40"], "numbered nodes");
}

#[test]
fn an_outlines_line_may_list_its_leaves() {
    for form in [
        "S (min, leaves: [#])",
        "S (MIN, values: #)",
        "S (MIN) -> #",
        "S (MIN) = [#]",
        "S [MIN]: #",
        "S: MIN [#]",
        "S (#)",
        "S {#}",
        "MIN(#)",
        "S\n    scores: [#]",
    ] {
        let outline = format!("R\n  {}\n  {}", form.replace('#', "6, 8"), form.replace('#', "2, 9"));
        assert_read(&[], &[&outline], "6", 7);
    }
    assert_read(&[], &["R\n  MIN 6 8\n  T2 2 9"], "6", 7);
    assert_refused(&[], &["R\n  Left 6 8\n  Right 2 9", "R\n  6 at depth 2\n  3"], "several numbers");
}

#[test]
fn a_probability_may_be_a_percentage() {
    let texts = [
        "chance((12.5%, 16), (87.5 %, 8))",
        "Chance\n  12.5 %: 16\n  87.5 %: 8",
        "Storm\n  16 (12.5%)\n  8 (87.5%)",
        "{12.5%: 16, 87.5%: 8}",
        r#"{"kind": "chance", "children": [{"p": "12.5%", "value": 16}, {"p": "87,5 %", "value": 8}]}"#,
        "parent,child,p,score\nC,a,12.5%,16\nC,b,87.5%,8",
        "graph TD\nC -->|12.5%| 16\nC -->|87.5 %| 8",
    ];
    assert_read(&[], &texts, "9", 3);
}

#[test]
fn a_mermaid_edge_may_have_an_id() {
    let edges = "R e1@--> S\nR e2@==> T\nS e3@-->|a| 6\nS e4@-- b --> 8\nT --> 2 & 9\ne1@{ animate: true }";
    assert_read(&[], &[edges, &format!("flowchart LR\n{edges}")], "6", 7);
}

#[test]
fn a_probability_that_is_a_letter_is_refused() {
    let texts = [
        "max(chance((q, 6), (1 - q, 2)), 1)",
        "chance((6, a), (2, b))",
        "Chance\n  p: 6\n  q: 2",
        r#"{"kind": "chance", "children": [{"p": "r", "value": 6}, {"p": "s", "value": 2}]}"#,
        r#"digraph { C -> 6 [label="p"]; C -> 2 [label="1-p"] }"#,
    ];
    assert_refused(&[], &texts, "is not a probability");
}

#[test]
fn a_probability_never_becomes_a_name_or_a_score() {
    let texts = [
        "best(best(end(6), end(2), chance(0.3)), end(1))",
        "chance(6, 2, 0.3)",
        "chance((30, 6), (70, 2))",
        "[(0.3, 6), (0.7, 2)]",
        "Chance\n  heads 0.3: 6\n  tails 0.7: 2",
        "Chance\n  30: 6\n  70: 2",
        "Chance\n  0.3\n    6\n  0.7\n    2",
        "MAX\n  0.3: 6\n  0.7: 2",
        "C -> 6 (0.3)\nC -> 2 (0.7)",
        "{type: 'chance', children: [{weight: 3, value: 6}, {weight: 7, value: 2}]}",
        "parent,child,share,score\nC,a,0.3,6\nC,b,0.7,2",
        "digraph { C -> 6 [weight=0.3]; C -> 2 [weight=0.7] }",
    ];
    assert_refused(&[], &texts, "probability");
    assert_read(&[], &["[[0.4, 0.6], [0.3, 0.7]]", "R\n  S: 0.4, 0.6\n  T: 0.3, 0.7"], "0.4", 7);
}

#[test]
fn other_words_for_a_kind_are_read() {
    let chance = [
        "R\n  Random: 6, 2\n  1",
        "R\n  Dice\n    1/2: 6\n    1/2: 2\n  1",
        "max(random(6, 2), 1)",
        "['R', ['Nature', 6, 2], 1]",
        "{children: [{is_chance: true, children: [6, 2]}, 1]}",
        "R -> C, 1\nC (stochastic) -> 6, 2",
    ];
    assert_read(&[], &chance, "4", 5);
    let min = [
        "Minimizer's turn\n  6\n  2",
        "minimum(6, 2)",
        "MIN: 6 2",
        "{maximizingPlayer: false, children: [6, 2]}",
        "{first_player: 'MIN', tree: [6, 2]}",
    ];
    assert_read(&[], &min, "2", 3);
}

#[test]
fn a_word_that_may_be_a_kind_is_refused_where_it_matters() {
    let texts = [
        "R\n  Coin toss: 6, 2\n  1",
        "Opponent\n  6\n  2",
        "White\n  White: 6, 2\n  Black: 1, 3",
        "max(blend(6, 2), blend(1, 3))",
        "MAX\n  Storm: 6, 2\n  Storm: 1, 3",
        "MAX\n  Storm: 6, 2\n  MIN: 1, 3",
        "MAX\n  Storm\n    MIN: 6, 2\n    MIN: 1, 3\n  1",
        r#"{"name": "R", "children": [{"name": "Dice", "children": [6, 2]}, 1]}"#,
        "{children: [{type: 'blend', children: [6, 2]}, 1]}",
        "digraph { R [shape=triangle]; C [shape=circle]; R -> C; R -> 1; C -> 6; C -> 2 }",
        "graph TD\nR --> C:::dice & 1\nC --> 6 & 2",
        "\\begin{forest}[R [Luck [6] [2]] [1]]\\end{forest}",
    ];
    assert_refused(&[], &texts, "max, min or chance");
    let harmless = ["Me\n  Opponent: 6, 8\n  Opponent: 2, 9", "Dice game\n  Roll (min): 6, 8\n  Stay: 2, 9"];
    assert_read(&[], &harmless, "6", 7);
}

#[test]
fn a_link_or_a_saved_file_keeps_its_names_whatever_they_are() {
    let tree = r#"{"name":"MIN","children":[{"name":"Dice","children":[6,8]},{"name":"depth","value":2}]}"#;
    let file = format!(r#"{{"format":"minimax-lab","version":1,"tree":{tree}}}"#);
    assert_read(&[], &[&file, &format!("#tree={tree}")], "6", 5);
}

#[test]
fn a_missing_score_never_becomes_a_name() {
    let texts = [
        "max(min(x, 8), min(2, 9))",
        "max(min(A, 8), min(B, 9))",
        "(max (min x 8) (min y 9))",
        "[[X, 8], [2, 9]]",
        "[[WIN, 8], [LOSS, 9]]",
        "[[1O, 8], [2, 9]]",
        "[x, 8, 2]",
    ];
    assert_refused(&[], &texts, "a score that is unknown");
    let named = ["[[S, 6, 8], [T, 2, 9]]", "(max R (min S 6 8) (min T 2 9))", "[top, [left, 6, 8], [right, 2, 9]]"];
    assert_read(&[], &named, "6", 7);
}

#[test]
fn a_listed_unknown_is_one_wherever_it_stands() {
    let texts = ["max(min(k, 8), min(2, k))", "(max (min k 8) (min 2 k))", "N([N([N(k), N(8)]), N([N(2), N(k)])])"];
    assert_read(&["--unknowns", "k=6"], &texts, "6", 7);
    assert_read(&["--unknowns", "x=8"], &["[[x,2,3],[4,5,6],[7,8,9]]"], "7", 13);
    assert_read(&["--unknowns", "K=6"], &["[[K, 8], [2, K]]"], "6", 7);
    assert_refused(&["--unknowns", "k=6"], &["[[K, 8], [2, k]]", "(r (s k 8) (t 2 k))"], "unknown");
    assert_refused(&[], &["max(min(6, 8), min(2, k))"], "--unknowns");
}

#[test]
fn a_call_or_a_title_around_the_tree_is_never_a_ply() {
    let object = "{children: [{children: [6, 8]}, {children: [2, 9]}]}";
    let calls = "Node([Node([Node(6), Node(8)]), Node([Node(2), Node(9)])])";
    let read = [
        &*format!("let t = build({object});"),
        &format!("t = reactive({object})"),
        &format!("t = new Node({object})"),
        &format!("t = make_game({calls})"),
        "t = from_list([[6, 8], [2, 9]], 20)",
        "max (min (6, 8), min (2, 9))",
    ];
    assert_read(&[], &read, "6", 7);
    let refused = [
        &*format!("t = hydrate({calls})"),
        &format!("[{object}]"),
        "t = Puzzle([[6, 8], [2, 9]], 20)",
        "(minimax '((6 8) (2 9)) 20)",
        "Exercise 4\n  R\n    S: 6, 8\n    T: 2, 9",
    ];
    assert_refused(&[], &refused, "one more level");
}

#[test]
fn sums_and_settings_are_no_leaves() {
    assert_refused(
        &[],
        &["[[sqrt(4), 8], 1]", "max(sum(1, 2), 1)", "R\n  minus 3\n  2", "R\n  ≤ 3\n  2"],
        "calculation",
    );
    assert_refused(&[], &["R\n  depth: 12\n  x: 2", "{input: [[6, 8], [2, 9]], expected: 16}"], "setting");
    assert_refused(&[], &["R\n  value: 12\n  children: [6, 8]"], "its parent's score");
}

#[test]
fn every_error_names_the_format_and_shows_the_simplest() {
    for (text, format) in [
        ("[[1, 2], []]", "nested brackets"),
        ("{value: high}", "nested objects"),
        ("import sys\nprint(1)", "a program"),
        ("R -> S, T\nS = 1", "a list of edges"),
        ("R -> 1\nQ -> 2", "a list of edges"),
        ("parent,child,score\nR,u,high", "a table"),
        ("digraph { R -> u }", "Graphviz's DOT"),
        ("graph TD\nR --> u[4", "a Mermaid flowchart"),
        ("\\begin{forest}[R [u]]\\end{forest}", "LaTeX"),
        ("R\n  1 (cut)\n  2", "an outline"),
        ("1 2 three 4\n5 six", "a flat list of scores"),
        ("<tree><leaf/></tree>", "XML or HTML"),
        ("\\pstree{\\TR{R}}{\\TR{1} \\TR{2}}", "a PSTricks tree"),
    ] {
        assert_refused(&[], &[text], &format!("The text was taken for {format}."));
    }
    assert_refused(&[], &[" "], "No format was recognised.");
}

#[test]
fn pgn_is_read_as_tools_write_it() {
    let texts = [
        "[Event \"Blitz [3+2]\"]\n[Variant \"Standard\"]\n\n1. c4 { [%clk 0:03:00] } 1... g6?! (1... e5 2. Nc3 --) 1-0",
        "[Event \"The \\\"Open\\\"\"]\r[FEN \"\"]\r; a comment\r1.c4$1$14 g6 N ± {[#]} 1/2-1/2",
        "From our club\n[Event \"The \"big\" one\"]\n1. c4 g6*",
        "```pgn\n1 c4! g6 +- *\n```",
    ];
    assert_position(&[], &texts, "chess", "c4 g6");
    assert_position(&["--game", "chess"], &texts, "chess", "c4 g6");
}

#[test]
fn one_of_several_games_or_positions_is_picked() {
    let games = "[Event \"first\"]\n\n1. e4 e5\n\n[Event \"second\"]\n\n1. c4 g6\n";
    let fen = "rnbqkbnr/pppppp1p/6p1/8/2P5/8/PP1PPPPP/RNBQKBNR w KQkq -";
    let lines = format!("# A suite\n4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id \"first\";\n{fen} bm d4; id \"second\";\n");
    for flags in [&[][..], &["--game", "chess"]] {
        assert_refused(flags, &[games, &lines, "1. e4 e5 1-0\n1. c4 g6 0-1"], "--pick");
        for pick in ["2", "second"] {
            assert_position(&[flags, &["--pick", pick]].concat(), &[games, &lines], "chess", "c4 g6");
        }
        assert_refused(&[flags, &["--pick", "3"]].concat(), &[games, &lines, "1. e4 e5"], "“3” is no game");
    }
}

#[test]
fn another_kind_of_chess_or_checkers_is_refused_by_name() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    for (game, text, name) in [
        ("chess", "[Variant \"King of the Hill\"]\n1. e4 e5 *", "King of the Hill"),
        ("chess", &format!("{start} w HAha - 0 1"), "Chess960"),
        ("chess", &format!("{start}[] w KQkq - 0 1"), "Crazyhouse"),
        ("chess", &format!("{start} w KQkq - 3+3 0 1"), "Three-check"),
        ("checkers", "[GameType \"22\"]\n1. 11-15 *", "Italian"),
        ("checkers", "[GameType \"21,B,10,10,N1,0\"]\n*", "another board"),
        ("checkers", "[Event \"Club\"]\n1. 32-28 19-23 2. 37-32 *", "10×10"),
        ("checkers", "W:W31-50:B1-20", "10×10"),
    ] {
        assert_refused(&[], &[text], name);
        assert_refused(&["--game", game], &[text], name);
    }
    assert_position(&[], &["[GameType \"21\"]\n1. 9-14 *"], "checkers", "9-14");
}

#[test]
fn a_boards_empty_cells_have_many_marks() {
    let boards = ["OEE\nEXE\nEEX", "[['O','E','E'],['E','X','E'],['E','E','X']]", "O 2 3\n4 X 6\n7 8 X"];
    assert_position(&[], &boards, "tic-tac-toe", "O...X...X");

    let board = format!("{0}---OX------XXX--{0} O", "-".repeat(24));
    let others = [board.replace('-', "*"), board.replace('-', "E"), board.replace('X', "*")];
    assert_position(&[], &others.each_ref().map(String::as_str), "othello", &board);
    assert_refused(&[], &[&board.replacen('-', "*", 1)], "“*”");
}

#[test]
fn an_impossible_position_gets_its_own_error() {
    let fen = "4k3/8/8/8/8/8/8/7R w - - 0 1";
    let texts = [fen, &format!("FEN: {fen}"), &format!("Puzzle 3\n{fen}"), &format!("{fen}\nWhite to move")];
    assert_refused(&[], &texts, "White has no king");
    assert_refused(&[], &["4k3/8/8/4K3 w - - 0 1"], "4 ranks");
    assert_refused(&[], &["X X X\n4 5 6\n7 8 9"], "take turns");
    assert_refused(&[], &["1. e4 e5 2. Ke3 3 4"], "not a legal move");
    assert_read(&[], &["e4 e5\ne4 c5\ne5 3\nc5 1", "1. e4\n  e5 = 3\n  c5 = 1"], "3", 3);
}
