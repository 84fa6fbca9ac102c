"""Points with their scores and probabilities, as a CSV file that Excel and sigview both read."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from sigview.core.arrays import Floats, Ints
from sigview.core.functions import against_rest, softmax
from sigview.files.tables.spelling import is_number, marked_as_text
from sigview.model.table.dataset import Dataset
from sigview.model.table.labels import label_key


def points_csv(dataset: Dataset, scores: Floats, positive: int, predicted: Ints) -> bytes:
    """The features and the label come first. The reader knows the other columns by their names."""
    import polars as pl

    classes, probabilities = dataset.classes, softmax(scores)
    if len(classes) == 2:
        shown, scores = [classes[positive]], against_rest(scores, positive)[None]
        probabilities = probabilities[[positive]]
    else:
        shown = list(classes)
    names = [*dataset.features, dataset.label]
    names += [f"{output}({name})" for output in ("score", "P") for name in shown]
    names += [f"predicted({dataset.label})"]
    cells = pl.Series(class_cells(classes))
    columns = [
        *dataset.x,
        cells.gather(dataset.y),
        *scores,
        *probabilities,
        cells.gather(predicted),
    ]

    header = io.StringIO()
    csv.writer(header).writerow(map(_as_text, names))
    file = io.BytesIO()
    file.write(header.getvalue().encode("utf-8-sig", "replace"))  # without a BOM Excel guesses
    frame = pl.DataFrame({str(i): column for i, column in enumerate(columns)})
    frame.write_csv(file, include_header=False, line_terminator="\r\n")
    return file.getvalue()


def class_cells(classes: Sequence[str]) -> list[str]:
    """How each class is spelled in the file."""
    if all(isinstance(label_key(name), Decimal) for name in classes):
        return list(classes)
    if any(map(is_number, classes)):  # or a rare word among numbers would be read as a stray
        return [f"'{name}" for name in classes]
    return list(map(marked_as_text, classes))


def _as_text(name: str) -> str:
    return f"'{name}" if is_number(name) else marked_as_text(name)
