"""The options of a command or a Python call, applied to a document that is already made."""

from dataclasses import fields
from typing import Any

from msgspec.structs import replace

from sigview.files.documents.loading import Found
from sigview.files.opening import Request
from sigview.messages import InputError
from sigview.model.editing import edits
from sigview.model.fitting.fit_dataset import check_settings
from sigview.model.state.scene import Scene
from sigview.model.table.labels import positive_class


def overridden(found: Found, request: Request, settings: dict[str, Any]) -> Found:
    """Give every step these settings of the model, and this threshold.

    A table was read as requested. To any other points only the request's positive class applies.
    """
    document = found.document
    if found.opened is None:
        require_no_columns(request)
        if request.positive is not None:
            classes = document.steps[0].scene.classes
            settings = settings | {"positive": positive_class(classes, request.positive)}
    if not settings:
        return found
    steps = (replace(step, scene=_with_settings(step.scene, settings)) for step in document.steps)
    return found._replace(document=replace(document, steps=tuple(steps)))


def _with_settings(scene: Scene, settings: dict[str, Any]) -> Scene:
    of_model = {name: value for name, value in settings.items() if name != "threshold"}
    model, threshold = replace(scene.model, **of_model), settings.get("threshold", 0.5)
    check_settings(model, len(scene.classes), threshold=threshold)
    return edits.change(scene, **settings)


def require_no_columns(request: Request) -> None:
    for name in (field.name for field in fields(request)):
        if name not in ("positive", "dialect") and getattr(request, name):
            raise InputError(
                "The option “{option}” chooses from a table, but these points are chosen already. "
                "Leave it out, or give a table.",
                option=name.replace("factors", "factor").replace("_", "-"),
            )
