"""Makes the modules that stand in for others."""

from __future__ import annotations

from types import ModuleType
from typing import NoReturn

from ..limits import Stop


def module_of(name: str, **contents: object) -> ModuleType:
    """A name that the module lacks can be imported, and stops the test only if it is used."""
    module = ModuleType(name)
    vars(module).update(contents, __all__=list(contents), __path__=[])

    def missing(attribute: str) -> type:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        return type(attribute, (), {"__init__": lambda *_, **__: lacking(f"`{name}.{attribute}`")})

    vars(module)["__getattr__"] = missing
    return module


def lacking(what: str) -> NoReturn:
    raise Stop("no-stand-in", what)
