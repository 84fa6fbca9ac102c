"""From a sheet of a workbook to a grid."""

import io
import re
import zipfile
import zlib
from typing import Literal

import fastexcel
import polars as pl

from sigview.files.tables.body import Row
from sigview.files.tables.delimited import read_delimited
from sigview.files.tables.dialect import Dialect
from sigview.files.tables.grid import Grid, make_grid, null_if_empty
from sigview.files.tables.layout import HEAD_ROWS, find_layout
from sigview.files.tables.limits import check_bytes, check_columns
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
)
_DIMENSION = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"')
_BYTES_A_CELL = 8


class Workbook:
    def __init__(self, data: bytes) -> None:
        try:
            _check_unpacked_size(data)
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
            cells = self._cells(sheet)
            if cells.width == 1 and cells.to_series().cast(pl.Float64, strict=False).count() == 0:
                lines = "\n".join(cells.to_series().fill_null(""))
                return read_delimited(lines.encode(), dialect, lambda _: None)
            if dialect.decimal == "," or any(map(_has_numbers_as_text, cells)):
                cells = self._with_true_numbers_marked(sheet, cells)
        except InputError:
            raise
        except _DAMAGE:
            raise _unreadable() from None
        head = cells.head(min(HEAD_ROWS, 100_000 // (cells.width + 1))).fill_null("").rows()
        rows = [Row(line, list(row), row[0]) for line, row in enumerate(head, 1)]
        layout = find_layout(rows, dialect.header, None)
        cells = cells.select(cells.columns[: len(layout.names)]).with_row_index("line", 1)
        rest = cells.slice(layout.rows[0].line - 1).with_columns(ragged=False)
        return make_grid(layout, rest), None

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


def _check_unpacked_size(data: bytes) -> None:
    if not data.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                with archive.open(name) as sheet:
                    corner = _DIMENSION.search(sheet.read(4096))
                if corner:  # one far cell makes the reader lay out all the empty ones before it
                    letters = enumerate(reversed(corner[1]))
                    width = sum((letter - ord("A") + 1) * 26**i for i, letter in letters)
                    check_bytes(width * int(corner[2]) * _BYTES_A_CELL)


def _unreadable() -> InputError:
    return InputError("This is not a workbook that can be read. It may be damaged or locked.")
