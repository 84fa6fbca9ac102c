"""Points from generated classes. One seed gives one sample, on any computer and for ever."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined
from sigview.core.distributions import FAMILIES, Family
from sigview.core.gaussians import BayesRule
from sigview.core.sample import Sample

Noise = tuple[Floats, ...]  # each class's standard noise ε, one column a point


def class_counts(priors: Floats, total: int) -> Ints:
    """Share out the points in proportion to the priors, with at least one for each class."""
    ends = [0, *(round(share * total) for share in accumulate(priors.tolist()))]
    counts = [max(1, end - start) for start, end in pairwise(ends)]
    for _ in range(sum(counts) - total):
        counts[counts.index(max(counts))] -= 1
    return np.array(counts)


def standard_noise(family: Family, counts: Sequence[int], seed: int, draw: int = 0) -> Noise:
    """Draw the random part of a sample, which is worth keeping while a class is dragged."""
    # RandomState, unlike Generator, promises the same stream in every version of NumPy.
    streams = [np.random.RandomState([seed, draw, k]) for k in range(len(counts))]
    pairs = zip(streams, counts, strict=True)
    normals = (stream.standard_normal((count, 2)).T.copy() for stream, count in pairs)
    return tuple(_in_family(family, normal) for normal in normals)


def _in_family(family: Family, normal: Floats) -> Floats:
    """Give each point the place in the family that it has among standard normal points."""
    if family == "gaussian":
        return normal
    radius = np.hypot(*normal)
    return FAMILIES[family].standard_noise(np.exp(-(radius**2) / 2), normal / radius)


def sample(
    rule: BayesRule, total: int, seed: int, draw: int = 0, noise: Noise | None = None
) -> Sample:
    """Draw points from the classes. Other values of `draw` give independent samples.

    Each class has its own noise, so moving a class moves its points, and more points only add.
    A caller that has kept this sample's noise passes it in.
    """
    counts = class_counts(rule.priors, total)
    noise = noise or standard_noise(rule.family, counts.tolist(), seed, draw)
    features = len(rule.distributions[0].mean)
    x = np.empty((features, total))
    parts = (x[:, start:end] for start, end in pairwise([0, *accumulate(counts.tolist())]))
    for distribution, own, part in zip(rule.distributions, noise, parts, strict=True):
        joined(distribution.from_standard, own[:features], rows=features, out=part)
    return Sample(x, np.arange(len(counts), dtype=np.int8).repeat(counts), len(counts))
