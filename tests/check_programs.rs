//! `check -- PROGRAM`, with right programs in several styles, and the slips that students make in each.
#![cfg(all(feature = "cli", unix))]

use serde_json::{Value, json};

const MAIN: &str = "
import json, sys
for line in sys.stdin:
    value, move = decide(json.loads(line))
    print('move', move)
    print('value', value)
";
const NEGAMAX: &str = "
inf = float('inf')
def search(node, alpha, beta, sign, depth):
    if type(node) is int:
        print('leaf', node)
        return sign * node
    best, floor = -inf, alpha
    # Look up.
    for child in node:
        best = max(best, -search(child, -beta, -alpha, -sign, depth - 1))
        alpha = max(alpha, best)
        if alpha >= beta: break
    # Store.
    return best
def decide(root, depth=99):
    top, move = -inf, None
    for place, child in enumerate(root):
        score = -search(child, -inf, -top, -1, depth)
        if score > top: top, move = score, place
    return top, move
";

fn changed(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old}");
    source.replace(old, new)
}

fn with_a_table() -> String {
    let look_up = "key = (str(node), sign)
    low, high = table.get(key, (-inf, inf))
    if low == high or low >= beta: return low
    if high <= alpha: return high";
    let store = "table[key] = (-inf if best <= floor else best, inf if best >= beta else best)";
    changed(&changed(NEGAMAX, "# Look up.", look_up), "# Store.", store) + "table = {}"
}

fn with_deepening() -> String {
    let passes = "once = decide
def height(node): return 0 if type(node) is int else 1 + max(map(height, node))
def decide(root): return [once(root, depth) for depth in range(height(root))][-1]";
    changed(NEGAMAX, "# Look up.", "if depth == 0: return 0") + passes
}

fn printed(flags: &[&str], source: &str) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_minimax-lab"));
    String::from_utf8(command.arg("check").args(flags).args(["--", "python3", "-c", source]).unwrap().stdout).unwrap()
}

fn judged(flags: &[&str], search: &str) -> Value {
    serde_json::from_str(&printed(&[flags, &["--json"]].concat(), &(search.to_owned() + MAIN))).unwrap()
}

#[test]
fn any_best_move_passes() {
    let last_of_equals = changed(&changed(NEGAMAX, "alpha >= beta", "alpha > beta"), "score > top", "score >= top");
    for report in [
        judged(&[], NEGAMAX),
        judged(&[], &changed(NEGAMAX, "float('inf')", "999")),
        judged(&["--prune", "strict"], &last_of_equals),
    ] {
        assert!(report["correct"] == true && report["judged"] == json!(["value", "move", "leaves"]), "{report}");
    }
}

#[test]
fn a_wrong_move_is_caught_though_values_and_leaves_are_right() {
    for (old, new) in [
        ("score > top", "score >= top"),
        ("return top, move", "return top, place"),
        ("return top, move", "return top, 0"),
        ("return top, move", "return top, move + 1"),
        ("return top, move", "return top, move - len(root)"),
        ("return top, move", "return top, move or None"),
        ("return top, move", "return top, root[move]"),
    ] {
        let report = judged(&[], &changed(NEGAMAX, old, new));
        let expected = report["first_difference"]["expected"].as_str().unwrap_or_default();
        assert!(report["correct"] == false && expected.starts_with("move"), "{new}: {report}");
        let habit = match new {
            "score >= top" => Some("move-from-a-bound"),
            "return top, place" | "return top, 0" => Some("move-ignores-values"),
            _ => None,
        };
        assert!(report["diagnosis"].as_str() == habit && report["hint"].is_null(), "{new}: {report}");
    }
    let words = printed(&[], &(changed(NEGAMAX, "score > top", "score >= top") + MAIN));
    assert!(
        words
            .contains("Move 1 leads to C, which is worth 1, but the best move is worth 4. C returns 4 only as a bound")
    );
}

#[test]
fn a_habit_is_still_named_when_the_program_gives_moves() {
    assert_eq!(judged(&[], &changed(NEGAMAX, "-inf, -top", "-inf, inf"))["diagnosis"], "root-bound-not-carried");
}

#[test]
fn the_trees_show_up_small_infinities_and_assumed_shapes() {
    for (old, new) in
        [("float('inf')", "100"), ("child in node:", "child in node[:3]:"), ("# Look up.", "if depth == 93: return 0")]
    {
        assert_eq!(judged(&["--table"], &changed(NEGAMAX, old, new))["correct"], false, "{new}");
    }
}

#[test]
fn a_program_that_gives_no_move_is_told_so_in_words_and_in_gradescope() {
    let results = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-move.json");
    let never = changed(NEGAMAX, "return top, move", "return top, None");
    assert_eq!(judged(&[], &never)["judged"], json!(["value", "leaves"]));
    let words = printed(&["--gradescope", results], &(never + MAIN));
    assert!(words.starts_with("Correct") && words.contains("Not tested: the move,"), "{words}");
    assert!(std::fs::read_to_string(results).unwrap().contains("Not tested: the move,"));
}

#[test]
fn a_programs_own_lines_do_not_count_against_it() {
    let chatter = "print('move', place); print('leaf reached'); print('value updated'); score = -search";
    let chatty = changed(NEGAMAX, "score = -search", chatter);
    let no_move = changed(MAIN, "print('move', move)", "pass");
    let move_last = no_move.clone() + "    print('move', move)";
    for source in [chatty.clone() + MAIN, chatty + &no_move, NEGAMAX.to_owned() + &move_last] {
        assert!(printed(&[], &source).starts_with("Correct"), "{source}");
    }
}

#[test]
fn a_table_or_deepening_passes_with_its_flag_and_is_told_of_it_without() {
    let prints_estimates = changed(&with_deepening(), "depth == 0: return 0", "depth == 0: print('leaf', 0); return 0");
    for (flags, search) in [
        (&["--table"][..], with_a_table()),
        (&["--table", "on"], with_a_table()),
        (&["--deepen"], with_deepening()),
        (&["--deepen", "reorder"], prints_estimates),
    ] {
        let report = judged(flags, &search);
        assert!(report["correct"] == true && report["judged"] == json!(["value", "move"]), "{flags:?}: {report}");
        let unflagged = judged(&[], &search);
        assert!(
            unflagged["hint"].as_str().unwrap().contains("--table or --deepen") && unflagged["diagnosis"].is_null()
        );
    }
}

#[test]
fn faults_in_a_table_or_in_deepening_show_in_the_answers() {
    for (old, new) in [
        ("(str(node), sign)", "str(node)"),
        ("-inf if best <= floor else best", "best"),
        ("inf if best >= beta else best", "best"),
        ("best <= floor", "best < floor"),
        ("if best >= beta else", "if best > beta else"),
        ("score > top", "score >= top"),
    ] {
        assert_eq!(judged(&["--table"], &changed(&with_a_table(), old, new))["correct"], false, "{old}");
    }
    let one_pass_short = changed(&with_deepening(), "range(height(root))", "range(max(1, height(root) - 1))");
    assert_eq!(judged(&["--deepen"], &one_pass_short)["correct"], false);
}
