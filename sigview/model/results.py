"""The logistic model of a scene. Each result is cached on just the parts that it depends on."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.basis import raw_basis
from sigview.core.blocks import joined
from sigview.core.classifiers import LinearClassifier
from sigview.core.functions import against_rest
from sigview.core.logistic import INFINITE, LogisticFit, Separation
from sigview.core.metrics import Performance, bernoulli_loss, performance
from sigview.model import training
from sigview.model.fitting import estimators
from sigview.model.fitting.fit_result import FitResult
from sigview.model.points import points
from sigview.model.scene import Data, Scene, Snapshot


@lru_cache(maxsize=8)
def _fit(data: Data, degree: int, l2: float) -> LogisticFit:
    return estimators.logistic(points(data), degree, l2)


def exact(scene: Scene) -> LogisticFit:
    return _fit(scene.data, scene.degree, scene.l2)


def report(scene: Scene) -> FitResult:
    """The exact fit, as `sigview.fit` would return it."""
    fitted = exact(scene)
    return FitResult(points(scene.data), fitted, "logistic", scene.degree, scene.l2, scene.positive)


class DisplayedModel(NamedTuple):
    """The model that the panels show, with the temperature applied."""

    classifier: LinearClassifier
    kind: Literal["exact", "limit", "step", "hand"]
    separation: Separation  # of the points, whichever model is shown

    def scores_at(self, point: tuple[float, ...]) -> Floats:
        features = len(self.classifier.basis.centre)
        return self.classifier.scores(np.array(point[:features])[:, None])[:, 0]

    def log_odds_at(self, point: tuple[float, ...], k: int) -> float:
        z = float(against_rest(self.scores_at(point), k))
        # Where only some classes split off, the scores that grow without end were stopped near 30.
        return z * INFINITE if self.kind == "limit" and abs(z) > 25 else z

    def pair(self, scene: Scene) -> Floats:
        """The coefficients of the positive class against its rival, the intercept first."""
        rows = self.classifier.coefficients
        return np.asarray(rows[scene.positive] - rows[scene.rival])


def untempered(snapshot: Snapshot) -> DisplayedModel:
    scene = snapshot.scene
    fitted = exact(scene)
    if snapshot.step is not None:
        return DisplayedModel(training.model_at(scene, snapshot.step), "step", fitted.separation)
    if scene.hand is not None:
        by_hand = LinearClassifier(raw_basis(scene.dimensions, 1), np.array(scene.hand.rows))
        return DisplayedModel(by_hand, "hand", fitted.separation)
    kind: Literal["exact", "limit"] = "exact" if fitted.separation == "none" else "limit"
    return DisplayedModel(fitted.classifier, kind, fitted.separation)


def shown(snapshot: Snapshot) -> DisplayedModel:
    model = untempered(snapshot)
    return model._replace(classifier=model.classifier.tempered(snapshot.scene.temperature))


def essentials(snapshot: Snapshot) -> Snapshot:
    """The snapshot without the parts that cannot change a prediction, as a key for caches."""
    scene = snapshot.scene
    names = ["data", "positive", "degree", "l2", "threshold", "temperature", "hand"]
    if snapshot.step is not None:
        names += ["optimiser", "rate", "steps", "batch", "scaled", "start"]
    return Snapshot(Scene(**{name: getattr(scene, name) for name in names}), step=snapshot.step)


def log_odds(snapshot: Snapshot) -> Floats:
    """Each point's z, for the positive class."""
    return _log_odds(essentials(snapshot))


@lru_cache(maxsize=2)
def _log_odds(snapshot: Snapshot) -> Floats:
    classifier, scene = shown(snapshot).classifier, snapshot.scene
    x = points(scene.data).x
    return joined(lambda x: against_rest(classifier.scores(x), scene.positive), x, rows=4)


def point_losses(snapshot: Snapshot) -> Floats:
    """Each point's loss, for the positive class against the rest."""
    positive = points(snapshot.scene.data).y == snapshot.scene.positive
    return joined(bernoulli_loss, log_odds(snapshot), positive, rows=3)


def scorecard(snapshot: Snapshot) -> Performance:
    return _scorecard(essentials(snapshot))


@lru_cache(maxsize=8)
def _scorecard(snapshot: Snapshot) -> Performance:
    data = points(snapshot.scene.data)
    return performance(shown(snapshot).classifier, data.x, data.y, snapshot.scene.decision)


def marker(snapshot: Snapshot) -> float:
    """The z that the curve marks: the probe's, unless Functions has been given its own."""
    scene = snapshot.scene
    if scene.marker is not None and snapshot.view == "functions":
        return scene.marker
    return shown(snapshot).log_odds_at(scene.probe, scene.positive)
