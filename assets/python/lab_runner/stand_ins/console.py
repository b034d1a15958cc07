"""Types made-up answers for a game that asks for them, and skips its pauses."""

from __future__ import annotations

import builtins
import io
import os
import re
import sys
import time

from ..limits import Stop

MOST_ANSWERS = 40
# A prompt with one of these in it gets that answer, whatever kind of move is being tried.
PROMPTS = [
    (r"again|another game|quit\?", "n"),
    (r"yes\s*(/|or)\s*no", "yes"),
    (r"\by\s*(/|or)\s*n\b", "y"),
    (r"\b[xo]\W*(/|or)\W*[xo]\b", "X"),
    (r"depth|difficulty", "2"),
]


class Keyboard(io.TextIOBase):
    def __init__(self, answers: list[str]) -> None:
        self.answers = answers
        self.count = 0

    def answer(self, prompt: object = "") -> str:
        self.count += 1
        if not self.answers or self.count > MOST_ANSWERS:
            raise Stop("input")
        for pattern, answer in PROMPTS:
            if re.search(pattern, str(prompt).lower()):
                return answer
        return self.answers[(self.count - 1) % len(self.answers)]

    def readline(self, _size: int | None = -1) -> str:  # type: ignore[override]
        return self.answer() + "\n"

    def read(self, _size: int | None = -1) -> str:
        return self.readline()


def type_answers(answers: list[str]) -> Keyboard:
    keyboard = Keyboard(answers)
    vars(builtins)["input"] = keyboard.answer
    vars(sys)["stdin"] = keyboard
    return keyboard


def install() -> None:
    type_answers([])
    sys.argv = ["student.py"]
    vars(time)["sleep"] = lambda _seconds: None
    # Games call this to clear the screen.
    vars(os)["system"] = lambda _command: 0
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
