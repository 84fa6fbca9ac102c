"""Keeps BLAS, which does NumPy's matrix products, to one thread while the blocks use the cores.

Left alone, its threads compete with those of the blocks, and a wide fit takes twice as long.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock
from typing import Any

_lock = Lock()
_holders = 0  # The limit is the whole process's, so only the last to finish may lift it.
_limit = ExitStack()


@contextmanager
def on_one_thread() -> Iterator[None]:
    global _holders
    with _lock:
        if not _holders:
            _limit.enter_context(_libraries().limit(limits=1))
        _holders += 1
    try:
        yield
    finally:
        with _lock:
            _holders -= 1
            if not _holders:
                _limit.close()


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController  # Small data never needs it.

    return ThreadpoolController().select(user_api="blas")
