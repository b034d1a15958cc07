"""Tells a student's states apart, and names them."""

from __future__ import annotations

import enum
from collections import deque
from collections.abc import Hashable

from ..values import STUDENT_MODULES

LONGEST_NAME = 400
PLAIN = (type(None), bool, int, float, str, bytes, enum.Enum, type)


def fields(value: object) -> list[tuple[str, object]]:
    names = sorted({*getattr(value, "__dict__", ()), *getattr(type(value), "__slots__", ())})
    return [(name, getattr(value, name, None)) for name in names if not callable(getattr(value, name, None))]


def frozen(value: object, above: tuple[int, ...] = ()) -> Hashable:
    """Gives a copy that cannot change. Lists, dicts and the student's own objects count by their contents."""
    if isinstance(value, PLAIN):
        return value
    if id(value) in above:
        return ("itself", len(above) - above.index(id(value)))
    above = (*above, id(value))
    if isinstance(value, (list, tuple, deque)):
        return tuple([frozen(member, above) for member in value])
    if isinstance(value, dict):
        return frozenset([(frozen(key, above), frozen(member, above)) for key, member in value.items()])
    if isinstance(value, (set, frozenset)):
        return frozenset([frozen(member, above) for member in value])
    if type(value).__module__ in STUDENT_MODULES:
        return (type(value).__qualname__, tuple([(name, frozen(member, above)) for name, member in fields(value)]))
    if hasattr(value, "tolist"):
        return frozen(value.tolist(), above)
    return value if isinstance(value, Hashable) else repr(value)


def identity(state: object) -> Hashable:
    """A class that says for itself when two states are equal has the last word."""
    has_own_equality = getattr(type(state).__eq__, "__module__", None) in STUDENT_MODULES
    return state if has_own_equality and isinstance(state, Hashable) else frozen(state)


def name_of(state: object) -> str:
    """Python's own text for an object is its address, which says nothing and differs on each run."""
    is_nameless = type(state).__str__ is object.__str__ and type(state).__repr__ is object.__repr__
    text = ", ".join(f"{name}={member}" for name, member in fields(state)) if is_nameless else str(state)
    return text.strip("\n")[:LONGEST_NAME].encode("utf-8", "replace").decode()
