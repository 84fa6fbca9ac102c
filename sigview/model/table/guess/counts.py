"""Recognising tables whose rows stand for many cases."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.model.table.column import distinct
from sigview.model.table.guess.features import is_id
from sigview.model.table.labels import is_no, is_yes
from sigview.model.table.request import words_of
from sigview.model.table.source import Source

_FREQUENCY = re.compile(r"freq(uency)?|counts?|cnt|tần số|频数|人数")
_MAYBE_FREQUENCY = re.compile(r"n|num(ber)?|cases|total|weights?|wt|w|số lượng|数量")
_TRIALS = re.compile(
    r"n|(n|no|num|number)?( of)? ?(trials|tested|exposed|treated|attempts|at risk)|group size|总数"
)
_MAYBE_TRIALS = re.compile(r"(.* )?total( .*)?|m|size|num(ber)?|tổng( số)?")
_PREFIX = r"(?:(?:n|no|num|number)(?: of)? ?)?"
_SUCCESS = re.compile(
    _PREFIX + r"(dead|died|deaths|killed|success(es)?|events|cases|damaged|affected|responders"
    r"|responded|germinated|hits|made|wins|cured|死亡数?)"
)
_FAILURE = re.compile(_PREFIX + r"(a?live|failures|controls|misses|missed|losses|(un|non|not ).+)")
_ROWS_JUDGED = 5_000
_COLUMNS_JUDGED = 12


class Grouping(NamedTuple):
    """A number of successes, and the columns that give it a total."""

    label: str
    trials: str | None
    failures: str | None
    exact: bool  # The successes and the failures add up to the trials, or to one constant.
    named: bool  # The columns' names say what they are.

    @property
    def columns(self) -> set[str]:
        return {name for name in (self.label, self.trials, self.failures) if name is not None}


def is_named_frequency(name: str) -> bool:
    return _FREQUENCY.fullmatch(words_of(name)) is not None


def find_frequency(source: Source, free: Sequence[str], by_name: bool) -> str | None:
    """Find a column of counts beside columns that list each combination of their values once.

    With a telling name some combinations may be absent. Without one it must be the last column.
    """
    named = [n for n in free if is_named_frequency(n) or _MAYBE_FREQUENCY.fullmatch(words_of(n))]
    for name in named if by_name else set(free) & {source.names[-1]}:
        profile = source.profile(name)
        if not profile.can_be_count or profile.high < 2 or profile.categories == 1:
            continue
        others = [other for other in _describing(source) if other != name]
        if len(others) < 2 or any(source.profile(other).variety > 0.75 for other in others):
            continue
        rows = min(len(source), _ROWS_JUDGED)
        cells = [distinct(np.nan_to_num(source.column(n).values[:rows]))[1] for n in others]
        if _combinations(cells) < rows:
            continue
        complete = math.prod(int(places.max()) + 1 for places in cells) == rows
        crossed = any(
            _combinations(cells[:i] + cells[i + 1 :]) <= 0.75 * rows
            for i, other in enumerate(others)
            if source.profile(other).can_be_label
        )
        if crossed and (is_named_frequency(name) or (complete and profile.variety > 0.5)):
            return name
        if crossed and by_name and words_of(name) == "n":
            return name
    return None


def _describing(source: Source) -> Iterator[str]:
    for name in source.names:
        profile = source.profile(name)
        if profile.filled > 0.5 and not (profile.counts_rows or is_id(source, name)):
            yield name


def _combinations(cells: Sequence[object]) -> int:
    return int(np.unique(np.array(cells), axis=1).shape[1])


def find_groupings(source: Source, free: Sequence[str], label: str | None) -> list[Grouping]:
    """Return the ways to read the table as successes out of n, the likeliest first."""
    names = [
        name
        for name in free
        if (profile := source.profile(name)).can_be_count or profile.can_be_share
        if profile.filled > 0.5 and not profile.counts_rows
        if not is_id(source, name) or (is_no(name) and name != source.names[0])
    ]
    names = [name for name in names if name in names[-_COLUMNS_JUDGED:] or name == label]
    if not names:
        return []
    table = np.array([source.column(name).as_numbers().values[:_ROWS_JUDGED] for name in names])
    table = table[:, np.isfinite(table).all(axis=0)]
    if table.shape[1] < 2:
        return []
    values = dict(zip(names, table, strict=True))
    counts = {name: row for name, row in values.items() if source.profile(name).whole}
    found = [*_pairs(counts), *_parts(values, counts)]
    found = [each for each in found if label in (None, each.label)]
    return sorted(found, key=_merit, reverse=True)


def _pairs(counts: dict[str, Floats]) -> Iterator[Grouping]:
    """Find successes beside failures."""
    for first, second in combinations(counts, 2):
        total = counts[first] + counts[second]
        if total.max() < 2 or min(np.ptp(counts[first]), np.ptp(counts[second])) == 0:
            continue
        trials = next((name for name, row in counts.items() if np.array_equal(row, total)), None)
        exact = trials is not None or (np.ptp(total) == 0 and len(total) > 2)
        for label, failures in ((first, second), (second, first)):
            named = _says_failure(failures) and not _says_failure(label)
            named &= says_success(label) or words_of(label) in words_of(failures) or bool(exact)
            if exact or named:
                yield Grouping(label, trials, failures, bool(exact), named)


def _parts(values: dict[str, Floats], counts: dict[str, Floats]) -> Iterator[Grouping]:
    """Find successes, or their shares, within a number of trials. The later column is likelier."""
    for label in reversed(values):
        for trials in reversed(counts):
            n, k, words = counts[trials], values[label], words_of(trials)
            if label == trials or n.max() < 2 or np.ptp(k) == 0 or np.any(k > n):
                continue
            named = _TRIALS.fullmatch(words) or (
                _MAYBE_TRIALS.fullmatch(words) and (says_success(label) or label not in counts)
            )
            yield Grouping(label, trials, None, False, bool(named))


def _merit(grouping: Grouping) -> tuple[bool, ...]:
    telling = grouping.named or grouping.exact
    return telling, grouping.exact, grouping.named, says_success(grouping.label)


def says_success(name: str) -> bool:
    return is_yes(name) or _SUCCESS.fullmatch(words_of(name)) is not None


def _says_failure(name: str) -> bool:
    return (is_no(name) and words_of(name) != "n") or _FAILURE.fullmatch(words_of(name)) is not None
