//! Programs in any language: a player of tic-tac-toe, and searches with the habits that only programs have.

use super::*;

const PLAYER: &str = "
import sys
from functools import cache

LINES = ['012', '345', '678', '036', '147', '258', '048', '246']

def options(board):
    mark = 'XO'[board.count('.') % 2 == 0]
    return {cell: board[:cell] + mark + board[cell + 1:] for cell in range(9) if board[cell] == '.'}

@cache
def value(board):
    if any(''.join(board[int(cell)] for cell in line) in ('XXX', 'OOO') for line in LINES):
        return -1
    return max((-value(after) for after in options(board).values()), default=0)

for board in sys.stdin.read().split():
    print('move', min(options(board).items(), key=lambda option: value(option[1]))[0])
";

const SEARCH: &str = "
import json, sys
from math import inf

def search(node, alpha, beta, is_max):
    if not isinstance(node, list):
        print('leaf', node)
        return node, None
    best, move = -inf if is_max else inf, None
    for place, child in enumerate(node):
        v = search(child, alpha, beta, not is_max)[0]
        if v > best if is_max else v < best:
            best, move = v, place
        if is_max: alpha = max(alpha, best)
        else: beta = min(beta, best)
        if alpha >= beta: break
    return best, move

for line in sys.stdin:
    value, move = search(json.loads(line), -inf, inf, True)
    print('move', move)
    print('value', value)
";

fn played(source: &str) -> Value {
    run(&["check", "--game", "tic-tac-toe", "--json", "--", "python3", "player.py"], &[("player.py", source)]).json()
}

#[test]
fn a_player_is_judged_by_its_moves() {
    assert_eq!(played(PLAYER)["correct"], true);
    let careless = played(&PLAYER.replace("min(options", "max(options"));
    assert_eq!(
        (&careless["correct"], careless["position"].as_str().map(|board| board.matches('.').count())),
        (&false.into(), Some(2))
    );
    let silent = played(&PLAYER.replace(".split():", ".split()[:9]:"));
    assert!(
        silent["correct"] == false
            && silent["position"].is_string()
            && silent["trouble"].as_str().unwrap().contains("only 9")
    );
}

#[test]
fn a_program_takes_no_other_source() {
    for source in [["--game", "nim"], ["--example", "default"]] {
        assert_eq!(run(&[&["check"], &source[..], &["--", "python3"]].concat(), &[]).code, 2);
    }
}

#[test]
fn the_habits_of_programs_are_named_from_what_one_prints() {
    for (right, wrong, habit) in [
        ("v > best if", "v >= best if", "move-from-a-bound"),
        ("return best, move", "return best, place", "move-ignores-values"),
        ("beta, not is_max", "beta, False", "turn-not-switched"),
        ("return node, None", "return (node if is_max else -node), None", "wrong-viewpoint"),
        ("if is_max: alpha", "if not is_max: alpha", "wrong-bound-updated"),
        ("alpha = max(alpha, best)", "alpha = best", "bound-loosened"),
    ] {
        let report =
            run(&["check", "--json", "--", "python3", "search.py"], &[("search.py", &SEARCH.replace(right, wrong))])
                .json();
        assert_eq!(report["diagnosis"], habit, "{report}");
    }
}
