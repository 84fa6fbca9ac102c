"""The commands' options, as the keyword arguments of `sigview.fit`, `show` and `figure`."""

import os
import warnings
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from sigview.files.documents import loading, overriding
from sigview.files.documents.loading import Found
from sigview.files.opening import Opened, Request, load_frame, load_points, load_table
from sigview.files.tables import Dialect
from sigview.messages import InputError
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.table.frames import is_frame

_SETTINGS = ("degree", "l2", "link", "threshold")
_LISTS = ("x", "factor", "where", "test", "missing")
_NAMES = ("label", "count", "trials", "failures")
_AS_GIVEN = ("positive", "all", "no_count", "against_rest")


def request_from(keywords: dict[str, Any]) -> Request:
    """An option that a command lets you repeat takes one value or a list."""
    own: dict[str, Any] = {}
    dialect: dict[str, Any] = {}
    for name, value in keywords.items():
        if name not in (*_LISTS, *_NAMES, *_AS_GIVEN, *(field.name for field in fields(Dialect))):
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value is None:
            continue
        if name in _LISTS:
            values = [value] if isinstance(value, str | int | float) else value
            own["factors" if name == "factor" else name] = tuple(map(str, values))
        elif name in _NAMES or name in _AS_GIVEN:
            own[name] = str(value) if name in _NAMES else value
        else:
            dialect[name] = value if name == "header" else str(value)
    return Request(**own, dialect=Dialect(**dialect))


def path_in(X: Any) -> Path | None:
    return Path(X) if isinstance(X, str | os.PathLike) else None


def opened_from(X: Any, y: Any, request: Request, counts: Any) -> Opened:
    """Take points with their labels, a table's path, or a frame that holds its own labels."""
    if y is not None and X is not None and path_in(X) is None:
        overriding.require_no_columns(replace(request, label=None))
        return load_points(X, y, request.positive, counts)
    if y is None and counts is None:
        if path := path_in(X):
            return load_table(path, request)
        if is_frame(X):
            return load_frame(X, request)
    raise InputError(
        "Give the points X and their labels y, with any counts. Or give only a file or a frame, "
        "and name its columns."
    )


def warn_of_doubts(opened: Opened | None) -> None:
    """Where no dialog can ask, each guess that is in doubt becomes a warning to the caller."""
    for note in opened.questions if opened else ():
        option = str(note.option).replace("-", "_")
        warnings.warn(f"{note} See the argument `{option}`.", stacklevel=3)


def found_from(X: Any, y: Any, samples: int | None, keywords: dict[str, Any]) -> Found:
    """Take the same as `opened_from`, or a document's path, or nothing for generated points."""
    rest = {name: value for name, value in keywords.items() if name not in (*_SETTINGS, "counts")}
    request, counts, path = request_from(rest), keywords.get("counts"), path_in(X)
    if X is None and y is None:
        data = Generated() if samples is None else Generated(samples=int(samples))
        found = Found(loading.one_step(Scene(data)))
    elif path and y is None and counts is None:
        found = loading.load(path, request)
    else:
        found = loading.from_table(opened_from(X, y, request, counts))
    settings = {name: keywords[name] for name in _SETTINGS if name in keywords}
    return overriding.overridden(found, request, settings)
