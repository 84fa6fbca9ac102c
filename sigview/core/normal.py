"""The standard normal distribution, accurate far into its tails.

NumPy has no error function, so everything here is built on Mills' ratio.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats

_LOG_ROOT_TWO_PI = math.log(2 * math.pi) / 2
_FARTHEST = 1e150  # The square of a larger number is not a float.
_BEND = 5.0  # t = (z − 5) / (z + 5) maps z ≥ 0 onto [−1, 1), where a polynomial can be fitted.
_DEGREE = 22


def log_density(z: ArrayLike) -> Floats:
    """log φ(z) = −z²/2 − log √(2π)."""
    return np.asarray(-0.5 * np.square(np.minimum(np.abs(z), _FARTHEST)) - _LOG_ROOT_TWO_PI)


def density(z: ArrayLike) -> Floats:
    """φ(z), the bell curve."""
    return np.asarray(np.exp(log_density(z)))


def cumulative(z: ArrayLike) -> Floats:
    """Φ(z), the area under the bell to the left of z."""
    tail = density(z) * mills_ratio(np.abs(z))
    return np.where(np.greater(z, 0), 1 - tail, tail)


def log_cumulative_and_slope(z: ArrayLike) -> tuple[Floats, Floats]:
    """log Φ(z) and its derivative φ(z) / Φ(z). Both stay exact where Φ itself underflows."""
    log_bell, ratio, right = log_density(z), mills_ratio(np.abs(z)), np.greater(z, 0)
    bell = np.exp(log_bell)
    tail = bell * ratio
    value = np.where(right, np.log1p(-tail), log_bell + np.log(ratio))
    return value, np.where(right, bell / (1 - tail), 1 / ratio)


def quantile(p: ArrayLike) -> Floats:
    """Φ⁻¹(p), by Newton's method on log Φ, which is concave and so cannot lead it astray."""
    tail = np.minimum(p, np.subtract(1, p))
    target = np.log(np.maximum(tail, 5e-324))
    z = -np.sqrt(-2 * (target + math.log(2)))
    for _ in range(7):
        value, slope = log_cumulative_and_slope(z)
        z = z - (value - target) / slope
    z = np.where(tail == 0, -np.inf, np.where(tail == 0.5, 0.0, z))
    return np.where(np.greater(p, 0.5), -z, z)


def mills_ratio(z: ArrayLike) -> Floats:
    """(1 − Φ(z)) / φ(z) for z ≥ 0. It falls smoothly, like 1/z, so a polynomial can follow it."""
    near = np.minimum(z, _FARTHEST)
    t = (near - _BEND) / (near + _BEND)
    first, *others = _coefficients()
    total = np.full_like(t, first)
    for coefficient in others:  # This is Horner's rule.
        total *= t
        total += coefficient
    return np.asarray(total / (1 + near))


@cache
def _coefficients() -> list[float]:
    """The polynomial in t that equals (1 + z) × Mills' ratio at Chebyshev's nodes."""
    t = np.cos(np.pi * (np.arange(_DEGREE + 1) + 0.5) / (_DEGREE + 1))
    values = [(1 + z) * _one_mills_ratio(z) for z in _BEND * (1 + t) / (1 - t)]
    return [float(c) for c in np.linalg.solve(np.vander(t), values)]


def _one_mills_ratio(z: float) -> float:
    if z < 2:
        return math.erfc(z / math.sqrt(2)) / 2 * math.exp(z * z / 2 + _LOG_ROOT_TWO_PI)
    fraction = z  # Laplace's continued fraction is 1 / (z + 1 / (z + 2 / (z + 3 / …))).
    for k in range(200, 0, -1):
        fraction = z + k / fraction
    return 1 / fraction
