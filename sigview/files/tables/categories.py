"""Reading a column as a few kinds of thing: a label, or a two-valued feature."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sigview.core.arrays import Ints
from sigview.files.tables.numbers import Notation
from sigview.files.tables.spelling import is_missing, unmarked
from sigview.model.table.labels import fold, label_key, name_classes

MAX_SPELLINGS = 200  # of all the classes together, with missing values and stray words
_STRAY_SHARE = 0.25
_IN_FULL = {"y": "yes", "n": "no", "t": "true", "f": "false"}


@dataclass(frozen=True)
class Categories:
    meanings: dict[str | float, str]  # what each usable cell says, the commonest first

    @cached_property
    def count(self) -> int:
        return len({label_key(meaning) for meaning in self.meanings.values()})

    def encode(self, cells: pl.Series) -> tuple[tuple[str, ...], Ints]:
        """Return the classes and each cell's class, which is −1 if it has none."""
        classes, codes = name_classes(list(self.meanings.values()))
        coded = np.full(len(cells), -1, np.int8)
        for cell, code in zip(self.meanings, codes, strict=True):
            coded += cells.eq_missing(cell).to_numpy().view(np.int8) * np.int8(code + 1)
        return classes, coded


def find_categories(cells: pl.Series, notation: Notation) -> Categories | None:
    """None if the column has too many different values."""
    if cells.head(10 * MAX_SPELLINGS).n_unique() > MAX_SPELLINGS:
        return None
    tally = cells.rename("cell").value_counts().drop_nulls()
    if tally.height > MAX_SPELLINGS:
        return None
    tally = tally.sort("count", "cell", descending=[True, False])
    counts = dict(tally.iter_rows())
    signs = ("-", "–") if "+" in counts else ()  # beside a plus, a dash is a class and not a gap
    numbers: dict[str | float, str] = {}
    words: dict[str, str] = {}
    for cell, value in zip(counts, notation.numbers(tally["cell"]), strict=True):
        if value is not None and math.isfinite(value):
            numbers[cell] = repr(value).removesuffix(".0")
        elif isinstance(cell, str) and (cell in signs or not is_missing(cell)):
            words[cell] = unmarked(cell)

    # A word that the file marks as text is meant. Others are strays, if numbers far outnumber them.
    loose = [cell for cell in words if words[cell] == cell]
    few = sum(counts[cell] for cell in loose) < _STRAY_SHARE * sum(counts.values())
    if few and len(set(numbers.values())) > 1:
        words = {cell: word for cell, word in words.items() if cell not in loose}
    if not words:
        return Categories(numbers)
    known = {fold(word) for word in words.values()}
    meanings: dict[str | float, str] = {}
    for cell in counts:
        word = words.get(cell, cell if cell in numbers else None)
        if word is not None:  # "yes." and "y" are "yes", where that occurs too
            meant = _IN_FULL.get(fold(word), word.removesuffix("."))
            meanings[cell] = meant if fold(meant) in known else word
    return Categories(meanings)
