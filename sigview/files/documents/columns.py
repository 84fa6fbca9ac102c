"""A table's columns, as a document holds them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sigview.files.documents import format_2
from sigview.files.documents.damage import require
from sigview.files.writing import readable
from sigview.model.table.dataset import MAX_ROWS
from sigview.model.table.source import Column, Source

_MOST_SPELLED_OUT = 1_000  # Longer arrays are packed.


def table_of(source: Source) -> format_2.Table:
    columns = tuple(
        format_2.Column(
            readable(column.name),
            _stored(column.values),
            None if column.numeric else tuple(map(readable, column.levels)),
            column.declared,
        )
        for column in map(source.column, source.names)
    )
    lines = None if source.lines is None else _stored(source.lines)
    return format_2.Table(columns, readable(source.name), lines)


def source_of(table: format_2.Table) -> Source:
    columns = list(map(_column, table.columns))
    require(columns and len({column.name for column in columns}) == len(columns), "columns")
    rows = len(columns[0])
    require(rows <= MAX_ROWS and all(len(column) == rows for column in columns), "values")
    lines = None if table.lines is None else _whole_numbers(table.lines, 0, 2**31, "lines")
    require(lines is None or len(lines) == rows, "lines")
    return Source(columns, lines, table.name)


def _stored(values: NDArray[Any]) -> format_2.Array:
    values = _narrowed(values)
    # JSON has null for a gap, but nothing for infinity.
    if len(values) <= _MOST_SPELLED_OUT and not np.isinf(values).any():
        return tuple(values.tolist())
    little_endian = values.astype(values.dtype.newbyteorder("<"), copy=False)
    return format_2.Packed(values.dtype.name, little_endian.tobytes())  # type: ignore[arg-type]


def _narrowed(values: NDArray[Any]) -> NDArray[Any]:
    """Whole numbers go in the smallest type that holds them."""
    largest = np.abs([values.min(initial=0), values.max(initial=0)], dtype=float).max()
    for kind in (np.int8, np.int16, np.int32):
        if largest <= np.iinfo(kind).max and np.array_equal(narrow := values.astype(kind), values):
            return narrow
    return values.astype(float, copy=False)


def _column(stored: format_2.Column) -> Column:
    if stored.levels is None:
        return Column(stored.name, _array(stored.values).astype(float), declared=stored.declared)
    places = _whole_numbers(stored.values, -1, len(stored.levels), "values")
    return Column(stored.name, places, stored.levels, stored.declared)


def _whole_numbers(stored: format_2.Array, low: int, end: int, field: str) -> NDArray[np.int32]:
    values = _array(stored)
    require(not len(values) or low <= float(values.min()) <= float(values.max()) < end, field)
    whole = values.astype(np.int32)
    require(np.array_equal(whole, values), field)
    return whole


def _array(stored: format_2.Array) -> NDArray[Any]:
    if not isinstance(stored, format_2.Packed):
        return np.array(stored, float)
    kind = np.dtype(stored.type).newbyteorder("<")
    require(len(stored.base64) % kind.itemsize == 0, "base64")
    return np.frombuffer(stored.base64, kind)
