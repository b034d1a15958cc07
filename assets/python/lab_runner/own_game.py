"""Walks through a game that the student wrote for Russell and Norvig's `Game`, and lists its states."""

from __future__ import annotations

import contextlib
import inspect
import random
from functools import partial
from typing import Any

from . import limits
from .program import Program
from .recorder import run_case
from .values import Json, atom, brief, fields_of

MOST_MOVES_TRIED = 30
LONGEST_GAME = 200


def game_of(program: Program, name: str) -> Any:
    """A game whose class needs arguments can be tried only if the file makes one itself."""
    game_class = program.find(name)
    try:
        inspect.signature(game_class).bind()
    except TypeError:
        made = [value for value in vars(program.module).values() if type(value) is game_class]
        if not made:
            raise limits.Stop("no-stand-in", f"a {name} that is made at the top level of the file") from None
        return made[0]
    return game_class()


def text_of(state: object) -> str:
    if isinstance(state, tuple) and hasattr(state, "_fields"):
        return ", ".join(f"{name}={brief(value)}" for name, value in zip(state._fields, state))
    return brief(state)


class Walk:
    """It plays random games, so that a large game is seen to its end too."""

    def __init__(self, program: Program, request: Json) -> None:
        self.program = program
        self.request = request
        self.states: list[Json] = []
        self.players: list[object] = []
        self.chooser = random.Random(0)
        self.failed: Json | None = None

    def ask(self, game: Any, method: str, *arguments: object) -> Any:
        """Only the calls for one state are recorded, which is the one that `record_at` numbers."""
        is_recorded = self.request["record_at"] == [len(self.states) - 1, method]
        request = self.request if is_recorded else {**self.request, "record": None}
        returned, outcome = run_case(lambda: listed(getattr(game, method)(*arguments), method), request, 0)
        self.states[-1].setdefault("events", []).extend(outcome.get("events", []))
        if outcome["failure"]:
            self.failed = {**outcome["failure"], "method": method}
            raise StopIteration
        return returned

    def visit(self, game: Any, state: object, ply: int) -> list[object]:
        entry: Json = {"text": text_of(state), "ply": ply}
        self.states.append(entry)
        is_over = bool(self.ask(game, "is_terminal" if uses_is_terminal(game) else "terminal_test", state))
        entry["is_over"] = is_over
        if is_over:
            entry["utilities"] = [atom(self.ask(game, "utility", state, player)) or "?" for player in self.players]
            return []
        # The fourth edition keeps the mover in the state alone.
        mover = self.ask(game, "to_move", state) if hasattr(game, "to_move") else getattr(state, "to_move", ply % 2)
        if mover not in self.players:
            self.players.append(mover)
        entry["mover"] = brief(mover)
        moves = self.ask(game, "actions", state)
        entry["moves"] = len(moves)
        before = fields_of([("", state)])
        results = []
        for move in self.chooser.sample(moves, min(len(moves), MOST_MOVES_TRIED)):
            results.append(self.ask(game, "result", state, move))
            if changes(before, fields_of([("", state)])):
                entry["changed_by"] = brief(move)
                raise StopIteration
        return results

    def play(self, game: Any) -> None:
        while len(self.states) < self.request["most_states"]:
            state = game.initial
            for ply in range(LONGEST_GAME):
                results = self.visit(game, state, ply)
                if not results:
                    break
                state = results[0]


def changes(before: dict[str, str], after: dict[str, str]) -> bool:
    """A state may fill in a cache of its own, under a private name."""
    paths = [path for path in {*before, *after} if "._" not in path]
    return any(before.get(path) != after.get(path) for path in paths)


def listed(returned: Any, method: str) -> Any:
    return list(returned) if method == "actions" else returned


def uses_is_terminal(game: Any) -> bool:
    """The book's fourth edition has this name in place of `terminal_test`."""
    owners = [vars(owner) for owner in type(game).__mro__]
    return "terminal_test" not in next((names for names in owners if {"is_terminal", "terminal_test"} & set(names)), {})


def start_of(program: Program, name: str) -> Any:
    game = game_of(program, name)
    if not hasattr(game, "initial"):
        raise limits.Stop("no-stand-in", "a first state in `initial`")
    return game


def walk(program: Program, request: Json) -> Json:
    game, failure = limits.attempt(partial(start_of, program, request["class"]), request["ticks"])
    if failure:
        return {"states": [], "failure": failure, "method": "__init__"}
    walker = Walk(program, request)
    with contextlib.suppress(StopIteration):
        walker.play(game)
    return {"states": walker.states, "failure": walker.failed, "method": (walker.failed or {}).get("method", "")}
