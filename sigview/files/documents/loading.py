"""From a file or pasted cells to a document that the window or `sigview render` can show."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from sigview.files.documents.document_file import DocumentFile
from sigview.files.documents.storage import is_document, read_document
from sigview.files.opening import Opened, Request, load_table
from sigview.model.editing.edits import scene_of
from sigview.model.lessons.document import Document, Step
from sigview.model.state.data import Loaded
from sigview.model.state.scene import Scene


class Found(NamedTuple):
    document: Document
    file: DocumentFile | None = None  # Save writes here. A table has no such file.
    opened: Opened | None = None  # This says how a table was read, and what is in doubt.


def load(
    source: Path | str, request: Request, progress: Callable[[float], None] = lambda _: None
) -> Found:
    """A string is pasted text. The request applies only to a table."""
    if isinstance(source, Path) and is_document(source):
        file = DocumentFile(source)
        return Found(read_document(source), file)
    return from_table(load_table(source, request, progress))


def from_table(opened: Opened) -> Found:
    return Found(one_step(scene_of(opened.source, opened.selection, opened.positive)), None, opened)


def one_step(scene: Scene) -> Document:
    return Document((Step(scene),))


def table_names(document: Document) -> set[str]:
    """Return the names of the files that a document's points were read from."""
    every = (step.scene.data for step in document.steps)
    return {data.source.name for data in every if isinstance(data, Loaded)}
