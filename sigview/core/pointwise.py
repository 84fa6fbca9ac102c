"""What one point costs in a two-class model, as a function of its score z and its label y."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.functions import sigmoid, sigmoid_slope, softplus
from sigview.core.links import LOGIT, Link


class PointLosses(NamedTuple):
    """Each point's loss, with its first two derivatives in z."""

    value: Floats
    slope: Floats
    curvature: Floats


PointwiseLoss = Callable[[Floats, Ints | Flags], PointLosses]


def logistic_loss(z: Floats, y: Ints | Flags) -> PointLosses:
    """The cross-entropy softplus(z) − yz. Its slope is the point's error (Bishop, 4.3.2)."""
    return PointLosses(
        value=softplus(np.where(y, -z, z)),  # softplus(z) − z is softplus(−z), without cancelling.
        slope=sigmoid(z) - y,
        curvature=sigmoid_slope(z),
    )


@dataclass(frozen=True)
class LinkLoss:
    """The cross-entropy through any link: −log F(z) if y = 1, and −log(1 − F(z)) if y = 0."""

    link: Link

    def __call__(self, z: Floats, y: Ints | Flags) -> PointLosses:
        mirrored, sign = self.link.mirrored(), np.where(y, 1.0, -1.0)
        towards_own = sign * z
        value, slope, curvature = self.link.surprise(towards_own)
        if mirrored != self.link:
            value, slope, curvature = np.where(
                y, (value, slope, curvature), np.array(mirrored.surprise(towards_own))
            )
        return PointLosses(value, sign * slope, curvature)


@dataclass(frozen=True)
class ExpectedCurvature:
    """A link's loss with its curvature averaged over y, so that the Hessian is the information."""

    link: Link

    def __call__(self, z: Floats, y: Ints | Flags) -> PointLosses:
        positive, negative = self.link.surprise(z), self.link.mirrored().surprise(-z)
        return PointLosses(
            np.where(y, positive.value, negative.value),
            np.where(y, positive.slope, -negative.slope),
            positive.slope * negative.slope,
        )


def cross_entropy_through(link: Link) -> PointwiseLoss:
    return logistic_loss if link == LOGIT else LinkLoss(link)


def best_link_temperature(
    link: Link, z: Floats, y: Ints, counts: Floats | None, low: float, high: float
) -> float:
    """The T in [low, high] with the least loss of z / T, which is convex in 1/T."""
    movable = np.isfinite(z)  # No temperature changes an infinite score.
    z, y, cases = z[movable], y[movable], 1.0 if counts is None else counts[movable]
    while high > low * (1 + 1e-6):
        middle = float(np.sqrt(low * high))
        is_too_sure = (cases * LinkLoss(link)(z / middle, y).slope) @ z > 0
        low, high = (middle, high) if is_too_sure else (low, middle)
    return low
