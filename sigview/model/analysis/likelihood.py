"""What each point pays under the model on show, and how hard it pulls."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.blocks import joined, summed
from sigview.core.functions import against_rest, logsumexp
from sigview.core.kernels import one_hot, total
from sigview.core.links import LINKS
from sigview.core.pointwise import PointLosses, cross_entropy_through
from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.cache import cached
from sigview.model.fitting.model_spec import Model
from sigview.model.state.snapshot import Predictor


class PointScores(NamedTuple):
    positive: Floats  # This is the positive class's score, against the rest if there are several.
    own: Floats  # With more than two classes this is each point's own class's, and else the same.


class Balance(NamedTuple):
    """At the logit's unpenalised minimum these two are equal, because the pulls p − y cancel."""

    expected: float  # Σ p
    observed: float  # Σ y


@cached(keep=2)
def point_scores(predictor: Predictor) -> PointScores:
    sample, k = points(predictor.data).sample, predictor.model.positive
    classifier = results.displayed(predictor).classifier
    if sample.classes == 2 and predictor.model.link == "logit":
        return PointScores(*[results.log_odds(predictor)] * 2)

    def block(x: Floats, y: Ints) -> Floats:
        z = classifier.predictors(x)
        if len(z) == 2:
            return np.array([against_rest(z, k)] * 2)
        others = logsumexp(np.where(one_hot(y, len(z)), -np.inf, z))
        return np.array([against_rest(z, k), z[y, np.arange(len(y))] - others])

    return PointScores(*joined(block, sample.x, sample.y, rows=len(sample.x) + sample.classes))


def costs(model: Model, z: Floats, is_positive: Flags | bool) -> PointLosses:
    """Return the loss at each score, and its slope, which is the point's pull."""
    labels = np.broadcast_to(is_positive, z.shape)
    return cross_entropy_through(LINKS[model.link])(z, labels)


def point_losses(predictor: Predictor) -> Floats:
    """Return −log P(its own class) for one case of each point."""
    sample, model = points(predictor.data).sample, predictor.model

    def block(z: Floats, y: Ints) -> Floats:
        return costs(model, z, sample.classes > 2 or y == model.positive).value

    return joined(block, point_scores(predictor).own, sample.y, rows=4)


@cached(keep=2)
def balance(predictor: Predictor) -> Balance:
    sample, model = points(predictor.data).sample, predictor.model

    def block(z: Floats, counts: Floats | None) -> tuple[Floats]:
        return (total(LINKS[model.link].probability(z), counts),)

    (expected,) = summed(block, point_scores(predictor).positive, sample.counts, rows=3)
    return Balance(float(expected), float(sample.class_counts[model.positive]))
