"""Stands in for the modules of Berkeley's Pacman projects. A state is a node of a test tree."""

from __future__ import annotations

import inspect
import random
import sys
import time
from collections import Counter
from types import ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

from ..trees import TestTree, TreeState
from ..values import Json
from .modules import lacking, module_of

if TYPE_CHECKING:
    from ..program import Program

MOVES = ("West", "East", "North", "South")
# Each course and year has its own names. They are compared in lower case, with no underscores.
METHODS = {
    "actions": "getlegalactions getavailableactions getpossibleactions getlegalmoves getlegalpacmanactions",
    "successor": "generatesuccessor generatechild getnextstate generatenextstate getsuccessor",
    "pacman_successor": "generatepacmansuccessor generatepacmanchild getpacmannextstate generatepacmannextstate",
    "agent_count": "getnumagents",
    "is_won": "iswin",
    "is_lost": "islose",
    "score": "getscore",
}
# A real state has these too, but a tree has no maze to answer them from.
MAZE_WORDS = ("position", "food", "ghost", "capsule", "wall", "pacmanstate", "data")


class Action(str):
    """It remembers whose move it was listed as."""

    agent = 0


class GameState(TreeState):
    def __getattr__(self, name: str) -> Any:
        plain = name.replace("_", "").lower()
        for method, names in METHODS.items():
            if plain in names.split():
                return getattr(self, method)
        if any(word in plain for word in MAZE_WORDS):
            lacking(f"`{name}`, since a test tree has no maze")
        raise AttributeError(f"'GameState' object has no attribute '{name}'")

    def actions(self, agent: int = 0, **keywords: int) -> list[str]:
        actions = [Action(move) for move in MOVES[: len(self.tree.below(self.node))]]
        for action in actions:
            action.agent = next(iter(keywords.values()), agent)
        return [*actions]

    def successor(self, *arguments: Any, **keywords: Any) -> GameState:
        agent, action = [*arguments, *(keywords[name] for name in sorted(keywords, reverse=True))]
        children = self.tree.below(self.node)
        if not children:
            raise RuntimeError("The game is over in this state, so it has no successor.")
        if action not in MOVES[: len(children)]:
            raise RuntimeError(f"{action!r} is not a legal action in this state.")
        agents = {int(agent), int(getattr(action, "agent", agent))}
        return GameState(self.tree, self.tree.make(children[MOVES.index(action)], agents))

    def pacman_successor(self, action: str) -> GameState:
        return self.successor(0, action)

    def agent_count(self) -> int:
        return self.tree.agents

    def is_won(self) -> bool:
        return not self.tree.below(self.node) and self.tree.scores[self.node] >= 0

    def is_lost(self) -> bool:
        return not self.tree.below(self.node) and self.tree.scores[self.node] < 0

    def score(self) -> float:
        return self.tree.score(self.node)


class Agent:
    def __init__(self, index: int = 0) -> None:
        self.index = index


class Directions:
    WEST, EAST, NORTH, SOUTH = MOVES
    STOP = "Stop"


def raise_not_defined() -> NoReturn:
    raise NotImplementedError


def lookup(name: str, namespace: dict[str, object]) -> object:
    return namespace.get(name, GameState.score)


def manhattan_distance(one: tuple[int, int], other: tuple[int, int]) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Tally(Counter[Any]):
    def __getattr__(self, name: str) -> Any:
        if name not in ("argMax", "arg_max"):
            raise AttributeError(name)
        return lambda: max(self, key=self.__getitem__, default=None)


class Stack:
    def __init__(self) -> None:
        self.list: list[Any] = []

    def push(self, item: object) -> None:
        self.list.append(item)

    def pop(self) -> object:
        return self.list.pop()

    def is_empty(self) -> bool:
        return not self.list

    isEmpty = is_empty


class Queue(Stack):
    def push(self, item: object) -> None:
        self.list.insert(0, item)


class PriorityQueue(Stack):
    """The lowest priority comes out first, and of equals the one that went in first."""

    def push(self, item: object, priority: float = 0) -> None:
        self.list.append((priority, item))

    def pop(self) -> object:
        first = min(range(len(self.list)), key=lambda place: self.list[place][0])
        return self.list.pop(first)[1]


def modules() -> dict[str, ModuleType]:
    helpers = {
        **dict.fromkeys(("raiseNotDefined", "raise_not_defined"), raise_not_defined),
        **dict.fromkeys(("manhattanDistance", "manhattan_distance"), manhattan_distance),
        **{"Stack": Stack, "Queue": Queue, "PriorityQueue": PriorityQueue},
        **{"lookup": lookup, "Counter": Tally, "sys": sys, "random": random, "time": time},
    }
    agents = {"Agent": Agent, "Directions": Directions, "GameState": GameState}
    own = {name: module_of(name, **helpers, **agents) for name in ("util", "game", "pacman")}
    others = ("ghostAgents", "ghost_agents", "layout", "searchAgents", "search", "pacmanAgents")
    return {**own, **{name: module_of(name) for name in others}}


def root(tree: TestTree, _case: Json) -> TreeState:
    return GameState(tree, 0)


def move_at(place: int) -> object:
    return MOVES[place]


def call(program: Program, entry: Json, case: Json, state: TreeState) -> object:
    agent_class = program.find(entry["class"])
    takes_depth = "depth" in inspect.signature(agent_class).parameters
    agent = agent_class(depth=str(case["depth"])) if takes_depth else agent_class()
    vars(agent).update(depth=case["depth"], evaluationFunction=GameState.score, evaluation_function=GameState.score)
    return getattr(agent, entry["function"])(state)
