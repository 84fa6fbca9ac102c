"""Labelled points, with the names that they go by."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sigview.core.arrays import Floats, Ints

MAX_ROWS = 10_000_000
MAX_CLASSES = 10
MAX_FEATURES = 100
# Beyond this, the square of a sixth power is no longer a float.
MAX_MAGNITUDE = 1e24


@dataclass(frozen=True, eq=False)
class Dataset:
    """Compared and hashed by identity, so that scenes can share one and caches can key on it."""

    x: Floats  # (features, points), C-contiguous and finite
    y: Ints  # (points,) int8 indices into `classes`
    features: tuple[str, ...]
    classes: tuple[str, ...]
    label: str = "y"
    lines: Ints | None = None  # each point's line in its file; 0 for a drawn point
    name: str = ""  # of the file or the example, without a folder

    def __len__(self) -> int:
        return len(self.y)

    def rows(self, which: Ints) -> "Dataset":
        lines = None if self.lines is None else self.lines[which]
        return replace(self, x=self.x.take(which, axis=1), y=self.y[which], lines=lines)

    @cached_property
    def counts(self) -> Ints:
        """How many points each class has."""
        return np.array([np.count_nonzero(self.y == k) for k in range(len(self.classes))])
