"""A table as a source of columns, each of which is made when it is first needed."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from sigview.core.arrays import Ints
from sigview.files.tables.columns.numbers import check_percentages
from sigview.files.tables.columns.summaries import summary_rows
from sigview.files.tables.columns.typed import share_of_words, typed_column
from sigview.files.tables.spelling import is_missing, is_number
from sigview.files.tables.table import Table, cell_text
from sigview.messages import Message
from sigview.model.table.column import Column
from sigview.model.table.notes import Note, shortened
from sigview.model.table.profile import Profile, is_varied, profile_of, spread_rows
from sigview.model.table.source import Source, no_such_column


class TableSource(Source):
    """A row that is no point, such as a total, is a gap in every column."""

    origin: Table

    def __init__(self, table: Table) -> None:
        lines = table.grid.lines.to_numpy().astype(np.int32)
        super().__init__((), lines, table.name, on_disk=isinstance(table.place, Path))
        self.names = table.columns
        self.origin = table
        self.path = table.place if isinstance(table.place, Path) else None
        self.has_header = table.grid.layout.has_header
        self._places = {name: place for place, name in enumerate(table.columns)}
        self._notes: dict[str, tuple[Note, ...]] = {}

    def column(self, name: str) -> Column:
        if name not in self._places:
            raise no_such_column(name, self.names)
        if name not in self._columns:
            cells = self.origin.grid.cells.to_series(self._places[name])
            if len(self._no_points):
                cells = cells.clone().scatter(self._no_points, None)
            self._columns[name] = typed_column(name, cells, self.origin.notation)
        return self._columns[name]

    def _size_up(self, name: str) -> Profile:
        rows = spread_rows(len(self))
        rows = rows[~np.isin(rows, self._no_points)]
        cells = self.origin.grid.cells.to_series(self._places[name]).gather(rows)
        sample = typed_column(name, cells, self.origin.notation)
        enough = len(self) > len(cells) + len(self._no_points) and is_varied(sample)
        profile = profile_of(sample, len(self)) if enough else super()._size_up(name)
        return replace(profile, strays=share_of_words(cells)) if profile.numeric else profile

    def is_named(self, name: str) -> bool:
        return bool(self.origin.grid.layout.names[self._places[name]])

    def notes_on_numbers(self, name: str) -> tuple[Note, ...]:
        if name not in self._notes:
            cells = self.origin.grid.cells.to_series(self._places[name])
            doubt = self.origin.notation.doubt(cells, name)
            check_percentages(cells, self.origin.notation, name)
            self._notes[name] = (Note(doubt, "decimal"),) if doubt else ()
        return self._notes[name]

    def why_unusable(self, row: int, name: str) -> Message:
        grid = self.origin.grid
        if row in self._summaries:
            return Message("The row is a total or an average.")
        if grid.hashed[row]:
            return Message("The row starts with #, as a comment does.")
        if grid.ragged[row]:
            return Message("The row does not have {count} cells.", count=len(self.names))
        cell = cell_text(grid.cells[row, self._places[name]])
        if is_missing(cell):
            return Message("“{column}” is missing.", column=name)
        if is_number(cell):
            return Message(
                "“{value}” in “{column}” is not a number with “{mark}” as the decimal mark.",
                column=name,
                value=shortened(cell),
                mark=self.origin.notation.decimal,
            )
        return Message(
            "“{value}” in “{column}” is not a number.", column=name, value=shortened(cell)
        )

    @cached_property
    def _summaries(self) -> list[int]:
        return summary_rows(self.origin)

    @cached_property
    def _no_points(self) -> Ints:
        grid = self.origin.grid
        faulty = (grid.ragged | grid.hashed).arg_true().to_numpy()
        return np.union1d(faulty, self._summaries).astype(np.int64)
