"""Gaussian classes, and the classifier that Bayes' theorem makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined, products, summed
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import softmax

_SINGULAR = 1e-13  # the smallest eigenvalue that a correlation matrix may have
_CIRCLE = np.array([turn(np.linspace(0, 2 * np.pi, 65)) for turn in (np.cos, np.sin)])


class SingularCovarianceError(ArithmeticError):
    """Points have no spread along `feature`, beyond what the features before it explain."""

    def __init__(self, k: int | None, feature: int) -> None:
        self.k = k  # None for the covariance that all classes share
        self.feature = feature


@dataclass(frozen=True, eq=False)
class Gaussian:
    """x = μ + Lε for standard normal ε, so that Σ = LLᵀ."""

    mean: Floats
    factor: Floats

    @cached_property
    def whitener(self) -> Floats:
        return np.asarray(np.linalg.inv(self.factor), dtype=float)

    @cached_property
    def log_determinant(self) -> float:
        """log |Σ|."""
        return 2 * float(np.linalg.slogdet(self.factor)[1])

    @property
    def precision(self) -> Floats:
        """Σ⁻¹."""
        return self.whitener.T @ self.whitener

    def from_standard(self, noise: Floats) -> Floats:
        x = self.factor @ noise
        x += self.mean[:, None]
        return x

    def log_density(self, x: Floats) -> Floats:
        distance = np.square(self.whitener @ (x - self.mean[:, None])).sum(axis=0)
        return np.asarray(-(distance + self.log_determinant + len(x) * np.log(2 * np.pi)) / 2)

    def ellipse(self, radius: float) -> Floats:
        """The points `radius` standard deviations from the mean, in two dimensions."""
        return self.from_standard(radius * _CIRCLE)


def covariance_factor(spreads: Sequence[float], degrees: float) -> Floats:
    """L for an ellipse with these half-axes, turned anticlockwise."""
    if len(spreads) == 1:
        return np.array([spreads], dtype=float)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(np.array([[cos, -sin], [sin, cos]]) * spreads)


class Quadratic(NamedTuple):
    """xᵀAx + wᵀx + b."""

    a: Floats
    w: Floats
    b: float


@dataclass(frozen=True, eq=False)
class BayesRule:
    """P(Cₖ | x) ∝ πₖ N(x | μₖ, Σₖ): the softmax of the logarithms of the right-hand sides."""

    gaussians: tuple[Gaussian, ...]
    priors: Floats

    @cached_property
    def degree(self) -> int:
        first = self.gaussians[0].factor
        return 1 if all(np.array_equal(g.factor, first) for g in self.gaussians) else 2

    def log_joint(self, x: Floats) -> Floats:
        """log πₖ N(x | μₖ, Σₖ), one row a class."""
        densities = np.array([gaussian.log_density(x) for gaussian in self.gaussians])
        return np.asarray(densities + np.log(self.priors)[:, None])

    def scores(self, x: Floats) -> Floats:
        rows = max(len(x), len(self.gaussians))
        return joined(self.log_joint if self.degree == 2 else self._linear_scores, x, rows=rows)

    def _linear_scores(self, x: Floats) -> Floats:
        """With one Σ the quadratic terms cancel, so they are never computed."""
        w, b = self._linear_form
        return np.asarray(w @ (x - self.gaussians[0].mean[:, None]) + b[:, None])

    @cached_property
    def _linear_form(self) -> tuple[Floats, Floats]:
        origin = self.gaussians[0].mean
        forms = [self.log_odds(k, 0, origin) for k in range(len(self.gaussians))]
        return np.array([form.w for form in forms]), np.array([form.b for form in forms])

    def log_odds(self, k: int, j: int, origin: Floats | float = 0.0) -> Quadratic:
        """log P(Cₖ | x) / P(Cⱼ | x), as a function of x − origin. With one Σ, A is 0."""
        one, other = self.gaussians[k], self.gaussians[j]
        mean_k, mean_j = one.mean - origin, other.mean - origin
        pull_k, pull_j = one.precision @ mean_k, other.precision @ mean_j
        b = (
            (mean_j @ pull_j - mean_k @ pull_k) / 2
            + (other.log_determinant - one.log_determinant) / 2
            + np.log(self.priors[k] / self.priors[j])
        )
        return Quadratic((other.precision - one.precision) / 2, pull_k - pull_j, float(b))

    def coefficients(self, k: int, j: int) -> Floats:
        """Of that log-odds, for the monomials 1, x₁, x₂, …, and x₁², x₁x₂, … if Σ differs."""
        a, w, b = self.log_odds(k, j)
        if self.degree == 1:
            return np.concatenate([[b], w])
        return np.concatenate([[b], w, (2 * a - np.diag(a.diagonal()))[np.triu_indices(len(w))]])

    def true_error(self, classifier: Classifier, decision: Decision) -> float:
        """The share of all points from these Gaussians that a classifier gets wrong."""
        x, weights, posterior = self._quadrature
        right = posterior[decision.predict(classifier.scores(x)), np.arange(len(weights))]
        return float((1 - right) @ weights)

    @cached_property
    def _quadrature(self) -> tuple[Floats, Floats, Floats]:
        noise = _even_noise()[: len(self.gaussians[0].mean)]
        x = np.hstack([gaussian.from_standard(noise) for gaussian in self.gaussians])
        weights = np.repeat(self.priors, noise.shape[1]) / noise.shape[1]
        return x, weights, softmax(self.scores(x))


@cache
def _even_noise() -> Floats:
    """Standard normal points in a sunflower pattern, which integrates far better than random."""
    index = np.arange(2584) + 0.5
    radius = np.sqrt(-2 * np.log(index / len(index)))
    angle = np.pi * (1 + np.sqrt(5)) * index
    return np.asarray(radius * np.array([np.cos(angle), np.sin(angle)]))


def fit_gaussians(x: Floats, y: Ints, classes: int, shared: bool) -> BayesRule:
    """LDA (one shared Σ) or QDA, by maximum likelihood: covariances are divided by n."""
    counts, means, scatters = zip(*(_moments(x, y, k) for k in range(classes)), strict=True)
    if shared:
        factors = [_factor(np.sum(scatters, axis=0) / len(y), None)] * classes
    else:
        factors = [_factor(scatters[k] / counts[k], k) for k in range(classes)]
    return BayesRule(tuple(map(Gaussian, means, factors)), np.array(counts) / len(y))


def _moments(x: Floats, y: Ints, k: int) -> tuple[int, Floats, Floats]:
    """Class k's count, mean and scatter matrix Σ (x − μ)(x − μ)ᵀ."""
    origin = x[:, np.argmax(y == k)]  # sums about one of its own points keep their digits

    def sums(x: Floats, y: Ints) -> tuple[int, Floats, Floats]:
        offsets = x.compress(y == k, axis=1)
        offsets -= origin[:, None]
        return offsets.shape[1], offsets.sum(axis=1), products(offsets, offsets)

    count, total, squares = summed(sums, x, y, rows=len(x))
    return count, origin + total / count, squares - np.outer(total, total) / count


def _factor(covariance: Floats, k: int | None) -> Floats:
    spread = np.sqrt(np.abs(covariance.diagonal()))
    if not spread.all():
        raise SingularCovarianceError(k, int(spread.argmin()))
    correlation = covariance / np.outer(spread, spread)
    for size in range(2, len(spread) + 1):
        if np.linalg.eigvalsh(correlation[:size, :size])[0] < _SINGULAR:
            raise SingularCovarianceError(k, size - 1)
    return np.asarray(spread[:, None] * np.linalg.cholesky(correlation))
