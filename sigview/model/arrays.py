"""A dataset from what Python users have at hand: arrays, lists and data frames."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.messages import InputError
from sigview.model.dataset import MAX_CLASSES, MAX_FEATURES, MAX_MAGNITUDE, MAX_ROWS, Dataset
from sigview.model.labels import name_classes
from sigview.model.terms import symbols


def dataset_from(X: Any, y: Any) -> Dataset:
    """X has one row a point, as in scikit-learn. The dataset holds copies."""
    x, features = feature_matrix(X)
    labels = np.asarray(y)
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
    names = tuple(str(column) for column in getattr(X, "columns", ()))
    if isinstance(getattr(X, "name", None), str) and X.name:
        names = (X.name,)
    if expected and set(expected) <= set(names) and tuple(expected) != names:
        columns = list(X.columns)
        X, names = X[[columns[names.index(name)] for name in expected]], tuple(expected)
    try:
        rows = np.asarray(X, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError("X must be a table of numbers: {reason}", reason=error) from None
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


def _encode(labels: Any) -> tuple[tuple[str, ...], Ints]:
    values, masks = _distinct(labels)
    classes, class_of = name_classes([str(value) for value in values])
    codes = np.zeros(len(labels), np.int8)
    for mask, k in zip(masks, class_of, strict=True):
        if k:
            codes += mask.view(np.int8) * np.int8(k)
    return classes, codes


def _distinct(labels: Any) -> tuple[list[Any], Any]:
    """The distinct labels, and where each is. For so few, comparing is far quicker than sorting."""
    if labels.dtype == object:
        try:
            labels = np.where(labels == labels, labels, None)
        except TypeError:  # pandas' NA refuses to be compared
            labels = np.array([None if str(label) == "<NA>" else label for label in labels])
    values: list[Any] = []
    masks, left = [], np.ones(len(labels), bool)
    while left.any():
        row = int(left.argmax())
        value = labels[row]
        if value is None or value != value:
            raise InputError("The label in row {row} (counting from 0) is missing.", row=row)
        if len(values) > 3 * MAX_CLASSES:  # more than any difference in spelling explains
            name_classes(list(set(map(str, labels))))
        values.append(value)
        masks.append(labels == value)
        left ^= masks[-1]
    return values, masks
