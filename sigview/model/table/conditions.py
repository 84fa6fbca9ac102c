"""Which rows meet a condition such as `Year >= 2005`."""

import operator
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from sigview.core.arrays import Flags
from sigview.model.table.column import Column, number_in
from sigview.model.table.labels import label_key
from sigview.model.table.notes import Option, OptionError, listed, shortened
from sigview.model.table.selection import Condition

_COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# Dates in this form sort as their text does.
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::[\d.]+)?)?")


def meets(column: Column, condition: Condition, option: Option) -> Flags:
    """Return the rows that meet the condition. A gap meets none."""
    compare, value = _COMPARE[condition.op], condition.value
    if column.numeric:
        if np.isnan(number := number_in(value)):
            raise OptionError(
                "“{column}” holds numbers, and “{value}” is not one.",
                option=option,
                column=column.name,
                value=shortened(value),
            )
        return np.asarray(compare(column.values, number) & column.filled)
    if condition.op in ("=", "!="):
        keys = list(map(label_key, column.levels))
        if label_key(value) not in keys:
            raise OptionError(
                "“{column}” has no value “{value}”. Its values are: {values}.",
                option=option,
                column=column.name,
                value=shortened(value),
                values=listed(sorted(column.levels)),
            )
        verdicts = [compare(key, label_key(value)) for key in keys]
    elif all(map(_ISO_DATE.fullmatch, (value, *column.levels))):
        day = value.replace("T", " ")  # A day stands for all its hours.
        verdicts = [compare(level.replace("T", " ")[: len(day)], day) for level in column.levels]
    elif not np.isnan(list(map(number_in, (value, *column.levels)))).any():
        return meets(column.as_numbers(), condition, option)
    else:
        raise OptionError(
            "“{condition}” cannot be decided. Only numbers, and dates written as 2021-12-31, "
            "have an order. For other text use = or !=.",
            option=option,
            condition=condition,
        )
    return np.take([*verdicts, False], column.values)
