"""Stands in for the modules that a course provides, and for whatever would wait for a person."""

from __future__ import annotations

import ast
import sys
from types import ModuleType

from . import aima, caches, console, isolation, numbers, pacman, windows

COURSE_MODULES = {"pacman": pacman.modules, "aima": aima.modules, "isolation": isolation.modules}

installed: list[str] = []


def install(assignment: str, tree: ast.Module) -> None:
    while installed:
        sys.modules.pop(installed.pop(), None)
    modules: dict[str, ModuleType] = {**windows.modules(), **numbers.modules(tree)}
    if assignment in COURSE_MODULES:
        modules.update(COURSE_MODULES[assignment]())
    sys.modules.update(modules)
    installed.extend(modules)
    console.install()
    caches.install()
