"""Hands each request to the module that carries it out."""

from __future__ import annotations

import json
from typing import Callable

from . import boards, own_game, script, searches
from .games import listing
from .program import Program, load, read
from .values import Json

HANDLERS: dict[str, Callable[[Program, Json], object]] = {
    "load": load,
    "search": searches.run,
    "boards": boards.run,
    "walk": own_game.walk,
    "script": script.run,
    "list_game": listing.run,
}

program = Program()


def answer(request: str) -> str:
    ((name, details),) = json.loads(request).items()
    if name == "read":
        return json.dumps(read(program, details))
    return json.dumps(HANDLERS[name](program, details))
