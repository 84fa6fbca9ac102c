"""The labelled points that a model is fitted to."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints


@dataclass(frozen=True, eq=False)
class Sample:
    """Point i stands for `counts[i]` identical cases, or for one if there are no counts."""

    x: Floats  # (features, points); a factor's row holds the indices of its levels
    y: Ints  # each point's class, from 0
    classes: int
    counts: Floats | None = None

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def cases(self) -> float:
        """The number of cases that the points stand for."""
        return len(self.y) if self.counts is None else float(self.counts.sum())

    @cached_property
    def class_counts(self) -> Floats:
        """The number of cases in each class."""
        if self.counts is None and self.classes == 2:  # This is twenty times faster than bincount.
            ones = np.count_nonzero(self.y)
            return np.array([len(self.y) - ones, ones], dtype=float)
        return np.bincount(self.y, self.counts, self.classes).astype(float)

    def rows(self, which: slice | Ints | Flags) -> "Sample":
        """The chosen points, with their counts."""
        if isinstance(which, slice):
            x = self.x[:, which]
        else:
            which = np.flatnonzero(which) if which.dtype == bool else which
            x = self.x.take(which, axis=1)
        counts = None if self.counts is None else self.counts[which]
        return Sample(x, self.y[which], self.classes, counts)
