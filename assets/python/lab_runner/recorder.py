"""Records the student's calls, the lines that they run and the variables that those change."""

from __future__ import annotations

import inspect
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, Callable

from . import limits
from .values import Fields, Json, atom, brief, fields_of, is_worth_showing, members

# Past the first limit, only the top of each search is recorded. Past the second, the run has shown enough.
MOST_DEEP_CALLS = 1200
MOST_CALLS = 1800
# A search that spends this long in calls that are too deep to record will not finish, and nothing more would be seen.
MOST_TICKS_UNSEEN = 1_000_000
MOST_LINES_OF_A_CALL = 600

Tracer = Callable[[FrameType, str, Any], Any]


@dataclass
class OpenCall:
    frame: FrameType
    is_recursive: bool
    # These are the values that it was called with, whatever its lines later bind their names to.
    given: list[tuple[str, object]]
    fields: Fields
    variables: dict[str, str]
    line: int | None = None
    lines_run: int = 0
    is_raising: bool = False
    has_skipped: bool = False


@dataclass
class Recorder:
    """A function is named by its first line. The module counts as a function at line 0."""

    traced: set[int]
    recursive: set[int]
    events: list[Json] = field(default_factory=list)
    stack: list[OpenCall] = field(default_factory=list)
    calls: int = 0
    ticks_at_last_search: int | None = None
    ticks_at_last_skip: int = 0

    def around(self, call: Callable[[], object]) -> Callable[[], object]:
        def recorded() -> object:
            global active
            active = self
            sys.settrace(self.on_call)
            try:
                return call()
            finally:
                sys.settrace(None)
                active = None

        return recorded

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Tracer | None:
        code = frame.f_code
        function = 0 if code.co_name == "<module>" else code.co_firstlineno
        if function not in self.traced or code.co_filename != limits.FILE_NAME:
            return None
        # A lambda, a comprehension or a generator counts as a part of the call that uses it.
        if (function and code.co_name.startswith("<")) or code.co_flags & inspect.CO_GENERATOR:
            return None
        is_recursive = function in self.recursive
        if is_recursive:
            self.ticks_at_last_search = limits.ticks_left
        if not self.has_room():
            return None
        given = reachable_from(frame)
        call = OpenCall(frame, is_recursive, given, fields_of(given), variables_of(frame))
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        node = next((value.node for value in arguments if isinstance(value, Located)), None)
        self.enter(function, frame.f_back, call.fields, call.variables, node)
        self.stack.append(call)
        return self.on_event

    def is_skipping(self) -> bool:
        return bool(self.stack) and self.stack[-1].has_skipped

    def ticks_unseen(self) -> int:
        return self.ticks_at_last_skip - limits.ticks_left

    def has_room(self) -> bool:
        if self.calls >= MOST_CALLS or (self.is_skipping() and self.ticks_unseen() > MOST_TICKS_UNSEEN):
            raise limits.Stop("enough")
        if self.calls < MOST_DEEP_CALLS or not self.stack:
            return True
        parent = self.stack[-1]
        if parent.has_skipped:
            return False
        parent.has_skipped = sum(call.is_recursive for call in self.stack) > 1
        if parent.has_skipped:
            self.events.append({"skipped": None})
            self.ticks_at_last_skip = limits.ticks_left
        return not parent.has_skipped

    def enter(
        self, function: int, caller: FrameType | None, fields: Fields, variables: Fields, node: int | None
    ) -> None:
        self.calls += 1
        parent = self.stack[-1].frame if self.stack else None
        between = [frame for frame in frames_from(caller, parent) if frame.f_code.co_name == "<lambda>"]
        details = {
            "function": function,
            "from_line": parent.f_lineno if parent else 0,
            "fields": list(fields.items()),
            "variables": list(variables.items()),
            "keys": [brief(frame.f_locals.get(name)) for frame in between for name in frame.f_code.co_varnames[:1]],
            "node": node,
        }
        self.events.append({"call": details})

    def on_event(self, frame: FrameType, event: str, argument: object) -> Tracer:
        call = self.stack[-1]
        if event == "exception":
            call.is_raising = True
            return self.on_event
        self.end_line(call)
        if event == "line":
            call.line, call.is_raising = frame.f_lineno, False
        elif call.is_raising and argument is None:
            self.stack.pop()
            self.events.append({"raise": None})
        else:
            self.stack.pop()
            changed = [(path, text) for path, text in fields_of(call.given).items() if call.fields.get(path) != text]
            self.leave(frame.f_lineno, argument, changed)
        return self.on_event

    def leave(self, line: int, result: object, changed: list[tuple[str, str]]) -> None:
        fields = list(fields_of([("", result)]).items())
        self.events.append({"return": {"line": line, "text": brief(result), "result": fields, "changed": changed}})

    def end_line(self, call: OpenCall) -> None:
        if call.line is None:
            return
        call.lines_run += 1
        if call.lines_run > MOST_LINES_OF_A_CALL:
            call.frame.f_trace_lines = False
            call.line = None
            self.events.append({"skipped": None})
            return
        now = variables_of(call.frame)
        changes = [(name, text) for name, text in now.items() if call.variables.get(name) != text]
        call.variables = now
        self.events.append({"line": {"line": call.line, "changes": changes}})

    def touch(self, touch: Json) -> None:
        frame = next(frames_from(sys._getframe(), None), None)
        self.events.append({"touch": {**touch, "line": frame.f_lineno if frame else 0}})


class Located:
    """A stand-in for a state, which knows its node of the test tree."""

    node: int


active: Recorder | None = None


def frames_from(frame: FrameType | None, end: FrameType | None) -> Iterator[FrameType]:
    """Gives the student's frames, from the innermost outward."""
    while frame and frame is not end:
        if frame.f_code.co_filename == limits.FILE_NAME:
            yield frame
        frame = frame.f_back


def variables_of(frame: FrameType) -> dict[str, str]:
    variables = {}
    for name, value in list(frame.f_locals.items()):
        if name == "self":
            variables.update({name + path: brief(member) for path, member in members(value) if atom(member)})
        elif not name.startswith("__") and is_worth_showing(value):
            variables[name] = brief(value)
    return variables


def reachable_from(frame: FrameType) -> list[tuple[str, object]]:
    """Gives a call's arguments, and the globals that could be a board."""
    shared = [
        (name, value)
        for name, value in frame.f_globals.items()
        if not name.startswith("__") and not name.isupper() and atom(value) is None and is_worth_showing(value)
    ]
    if frame.f_code.co_name == "<module>":
        return shared
    own = dict(frame.f_locals)
    return [*own.items(), *((name, value) for name, value in shared if name not in own)]


def run_case(call: Callable[[], object], request: Json, seed: int) -> tuple[object, Json]:
    """Gives what the call returned, and the part of the outcome that every kind of case has."""
    record = request["record"]
    recorder = Recorder(set(record["traced"]), set(record["recursive"])) if record else None
    # A case that is run again, to be recorded, must make the same random choices.
    random.seed(seed)
    returned, failure = limits.attempt(recorder.around(call) if recorder else call, request["ticks"])
    outcome: Json = {"returned": brief(returned), "failure": failure}
    if recorder:
        outcome["events"] = recorder.events
        if recorder.ticks_at_last_search is not None:
            outcome["ticks_since_search"] = recorder.ticks_at_last_search - limits.ticks_left
    return returned, outcome
