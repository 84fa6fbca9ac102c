"""Another table's own columns, followed by what a fit predicts for each of its rows."""

from pathlib import Path

import numpy as np
import polars as pl

from sigview.core.arrays import Flags, Floats
from sigview.core.logistic import LogisticFit
from sigview.files.exports.points_csv import csv_of, level_column
from sigview.files.opening import load_new_rows, reading_notes
from sigview.files.tables import Dialect
from sigview.messages import Message
from sigview.model.fitting.description import skipped_lines
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.prediction import estimate
from sigview.model.table.selection import Selection
from sigview.model.table.source import unique_names

# A spreadsheet would run a cell that starts so, unless it is only a number or a dash.
_FORMULA, _HARMLESS = r"^\s*[=+\-@]", r"^\s*[+\-]*[\d.,\s]*([eE][+\-]?\d+)?%?\s*$"


def predictions_for(result: FitResult, path: Path, dialect: Dialect) -> tuple[bytes, list[Message]]:
    """Return the CSV file, and notes. A row that lacks a feature stays, with no prediction."""
    data = result.dataset
    selection = Selection(data.label, tuple((name,) for name in data.names))
    if result.selected is not None:
        selection = result.selected.selection
    new = load_new_rows(path, selection, data.features, dialect)
    outputs = _outputs(result, new.x)
    columns = [
        *map(_as_text, new.table.written.get_columns()),
        *(_spread(column, new.used) for column in outputs.values()),
    ]
    source, names = new.table.source(), list(unique_names([*new.table.columns, *outputs]))
    for place, name in enumerate(source.names):
        if source.has_header and not source.is_named(name):
            names[place] = ""
    content = csv_of(names, columns, new.table.dialect.decimal or ".")
    notes = [note.message for note in reading_notes(new.table)]
    if len(new.skipped):
        rows = len(new.skipped)
        notes += [
            Message("Rows of “{name}” with no prediction: {rows:,}", name=path.name, rows=rows)
        ]
    return content, [*notes, *skipped_lines(new.skipped)]


def _outputs(result: FitResult, x: Floats) -> dict[str, pl.Series]:
    fitted = result.fitted if isinstance(result.fitted, LogisticFit) else None
    outputs = {}
    for k, name in enumerate(result.classes):
        if result.positive is None or k == result.spec.positive:
            own = estimate(result.classifier, x, k, fitted)
            outputs[f"P({name})"] = pl.Series(own.probability)
            if (ends := own.interval) is not None:
                outputs[f"P({name}) 95% low"], outputs[f"P({name}) 95% high"] = map(pl.Series, ends)
    predicted = result.decision.predict(result.classifier.scores(x))
    return outputs | {f"predicted({result.label})": level_column(result.classes, predicted)}


def _spread(values: pl.Series, used: Flags) -> pl.Series:
    """Put each value in its own row, and leave the other rows empty."""
    if used.all():
        return values
    return values.clear(len(used)).scatter(np.flatnonzero(used), values)


def _as_text(cells: pl.Series) -> pl.Series:
    if cells.dtype != pl.String:
        return cells
    suspects = cells.filter(cells.str.contains(_FORMULA))
    formulas = suspects.filter(~suspects.str.contains(_HARMLESS)).unique()
    return cells.replace(formulas, "'" + formulas) if len(formulas) else cells
