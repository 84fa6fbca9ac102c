"""How the prediction follows each feature while the others are held at the probe.

Only `observed` passes over the points. The curves cost the same however many rows there are.
"""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.classifiers import Classifier
from sigview.core.logistic import LogisticFit
from sigview.core.metrics import Shares, readable_shares
from sigview.geometry.frame import padded
from sigview.model.analysis import results
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import points
from sigview.model.cache import cached
from sigview.model.fitting.fit_result import result_of
from sigview.model.fitting.prediction import Estimate, estimate
from sigview.model.state.data import Data
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Predictor

_CURVE_POINTS, _RUG_PLACES = 101, 250


class Profiled(NamedTuple):
    """The model on show, with the fit that gives it intervals if it is that fit."""

    classifier: Classifier
    fitted: LogisticFit | None
    halfway: float | None  # Here the probability is ½, if the fit is a line in one feature.

    def at(self, x: Floats, k: int, against: int | None = None, band: bool = True) -> Estimate:
        return estimate(self.classifier, x, k, self.fitted if band else None, against)


def profiled(predictor: Predictor) -> Profiled:
    data, model = predictor.data, predictor.model
    classifier = results.displayed(predictor).classifier
    if predictor.stand_in is not None or predictor.temperature != 1:
        return Profiled(classifier, None, None)
    fitted = exact_fit(data, model)
    return Profiled(classifier, fitted, result_of(points(data), model, fitted).halfway)


class Observed(NamedTuple):
    """What the rows say about one feature, with no model."""

    low: float
    high: float
    stops: tuple[float, ...]  # A factor, or a number with two values, takes only these.
    shares: Shares
    rug: Ints  # These points stand for all: one for each class at each small step of the feature.
    rug_x: Floats  # (features, rug points)
    rug_y: Ints
    rug_cases: Floats  # Each of them stands for this many cases.

    @property
    def stride(self) -> float:
        """This is the distance between stops, or 0 for a feature that takes any value."""
        return self.stops[1] - self.stops[0] if self.stops[1:] else 0.0


@cached(keep=100)
def observed(data: Data, feature: int, positive: int, against: int | None = None) -> Observed:
    """The shares are of the positive class: among all cases, or among it and one other class."""
    dataset, levels = points(data), len(data.features[feature].levels)
    values, y, counts = dataset.x[feature], dataset.y, dataset.counts
    low, high = float(values.min()), float(values.max())
    steps = ((values - low) * (_RUG_PLACES / ((high - low) or 1))).astype(np.intp)
    rows = np.full((_RUG_PLACES + 1) * len(data.classes), -1)
    cells = steps * len(data.classes) + y
    rows[cells] = np.arange(len(y))
    rug, cases = rows[rows >= 0], np.bincount(cells, counts, len(rows))[rows >= 0]
    rug_x, rug_y = dataset.x[:, rug], y[rug]
    if against is not None:
        pair = (y == positive) | (y == against)
        values, y, counts = values[pair], y[pair], None if counts is None else counts[pair]
    shares = readable_shares(values, y == positive, counts, levels)
    stops = (low, high) if data.features[feature].two_valued else ()
    return Observed(
        low, high, tuple(range(levels)) or stops, shares, rug, rug_x, rug_y, cases.astype(float)
    )


def probe_of(scene: Scene) -> Floats:
    """Return the probe as a column of x."""
    return np.array(scene.display.probe[: scene.width], float)[:, None]


def span_of(scene: Scene, feature: int, seen: Observed) -> tuple[float, float]:
    """An axis holds every level, or else every point and the probe."""
    if levels := scene.data.features[feature].levels:
        return -0.5, len(levels) - 0.5
    probe = scene.display.probe[feature]
    return padded(min(seen.low, probe), max(seen.high, probe), 0.5 if seen.stops else 0.06)


def sweep(scene: Scene, feature: int, seen: Observed, span: tuple[float, float]) -> Floats:
    """Return copies of the probe in which one feature runs over its stops, or across the span."""
    values = seen.stops or np.linspace(*span, _CURVE_POINTS)
    x = probe_of(scene).repeat(len(values), axis=1)
    x[feature] = values
    return x
