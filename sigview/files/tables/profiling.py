"""From a grid to a table: settle the decimal mark, then size up and name each column."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from unicodedata import normalize

import numpy as np
import polars as pl

from sigview.files.tables.categories import find_categories
from sigview.files.tables.dialect import Dialect
from sigview.files.tables.grid import Grid
from sigview.files.tables.numbers import Notation, find_notation
from sigview.files.tables.spelling import is_missing, is_number, unmarked
from sigview.files.tables.table import Profile, Table
from sigview.files.tables.wrapping import without_unit

_SAMPLE_ROWS = 500


def make_table(grid: Grid, name: str, dialect: Dialect, progress: Callable[[float], None]) -> Table:
    height = grid.cells.height
    spread = np.linspace(0, height - 1, min(height, _SAMPLE_ROWS), dtype=int)
    grid = replace(grid, cells=pl.DataFrame([*map(without_unit, grid.cells, grid.cells[spread])]))
    sample = grid.cells[spread]
    numeric = [cells.name for cells in sample if _looks_numeric(cells)]
    notation = find_notation(sample.select(numeric), dialect.decimal, dialect.separator)
    if not (notation.given or notation.proven) and height > sample.height:
        notation = find_notation(grid.cells.select(numeric), None, dialect.separator)
    profiles = []
    for i, (cells, some) in enumerate(zip(grid.cells, sample, strict=True)):
        progress(0.8 + 0.2 * i / sample.width)
        profiles.append(_profile(cells, some, notation))
    dialect = replace(dialect, decimal=notation.decimal, header=grid.layout.has_header)
    names = list(grid.layout.names)
    if not grid.layout.has_header and profiles[-1].can_be_label:
        names[-1] = "y"
    return Table(name, _unique(names), dialect, None, (), tuple(profiles), grid, notation)


def _looks_numeric(cells: pl.Series) -> bool:
    if cells.dtype != pl.String:
        return True
    some = [cell for cell in cells.drop_nulls().head(50) if not is_missing(cell)]
    return 2 * sum(map(is_number, some)) > len(some)


def _profile(cells: pl.Series, sample: pl.Series, notation: Notation) -> Profile:
    rows = len(sample)
    if sample.null_count() == rows:  # a sparse column can slip through the sample
        sample = cells.drop_nulls().head(1)
    values = notation.numbers(sample).to_numpy()
    finite = np.isfinite(values)
    numbers = values[finite]
    others = sample.filter(~finite).drop_nulls().cast(pl.String)
    filled = len(numbers) + sum(not is_missing(cell) for cell in others)
    whole = bool(np.all(numbers == np.round(numbers)))
    distinct = sample.drop_nulls().n_unique() == sample.count()
    counts_rows = (
        whole
        and distinct
        and len(numbers) >= max(3, 0.9 * rows)
        and (len(cells) >= 20 or np.all(np.diff(numbers) > 0))
        and (numbers.min() in (0, 1) or len(cells) >= 50)
        and 0.9 * len(cells) - 2 <= float(numbers.max()) - float(numbers.min()) < len(cells)
    )
    return Profile(
        filled=filled / rows,
        numbers=len(numbers) / max(filled, 1),
        whole=whole,
        distinct=distinct,
        counts_rows=bool(counts_rows),
        values=find_categories(cells, notation),
    )


def _unique(names: Sequence[str]) -> tuple[str, ...]:
    """Name the nameless by their place, and number repeats."""
    unique: dict[str, None] = {}
    for place, written in enumerate(names, 1):
        name = stem = normalize("NFC", " ".join(unmarked(written).split())) or f"x{place}"
        repeat = 1
        while name in unique:
            repeat += 1
            name = f"{stem} ({repeat})"
        unique[name] = None
    return tuple(unique)
