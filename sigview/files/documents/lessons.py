"""The lessons that come with sigview. Each is a document named `<order>-<ID>.sigview`."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec

from sigview.files.assets import ASSETS
from sigview.files.documents.storage import SUFFIX, read_document
from sigview.messages import InputError
from sigview.model.lessons.document import Document


class _Titled(msgspec.Struct):
    title: str


def lesson_paths() -> dict[str, Path]:
    """Return each lesson's file by its ID, in the order of teaching."""
    paths = (ASSETS / "lessons").glob(f"*{SUFFIX}")
    ordered = sorted(paths, key=lambda path: int(path.stem.partition("-")[0]))
    return {path.stem.partition("-")[2]: path for path in ordered}


@cache
def lesson_titles() -> dict[str, str]:
    """Return each lesson's English title by its ID. This is quicker than reading the lessons."""
    return {
        name: msgspec.json.decode(path.read_bytes(), type=_Titled).title
        for name, path in lesson_paths().items()
    }


def lesson_beside(title: str, by: int) -> str | None:
    """Return the ID of the lesson after (1) or before (−1) the one with this title."""
    titles = lesson_titles()
    pairs = pairwise(list(titles)[::by])
    return next((other for name, other in pairs if titles[name] == title), None)


def read_lesson(lesson: str) -> Document:
    paths = lesson_paths()
    if lesson not in paths:
        raise InputError(
            "There is no lesson “{name}”. The lessons are: {lessons}.",
            name=lesson,
            lessons=", ".join(paths),
        )
    return read_document(paths[lesson])
