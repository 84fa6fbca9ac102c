"""The classifier that Bayes' theorem makes of the classes' densities, and its Gaussian estimates.

Bishop derives both in section 4.2.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined, summed
from sigview.core.classifiers import Classifier, Decision
from sigview.core.distributions import Distribution, Family, Gaussian, Quadratic
from sigview.core.functions import softmax
from sigview.core.sample import Sample

NOT_POLYNOMIAL = 99  # the degree of scores that no polynomial gives
_SINGULAR = 1e-13  # the smallest eigenvalue that a correlation matrix may have

# Points in a sunflower pattern integrate far better than random ones.
_SEEDS = np.arange(2584) + 0.5
_TAILS = _SEEDS / len(_SEEDS)
_DIRECTIONS = np.array([turn(np.pi * (1 + np.sqrt(5)) * _SEEDS) for turn in (np.cos, np.sin)])


class SingularCovarianceError(ArithmeticError):
    """Points have no spread along `feature`, beyond what the features before it explain."""

    def __init__(self, k: int | None, feature: int) -> None:
        self.k = k  # None for the covariance that all classes share
        self.feature = feature


@dataclass(frozen=True, eq=False)
class BayesRule:
    """P(Cₖ | x) ∝ πₖ p(x | Cₖ), which is the softmax of the logarithms of the right-hand sides."""

    distributions: tuple[Distribution, ...]  # one for each class, all of one family
    priors: Floats

    @property
    def family(self) -> Family:
        return self.distributions[0].family

    @cached_property
    def degree(self) -> int:
        """The log-odds is straight for exponentials, and for Gaussians that share one Σ."""
        if self.family == "heavy":
            return NOT_POLYNOMIAL
        first = self.distributions[0].factor
        shared = all((other.factor == first).all() for other in self.distributions[1:])
        return 1 if shared or self.family == "exponential" else 2

    @property
    def is_polynomial(self) -> bool:
        """Only then do `log_odds` and `coefficients` exist."""
        return self.degree != NOT_POLYNOMIAL

    def log_joint(self, x: Floats) -> Floats:
        """Return log πₖ p(x | Cₖ), one row a class."""
        densities = np.array([each.log_density(x) for each in self.distributions])
        return np.asarray(densities + np.log(self.priors)[:, None])

    def scores(self, x: Floats) -> Floats:
        rows = max(len(x), len(self.distributions))
        return joined(self._linear_scores if self.degree == 1 else self.log_joint, x, rows=rows)

    def _linear_scores(self, x: Floats) -> Floats:
        """The quadratic terms cancel, so they are never computed."""
        w, b = self._linear_form
        return np.asarray(w @ (x - self.distributions[0].mean[:, None]) + b[:, None])

    @cached_property
    def _linear_form(self) -> tuple[Floats, Floats]:
        forms = [each.log_density_form(self.distributions[0].mean) for each in self.distributions]
        w, b = np.array([form.w for form in forms]), np.log(self.priors) + [f.b for f in forms]
        return w - w[0], b - b[0]

    def log_odds(self, k: int, j: int, origin: Floats | float = 0.0) -> Quadratic:
        """Return log P(Cₖ | x) / P(Cⱼ | x) as a function of x − origin. With one Σ, A is 0."""
        one, other = (self.distributions[i].log_density_form(origin) for i in (k, j))
        prior_log_odds = float(np.log(self.priors[k] / self.priors[j]))
        return Quadratic(one.a - other.a, one.w - other.w, one.b - other.b + prior_log_odds)

    def coefficients(self, k: int, j: int) -> Floats:
        """Return that log-odds' weights of 1, x₁, x₂, …, and of x₁², x₁x₂, … if Σ differs."""
        a, w, b = self.log_odds(k, j)
        if self.degree == 1:
            return np.concatenate([[b], w])
        return np.concatenate([[b], w, (2 * a - np.diag(a.diagonal()))[np.triu_indices(len(w))]])

    def true_error(self, classifier: Classifier, decision: Decision) -> float:
        """Return the share of all points from these classes that a classifier gets wrong.

        The classes must have one or two features.
        """
        x, weights, posterior = self._quadrature
        right = posterior[decision.predict(classifier.scores(x)), np.arange(len(weights))]
        return float((1 - right) @ weights)

    @cached_property
    def _quadrature(self) -> tuple[Floats, Floats, Floats]:
        first = self.distributions[0]
        noise = first.standard_noise(_TAILS, _DIRECTIONS)[: len(first.mean)]
        x = np.hstack([each.from_standard(noise) for each in self.distributions])
        weights = np.repeat(self.priors, noise.shape[1]) / noise.shape[1]
        return x, weights, softmax(self.scores(x))


def fit_gaussians(sample: Sample, shared: bool) -> BayesRule:
    """Fit LDA (one shared Σ) or QDA by maximum likelihood, which divides covariances by n.

    Every class must have a case.
    """
    cases, means, scatters = _moments(sample)
    if shared:
        factors = [_factor(scatters.sum(axis=0) / cases.sum(), None)] * sample.classes
    else:
        factors = [_factor(scatters[k] / cases[k], k) for k in range(sample.classes)]
    return BayesRule(tuple(map(Gaussian, means, factors)), cases / cases.sum())


def _moments(sample: Sample) -> tuple[Floats, Floats, Floats]:
    """Return each class's number of cases, its mean μ and its scatter Σᵢ (xᵢ − μ)(xᵢ − μ)ᵀ."""
    # Sums about one of the class's own points keep their digits.
    origins = sample.x.T[[np.argmax(sample.y == k) for k in range(sample.classes)]]
    classes, features = origins.shape

    def sums(x: Floats, y: Ints, counts: Floats | None) -> tuple[Floats, Floats, Floats]:
        cases, totals = np.empty(classes), np.empty((classes, features))
        squares = np.empty((classes, features, features))
        for k, origin in enumerate(origins):
            rows = np.flatnonzero(y == k)
            offsets = x.take(rows, axis=1)
            offsets -= origin[:, None]
            weighted = offsets if counts is None else offsets * counts[rows]
            cases[k] = len(rows) if counts is None else counts[rows].sum()
            totals[k], squares[k] = weighted.sum(axis=1), _outer_sum(weighted, offsets)
        return cases, totals, squares

    cases, totals, squares = summed(sums, sample.x, sample.y, sample.counts, rows=features)
    shifts = totals / cases[:, None]
    return cases, origins + shifts, squares - totals[:, :, None] * shifts[:, None, :]


def _outer_sum(a: Floats, b: Floats) -> Floats:
    """Return a @ b.T. With a few long rows, one row at a time is much the faster."""
    return np.array([b @ row for row in a]) if len(a) < 5 else a @ b.T


def _factor(covariance: Floats, k: int | None) -> Floats:
    """Return Cholesky's L, or name the first feature that makes the covariance singular."""
    spread = np.sqrt(np.abs(covariance.diagonal()))
    if not spread.all():
        raise SingularCovarianceError(k, int(spread.argmin()))
    correlation = covariance / np.outer(spread, spread)

    def is_singular_up_to(feature: int) -> bool:
        return bool(np.linalg.eigvalsh(correlation[: feature + 1, : feature + 1])[0] < _SINGULAR)

    if is_singular_up_to(len(spread) - 1):
        raise SingularCovarianceError(k, next(filter(is_singular_up_to, range(len(spread)))))
    return np.asarray(spread[:, None] * np.linalg.cholesky(correlation))
