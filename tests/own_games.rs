//! Games that people bring: in Python, as a typed graph, or too large for a tree.
#![cfg(feature = "cli")]

mod common;

use common::{Ran, run};
use serde_json::json;

const HALVING: &str = include_str!("fixtures/games/halving.py");
const COINS: &str = include_str!("fixtures/games/coins.py");
const TOKENS: &str = include_str!("fixtures/games/tokens.py");
const TURN_IN_A_GLOBAL: &str = "turn = [0]\ndef initial_state(): return 4\ndef player(s): return turn[0]\n\
    def actions(s): return [1]\ndef result(s, a): turn[0] = 1 - turn[0]; return s - a\n\
    def terminal(s): return s == 0\ndef utility(s): return 1\n";
const BACKWARD: &[&str] = &["--algorithm", "retrograde"];

fn python(source: &str, flags: &[&str]) -> Ran {
    run(&[&["solve", "--game", "game.py", "--json"], flags].concat(), &[("game.py", source)])
}

fn typed(text: &str, flags: &[&str]) -> Ran {
    run(&[&["solve", "graph.txt", "--json"], flags].concat(), &[("graph.txt", text)])
}

#[test]
fn each_form_of_python_game_has_one_value_by_every_search() {
    for (source, value) in [(HALVING, "1"), (COINS, "-0.5"), (TOKENS, "-1")] {
        for algorithm in ["minimax", "alpha-beta", "negamax", "pvs", "mtdf", "retrograde"] {
            assert_eq!(python(source, &["--algorithm", algorithm]).json()["value"], value, "{algorithm}\n{source}");
        }
    }
    assert_eq!(python(COINS, &["--algorithm", "mcts"]).json()["estimate"], true);
    let start = &python(HALVING, &[BACKWARD, &["--detail"]].concat()).json()["positions"][0];
    assert_eq!(
        (&start["position"], &start["best"], &start["grundy"]),
        (&json!("(11, 'agent')"), &json!(["less"]), &json!(null))
    );
}

#[test]
fn a_game_that_is_made_in_the_main_block_is_the_one_that_is_solved() {
    let script = TOKENS
        .replace("game = Tokens(5)", "if __name__ == '__main__':\n    size = 5\n    game = Tokens(size)\n    input()");
    assert_eq!(python(&script, &[]).json(), python(TOKENS, &[]).json());
}

#[test]
fn a_link_holds_the_positions_and_no_code() {
    let link = run(&["export", "--game", "game.py", "--to", "link"], &[("game.py", HALVING)]).output();
    assert_eq!(
        run(&["solve", link.trim(), "--json", "--python", "no-such-python"], &[]).json(),
        python(HALVING, &[]).json()
    );
}

#[test]
fn a_released_link_to_a_listed_game_opens() {
    let solved = run(&["solve", include_str!("fixtures/v1/listed-game.txt").trim(), "--json"], &[]).json();
    assert_eq!((&solved["value"], &solved["moves"][0]), (&json!("1"), &json!("less")));
}

#[test]
fn a_fault_in_a_python_game_is_named_with_its_line() {
    for (source, words) in [
        (COINS.replace("pop(0 ", "pop(7 "), ["line 26", "IndexError"]),
        (COINS.replace("list(state[0])", "state[0]"), ["line 26", "changes the state"]),
        (COINS.replace("    row = list", "    while True: pass\n    row = list"), ["line 25", "did not finish"]),
        (COINS.replace("state[1] / 2", "None"), ["line 20", "not a number"]),
        (COINS.replace("{\"left\", \"right\"}", "[]"), ["line 12", "no move"]),
        (COINS.replace("else \"first\"", "else \"third\""), ["line 8", "more than two players"]),
        (TOKENS.replace("game = Tokens(5)", ""), ["line 7", "needs arguments"]),
        (TOKENS.replace("Tokens(5)", "Tokens(five)"), ["line 29", "NameError"]),
        (format!("[].apend(3)\n{COINS}"), ["line 1", "AttributeError"]),
        (format!("size = int(input())\n{}", TOKENS.replace("Tokens(5)", "Tokens(size)")), ["line 1", "type or click"]),
        (COINS.replace("def player(state):", "def player(state):\n    return"), ["line 8", "returns None"]),
        (TURN_IN_A_GLOBAL.into(), ["line 3", "Keep the turn in the state"]),
        (HALVING.replace("def player", "def player("), ["Line 8", "syntax"]),
        ("print(1)".into(), ["game.py", "no game"]),
    ] {
        let refusal = python(&source, &[]).refusal();
        assert!(words.iter().all(|word| refusal.contains(word)), "{words:?}: {refusal}");
    }
}

