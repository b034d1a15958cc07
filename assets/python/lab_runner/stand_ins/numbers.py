"""Stands in for numpy in a file that takes only infinity and a few sums from it, as the book's own code does."""

from __future__ import annotations

import ast
import math
from collections.abc import Sequence
from types import ModuleType


def argmax(values: Sequence[float]) -> int:
    return list(values).index(max(values))


def argmin(values: Sequence[float]) -> int:
    return list(values).index(min(values))


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


OFFERED: dict[str, object] = {
    **dict.fromkeys(("inf", "Inf", "infty", "Infinity"), math.inf),
    **{"argmax": argmax, "argmin": argmin, "mean": mean, "max": max, "min": min, "sum": sum, "abs": abs},
    **{"sqrt": math.sqrt, "log": math.log, "isinf": math.isinf},
}


def modules(tree: ast.Module) -> dict[str, ModuleType]:
    nodes = list(ast.walk(tree))
    aliases = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names = {alias.asname or alias.name for alias in aliases if alias.name == "numpy"}
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in names}
    sources = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "numpy"]
    used |= {alias.name for node in sources for alias in node.names}
    if not used <= set(OFFERED):
        return {}
    module = ModuleType("numpy")
    vars(module).update(OFFERED)
    return {"numpy": module}
