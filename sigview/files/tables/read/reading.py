"""The way in for files and for pasted cells. Heavy libraries are imported here, when needed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from sigview.files.tables.dialect import Dialect
from sigview.files.tables.limits import MAX_BYTES, check_bytes, check_lines
from sigview.files.tables.table import Table
from sigview.files.writing import readable
from sigview.messages import InputError
from sigview.model.table.notes import OptionError

Progress = Callable[[float], None]  # is told 0 to 1, and may raise to cancel

_WORK_IT_OUT = Dialect()
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LARGE_FILE = 2**26


def _unwatched(share: float) -> None:
    pass


def prepare_to_read() -> None:
    """Call this on the main thread before a worker reads a table.

    On Windows, polars crashes the process if the thread that first imported it has ended.
    """
    import_module("polars")


def read_table(
    path: Path,
    dialect: Dialect = _WORK_IT_OUT,
    progress: Progress = _unwatched,
    as_text: bool = False,
) -> Table:
    """With `as_text`, `Table.written` keeps every number as it is spelled, which is slower."""
    progress(0.0)
    data, name, place = _read_bytes(path), readable(path.name), path.absolute()
    progress(0.1)
    if data.startswith(_WORKBOOK_SIGNATURES):
        table = _read_workbook(data, name, dialect, progress)
    else:
        from sigview.files.tables.read.text import is_code_page, to_utf8

        data, encoding = to_utf8(data, dialect.encoding)
        table = _read_text(data, name, replace(dialect, encoding=encoding), progress, as_text)
        if dialect.encoding is None and is_code_page(encoding):
            table = replace(table, guessed_encoding=encoding)
    progress(1.0)
    return replace(table, place=place, asked=dialect)


def read_pasted(
    text: str, dialect: Dialect = _WORK_IT_OUT, progress: Progress = _unwatched
) -> Table:
    check_bytes(len(text))
    table = _read_text(text.encode(errors="replace"), "", replace(dialect, encoding=None), progress)
    progress(1.0)
    return replace(table, place=text, asked=dialect)


def _read_bytes(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        check_bytes(size)
        with path.open("rb") as file:
            if size > _LARGE_FILE:
                _refuse_early(file)
            data = file.read(size or MAX_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(
            "“{name}” cannot be opened: {reason}.", name=str(path), reason=error.strerror
        ) from None
    check_bytes(len(data))
    return data


def _refuse_early(file: BinaryIO) -> None:
    """Find out whether a large file is past the limits without holding it in memory."""
    from sigview.files.tables.read.delimited import HEAD_BYTES, count_lines, read_head

    block = file.read(2**22)
    if not block.startswith(_WORKBOOK_SIGNATURES):
        with suppress(OptionError):  # only the width matters yet, and it shows in any encoding
            head = block[: 2 * HEAD_BYTES].replace(b"\0", b"").replace(b"\r", b"\n")
            read_head(head.decode("latin-1").encode(), Dialect(header=False))
        lines = 0
        while block:
            lines += count_lines(block) or block.count(b"\r")
            check_lines(lines)
            block = file.read(2**22)
    file.seek(0)


def _read_text(
    text: bytes, name: str, dialect: Dialect, progress: Progress, as_text: bool = False
) -> Table:
    from sigview.files.tables.columns.tidying import make_table
    from sigview.files.tables.read.delimited import read_delimited

    progress(0.2)
    grid, separator = read_delimited(text, dialect, progress, as_text)
    progress(0.8)
    return make_table(grid, name, replace(dialect, separator=separator, sheet=None))


def _read_workbook(data: bytes, name: str, dialect: Dialect, progress: Progress) -> Table:
    """Read the wanted sheet, or else the first on show that has a feature and a label."""
    from sigview.files.tables.columns.tidying import make_table
    from sigview.files.tables.read.workbook import Workbook

    workbook = Workbook(data)
    sheets = workbook.sheets if dialect.sheet is None else (workbook.find_sheet(dialect.sheet),)
    tables: list[Table] = []
    errors: list[InputError] = []
    for sheet in sheets:
        progress(0.2)
        try:
            grid, separator = workbook.grid(sheet, dialect)
        except InputError as error:
            errors.append(error)
            continue
        table = make_table(grid, name, Dialect(separator, dialect.decimal, sheet=sheet))
        tables.append(replace(table, sheets=workbook.sheets))
        if sheet not in workbook.hidden and (len(sheets) == 1 or _has_points(table)):
            return tables[-1]
    if not tables:
        raise errors[0]
    return max(tables, key=lambda table: (len(table.columns) > 1, len(table)))


def _has_points(table: Table) -> bool:
    profiles = list(map(table.source().profile, table.columns))
    has_label = any(profile.can_be_label for profile in profiles)
    has_number = any(profile.numeric and profile.filled for profile in profiles)
    return len(table) > 3 and len(profiles) > 1 and has_label and has_number
