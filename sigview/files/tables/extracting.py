"""From the chosen columns to a dataset, with an account of every row that is left out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.files.tables.choosing import Selection, exported_positive
from sigview.files.tables.spelling import is_missing, is_number
from sigview.files.tables.summaries import summary_rows
from sigview.files.tables.table import Table, cell_text
from sigview.messages import InputError, Message
from sigview.model.table.dataset import MAX_CLASSES, MAX_FEATURES, MAX_MAGNITUDE, Dataset
from sigview.model.table.labels import positive_class

# Why a row is skipped: the index of the column at fault, or one of these.
_USED, _RAGGED, _SUMMARY, _HASHED = -1, -2, -3, -4


@dataclass(frozen=True, eq=False)
class Extract:
    dataset: Dataset
    notes: tuple[Message, ...]
    _table: Table
    _skipped_rows: Ints
    _faults: Ints

    @property
    def skipped_count(self) -> int:
        return len(self._skipped_rows)

    def positive(self, wanted: object = None) -> object:
        """The positive class that the user wants or else, if the file names one, that."""
        return exported_positive(self._table, self.dataset.classes) if wanted is None else wanted

    def skipped(self, limit: int) -> list[tuple[int, Message]]:
        """The line and the reason for each of the first rows that were skipped."""
        rows = zip(self._skipped_rows[:limit].tolist(), self._faults[:limit].tolist(), strict=True)
        return [
            (self._table.grid.lines[row], _reason(self._table, row, fault)) for row, fault in rows
        ]


def extract(table: Table, selection: Selection) -> Extract:
    _check_selection(table, selection)
    faults = np.full(len(table), _USED, np.int16)
    faults[table.grid.ragged.to_numpy()] = _RAGGED
    faults[table.grid.hashed.to_numpy()] = _HASHED
    faults[summary_rows(table, selection.features, selection.label)] = _SUMMARY
    notes: list[Message] = []
    x = np.empty((len(selection.features), len(table)))
    for values, column in zip(x, selection.features, strict=True):
        values[:] = _feature(table, column, faults == _USED, notes.append)
        faults[~np.isfinite(values) & (faults == _USED)] = column
    if not (faults == _USED).any():
        raise InputError(
            "No row can be used. Line {line}: {reason}",
            line=table.grid.lines[0],
            reason=_reason(table, 0, int(faults[0])),
        )
    classes, y = _categories(table, selection.label, faults == _USED)
    faults[(y < 0) & (faults == _USED)] = selection.label

    lines = table.grid.lines.to_numpy().astype(np.int32)
    skipped = np.flatnonzero(faults != _USED)
    if len(skipped):
        used = faults == _USED
        x, y, lines = np.compress(used, x, axis=1), y[used], lines[used]
    features = tuple(table.columns[column] for column in selection.features)
    _check_magnitude(x, features, lines)
    dataset = Dataset(x, y, features, classes, table.columns[selection.label], lines, table.name)
    return Extract(dataset, tuple(notes), table, skipped, faults[skipped])


def _check_selection(table: Table, selection: Selection) -> None:
    if not 1 <= len(selection.features) <= MAX_FEATURES:
        raise InputError("Choose from 1 to {limit} features.", limit=MAX_FEATURES)
    chosen = (*selection.features, selection.label)
    for column in chosen:
        name = table.columns[column]
        if chosen.count(column) > 1:
            raise InputError("The column “{column}” is chosen twice.", column=name)
        if table.profiles[column].filled == 0:
            raise InputError("The column “{column}” has no values.", column=name)


def _feature(table: Table, column: int, used: Flags, note: Callable[[Message], None]) -> Floats:
    """The column's values, with NaN where there is none."""
    from sigview.files.tables.numbers import check_percentages  # needs polars

    name, cells = table.columns[column], table.grid.cells.to_series(column)
    profile = table.profiles[column]
    if not profile.numeric and profile.categories == 2:
        classes, codes = _categories(table, column, np.ones_like(used))
        one = positive_class(classes)
        note(
            Message(
                "In “{column}”, “{one}” is 1 and “{zero}” is 0.",
                column=name,
                one=classes[one],
                zero=classes[1 - one],
            )
        )
        return np.where(codes < 0, np.nan, codes == one)
    values = table.notation.numbers(cells)
    if doubt := table.notation.doubt(cells, name):
        note(doubt)
    if not profile.numeric:
        words = cells.filter(values.is_null()).drop_nulls().head(1000)
        raise InputError(
            "“{column}” cannot be a feature: it holds text such as “{value}”, "
            "and not numbers or two kinds of value.",
            column=name,
            value=_shortened(next((cell for cell in words if not is_missing(cell)), "")),
        )
    check_percentages(cells, values, name)
    return values.to_numpy()


def _categories(table: Table, column: int, used: Flags) -> tuple[tuple[str, ...], Ints]:
    """Only the rows in use say what the classes are: a repeated header adds none."""
    from sigview.files.tables.categories import find_categories  # needs polars

    name, cells = table.columns[column], table.grid.cells.to_series(column)
    categories = table.profiles[column].values
    if not used.all():
        categories = find_categories(cells.filter(used), table.notation)
    if categories is not None and categories.count <= MAX_CLASSES:
        return categories.encode(cells)
    if table.profiles[column].numeric and not table.profiles[column].whole:
        raise InputError(
            "“{column}” is continuous, so it cannot be the label. Choose a column of classes.",
            column=name,
        )
    raise InputError(
        "“{column}” has {count:,} different values. A label can have at most {limit} classes.",
        column=name,
        count=categories.count if categories else cells.drop_nulls().n_unique(),
        limit=MAX_CLASSES,
    )


def _check_magnitude(x: Floats, features: Sequence[str], lines: Ints) -> None:
    for values, name in zip(x, features, strict=True):
        if max(values.max(), -values.min()) > MAX_MAGNITUDE:
            point = np.argmax(np.abs(values))
            raise InputError(
                "Line {line}: {value:g} in “{column}” is too large. The limit is {limit:g}.",
                line=int(lines[point]),
                value=float(values[point]),
                column=name,
                limit=MAX_MAGNITUDE,
            )


def _reason(table: Table, row: int, fault: int) -> Message:
    if fault == _RAGGED:
        return Message("The row does not have {count} cells.", count=len(table.columns))
    if fault == _SUMMARY:
        return Message("The row is a total or an average.")
    if fault == _HASHED:
        return Message("The row starts with #, as a comment does.")
    column, cell = table.columns[fault], cell_text(table.grid.cells[row, fault])
    if is_missing(cell):
        return Message("“{column}” is missing.", column=column)
    if is_number(cell):
        return Message(
            "“{value}” in “{column}” is not a number with “{mark}” as the decimal mark.",
            column=column,
            value=_shortened(cell),
            mark=table.notation.decimal,
        )
    return Message(
        "“{value}” in “{column}” is not a number.", column=column, value=_shortened(cell)
    )


def _shortened(cell: str) -> str:
    text = " ".join(cell.split())
    return text if len(text) <= 40 else f"{text[:39]}…"
