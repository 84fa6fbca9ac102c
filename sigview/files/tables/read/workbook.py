"""From a sheet of a workbook to a grid."""

import zipfile
import zlib
from typing import Literal
from xml.etree.ElementTree import ParseError

import fastexcel
import numpy as np
import polars as pl

from sigview.files.tables.detect.body import Row
from sigview.files.tables.detect.layout import HEAD_ROWS, find_layout
from sigview.files.tables.dialect import Dialect
from sigview.files.tables.grid import Grid, make_grid, null_if_empty
from sigview.files.tables.limits import check_columns
from sigview.files.tables.read.delimited import read_delimited
from sigview.files.tables.read.xlsx import (
    Merge,
    check_unpacked_size,
    merged_rows,
    with_plain_errors,
)
from sigview.files.tables.spelling import EITHER_WAY
from sigview.messages import InputError
from sigview.model.table.labels import fold

_DAMAGE = (
    fastexcel.FastExcelError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,  # zipfile's word for a password or an unknown compression
    ValueError,
    KeyError,
    ParseError,
)


class Workbook:
    def __init__(self, data: bytes) -> None:
        self._archive = data if data.startswith(b"PK") else None
        try:
            if self._archive:
                check_unpacked_size(data)
            self._reader = fastexcel.read_excel(data)
        except InputError:
            raise
        except _DAMAGE:
            raise _unreadable() from None
        self.hidden: set[str] = set()  # of the sheets that have been read
        self.sheets = tuple(self._reader.sheet_names)
        if not self.sheets:
            raise _unreadable()

    def find_sheet(self, wanted: str) -> str:
        """By name or, failing that, by 1-based number."""
        numbered = {str(number): name for number, name in enumerate(self.sheets, 1)}
        known = numbered | {fold(name): name for name in self.sheets}
        if fold(wanted) not in known:
            raise InputError(
                "There is no sheet “{name}”. The sheets are: {sheets}.",
                name=wanted,
                sheets=", ".join(self.sheets),
            )
        return known[fold(wanted)]

    def grid(self, sheet: str, dialect: Dialect) -> tuple[Grid, str | None]:
        """With the separator, if the sheet is lines of CSV that were never split into columns."""
        try:
            cells = self._cells_despite_errors(sheet)
            if cells.width == 1 and cells.to_series().cast(pl.Float64, strict=False).count() == 0:
                lines = "\n".join(cells.to_series().fill_null(""))
                return read_delimited(lines.encode(), dialect, lambda _: None)
            if dialect.decimal == "," or any(map(_has_numbers_as_text, cells)):
                cells = self._with_true_numbers_marked(sheet, cells)
            merges = self._merges(sheet, cells)
        except InputError:
            raise
        except _DAMAGE:
            raise _unreadable() from None
        head = cells.head(min(HEAD_ROWS, 100_000 // (cells.width + 1))).fill_null("").rows()
        rows = [Row(line, list(row), row[0]) for line, row in enumerate(head, 1)]
        layout = find_layout(rows, dialect.header, None)
        cells = _filled_down(cells, [m for m in merges if m.start >= layout.rows[0].line - 1])
        cells = cells.select(cells.columns[: len(layout.names)]).with_row_index("line", 1)
        rest = cells.slice(layout.rows[0].line - 1).with_columns(ragged=False)
        return make_grid(layout, rest), None

    def _cells_despite_errors(self, sheet: str) -> pl.DataFrame:
        try:
            return self._cells(sheet)
        except fastexcel.FastExcelError:
            if self._archive is None:
                raise
        self._reader = fastexcel.read_excel(with_plain_errors(self._archive))
        return self._cells(sheet)

    def _merges(self, sheet: str, cells: pl.DataFrame) -> list[Merge]:
        """Return the sheet's merged rows, with columns counted as `cells` counts them."""
        if self._archive is None or not any(column.has_nulls() for column in cells):
            return []
        return list(merged_rows(self._archive, sheet))

    def _cells(self, sheet: str) -> pl.DataFrame:
        """Every cell as text. fastexcel rounds numbers that it spells, so ask for them too."""
        columns: list[pl.Expr] = []
        spelled, values = self._load(sheet, "string"), self._load(sheet, "float")
        for cells, exact in zip(spelled, values, strict=True):
            rounded = pl.lit(cells.cast(pl.Float64, strict=False) != exact)
            cell = pl.when(rounded).then(exact.cast(pl.String)).otherwise(cells.str.strip_chars())
            columns.append(null_if_empty(cell).alias(str(len(columns))))
        return pl.select(columns)

    def _with_true_numbers_marked(self, sheet: str, frame: pl.DataFrame) -> pl.DataFrame:
        """Spell the number 1.234 as 1.2340, so that only the text "1.234" can mean 1234."""
        truths = self._load(sheet, "boolean")  # fastexcel gives numbers a truth value, but not text
        return frame.select(
            pl.when(cells.str.contains(EITHER_WAY) & truth.is_not_null())
            .then(cells + "0")
            .otherwise(cells)
            for cells, truth in zip(frame, truths, strict=True)
        )

    def _load(self, sheet: str, kind: Literal["string", "float", "boolean"]) -> pl.DataFrame:
        loaded = self._reader.load_sheet(sheet, header_row=None, skip_rows=0, dtypes=kind)
        check_columns(loaded.width)
        if loaded.visible != "visible":
            self.hidden.add(sheet)
        return loaded.to_polars()


def _has_numbers_as_text(cells: pl.Series) -> bool:
    return cells.str.contains(r"\d[,，]\d|\d\.\d+\.\d").any()


def _filled_down(cells: pl.DataFrame, merges: list[Merge]) -> pl.DataFrame:
    """Give each row of a merged cell its value, which the file holds only in the first."""
    for place in {merge.column for merge in merges} & set(range(cells.width)):
        rows = np.arange(cells.height)
        for merge in merges:
            if merge.column == place:
                rows[merge.start : merge.end] = merge.start
        cells = cells.with_columns(cells.to_series(place).gather(rows))
    return cells


def _unreadable() -> InputError:
    return InputError("This is not a workbook that can be read. It may be damaged or locked.")
