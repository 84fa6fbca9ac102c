"""From CSV, TSV or space-aligned text to a grid."""

import codecs
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import numpy as np
import polars as pl

from sigview.files.tables.detect.layout import HEAD_ROWS, Layout, find_layout
from sigview.files.tables.detect.separator import find_separator
from sigview.files.tables.detect.splitting import for_polars, split_cells, split_records, split_rows
from sigview.files.tables.detect.wrapping import without_wrapping
from sigview.files.tables.dialect import SPACES, Dialect
from sigview.files.tables.grid import Grid, make_grid, null_if_empty
from sigview.files.tables.limits import check_lines
from sigview.files.tables.read.other_formats import arff_as_csv, is_arff, is_libsvm, libsvm_as_csv
from sigview.files.tables.spelling import EITHER_WAY, is_number
from sigview.messages import InputError

HEAD_BYTES = 2**18
_CELLS_AT_ONCE = 2_000_000
_PLAIN_NUMBER = re.compile(r"|[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)


def read_delimited(
    text: bytes, dialect: Dialect, progress: Callable[[float], None], as_text: bool = False
) -> tuple[Grid, str]:
    """Return the grid of some UTF-8 text, and its separator."""
    text = text.removeprefix(codecs.BOM_UTF8)
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if is_arff(text):
        text, dialect = arff_as_csv(text), replace(dialect, separator=",", header=True)
    elif dialect.separator in (None, SPACES) and is_libsvm(text):
        text, dialect = libsvm_as_csv(text), replace(dialect, separator=",", header=False)
    text = without_wrapping(text)
    line_count = count_lines(text) + (not text.endswith(b"\n"))
    check_lines(line_count)
    layout, separator = read_head(text, dialect)
    progress(0.3)
    rows = None
    if len(text) > HEAD_BYTES:
        floats = set() if as_text else _plain_number_columns(layout, separator, dialect.decimal)
        rows = _read_regular(text, layout, separator, floats, line_count)
    if rows is None:
        rows = _read_irregular(text, layout, separator, progress)
    return make_grid(layout, rows), separator


def read_head(text: bytes, dialect: Dialect) -> tuple[Layout, str]:
    head = text[:HEAD_BYTES]
    if len(text) > HEAD_BYTES:
        head = head.rpartition(b"\n")[0] or head.decode(errors="ignore").encode()
    if not head.strip():
        raise InputError("The table is empty.")
    separator = dialect.separator or find_separator(head)
    return find_layout(split_rows(head, separator, HEAD_ROWS), dialect.header, separator), separator


def count_lines(text: bytes) -> int:
    """In blocks, because NumPy counts several times faster than `bytes.count`."""
    codes = np.frombuffer(text, np.uint8)
    blocks = (codes[start : start + 2**18] for start in range(0, len(codes), 2**18))
    return sum(int(np.count_nonzero(block == ord("\n"))) for block in blocks)


def _read_regular(
    text: bytes, layout: Layout, separator: str, floats: set[int], line_count: int
) -> pl.DataFrame | None:
    """The quick way, for a long file with one row a line and proper quotes. None if it is not."""
    if separator == SPACES or not separator.isascii() or (b'"' in text and b' "' in text):
        return None
    start = layout.rows[0].line
    names = [str(i) for i in range(layout.width)]
    for typed in (floats, set()) if floats else (set(),):  # a word far down spoils the first try
        with suppress(pl.exceptions.PolarsError):
            frame = pl.read_csv(
                for_polars(text),
                has_header=False,
                separator=separator,
                skip_lines=start - 1,
                schema={name: pl.Float64 if int(name) in typed else pl.String for name in names},
            )
            if frame.height != line_count - start + 1:
                return None
            return (
                frame.select(names[: len(layout.names)])
                .with_columns(null_if_empty(pl.col(pl.String).str.strip_chars()), ragged=False)
                .with_row_index("line", start)
            )
    return None


def _plain_number_columns(layout: Layout, separator: str, decimal: str | None) -> set[int]:
    """The columns that polars may parse itself, since the decimal mark is surely a point."""
    rows = [row.cells for row in layout.rows[:100] if len(row.cells) == layout.width]
    if decimal is None:
        numbers = [cell for row in rows for cell in row if is_number(cell)]
        proven = any("." in cell and not re.match(EITHER_WAY, cell) for cell in numbers)
        if (proven or separator == ",") and not any("," in cell for cell in numbers):
            decimal = "."
    if decimal != ".":
        return set()
    columns = enumerate(zip(*rows, strict=True))
    return {i for i, cells in columns if any(cells) and all(map(_PLAIN_NUMBER.fullmatch, cells))}


def _read_irregular(
    text: bytes, layout: Layout, separator: str, progress: Callable[[float], None]
) -> pl.DataFrame:
    records = split_records(text, separator).filter(pl.col("line") >= layout.rows[0].line)
    cells, count = pl.col("cells").list, len(layout.names)
    ragged = (cells.len() > layout.width) & (cells.slice(count).list.join("") != "")
    if separator == SPACES:  # a gap leaves no trace, so the cells after it have moved left
        ragged |= cells.len() < count
    columns = {str(i): null_if_empty(cells.get(i, null_on_oob=True)) for i in range(count)}
    parts = []
    step = _CELLS_AT_ONCE // layout.width + 1
    for start in range(0, records.height, step):
        progress(0.3 + 0.5 * start / records.height)
        part = records.slice(start, step)
        part = part.with_columns(cells=split_cells(part["text"], separator))
        parts.append(part.select("line", ragged=ragged, **columns))
    return pl.concat(parts)
