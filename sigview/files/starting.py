"""The document that a window or a figure starts from, given what the user has named."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from sigview.files.documents.storage import SUFFIX, read_document
from sigview.files.opening import Opened, Request, load_frame, load_points, load_table
from sigview.messages import InputError
from sigview.model import edits
from sigview.model.data import Generated
from sigview.model.document import Document, Step
from sigview.model.fitting.fit_dataset import check_settings
from sigview.model.scene import Scene
from sigview.model.table.labels import positive_class
from sigview.model.views import in_view, view_named


def is_document(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def path_in(X: Any) -> Path | None:
    return Path(X) if isinstance(X, str | os.PathLike) else None


def opened_from(X: Any, y: Any, request: Request, counts: Any = None) -> Opened:
    """Take points with their labels, a table's path, or a frame that holds its own labels."""
    if y is not None and X is not None and path_in(X) is None:
        require_no_columns(request, "With X and y, every column of X is a feature.")
        return load_points(X, y, request.positive, counts)
    if y is None and counts is None:
        if path := path_in(X):
            return load_table(path, request)
        if hasattr(X, "columns"):
            return load_frame(X, request)
    raise InputError("Give both the points X and their labels y, or else only a file or a frame.")


def document_with(opened: Opened) -> Document:
    return Document((Step(edits.scene_of(opened.source, opened.selection, opened.positive)),))


def document_for(
    X: Any, y: Any, request: Request, samples: int | None = None, counts: Any = None
) -> Document:
    """Take the same as `opened_from`, or a document's path, or nothing for generated points."""
    if X is None and y is None:
        data = Generated() if samples is None else Generated(samples=int(samples))
        return as_requested(Document((Step(Scene(data)),)), request)
    if (path := path_in(X)) and is_document(path):
        return as_requested(read_document(path), request)
    return document_with(opened_from(X, y, request, counts))


def as_requested(document: Document, request: Request) -> Document:
    """Of the options for a table, only the positive class applies to points that are chosen."""
    require_no_columns(request, "These points have their columns and rows chosen already.")
    if request.positive is None:
        return document
    positive = positive_class(document.steps[0].scene.classes, request.positive)
    return with_settings(document, {"positive": positive})


def with_settings(
    document: Document, settings: dict[str, Any], view: str | None = None
) -> Document:
    """Give every step the settings, and open the first one on the view."""
    steps = [replace(step, scene=_with_settings(step.scene, settings)) for step in document.steps]
    if view is not None:
        steps[0] = replace(steps[0], view=in_view(view_named(view), steps[0].view))
    return replace(document, steps=tuple(steps))


def _with_settings(scene: Scene, settings: dict[str, Any]) -> Scene:
    if not settings:
        return scene
    of_model = {name: value for name, value in settings.items() if name != "threshold"}
    model, threshold = replace(scene.model, **of_model), settings.get("threshold", 0.5)
    check_settings(model, len(scene.classes), threshold=threshold)
    return edits.change(scene, **settings)


def require_no_columns(request: Request, reason: str) -> None:
    for name in Request._fields:
        if name not in ("positive", "dialect") and getattr(request, name):
            raise InputError(
                "{reason} Leave out the option “{option}”.",
                reason=reason,
                option=name.replace("_", "-").replace("factors", "factor"),
            )
