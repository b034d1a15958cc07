"""Parses the student's file, lists what it defines, and adds the ticks that catch a hang."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator
from typing import Union

from .limits import FILE_NAME
from .values import Json

TICK = "_minimax_lab_tick"
Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While, ast.comprehension)
PYTHON_2_LINE = re.compile(
    r"""(^|[:;])\s*(print|exec)\s+[^\s(=]|\bprint["']|^\s*(except|raise)\s+[\w.]+\s*,|<>|\blambda\s*\(|`.+`|\b\d+L\b"""
)


def parse(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(text, FILE_NAME)
        # Some errors, such as a `return` outside a function, show only when the tree is compiled.
        compile(tree, FILE_NAME, "exec", dont_inherit=True)
    return tree


def refusal_of(error: Exception, text: str) -> Json:
    line = getattr(error, "lineno", None) or 1
    lines = text.split("\n")
    is_python_2 = line <= len(lines) and PYTHON_2_LINE.search(lines[line - 1])
    message = getattr(error, "msg", None) or str(error)
    return {"kind": "python-2" if is_python_2 else "syntax", "message": message, "frames": [["<module>", line]]}


def instrument(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While, *FUNCTIONS)):
            has_docstring = isinstance(node, FUNCTIONS) and ast.get_docstring(node) is not None
            place = 1 if has_docstring else 0
            call = ast.Expr(ast.Call(ast.Name(TICK, ast.Load()), [], []))
            # The tick takes its neighbour's line, so that the recorder sees no line that was not run.
            line = node.body[min(place, len(node.body) - 1)].lineno
            for part in ast.walk(call):
                vars(part).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
            node.body.insert(place, call)


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Gives all that is in a function, but not what is in the functions that it defines."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from own_nodes(child)


def last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def first_line(function: Function) -> int:
    """A code object starts at its first decorator."""
    return min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])


def is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Return):
        return statement.value is None or ast.unparse(statement.value) == "None"
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def describe(function: Function, owner: str | None, is_nested: bool) -> Json:
    nodes = list(own_nodes(function))
    parameters = [parameter.arg for parameter in [*function.args.posonlyargs, *function.args.args]]
    local = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    names = {node.id for node in nodes if isinstance(node, ast.Name)} - local - set(parameters)
    called = {last_name(node.func) for node in nodes if isinstance(node, ast.Call)}
    own_methods = {node.attr for node in nodes if isinstance(node, ast.Attribute) and last_name(node.value) == "self"}
    defined = {node.name for node in nodes if isinstance(node, FUNCTIONS)}
    return {
        "name": function.name,
        "class": owner,
        "is_nested": is_nested,
        "line": first_line(function),
        "last_line": function.end_lineno,
        "parameters": parameters,
        "required": len(parameters) - len(function.args.defaults),
        "mentions": sorted(names | called | own_methods | defined),
        "has_loop": any(isinstance(node, LOOPS) for node in nodes),
        "is_empty": all(map(is_filler, function.body)),
    }


def functions_in(scope: ast.AST, owner: str | None, is_nested: bool) -> Iterator[Json]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, FUNCTIONS):
            yield describe(node, owner, is_nested)
            yield from functions_in(node, owner, True)
        else:
            yield from functions_in(node, node.name if isinstance(node, ast.ClassDef) else owner, is_nested)


def outline(tree: ast.Module) -> Json:
    nodes = list(ast.walk(tree))
    imports = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    imports += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    return {
        "functions": list(functions_in(tree, None, False)),
        "classes": [{"name": node.name, "bases": list(map(last_name, node.bases))} for node in classes],
        "imports": imports,
        "attributes": sorted({node.attr for node in nodes if isinstance(node, ast.Attribute)}),
        "loops": [[node.lineno, node.end_lineno] for node in nodes if isinstance(node, ast.For)],
    }
