"""Runs a file that belongs to no known course as a script, and records its recursive calls."""

from __future__ import annotations

import ast
from functools import partial

from .program import Program, compiled, load
from .recorder import run_case
from .stand_ins import console, windows
from .values import Json


def evaluate(call: str, namespace: Json) -> None:
    exec(compile(ast.parse(call.strip(), "<call>"), "<call>", "exec"), namespace)


def run(program: Program, request: Json) -> Json:
    if request["call"]:
        loaded = load(program, {"assignment": "other"})
        if "Err" in loaded:
            return {"returned": "None", "failure": loaded["Err"]}
        script = partial(evaluate, request["call"], vars(program.module))
    else:
        script = partial(exec, compiled(program.tree.body), program.start("__main__", "other"))
    keyboard = console.type_answers(request["answers"])
    _, outcome = run_case(script, request, 0)
    return {**outcome, "has_made_up_input": keyboard.count > 0 or windows.clicks > 0}
