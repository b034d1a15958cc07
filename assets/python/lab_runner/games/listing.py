"""Walks through a game breadth first, a second at a time, and lists each position once."""

from __future__ import annotations

import copy
import math
import numbers
import sys
import time
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from types import FrameType
from typing import Any

from .. import limits
from ..program import Program
from ..values import Json
from .forms import Flaw, Function, Game
from .states import frozen, identity, name_of

LONGEST_MOVE_NAME = 60
LARGEST_DENOMINATOR = 10**9


@dataclass
class Found:
    state: object
    depth: int
    # The state was found by this move of that earlier one.
    found_by: tuple[int, int] | None
    entry: Json


class Listing:
    def __init__(self, program: Program, request: Json) -> None:
        self.game = Game(program)
        self.request = request
        start = self.game.first_state()
        self.untouched_start = copy.deepcopy(start)
        self.found: list[Found] = []
        self.places: dict[Hashable, int] = {}
        self.players: list[object] = []
        self.done = 0
        self.moves = 0
        self.cut_at: int | None = None
        self.place_of(start, None)

    def is_min(self, state: object, is_over: bool, usual: bool) -> bool:
        """A course may let `player` do anything once the game is over."""
        if is_over:
            try:
                return bool(self.players.index(self.game.mover(state)))
            except Exception:
                return usual
        player = self.game.mover(state)
        if player is None:
            raise Flaw(
                f"`{self.game.mover.__name__}` returns None for the state {name_of(state):.80}.", self.game.mover
            )
        if player not in self.players:
            self.players.append(player)
        if len(self.players) > 2:
            names = ", ".join(repr(player)[:20] for player in self.players)
            raise Flaw(f"The game has more than two players: {names}.", self.game.mover)
        return bool(self.players.index(player))

    def place_of(self, state: object, found_by: tuple[int, int] | None) -> int:
        before = self.found[found_by[0]] if found_by else None
        is_over = bool(self.game.is_over(state))
        is_min = self.is_min(state, is_over, before is not None and not before.entry["is_min"])
        place = self.places.setdefault((identity(state), is_min), len(self.found))
        if place == len(self.found):
            entry: Json = {"name": name_of(state), "is_min": is_min}
            function = self.game.utility if is_over else self.game.evaluation
            if function:
                first_player = self.players[0] if self.players else self.game.mover(state)
                score = self.game.score(function, state, first_player)
                entry["score" if is_over else "estimate"] = exact(score, function, entry["name"])
            self.found.append(Found(state, before.depth + 1 if before else 0, found_by, entry))
        return place

    def expand(self) -> None:
        found = self.found[self.done]
        limits.ticks_left = self.request["ticks"]
        if "score" not in found.entry:
            moves: list[tuple[str, int]] = []
            before = frozen(found.state)
            for move, state in self.game.moves(found.state):
                if frozen(found.state) != before:
                    words = f"`{self.game.result.__name__}` changes the state that it is given. Change a copy instead."
                    raise Flaw(words, self.game.result, self.line_that_changes(self.done))
                if self.is_min(found.state, False, False) != found.entry["is_min"]:
                    words = "Making a move changes whose turn it was before that move. Keep the turn in the state."
                    raise Flaw(words, self.game.mover)
                limits.ticks_left = self.request["ticks"]
                moves.append((name_of(move)[:LONGEST_MOVE_NAME], self.place_of(state, (self.done, len(moves)))))
                self.moves += 1
                if len(self.found) > self.request["most_positions"] or self.moves > self.request["most_moves"]:
                    return self.cut(found.depth)
            if not moves:
                words = f"There is no move in the state {found.entry['name']:.80}, but the game is not said to be over."
                raise Flaw(words, self.game.actions or self.game.result)
            found.entry["moves"] = moves
        self.done += 1

    def cut(self, depth: int) -> None:
        """Keeps only the levels that are whole."""
        if depth == 0:
            raise Flaw("The first position alone has more moves than can be listed.", self.game.actions)
        self.found = [found for found in self.found if found.depth <= depth]
        for found in self.found:
            if found.depth == depth:
                found.entry.pop("moves", None)
        self.cut_at = depth
        self.done = len(self.found)

    def line_that_changes(self, place: int) -> int | None:
        """Reaches the state again from the start, and watches it while its moves are made."""
        path = []
        while found_by := self.found[place].found_by:
            place, move = found_by
            path.append(move)
        state = copy.deepcopy(self.untouched_start)
        for move in reversed(path):
            limits.ticks_left = self.request["ticks"]
            state = list(self.game.moves(state))[move][1]
        moves = self.game.moves(state) if self.game.actions else None
        before = frozen(state)
        lines: list[int] = []

        def watch(frame: FrameType, event: str, _: object) -> Any:
            if frame.f_code.co_filename != limits.FILE_NAME or frozen(state) != before:
                return None
            if event == "line":
                lines.append(frame.f_lineno)
            return watch

        sys.settrace(watch)
        next((True for _ in moves or self.game.moves(state) if frozen(state) != before), None)
        sys.settrace(None)
        return lines[-1] if lines and frozen(state) != before else None

    def work_for_a_second(self) -> None:
        end = time.monotonic() + 1
        while self.done < len(self.found) and time.monotonic() < end:
            self.expand()


def exact(score: Any, function: Function, name: str) -> str:
    """A float becomes the simplest fraction that is next to it, so 0.1 + 0.2 is 3/10."""
    if not isinstance(score, numbers.Real) or math.isnan(score):
        raise Flaw(f"`{function.__name__}` returns {score!r:.40} for the state {name:.80}, and not a number.", function)
    number: Any = score
    if math.isinf(number):
        return "inf" if number > 0 else "-inf"
    fraction = Fraction(number).limit_denominator(LARGEST_DENOMINATOR)
    if abs(fraction.numerator) >= 2**63:
        raise Flaw(f"`{function.__name__}` returns a score with more than 18 digits.", function)
    return str(fraction)


listing: Listing | None = None


def run(program: Program, request: Json) -> Json:
    """Until the list is whole, the reply has only the count so far."""

    def work() -> Listing:
        global listing
        if request["is_first"] or listing is None:
            listing = Listing(program, request)
        listing.work_for_a_second()
        return listing

    worked, failure = limits.attempt(work, request["ticks"])
    if not isinstance(worked, Listing):
        return {"Err": failure}
    if worked.done < len(worked.found):
        return {"Ok": {"count": len(worked.found), "list": None}}
    whole = {"title": worked.game.title, "cut_at": worked.cut_at, "positions": [found.entry for found in worked.found]}
    return {"Ok": {"count": len(worked.found), "list": whole}}
