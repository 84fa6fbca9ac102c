"""Where the data starts and what its columns are called, judged from a table's first rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from sigview.files.tables.detect.body import Body, Row
from sigview.files.tables.detect.header import (
    column_names,
    find_header,
    is_units,
    numbers_the_columns,
)
from sigview.files.tables.detect.wrapping import without_units
from sigview.files.tables.limits import check_columns
from sigview.files.tables.spelling import SPREADSHEET_ERROR, is_number, is_word
from sigview.messages import InputError, Message
from sigview.model.table.notes import Note, shortened

HEAD_ROWS = 1_000  # how far down the data may start
_SAMPLE_ROWS = 100
_COMMENT = "^(?:#|```)"
_COMMENT_AMONG_HASHES = "^(?:##|# [^0-9]|#$|```)"


@dataclass(frozen=True)
class Layout:
    names: tuple[str, ...]  # one a column, and empty where the file gives none
    has_header: bool
    width: int  # the usual number of cells in a row; a trailing separator adds one
    rows: Sequence[Row]  # the first rows of data
    numeric: Sequence[bool]  # for each column, as far as those rows tell
    comment: str  # a pattern for the first cell of a comment line
    notes: tuple[Note, ...] = ()


def find_layout(head: Sequence[Row], header: bool | None, separator: str | None) -> Layout:
    head = [row for row in head if any(row.cells) and not row.cells[0].lower().startswith("sep=")]
    head, comment = without_units(head), _comment_pattern(head)
    rows = [row for row in head if not _is_comment(row, comment)]
    if not rows:
        raise InputError("The table is empty.")
    body = Body(rows[:_SAMPLE_ROWS])
    if body.extent < 2:
        return _single_column(rows, header, comment)

    if header is not False and (start := _after_settings(rows, body)):
        head = [row for row in head if row.line >= start]
        rows = [row for row in rows if row.line >= start]
    first = next((row for row in rows if body.fits(row)), body.rows[-1])
    above = [row for row in head if row.line < first.line]
    headers = [] if header is False else find_header(above, body, separator)
    top = headers[0] if headers else None
    if top is None and header is not False:
        only_words = len(body.rows) == 1 and not any(map(is_number, first.cells))
        if header or only_words or numbers_the_columns(first, body):
            top = next((row for row in rows if body.is_full(row)), first) if header else first

    if top is None:
        names: tuple[str, ...] = ("",) * body.extent
        rows = list(dropwhile(lambda row: row != first and not _is_whole(row, body), rows))
    else:
        names = column_names(top, body, separator)
        rows = [row for row in rows if row.line > top.line]
        if any(body.numeric):
            rows = list(dropwhile(lambda row: is_units(row, body), rows))
        if rows:  # `make_grid` is the judge of a row that only starts as a comment does
            between = (row for row in head if top.line < row.line < rows[0].line)
            rows = [row for row in between if any(map(is_number, row.cells[1:]))] + rows
    if not rows:
        raise InputError("The table has a header but no rows.")
    check_columns(len(names))
    width = max(body.width, len(names))
    notes = tuple(_note_on_rival(headers[0], rival) for rival in headers[1:])
    return Layout(names, top is not None, width, rows, body.numeric, comment, notes)


def _single_column(rows: Sequence[Row], header: bool | None, comment: str) -> Layout:
    """One column is too few for a fit, but enough to predict from."""
    has_header = is_word(rows[0].cells[0]) if header is None else header
    name = rows[0].cells[0] if has_header else ""
    body = Body(rows[:_SAMPLE_ROWS])
    if has_header and len(rows) == 1:
        raise InputError("The table has a header but no rows.")
    return Layout((name,), has_header, body.width, rows[has_header:], body.numeric, comment)


def _note_on_rival(top: Row, rival: Row) -> Note:
    return Note(
        Message(
            "Line {line} names the columns. Line {other} (“{text}”) could too, and is left out.",
            line=top.line,
            other=rival.line,
            text=shortened(", ".join(rival.cells)),
        )
    )


def _after_settings(rows: Sequence[Row], body: Body) -> int | None:
    """The line of a header that stands, after a gap, below a row or two of settings."""
    fitting = 0
    for place, (before, row) in enumerate(pairwise(rows[:40]), 1):
        fitting += body.fits(before)
        is_new = all(row.cells != other.cells for other in rows[:place])
        names = row.extent == body.extent and all(map(is_word, row.cells[: body.extent]))
        gap = row.line > before.line + 1
        if 0 < fitting <= 2 and gap and is_new and names and not body.shares_a_word(row):
            return row.line if any(body.numeric) and len(rows) - place > 5 else None
    return None


def _is_whole(row: Row, body: Body) -> bool:
    """In a table with no header, what tells a row with gaps from a title."""
    if any(map(is_number, row.cells[:1])):
        return row.extent > 1 or len(row.cells) == body.width
    return len(row.cells) == body.width and (body.is_full(row) or body.shares_a_word(row))


def _comment_pattern(head: Sequence[Row]) -> str:
    """A # starts a comment, unless many rows start with something like #12 or #ff0000.

    If others start with a bare number, those are rows that were put out of use.
    """
    lower_half = head[len(head) // 2 :]
    tagged = sum(
        row.extent > 1 and bool(re.match(r"#\w|# \d+$", row.cells[0])) for row in lower_half
    )
    bare = any(is_number(row.cells[0]) for row in lower_half)
    return _COMMENT_AMONG_HASHES if tagged > max(2, len(lower_half) / 5) and not bare else _COMMENT


def _is_comment(row: Row, comment: str) -> bool:
    return bool(re.match(comment, row.cells[0])) and not re.match(SPREADSHEET_ERROR, row.cells[0])
