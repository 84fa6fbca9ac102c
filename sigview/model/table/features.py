"""From columns to the rows of x, for the fit and for new rows alike."""

from collections.abc import Callable, Sequence

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.messages import InputError, Message
from sigview.model.table.column import Column
from sigview.model.table.dataset import MAX_CLASSES, MAX_LEVELS, MAX_MAGNITUDE, Feature
from sigview.model.table.labels import label_key, positive_class, spelled
from sigview.model.table.levels import TooManyValuesError, find_levels, match_levels
from sigview.model.table.notes import Note, OptionError, listed, shortened
from sigview.model.table.selection import Selection

LineOf = Callable[[int], int]  # It gives the line in the file of a row of the column at hand.

_CODES = frozenset(sign * (10.0**digits - 1) for digits in range(2, 10) for sign in (1, -1))
_NEGATIVE_CODES = (-1.0, -9.0)
_GLIMPSE = 8


def learn_feature(
    column: Column, selection: Selection, cases: float, keep_empty: bool
) -> tuple[Feature, Floats | Ints]:
    """Work out what kind of feature the fitted rows of a column make, and return its values."""
    factor = selection.factor(column.name)
    if column.numeric and factor is None:
        two_valued = not column.declared and has_two_values(column.values)
        return Feature(column.name, two_valued=two_valued), column.values
    if column.declared and keep_empty and not column.numeric:
        levels, values = column.levels, column.values
    else:
        levels, values = _levels(column, cases)
    reference = 1 - positive_class(levels) if len(levels) == 2 else 0
    if factor is not None and factor.reference is not None:
        keys = list(map(label_key, levels))
        if label_key(factor.reference) not in keys:
            raise OptionError(
                "“{column}” has no level “{level}” in the rows used. Its levels are: {levels}.",
                option="factor",
                column=column.name,
                level=shortened(factor.reference),
                levels=listed(levels),
            )
        reference = keys.index(label_key(factor.reference))
    return Feature(column.name, levels, reference), values


def has_two_values(values: Floats) -> bool:
    if len(set(values[:_GLIMPSE].tolist())) > 2 or not len(values):
        return False
    low, high = values.min(), values.max()
    return bool(low < high and np.all((values == low) | (values == high)))


def _levels(column: Column, cases: float) -> tuple[tuple[str, ...], Ints]:
    try:
        levels, values = find_levels(column, MAX_LEVELS)
    except TooManyValuesError as error:
        raise InputError(
            "“{column}” has {count:,} different values, such as “{value}”. "
            "A category can have at most {limit} levels.",
            column=column.name,
            count=error.count,
            value=shortened(column.text(0)),
            limit=MAX_LEVELS,
        ) from None
    if len(levels) == 1:
        raise InputError(
            "“{column}” is “{value}” in every row used, so it cannot be a feature.",
            column=column.name,
            value=shortened(levels[0]),
        )
    if len(levels) > max(MAX_CLASSES, cases / 2):
        raise InputError(
            "“{column}” cannot be a category: nearly every row has a value of its own, "
            "such as “{value}”.",
            column=column.name,
            value=shortened(levels[0]),
        )
    return levels, values


def encode_feature(column: Column, feature: Feature, line_of: LineOf) -> Floats | Ints:
    """Return the values of new rows, which have no gaps, coded as the fitted rows were."""
    if not feature.levels:
        return column.as_numbers().values
    return encode_levels(column, feature.levels, line_of)


def encode_levels(column: Column, levels: Sequence[str], line_of: LineOf) -> Ints:
    places = match_levels(column, levels)
    if len(places) and places.min() < 0:
        row = int(places.argmin())
        raise InputError(
            "Line {line}: the fit never saw “{value}” in “{column}”. It knows: {levels}.",
            line=line_of(row),
            value=shortened(column.text(row)),
            column=column.name,
            levels=listed(levels),
        )
    return places


def check_numbers(name: str, values: Floats, line_of: LineOf) -> Note | None:
    """Refuse a value that is too large, and point out one that looks like a code for a gap."""
    if not len(values):
        return None
    low, high = float(values.min()), float(values.max())
    if max(high, -low) > MAX_MAGNITUDE:
        row = int(np.argmax(np.abs(values)))
        raise InputError(
            "Line {line}: {value:g} in “{column}” is too large. The limit is {limit:g}.",
            line=line_of(row),
            value=float(values[row]),
            column=name,
            limit=MAX_MAGNITUDE,
        )
    code = next((end for end in (high, low) if _is_code(end, values)), None)
    if code is None:
        return None
    message = Message(
        "{value} in “{column}” (first on line {line}) is used as a number, "
        "but it looks like a code for a missing value.",
        value=spelled(code),
        column=name,
        line=line_of(int(np.argmax(values == code))),
    )
    return Note(message, "missing", in_doubt=True, suggestion=f"{name}={spelled(code)}")


def _is_code(end: float, values: Floats) -> bool:
    """Whether the least or greatest value is one such as 999 that stands apart from the others."""
    if end not in _CODES and end not in _NEGATIVE_CODES:
        return False
    others = values[values != end]
    if len(others) < 4:
        return False
    low, high = others.min(), others.max()
    if end < 0 < low and len(values) - len(others) > 1 and len(np.unique(others)) > MAX_CLASSES:
        return True
    return bool(end != -1 and max(end - high, low - end) > high - low > 0)
