"""Which columns can be features, and which of them are best to start with."""

import re
from collections.abc import Sequence

import numpy as np

from sigview.model.table.request import words_of
from sigview.model.table.source import Source

_SAYS_ID = re.compile(
    r"(.* )?(id|uid|uuid|idx|stt)|id .*|index|row( ?(name|number|no|num)s?)?|unnamed 0"
    r"|mã( .*)?|mssv|số thứ tự|.*(编号|序号|学号)"
)
_SUGGESTS_ID = re.compile(
    r"(.* )?(no|nr|num|number|code|key)|#|№|obs|case|subject|patient|student|sample"
    r"|(user|customer|passenger|patient|student|record)id"
)
# In repeated measurements each of these has several rows, so its number is not distinct.
_PERSON = re.compile(r"individual|person|participant|respondent|subject|patient")
_LEAST_SERIAL = 10_000
_MANY_STRAYS = 0.2


def usable_features(source: Source, free: Sequence[str]) -> list[str]:
    """Return the columns that can be features, in the table's order. No ID is among them."""
    profile = source.profile
    usable = [name for name in free if profile(name).can_be_feature and not is_id(source, name)]
    usable = [name for name in usable if profile(name).categories != 1] or usable
    # Ticket numbers and the like, which are often words, would cost the fit many rows.
    usable = [name for name in usable if profile(name).strays < _MANY_STRAYS] or usable

    def numbers_rows(name: str) -> bool:
        return profile(name).counts_rows or is_serial_number(source, name)

    # 1, 2, 3… is a row number, unless there is nothing else: then it is hours, or a dose.
    if any(profile(name).numeric and not numbers_rows(name) for name in usable):
        return [name for name in usable if not numbers_rows(name)]
    return usable


def best_two(source: Source, usable: Sequence[str]) -> list[str]:
    """Prefer measurements, then counts, then yes-or-no numbers, and take words only for want."""

    def merit(name: str) -> tuple[bool, ...]:
        profile = source.profile(name)
        if not profile.numeric:
            return profile.filled > 0.5, profile.categories == 2
        measured = not profile.can_be_label or not profile.whole or profile.distinct
        return profile.filled > 0.5, measured, profile.categories != 2

    numbers = [name for name in usable if source.profile(name).numeric]
    best = sorted(numbers or usable, key=merit, reverse=True)[:2]
    return [name for name in usable if name in best]


def is_id(source: Source, name: str) -> bool:
    words, profile = words_of(name), source.profile(name)
    named = _SAYS_ID.fullmatch(words) or (profile.distinct and _SUGGESTS_ID.fullmatch(words))
    is_person = _PERSON.fullmatch(words) and not profile.can_be_label
    return bool(named or is_person) and profile.whole


def is_serial_number(source: Source, name: str) -> bool:
    """Whether a first column with no name holds long whole numbers that hardly ever repeat.

    Salaries and prices look like that too, but they are mostly round.
    """
    profile = source.profile(name)
    if name != source.names[0] or source.is_named(name) or not profile.can_be_count:
        return False
    if profile.rows < 8 or profile.variety < 0.85 or profile.low < _LEAST_SERIAL:
        return False
    values = source.column(name).as_numbers().values[:500]
    rising = np.mean(np.diff(values) > 0) > 0.9
    return bool(np.mean(values % 10 == 0) < 0.5 and (rising or profile.low >= 10 * _LEAST_SERIAL))
