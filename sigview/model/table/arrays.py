"""A dataset from the arguments of `sigview.fit`, in which a gap is an error and is not skipped."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import each
from sigview.messages import InputError
from sigview.model.table.column import Column
from sigview.model.table.dataset import MAX_FEATURES, MAX_MAGNITUDE, MAX_ROWS, Dataset, Feature
from sigview.model.table.features import encode_feature, has_two_values
from sigview.model.table.frames import column_from, holds_text, is_frame, plain_array, series_of
from sigview.model.table.labels import fold
from sigview.model.table.notes import listed
from sigview.model.table.outcomes import find_classes
from sigview.model.table.selecting import select
from sigview.model.table.selection import Factor, Selection
from sigview.model.table.source import Source, unique_names
from sigview.model.table.symbols import symbols


def dataset_from(X: Any, y: Any, counts: Any = None) -> Dataset:
    """X has one row a point, as in scikit-learn. The dataset holds copies."""
    if counts is not None or _has_factors(X):
        return select(*source_of_points(X, y, counts)).dataset
    # Plain numbers need none of a selection's steps but the last, so they are spared a copy.
    x, names = _numbers(X)
    label = _labels(y, x.shape[1])
    classes, codes = find_classes(label)
    if len(classes) < 2:
        return select(*source_of_points(X, y)).dataset  # This raises, and says why.
    features = (Feature(n, two_valued=has_two_values(v)) for n, v in zip(names, x, strict=True))
    return Dataset(x, codes, tuple(features), classes, label.name)


def source_of_points(X: Any, y: Any, counts: Any = None) -> tuple[Source, Selection]:
    """Return the arrays as a table, and the selection that takes all of it."""
    columns = _columns(X)
    rows = len(columns[0])
    columns.append(_labels(y, rows))
    if counts is not None:
        columns.append(_beside(counts, "counts", rows).as_numbers())
        _check_filled(columns[-1])
    names = unique_names(column.name for column in columns)
    *features, label = names if counts is None else names[:-1]
    columns = [Column(name, c.values, c.levels) for name, c in zip(names, columns, strict=True)]
    selection = Selection(
        label,
        tuple((name,) for name in features),
        tuple(Factor(column.name) for column in columns[: len(features) + 1] if column.levels),
        count=None if counts is None else names[-1],
    )
    return Source(columns, on_disk=False), selection


def feature_matrix(X: Any, features: Sequence[Feature]) -> Floats:
    """Return new points as x, coded as the fitted ones were. A frame is matched by its names."""
    expected = tuple(feature.name for feature in features)
    if not any(feature.levels for feature in features):
        return _numbers(X, expected)[0]
    X, _ = _by_name(X, expected)
    cells = series_of(X) if is_frame(X) else _shaped(np.asarray(X, object), expected).T
    _check_width(len(cells), expected)
    rows = []
    for feature, values in zip(features, cells, strict=True):
        column = column_from(feature.name, values)
        column = column if feature.levels else column.as_numbers()
        _check_filled(column)
        rows.append(encode_feature(column, feature, lambda row: row + 1))
    return np.array(rows, dtype=float)


def _has_factors(X: Any) -> bool:
    if is_frame(X):
        return any(map(_may_be_factor, X.dtypes))
    return hasattr(X, "name") and _may_be_factor(X.dtype)


def _may_be_factor(dtype: Any) -> bool:
    kind = str(dtype).lower()
    return kind == "object" or (holds_text(dtype) and not kind.startswith("bool"))


def _columns(X: Any) -> list[Column]:
    if not _has_factors(X):
        x, names = _numbers(X)
        return list(map(Column, names, x))
    series = series_of(X) if is_frame(X) else [X]
    _check_shape((len(X), len(series)))
    names = _by_name(X, ())[1] or symbols(len(series))
    columns = [
        column_from(name, cells)
        if _may_be_factor(cells.dtype)
        else Column(name, _numbers(cells)[0][0])
        for name, cells in zip(names, series, strict=True)
    ]
    for column in columns:
        _check_filled(column)
    return columns


def _numbers(X: Any, expected: tuple[str, ...] = ()) -> tuple[Floats, tuple[str, ...]]:
    """Return X as (features, points), and the features' names."""
    X, names = _by_name(X, expected)
    try:
        cells = plain_array(X)
        if cells.dtype.kind in "mMc":  # These are dates, durations and complex numbers.
            raise TypeError(cells.dtype)
        rows = np.asarray(cells, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError("X must be a table of numbers: {reason}", reason=error) from None
    rows = _shaped(rows, expected)
    names = names or symbols(rows.shape[1])
    x = np.empty(rows.shape[::-1])
    # Transposing a block that fits the cache is several times quicker than doing it all at once.
    if not all(each(_copy_and_check, rows.T, x, rows=4 * len(x))):
        row, column = np.argwhere(~(np.abs(rows) <= MAX_MAGNITUDE))[0]
        raise _bad_number(names[column], rows[row, column], row)
    return x, names


def _copy_and_check(block: Floats, copy: Floats) -> bool:
    copy[:] = block
    return bool(-MAX_MAGNITUDE <= block.min(initial=0) <= block.max(initial=0) <= MAX_MAGNITUDE)


def _shaped(rows: Any, expected: tuple[str, ...]) -> Any:
    if rows.ndim < 2:  # These are one feature's values, or else one point's features.
        rows = rows.reshape(1, -1) if len(expected) > 1 else rows.reshape(-1, 1)
    _check_shape(rows.shape)
    _check_width(rows.shape[1], expected)
    return rows


def _check_shape(shape: tuple[int, ...]) -> None:
    if len(shape) > 2 or not 0 < shape[1] <= MAX_FEATURES or shape[0] > MAX_ROWS:
        raise InputError(
            "X has shape {shape}. It may have up to {rows:,} rows and 1 to {features} columns.",
            shape=shape,
            rows=MAX_ROWS,
            features=MAX_FEATURES,
        )


def _check_width(count: int, expected: tuple[str, ...]) -> None:
    if expected and count != len(expected):
        raise InputError(
            "X has {count} columns, but the model has {expected}.",
            count=count,
            expected=len(expected),
        )


def _check_filled(column: Column) -> None:
    if column.numeric and not (usable := np.abs(column.values) <= MAX_MAGNITUDE).all():
        raise _bad_number(column.name, column.values[usable.argmin()], usable.argmin())
    if not column.filled.all():
        raise InputError(
            "“{name}” is missing in row {row} (counting from 0).",
            name=column.name,
            row=column.filled.argmin(),
        )


def _bad_number(name: str, value: float, row: object) -> InputError:
    return InputError(
        "“{name}” is {value} in row {row} (counting from 0). It must be a number "
        "within ±{limit:g}.",
        name=name,
        value=value,
        row=row,
        limit=MAX_MAGNITUDE,
    )


def _labels(y: Any, rows: int) -> Column:
    label = _beside(y, "y", rows)
    if not (filled := label.filled).all():
        raise InputError(
            "The label in row {row} (counting from 0) is missing.", row=filled.argmin()
        )
    return label


def _beside(values: Any, name: str, rows: int) -> Column:
    """Return a column that has one value for each row of X."""
    cells = plain_array(values)
    if cells.shape not in ((rows,), (rows, 1)):
        raise InputError(
            "X has {rows:,} rows, so {name} must be a list of as many values, "
            "not of shape {shape}.",
            rows=rows,
            name=name,
            shape=cells.shape,
        )
    return column_from(str(getattr(values, "name", None) or name), cells.reshape(rows))


def _by_name(X: Any, expected: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
    """Return X with its columns in the expected order, and their names if it has any."""
    keys = list(getattr(X, "columns", ()))
    index = list(X.index[: MAX_FEATURES + 1]) if hasattr(X, "iloc") and not keys else []
    if len(expected) > 1 or {*expected} & {*index}:  # Such a series is one row of a frame.
        keys = keys or index
    names = tuple(map(str, keys))
    if not keys and isinstance(getattr(X, "name", None), str) and X.name:
        names = (X.name,)
    if names == expected or not (names and expected):
        return X, names
    places = {fold(name): i for i, name in enumerate(names)}
    order = [names.index(name) if name in names else places.get(fold(name)) for name in expected]
    if None not in order:
        return (X[[keys[i] for i in order if i is not None]] if keys else X), expected
    if _are_placeholders(names) or _are_placeholders(expected):
        return X, names
    raise InputError(
        "There is no column “{name}”. The columns are: {columns}.",
        name=expected[order.index(None)],
        columns=listed(names),
    )


def _are_placeholders(names: tuple[str, ...]) -> bool:
    return names == symbols(len(names)) or all(re.fullmatch(r"(column_)?\d+", n) for n in names)
