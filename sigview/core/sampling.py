"""Points from Gaussian classes. One seed gives one sample, on any computer and for ever."""

from functools import lru_cache

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined
from sigview.core.gaussians import BayesRule


def class_counts(priors: Floats, total: int) -> Ints:
    """Share out the points in proportion to the priors, with at least one for each class."""
    counts = np.maximum(1, np.diff(np.round(np.cumsum(priors) * total), prepend=0)).astype(int)
    for _ in range(counts.sum() - total):
        counts[counts.argmax()] -= 1
    return np.asarray(counts)


def sample(rule: BayesRule, total: int, seed: int, draw: int = 0) -> tuple[Floats, Ints]:
    """Sample x and y. Other values of `draw` give independent samples for the same seed.

    Each class has its own noise, so moving a Gaussian moves its points, and more points only add.
    """
    counts = class_counts(rule.priors, total)
    features = len(rule.gaussians[0].mean)
    noise = (
        _kept_noise(seed, draw, tuple(counts)) if draw < 2 else _noise(seed, draw, tuple(counts))
    )
    x = np.empty((features, total))
    parts = np.split(x, np.cumsum(counts)[:-1], axis=1)
    for gaussian, own, part in zip(rule.gaussians, noise, parts, strict=True):
        joined(gaussian.from_standard, own[:features], rows=features, out=part)
    return x, np.repeat(np.arange(len(counts), dtype=np.int8), counts)


def _noise(seed: int, draw: int, counts: tuple[int, ...]) -> list[Floats]:
    # RandomState, unlike Generator, promises the same stream in every version of NumPy.
    streams = [np.random.RandomState([seed, draw, k]) for k in range(len(counts))]
    pairs = zip(streams, counts, strict=True)
    return [stream.standard_normal((count, 2)).T.copy() for stream, count in pairs]


_kept_noise = lru_cache(maxsize=3)(_noise)
