"""A model's predictions for the rows that it is judged on: fitted, test or unseen ones."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from msgspec import structs

from sigview.core import metrics
from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.classifiers import Decision, LimitingClassifier, LinearClassifier
from sigview.core.condensing import together
from sigview.core.functions import against_rest, sigmoid
from sigview.core.links import LOGIT
from sigview.core.pointwise import best_link_temperature
from sigview.core.sample import Sample
from sigview.messages import InputError
from sigview.model import results, training
from sigview.model.cache import cached
from sigview.model.data import Generated, Loaded
from sigview.model.fitting import estimators
from sigview.model.points import drawn, held_out, points
from sigview.model.scene import Hand, Scene, ScoredRows
from sigview.model.snapshot import Predictor, Snapshot, TrainingStep
from sigview.model.table.dataset import Dataset
from sigview.model.values import LIMITS

FEWEST_FRESH = 2000  # A model that was fitted to a handful of points is still judged fairly.


class Trial(NamedTuple):
    """A classifier, before any temperature, and the points that it is judged on."""

    classifier: LinearClassifier | LimitingClassifier
    points: Sample


class Scored(NamedTuple):
    points: Sample
    z: Floats  # This is the positive class's log-odds, with the temperature applied.
    positive: Flags
    reliability: metrics.Reliability

    def in_bin(self, number: int) -> Ints:
        return np.flatnonzero(metrics.bin_of(sigmoid(self.z)) == number)


def has_test_rows(scene: Scene) -> bool:
    return isinstance(scene.data, Loaded) and bool(scene.data.selection.test)


def scored_rows(scene: Scene) -> ScoredRows:
    """Without a choice, these are the test rows if there are any, and otherwise unseen ones."""
    chosen = scene.display.scored_rows
    if chosen in (None, "test"):
        return "test" if has_test_rows(scene) else "unseen"
    return chosen


def scored(snapshot: Snapshot) -> Scored:
    return _scored(snapshot.predictor, scored_rows(snapshot.scene))


def roc(snapshot: Snapshot) -> metrics.Roc | None:
    """There is a curve only if the rows are of both kinds."""
    return _roc(snapshot.predictor, scored_rows(snapshot.scene))


def confusion(snapshot: Snapshot) -> Ints:
    """Rows are the actual classes and columns the predicted ones, in the order of the classes."""
    return _confusion(snapshot.predictor, scored_rows(snapshot.scene), snapshot.scene.decision)


def best_temperature(snapshot: Snapshot) -> float:
    scored(snapshot)  # This refuses points that cannot judge a temperature.
    trials = _trials(_untempered(snapshot.predictor), scored_rows(snapshot.scene))
    every, (low, high) = _points_of(trials), LIMITS["temperature"]
    if trials[0].classifier.link == LOGIT:
        scores = np.hstack([classifier.scores(sample.x) for classifier, sample in trials])
        return metrics.best_temperature(scores, every.y, every.counts, low, high)
    # A temperature divides the predictor, before the link bends it.
    z = np.hstack([against_rest(c.predictors(sample.x), 1) for c, sample in trials])
    return best_link_temperature(trials[0].classifier.link, z, every.y, every.counts, low, high)


@cached(keep=2)
def _scored(predictor: Predictor, rows: ScoredRows) -> Scored:
    trials, k = _trials(_untempered(predictor), rows), predictor.model.positive
    every, temperature = _points_of(trials), predictor.temperature
    z = np.hstack([against_rest(c.tempered(temperature).scores(s.x), k) for c, s in trials])
    positive = every.y == k
    if rows == "unseen" and (positive.all() or not positive.any()):
        raise InputError(
            "This needs unseen points of both kinds, and a class’s only point cannot be left out."
        )
    return Scored(every, z, positive, metrics.reliability(z, positive, every.counts))


@cached(keep=2)
def _roc(predictor: Predictor, rows: ScoredRows) -> metrics.Roc | None:
    every, z, positive, _ = _scored(predictor, rows)
    return metrics.Roc(z, positive, every.counts) if positive.any() and not positive.all() else None


@cached(keep=2)
def _confusion(predictor: Predictor, rows: ScoredRows, decision: Decision) -> Ints:
    matrices = [
        metrics.confusion(classifier.tempered(predictor.temperature), sample, decision)
        for classifier, sample in _trials(_untempered(predictor), rows)
    ]
    return np.asarray(np.sum(matrices, axis=0))


def _untempered(predictor: Predictor) -> Predictor:
    return structs.replace(predictor, temperature=1.0)


def _points_of(trials: list[Trial]) -> Sample:
    if len(trials) == 1:
        return trials[0].points
    every = together([trial.points for trial in trials])
    return replace(every, counts=None) if trials[0].points.counts is None else every


@cached(keep=2)
def _trials(predictor: Predictor, rows: ScoredRows) -> list[Trial]:
    """Unseen points are a fresh draw, or else each loaded point under a fit that left it out."""
    data, classifier = predictor.data, results.displayed(predictor).classifier
    if rows == "test":
        if not (test := held_out(data)):
            raise InputError("There are no test rows to judge the model on.")
        return [Trial(classifier, test.sample)]
    if rows == "unseen" and isinstance(data, Generated):
        fresh = drawn(structs.replace(data, samples=max(data.samples, FEWEST_FRESH)), 1)
        return [Trial(classifier, fresh.sample)]
    if rows == "fitted" or isinstance(predictor.stand_in, Hand):  # No fit by hand has seen any.
        return [Trial(classifier, points(data).sample)]
    return [
        Trial(_fold_classifier(predictor, number, kept), left_out)
        for number, (kept, left_out) in enumerate(training.folds(data))
    ]


def _fold_classifier(
    predictor: Predictor, number: int, kept: Sample
) -> LinearClassifier | LimitingClassifier:
    data, model, step = predictor.data, predictor.model, predictor.stand_in
    if isinstance(step, TrainingStep):
        plan = training.Plan(data, model, step.training)
        weights = training.fold_runs(plan)[number].weights[step.number]
        return training.problem(plan).classifier(weights)
    whole = results.displayed(predictor).classifier
    rest = Dataset(kept.x, kept.y, data.features, data.classes, counts=kept.counts)
    try:
        return estimators.logistic(rest, model, whole.basis.terms).classifier
    except InputError as error:
        raise InputError(
            "With some points left out, the rest cannot be fitted. {reason} "
            "The model can still be judged on the fitted rows.",
            reason=error.message,
        ) from None
