"""The lessons that come with sigview. Each is a document named `<order>-<ID>.sigview`."""

from pathlib import Path

from sigview.files.assets import ASSETS
from sigview.files.documents.storage import SUFFIX, read_document
from sigview.messages import InputError
from sigview.model.document import Document


def lesson_paths() -> dict[str, Path]:
    paths = sorted((ASSETS / "lessons").glob(f"*{SUFFIX}"))
    return {path.stem.partition("-")[2]: path for path in paths}


def read_lesson(lesson: str) -> Document:
    paths = lesson_paths()
    if lesson not in paths:
        raise InputError(
            "There is no lesson “{name}”. The lessons are: {lessons}.",
            name=lesson,
            lessons=", ".join(paths),
        )
    return read_document(paths[lesson])
