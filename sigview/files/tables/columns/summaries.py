"""Totals, averages and the like at the foot of a table, which are no points."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress, islice
from typing import Any

import numpy as np

from sigview.files.tables.table import Table, cell_text
from sigview.model.table.dataset import MAX_CLASSES
from sigview.model.table.labels import fold

_FOOT = 8  # rows
_COLUMNS_JUDGED = 20
_NAME = re.compile(
    r"((grand |sub)?totals?|sum|mean|average|avg|median|variance|count|(st|std|standard)\.? ?dev\w*"
    r"|summe|gesamt|mittelwert|moyenne|promedio|tổng( cộng)?|trung bình|合计|总计|平均值?|标准差)"
    r"\.?( ?\(.*\))?:?"
)
_DOUBTFUL_NAME = re.compile(r"(min|max)(imum)?\.?:?|sd|std")  # Max may well be a student
_NEW_VALUES = (np.sum, np.mean, np.std, partial(np.std, ddof=1))
_OLD_VALUES = (np.min, np.max, np.median)  # which a true point can have too


def summary_rows(table: Table) -> list[int]:
    """They are known by their name or else, if there is cause to look, by their arithmetic."""
    found: list[int] = []
    foot = range(max(len(table) - _FOOT, 1), len(table))
    odd = _rows_with_odd_numbers(table, foot.start)
    for row in foot:
        name, end = _own_name(table, row), found[0] if found else row
        statistics: tuple[Callable[..., Any], ...] = ()
        if found or _DOUBTFUL_NAME.fullmatch(name):
            statistics = _NEW_VALUES + _OLD_VALUES
        elif row in odd:
            statistics = _NEW_VALUES
        if _NAME.fullmatch(name) or _sums_up(table, row, end, statistics):
            found.append(row)
    return found


def _rows_with_odd_numbers(table: Table, start: int) -> set[int]:
    """Find the last rows that bring a new value to a column of a few numbers, such as a label."""
    cells, numeric = table.grid.cells, table.grid.layout.numeric
    head, foot = cells.head(min(start, 100)).to_dict(as_series=False), cells[start:]
    odd = set()
    for column, (above, wanted) in enumerate(zip(head.values(), numeric, strict=False)):
        seen = {*above, None}
        if wanted and len(seen) <= MAX_CLASSES + 1:
            new = (row for row, cell in enumerate(foot[:, column], start) if cell not in seen)
            odd |= {row for row in new if _is_first(table, row, column)}
    return odd


def _own_name(table: Table, row: int) -> str:
    """The row's first filled cell, if it is a word that no row above has there."""
    for column, cell in enumerate(table.grid.cells.row(row)[:2]):
        if cell is not None:
            name = fold(cell_text(cell))
            known = _NAME.fullmatch(name) or _DOUBTFUL_NAME.fullmatch(name)
            return name if known and _is_first(table, row, column) else ""
    return ""


def _is_first(table: Table, row: int, column: int) -> bool:
    cells = table.grid.cells.to_series(column)
    return cells[row] is not None and not (cells[:row] == cells[row]).any()


def _sums_up(table: Table, row: int, end: int, statistics: Sequence[Callable[..., Any]]) -> bool:
    """Whether one statistic of the rows before `end` gives each number in the row, as rounded."""
    if not statistics:
        return False
    pairs = []
    numeric = compress(table.grid.cells, table.grid.layout.numeric)
    for cells in islice(numeric, _COLUMNS_JUDGED):
        values = table.notation.numbers(cells).to_numpy()
        above = values[:end][np.abs(values[:end]) < 1e100]
        if np.isfinite(values[row]) and len(above) > 3 and not np.all(np.diff(above) == 1):
            pairs.append((above, values[row]))
    return len(pairs) > 1 and any(
        all(abs(statistic(above) - value) <= 0.02 * above.std() for above, value in pairs)
        for statistic in statistics
    )
