"""Predictions for points that the model did not see."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec import structs

from sigview.core import metrics
from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.classifiers import LinearClassifier
from sigview.core.functions import against_rest, sigmoid
from sigview.messages import InputError
from sigview.model import results, training
from sigview.model.fitting import estimators
from sigview.model.points import drawn, points
from sigview.model.scene import LIMITS, Generated, Snapshot
from sigview.model.table.dataset import Dataset

FEWEST_FRESH = 2000  # so that a model fitted to a handful of points is still judged fairly


class Unseen(NamedTuple):
    points: Dataset
    z: Floats  # the positive class's log-odds, with the temperature applied
    positive: Flags
    reliability: metrics.Reliability

    def in_bin(self, number: int) -> Ints:
        return np.flatnonzero(metrics.bin_of(sigmoid(self.z)) == number)


def _without(snapshot: Snapshot, **defaults: float) -> Snapshot:
    snapshot = results.essentials(snapshot)
    return structs.replace(snapshot, scene=structs.replace(snapshot.scene, **defaults))


def unseen(snapshot: Snapshot) -> Unseen:
    return _unseen(_without(snapshot, threshold=0.5))


def roc(snapshot: Snapshot) -> metrics.Roc:
    return _roc(_without(snapshot, threshold=0.5))


def best_temperature(snapshot: Snapshot) -> float:
    unseen(snapshot)  # refuses points that cannot judge a temperature
    dataset, scores = _scores(_without(snapshot, threshold=0.5, temperature=1.0))
    return metrics.best_temperature(scores, dataset.y, *LIMITS["temperature"])


@lru_cache(maxsize=2)
def _unseen(snapshot: Snapshot) -> Unseen:
    dataset, scores = _scores(_without(snapshot, temperature=1.0))
    z = against_rest(scores / snapshot.scene.temperature, snapshot.scene.positive)
    positive = dataset.y == snapshot.scene.positive
    if positive.all() or not positive.any():
        raise InputError(
            "This needs unseen points of both kinds, and a class’s only point cannot be left out."
        )
    return Unseen(dataset, z, positive, metrics.reliability(z, positive))


@lru_cache(maxsize=2)
def _roc(snapshot: Snapshot) -> metrics.Roc:
    _, z, positive, _ = _unseen(snapshot)
    return metrics.Roc(z, positive)


@lru_cache(maxsize=2)
def _scores(snapshot: Snapshot) -> tuple[Dataset, Floats]:
    """A fresh draw and its scores; or the loaded points, each scored by a fit that left it out."""
    data, model = snapshot.scene.data, results.untempered(snapshot)
    if isinstance(data, Generated):
        fresh = drawn(structs.replace(data, samples=max(data.samples, FEWEST_FRESH)), 1)
        return fresh, model.classifier.scores(fresh.x)
    dataset = points(data)
    if model.kind == "hand":
        return dataset, model.classifier.scores(dataset.x)
    rows, scores = [], []
    for number, (kept, out) in enumerate(training.folds(data)):
        rows.append(out)
        scores.append(_fold_model(snapshot, number, kept).scores(dataset.x.take(out, axis=1)))
    return dataset.rows(np.concatenate(rows)), np.hstack(scores)


def _fold_model(snapshot: Snapshot, number: int, kept: Ints) -> LinearClassifier:
    scene = snapshot.scene
    if snapshot.step is not None:
        path = training.fold_runs(training.Plan.of(scene))[number]
        return training.problem(scene).model(path.weights[snapshot.step])
    try:
        rest = points(scene.data).rows(kept)
        return estimators.logistic(rest, scene.degree, scene.l2).classifier
    except InputError as error:
        raise InputError(
            "With some points left out, the rest cannot be fitted. {reason}", reason=error.message
        ) from None
