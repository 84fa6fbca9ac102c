"""How large a table may be."""

from sigview.messages import InputError
from sigview.model.table.dataset import MAX_ROWS

MAX_BYTES = 2**30
MAX_COLUMNS = 2_000
_LINES_THAT_ARE_NOT_ROWS = 10_000  # room for titles, comments and blank lines


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise InputError("The table is larger than the limit of 1 GB.")


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise InputError("The table has more than the limit of {limit:,} rows.", limit=MAX_ROWS)


def check_lines(count: int) -> None:
    """A rough `check_rows`, for before the lines are parsed."""
    check_rows(count - _LINES_THAT_ARE_NOT_ROWS)


def check_columns(count: int) -> None:
    if count > MAX_COLUMNS:
        raise InputError(
            "The table has more than the limit of {limit:,} columns.", limit=MAX_COLUMNS
        )
