"""Reading a column as a few kinds of thing: the classes of a label, or the levels of a factor."""

from collections.abc import Sequence

import numpy as np

from sigview.core.arrays import Ints
from sigview.model.table.column import MAX_SPELLINGS, Column, distinct
from sigview.model.table.labels import fold, label_key, name_levels, spelled

_IN_FULL = {"y": "yes", "n": "no", "t": "true", "f": "false"}


class TooManyValuesError(Exception):
    def __init__(self, count: int) -> None:
        self.count = count


def find_levels(column: Column, limit: int) -> tuple[tuple[str, ...], Ints]:
    """Return the sorted levels that occur in a column with no gaps, and each row's level."""
    found, places = distinct(column.values)
    if len(found) > (limit if column.numeric else MAX_SPELLINGS):
        raise TooManyValuesError(len(found))
    if column.numeric:
        return tuple(map(spelled, found.tolist())), places.astype(np.int8, copy=False)
    words = [column.levels[index] for index in found]
    if column.declared:
        return tuple(words), places.astype(np.int8, copy=False)
    # A level is spelled as most of its rows spell it.
    repeats = np.bincount(places) if len(set(map(label_key, words))) < len(words) else None
    order = np.arange(len(words)) if repeats is None else np.argsort(-repeats, kind="stable")
    names, level_of = name_levels(_meanings([words[i] for i in order]))
    if len(names) > limit:
        raise TooManyValuesError(len(names))
    levels = np.empty(len(words), np.int8)
    levels[order] = level_of
    if np.array_equal(levels, np.arange(len(levels))):
        return names, places.astype(np.int8, copy=False)
    return names, levels[places]


def count_levels(column: Column) -> int | None:
    """Return how many different values a column has, or None if they are very many."""
    filled = column.filled
    found = distinct(column.values if filled.all() else column.values[filled])[0]
    if len(found) > MAX_SPELLINGS:
        return None
    if column.numeric:
        return len(found)
    return len(set(map(label_key, _meanings([column.levels[index] for index in found]))))


def match_levels(column: Column, levels: Sequence[str]) -> Ints:
    """Return the place of each row's value among known levels, or −1 if it is not one of them."""
    found, places = distinct(column.values)
    words = [spelled(value) if column.numeric else column.levels[value] for value in found.tolist()]
    known = {label_key(level): place for place, level in enumerate(levels)}
    meanings = _meanings([*words, *levels])[: len(words)]
    return np.array([known.get(label_key(word), -1) for word in meanings], np.int8)[places]


def _meanings(words: list[str]) -> list[str]:
    """Read "yes." and "y" as "yes", where that occurs too."""
    known = {fold(word): word for word in reversed(words)}
    shorter = (_IN_FULL.get(fold(word), fold(word).removesuffix(".")) for word in words)
    return [known.get(meant, word) for meant, word in zip(shorter, words, strict=True)]
