"""The sigmoid and its relatives. Each is finite and silent for any finite argument.

Where there are several classes, scores have shape (classes, ...).
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats

_LARGEST_EXPONENT = 700.0  # e⁷¹⁰ is no longer a float
_SATURATED = 40.0  # beyond this σ(z) is 1 and softplus(z) is z, to the last digit
_FAINT = 1e-3


def sigmoid(z: ArrayLike) -> Floats:
    """σ(z) = 1 / (1 + e⁻ᶻ), from ℝ onto (0, 1)."""
    with np.errstate(over="ignore"):  # 1 / ∞ is the right answer
        return np.asarray(1.0 / (1.0 + np.exp(np.negative(z))))


def sigmoid_slope(z: ArrayLike) -> Floats:
    """σ′(z) = σ(z) (1 − σ(z)), at most ¼."""
    return sigmoid(z) * sigmoid(np.negative(z))


def heaviside(z: ArrayLike) -> Floats:
    """H(z) = 1 for z > 0, and 0 otherwise."""
    return np.asarray(np.heaviside(z, 0.0))


def odds(z: ArrayLike) -> Floats:
    """p / (1 − p) = eᶻ, from the log-odds z. Odds too large for a float are ∞."""
    with np.errstate(over="ignore"):
        return np.asarray(np.exp(z))


def logit(p: ArrayLike) -> Floats:
    """σ⁻¹(p) = log(p / (1 − p)), from (0, 1) onto ℝ."""
    with np.errstate(divide="ignore"):
        return np.asarray(np.log(p) - np.log1p(np.negative(p)))


def softplus(z: ArrayLike) -> Floats:
    """log(1 + eᶻ), whose derivative is σ. For large z it is z itself."""
    return np.asarray(np.maximum(z, np.log1p(np.exp(np.minimum(z, _LARGEST_EXPONENT)))))


def sigmoid_and_summed_softplus(z: Floats) -> tuple[Floats, Floats]:
    """σ(z) = eᶻ / (1 + eᶻ), and Σ log(1 + eᶻ) over the last axis, from one exponential.

    Training spends nearly all its time here.
    """
    excess = None
    if z.max() > _SATURATED:
        capped = np.minimum(z, _SATURATED)
        z, excess = capped, (z - capped).sum(axis=-1)
    ratio = np.exp(z)
    whole = ratio + 1
    total = summed_log(whole)
    if min(total.flat) < _FAINT * z.shape[-1]:  # adding 1 has rounded away most of each eᶻ
        total = np.log1p(ratio).sum(axis=-1)
    ratio /= whole
    return ratio, total + excess if excess is not None else total


def summed_log(values: Floats) -> Floats:
    """Σ log v over the last axis, for v from 1 to 10¹⁸. One logarithm serves 16 factors."""
    count = values.shape[-1]
    if count < 1000:
        return np.asarray(np.log(values).sum(axis=-1))
    spare = count % 16
    groups = values[..., spare:].reshape(*values.shape[:-1], 16, -1).prod(axis=-2)
    if spare:
        groups = np.concatenate([groups, values[..., :spare]], axis=-1)
    return np.asarray(np.log(groups).sum(axis=-1))


def logsumexp(z: Floats) -> Floats:
    """log Σₖ exp(zₖ)."""
    top = z.max(axis=0)
    return np.asarray(top + np.log(np.exp(z - top).sum(axis=0)))


def softmax(z: Floats) -> Floats:
    """exp(zₖ) / Σⱼ exp(zⱼ). A common shift changes nothing, so the largest score is moved to 0."""
    weights = np.exp(z - z.max(axis=0))
    return np.asarray(weights / weights.sum(axis=0))


def against_rest(z: Floats, k: int) -> Floats:
    """The log-odds of class k against all the others, so that its sigmoid is softmax(z)ₖ."""
    if len(z) == 2:
        return np.asarray(z[k] - z[1 - k])
    return np.asarray(z[k] - logsumexp(np.delete(z, k, axis=0)))


def two_sided_p(z: float) -> float:
    """The chance that a standard normal value lies further from 0 than z."""
    return math.erfc(abs(z) / math.sqrt(2))
