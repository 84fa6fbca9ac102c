"""A dataset from what Python users have at hand: arrays, lists and data frames."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.messages import InputError
from sigview.model.fitting.term_names import symbols
from sigview.model.table.dataset import MAX_CLASSES, MAX_FEATURES, MAX_MAGNITUDE, MAX_ROWS, Dataset
from sigview.model.table.labels import fold, name_classes


def dataset_from(X: Any, y: Any) -> Dataset:
    """X has one row a point, as in scikit-learn. The dataset holds copies."""
    x, features = feature_matrix(X)
    labels = _plain(y)
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.shape != (x.shape[1],):
        raise InputError(
            "X has {rows:,} rows, so y must be a list of as many labels, not of shape {shape}.",
            rows=x.shape[1],
            shape=labels.shape,
        )
    classes, codes = _encode(labels)
    return Dataset(x, codes, features, classes, str(getattr(y, "name", None) or "y"))


def feature_matrix(X: Any, expected: Sequence[str] = ()) -> tuple[Floats, tuple[str, ...]]:
    """X as (features, points), and the features' names. A frame's columns are matched by name."""
    X, names = _by_name(X, tuple(expected))
    rows = _numbers(X)
    if rows.ndim < 2:  # one feature's values, or else one point's features
        rows = rows.reshape(1, -1) if len(expected) > 1 else rows.reshape(-1, 1)
    if rows.ndim > 2 or not 0 < rows.shape[1] <= MAX_FEATURES or len(rows) > MAX_ROWS:
        raise InputError(
            "X has shape {shape}. It may have up to {rows:,} rows and 1 to {features} columns.",
            shape=rows.shape,
            rows=MAX_ROWS,
            features=MAX_FEATURES,
        )
    if expected and rows.shape[1] != len(expected):
        raise InputError(
            "X has {count} columns, but the model has {expected}.",
            count=rows.shape[1],
            expected=len(expected),
        )
    x = rows.T.copy()
    names = names or symbols(len(x))
    if x.size and not -MAX_MAGNITUDE <= x.min() <= x.max() <= MAX_MAGNITUDE:
        row, column = np.argwhere(~(np.abs(rows) <= MAX_MAGNITUDE))[0]
        raise InputError(
            "“{name}” is {value} in row {row} (counting from 0). Features must be numbers "
            "within ±{limit:g}.",
            name=names[column],
            value=rows[row, column],
            row=row,
            limit=MAX_MAGNITUDE,
        )
    return x, names


def _by_name(X: Any, expected: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
    """X with its columns in the expected order, and their names if it has any."""
    keys = list(getattr(X, "columns", ()))
    if (
        not keys
        and hasattr(X, "iloc")
        and _is_one_point(list(X.index[: MAX_FEATURES + 1]), expected)
    ):
        keys = list(X.index)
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
        columns=", ".join(names[:30]),
    )


def _is_one_point(index: list[Any], expected: tuple[str, ...]) -> bool:
    """Whether a series is a row of a frame, and not one feature's values."""
    return len(expected) > 1 or bool({*expected} & {*index})


def _are_placeholders(names: tuple[str, ...]) -> bool:
    return names == symbols(len(names)) or all(re.fullmatch(r"(column_)?\d+", n) for n in names)


def _numbers(X: Any) -> Floats:
    """With NaN for whatever stands for a missing value."""
    try:
        cells = _plain(X)
        if cells.dtype.kind in "mMc":  # dates, durations and complex numbers
            raise TypeError(cells.dtype)
        return np.asarray(cells, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError("X must be a table of numbers: {reason}", reason=error) from None


def _plain(values: Any) -> Any:
    """An array in which a masked value, or pandas' NA, is None."""
    array: Any = np.asarray(values)
    gap: Any = None
    if hasattr(values, "recordmask") and values.mask.any():
        return np.where(values.mask, gap, array)
    if array.dtype != object:
        return array
    try:
        return np.where(array == array, array, gap)
    except TypeError:  # NA refuses to be compared
        return np.where(array.astype(str) == "<NA>", gap, array)


def _encode(labels: Any) -> tuple[tuple[str, ...], Ints]:
    values, masks = _distinct(labels)
    classes, class_of = name_classes(
        [v.decode(errors="replace") if isinstance(v, bytes) else str(v) for v in values]
    )
    codes = np.zeros(len(labels), np.int8)
    for mask, k in zip(masks, class_of, strict=True):
        if k:
            codes += mask.view(np.int8) * np.int8(k)
    return classes, codes


def _distinct(labels: Any) -> tuple[list[Any], Any]:
    """The distinct labels, and where each is. For so few, comparing is far quicker than sorting."""
    values: list[Any] = []
    masks, left = [], np.ones(len(labels), bool)
    while left.any():
        row = int(left.argmax())
        value = labels[row]
        if value is None or value != value or str(value).strip() in ("", "nan"):
            raise InputError("The label in row {row} (counting from 0) is missing.", row=row)
        if len(values) > 3 * MAX_CLASSES:  # more than any difference in spelling explains
            name_classes(list(set(map(str, labels))))
        values.append(value)
        masks.append(labels == value)
        left ^= masks[-1]
    return values, masks
