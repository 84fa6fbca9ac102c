"""Labelled points, with the names that they go by."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from msgspec import Struct

from sigview.core.arrays import Floats, Ints
from sigview.core.sample import Sample

MAX_ROWS = 10_000_000
MAX_CLASSES = 10
MAX_FEATURES = 100
MAX_LEVELS = 100
# Beyond this, the square of a sixth power is no longer a float.
MAX_MAGNITUDE = 1e24
# Up to this count, sums over many rows are still exact in floats.
MAX_COUNT = 1e12


class Feature(Struct, frozen=True):
    """A number or, if it has levels, a factor whose row of x holds indices into them."""

    name: str
    levels: tuple[str, ...] = ()
    reference: int = 0  # The other levels are measured against this one.
    two_valued: bool = False  # Powers of a number with only two values would repeat it.


@dataclass(frozen=True, eq=False)
class Dataset:
    """It is compared by identity, so that scenes can share one and caches can key on it."""

    x: Floats  # (features, points), C-contiguous and finite
    y: Ints  # (points,) int8 indices into `classes`
    features: tuple[Feature, ...]
    classes: tuple[str, ...]
    label: str = "y"
    lines: Ints | None = None  # Each point's line in its file, which is 0 for a drawn point.
    name: str = ""  # The name of the file or the example, without a folder.
    counts: Floats | None = None  # How many cases each point stands for. No count is zero.
    effects: tuple[tuple[int, ...], ...] = ()  # Products of features; () means each one alone.
    grouped: bool = False  # Whether a row's failures and successes are two points on one line.

    def __len__(self) -> int:
        return len(self.y)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self.features)

    @cached_property
    def sample(self) -> Sample:
        return Sample(self.x, self.y, len(self.classes), self.counts)

    @property
    def class_counts(self) -> Floats:
        """How many cases each class has."""
        return np.asarray(self.sample.class_counts)

    def rows(self, which: Ints) -> "Dataset":
        return replace(
            self,
            x=self.x.take(which, axis=1),
            y=self.y[which],
            lines=None if self.lines is None else self.lines[which],
            counts=None if self.counts is None else self.counts[which],
        )

    @cached_property
    def groups(self) -> "Groups":
        """The rows of a grouped table, put together again from their points."""
        assert self.lines is not None
        starts = np.ones(len(self), bool)
        starts[1:] = (self.lines[1:] != self.lines[:-1]) | (self.lines[1:] == 0)
        first = np.flatnonzero(starts)
        counts = np.ones(len(self)) if self.counts is None else self.counts
        return Groups(first, *(np.add.reduceat(each, first) for each in (counts * self.y, counts)))

    @property
    def rows_used(self) -> int:
        return len(self.groups.first) if self.grouped else len(self)

    @property
    def saturated_log_likelihood(self) -> float:
        """The best that any model could do on this layout. Deviance is twice the shortfall."""
        return self.groups.saturated_log_likelihood() if self.grouped else 0.0

    @property
    def log_combinations(self) -> float:
        """What R adds to the cases' log-likelihood before it works out the AIC."""
        return self.groups.log_combinations() if self.grouped else 0.0


@dataclass(frozen=True, eq=False)
class Groups:
    """Rows of k successes out of n trials."""

    first: Ints  # The index of each row's first point.
    successes: Floats
    trials: Floats

    def saturated_log_likelihood(self) -> float:
        """Return Σ k·log(k/n) + (n − k)·log(1 − k/n), in which 0·log 0 is 0."""
        counts = np.array([self.successes, self.trials - self.successes])
        return float(np.sum(counts * np.log(np.where(counts > 0, counts / self.trials, 1))))

    def log_combinations(self) -> float:
        """Return Σ log C(n, k)."""
        failures = self.trials - self.successes
        n, k, rest = map(_sum_of_log_factorials, (self.trials, self.successes, failures))
        return n - k - rest


def _sum_of_log_factorials(counts: Floats) -> float:
    values, repeats = np.unique(counts, return_counts=True)
    return float(repeats @ np.array([math.lgamma(value + 1) for value in values.tolist()]))
