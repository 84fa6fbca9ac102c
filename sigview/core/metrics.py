"""How good predictions are. Each measure is over cases, so a row weighs as much as its count.

`z` is a log-odds, which may be infinite, and `positive` says which points truly are positive.
"""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.blocks import joined, summed
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import sigmoid, softmax, softplus
from sigview.core.inference import Z_95
from sigview.core.kernels import count_below
from sigview.core.loss import cross_entropy
from sigview.core.sample import Sample

BINS = 10
_FEWEST_IN_BIN = 6
_MOST_GROUPS = 30  # Each row of a table of counts that is this small is a share already.
_QUANTILE_POINTS = 5000  # So many points are enough to place the edges of bins.


class Performance(NamedTuple):
    cases: int
    loss: float  # summed, in nats
    right: int

    @property
    def accuracy(self) -> float:
        return self.right / self.cases

    @property
    def mean_loss(self) -> float:
        return self.loss / self.cases


def performance(classifier: Classifier, sample: Sample, decision: Decision) -> Performance:
    def sums(x: Floats, y: Ints, counts: Floats | None) -> tuple[float, float]:
        scores = classifier.scores(x)
        is_right = decision.predict(scores) == y
        right = np.count_nonzero(is_right) if counts is None else counts @ is_right
        return float(cross_entropy(scores, y, counts)), float(right)

    loss, right = summed(sums, sample.x, sample.y, sample.counts, rows=2 * sample.classes)
    return Performance(round(sample.cases), loss, round(right))


def confusion(classifier: Classifier, sample: Sample, decision: Decision) -> Ints:
    """Count the cases by their actual class, in rows, and their predicted class, in columns."""
    classes = sample.classes

    def sums(x: Floats, y: Ints, counts: Floats | None) -> tuple[Floats]:
        cells = y.astype(np.intp) * classes + decision.predict(classifier.scores(x))
        return (np.bincount(cells, counts, classes**2).astype(float),)

    (cells,) = summed(sums, sample.x, sample.y, sample.counts, rows=2 * sample.classes)
    return np.asarray(cells.round().reshape(classes, classes), dtype=np.int64)


def accuracy(matrix: Ints) -> float:
    """Return the share of all cases that are predicted as their own class."""
    return float(matrix.trace() / matrix.sum())


def precision(matrix: Ints, k: int) -> float | None:
    """Return the share of the cases predicted as class k that are of it, if there are any."""
    return recall(matrix.T, k)


def recall(matrix: Ints, k: int) -> float | None:
    """Return the share of class k's cases that are predicted as it, if it has any."""
    return float(matrix[k, k] / matrix[k].sum()) if matrix[k].any() else None


def bernoulli_loss(z: Floats, positive: Flags | bool) -> Floats:
    """Return −log σ(z) for a positive point and −log(1 − σ(z)) for a negative one."""
    return softplus(np.where(positive, -z, z))


def wilson_intervals(shares: Floats, cases: Floats) -> Floats:
    """Return Wilson's 95% interval for each observed share, as the rows (low, high)."""
    extra = Z_95**2 / cases
    centre = (shares + extra / 2) / (1 + extra)
    half = np.sqrt(extra * shares * (1 - shares) + extra**2 / 4) / (1 + extra)
    return np.clip([centre - half, centre + half], 0, 1)


class Shares(NamedTuple):
    """The observed share of positive cases in each bin along one feature."""

    position: Floats  # the mean value of the feature in the bin
    cases: Floats
    observed: Floats

    @property
    def intervals(self) -> Floats:
        return wilson_intervals(self.observed, self.cases)


def observed_shares(
    x: Floats, positive: Flags, counts: Floats | None = None, most: int = BINS
) -> Shares:
    """Give each value of x a bin if there are at most `most`, or else cut x at its quantiles."""
    edges = _bin_edges(x, counts, most)

    def sums(x: Floats, positive: Flags, counts: Floats | None) -> tuple[Floats]:
        return (_bin_totals(count_below(edges, x), len(edges) + 1, counts, x, positive),)

    (totals,) = summed(sums, x, positive, counts, rows=3)
    cases, position, positives = totals[:, totals[0] > 0]
    return Shares(position / cases, cases, positives / cases)