#[test]
fn a_python_game_that_is_too_large_is_cut_and_says_so() {
    let source = "def initial_state(): return ''\ndef player(s): return len(s) % 2\ndef actions(s): return 'abcdefghijklmnopqrstuvwxyz'\n\
        def result(s, a): return s + a\ndef terminal(s): return False\ndef utility(s): return 0\ndef evaluate(s): return s.count('z') / 10\n";
    let ran = python(source, &[]);
    assert!(
        ran.stderr.contains("cut at a depth of 3 plies") && ran.stderr.contains("own evaluation"),
        "{}",
        ran.stderr
    );
    let solved = ran.json();
    assert_eq!((&solved["value"], &solved["estimate"]), (&json!("0.2"), &json!(true)));
    assert!(python(source, BACKWARD).refusal().contains("listed only to a depth of 3"));
}

#[test]
fn a_typed_cycle_needs_the_rule() {
    let ring: String =
        (0..1_000).map(|place| format!("n{place} -> n{}, {}\n", (place + 1) % 1_000, [-1, 1][place % 2])).collect();
    for (text, flags) in
        [("S -> A, -2\nA -> S, 5\n", &[][..]), ("S -> A, -2\nA -> S, 5\n", BACKWARD), (&ring, BACKWARD)]
    {
        assert!(typed(text, flags).refusal().contains("--loops 0"));
        assert_eq!(typed(text, &[flags, &["--loops", "0.5"]].concat()).json()["value"], "0.5");
    }
    assert!(typed(&ring, &["--loops", "0"]).refusal().contains("--algorithm retrograde"));
    // Round three nodes, a position comes again only on the second lap, when the same player is to move.
    assert_eq!(typed("A -> B\nB -> C\nC -> A, 3", &["--loops", "0"]).json()["nodes_total"], 9);
}

#[test]
fn what_cannot_be_solved_backward_is_refused_by_name() {
    for (text, flags, words) in [
        (r#"[{"kind":"chance","children":[1,2]},3]"#, &[][..], "chance node"),
        ("[[1,2],[3,4]]", &["--depth", "1"], "depth"),
        (r#"[[{"key":"k","children":[1,2]}],[{"key":"k","children":[1,3]}]]"#, &[], "differ below"),
    ] {
        assert!(typed(text, &[BACKWARD, flags].concat()).refusal().contains(words), "{words}");
    }
}

#[test]
fn a_game_past_the_trees_limit_is_solved_with_no_tree() {
    let mate_in_three = "r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1";
    for (flags, value, first) in [
        (&["--game", "chess", "--position", mate_in_three, "--depth", "5"][..], "995", "Ra6+"),
        (&["--game", "nim", "--position", "1,5,3,15"], "1", "8 from d"),
    ] {
        let ran = run(&[&["solve", "--json"], flags].concat(), &[]);
        assert!(ran.stderr.contains("no tree was kept"), "{}", ran.stderr);
        let solved = ran.json();
        assert_eq!(
            (&solved["value"], &solved["moves"][0], &solved["estimate"]),
            (&json!(value), &json!(first), &json!(null))
        );
    }
}
