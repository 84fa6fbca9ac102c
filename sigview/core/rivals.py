"""What one might try in place of logistic regression: a straight line, or another loss."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats
from sigview.core.basis import Basis, standard_basis
from sigview.core.classifiers import LinearClassifier
from sigview.core.functions import heaviside, sigmoid, softplus
from sigview.core.kernels import gram
from sigview.core.links import Link
from sigview.core.sample import Sample
from sigview.core.terms import Terms

_BLOCK_CELLS = 100_000
_MERGED_BEYOND, _CELLS_A_SIDE = 5000, 1000


def one_against_rest(sample: Sample, k: int) -> Sample:
    """Return the two-class sample in which class k is 1 and all the others are 0."""
    return Sample(sample.x, (sample.y == k).view(np.int8), 2, sample.counts)


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """The line wᵀφ(x) is read as a probability, although nothing keeps it inside [0, 1]."""

    basis: Basis
    weights: Floats

    @property
    def coefficients(self) -> Floats:
        """They are in the user's units, with the intercept first."""
        return np.asarray(self.above(0.0).coefficients[1])

    def values(self, x: Floats) -> Floats:
        return np.asarray(self.above(0.0).predictors(x)[1])

    def above(self, level: float) -> LinearClassifier:
        """Return the classifier whose boundary is where the line crosses the level."""
        weights = self.weights.copy()
        weights[0] -= level  # The first term is 1.
        return LinearClassifier(self.basis, weights[None])


def fit_least_squares(sample: Sample, terms: Terms) -> LeastSquares:
    """Minimise Σ (yᵢ − wᵀφ(xᵢ))² over the cases, whose labels are 0 and 1 (Bishop, section 4.1.3).

    The QR factorisation of [Φ y] keeps the digits that the normal equations would lose. Its
    triangle R stands for all the rows so far, so the rows can come a block at a time.
    """
    basis = standard_basis(sample, terms)
    size = max(4 * len(terms), _BLOCK_CELLS // len(terms))
    triangle = np.zeros((0, len(terms) + 1))
    for start in range(0, len(sample), size):
        block = sample.rows(slice(start, start + size))
        columns = np.vstack([basis.expand(block.x), block.y])
        if block.counts is not None:
            columns *= np.sqrt(block.counts)
        triangle = np.asarray(np.linalg.qr(np.hstack([triangle.T, columns]).T, mode="r"))
    weights = np.linalg.lstsq(triangle[:, :-1], triangle[:, -1], rcond=None)[0]
    return LeastSquares(basis, np.asarray(weights, dtype=float))


class Curve(NamedTuple):
    """The probability F(a + bz) along one score z. Without a link it is the line a + bz."""

    link: Link | None
    intercept: float
    slope: float

    def probability(self, z: ArrayLike) -> Floats:
        score = self.intercept + np.multiply(self.slope, z)
        return np.asarray(score) if self.link is None else self.link.probability(score)

    def tail(self, z: ArrayLike) -> Floats:
        """Return min(P, 1 − P), with all its digits. It is negative where a line leaves [0, 1]."""
        if self.link is None:
            other = Curve(None, 1 - self.intercept, -self.slope)
        else:
            other = Curve(self.link.mirrored(), -self.intercept, -self.slope)
        return np.asarray(np.minimum(self.probability(z), other.probability(z)))


def along_score(z: Floats, sample: Sample) -> Sample:
    """Return two classes' points with their finite score z as their only feature.

    Among many points, those of a class with nearly the same z are merged at their mean.
    """
    along = Sample(z[None], sample.y, 2, sample.counts)
    if not (finite := np.isfinite(z)).all():
        along = along.rows(finite)
    if len(along) < _MERGED_BEYOND:
        return along
    (z,), counts = along.x, along.counts
    cells = ((z / (4 + np.abs(z)) + 1) * _CELLS_A_SIDE).astype(np.intp) * 2 + along.y
    cases = np.bincount(cells, counts).astype(float)
    totals = np.bincount(cells, z if counts is None else z * counts)
    used = np.flatnonzero(cases)
    return Sample((totals[used] / cases[used])[None], (used % 2).astype(np.int8), 2, cases[used])


class Loss(NamedTuple):
    """The loss of a positive point with the score z. A negative point has the loss of −z."""

    value: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats]


def _squared_error_slope(z: Floats) -> Floats:
    """The slope of (1 − σ(z))² is −2 (1 − σ) σ′, and σ′ = σ (1 − σ)."""
    p = sigmoid(z)
    return np.asarray(-2 * (1 - p) ** 2 * p)


MISTAKES = Loss(lambda z: 1 - heaviside(z), np.zeros_like)
SQUARED_ERROR = Loss(lambda z: sigmoid(-z) ** 2, _squared_error_slope)
CROSS_ENTROPY = Loss(lambda z: softplus(-z), lambda z: -sigmoid(-z))
LOSSES = {"mistakes": MISTAKES, "squared_error": SQUARED_ERROR, "cross_entropy": CROSS_ENTROPY}


class Descent(NamedTuple):
    """Each array has a row for the start and one for each step."""

    weights: Floats
    positive_score: Floats  # the mean z of the positive cases
    mistakes: Floats  # the share of all cases on the wrong side of z = 0


def descend(loss: Loss, sample: Sample, basis: Basis, score: float, steps: int) -> Descent:
    """Run w ← w − η ∇(mean loss), from the model that gives every point the same score.

    Far below 0, that model is confidently wrong about every positive point. The rate η is the same
    for every loss, and is safe for the cross-entropy, which curves the most.
    """
    counts = np.ones(len(sample)) if sample.counts is None else sample.counts
    shares, terms = counts / sample.cases, basis.expand(sample.x)
    rate = min(1.0, 4 / np.linalg.eigvalsh(gram(terms, shares))[-1])
    signed = terms * (2.0 * sample.y - 1)
    pulls = rate * signed * shares
    weights = np.zeros((steps + 1, len(terms)))
    weights[:, 0] = score
    for step in range(steps):
        fall = pulls.dot(loss.slope(weights[step].dot(signed)))
        if not np.count_nonzero(fall):  # Every later step would be the same.
            weights[step:] = weights[step]
            break
        weights[step + 1] = weights[step] - fall
    positive_mean = terms @ (counts * sample.y) / sample.class_counts[1]
    mistakes = ((weights @ terms > 0) != sample.y) @ shares
    return Descent(weights, weights @ positive_mean, mistakes)
