"""Calls the functions of CS50's tic-tac-toe on boards. A board travels as nine of X, O and a dot."""

from __future__ import annotations

from functools import partial
from typing import Any

from .program import Program
from .recorder import run_case
from .values import Json

MOST_FAILURES = 12


class Marks:
    """The student's file says what stands for each mark."""

    def __init__(self, program: Program) -> None:
        names = vars(program.module)
        self.values = {"X": names.get("X", "X"), "O": names.get("O", "O"), ".": names.get("EMPTY")}

    def board(self, text: str) -> list[list[object]]:
        return [[self.values[mark] for mark in text[row : row + 3]] for row in (0, 3, 6)]

    def mark(self, value: object) -> str:
        return next((mark for mark, known in self.values.items() if known == value), "?")

    def text(self, board: Any) -> str:
        try:
            rows = ["".join(map(self.mark, row)) for row in board]
        except TypeError:
            return "?"
        return "".join(rows) if list(map(len, rows)) == [3, 3, 3] else "?"


def cell_of(action: Any) -> str:
    cells = [(row, column) for row in range(3) for column in range(3)]
    is_cell = isinstance(action, (tuple, list)) and tuple(action) in cells
    return str(cells.index(tuple(action))) if is_cell else "?"


def read_answer(function: str, returned: Any, marks: Marks) -> str:
    """Gives the result in the form in which src/code/tictactoe states the right one."""
    if function in ("initial_state", "result"):
        return marks.text(returned)
    if function == "player":
        return marks.mark(returned)
    if function == "winner":
        return marks.mark(returned) if returned else "."
    if function == "actions":
        return "".join(map(cell_of, returned)) if isinstance(returned, (set, frozenset, list, tuple)) else "?"
    if function == "terminal":
        return str(bool(returned))
    if function == "utility":
        return str(int(returned)) if returned in (-1, 0, 1) else "?"
    return "." if returned is None else cell_of(returned)


def call(function: Any, *arguments: object) -> object:
    returned = function(*arguments)
    return list(returned) if hasattr(returned, "__next__") else returned


def run(program: Program, request: Json) -> list[Json]:
    marks = Marks(program)
    name = request["function"]
    outcomes = []
    failures = 0
    for text, cell in request["cases"]:
        board = marks.board(text)
        arguments: list[object] = [] if name == "initial_state" else [board]
        if cell is not None:
            arguments.append(list(divmod(cell, 3)) if request["lists_actions"] else divmod(cell, 3))
        returned, outcome = run_case(partial(call, program.find(name), *arguments), request, 0)
        outcomes.append(
            {**outcome, "atom": read_answer(name, returned, marks), "is_changed": marks.text(board) != text}
        )
        if outcome["failure"] and not request["may_fail"]:
            failures += 1 if outcome["failure"]["kind"] == "crash" else MOST_FAILURES
        if failures >= MOST_FAILURES:
            break
    return outcomes
