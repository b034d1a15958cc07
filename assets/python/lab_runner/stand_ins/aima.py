"""Stands in for `games.py` of Russell and Norvig's book, and gives a student's search a test tree as a `Game`."""

from __future__ import annotations

import math
import random
from collections import namedtuple
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..trees import TestTree, TreeState
from ..values import Json, Opaque
from .modules import lacking, module_of

if TYPE_CHECKING:
    from ..program import Program

DEEPER_THAN_ANY_TREE = 50
GameState = namedtuple("GameState", "to_move utility board moves")


class Game:
    def actions(self, state: Any) -> Any:
        raise NotImplementedError

    def result(self, state: Any, move: Any) -> Any:
        raise NotImplementedError

    def utility(self, state: Any, player: Any) -> Any:
        raise NotImplementedError

    def terminal_test(self, state: Any) -> bool:
        return not self.actions(state)

    def is_terminal(self, state: Any) -> bool:
        return self.terminal_test(state)

    def to_move(self, state: Any) -> Any:
        return state.to_move

    def display(self, state: Any) -> None:
        print(state)

    def play_game(self, *_players: object) -> None:
        lacking("`play_game`")


class Side(str):
    """The book calls the first player X in one game and MAX in another, so each side answers to both."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and str(other) in {"X": ("X", "MAX"), "O": ("O", "MIN")}[str(self)]

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


SIDES = (Side("X"), Side("O"))


class State(TreeState):
    def __init__(self, tree: TestTree, node: int, first: int) -> None:
        super().__init__(tree, node)
        self.first = first
        self.to_move = SIDES[(first + tree.plies[node]) % 2]

    @property
    def moves(self) -> list[object]:
        return [move_at(place) for place in range(len(self.tree.below(self.node)))]

    @property
    def utility(self) -> float:
        """It is from X's side, as in the book's tic-tac-toe."""
        return self.tree.score(self.node) * (-1 if self.first else 1)

    @property
    def board(self) -> dict[tuple[int, int], str]:
        """A table that is keyed by the board finds each state apart."""
        return {self.key: self.to_move}


class TreeGame(Game, Opaque):
    def __init__(self, initial: State) -> None:
        self.initial = initial

    def actions(self, state: State) -> list[object]:
        return state.moves

    def result(self, state: State, move: object) -> State:
        if move not in state.moves:
            raise RuntimeError(f"{move!r} is not a legal action in this state.")
        child = state.tree.children[state.node][state.moves.index(move)]
        return State(state.tree, state.tree.make(child, set()), state.first)

    def utility(self, state: State, player: object) -> float:
        if player not in SIDES:
            lacking(f"a player called {player!r}")
        return state.utility if SIDES[0] == player else -state.utility

    def __getattr__(self, name: str) -> Any:
        lacking(f"`game.{name}`, which only a particular game has")


def random_player(game: Game, state: object) -> object:
    return random.choice(list(game.actions(state)))


def modules() -> dict[str, ModuleType]:
    contents = {
        **{"Game": Game, "GameState": GameState, "namedtuple": namedtuple, "random_player": random_player},
        **{"infinity": math.inf, "inf": math.inf, "argmax": max, "argmin": min, "cache": cache, "random": random},
    }
    names = ("games", "games4e", "utils", "utils4e")
    packages = ("aima", "aima3")
    own = {name: module_of(name, **contents) for name in names}
    inside = {f"{package}.{name}": module for package in packages for name, module in own.items()}
    return {**own, **inside, **{package: module_of(package, **own) for package in packages}}


def root(tree: TestTree, case: Json) -> TreeState:
    return State(tree, 0, case["seed"] % 2)


def move_at(place: int) -> object:
    return f"a{place + 1}"


def call(program: Program, entry: Json, _case: Json, state: Any) -> object:
    game = TreeGame(state)
    given = {
        "game": game,
        "state": state,
        "depth": DEEPER_THAN_ANY_TREE,
        "player": state.to_move,
        "evaluation": lambda leaf, *_: game.utility(leaf, state.to_move),
    }
    return program.find(entry["function"])(**{name: given[role] for name, role in entry["arguments"]})
