"""The distributions p(x | Cₖ) that a class's points can come from.

Each makes its points as x = μ + Lε from a standard noise ε, whose mean is 0 and whose covariance
is I. So in every family μ is the mean and Σ = LLᵀ is the covariance.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from sigview.core.arrays import Floats

Family = Literal["gaussian", "heavy", "exponential"]

DEGREES_OF_FREEDOM = 3  # of Student's t: the fewest that leave it a variance
_SHORTEST_MEAN = 0.25  # the least distance from the start of an exponential density to its mean
_CIRCLE = np.array([turn(np.linspace(0, 2 * np.pi, 65)) for turn in (np.cos, np.sin)])


class Quadratic(NamedTuple):
    """The function xᵀAx + wᵀx + b."""

    a: Floats
    w: Floats
    b: float


@dataclass(frozen=True, eq=False)
class Distribution(ABC):
    """Points have the shape (features, points). The factor L is square."""

    family: ClassVar[Family]
    mean: Floats
    factor: Floats

    @abstractmethod
    def log_density(self, x: Floats) -> Floats:
        """Return log p(x) for each point."""

    def log_density_form(self, origin: Floats | float) -> Quadratic:
        """Return log p(x) as a polynomial in x − origin, in the families where it is one."""
        raise TypeError(f"The log-density of the {self.family} family is not a polynomial.")

    @staticmethod
    @abstractmethod
    def standard_noise(tail: Floats, direction: Floats) -> Floats:
        """Return the ε in each direction beyond which the share `tail` of all the noise lies."""

    @cached_property
    def whitener(self) -> Floats:
        """L⁻¹ leads from x − μ back to ε."""
        return np.asarray(np.linalg.inv(self.factor), dtype=float)

    @cached_property
    def log_determinant(self) -> float:
        """This is log |Σ|."""
        return 2 * float(np.linalg.slogdet(self.factor)[1])

    @cached_property
    def precision(self) -> Floats:
        """The precision is Σ⁻¹."""
        return self.whitener.T @ self.whitener

    def from_standard(self, noise: Floats) -> Floats:
        x = self.factor @ noise
        x += self.mean[:, None]
        return x

    def squared_distance(self, x: Floats) -> Floats:
        """Return (x − μ)ᵀΣ⁻¹(x − μ), the square of Mahalanobis's distance."""
        noise = self.whitener @ (x - self.mean[:, None])
        return np.asarray(np.einsum("in,in->n", noise, noise))

    def ellipse(self, radius: float) -> Floats:
        """Return the points `radius` standard deviations from the mean, in two dimensions."""
        return self.from_standard(radius * _CIRCLE)


class Gaussian(Distribution):
    """N(x | μ, Σ), whose logarithm is a parabola (Bishop, section 2.3)."""

    family = "gaussian"

    def log_density(self, x: Floats) -> Floats:
        return self._log_peak - self.squared_distance(x) / 2

    def log_density_form(self, origin: Floats | float) -> Quadratic:
        mean, precision = self.mean - origin, self.precision
        w = precision @ mean
        return Quadratic(-precision / 2, w, self._log_peak - float(mean @ w) / 2)

    @staticmethod
    def standard_noise(tail: Floats, direction: Floats) -> Floats:
        return np.asarray(np.sqrt(-2 * np.log(tail)) * direction)

    @property
    def _log_peak(self) -> float:
        return -(self.log_determinant + len(self.mean) * math.log(2 * math.pi)) / 2


class StudentT(Distribution):
    """Student's t, whose tails fall as a power of the distance (Bishop, section 2.3.7)."""

    family = "heavy"

    def log_density(self, x: Floats) -> Floats:
        nu, features = DEGREES_OF_FREEDOM, len(x)
        power = (nu + features) / 2
        volume = (self.log_determinant + features * math.log((nu - 2) * math.pi)) / 2
        log_peak = math.lgamma(power) - math.lgamma(nu / 2) - volume
        return np.asarray(log_peak - power * np.log1p(self.squared_distance(x) / (nu - 2)))

    @staticmethod
    def standard_noise(tail: Floats, direction: Floats) -> Floats:
        nu = DEGREES_OF_FREEDOM
        return np.asarray(np.sqrt((nu - 2) * (tail ** (-2 / nu) - 1)) * direction)


class Exponential(Distribution):
    """The density λ exp(−λ (x − start)) of one feature, whose logarithm is a straight line.

    Its standard deviation 1/λ is also the distance from the start to the mean.
    """

    family = "exponential"

    @property
    def start(self) -> float:
        return float(self.mean[0] - self.factor[0, 0])

    def log_density(self, x: Floats) -> Floats:
        _, w, b = self.log_density_form(self.start)
        return np.where(x[0] >= self.start, w * (x[0] - self.start) + b, -np.inf)

    def log_density_form(self, origin: Floats | float) -> Quadratic:
        rate, offset = 1 / self.factor[0, 0], float(np.sum(origin)) - self.start
        return Quadratic(np.zeros((1, 1)), np.array([-rate]), math.log(rate) - rate * offset)

    @staticmethod
    def standard_noise(tail: Floats, direction: Floats) -> Floats:
        return np.asarray(-np.log(tail) - 1)[None]


FAMILIES: dict[Family, type[Distribution]] = {
    "gaussian": Gaussian,
    "heavy": StudentT,
    "exponential": Exponential,
}


def class_distributions(
    family: Family, means: Sequence[Floats], factors: Sequence[Floats]
) -> tuple[Distribution, ...]:
    """Return a distribution of the family for each class.

    Exponential densities must start together, or the log-odds would be infinite where only one
    has begun. They start at 0, unless a mean pushes the start to the left. Each mean then fixes
    its class's spread, so the factors are not used.
    """
    if family == "exponential":
        start = min(0.0, min(mean[0] for mean in means) - _SHORTEST_MEAN)
        return tuple(Exponential(mean[:1], mean[:1, None] - start) for mean in means)
    return tuple(map(FAMILIES[family], means, factors))


def covariance_factor(spreads: Sequence[float], degrees: float) -> Floats:
    """Return L for an ellipse with these half-axes, turned anticlockwise."""
    if len(spreads) == 1:
        return np.array([spreads], dtype=float)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.asarray(np.array([[cos, -sin], [sin, cos]]) * spreads)
