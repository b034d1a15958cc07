"""Makes `lru_cache` tell the recorder of the calls that it answers itself."""

from __future__ import annotations

import functools
import sys
from typing import Any

from .. import limits, recorder
from ..values import brief, fields_of

REAL_LRU_CACHE = functools.lru_cache


def telling(function: Any, maxsize: int | None, typed: bool) -> Any:
    cached = REAL_LRU_CACHE(maxsize, typed)(function)
    code = getattr(function, "__code__", None)
    if code is None or code.co_filename != limits.FILE_NAME:
        return cached

    @functools.wraps(cached)
    def call(*arguments: Any, **keywords: Any) -> Any:
        active = recorder.active
        if not active or code.co_firstlineno not in active.traced:
            return cached(*arguments, **keywords)
        misses = cached.cache_info().misses
        result = cached(*arguments, **keywords)
        if cached.cache_info().misses == misses and active.has_room():
            given = {**dict(zip(code.co_varnames, arguments)), **keywords}
            variables = {name: brief(value) for name, value in given.items()}
            active.enter(code.co_firstlineno, sys._getframe(), fields_of(given.items()), variables, None)
            active.leave(code.co_firstlineno, result, [])
        return result

    vars(call).update(cache_info=cached.cache_info, cache_clear=cached.cache_clear)
    return call


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return telling(maxsize, 128, typed)
    return lambda function: telling(function, maxsize, typed)


def install() -> None:
    """`functools.cache` calls this name too."""
    vars(functools)["lru_cache"] = lru_cache
