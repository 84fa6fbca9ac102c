"""One column of a table: numbers, or words."""

from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sigview.core.arrays import Flags, Floats, Ints
from sigview.model.table.dataset import MAX_CLASSES
from sigview.model.table.labels import label_key, spelled

MAX_SPELLINGS = 300  # This is more than any difference in spelling explains.
_STRAY_SHARE = 0.25
_FEW = 12
_GLIMPSE = 1_000


@dataclass(frozen=True, eq=False)
class Column:
    """Without levels its values are floats, NaN in a gap. With levels they are indices, or −1."""

    name: str
    values: NDArray[Any]
    levels: tuple[str, ...] = ()  # These are as written, so "Yes" and "yes" may both be here.
    # A declared column is taken at its word, however few its rows: its levels keep their order,
    # empty ones too, and its numbers count as continuous.
    declared: bool = False

    def __len__(self) -> int:
        return len(self.values)

    @property
    def numeric(self) -> bool:
        return self.values.dtype.kind == "f"

    @property
    def filled(self) -> Flags:
        return np.isfinite(self.values) if self.numeric else self.values >= 0

    def rows(self, which: Ints | Flags | slice) -> "Column":
        return replace(self, values=self.values[which])

    def text(self, row: int) -> str:
        value = self.values[row]
        if self.numeric:
            return "" if np.isnan(value) else spelled(float(value))
        return self.levels[value] if value >= 0 else ""

    def as_numbers(self) -> "Column":
        """Return the column with a gap for each word that is not a number."""
        if self.numeric:
            return self
        numbers: Floats = np.array([*map(number_in, self.levels), np.nan])
        return Column(self.name, numbers[self.values])

    def without_strays(self) -> "Column":
        """Return the column as numbers, if the words among its numbers are few and so are slips."""
        if self.numeric or self.declared:
            return self
        words = (level for level in self.levels if np.isnan(number_in(level)))
        if not 0 < len(list(islice(words, MAX_SPELLINGS))) < min(MAX_SPELLINGS, len(self.levels)):
            return self
        numbers = self.as_numbers()
        different = len(np.unique(numbers.values[numbers.filled]))
        measured = different > MAX_CLASSES or different == numbers.filled.sum()
        allowed = 0.5 if measured else _STRAY_SHARE
        few = numbers.filled.sum() > (1 - allowed) * self.filled.sum()
        return numbers if few and different > 1 else self

    def without(self, codes: list[str]) -> "Column":
        """Return the column with a gap wherever it holds one of the codes."""
        if not codes:
            return self
        if self.numeric:
            coded = np.isin(self.values, list(map(number_in, codes)))
            return replace(self, values=np.where(coded, np.nan, self.values))
        keys = set(map(label_key, codes))
        coded = np.array([*(label_key(level) in keys for level in self.levels), True])
        return replace(self, values=np.where(coded[self.values], -1, self.values))


def number_in(text: str) -> float:
    """Return the number that the text spells, or NaN."""
    key = label_key(text)
    return float(key) if isinstance(key, Decimal) else np.nan


def distinct(values: NDArray[Any]) -> tuple[NDArray[Any], Ints]:
    """Return the sorted values, and each cell's place among them."""
    if len(values) <= _GLIMPSE:
        found = np.unique(values)
        return found, found.searchsorted(values)
    # With few values, comparing is many times quicker than sorting.
    found = np.unique(values[:: len(values) // _GLIMPSE | 1])
    if len(found) <= _FEW:
        places, matched = np.zeros(len(values), np.int8), 0
        for place, value in enumerate(found):
            same = values == value
            matched += int(np.count_nonzero(same))
            if place:
                places += same.view(np.int8) * np.int8(place)
        if matched == len(values):
            return found, places
    found = np.unique(values)
    return found, found.searchsorted(values)
