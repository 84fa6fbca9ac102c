"""A model's predictions for the rows that it is judged on: fitted, test or unseen ones."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from msgspec import structs

from sigview.core import metrics
from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.classifiers import (
    Classifier,
    Decision,
    LimitingClassifier,
    LinearClassifier,
    Tempered,
)
from sigview.core.condensing import together
from sigview.core.functions import against_rest, sigmoid
from sigview.core.links import LOGIT
from sigview.core.pointwise import best_link_temperature
from sigview.core.sample import Sample
from sigview.messages import InputError
from sigview.model.analysis import results, training
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import drawn, held_out, points
from sigview.model.cache import cached
from sigview.model.fitting import estimators
from sigview.model.state.data import Generated, Loaded
from sigview.model.state.scene import Hand, Scene, ScoredModel, ScoredRows
from sigview.model.state.snapshot import Predictor, Snapshot, TrainingStep
from sigview.model.table.dataset import Dataset
from sigview.model.values import LIMITS

FEWEST_FRESH = 2000  # A model that was fitted to a handful of points is still judged fairly.

_Logistic = LinearClassifier | LimitingClassifier


class Exam(NamedTuple):
    """This says which model is judged, before any temperature, and on which rows."""

    predictor: Predictor
    method: ScoredModel
    rows: ScoredRows

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Exam":
        scene, method = snapshot.scene, snapshot.scene.display.scored_model
        stand_in = snapshot.predictor.stand_in if method == "logistic" else None
        return cls(Predictor(scene.data, scene.model, stand_in), method, scored_rows(scene))


class Trial(NamedTuple):
    """A classifier, before any temperature, and the points that it is judged on."""

    classifier: Classifier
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
    return _scored(Exam.of(snapshot), snapshot.scene.prediction.temperature)


def roc(snapshot: Snapshot) -> metrics.Roc | None:
    """There is a curve only if the rows are of both kinds."""
    return _roc(Exam.of(snapshot), snapshot.scene.prediction.temperature)


def confusion(snapshot: Snapshot) -> Ints:
    """Rows are the actual classes and columns the predicted ones, in the order of the classes."""
    scene = snapshot.scene
    return _confusion(Exam.of(snapshot), scene.prediction.temperature, scene.decision)


def best_temperature(snapshot: Snapshot) -> float:
    scored(snapshot)  # This refuses points that cannot judge a temperature.
    trials = _trials(Exam.of(snapshot))
    every, (low, high) = _points_of(trials), LIMITS["temperature"]
    fitted = [(c, sample) for c, sample in trials if isinstance(c, _Logistic) and c.link != LOGIT]
    if not fitted:
        scores = np.hstack([classifier.scores(sample.x) for classifier, sample in trials])
        return metrics.best_temperature(scores, every.y, every.counts, low, high)
    # A temperature divides the predictor, before the link bends it.
    z = np.hstack([against_rest(c.predictors(sample.x), 1) for c, sample in fitted])
    return best_link_temperature(fitted[0][0].link, z, every.y, every.counts, low, high)


@cached(keep=2)
def _scored(exam: Exam, temperature: float) -> Scored:
    trials, k = _trials(exam), exam.predictor.model.positive
    z = np.hstack([against_rest(_tempered(c, temperature).scores(s.x), k) for c, s in trials])
    every = _points_of(trials)
    positive = every.y == k
    if exam.rows == "unseen" and (positive.all() or not positive.any()):
        raise InputError(
            "This needs unseen points of both kinds, and a class’s only point cannot be left out."
        )
    return Scored(every, z, positive, metrics.reliability(z, positive, every.counts))


@cached(keep=2)
def _roc(exam: Exam, temperature: float) -> metrics.Roc | None:
    every, z, positive, _ = _scored(exam, temperature)
    return metrics.Roc(z, positive, every.counts) if positive.any() and not positive.all() else None


@cached(keep=2)
def _confusion(exam: Exam, temperature: float, decision: Decision) -> Ints:
    matrices = [metrics.confusion(_tempered(c, temperature), s, decision) for c, s in _trials(exam)]
    return np.asarray(np.sum(matrices, axis=0))


def _tempered(classifier: Classifier, temperature: float) -> Classifier:
    if isinstance(classifier, _Logistic):
        return classifier.tempered(temperature)
    return Tempered(classifier, temperature)


def _points_of(trials: list[Trial]) -> Sample:
    if len(trials) == 1:
        return trials[0].points
    every = together([trial.points for trial in trials])
    return replace(every, counts=None) if trials[0].points.counts is None else every


@cached(keep=2)
def _trials(exam: Exam) -> list[Trial]:
    """Unseen points are a fresh draw, or else each loaded point under a fit that left it out."""
    data, by_hand = exam.predictor.data, isinstance(exam.predictor.stand_in, Hand)
    if exam.rows == "unseen" and isinstance(data, Loaded) and not by_hand:
        folds = enumerate(training.folds(data))
        return [Trial(_fold_classifier(exam, n, kept), left_out) for n, (kept, left_out) in folds]
    judged = held_out(data) if exam.rows == "test" else points(data)
    if not judged:
        raise InputError("There are no rows to judge the model on.")
    if exam.rows == "unseen" and isinstance(data, Generated):
        judged = drawn(structs.replace(data, samples=max(data.samples, FEWEST_FRESH)), 1)
    if exam.method == "logistic":
        return [Trial(results.displayed(exam.predictor).classifier, judged.sample)]
    return [Trial(estimators.discriminant(points(data), exam.method == "lda"), judged.sample)]


def _fold_classifier(exam: Exam, number: int, kept: Sample) -> Classifier:
    data, model, step = exam.predictor.data, exam.predictor.model, exam.predictor.stand_in
    if isinstance(step, TrainingStep):
        plan = training.Plan(data, model, step.training)
        weights = training.fold_runs(plan)[number].weights[step.number]
        return training.problem(plan).classifier(weights)
    start = exact_fit(data, model).classifier if exam.method == "logistic" else None
    rest = Dataset(
        kept.x, kept.y, data.features, data.classes, counts=kept.counts, effects=data.effects
    )
    try:
        if start is None:
            return estimators.discriminant(rest, exam.method == "lda")
        return estimators.logistic(rest, model, start=start).classifier
    except InputError as error:
        raise InputError(
            "With some points left out, the rest cannot be fitted. {reason} "
            "The model can still be judged on the fitted rows.",
            reason=error.message,
        ) from None
