"""Many points with one or two features, condensed into a few thousand counted ones.

Training runs and the loss surface add up a smooth function of the points hundreds of times. Within
a small cell such a sum depends almost only on the points' number, mean and covariance, so two or
three counted points with the same ones can stand in for them. No reported fit is made this way.
"""

from dataclasses import replace

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.blocks import each
from sigview.core.functions import logsumexp
from sigview.core.loss import Objective
from sigview.core.sample import Sample

_GLANCE = 4000
_FEW_OUTLIERS = 100
_MOST_CORRECTION = 0.02
# These places have mean 0 and covariance I: two on a line, and a triangle's corners in the plane.
_CORNERS = {
    1: np.array([[-1.0, 1.0]]),
    2: np.array([[2, -1, -1], [0, 3**0.5, -(3**0.5)]]) / 2**0.5,
}


def condensed(sample: Sample, cells: int, is_factor: Flags) -> Sample:
    """Condense on a grid with so many cells each way. A factor gets a cell for each level."""
    parts = []
    for _ in range(3):  # The points beyond a grid get a wider one of their own.
        inner, sample = _on_one_grid(sample, cells, is_factor)
        parts.append(inner)
        if len(sample) <= _FEW_OUTLIERS * cells / 10:
            break
    return together([*parts, sample])


def together(samples: list[Sample]) -> Sample:
    """All the points of several samples."""
    counts = [np.ones(len(part)) if part.counts is None else part.counts for part in samples]
    x, y = np.hstack([part.x for part in samples]), np.hstack([part.y for part in samples])
    return Sample(x, y, samples[0].classes, np.hstack(counts))


def agreeing_at(few: Objective, best: Floats, least: float) -> Objective | None:
    """Nudge the counts so that the minimum is exactly that of all the points: `least` at `best`.

    If that takes more than a nudge, the grid was too coarse for this model, and the answer is None.
    """
    sample, terms = few.sample, few.terms
    assert sample.counts is not None
    if few.classes == 2:
        losses = few.pointwise(best @ terms, sample.y).value
    else:
        scores = few.scores(best, terms)
        losses = logsumexp(scores) - scores[sample.y, np.arange(len(sample))]
    pulls = (few.slopes(best, terms, sample.y)[:, None] * terms).reshape(len(best), -1)
    shares = np.vstack([np.ones(len(sample)), losses, pulls])
    value, gradient, _ = few.at(best, curvature=False)
    shortfall = np.r_[0, least - value, -gradient]
    # Of all the changes that make up the shortfall, this has the least Σ count × change².
    moments = (shares * sample.counts) @ shares.T
    sizes = np.sqrt(moments.diagonal()) + 1e-150
    balanced = moments / np.outer(sizes, sizes) + 1e-13 * np.eye(len(sizes))
    change = np.linalg.solve(balanced, shortfall / sizes) / sizes @ shares
    if not np.abs(change).max() < _MOST_CORRECTION or abs(least - value) > 3e-4 * least:
        return None
    return replace(few, sample=replace(sample, counts=sample.counts * (1 + change)))


def _on_one_grid(sample: Sample, cells: int, is_factor: Flags) -> tuple[Sample, Sample]:
    """The counted points for a grid over nearly all the sample, and the points beyond it."""
    some = np.sort(sample.x[:, :: 1 + len(sample) // _GLANCE])
    low, high = some[:, some.shape[1] // 200], some[:, -1 - some.shape[1] // 200]
    width = np.where(is_factor | (low == high), 1.0, (high - low) / cells)
    margin = cells // 3
    low = np.where(is_factor, 0.0, low - margin * width)[:, None]
    sizes = [
        int(values.max()) + 1 if factor else cells + 2 * margin
        for values, factor in zip(sample.x, is_factor, strict=True)
    ]
    shape, features = (sample.classes, *sizes), len(sizes)
    outside, pairs = int(np.prod(shape)), [(0, 0), (1, 0), (1, 1)][: 2 * features - 1]

    def block(x: Floats, y: Ints, counts: Floats | None) -> tuple[Floats, Flags]:
        within = x - low
        within *= 1 / width[:, None]
        corner = np.floor(within)
        within -= corner
        index, is_beyond = y, np.zeros(len(y), bool)
        for steps, size in zip(corner, sizes, strict=True):
            index = index * float(size) + steps
            is_beyond |= (steps < 0) | (steps >= size)
        index[is_beyond] = outside
        index, counted = index.astype(np.intp), within if counts is None else within * counts
        powers = [counts, *counted, *(counted[i] * within[j] for i, j in pairs)]
        return np.array([np.bincount(index, power, outside + 1) for power in powers]), is_beyond

    sums, beyond = zip(*each(block, sample.x, sample.y, sample.counts, rows=3), strict=True)
    totals = np.sum(sums, axis=0)[:, :outside]
    occupied = np.flatnonzero(totals[0])
    cases, averages = totals[0, occupied], totals[1:, occupied] / totals[0, occupied]
    mean, squares = averages[:features], averages[features:]
    covariance = [square - mean[i] * mean[j] for square, (i, j) in zip(squares, pairs, strict=True)]
    y, *cell = np.unravel_index(occupied, shape)
    # Turning every other triangle round makes the errors of neighbouring cells cancel.
    offsets = _spread(covariance) * (1 - 2 * (sum(cell) % 2))
    x = low[:, None] + ((cell + mean)[:, None] + offsets) * width[:, None, None]
    corners = x.shape[1]
    y, counts = np.tile(y.astype(sample.y.dtype), corners), np.tile(cases / corners, corners)
    inner = Sample(x.reshape(features, -1), y, sample.classes, counts)
    return inner, sample.rows(np.concatenate(beyond))


def _spread(covariance: list[Floats]) -> Floats:
    """Offsets of shape (features, corners, cells) with each cell's covariance, by Cholesky."""
    first = np.sqrt(np.maximum(covariance[0], 0))
    if len(covariance) == 1:
        return np.asarray(_CORNERS[1][:, :, None] * first)
    mixed = np.divide(covariance[1], first, out=np.zeros_like(first), where=first > 1e-6)
    second = np.sqrt(np.maximum(covariance[2] - mixed**2, 0))
    u, v = _CORNERS[2][:, :, None]
    return np.array([first * u, mixed * u + second * v])
