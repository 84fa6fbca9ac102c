"""A table that has been read."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from sigview.files.tables.dialect import Dialect
from sigview.model.table.source import Source

if TYPE_CHECKING:
    import polars as pl

    from sigview.files.tables.columns.numbers import Notation
    from sigview.files.tables.grid import Grid


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # This is the file's name without its folder, and is empty for pasted cells.
    columns: tuple[str, ...]
    dialect: Dialect  # A workbook has no separator or encoding, and text has no sheet.
    grid: Grid
    written: pl.DataFrame  # These are the cells with their units and quotes still on.
    notation: Notation
    place: Path | str = ""  # This is the file's absolute path, or the pasted text.
    asked: Dialect = field(default_factory=Dialect)  # This is what the user said of the dialect.
    guessed_encoding: str | None = None
    sheets: tuple[str, ...] = ()

    def __len__(self) -> int:
        return self.grid.cells.height

    def source(self) -> Source:
        from sigview.files.tables.columns.source import TableSource

        return TableSource(self)

    def preview(self, count: int) -> list[list[str]]:
        return [list(map(cell_text, row)) for row in self.written.head(count).rows()]

    def row(self, line: int) -> list[str]:
        """Return the cells of the row that starts on this line of the file, or none."""
        index = self.grid.lines.search_sorted(max(line, 0))
        if index == len(self) or self.grid.lines[index] != line:
            return []
        return list(map(cell_text, self.written.row(index)))


def cell_text(cell: str | float | None) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else cell or ""
