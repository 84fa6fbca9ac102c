"""A table that has been read, and what is known about each of its columns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sigview.files.tables.dialect import Dialect
from sigview.model.table.dataset import MAX_CLASSES

if TYPE_CHECKING:
    from sigview.files.tables.categories import Categories
    from sigview.files.tables.grid import Grid
    from sigview.files.tables.numbers import Notation


@dataclass(frozen=True)
class Profile:
    """One column at a glance. The shares are estimates, from rows spread over the table."""

    filled: float  # the share of the rows with a value
    numbers: float  # the share of those values that are numbers
    whole: bool  # no number has a fraction
    distinct: bool  # no value repeats
    counts_rows: bool  # it holds 1, 2, 3… in some order
    values: Categories | None  # if they are few

    @property
    def categories(self) -> int | None:
        return self.values.count if self.values else None

    @property
    def numeric(self) -> bool:
        return self.numbers > 0.5

    @property
    def can_be_feature(self) -> bool:
        return self.numeric or self.categories == 2

    @property
    def can_be_label(self) -> bool:
        return self.categories is not None and 2 <= self.categories <= MAX_CLASSES


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # of the file, without its folder; empty for pasted cells
    columns: tuple[str, ...]
    dialect: Dialect  # as resolved; a workbook has no separator or encoding, and text no sheet
    guessed_encoding: str | None
    sheets: tuple[str, ...]
    profiles: tuple[Profile, ...]
    grid: Grid
    notation: Notation

    def __len__(self) -> int:
        return self.grid.cells.height

    @property
    def feature_candidates(self) -> tuple[int, ...]:
        return tuple(i for i, profile in enumerate(self.profiles) if profile.can_be_feature)

    @property
    def label_candidates(self) -> tuple[int, ...]:
        return tuple(i for i, profile in enumerate(self.profiles) if profile.can_be_label)

    def preview(self, count: int) -> list[list[str]]:
        return [list(map(cell_text, row)) for row in self.grid.cells.head(count).rows()]

    def row(self, line: int) -> list[str]:
        """The cells of the row that starts on this line of the file, or none."""
        index = self.grid.lines.search_sorted(max(line, 0))
        if index == len(self) or self.grid.lines[index] != line:
            return []
        return list(map(cell_text, self.grid.cells.row(index)))


def cell_text(cell: str | float | None) -> str:
    return repr(cell).removesuffix(".0") if isinstance(cell, float) else cell or ""