def readable_shares(x: Floats, positive: Flags, counts: Floats | None, levels: int = 0) -> Shares:
    """Give each level a bin, or else pool the cases until a share means something."""
    cases = len(x) if counts is None else int(counts.sum())
    most = _MOST_GROUPS if counts is not None and len(x) <= 2 * _MOST_GROUPS else BINS
    bins = min(most, max(2, cases // _FEWEST_IN_BIN))
    return observed_shares(x, positive, counts, levels or bins)


def _bin_edges(x: Floats, counts: Floats | None, most: int) -> Floats:
    """Return the largest value in each bin but the last."""
    some: slice | Ints = slice(None)
    if len(x) > _QUANTILE_POINTS:
        some = np.random.RandomState(0).randint(len(x), size=_QUANTILE_POINTS)
    values, which = np.unique(x[some], return_inverse=True)
    if len(values) <= most and len(every := np.unique(x)) <= most:
        return every[:-1]
    below = np.cumsum(np.bincount(which, None if counts is None else counts[some]))
    return np.unique(values[below.searchsorted(np.arange(1, most) * below[-1] / most)])


class Reliability(NamedTuple):
    """The bins are equal ranges of predicted probability. Only those with a case are listed."""

    bins: Ints
    counts: Floats
    predicted: Floats  # the mean probability in the bin
    observed: Floats  # the share of its cases that are positive
    log_loss: float
    brier: float

    @property
    def calibration_error(self) -> float:
        """The expected calibration error is the mean gap between predicted and observed."""
        return float(np.average(np.abs(self.predicted - self.observed), weights=self.counts))

    @property
    def intervals(self) -> Floats:
        return wilson_intervals(self.observed, self.counts)


def bin_of(p: Floats) -> Ints:
    """Bins are closed above, as in scikit-learn: 0.1 is in the first."""
    return np.maximum(np.ceil(p * BINS).astype(np.intp) - 1, 0)


def reliability(z: Floats, positive: Flags, counts: Floats | None = None) -> Reliability:
    def sums(z: Floats, positive: Flags, counts: Floats | None) -> tuple[Floats]:
        p = sigmoid(z)
        loss, square = bernoulli_loss(z, positive), np.square(p - positive)
        return (_bin_totals(bin_of(p), BINS, counts, p, positive, loss, square),)

    (totals,) = summed(sums, z, positive, counts, rows=3)
    bins = np.flatnonzero(totals[0])
    cases, predicted, observed, losses, squares = totals[:, bins]
    log_loss, brier = losses.sum() / cases.sum(), squares.sum() / cases.sum()
    return Reliability(bins, cases, predicted / cases, observed / cases, log_loss, brier)


def _bin_totals(bins: Ints, size: int, counts: Floats | None, *values: Floats | Flags) -> Floats:
    """Return the cases in each bin, and below them the sum of each value over those cases."""
    weighted = values if counts is None else [value * counts for value in values]
    return np.array([np.bincount(bins, each, size) for each in (counts, *weighted)], dtype=float)


class _Ranking:
    """The log-odds of one kind of point, in order."""

    def __init__(self, z: Floats, counts: Floats | None, chosen: Flags) -> None:
        z = z[chosen]
        if counts is None:
            self.z, self.below = np.sort(z), np.arange(len(z) + 1.0)
        else:
            order = np.argsort(z)
            self.z, self.below = z[order], np.r_[0, np.cumsum(counts[chosen][order])]
        self.cases = float(self.below[-1])

    def up_to(self, levels: Floats | float) -> Floats:
        """Count the cases with z ≤ level."""
        return np.asarray(self.below[self.z.searchsorted(levels, "right")])

    def quantiles(self, number: int) -> Floats:
        if len(self.z) < 2 * number:
            return self.z
        return self.z[self.below[1:].searchsorted(np.arange(number + 1) / number * self.cases)]


class Roc:
    """The ROC curve says what happens at every threshold. Both kinds of point must be present."""

    def __init__(self, z: Floats, positive: Flags, counts: Floats | None = None) -> None:
        negatives, positives = _Ranking(z, counts, ~positive), _Ranking(z, counts, positive)
        self._sides = negatives, positives
        # The area is the chance that a positive case outscores a negative one; ties count half.
        below = negatives.below[negatives.z.searchsorted(positives.z, "left")]
        wins = (below + negatives.up_to(positives.z)) @ np.diff(positives.below) / 2
        self.area = float(wins / negatives.cases / positives.cases)

    def confusion(self, level: float) -> Ints:
        """Rows are the truth and columns the prediction z > level, the negative class first."""
        rows = [(side.up_to(level), side.cases - side.up_to(level)) for side in self._sides]
        return np.asarray(np.round(rows), dtype=np.int64)

    def rates(self, levels: Floats) -> Floats:
        """Return the false and the true positive rates, for predictions z > level.

        At the level −∞ every case is called positive, so that the curve reaches its corner.
        """
        rates = np.array([1 - side.up_to(levels) / side.cases for side in self._sides])
        return np.where(np.isneginf(levels), 1.0, rates)

    def levels(self, resolution: int = 500) -> Floats:
        """Return the levels at the curve's corners, or one every 1/resolution of a rate."""
        corners = np.concatenate([side.quantiles(resolution) for side in self._sides])
        return np.unique(np.r_[-np.inf, np.inf, np.maximum(corners, np.finfo(float).min)])

    def threshold_near(self, false_rate: float, true_rate: float) -> float:
        """Return the threshold of a nearby place on the curve, along which the rates' sum grows."""
        levels = self.levels()[::-1]
        sums = self.rates(levels).sum(axis=0)
        return float(np.interp(false_rate + true_rate, sums, sigmoid(levels)))


def best_temperature(
    scores: Floats, y: Ints, counts: Floats | None, low: float, high: float
) -> float:
    """Return the T in [low, high] with the least cross-entropy of scores / T.

    The loss is convex in 1/T, with slope Σ (the expected score − the true class's score).
    No temperature changes an infinite score, so those add nothing to the slope.
    """
    with np.errstate(invalid="ignore"):
        gaps = scores - scores[y, np.arange(len(y))]
    movable = (gaps < np.inf).all(axis=0)
    gaps = np.maximum(gaps[:, movable], -1e300)
    weights = np.ones(gaps.shape[1]) if counts is None else counts[movable]

    def slope(temperature: float) -> float:
        each = joined(lambda g: (softmax(g / temperature) * g).sum(axis=0), gaps, rows=len(gaps))
        return float(each @ weights)

    while high > low * (1 + 1e-6):
        middle = float(np.sqrt(low * high))
        low, high = (middle, high) if slope(middle) > 0 else (low, middle)
    return low
