"""Labelled points, with the names that they go by."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from msgspec import Struct

from sigview.core import inference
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
        return self.sample.class_counts

    def rows(self, which: Ints) -> "Dataset":
        return replace(
            self,
            x=self.x.take(which, axis=1),
            y=self.y[which],
            lines=None if self.lines is None else self.lines[which],
            counts=None if self.counts is None else self.counts[which],
        )

    @cached_property
    def row_starts(self) -> Ints:
        """The first point of each row of a grouped table. A drawn point is a row of its own."""
        assert self.lines is not None
        return np.flatnonzero((np.diff(self.lines, prepend=-1) != 0) | (self.lines == 0))

    @cached_property
    def groups(self) -> Floats:
        """The failures and the successes of a grouped table, as (2, rows)."""
        assert self.counts is not None
        by_class = self.counts * np.array([1 - self.y, self.y])
        return np.add.reduceat(by_class, self.row_starts, axis=1)

    @property
    def rows_used(self) -> int:
        return len(self.row_starts) if self.grouped else len(self)

    @property
    def saturated_log_likelihood(self) -> float:
        """The best that any model could do on this layout. Deviance is twice the shortfall."""
        return inference.saturated_log_likelihood(self.groups) if self.grouped else 0.0

    @property
    def log_combinations(self) -> float:
        """What R adds to the cases' log-likelihood before it works out the AIC."""
        return inference.log_orderings(self.groups) if self.grouped else 0.0
