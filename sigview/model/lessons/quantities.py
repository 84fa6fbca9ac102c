"""The scene's numbers that take more than a line to find. Each is None where it has no meaning."""

from typing import NamedTuple

import numpy as np

from sigview.core import inference
from sigview.core.arrays import Floats, Ints
from sigview.core.basis import raw_basis
from sigview.core.blocks import summed
from sigview.core.distributions import Quadratic
from sigview.core.functions import against_rest, odds, sigmoid
from sigview.core.links import LINKS
from sigview.model.analysis import bayes, likelihood, results
from sigview.model.analysis.points import points
from sigview.model.state.data import Generated
from sigview.model.state.snapshot import Snapshot


def coefficients(snapshot: Snapshot) -> Floats | None:
    """Return those of the positive class against the negative, the intercept first."""
    model = results.displayed(snapshot.predictor)
    return None if model.kind == "limit" else model.pair(snapshot.scene.model)


def weight_norm(snapshot: Snapshot) -> float:
    model = results.displayed(snapshot.predictor)
    if model.kind == "limit":
        return np.inf
    return float(np.linalg.norm(model.linear.coefficients[:, 1:]))


def halfway(snapshot: Snapshot) -> float | None:
    """Return the x at which a straight score in one feature gives the probability ½."""
    scene, pair = snapshot.scene, coefficients(snapshot)
    if pair is None or len(pair) != 2 or len(scene.classes) != 2 or not pair[1]:
        return None
    if scene.data.features[0].levels:  # Nothing lies between two levels.
        return None
    return float((LINKS[scene.model.link].score(0.5) - pair[0]) / pair[1])


def standard_errors(snapshot: Snapshot) -> Floats | None:
    """Only the exact fit, with no penalty and no temperature, has any."""
    scene = snapshot.scene
    if snapshot.predictor.stand_in is not None or scene.prediction.temperature != 1:
        return None
    errors = results.exact(scene).standard_errors
    return None if errors is None else errors[scene.model.weight_row]


def interval_end(snapshot: Snapshot, end: int) -> Floats | None:
    """Return the low (0) or the high (1) end of each coefficient's 95% interval."""
    errors, estimates = standard_errors(snapshot), coefficients(snapshot)
    if errors is None or estimates is None:
        return None
    return np.asarray(inference.wald_interval(estimates, errors)[end])


def p_values(snapshot: Snapshot) -> Floats | None:
    errors, estimates = standard_errors(snapshot), coefficients(snapshot)
    if errors is None or estimates is None:
        return None
    return inference.two_sided_p(inference.wald_z(estimates, errors))


def as_odds(snapshot: Snapshot, log_odds: Floats | float | None) -> Floats | None:
    """Odds and odds ratios belong to the logit alone."""
    return odds(log_odds) if log_odds is not None and snapshot.scene.model.link == "logit" else None


def gradient(snapshot: Snapshot) -> Floats | None:
    """Return Σ (pᵢ − yᵢ) xᵢ for each term, in the user's units and without the penalty."""
    scene = snapshot.scene
    if scene.model.link != "logit":
        return None
    sample, basis = points(scene.data).sample, raw_basis(scene.terms, scene.width)
    errors = sigmoid(results.log_odds(snapshot.predictor)) - (sample.y == scene.positive)
    errors = errors if sample.counts is None else errors * sample.counts

    def sums(x: Floats, errors: Floats) -> tuple[Floats, Floats]:
        terms = basis.expand(x)
        return terms @ errors, np.abs(terms) @ np.abs(errors)

    total, gross = summed(sums, sample.x, errors, rows=len(basis))
    return np.where(np.abs(total) > 1e-8 * gross, total, 0.0)  # Less than that is rounding.


def false_positive_rate(confusion: Ints, positive: int) -> float | None:
    others = np.delete(confusion, positive, axis=0)
    return float(others[:, positive].sum() / others.sum()) if others.any() else None


class Picked(NamedTuple):
    """Its y and p are for the positive class against the rest. With no point, all is NaN."""

    y: float = np.nan
    p: float = np.nan
    loss: float = np.nan  # of one case
    share: float = np.nan  # of all its cases in the summed loss


def picked(snapshot: Snapshot) -> Picked:
    scene, row, sample = snapshot.scene, snapshot.view.picked, points(snapshot.scene.data).sample
    if row is None or row >= len(sample):
        return Picked()
    z, positive = results.log_odds(snapshot.predictor), sample.y == scene.positive
    losses = likelihood.point_losses(snapshot.predictor)
    costs = losses if sample.counts is None else losses * sample.counts
    share = costs[row] / total if 0 < (total := costs.sum()) < np.inf else np.nan
    return Picked(float(positive[row]), float(sigmoid(z[row])), float(losses[row]), float(share))


def probe_scores(snapshot: Snapshot) -> Floats:
    """Return the scores as the softmax panel shows them, with the shift that it may add."""
    display = snapshot.scene.display
    return results.displayed(snapshot.predictor).scores_at(display.probe) + display.shift


def bayes_form(snapshot: Snapshot) -> Quadratic:
    """Return Bayes' log-odds as xᵀAx + wᵀx + b, or NaN if it is no such thing."""
    scene, rule = snapshot.scene, bayes.gaussians(snapshot.scene.data)
    if not rule.is_polynomial:
        return Quadratic(np.array(np.nan), np.array(np.nan), np.nan)
    a, w, b = rule.log_odds(scene.positive, scene.negative)
    # Generated classes are of order 1, and what cancels between them should read 0.
    generated = isinstance(scene.data, Generated)
    return Quadratic(a.round(12), w.round(12), round(b, 12)) if generated else Quadratic(a, w, b)


def bayes_log_odds(snapshot: Snapshot) -> float:
    """Return it at the probe."""
    scene = snapshot.scene
    x = np.array(scene.display.probe[: scene.width], float)[:, None]
    return float(against_rest(bayes.gaussians(scene.data).scores(x), scene.positive)[0])


def bayes_error(snapshot: Snapshot) -> float | None:
    data = snapshot.scene.data
    return bayes.bayes_error(data) if isinstance(data, Generated) else None


def true_error(snapshot: Snapshot) -> float | None:
    scene, classifier = snapshot.scene, results.displayed(snapshot.predictor).classifier
    if not isinstance(scene.data, Generated):
        return None
    return bayes.gaussians(scene.data).true_error(classifier, scene.decision)
