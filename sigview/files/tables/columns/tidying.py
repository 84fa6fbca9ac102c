"""From a grid to a table: take off units, settle the decimal mark and name the columns."""

from dataclasses import replace
from unicodedata import normalize

import polars as pl

from sigview.files.tables.columns.numbers import find_notation
from sigview.files.tables.columns.typed import looks_numeric, typed_column
from sigview.files.tables.detect.wrapping import bare_cells
from sigview.files.tables.dialect import Dialect
from sigview.files.tables.grid import Grid
from sigview.files.tables.spelling import unmarked
from sigview.files.tables.table import Table
from sigview.model.table.profile import profile_of, spread_rows
from sigview.model.table.source import unique_names


def make_table(grid: Grid, name: str, dialect: Dialect) -> Table:
    written, spread = grid.cells, spread_rows(grid.cells.height)
    grid = replace(grid, cells=pl.DataFrame([*map(bare_cells, written, written[spread])]))
    sample = grid.cells[spread]
    numeric = [cells.name for cells in sample if looks_numeric(cells)]
    notation = find_notation(sample.select(numeric), dialect.decimal, dialect.separator)
    if not (notation.given or notation.proven) and written.height > sample.height:
        notation = find_notation(grid.cells.select(numeric), None, dialect.separator)
    dialect = replace(dialect, decimal=notation.decimal, header=grid.layout.has_header)
    names = [normalize("NFC", " ".join(unmarked(each).split())) for each in grid.layout.names]
    last = sample.to_series(-1)
    if not dialect.header and profile_of(typed_column("", last, notation)).can_be_label:
        names[-1] = "y"
    columns = unique_names(each or f"x{place}" for place, each in enumerate(names, 1))
    return Table(name, columns, dialect, grid, written, notation)
