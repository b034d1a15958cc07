"""Finds the game in a file, in any of the three forms that courses use, and gives all three one shape."""

from __future__ import annotations

import ast
import contextlib
import inspect
from collections.abc import Iterator
from typing import Any, Callable

from ..limits import FILE_NAME, Stop
from ..program import Program, compiled
from ..source import last_name
from ..values import STUDENT_MODULES

Function = Callable[..., Any]

STARTS = ("initial_state", "start_state", "startState", "initial")
MOVERS = ("player", "to_move")
ENDS = ("terminal", "is_end", "isEnd", "terminal_test", "is_terminal")
RESULTS = ("result", "succ")
EVALUATIONS = ("evaluation", "evaluate", "eval_fn", "evaluation_function", "heuristic", "eval")


class Flaw(Stop):
    """The game breaks a rule that every search relies on."""

    def __init__(self, message: str, function: object = None, line: int | None = None) -> None:
        super().__init__("flaw", message)
        code = getattr(function, "__code__", None)
        self.line = line or (code.co_firstlineno if code and code.co_filename == FILE_NAME else None)


def first_of(owner: object, names: tuple[str, ...]) -> Any:
    """What the student wrote comes before what a base class of the course's supplies."""
    found = [getattr(owner, name) for name in names if hasattr(owner, name)]
    own = [one for one in found if getattr(one, "__module__", None) in STUDENT_MODULES]
    return next(iter(own + found), None)


def has_rules(owner: object) -> bool:
    has_moves = hasattr(owner, "successors") or (hasattr(owner, "actions") and first_of(owner, RESULTS) is not None)
    return has_moves and callable(getattr(owner, "utility", None))


def takes(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def made_in_main_block(program: Program) -> list[object]:
    """Runs only the assignments under `if __name__ == "__main__"` that call nothing but a game's class."""
    names = dict(vars(program.module))
    blocks = [block for block in program.tree.body if isinstance(block, ast.If) and "__main__" in ast.dump(block.test)]
    for statement in (statement for block in blocks for statement in block.body):
        called = [names.get(last_name(node.func)) for node in ast.walk(statement) if isinstance(node, ast.Call)]
        if isinstance(statement, ast.Assign) and all(isinstance(one, type) and has_rules(one) for one in called):
            # It may need something that was passed over, such as a number that the user types.
            with contextlib.suppress(NameError):
                exec(compiled([statement]), names)
    return instances(list(names.values()))


def instances(values: list[object]) -> list[object]:
    return [value for value in values if type(value).__module__ in STUDENT_MODULES and has_rules(type(value))]


def owner_in(program: Program) -> Any:
    """Gives the module if its functions are the game, or else the file's instance of the class, or a new one."""
    module = program.module
    if has_rules(module) and first_of(module, STARTS) is not None:
        return module
    values = list(vars(module).values())
    made = instances(values) or made_in_main_block(program)
    if made:
        return made[-1]
    classes = [one for one in values if isinstance(one, type) and one.__module__ in STUDENT_MODULES and has_rules(one)]
    classes = [one for one in classes if not any(other is not one and issubclass(other, one) for other in classes)]
    if not classes:
        raise Stop("no-game")
    ready = [one for one in classes if takes(one, 0)]
    if not ready:
        name = classes[-1].__name__
        maker = vars(classes[-1]).get("__init__")
        raise Flaw(f"`{name}` needs arguments. Make one at the top level, as in `game = {name}(…)`.", maker)
    return ready[-1]()


class Game:
    def __init__(self, program: Program) -> None:
        module = program.module
        self.owner = owner_in(program)
        is_module = self.owner is module
        self.title = "" if is_module else type(self.owner).__name__
        self.start = self.needed(STARTS)
        self.is_over: Function = self.needed(ENDS)
        self.utility: Function = self.owner.utility
        self.evaluation: Function | None = first_of(self.owner, EVALUATIONS) or first_of(module, EVALUATIONS)
        if not callable(self.evaluation) or not (takes(self.evaluation, 1) or takes(self.evaluation, 2)):
            self.evaluation = None
        # The book's fourth edition keeps the mover in the state alone.
        self.mover: Function = first_of(self.owner, MOVERS) or (lambda state: state.to_move)
        has_result = hasattr(self.owner, "actions") and first_of(self.owner, RESULTS) is not None
        self.result: Function = first_of(self.owner, RESULTS) if has_result else self.owner.successors
        self.actions: Function | None = self.owner.actions if has_result else None
        self.wants_player = {
            function: not takes(function, 1) for function in (self.utility, self.evaluation) if function
        }

    def needed(self, names: tuple[str, ...]) -> Any:
        found = first_of(self.owner, names)
        if found is None:
            raise Flaw(f"The game has no `{names[0]}`, nor any of {', '.join(f'`{name}`' for name in names[1:])}.")
        return found

    def first_state(self) -> object:
        return self.start() if inspect.isroutine(self.start) else self.start

    def score(self, function: Function, state: object, first_player: object) -> object:
        return function(state, first_player) if self.wants_player[function] else function(state)

    def moves(self, state: object) -> Iterator[tuple[object, object]]:
        """Gives each move with the state after it. It makes them one at a time, so that each can be watched."""
        if self.actions:
            return ((move, self.result(state, move)) for move in in_order(self.actions(state), self.actions))
        successors = self.result(state)
        return iter(successors.items() if isinstance(successors, dict) else in_order(successors, self.result))


def in_order(moves: Any, function: Function) -> list[Any]:
    """A set is sorted, so that the game is the same on every run."""
    if not hasattr(moves, "__iter__"):
        raise Flaw(f"`{function.__name__}` returns {moves!r:.40}, and not the moves.", function)
    if not isinstance(moves, (set, frozenset)):
        return list(moves)
    try:
        return sorted(moves)
    except TypeError:
        return sorted(moves, key=str)
