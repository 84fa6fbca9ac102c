"""Recent results are kept by the window that asked for them, and go when it closes."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


class Cache:
    def __init__(self) -> None:
        self._remembering: dict[Callable[..., Any], Callable[..., Any]] | None = {}

    def use(self) -> None:
        """From now on this thread, and any job that it starts, keeps its results here."""
        _in_use.set(self)

    def close(self) -> None:
        """Drop every result, and keep no more."""
        self._remembering = None

    def version_of(self, function: Callable[..., Any], keep: int) -> Callable[..., Any]:
        if (remembering := self._remembering) is None:
            return function
        if function not in remembering:
            remembering[function] = lru_cache(keep)(function)
        return remembering[function]


_in_use: ContextVar[Cache | None] = ContextVar("cache", default=None)


def cached(keep: int) -> Callable[[Function], Function]:
    """Keep a function's last few results in the cache that is in use, if one is."""

    def decorate(function: Function) -> Function:
        @wraps(function)
        def look_up(*arguments: Any, **keywords: Any) -> Any:
            cache = _in_use.get()
            return (cache.version_of(function, keep) if cache else function)(*arguments, **keywords)

        return cast(Function, look_up)

    return decorate
