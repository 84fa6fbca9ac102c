"""Points with their scores and probabilities, as a CSV file that Excel and sigview both read."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import softmax
from sigview.files.tables.spelling import is_number, marked_as_text
from sigview.model.fitting.prediction import estimate
from sigview.model.table.dataset import Dataset
from sigview.model.table.labels import label_key
from sigview.model.table.source import unique_names

if TYPE_CHECKING:
    import polars as pl


def points_csv(dataset: Dataset, classifier: Classifier, decision: Decision) -> bytes:
    """The features, any counts and the label come first. The reader knows the rest by name."""
    import polars as pl

    classes, scores = dataset.classes, classifier.scores(dataset.x)
    if len(classes) == 2:
        own = estimate(classifier, dataset.x, decision.positive)
        shown, outputs = [classes[decision.positive]], [own.score, own.probability]
    else:
        shown, outputs = list(classes), [*scores, *softmax(scores)]
    counts = [] if dataset.counts is None else [dataset.counts.astype(np.int64)]
    names = [*dataset.names, *[f"count({dataset.label})"] * len(counts), dataset.label]
    names += [f"{output}({name})" for output in ("score", "P") for name in shown]
    names += [f"predicted({dataset.label})"]
    features = [
        level_column(feature.levels, values) if feature.levels else values
        for feature, values in zip(dataset.features, dataset.x, strict=True)
    ]
    predicted = level_column(classes, decision.predict(scores))
    columns = [*features, *counts, level_column(classes, dataset.y), *outputs, predicted]
    return csv_of(unique_names(names), [pl.Series(column) for column in columns])


def csv_of(names: Sequence[str], columns: Sequence[pl.Series], decimal: str = ".") -> bytes:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between the cells."""
    import polars as pl

    separator, header, file = ";" if decimal == "," else ",", io.StringIO(), io.BytesIO()
    csv.writer(header, delimiter=separator).writerow(
        _as_text(name) if name else name for name in names
    )
    file.write(header.getvalue().encode("utf-8-sig", "replace"))  # Without a BOM, Excel guesses.
    pl.DataFrame({str(place): column for place, column in enumerate(columns)}).write_csv(
        file,
        include_header=False,
        separator=separator,
        line_terminator="\r\n",
        decimal_comma=decimal == ",",
    )
    return file.getvalue()


def level_column(levels: Sequence[str], indices: Floats | np.ndarray) -> pl.Series:
    import polars as pl

    return pl.Series(level_cells(levels)).gather(indices.astype(np.int32))


def level_cells(levels: Sequence[str]) -> list[str]:
    """Return the spelling in the file of each class or level."""
    if all(isinstance(label_key(name), Decimal) for name in levels):
        return list(levels)
    if any(map(is_number, levels)):  # A rare word among numbers would be read as a stray.
        return [f"'{name}" for name in levels]
    return list(map(marked_as_text, levels))


def _as_text(name: str) -> str:
    return f"'{name}" if is_number(name) else marked_as_text(name)
