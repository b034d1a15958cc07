"""Answers one request for each line of the input."""

import os

from .server import answer


def main() -> None:
    # The student's code may use the real streams, so the requests and the replies get copies of their own.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    for request in requests:
        print(answer(request), file=replies, flush=True)


main()
