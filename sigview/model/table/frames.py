"""Columns from what Python users have at hand: lists, arrays, and pandas or polars frames."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sigview.messages import InputError
from sigview.model.table.column import Column, distinct
from sigview.model.table.dataset import MAX_ROWS
from sigview.model.table.source import Source, unique_names

_GAPS = ("", "nan", "<NA>", "NaT")  # This is how NumPy and pandas spell a missing value.
_TEXT_TYPES = ("cat", "enum", "str", "bool")


def is_frame(X: Any) -> bool:
    return hasattr(X, "columns") and hasattr(X, "dtypes")


def holds_text(dtype: Any) -> bool:
    """Whether a frame's column of this type is a factor, whatever its values look like."""
    if isinstance(dtype, np.dtype):  # Spelling one of these out is slow.
        return dtype.kind in "bT"
    return str(dtype).lower().startswith(_TEXT_TYPES)


def series_of(frame: Any) -> list[Any]:
    if hasattr(frame, "iloc"):
        return [series for _, series in frame.items()]
    return list(frame.get_columns())


def source_from(frame: Any, name: str = "") -> Source:
    if len(frame) > MAX_ROWS:
        raise InputError("The table has more than the limit of {limit:,} rows.", limit=MAX_ROWS)
    if not len(frame) or not len(frame.columns):
        raise InputError("The table is empty.")
    names = unique_names(map(str, frame.columns))
    return Source(map(column_from, names, series_of(frame)), name=name, on_disk=False)


def column_from(name: str, cells: Any) -> Column:
    """Return a copy of the cells, with a gap for whatever stands for a missing value."""
    array = plain_array(cells)
    if not holds_text(getattr(cells, "dtype", array.dtype)) and array.dtype.kind in "iufO":
        if array.dtype != object:
            return Column(name, array.astype(float))
        kinds = set(map(type, array))
        if not any(issubclass(kind, str | bytes | bool) for kind in kinds):
            try:
                return Column(name, array.astype(float))
            except (TypeError, ValueError):
                pass  # Dates, for one, are text.
    found, places = _distinct_objects(array) if array.dtype == object else distinct(array)
    words = [_spelled(value) for value in found]
    levels = {word: None for word in words if word.strip() not in _GAPS}
    index = {word: place for place, word in enumerate(levels)}
    codes = np.array([index.get(word, -1) for word in words], np.min_scalar_type(-len(words) - 1))
    return Column(name, codes[places], tuple(levels))


def plain_array(values: Any) -> NDArray[Any]:
    """Return an array in which a masked value, or pandas' NA, is None."""
    array: NDArray[Any] = np.asarray(values)
    gap: Any = None
    if hasattr(values, "recordmask") and values.mask.any():
        return np.where(values.mask, gap, array)
    if array.dtype != object:
        return array
    try:
        return np.where(array == array, array, gap)
    except TypeError:  # NA refuses to be compared.
        return np.where(array.astype(str) == "<NA>", gap, array)


def _distinct_objects(array: NDArray[Any]) -> tuple[Any, NDArray[Any]]:
    cells = array.tolist()
    try:
        index = {cell: place for place, cell in enumerate(dict.fromkeys(cells))}
    except TypeError:  # A cell holds a list or the like.
        return distinct(np.array(list(map(str, cells))))
    return list(index), np.fromiter(map(index.__getitem__, cells), np.intp, len(cells))


def _spelled(value: Any) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
