"""Runs one of the student's searches on test trees."""

from __future__ import annotations

from functools import partial
from typing import Callable

from .program import Program
from .recorder import run_case
from .stand_ins import aima, isolation, pacman
from .trees import TestTree, TreeState
from .values import Json, atom

# A search that keeps crashing has shown enough, and each overflow of the stack is slow.
MOST_FAILURES = 12

# Each makes the root's state, lists its moves, and calls the student's search on it.
Course = tuple[
    Callable[[TestTree, Json], TreeState],
    Callable[[int], object],
    Callable[[Program, Json, Json, TreeState], object],
]
COURSES: dict[str, Course] = {
    "pacman": (pacman.root, pacman.move_at, pacman.call),
    "aima": (aima.root, aima.move_at, aima.call),
    "isolation": (isolation.root, isolation.move_at, isolation.call),
}


def run(program: Program, request: Json) -> list[Json]:
    make_root, move_at, call = COURSES[request["assignment"]]
    outcomes = []
    failures = 0
    for case in request["cases"]:
        tree = TestTree(case)
        state = make_root(tree, case)
        returned, outcome = run_case(partial(call, program, request["entry"], case, state), request, case["seed"])
        moves = [move_at(place) for place in range(len(tree.children[0]))]
        # Courses return the move alone, or beside its value in either order.
        pieces = [returned]
        if request["assignment"] != "pacman" and isinstance(returned, (tuple, list)):
            pieces += returned
        choice = next((moves.index(piece) for piece in pieces if piece in moves), None)
        outcomes.append(
            {**outcome, **tree.seen(), "choice": choice, "atom": atom(returned), "is_changed": state.node != 0}
        )
        if outcome["failure"]:
            failures += 1 if outcome["failure"]["kind"] == "crash" else MOST_FAILURES
        if failures >= MOST_FAILURES:
            break
    return outcomes
