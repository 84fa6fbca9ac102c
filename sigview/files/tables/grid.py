"""The cells of a table, whichever kind of file they came from."""

from dataclasses import dataclass

import polars as pl

from sigview.files.tables.layout import Layout
from sigview.files.tables.limits import check_rows
from sigview.files.tables.spelling import SPREADSHEET_ERROR


@dataclass(frozen=True)
class Grid:
    layout: Layout
    cells: pl.DataFrame  # text, or floats where a whole column was parsed as such; null if empty
    lines: pl.Series
    ragged: pl.Series  # the rows whose cells cannot be matched to the columns


def make_grid(layout: Layout, rows: pl.DataFrame) -> Grid:
    """Drop blank lines and comments from a frame of `line`, `ragged` and the columns."""
    cells = pl.exclude("line", "ragged")
    keep = pl.any_horizontal(cells.is_not_null())
    first = rows.select(cells).to_series()
    if first.dtype == pl.String:
        start = pl.col(first.name).fill_null("")
        keep &= ~start.str.contains(layout.comment) | start.str.contains(f"^{SPREADSHEET_ERROR}")
    kept = rows.select(keep).to_series()
    if not kept.all():
        rows = rows.filter(kept)
    check_rows(rows.height)
    return Grid(layout, rows.select(cells), rows["line"], rows["ragged"])


def null_if_empty(cell: pl.Expr) -> pl.Expr:
    return pl.when(cell != "").then(cell)
