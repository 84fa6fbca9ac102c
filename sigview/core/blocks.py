"""Work on many points, in pieces that fit the processor's cache.

Formulas are written for whole arrays, and these helpers feed them one block of points at a time.
"""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

import numpy as np
from numpy.typing import NDArray

_CELLS = 48_000  # floats in the largest array of a block
_FEWEST_POINTS = 512

# Called before each block. A caller that no longer wants the result raises from it.
checkpoint: ContextVar[Callable[[], None]] = ContextVar("checkpoint", default=lambda: None)


def blocks(count: int, rows: int) -> Iterator[slice]:
    """Cut `count` points into blocks, for work on arrays of `rows` rows."""
    check = checkpoint.get()
    size = max(_FEWEST_POINTS, _CELLS // rows)
    for start in range(0, max(count, 1), size):
        check()
        yield slice(start, start + size)


def summed(formula: Callable[..., tuple[Any, ...]], *arrays: NDArray[Any], rows: int) -> Any:
    """`formula(*arrays)`, for a formula that returns a tuple of sums over the points."""
    total: tuple[Any, ...] = ()
    for block in blocks(arrays[0].shape[-1], rows):
        part = formula(*[array[..., block] for array in arrays])
        total = tuple(a + b for a, b in zip(total, part, strict=True)) if total else part
    return total


def joined(
    formula: Callable[..., NDArray[Any]],
    *arrays: NDArray[Any],
    rows: int,
    out: NDArray[Any] | None = None,
) -> NDArray[Any]:
    """`formula(*arrays)`, for a formula that returns one column for each point."""
    count = arrays[0].shape[-1]
    for block in blocks(count, rows):
        part = formula(*[array[..., block] for array in arrays])
        if out is None:
            if part.shape[-1] == count:
                return part
            out = np.empty((*part.shape[:-1], count), part.dtype)
        out[..., block] = part
    assert out is not None
    return out
