"""A table's columns by name, wherever they came from."""

from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np

from sigview.core.arrays import Ints
from sigview.messages import InputError, Message
from sigview.model.table.column import Column
from sigview.model.table.dataset import Dataset
from sigview.model.table.notes import Note, listed, shortened
from sigview.model.table.profile import Profile, profile_of
from sigview.model.table.selection import Factor, Selection

__all__ = ["Column", "Source"]


class Source:
    """Columns held as arrays. It is compared by identity, and scenes share it.

    A file's source is a subclass that makes each column when it is first needed.
    """

    origin: object = None  # The table that was read, while it is at hand.
    path: Path | None = None  # The file that it was read from, as an absolute path.
    has_header = True

    def __init__(
        self,
        columns: Iterable[Column],
        lines: Ints | None = None,
        name: str = "",
        on_disk: bool = True,
    ) -> None:
        self._columns = {column.name: column for column in columns}
        self._profiles: dict[str, Profile] = {}
        self.names = tuple(self._columns)
        self.lines = lines  # Each row's line in its file.
        self.name = name
        self.on_disk = on_disk  # Whether the rows could be had again if the window closed.

    def __len__(self) -> int:
        return len(self.column(self.names[0]) if self.lines is None else self.lines)

    def column(self, name: str) -> Column:
        if name not in self._columns:
            raise no_such_column(name, self.names)
        return self._columns[name]

    def profile(self, name: str) -> Profile:
        if name not in self._profiles:
            self._profiles[name] = self._size_up(name)
        return self._profiles[name]

    def _size_up(self, name: str) -> Profile:
        return profile_of(self.column(name))

    def line(self, row: int) -> int:
        """Where there is no file, rows are counted from 1."""
        return row + 1 if self.lines is None else int(self.lines[row])

    def is_named(self, name: str) -> bool:
        """Whether the column's name is the user's own, and not made up from its place."""
        return True

    def notes_on_numbers(self, name: str) -> tuple[Note, ...]:
        """Say how the column's numbers were read, or raise if that is too much in doubt."""
        return ()

    def why_unusable(self, row: int, name: str) -> Message:
        """Say why the row gives no value in the column."""
        if cell := self.column(name).text(row):
            return Message(
                "“{value}” in “{column}” is not a number.", column=name, value=shortened(cell)
            )
        return Message("“{column}” is missing.", column=name)

    def keeping(self, names: Collection[str]) -> "Source":
        """Return a source that holds only these columns, in the table's order."""
        columns = [self.column(name) for name in self.names if name in names]
        return Source(columns, self.lines, self.name, self.on_disk)

    @staticmethod
    def of(dataset: Dataset, on_disk: bool = True) -> tuple["Source", Selection]:
        """Return a source, and the selection that gives the dataset back."""
        size = dataset.classes[0] if dataset.grouped else "count"
        label = dataset.classes[1] if dataset.grouped else dataset.label
        *features, label, size = unique_names((*dataset.names, label, size))
        points = dataset.rows(dataset.row_starts) if dataset.grouped else dataset
        columns = [
            Column(name, values.astype(np.int8), feature.levels, declared=True)
            if feature.levels
            else Column(name, values, declared=not feature.two_valued)
            for name, values, feature in zip(features, points.x, dataset.features, strict=True)
        ]
        if dataset.grouped:
            columns += map(Column, (size, label), dataset.groups)
        else:
            columns.append(Column(label, dataset.y, dataset.classes, declared=True))
            columns += [] if dataset.counts is None else [Column(size, dataset.counts)]
        effects = dataset.effects or tuple((j,) for j in range(len(features)))
        selection = Selection(
            label,
            tuple(tuple(features[j] for j in effect) for effect in effects),
            tuple(
                Factor(name, feature.levels[feature.reference])
                for name, feature in zip(features, dataset.features, strict=True)
                if feature.levels
            ),
            count=None if dataset.counts is None or dataset.grouped else size,
            failures=size if dataset.grouped else None,
        )
        return Source(columns, points.lines, dataset.name, on_disk), selection


def unique_names(names: Iterable[str]) -> tuple[str, ...]:
    """Number the repeats."""
    unique: dict[str, None] = {}
    for stem in names:
        name, repeat = stem, 1
        while name in unique:
            repeat += 1
            name = f"{stem} ({repeat})"
        unique[name] = None
    return tuple(unique)


def no_such_column(name: str, names: tuple[str, ...]) -> InputError:
    return InputError(
        "There is no column “{name}”. The columns are: {columns}.", name=name, columns=listed(names)
    )
