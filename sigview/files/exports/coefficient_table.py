"""The coefficients as cells to paste into a spreadsheet."""

from sigview.files.tables.spelling import marked_as_text
from sigview.messages import printable
from sigview.model.fitting.coefficients import INTERCEPT
from sigview.model.fitting.fit_result import FitResult


def coefficient_table(result: FitResult) -> str:
    """Return tab-separated text with every digit."""
    if result.table is None:
        return _cell(" ".join(map(str, result.why_no_fit)))
    rows: list[list[str]] = []
    for row, contrast in enumerate(result.contrasts):
        estimates, ranges = result.columns(row)
        columns = estimates | ranges
        rows = rows or [["Class", "Against", "Term", *map(str, columns)]]
        for term, *values in zip([str(INTERCEPT), *result.terms], *columns.values(), strict=True):
            rows.append([*map(_cell, (*contrast, term)), *(repr(float(v)) for v in values)])
    return "".join("\t".join(row) + "\n" for row in rows)


def _cell(name: str) -> str:
    text = marked_as_text(printable(" ".join(name.split())))
    return f"'{text}" if text.startswith('"') else text  # An opening quote would swallow cells.
