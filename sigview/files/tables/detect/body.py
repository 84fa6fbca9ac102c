"""What a row of data looks like in one table, learnt from its first rows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sigview.files.tables.limits import check_columns
from sigview.files.tables.spelling import is_missing, is_number, is_word


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str = ""

    @property
    def extent(self) -> int:
        """The number of cells, up to the last one that is filled."""
        return next((i for i in range(len(self.cells), 0, -1) if self.cells[i - 1]), 0)


class Body:
    def __init__(self, rows: Sequence[Row]) -> None:
        rows = [row for row in rows if row.extent > 1] or rows
        rows = [row for row in rows if any(map(is_number, row.cells))] or rows
        self.width = Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]
        self.rows = [row for row in rows if len(row.cells) == self.width]
        self.extent = max(row.extent for row in self.rows)
        check_columns(self.extent)
        columns = zip(*(row.cells[: self.extent] for row in self.rows), strict=True)
        self.values = [Counter(cell for cell in cells if not is_missing(cell)) for cells in columns]
        self.numeric = [
            2 * sum(map(is_number, values.elements())) > values.total() for values in self.values
        ]
        self.usually_filled = sum(2 * values.total() > len(self.rows) for values in self.values)

    def is_full(self, row: Row) -> bool:
        """False for a title, or for a detail such as "Rows:, 120"."""
        mostly_filled = 2 * sum(map(bool, row.cells)) > self.usually_filled
        return mostly_filled and not row.cells[0].endswith(":")

    def fits(self, row: Row) -> bool:
        """Whether the row is data beyond doubt."""
        if not self.is_full(row) or len(row.cells) < self.extent:
            return False
        if not any(self.numeric):
            own = row in self.rows
            columns = zip(row.cells, self.values, strict=False)
            return all(seen[cell] > own for cell, seen in columns if 2 * len(seen) <= seen.total())
        cells = [cell for cell, numeric in zip(row.cells, self.numeric, strict=False) if numeric]
        return any(map(is_number, cells)) and not any(map(is_word, cells))

    def shares_a_word(self, row: Row) -> bool:
        """Whether the row has a word, such as a label, that another row has in that column."""
        own = row in self.rows
        columns = zip(row.cells, self.values, self.numeric, strict=False)
        return any(values[cell] > own and not numeric for cell, values, numeric in columns)
