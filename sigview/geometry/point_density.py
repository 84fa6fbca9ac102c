"""More points than can be drawn one by one. Nothing that could be seen is dropped."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined
from sigview.geometry.frame import Frame

FEW = 2500  # so many points are simply drawn
_RARE = 400  # a class with so few points in view is drawn point by point
_PATCH = 8  # cells across a patch; a point alone in its patch is an outlier


class Cloud(NamedTuple):
    cells: Frame
    counts: Ints  # (classes, rows, columns)
    singles: Ints  # the points to draw one by one: outliers and rare classes


def cloud(x: Floats, y: Ints, classes: int, cells: Frame) -> Cloud:
    """Count each class's points in each cell."""
    rows, columns = (_PATCH * (-(-int(size) // _PATCH) + 2) for size in (cells.height, cells.width))

    def cell_of(x: Floats, y: Ints) -> Ints:
        # A border of one patch catches the points that are out of view.
        column, row = cells.to_pixels(x) + _PATCH
        column, row = column.clip(0, columns - 1), row.clip(0, rows - 1)
        line = y * np.int32(rows) + row.astype(np.int32)
        return np.asarray(line * columns + column.astype(np.intp))

    index = joined(cell_of, x, y, rows=4)
    counts = np.bincount(index, minlength=classes * rows * columns).astype(np.int32)
    counts = counts.reshape(classes, rows, columns)
    strips = counts.reshape(classes, -1, _PATCH, columns).sum(axis=2, dtype=np.int32)
    patches = np.add.reduceat(strips, np.arange(0, columns, _PATCH), axis=2)
    patches[:, [0, -1]] = patches[:, :, [0, -1]] = 0
    totals = patches.sum(axis=(1, 2))
    is_rare = (totals <= _RARE) | (totals.sum() <= FEW)
    alone = (patches == 1) | ((patches > 0) & is_rare[:, None, None])
    singles = np.flatnonzero(alone.repeat(_PATCH, axis=2).repeat(_PATCH, axis=1).take(index))
    counts.ravel()[index[singles]] = 0
    in_view = counts[:, _PATCH:, _PATCH:][:, : int(cells.height), : int(cells.width)]
    return Cloud(cells, in_view, singles)


def distinct(values: Floats, groups: Ints, low: float, high: float, cells: int = 400) -> Ints:
    """For points along a line: one from each group in each of `cells` steps from low to high."""
    if len(values) <= FEW:
        return np.arange(len(values))
    chosen = np.full((int(groups.max()) + 1) * cells, -1)
    chosen[_cells_along(values, groups, low, high, cells)] = np.arange(len(values))
    return chosen[chosen >= 0]


def tally(values: Floats, groups: Ints, low: float, high: float, cells: int) -> Ints:
    """How many points of each group are in each step. Those beyond the ends count at the ends."""
    size = (int(groups.max()) + 1) * cells
    index = _cells_along(values, groups, low, high, cells)
    return np.bincount(index, minlength=size).reshape(-1, cells)


def _cells_along(values: Floats, groups: Ints, low: float, high: float, cells: int) -> Ints:
    def block(values: Floats, groups: Ints) -> Ints:
        steps = ((values - low) * (cells / (high - low))).clip(0, cells - 1)
        return np.asarray(steps.astype(np.intp) + groups * np.intp(cells))

    return joined(block, values, groups, rows=3)


def squared_distances(points: Floats, target: Floats, frame: Frame) -> Floats:
    """From each point to the target, in pixels."""
    scale = 1 / frame.pixel[:, None]
    return joined(lambda p: np.square((p - target[:, None]) * scale).sum(axis=0), points, rows=3)


def nearest(points: Floats, target: Floats, frame: Frame, reach: float) -> int | None:
    """The nearest point, if any lies within `reach` pixels."""
    distances = squared_distances(points, target, frame)
    if not len(distances) or distances[best := int(distances.argmin())] > reach**2:
        return None
    return best
