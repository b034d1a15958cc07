"""Stops code that runs too long or prints too much, and says how a call ended.

Work is counted in ticks, and not in seconds, so that a slow phone gives the same verdict as a fast server.
"""

from __future__ import annotations

import contextlib
import io
import sys
import traceback
from typing import Callable

from .values import Json

FILE_NAME = "<student>"
MOST_PRINTED = 16_000_000
# Code that has printed this much by the time that it is stopped is reported as a flood.
MUCH_PRINTED = 1_000_000
FRAMES_AT_EACH_END = 4
PYTHON_2_NAMES = ("xrange", "raw_input", "unicode", "basestring", "maxint", "has_key", "iteritems", "itervalues")


class Stop(BaseException):
    """It is no Exception, so that `except Exception` in the student's code lets it through."""

    def __init__(self, kind: str, message: str = "") -> None:
        super().__init__(message)
        self.kind = kind
        # This is the line to blame, if that is not where the stop was raised.
        self.line: int | None = None


ticks_left = 0


def tick() -> None:
    """`source.instrument` puts a call of this at the top of every function and loop."""
    global ticks_left
    ticks_left -= 1
    if ticks_left < 0:
        raise Stop("hang")


class Discard(io.TextIOBase):
    """Counts what is printed, and keeps none of it."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.count = 0

    def write(self, text: str) -> int:
        self.count += len(text)
        if self.count > MOST_PRINTED:
            raise Stop("flood")
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Real streams have this."""


def attempt(call: Callable[[], object], ticks: int) -> tuple[object, Json | None]:
    """Gives what the call returned, or else how it failed."""
    global ticks_left
    ticks_left = ticks
    output = Discard()
    try:
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            returned = call()
    except BaseException as error:
        return None, failure_of(error, output.count)
    finally:
        sys.settrace(None)
    # A bare `except` may have swallowed the stop, and then the result means nothing.
    return (returned, None) if ticks_left >= 0 else (None, failure_of(Stop("hang"), output.count))


def failure_of(error: BaseException, printed: int) -> Json:
    walked = traceback.walk_tb(error.__traceback__)
    frames = [[frame.f_code.co_name, line] for frame, line in walked if frame.f_code.co_filename == FILE_NAME]
    if len(frames) > 2 * FRAMES_AT_EACH_END:
        frames = frames[:FRAMES_AT_EACH_END] + frames[-FRAMES_AT_EACH_END:]
    message = traceback.format_exception_only(type(error), error)[-1].strip()[:300]
    kind = "crash"
    if isinstance(error, Stop):
        kind = "flood" if error.kind == "hang" and printed > MUCH_PRINTED else error.kind
        message = str(error)
        frames = [["<module>", error.line]] if error.line else frames
    elif isinstance(error, NotImplementedError):
        kind = "not-written"
    elif isinstance(error, SystemExit):
        kind = "exit"
    elif isinstance(error, ModuleNotFoundError):
        kind, message = "missing-module", error.name or ""
    elif isinstance(error, (NameError, AttributeError)) and any(f"'{name}'" in message for name in PYTHON_2_NAMES):
        kind = "python-2"
    return {"kind": kind, "message": message, "frames": frames}
