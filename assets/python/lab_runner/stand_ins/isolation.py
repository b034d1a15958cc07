"""Stands in for the Isolation boards of Udacity's and Georgia Tech's courses. A board is a node of a test tree."""

from __future__ import annotations

import copy
import inspect
import math
from collections.abc import Iterator
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from ..trees import TestTree, TreeState
from ..values import Json, Opaque
from .modules import lacking, module_of

if TYPE_CHECKING:
    from ..program import Program

MOVES = ((1, 2), (2, 1), (4, 5), (5, 4))
AMPLE_MILLISECONDS = 100_000.0
# A turn's clock runs down as it is read, so that deepening ends at the same point on every machine.
TURN_MILLISECONDS = 150.0
READINGS_IN_A_TURN = 600
EVALUATORS = ("OpenMoveEvalFn", "CustomEvalFn")


class Opponent(Opaque):
    pass


class Board(TreeState):
    width = height = 7
    NOT_MOVED = None

    def __init__(self, tree: TestTree, node: int) -> None:
        if not isinstance(tree, TestTree):
            lacking("a real `Board`")
        super().__init__(tree, node)
        self.players: tuple[object, object] = (Opponent(), Opponent())

    def __getattr__(self, name: str) -> Any:
        if name in ("__deepcopy__", "__setstate__", "tree"):
            raise AttributeError(name)
        if name.startswith(("_", "get_", "print_", "to_", "is_", "move_", "space_")):
            lacking(f"`{name}`, since a test tree has no real board")
        raise AttributeError(f"'Board' object has no attribute '{name}'")

    @property
    def move_count(self) -> int:
        """It is past any opening book."""
        return 10 + self.tree.plies[self.node]

    @property
    def active_player(self) -> object:
        return self.players[self.move_count % 2]

    @property
    def inactive_player(self) -> object:
        return self.get_opponent(self.active_player)

    def get_active_player(self) -> object:
        return self.active_player

    def get_inactive_player(self) -> object:
        return self.inactive_player

    def get_opponent(self, player: object) -> object:
        return self.players[player is self.players[0]]

    def get_legal_moves(self, player: object = None) -> list[object]:
        """Whoever is waiting always has a move, and it is none of the mover's."""
        if player is not None and player is not self.active_player:
            return self.get_inactive_moves()
        return self.get_active_moves()

    def get_active_moves(self) -> list[object]:
        return [*MOVES[: len(self.tree.below(self.node))]]

    def get_inactive_moves(self) -> list[object]:
        return [(0, 0)]

    def get_player_moves(self, my_player: object = None) -> list[object]:
        return self.get_legal_moves(my_player)

    def get_opponent_moves(self, my_player: object = None) -> list[object]:
        return self.get_legal_moves(self.get_opponent(my_player or self.active_player))

    def move_is_legal(self, move: object) -> bool:
        return move in self.get_active_moves()

    def get_blank_spaces(self) -> list[tuple[int, int]]:
        return [divmod(cell, self.width) for cell in range(self.move_count, self.width * self.height)]

    def copy(self) -> Board:
        return copy.copy(self)

    def hash(self) -> int:
        return hash(self)

    def to_string(self) -> str:
        return repr(self)

    print_board = to_string

    def apply_move(self, move: object) -> None:
        moves = self.get_active_moves()
        if move not in moves:
            raise RuntimeError(f"{move!r} is not a legal move for the player whose turn it is.")
        self.node = self.tree.make(self.tree.children[self.node][moves.index(move)], set())

    def forecast_move(self, move: object) -> Board:
        board = self.copy()
        board.apply_move(move)
        return board

    def __iter__(self) -> Iterator[object]:
        """Georgia Tech's `forecast_move` gives the board, whether the game is over, and the winner."""
        is_over = not self.get_active_moves()
        return iter((self, is_over, type(self.inactive_player).__name__ if is_over else None))

    def __getitem__(self, place: int) -> object:
        return list(self)[place]

    def is_loser(self, player: object) -> bool:
        return not self.get_active_moves() and player is self.active_player

    def is_winner(self, player: object) -> bool:
        return self.is_loser(self.get_opponent(player))

    def utility(self, player: object) -> float:
        return math.inf if self.is_winner(player) else -math.inf if self.is_loser(player) else 0.0


def score(board: Board, player: object = None, *_: object, **__: object) -> float:
    """Some years pass a flag in place of the player, and their score is always the searcher's."""
    return board.tree.score(board.node) * (-1 if player is board.players[1] else 1)


def modules() -> dict[str, ModuleType]:
    others = ("sample_players", "test_players", "player_submission_tests", "isolation.isolation")
    return {"isolation": module_of("isolation", Board=Board), **{name: module_of(name) for name in others}}


def root(tree: TestTree, _case: Json) -> TreeState:
    return Board(tree, 0)


def move_at(place: int) -> object:
    return MOVES[place]


def make_player(program: Program, class_name: str | None, depth: int) -> Any:
    names = vars(program.module)
    if "custom_score" in names:
        names["custom_score"] = score
    for evaluator in EVALUATORS:
        if inspect.isclass(names.get(evaluator)):
            names[evaluator].score = staticmethod(score)
    if class_name:
        player = program.find(class_name)()
    else:
        player = Opponent()
        vars(player)["utility"] = score
    vars(player).update(search_depth=depth, score=score, eval_fn=SimpleNamespace(score=score))
    return player


def call(program: Program, entry: Json, case: Json, board: Any) -> object:
    player = make_player(program, entry["class"], case["depth"])
    board.players = (player, Opponent())
    readings = iter(range(READINGS_IN_A_TURN, 0, -1))

    def time_left() -> float:
        if not entry["is_timed"]:
            return AMPLE_MILLISECONDS
        return TURN_MILLISECONDS * next(readings, 0) / READINGS_IN_A_TURN

    if not entry["is_timed"]:
        player.time_left = time_left
    given = {
        "game": board,
        "depth": case["depth"],
        "player": player,
        "clock": time_left,
        "moves": [*MOVES[: len(board.tree.children[0])]],
        "alpha": -math.inf,
        "beta": math.inf,
        "turn": True,
    }
    function = getattr(player, entry["function"]) if entry["is_method"] else program.find(entry["function"])
    return function(**{name: given[role] for name, role in entry["arguments"]})
