"""From a file, pasted cells, a frame or arrays to the points that are fitted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from sigview.core.arrays import Flags, Floats
from sigview.files.tables import Dialect, Table, prepare_to_read, read_pasted, read_table
from sigview.messages import Message
from sigview.model.table.arrays import source_of_points
from sigview.model.table.choosing import choose
from sigview.model.table.dataset import Feature
from sigview.model.table.frames import source_from
from sigview.model.table.guess.exported import exported_positive
from sigview.model.table.notes import Note
from sigview.model.table.request import ColumnRequest, column_named
from sigview.model.table.rows import Skipped
from sigview.model.table.selecting import Selected, encode_rows, select
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source, no_such_column

__all__ = [
    "NewRows", "Opened", "Progress", "Request", "load_frame", "load_new_rows", "load_points",
    "load_table", "open_source", "prepare_to_read", "read_source", "reading_notes", "table_of",
]  # fmt: skip

Progress = Callable[[float], None]
_WORK_IT_OUT = Dialect()


@dataclass(frozen=True)
class Request(ColumnRequest):
    """What the user has said about a table. The rest is worked out."""

    dialect: Dialect = _WORK_IT_OUT


@dataclass(frozen=True, eq=False)
class Opened:
    source: Source
    selected: Selected
    positive: int
    guesses: tuple[Note, ...] = ()  # These say how the columns were chosen.

    @property
    def table(self) -> Table | None:
        return table_of(self.source)

    @property
    def selection(self) -> Selection:
        return self.selected.selection

    @property
    def notes(self) -> tuple[Note, ...]:
        reading = () if self.table is None else reading_notes(self.table)
        return (*reading, *self.guesses, *self.selected.notes)

    @property
    def questions(self) -> tuple[Note, ...]:
        return tuple(note for note in self.notes if note.in_doubt)


def table_of(source: Source) -> Table | None:
    return source.origin if isinstance(source.origin, Table) else None


def reading_notes(table: Table) -> Iterator[Note]:
    if encoding := table.guessed_encoding:
        message = Message("The encoding {encoding} is a guess.", encoding=encoding)
        yield Note(message, "encoding", in_doubt=True)
    if len(table.sheets) > 1 and table.asked.sheet is None:
        yield Note(Message("The sheet “{sheet}” was read.", sheet=table.dialect.sheet), "sheet")
    yield from table.grid.layout.notes


def read_source(place: Path | str, dialect: Dialect, progress: Progress = lambda _: None) -> Table:
    """Read a file, or pasted text."""
    if isinstance(place, Path):
        return read_table(place, dialect, progress)
    return read_pasted(place, dialect, progress)


def open_source(source: Source, request: ColumnRequest) -> Opened:
    selection, guesses = choose(source, request)
    selected = select(source, selection)
    wanted = request.positive
    if wanted is None:
        wanted = exported_positive(source.names, selected.dataset.classes)
    return Opened(source, selected, selected.positive(wanted), guesses)


def load_table(place: Path | str, request: Request, progress: Progress = lambda _: None) -> Opened:
    return open_source(read_source(place, request.dialect, progress).source(), request)


def load_frame(frame: Any, request: ColumnRequest) -> Opened:
    """Take a pandas or polars frame as a file is taken, skipping the rows with gaps."""
    return open_source(source_from(frame), request)


def load_points(X: Any, y: Any, positive: object = None, counts: Any = None) -> Opened:
    source, selection = source_of_points(X, y, counts)
    selected = select(source, selection)
    return Opened(source, selected, selected.positive(positive))


class NewRows(NamedTuple):
    table: Table  # Its `written` cells are all text.
    x: Floats  # (features, rows that are used)
    used: Flags
    skipped: Skipped


def load_new_rows(
    path: Path, selection: Selection, features: Sequence[Feature], dialect: Dialect = _WORK_IT_OUT
) -> NewRows:
    """Read rows to predict for. Columns go by name or, in a file with no header, by their order."""
    table = read_table(path, dialect, as_text=True)
    source = table.source()
    by_order = not source.has_header and len(source.names) == len(features)
    own = {}
    for place, name in enumerate(selection.features):
        found = column_named(source.names, name) or column_named(source.names, features[place].name)
        if found is None and not by_order:
            raise no_such_column(name, source.names)
        own[name] = source.names[place] if by_order or found is None else found
    codes = (code.rpartition("=") for code in selection.missing)
    selection = replace(
        selection,
        effects=tuple((name,) for name in own.values()),
        missing=tuple(own.get(name, name) + equals + value for name, equals, value in codes),
    )
    return NewRows(table, *encode_rows(source, selection, features))
