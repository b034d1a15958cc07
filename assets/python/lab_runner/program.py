"""The student's file, read and then loaded beside the stand-ins for its course's modules."""

from __future__ import annotations
import __future__

import ast
import sys
import warnings
from functools import partial
from types import CodeType, ModuleType
from typing import Any

from . import limits, source, stand_ins
from .values import Json

TICKS_FOR_A_STATEMENT = 3_000_000
# Whatever else stands at the top level is a script, which the parts do not need.
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


class Program:
    def __init__(self) -> None:
        self.tree = ast.Module([], [])
        self.module = ModuleType("student")

    def start(self, name: str, assignment: str) -> dict[str, Any]:
        """Gives the globals of a new, empty module."""
        stand_ins.install(assignment, self.tree)
        # An earlier file may have changed this.
        sys.setrecursionlimit(1000)
        self.module = ModuleType(name)
        vars(self.module).update({source.TICK: limits.tick, "__file__": "student.py"})
        # Dataclasses look their module up by name.
        sys.modules[name] = self.module
        return vars(self.module)

    def find(self, name: str) -> Any:
        return getattr(self.module, name)


def compiled(statements: list[ast.stmt]) -> CodeType:
    """Annotations are left unread, since they may name classes that only the course has."""
    flags = __future__.annotations.compiler_flag
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code: CodeType = compile(ast.Module(statements, []), limits.FILE_NAME, "exec", flags, dont_inherit=True)
    return code


def read(program: Program, request: Json) -> Json:
    try:
        program.tree = source.parse(request["source"])
        outline = source.outline(program.tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"Err": source.refusal_of(error, request["source"])}
    source.instrument(program.tree)
    return {"Ok": outline}


def load(program: Program, request: Json) -> Json:
    """Runs the file a statement at a time, so that a game which it starts by itself cannot hide its parts."""
    namespace = program.start("student", request["assignment"])
    skipped = []
    for statement in program.tree.body:
        _, failure = limits.attempt(partial(exec, compiled([statement]), namespace), TICKS_FOR_A_STATEMENT)
        if failure and isinstance(statement, DEFINITIONS):
            return {"Err": failure}
        if failure:
            skipped.append(failure)
    return {"Ok": skipped}
