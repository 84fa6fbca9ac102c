"""From a file, pasted cells or arrays to something that the window can show."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from sigview.files.assets import ASSETS
from sigview.files.documents import storage as documents
from sigview.files.tables import (
    Dialect,
    Extract,
    Selection,
    Table,
    choose_columns,
    extract,
    read_pasted,
    read_table,
)
from sigview.messages import InputError
from sigview.model.document import Document, Step
from sigview.model.edits import scene_of
from sigview.model.scene import Generated, Loaded, Scene, Source
from sigview.model.table.arrays import dataset_from
from sigview.model.table.labels import positive_class

Progress = Callable[[float], None]


class Request(NamedTuple):
    """What the user has said about a table. The rest is worked out."""

    x: Sequence[str] = ()
    label: str | None = None
    positive: object = None
    dialect: Dialect = Dialect()


@dataclass(frozen=True, eq=False)
class Opened:
    """A table and the points taken from it, kept so that other columns need no second reading."""

    source: Path | str  # a file, or pasted text
    dialect: Dialect  # as the user gave it
    table: Table
    selection: Selection
    found: Extract

    @property
    def in_doubt(self) -> bool:
        return bool(self.selection.other_labels or self.table.guessed_encoding)

    @property
    def is_example(self) -> bool:
        return isinstance(self.source, Path) and self.source.is_relative_to(ASSETS)

    def with_columns(self, selection: Selection) -> "Opened":
        return Opened(
            self.source, self.dialect, self.table, selection, extract(self.table, selection)
        )

    def scene(self, positive: object = None) -> Scene:
        dataset = self.found.dataset
        source = Source(dataset, self, on_disk=isinstance(self.source, Path))
        return scene_of(source, positive_class(dataset.classes, self.found.positive(positive)))


def origin_of(scene: Scene) -> Opened | None:
    origin = scene.data.source.origin if isinstance(scene.data, Loaded) else None
    return origin if isinstance(origin, Opened) else None


def read_source(source: Path | str, dialect: Dialect, progress: Progress = lambda _: None) -> Table:
    if isinstance(source, Path):
        return read_table(source, dialect, progress)
    return read_pasted(source, dialect, progress)


def load_table(source: Path | str, request: Request, progress: Progress = lambda _: None) -> Opened:
    table = read_source(source, request.dialect, progress)
    selection = choose_columns(table, request.x, request.label)
    return Opened(source, request.dialect, table, selection, extract(table, selection))


def is_document(source: Path | str) -> bool:
    return isinstance(source, Path) and source.suffix.lower() == documents.SUFFIX


def load(source: Path | str, request: Request, progress: Progress = lambda _: None) -> Document:
    if isinstance(source, Path) and is_document(source):
        return documents.read_document(source)
    return one_step(load_table(source, request, progress).scene(request.positive))


def one_step(scene: Scene) -> Document:
    return Document((Step(scene),))


def path_in(X: Any) -> Path | None:
    return Path(X) if isinstance(X, str | os.PathLike) else None


def document_for(X: Any, y: Any, request: Request, samples: int | None) -> Document:
    """For the arguments of `sigview.show`."""
    if path := path_in(X):
        return load(path, request)
    if X is None and y is None:
        return one_step(Scene(Generated() if samples is None else Generated(samples=int(samples))))
    if X is None or y is None:
        raise InputError("Give both the points X and their labels y, or the path of a file.")
    dataset = dataset_from(X, y)
    return one_step(scene_of(Source(dataset), positive_class(dataset.classes, request.positive)))
