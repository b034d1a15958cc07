"""Stands in for pygame and tkinter: nothing is drawn, and the mouse clicks about the window."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from types import ModuleType, SimpleNamespace
from typing import Any

from ..limits import Stop
from ..values import Opaque

MOST_CLICKS = 30
SILENT_MODULES = (
    "pygame.gfxdraw tkinter tkinter.ttk tkinter.messagebox tkinter.font turtle colorama IPython IPython.display"
)

clicks = 0
size = (600, 600)


class Anything(Opaque):
    """It takes any use that a drawing library's objects get."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything()

    def __call__(self, *_: object, **__: object) -> Any:
        return Anything()

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        return (Anything,)

    def __iter__(self) -> Iterator[int]:
        return iter((0, 0))

    def __getitem__(self, _key: object) -> int:
        return 1

    def __setitem__(self, _key: object, _value: object) -> None:
        pass

    def other(self, value: object) -> object:
        return value

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = other


def constant(name: str) -> int:
    return zlib.crc32(name.encode())


def silent_module(name: str, **contents: object) -> ModuleType:
    def attribute(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        return constant(attribute) if name.startswith("pygame") and attribute.isupper() else Anything()

    module = ModuleType(name)
    vars(module).update(contents, __getattr__=attribute, __path__=[])
    return module


def set_mode(new_size: tuple[int, int] = size, *_: object, **__: object) -> Anything:
    global size
    size = new_size
    return Anything()


def mouse_position() -> tuple[int, int]:
    """It visits the middle of each ninth of the window."""
    row, column = divmod(clicks * 4 % 9, 3)
    return int(size[0] * (column + 0.5) / 3), int(size[1] * (row + 0.5) / 3)


def click(*_: object) -> list[SimpleNamespace]:
    global clicks
    clicks += 1
    if clicks > MOST_CLICKS:
        raise Stop("input")
    kinds = ("MOUSEBUTTONDOWN", "MOUSEBUTTONUP")
    return [SimpleNamespace(type=constant(kind), pos=mouse_position(), button=1) for kind in kinds]


def modules() -> dict[str, ModuleType]:
    global clicks
    clicks = 0
    events = {name: constant(name) for name in ("QUIT", "KEYDOWN", "MOUSEBUTTONDOWN", "MOUSEBUTTONUP", "MOUSEMOTION")}
    pygame = silent_module(
        "pygame",
        display=silent_module("pygame.display", set_mode=set_mode),
        event=silent_module("pygame.event", get=click, wait=lambda: click()[0], poll=lambda: click()[0]),
        mouse=silent_module("pygame.mouse", get_pos=mouse_position, get_pressed=lambda *_: (1, 0, 0)),
    )
    silent = {name: silent_module(name) for name in SILENT_MODULES.split()}
    widgets = ("Tk", "Frame", "Button", "Label", "Canvas", "StringVar", "messagebox", "NORMAL", "DISABLED")
    vars(silent["tkinter"])["__all__"] = widgets
    return {**silent, "pygame": pygame, "pygame.locals": silent_module("pygame.locals", **events)}
