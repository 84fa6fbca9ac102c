"""The cells of a table, whichever kind of file they came from."""

from dataclasses import dataclass

import polars as pl

from sigview.files.tables.detect.layout import Layout
from sigview.files.tables.limits import check_rows
from sigview.files.tables.spelling import SPREADSHEET_ERROR


@dataclass(frozen=True)
class Grid:
    layout: Layout
    cells: pl.DataFrame  # text, or floats where a whole column was parsed as such; null if empty
    lines: pl.Series
    ragged: pl.Series  # the rows whose cells cannot be matched to the columns
    hashed: pl.Series  # the rows that start as comments do, but go on as data


def make_grid(layout: Layout, rows: pl.DataFrame) -> Grid:
    """Drop blank lines and comments from a frame of `line`, `ragged` and the columns."""
    first, *others = rows.drop("line", "ragged").columns
    commented = hashed = pl.lit(False)
    if rows[first].dtype == pl.String:
        start = pl.col(first).fill_null("")
        is_error = start.str.contains(f"^{SPREADSHEET_ERROR}")
        commented = start.str.contains(layout.comment) & ~is_error
        if rows.select(commented.any()).item():
            hashed = commented & _goes_on_as_data(layout, start, others)
    rows = rows.with_columns(hashed=hashed)
    blank = pl.all_horizontal(pl.col(first, *others).is_null())
    kept = rows.select(~(blank | commented) | pl.col("hashed")).to_series()
    if not kept.all():
        rows = rows.filter(kept)
    check_rows(rows.height)
    return Grid(layout, rows.select(first, *others), rows["line"], rows["ragged"], rows["hashed"])


def _goes_on_as_data(layout: Layout, start: pl.Expr, others: list[str]) -> pl.Expr:
    """Such as `#12,3.5,yes`. Where the first column holds numbers, that is a row put out of use."""
    figure = r"[+-]?[.,]?\d[\d.,eE+-]*$"
    numeric = [name for name, wanted in zip(others, layout.numeric[1:], strict=False) if wanted]
    return (
        start.str.contains(r"^#\S+$")
        & ~(start.str.contains(f"^#+{figure}") & layout.numeric[0])
        & pl.any_horizontal(False, *(pl.col(name).is_not_null() for name in others))
        & pl.all_horizontal(
            True, *(pl.col(name).cast(pl.String).str.contains(f"^{figure}") for name in numeric)
        )
        & ~pl.col("ragged")
    ).fill_null(False)


def null_if_empty(cell: pl.Expr) -> pl.Expr:
    return pl.when(cell != "").then(cell)
