"""Where Newton's method starts. Any start gives the same fit, but a good one saves most steps."""

import math
from dataclasses import replace
from itertools import islice

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.kernels import gram, signs
from sigview.core.loss import Objective
from sigview.core.newton import line_search, newton
from sigview.core.pointwise import logistic_loss

_STRIDES = (61, 31, 17, 11, 7)  # Primes seldom keep time with a table's own periods.
_PILOT_POINTS, _PILOT_POINTS_PER_WEIGHT = 1000, 40
_PILOT_STEPS, _CHEAP_STEPS = 8, 20


def good_start(objective: Objective, guess: Floats | None = None) -> Floats:
    """Start from the guess or from LDA. With many points, get close by cheap steps as well."""
    fewest = max(_PILOT_POINTS, _PILOT_POINTS_PER_WEIGHT * objective.parameters)
    for stride in _STRIDES:
        if len(objective) >= stride * max(fewest, 8 * stride**2):
            return _from_a_pilot(objective, stride, guess)
    return _discriminant(objective) if guess is None else guess


def _discriminant(objective: Objective) -> Floats:
    """LDA's log-odds, which is the least-squares fit to labels of ±1, stretched and shifted."""
    zero, sample = np.zeros(objective.parameters), objective.sample
    is_plain = objective.pointwise is logistic_loss and objective.penalty is None
    if objective.classes > 2 or not is_plain or objective.expand is not np.asarray:
        return zero
    terms, counts, sign = objective.terms, sample.counts, signs(sample.y)
    moments = terms.dot(sign if counts is None else sign * counts)
    try:
        fitted = np.linalg.solve(gram(terms, counts), -moments)
    except np.linalg.LinAlgError:
        return zero
    unexplained, balance = 1 + fitted.dot(moments) / sample.cases, -moments[0] / sample.cases
    if not unexplained > 0.1 * (1 - balance**2) > 0:  # The classes are too far apart to trust it.
        return zero
    weights = 2 / unexplained * fitted
    weights[0] += 2 * math.atanh(balance) - 2 * balance / (1 - balance**2)
    return np.asarray(weights)


def _from_a_pilot(objective: Objective, stride: int, guess: Floats | None) -> Floats:
    """Fit some of the points, and then let their Hessian stand in for that of all."""
    pilot = objective.on(slice(None, None, stride)).expanded()
    # A light penalty keeps the weight of a level that is rare in the pilot from running away.
    sizes = np.abs(pilot.terms).max(axis=1)
    light = np.diag(np.tile(0.2 * (sizes + (sizes == 0)), objective.classes - 1))
    steadied = replace(
        pilot, penalty=light if pilot.penalty is None else np.vstack([pilot.penalty, light])
    )
    weights, root = _discriminant(pilot) if guess is None else guess, None
    for iterate in islice(newton(steadied, weights), _PILOT_STEPS):
        root = iterate.root * np.sqrt(pilot.cases / objective.cases)
        if guess is not None:
            break
        weights = iterate.weights + iterate.step
        if iterate.decrement < len(weights):  # The step is within the pilot's own sampling error.
            break
    return (
        np.zeros(len(weights)) if root is None else _cheap_steps(objective, weights, root @ root.T)
    )


def _cheap_steps(objective: Objective, weights: Floats, inverse: Floats) -> Floats:
    """Step by gradients alone, correcting a rough inverse Hessian as they change (BFGS)."""
    here, before = objective.at(weights, curvature=False), np.inf
    for _ in range(_CHEAP_STEPS):
        step = -inverse @ here.gradient
        gain = -(here.gradient @ step) / objective.cases
        # If the gains go on shrinking at this rate, the next is too small for the check to see.
        if gain * min(1, gain / before if before < np.inf else 1) < 1e-15:
            return np.asarray(weights + step)
        found = line_search(objective, weights, here, step, curvature=False)
        if found is None:
            break
        moved, change = found[0] - weights, found[1].gradient - here.gradient
        (weights, here), before, bend = found, gain, moved @ change
        if not bend > 0:
            break
        pulled = inverse @ change / bend
        inverse = inverse + np.outer(moved, moved) * ((1 + change @ pulled) / bend)
        inverse -= np.outer(moved, pulled) + np.outer(pulled, moved)
    return weights
