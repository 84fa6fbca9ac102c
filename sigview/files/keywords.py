"""The commands' options, as the keyword arguments of `sigview.fit`, `show` and `figure`."""

import warnings
from dataclasses import fields
from typing import Any

from sigview.files import starting
from sigview.files.opening import Opened, Request
from sigview.files.tables.dialect import Dialect
from sigview.model.document import Document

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


def opened_with_warnings(X: Any, y: Any, counts: Any, keywords: dict[str, Any]) -> Opened:
    """Python has no dialog to ask in, so each guess that is in doubt becomes a warning."""
    opened = starting.opened_from(X, y, request_from(keywords), counts)
    for note in opened.questions:
        warnings.warn(f"{note} See the argument `{note.option}`.", stacklevel=3)
    return opened


def document_from(
    X: Any, y: Any, samples: int | None, view: str | None, keywords: dict[str, Any]
) -> Document:
    rest = {name: value for name, value in keywords.items() if name not in (*_SETTINGS, "counts")}
    settings = {name: keywords[name] for name in _SETTINGS if name in keywords}
    document = starting.document_for(X, y, request_from(rest), samples, keywords.get("counts"))
    return starting.with_settings(document, settings, view)
