"""A link's curve is the step H seen through noise: the mean of H(z + ε) is F(z).

Logistic noise gives the sigmoid, Gaussian noise gives probit's Φ, and Gumbel noise gives cloglog.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats
from sigview.core.functions import heaviside
from sigview.core.links import Link

PROBIT_TO_LOGIT = 1.702  # σ(1.702 z) is within 0.0095 of Φ(z).


@dataclass(frozen=True)
class NoisyStep:
    """y = H(z + sε), where ε is the link's noise. As the scale s shrinks, the step comes back."""

    link: Link
    scale: float = 1.0

    def probability(self, z: ArrayLike) -> Floats:
        """Return P(z + sε > 0) = F(z / s), which is the area of the bell beyond 0."""
        return self.link.probability(np.divide(z, self.scale))

    def bell(self, z: float, noisy: Floats) -> Floats:
        """Return the density of the noisy score z + sε at these values."""
        return self.link.density((z - noisy) / self.scale) / self.scale

    def noise(self, shape: tuple[int, ...], seed: int) -> Floats:
        """Draw values of sε. A longer first axis keeps the earlier values and adds to them."""
        return -self.scale * self.link.score(np.random.RandomState(seed).random_sample(shape))

    def tosses(self, z: Floats, count: int, seed: int) -> Floats:
        """Toss a coin `count` times at each score: a row of H(z + sε) for each toss."""
        return heaviside(z + self.noise((count, len(z)), seed))
