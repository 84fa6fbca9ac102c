"""The points of a scene, and what follows from them alone."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.gaussians import BayesRule, Gaussian, covariance_factor
from sigview.core.sampling import sample
from sigview.geometry.frame import Frame, padded
from sigview.model.scene import Add, Data, DropClass, Erase, Generated, Loaded, Move, Relabel, Scene
from sigview.model.table.dataset import Dataset

_ERASED = -1


@lru_cache(maxsize=8)
def truth(data: Generated) -> BayesRule:
    """The Gaussians that generated points come from."""
    count, shapes = data.dimensions, map(data.shape_of, range(len(data.blobs)))
    gaussians = tuple(
        Gaussian(np.array(blob.mean[:count]), covariance_factor(shape.spread[:count], shape.angle))
        for blob, shape in zip(data.blobs, shapes, strict=True)
    )
    return BayesRule(gaussians, np.array([data.prior_of(k) for k in range(len(gaussians))]))


def drawn(data: Generated, draw: int) -> Dataset:
    """Draw 0 is the scene's sample. The others are independent of it."""
    x, y = sample(truth(data), data.samples, data.seed, draw)
    return Dataset(x, y, data.features, data.classes)


@lru_cache(maxsize=2)
def points(data: Data) -> Dataset:
    if isinstance(data, Generated):
        return drawn(data, 0)
    if not data.changes and data.classes == data.source.dataset.classes:
        return data.source.dataset
    return _replayed(data)[0]


def identities(data: Data, rows: Ints) -> tuple[int, ...]:
    """The numbers by which changes know these rows of `points(data)`."""
    changed = isinstance(data, Loaded) and data.changes
    return tuple((_replayed(data)[1][rows] if changed else rows).tolist())


@lru_cache(maxsize=2)
def _replayed(data: Loaded) -> tuple[Dataset, Ints]:
    source, total = data.source.dataset, data.samples
    x, y = np.empty((data.dimensions, total)), np.full(total, _ERASED, np.int8)
    end = len(source)
    x[:, :end], y[:end] = source.x, source.y
    for change in data.changes:
        match change:
            case Add(new, label):
                start, end = end, end + len(new)
                x[:, start:end], y[start:end] = np.transpose(new)[: len(x)], label
            case Move(point, to):
                x[:, point] = to[: len(x)]
            case Relabel(which, label):
                y[list(which)] = label
            case Erase(which):
                y[list(which)] = _ERASED
            case DropClass(label):
                y[y == label] = _ERASED
                y[y > label] -= 1
    kept = np.flatnonzero(y != _ERASED)
    lines = None if source.lines is None else np.pad(source.lines, (0, total - len(source)))
    return replace(source, x=x, y=y, classes=data.classes, lines=lines).rows(kept), kept


class Outline(NamedTuple):
    """Where the points lie. With one feature, the second coordinate runs from 0 to 1."""

    frame: Frame  # holds them all, with a margin
    centre: Floats
    spread: Floats  # the standard deviation, or 1 where that is 0
    means: Floats  # one column a class


def outline(data: Data) -> Outline:
    """The frame is exact. The rest only places handles, so a few thousand points decide it."""
    dataset = points(data)
    x = dataset.x if len(dataset) else np.zeros((data.dimensions, 1))
    low, high = x.min(axis=1), x.max(axis=1)
    if isinstance(data, Generated):  # a steady frame, for most scenes the same
        usual = np.array([5.0, 3.6][: len(x)])
        low, high = np.minimum(low, -usual), np.maximum(high, usual)
    bottom, top = padded(low[1], high[1]) if len(x) == 2 else (-0.1, 1.1)
    stride = len(dataset) // 5000 + 1
    some, labels = x[:, ::stride], dataset.y[::stride]
    sums = np.array([np.bincount(labels, row[: len(labels)], len(data.classes)) for row in some])
    counts, centre = np.bincount(labels, minlength=len(data.classes)), some.mean(axis=1)
    means = np.where(counts > 0, sums / np.maximum(counts, 1), centre[:, None])
    spread = some.std(axis=1)
    frame = Frame(*padded(low[0], high[0]), bottom, top)
    return Outline(frame, centre, np.where(spread > 0, spread, 1.0), means)


def has_equal_scales(data: Data, frame: Frame) -> bool:
    """Generated points do. So do others with no named columns, if their ranges are alike."""
    if data.features != Generated().features:
        return False
    shape = (frame.right - frame.left) / (frame.top - frame.bottom)
    return isinstance(data, Generated) or 1 / 3 < shape < 3


def heights(scene: Scene) -> Floats:
    """With one feature, the height of each class's row of points. Two classes lie at 0 and 1."""
    rows = np.linspace(0, 1, len(scene.classes))
    return rows[::-1] if len(rows) == 2 and scene.positive == 0 else rows


def positions(scene: Scene, dataset: Dataset) -> Floats:
    """Where the points are drawn in the plane."""
    return dataset.x if scene.dimensions == 2 else np.vstack([dataset.x, heights(scene)[dataset.y]])
