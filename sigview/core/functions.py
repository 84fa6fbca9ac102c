"""The sigmoid and its relatives. Each is finite and silent for any finite argument.

Where there are several classes, scores have shape (classes, ...). A class that is ruled out has
the score −∞.
"""

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats

_LARGEST_EXPONENT = 700.0  # e⁷¹⁰ is no longer a float.


def sigmoid(z: ArrayLike) -> Floats:
    """σ(z) = 1 / (1 + e⁻ᶻ), from ℝ onto (0, 1)."""
    with np.errstate(over="ignore"):  # 1 / ∞ is the right answer.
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


def logsumexp(z: Floats) -> Floats:
    """log Σₖ exp(zₖ)."""
    top = np.maximum(z.max(axis=0), -np.finfo(float).max)
    with np.errstate(divide="ignore"):  # If every score is −∞, so is the answer.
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
