"""The curves F that turn a score z into a probability: the sigmoid, and its two usual rivals.

Each F is the distribution function of some noise ε, so F(z) is the chance that z − ε > 0. See
McCullagh and Nelder, Generalized Linear Models, chapter 4.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core import normal
from sigview.core.arrays import Floats
from sigview.core.functions import logit, sigmoid, sigmoid_slope, softplus

_LARGEST_EXPONENT = 300.0  # Sums and squares of e³⁰⁰ are still floats.


class Surprise(NamedTuple):
    """−log F(z), the loss of a positive point, with its first two derivatives in z."""

    value: Floats
    slope: Floats
    curvature: Floats


@dataclass(frozen=True)
class Link(ABC):
    """P(y = 1) = F(z). Every method is finite and silent for any finite score."""

    name: str

    @abstractmethod
    def probability(self, z: ArrayLike) -> Floats:
        """F(z)."""

    @abstractmethod
    def score(self, p: ArrayLike) -> Floats:
        """F⁻¹(p), the score that gives the probability p."""

    @abstractmethod
    def density(self, z: ArrayLike) -> Floats:
        """F′(z)."""

    @abstractmethod
    def surprise(self, z: ArrayLike) -> Surprise:
        """−log F(z) and its derivatives, exact even where F(z) rounds to 0 or to 1."""

    def mirrored(self) -> "Link":
        """1 − F(−z), the link of the other class. A symmetric link is its own mirror image."""
        return self

    def log_odds(self, z: ArrayLike) -> Floats:
        """log F(z) − log(1 − F(z)), so that the sigmoid of it is F(z)."""
        log_odds = self.mirrored().surprise(np.negative(z)).value - self.surprise(z).value
        return np.where(np.isinf(z), z, log_odds)

    def information(self, z: ArrayLike) -> Floats:
        """F′² / (F (1 − F)): the curvature of one case's loss, averaged over its two labels."""
        return self.surprise(z).slope * self.mirrored().surprise(np.negative(z)).slope


class _Logit(Link):
    """F(z) = σ(z), from logistic noise."""

    def probability(self, z: ArrayLike) -> Floats:
        return sigmoid(z)

    def score(self, p: ArrayLike) -> Floats:
        return logit(p)

    def density(self, z: ArrayLike) -> Floats:
        return sigmoid_slope(z)

    def surprise(self, z: ArrayLike) -> Surprise:
        against = np.negative(z)
        return Surprise(softplus(against), -sigmoid(against), sigmoid_slope(z))

    def log_odds(self, z: ArrayLike) -> Floats:
        return np.asarray(z, dtype=float)


class _Probit(Link):
    """F(z) = Φ(z), from Gaussian noise."""

    def probability(self, z: ArrayLike) -> Floats:
        return normal.cumulative(z)

    def score(self, p: ArrayLike) -> Floats:
        return normal.quantile(p)

    def density(self, z: ArrayLike) -> Floats:
        return normal.density(z)

    def surprise(self, z: ArrayLike) -> Surprise:
        log_p, ratio = normal.log_cumulative_and_slope(z)
        # Far to the left z + ratio cancels, but the curvature there is 1 to eight digits.
        curvature = np.where(np.less(z, -1e4), 1.0, ratio * (np.clip(z, -1e4, 1e4) + ratio))
        return Surprise(-log_p, -ratio, curvature)


class _ComplementaryLogLog(Link):
    """F(z) = 1 − exp(−eᶻ), from Gumbel noise."""

    def probability(self, z: ArrayLike) -> Floats:
        return np.asarray(-np.expm1(-_exp(z)))

    def score(self, p: ArrayLike) -> Floats:
        with np.errstate(divide="ignore"):
            return np.asarray(np.log(-np.log1p(np.negative(p))))

    def density(self, z: ArrayLike) -> Floats:
        rate = _exp(z)
        return np.asarray(rate * np.exp(-rate))

    def surprise(self, z: ArrayLike) -> Surprise:
        rate = _exp(np.maximum(z, -_LARGEST_EXPONENT))
        p, q = -np.expm1(-rate), np.exp(-rate)
        # Far to the left F(z) is eᶻ, and far to the right only 1 − F(z) keeps its digits.
        left = np.log(p) + np.minimum(np.add(z, _LARGEST_EXPONENT), 0)
        log_p = np.where(q < 0.5, np.log1p(-np.minimum(q, 0.5)), left)
        ratio = rate * q / p
        curvature = np.where(rate < 1e-8, rate / 2, ratio * (rate + ratio - 1))
        return Surprise(-log_p, -ratio, curvature)

    def mirrored(self) -> Link:
        return _LogLog(self.name)


class _LogLog(Link):
    """F(z) = exp(−e⁻ᶻ): cloglog as the other class sees it, which is why it keeps that name."""

    def probability(self, z: ArrayLike) -> Floats:
        return np.asarray(np.exp(-_exp(np.negative(z))))

    def score(self, p: ArrayLike) -> Floats:
        with np.errstate(divide="ignore"):
            return np.asarray(-np.log(-np.log(p)))

    def density(self, z: ArrayLike) -> Floats:
        return CLOGLOG.density(np.negative(z))

    def surprise(self, z: ArrayLike) -> Surprise:
        rate = _exp(np.negative(z))
        return Surprise(rate, -rate, rate)

    def mirrored(self) -> Link:
        return CLOGLOG


def _exp(z: ArrayLike) -> Floats:
    return np.asarray(np.exp(np.minimum(z, _LARGEST_EXPONENT)))


LOGIT: Link = _Logit("logit")
PROBIT: Link = _Probit("probit")
CLOGLOG: Link = _ComplementaryLogLog("cloglog")
LINKS = {link.name: link for link in (LOGIT, PROBIT, CLOGLOG)}
