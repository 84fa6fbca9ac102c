"""One column at a glance, so that its part in a model can be guessed."""

from dataclasses import dataclass

import numpy as np

from sigview.core.arrays import Ints
from sigview.model.table.column import MAX_SPELLINGS, Column
from sigview.model.table.dataset import MAX_CLASSES, MAX_LEVELS
from sigview.model.table.levels import count_levels

_SAMPLE_ROWS = 500


@dataclass(frozen=True)
class Profile:
    """All but `categories` are estimates, from rows spread over the table."""

    rows: int
    filled: float  # The share of the rows with a value.
    numeric: bool
    whole: bool  # No number has a fraction.
    variety: float  # The share of the values that are not repeats.
    counts_rows: bool  # It holds 1, 2, 3… in some order.
    low: float
    high: float
    categories: int | None  # How many different values it has, if they are few.
    strays: float = 0.0  # The share of the written cells that are words among numbers.

    @property
    def distinct(self) -> bool:
        return self.variety == 1

    @property
    def can_be_factor(self) -> bool:
        count = self.categories or 0
        return 2 <= count <= MAX_LEVELS and (count <= MAX_CLASSES or 2 * count <= self.rows)

    @property
    def can_be_feature(self) -> bool:
        return (self.numeric and self.filled > 0) or self.can_be_factor

    @property
    def can_be_label(self) -> bool:
        return 2 <= (self.categories or 0) <= MAX_CLASSES

    @property
    def can_be_count(self) -> bool:
        return self.numeric and self.whole and self.low >= 0 and self.high > 0

    @property
    def can_be_share(self) -> bool:
        return self.numeric and not self.whole and self.low >= 0 and self.high <= 1


def spread_rows(count: int) -> Ints:
    return np.linspace(0, count - 1, min(count, _SAMPLE_ROWS), dtype=int)


def is_varied(sample: Column) -> bool:
    """Whether a sample shows so many values that the other rows have nothing to add."""
    return len(np.unique(sample.values)) > MAX_SPELLINGS


def profile_of(column: Column, rows: int | None = None) -> Profile:
    """Size up a whole column, or a varied sample from a table of so many rows."""
    column = column.without_strays()
    rows = len(column) if rows is None else rows
    sample = column.rows(spread_rows(len(column)))
    values = sample.values[sample.filled]
    if not len(values):  # A sparse column can slip through the sample.
        values = column.values[column.filled][:1]
    numbers = values if column.numeric else np.zeros(0)
    low, high = (float(numbers.min()), float(numbers.max())) if len(numbers) else (0.0, 0.0)
    whole = bool(np.all(numbers == np.round(numbers)))
    variety = len(np.unique(values)) / max(len(values), 1)
    counts_rows = (
        whole
        and variety == 1
        and len(numbers) >= max(3, 0.9 * len(sample))
        and (rows >= 20 or bool(np.all(np.diff(numbers) > 0)))
        and (low in (0, 1) or rows >= 50)
        and 0.9 * rows - 2 <= high - low < rows
    )
    return Profile(
        rows=rows,
        filled=len(values) / max(len(sample), 1),
        numeric=column.numeric,
        whole=whole,
        variety=variety,
        counts_rows=counts_rows,
        low=low,
        high=high,
        categories=None if is_varied(sample) else count_levels(column),
    )
