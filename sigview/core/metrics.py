"""How good predictions are. `z` is a log-odds, and `positive` says which points truly are."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.blocks import joined, summed
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import sigmoid, softmax, softplus
from sigview.core.loss import cross_entropy

BINS = 10
_Z_95 = 1.959963984540054


class Performance(NamedTuple):
    points: int
    loss: float  # summed, in nats
    right: int

    @property
    def accuracy(self) -> float:
        return self.right / self.points

    @property
    def mean_loss(self) -> float:
        return self.loss / self.points


def performance(classifier: Classifier, x: Floats, y: Ints, decision: Decision) -> Performance:
    def sums(x: Floats, y: Ints) -> tuple[int, float, int]:
        scores = classifier.scores(x)
        right = np.count_nonzero(decision.predict(scores) == y)
        return len(y), float(cross_entropy(scores, y)), int(right)

    return Performance(*summed(sums, x, y, rows=4))


def bernoulli_loss(z: Floats, positive: Flags | bool) -> Floats:
    """−log σ(z) for a positive point and −log(1 − σ(z)) for a negative one."""
    return softplus(np.where(positive, -z, z))


class Reliability(NamedTuple):
    """Equal bins of predicted probability. Only the bins that hold a point are listed."""

    bins: Ints
    counts: Floats
    predicted: Floats  # the mean probability in the bin
    observed: Floats  # the share of its points that are positive
    log_loss: float
    brier: float

    @property
    def calibration_error(self) -> float:
        """The expected calibration error: the mean gap between predicted and observed."""
        return float(np.average(np.abs(self.predicted - self.observed), weights=self.counts))

    @property
    def intervals(self) -> Floats:
        """Wilson's 95% interval for each observed share, as rows (low, high)."""
        p, n, z2 = self.observed, self.counts, _Z_95**2
        centre = (p + z2 / (2 * n)) / (1 + z2 / n)
        half = _Z_95 * np.sqrt(p * (1 - p) / n + z2 / (4 * n**2)) / (1 + z2 / n)
        return np.array([centre - half, centre + half])


def bin_of(p: Floats) -> Ints:
    """Bins are closed above, as in scikit-learn: 0.1 is in the first."""
    return np.maximum(np.ceil(p * BINS).astype(np.intp) - 1, 0)


def reliability(z: Floats, positive: Flags) -> Reliability:
    def sums(z: Floats, positive: Flags) -> tuple[Floats, float, float]:
        p = sigmoid(z)
        bins = bin_of(p)
        totals = np.array([np.bincount(bins, w, BINS) for w in (None, p, positive)], dtype=float)
        return totals, bernoulli_loss(z, positive).sum(), np.square(p - positive).sum()

    totals, loss, squares = summed(sums, z, positive, rows=3)
    bins = np.flatnonzero(totals[0])
    counts, predicted, observed = totals[:, bins]
    return Reliability(
        bins, counts, predicted / counts, observed / counts, loss / len(z), squares / len(z)
    )


class Roc:
    """What happens at every threshold. Both kinds of point must be present."""

    def __init__(self, z: Floats, positive: Flags) -> None:
        self._negatives, self._positives = np.sort(z[~positive]), np.sort(z[positive])
        # The area is the chance that a positive point outscores a negative one; ties count half.
        below = self._negatives.searchsorted(self._positives, "left").mean()
        not_above = self._negatives.searchsorted(self._positives, "right").mean()
        self.area = float((below + not_above) / 2 / len(self._negatives))

    def confusion(self, level: float) -> Ints:
        """Rows are the truth and columns the prediction z > level, the negative class first."""
        rows = [(side.searchsorted(level, "right"), len(side)) for side in self._sides]
        return np.array([[below, count - below] for below, count in rows])

    def rates(self, levels: Floats) -> Floats:
        """Rows of false and true positive rates, for predictions z > level."""
        return np.array(
            [1 - side.searchsorted(levels, "right") / len(side) for side in self._sides]
        )

    def levels(self, resolution: int = 500) -> Floats:
        """The levels at the curve's corners; with many points, one every 1/resolution of a rate."""
        corners = [side[:: max(1, len(side) // resolution)] for side in self._sides]
        return np.unique(np.concatenate([[-np.inf, np.inf], *corners]))

    def threshold_near(self, false_rate: float, true_rate: float) -> float:
        """The threshold of a nearby place on the curve, along which the rates' sum only grows."""
        levels = self.levels()[::-1]
        sums = self.rates(levels).sum(axis=0)
        return float(np.interp(false_rate + true_rate, sums, sigmoid(levels)))

    @property
    def _sides(self) -> tuple[Floats, Floats]:
        return self._negatives, self._positives


def best_temperature(scores: Floats, y: Ints, low: float, high: float) -> float:
    """The T in [low, high] with the least cross-entropy of scores / T.

    The loss is convex in 1/T, with slope Σ (the expected score − the true class's score).
    """
    gaps = scores - scores[y, np.arange(len(y))]

    def slope(temperature: float) -> float:
        each = joined(lambda g: (softmax(g / temperature) * g).sum(axis=0), gaps, rows=len(gaps))
        return float(each.sum())

    while high > low * (1 + 1e-6):
        middle = float(np.sqrt(low * high))
        low, high = (middle, high) if slope(middle) > 0 else (low, middle)
    return low


def stratified_folds(y: Ints, folds: int) -> Ints:
    """Each point's fold, or −1 for a point that is its class's only one and cannot be left out."""
    order = np.random.RandomState(0).permutation(len(y))
    order = order[np.argsort(y[order], kind="stable")]
    fold = np.empty(len(y), np.int8)
    fold[order] = np.arange(len(y)) % folds
    fold[np.bincount(y)[y] == 1] = -1
    return fold
