"""The logistic model of a scene. Each result is cached on just the parts that it depends on."""

from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import joined
from sigview.core.classifiers import Decision, LimitingClassifier, LinearClassifier
from sigview.core.functions import against_rest
from sigview.core.logistic import LogisticFit, Separation
from sigview.core.metrics import Performance, performance
from sigview.model.analysis import training
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import held_out, points, selected
from sigview.model.cache import cached
from sigview.model.fitting.fit_result import FitResult, result_of
from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Data, Loaded
from sigview.model.state.scene import Hand, Scene
from sigview.model.state.snapshot import Predictor, Snapshot, TrainingStep
from sigview.model.table.dataset import Dataset
from sigview.model.table.selecting import Selected
from sigview.model.values import Point


def exact(scene: Scene) -> LogisticFit:
    return exact_fit(scene.data, scene.model)


def report(scene: Scene) -> FitResult:
    """Return the exact fit, as `sigview.fit` would."""
    return result_for(scene.data, scene.model, scene.prediction.threshold)


@cached(keep=2)
def result_for(data: Data, model: Model, threshold: float = 0.5) -> FitResult:
    return result_of(rows_of(data), model, exact_fit(data, model), threshold)


def rows_of(data: Data) -> Selected | Dataset:
    """Return the points as they now are, with an account of the table that they came from."""
    if not isinstance(data, Loaded):
        return points(data)
    table = selected(data.source, data.selection)
    return replace(table, dataset=points(data), test=held_out(data), edited=bool(data.changes))


class DisplayedModel(NamedTuple):
    """The model that the panels show: the exact fit, or whatever stands in for it."""

    classifier: LinearClassifier | LimitingClassifier
    kind: Literal["exact", "limit", "step", "hand"]
    separation: Separation  # of the points, whichever model is shown
    width: int

    @property
    def linear(self) -> LinearClassifier:
        """This has the same boundaries. In the limit, only its weights' direction has meaning."""
        classifier = self.classifier
        return classifier.direction if isinstance(classifier, LimitingClassifier) else classifier

    def scores_at(self, point: Point) -> Floats:
        return self.classifier.scores(np.array(point[: self.width], float)[:, None])[:, 0]

    def log_odds_at(self, point: Point, k: int) -> float:
        return float(against_rest(self.scores_at(point), k))

    def pair(self, model: Model) -> Floats:
        """Return the coefficients of the positive class against the negative, intercept first."""
        rows = self.linear.coefficients
        return np.asarray(rows[model.positive] - rows[model.negative])


@cached(keep=8)
def displayed(predictor: Predictor) -> DisplayedModel:
    data, model = predictor.data, predictor.model
    fitted = exact_fit(data, model)
    kind: Literal["exact", "limit", "step", "hand"]
    classifier: LinearClassifier | LimitingClassifier
    match predictor.stand_in:
        case TrainingStep(settings, number):
            kind, classifier = (
                "step",
                training.model_at(training.Plan(data, model, settings), number),
            )
        case Hand() as hand:
            kind, classifier = "hand", training.hand_model(data, model, hand)
        case None:
            kind, classifier = (
                "exact" if fitted.separation == "none" else "limit",
                fitted.classifier,
            )
    tempered = classifier.tempered(predictor.temperature)
    return DisplayedModel(tempered, kind, fitted.separation, data.width)


@cached(keep=2)
def log_odds(predictor: Predictor) -> Floats:
    """Return each point's log-odds of the positive class."""
    classifier, positive = displayed(predictor).classifier, predictor.model.positive
    x, classes = points(predictor.data).x, len(predictor.data.classes)
    return joined(
        lambda x: against_rest(classifier.scores(x), positive), x, rows=max(2 * classes, len(x))
    )


def scorecard(snapshot: Snapshot) -> Performance:
    """Measure the model on show on the points that it was fitted to."""
    return _scorecard(snapshot.predictor, snapshot.scene.decision)


@cached(keep=8)
def _scorecard(predictor: Predictor, decision: Decision) -> Performance:
    return performance(displayed(predictor).classifier, points(predictor.data).sample, decision)


def held_out_scorecard(snapshot: Snapshot) -> Performance | None:
    """Measure the model on show on the test rows, if there are any."""
    return _held_out_scorecard(snapshot.predictor, snapshot.scene.decision)


@cached(keep=8)
def _held_out_scorecard(predictor: Predictor, decision: Decision) -> Performance | None:
    rows = held_out(predictor.data)
    return performance(displayed(predictor).classifier, rows.sample, decision) if rows else None


def probe_log_odds(snapshot: Snapshot) -> float:
    scene = snapshot.scene
    return displayed(snapshot.predictor).log_odds_at(scene.display.probe, scene.positive)


def marker(snapshot: Snapshot) -> float:
    """Return the z of the marker, which follows the probe until it is given its own."""
    own = snapshot.scene.display.marker
    return probe_log_odds(snapshot) if own is None else own
