"""The score z that the link turns into a probability. For the logit it is the log-odds itself."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid
from sigview.core.links import LINKS, LOGIT, Link
from sigview.model import results
from sigview.model.points import points
from sigview.model.snapshot import Predictor, Snapshot


class Marked(NamedTuple):
    """One place on the link's curve, for the positive class. Both numbers may be infinite."""

    score: float
    log_odds: float

    @classmethod
    def at(cls, log_odds: float, link: Link) -> "Marked":
        return cls(float(_score_of(log_odds, link)), log_odds)

    @property
    def probability(self) -> float:
        return float(sigmoid(self.log_odds))


def point_scores(predictor: Predictor) -> Floats:
    if _has_own_scores(predictor):
        return _own_scores(predictor, points(predictor.data).x)
    return _score_of(results.log_odds(predictor), LINKS[predictor.model.link])


def probe(snapshot: Snapshot) -> Marked:
    scene, log_odds = snapshot.scene, results.probe_log_odds(snapshot)
    if not _has_own_scores(snapshot.predictor):
        return Marked.at(log_odds, LINKS[scene.model.link])
    x = np.array(scene.display.probe[: scene.width], float)[:, None]
    return Marked(_own_scores(snapshot.predictor, x).item(), log_odds)


def own_marker(snapshot: Snapshot) -> Marked | None:
    """Return the marker if it has been moved. Until then it follows the probe."""
    scene = snapshot.scene
    log_odds = scene.display.marker
    return None if log_odds is None else Marked.at(log_odds, LINKS[scene.model.link])


def marker(snapshot: Snapshot) -> Marked:
    return own_marker(snapshot) or probe(snapshot)


def _has_own_scores(predictor: Predictor) -> bool:
    """Far out a probability rounds to 0 or 1, so a finite model's scores are not found from it."""
    return predictor.model.link != "logit" and results.displayed(predictor).kind != "limit"


def _own_scores(predictor: Predictor, x: Floats) -> Floats:
    return np.asarray(predictor.model.sign * results.displayed(predictor).linear.predictors(x)[1])


def _score_of(log_odds: ArrayLike, link: Link) -> Floats:
    if link is LOGIT:
        return np.asarray(log_odds)
    smaller = sigmoid(-np.abs(log_odds))  # Of p and 1 − p, only this one keeps all its digits.
    return np.where(np.less(log_odds, 0), link.score(smaller), -link.mirrored().score(smaller))
