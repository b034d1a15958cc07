"""Turns the student's values into text, without running any of the student's code."""

from __future__ import annotations

import enum
import numbers
from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any

Json = dict[str, Any]
# Each plain value inside another is listed under its path, such as `board[0][2]`.
Fields = dict[str, str]

STUDENT_MODULES = ("__main__", "student")
LONGEST_TEXT = 48
LARGEST_CONTAINER = 100
MOST_FIELDS = 250
DEEPEST_FIELD = 4


class Opaque:
    """A stand-in, whose inside means nothing to the student."""


def atom(value: object) -> str | None:
    """Gives the text of a value that holds no others."""
    if isinstance(value, enum.Enum):
        return value.name
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, int):
        return str(int(value)) if value.bit_length() < 128 else "inf" if value > 0 else "-inf"
    if isinstance(value, numbers.Real):
        return repr(float(value)).removesuffix(".0")
    if isinstance(value, str):
        return repr(value[:LARGEST_CONTAINER])
    return None


def members(value: object) -> Iterable[tuple[str, object]]:
    if isinstance(value, (dict, list, tuple, deque, set, frozenset)) and len(value) > LARGEST_CONTAINER:
        return []
    if isinstance(value, dict):
        return [(f"[{brief(key)}]", member) for key, member in value.items()]
    if isinstance(value, (list, tuple, deque)):
        return [(f"[{place}]", member) for place, member in enumerate(value)]
    if isinstance(value, (set, frozenset)):
        return sorted((f"{{{brief(member)}}}", True) for member in value)
    if type(value).__module__ not in STUDENT_MODULES:
        return []
    names = [*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ())]
    return [(f".{name}", getattr(value, name, None)) for name in names if not callable(getattr(value, name, None))]


def fields_of(roots: Iterable[tuple[str, object]]) -> Fields:
    """It goes level by level, so that a large tree cannot crowd out the plain arguments."""
    fields: Fields = {}
    level = list(roots)
    for _ in range(DEEPEST_FIELD + 1):
        below: list[tuple[str, object]] = []
        for path, value in level[: MOST_FIELDS - len(fields)]:
            text = atom(value)
            if text is None:
                below += [(path + step, member) for step, member in members(value)]
            else:
                fields[path] = text
        level = below
    return fields


def brief(value: object, depth: int = 0) -> str:
    """Gives a short text for a person to read."""
    text = atom(value)
    if text is None:
        text = "…" if depth > 2 else brief_container(value, depth + 1)
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def brief_container(value: object, depth: int) -> str:
    shown = LONGEST_TEXT // 3
    if isinstance(value, dict):
        pairs = [f"{brief(key, depth)}: {brief(member, depth)}" for key, member in islice(value.items(), shown)]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, (list, tuple, deque, set, frozenset)):
        brackets = "()" if isinstance(value, tuple) else "{}" if isinstance(value, (set, frozenset)) else "[]"
        return brackets[0] + ", ".join(brief(member, depth) for member in islice(value, shown)) + brackets[1]
    inside = ", ".join(brief(member, depth) for _, member in islice(members(value), shown))
    return f"{type(value).__name__}({inside})"


def is_worth_showing(value: object) -> bool:
    return not callable(value) and not isinstance(value, Opaque) and type(value).__name__ != "module"
