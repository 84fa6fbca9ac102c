"""Where Newton's method starts. Any start gives the same fit, but a good one saves most steps."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import joined, summed
from sigview.core.kernels import gram, logistic_derivatives, one_hot, rough_gradient, signs
from sigview.core.loss import Objective
from sigview.core.newton import newton
from sigview.core.pointwise import logistic_loss

_STRIDES = (61, 31, 17, 11, 7)  # Primes seldom keep time with a table's own periods.
_PILOT_POINTS, _PILOT_POINTS_PER_WEIGHT = 1000, 40
_BOLD_STEPS, _PILOT_STEPS, _CHEAP_STEPS = 8, 8, 20
_UNSEEN_GAIN, _ROUNDING_GAIN = 1e-15, 1e-13
_LAST_GAIN = 3e-10  # A Newton step squares the gain, so after this one nothing is left.
_FEW_CELLS, _MOST_SINGLES = 45_000, 50_000_000


def good_start(objective: Objective, guess: Floats | None = None) -> Floats:
    """Start from the guess or from LDA, and get close by cheap steps."""
    points = len(objective)
    fewest = max(_PILOT_POINTS, _PILOT_POINTS_PER_WEIGHT * objective.parameters)
    is_small = _is_plain(objective) and points * objective.size < _FEW_CELLS
    for stride in () if is_small else _STRIDES:
        if points >= stride * max(fewest, 8 * stride**2):
            return _from_a_pilot(objective, stride, guess)
    start = _discriminant(objective) if guess is None else guess
    return _bold_steps(objective, start) if _is_plain(objective) else start


def _is_plain(objective: Objective) -> bool:
    """Whether it is the cross-entropy of a sigmoid and no more, with its terms at hand."""
    is_sigmoid = objective.classes == 2 and objective.pointwise is logistic_loss
    return is_sigmoid and objective.penalty is None and objective.expand is np.asarray


def _bold_steps(objective: Objective, weights: Floats) -> Floats:
    """Newton's steps without their safeguards, which on a few points cost more than the sums."""
    sample, best, least = objective.sample, weights, math.inf
    derivatives = logistic_derivatives(sample.x, sample.y, sample.counts)
    for _ in range(_BOLD_STEPS):
        gradient, hessian = derivatives(weights)
        try:
            step = np.linalg.solve(hessian, gradient)
        except np.linalg.LinAlgError:
            break
        gain = gradient.dot(step) / sample.cases
        if not 0 <= gain < least:  # The steps have gone astray.
            break
        best, least, weights = weights, gain, weights - step
        if gain < _LAST_GAIN:
            return weights
    return best


def _discriminant(objective: Objective) -> Floats:
    """LDA's log-odds, which is the least-squares fit to labels of ±1, stretched and shifted."""
    zero, sample = np.zeros(objective.parameters), objective.sample
    if not _is_plain(objective):
        return zero
    terms, counts, sign = objective.terms, sample.counts, signs(sample.y)
    moments = terms.dot(sign if counts is None else sign * counts)
    (squares,) = summed(lambda *block: (gram(*block),), terms, counts, rows=len(terms))
    try:
        fitted = np.linalg.solve(squares, -moments)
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
    sizes = np.abs(pilot.terms).max(axis=1).tolist() * (objective.classes - 1)
    light = np.diag([0.2 * (size or 1.0) for size in sizes])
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
    gradient_at = _rough_gradient(objective)
    gradient, best, least = gradient_at(weights), weights, np.inf
    for _ in range(_CHEAP_STEPS):
        step = -inverse @ gradient
        gain = -float(gradient @ step) / objective.cases
        if not gain < 2 * least:  # The steps have gone astray, so Newton's method must take over.
            break
        # If the gains go on shrinking at this rate, the next is too small for the check to see.
        is_close = gain < _UNSEEN_GAIN or gain * gain < _UNSEEN_GAIN * least < np.inf
        if is_close or least / 10 < gain < _ROUNDING_GAIN:  # Single precision can go no further.
            return np.asarray(weights + step)
        best, least = (weights, gain) if gain < least else (best, least)
        weights = weights + step
        change = gradient_at(weights) - gradient
        gradient, bend = gradient + change, step @ change
        pulled = inverse @ change / bend
        half = step[:, None] * (step * ((1 + change @ pulled) / (2 * bend)) - pulled)
        inverse = inverse + half + half.T
    return best


def _rough_gradient(objective: Objective) -> Callable[[Floats], Floats]:
    sample, size = objective.sample, objective.size
    singles = len(sample) * (size + sample.classes - 1)
    if objective.pointwise is not logistic_loss or singles > _MOST_SINGLES:
        return lambda w: objective.at(w, curvature=False).gradient
    terms = np.empty((size, len(sample)), np.float32)
    joined(objective.expand, sample.x, rows=size, out=terms)
    labels = one_hot(sample.y, sample.classes)[1:].astype(np.float32)

    def gradient(w: Floats) -> Floats:
        block = partial(rough_gradient, w.reshape(-1, size))
        (of_loss,) = summed(block, terms, labels, sample.counts, rows=1 + len(w) // 3)
        return np.asarray(of_loss + objective.cost_gradient(w))

    return gradient
