"""The score z that the link turns into a probability. For the logit it is the log-odds itself."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import against_rest, sigmoid
from sigview.core.links import LINKS, LOGIT, Link
from sigview.model.analysis import likelihood, results
from sigview.model.state.snapshot import Predictor, Snapshot


class Marked(NamedTuple):
    """One place on the link's curve, for the positive class. Both numbers may be infinite."""

    score: float
    log_odds: float

    @classmethod
    def at(cls, log_odds: float, link: Link) -> "Marked":
        if link is LOGIT:
            return cls(log_odds, log_odds)
        smaller = sigmoid(-abs(log_odds))  # Of p and 1 − p, only this one keeps all its digits.
        score = link.score(smaller) if log_odds < 0 else -link.mirrored().score(smaller)
        return cls(float(score), log_odds)

    @property
    def probability(self) -> float:
        return float(sigmoid(self.log_odds))


def point_scores(predictor: Predictor) -> Floats:
    if predictor.model.link == "logit":
        return results.log_odds(predictor)
    return likelihood.point_scores(predictor).positive


def probe(snapshot: Snapshot) -> Marked:
    scene, classifier = snapshot.scene, results.displayed(snapshot.predictor).classifier
    x = np.array(scene.display.probe[: scene.width], float)[:, None]
    score = against_rest(classifier.predictors(x), scene.positive).item()
    return Marked(score, float(LINKS[scene.model.link].log_odds(score)))


def own_marker(snapshot: Snapshot) -> Marked | None:
    """Return the marker if it has been moved. Until then it follows the probe."""
    scene = snapshot.scene
    log_odds = scene.display.marker
    return None if log_odds is None else Marked.at(log_odds, LINKS[scene.model.link])


def marker(snapshot: Snapshot) -> Marked:
    return own_marker(snapshot) or probe(snapshot)
