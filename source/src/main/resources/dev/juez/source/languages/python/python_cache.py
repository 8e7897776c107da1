"""Lets recursion through lru_cache go deep on Python 3.12 and 3.13, which allow only a few thousand nested calls in C."""

import _functools
import sys

ABSENT = object()


def cached(function, maxsize, typed, cache_info):
    """As functools' own wrapper, but in Python, whose calls take none of C's stack."""
    cache = {}
    find = cache.get
    hits = misses = 0

    def wrapper(*args, **named):
        nonlocal hits, misses
        key = (args, ABSENT, *named.items()) if named else args
        if typed:
            key = (key, *map(type, args), *map(type, named.values()))
        value = find(key, ABSENT)
        if value is ABSENT:
            misses += 1
            value = cache[key] = function(*args, **named)
            if maxsize is not None and len(cache) > maxsize:
                del cache[next(iter(cache))]
        else:
            hits += 1
            if maxsize is not None:
                cache[key] = cache.pop(key)
        return value

    def clear() -> None:
        nonlocal hits, misses
        cache.clear()
        hits = misses = 0

    wrapper.cache_info = lambda: cache_info(hits, misses, maxsize, len(cache))
    wrapper.cache_clear = clear
    return wrapper


def install() -> None:
    """Without importing functools, which would slow the start of every program."""
    sys.modules.get("functools", _functools)._lru_cache_wrapper = cached
