"""Work on many points, in pieces that fit the processor's cache and on several cores at once.

Formulas are written for whole arrays, and these helpers feed them one block of points at a time.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sigview.core import blas

Result = TypeVar("Result")
Columns = NDArray[Any] | None  # None, as for absent counts, reaches the formula as None.

# The largest array of a block holds about this many floats. With fewer, threads wait for the GIL.
_CELLS = 400_000
_FEWEST_POINTS = 512
_THREADS = min(4, os.cpu_count() or 1)  # NumPy lets go of the GIL while it works.

# glibc hands freed memory back to the system unless it has seen a larger piece freed, so that each
# block's arrays would be paged in afresh. Freeing one large array, never touched, prevents that.
np.empty(2**21)

# Called before each block. A caller that no longer wants the result raises from it.
checkpoint: ContextVar[Callable[[], None]] = ContextVar("checkpoint", default=lambda: None)


def summed(
    formula: Callable[..., tuple[Any, ...]], first: NDArray[Any], *others: Columns, rows: int
) -> Any:
    """Apply a formula that returns a tuple of sums over the points.

    `rows` is the height of the largest array that the formula works on.
    """
    if _is_one_block(first, rows):
        return formula(first, *others)
    return tuple(sum(sums) for sums in zip(*each(formula, first, *others, rows=rows), strict=True))


def each(
    formula: Callable[..., Result], first: NDArray[Any], *others: Columns, rows: int
) -> list[Result]:
    """The formula's result for each block of points, in order."""
    if _is_one_block(first, rows):
        return [formula(first, *others)]
    arrays = (first, *others)
    return _each_block(lambda block: formula(*_cut(arrays, block)), first.shape[-1], rows)


def joined(
    formula: Callable[..., NDArray[Any]],
    first: NDArray[Any],
    *others: Columns,
    rows: int,
    out: NDArray[Any] | None = None,
) -> NDArray[Any]:
    """Apply a formula that returns one column for each point."""
    arrays, count = (first, *others), first.shape[-1]
    if _is_one_block(first, rows):
        if out is None:
            return formula(*arrays)
        out[...] = formula(*arrays)
        return out
    if out is None:
        trial = formula(*_cut(arrays, slice(1)))
        out = np.empty((*trial.shape[:-1], count), trial.dtype)

    def fill(block: slice) -> None:
        out[..., block] = formula(*_cut(arrays, block))

    _each_block(fill, count, rows)
    return out


def _size(rows: int) -> int:
    return max(_FEWEST_POINTS, _CELLS // rows)


def _is_one_block(array: NDArray[Any], rows: int) -> bool:
    checkpoint.get()()
    count: int = array.shape[-1]
    return count * rows <= _CELLS or count <= _FEWEST_POINTS


def _cut(arrays: tuple[Columns, ...], block: slice) -> list[Columns]:
    return [None if array is None else array[..., block] for array in arrays]


@blas.on_one_thread()
def _each_block(work: Callable[[slice], Result], count: int, rows: int) -> list[Result]:
    """Results are in order, so that sums come out the same however many threads share the work."""
    pieces = -(-count // _size(rows))
    pieces += pieces % 2
    blocks = [slice(count * i // pieces, count * (i + 1) // pieces) for i in range(pieces)]
    check, threads = checkpoint.get(), min(_THREADS, pieces)

    def share(thread: int) -> list[Result]:
        results = []
        for block in blocks[pieces * thread // threads : pieces * (thread + 1) // threads]:
            check()
            results.append(work(block))
        return results

    # The context carries the caller's checkpoint and NumPy's error settings to the other threads.
    pool = _pool(os.getpid())
    others = [pool.submit(copy_context().run, share, thread) for thread in range(1, threads)]
    try:
        mine = share(0)
        for thread, other in enumerate(others, 1):  # The pool may be busy with another job.
            mine += share(thread) if other.cancel() else other.result()
    finally:
        wait([other for other in others if not other.cancel()])
    return mine


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Each process has its own pool, since threads do not survive a fork."""
    return ThreadPoolExecutor(_THREADS, "sigview-blocks")
