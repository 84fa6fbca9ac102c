"""More points than can be drawn one by one. Nothing that could be seen is dropped."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined
from sigview.core.sample import Sample
from sigview.geometry.frame import Frame

FEW = 2500  # So many points are simply drawn.
_RARE = 400  # A class with so few points in view is drawn point by point.
_PATCH = 8  # A patch is this many cells across. A point alone in its patch is an outlier.
_SPOT_CHECKS = 500


class Stacks(NamedTuple):
    """The distinct places of some points."""

    places: Floats
    counts: Floats  # The shape is (classes, places).
    which: Ints  # Each point lies at the place with this index.


def stacks(places: Floats, y: Ints, counts: Floats | None = None) -> Stacks:
    """Count the cases of each class at each place."""
    _, first, which = np.unique(places[0] + 1j * places[1], return_index=True, return_inverse=True)
    classes = int(y.max(initial=0)) + 1
    cases = np.bincount(y.astype(np.intp) * len(first) + which, counts, classes * len(first))
    return Stacks(places[:, first], cases.reshape(classes, len(first)).astype(float), which)


class Cloud(NamedTuple):
    cells: Frame
    counts: Floats | Ints  # The shape is (classes, rows, columns).
    singles: Ints  # These points are drawn one by one: outliers, and rare classes.
    beyond: Sample  # One point stands for each class in each patch around the frame.
    stacked: Sample | None  # If the points have only a few places, these stand for them all.


def cloud(x: Floats, y: Ints, classes: int, cells: Frame, weights: Floats | None = None) -> Cloud:
    """Count each class's points in each cell, or add up their weights."""
    rows, columns = (_PATCH * (-(-int(size) // _PATCH) + 2) for size in (cells.height, cells.width))

    def cell_of(x: Floats, y: Ints) -> Ints:
        # A border of one patch catches the points that are out of view.
        column, row = cells.to_pixels(x) + _PATCH
        column, row = column.clip(0, columns - 1), row.clip(0, rows - 1)
        line = y * np.int32(rows) + row.astype(np.int32)
        return np.asarray(line * columns + column.astype(np.intp))

    index, size = joined(cell_of, x, y, rows=4), classes * rows * columns
    counts = np.bincount(index, minlength=size).astype(np.int32).reshape(classes, rows, columns)
    sums = counts if weights is None else np.bincount(index, weights, size).reshape(counts.shape)
    stacked = (
        _stacked(x, index, sums.reshape(classes, -1)) if np.count_nonzero(counts) <= FEW else None
    )
    strips = counts.reshape(classes, -1, _PATCH, columns).sum(axis=2, dtype=np.int32)
    patches = np.add.reduceat(strips, np.arange(0, columns, _PATCH), axis=2)
    beyond = _border(patches, cells)
    patches[:, [0, -1]] = patches[:, :, [0, -1]] = 0
    totals = patches.sum(axis=(1, 2))
    is_rare = (totals <= _RARE) | (totals.sum() <= FEW)
    alone = (patches == 1) | ((patches > 0) & is_rare[:, None, None])
    singles = np.flatnonzero(alone.repeat(_PATCH, axis=2).repeat(_PATCH, axis=1).take(index))
    sums.ravel()[index[singles]] = 0
    in_view = sums[:, _PATCH:, _PATCH:][:, : int(cells.height), : int(cells.width)]
    return Cloud(cells, in_view, singles, beyond, stacked)


def _border(patches: Ints, cells: Frame) -> Sample:
    occupied = patches > 0
    occupied[:, 1:-1, 1:-1] = False
    y, row, column = np.nonzero(occupied)
    return Sample(cells.from_pixels((np.array([column, row]) - 0.5) * _PATCH), y, len(patches))


def _stacked(x: Floats, index: Ints, sums: Floats | Ints) -> Sample | None:
    """Give a counted point for each class in each cell, if a cell's points really coincide."""
    cell, chosen = index % sums.shape[1], np.empty(sums.shape[1], np.intp)
    chosen[cell] = np.arange(len(cell))
    some = slice(None, None, len(cell) // _SPOT_CHECKS + 1)
    if (x[:, chosen[cell[some]]] == x[:, some]).all(axis=0).mean() < 0.8:
        return None
    y, occupied = np.nonzero(sums)
    return Sample(x[:, chosen[occupied]], y, len(sums), sums[y, occupied].astype(float))


def condensed(sample: Sample, low: float, high: float, cells: int) -> Sample:
    """For points along a line, give a counted point for each class in each of `cells` steps."""
    step, values = (high - low) / cells, sample.x[0]
    index = _cells_along(values, sample.y, low - step, high + step, cells + 2)
    sums, chosen = np.bincount(index, sample.counts), np.empty(sample.classes * (cells + 2))
    chosen[index] = values
    occupied = np.flatnonzero(sums)
    y = occupied // (cells + 2)
    return Sample(chosen[None, occupied], y, sample.classes, sums[occupied].astype(float))


def distinct(values: Floats, groups: Ints, low: float, high: float, cells: int = 400) -> Ints:
    """For points along a line, choose one from each group in each of `cells` steps."""
    if len(values) <= FEW:
        return np.arange(len(values))
    chosen = np.full((int(groups.max()) + 1) * cells, -1)
    chosen[_cells_along(values, groups, low, high, cells)] = np.arange(len(values))
    return chosen[chosen >= 0]


def tally(
    values: Floats, groups: Ints, low: float, high: float, cells: int, counts: Floats | None = None
) -> Ints:
    """Count each group's cases in each step. Those beyond the ends count at the ends."""
    size = (int(groups.max()) + 1) * cells
    index = _cells_along(values, groups, low, high, cells)
    return np.bincount(index, counts, size).reshape(-1, cells)


def _cells_along(values: Floats, groups: Ints, low: float, high: float, cells: int) -> Ints:
    def block(values: Floats, groups: Ints) -> Ints:
        steps = ((values - low) * (cells / (high - low))).clip(0, cells - 1)
        return np.asarray(steps.astype(np.intp) + groups * np.intp(cells))

    return joined(block, values, groups, rows=3)


def squared_distances(points: Floats, target: Floats, frame: Frame) -> Floats:
    """Measure from each point to the target, in pixels."""
    scale = 1 / frame.pixel[:, None]
    return joined(lambda p: np.square((p - target[:, None]) * scale).sum(axis=0), points, rows=3)


def nearest(points: Floats, target: Floats, frame: Frame, reach: float) -> int | None:
    """Find the nearest point, if any lies within `reach` pixels."""
    distances = squared_distances(points, target, frame)
    if not len(distances) or distances[best := int(distances.argmin())] > reach**2:
        return None
    return best
