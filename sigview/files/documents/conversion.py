"""Between the running model and the structs of the current format.

Most structs have a twin with the same fields, and are copied field by field. So a field that is
added to only one of the two makes every save fail, and cannot be dropped in silence.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from sigview.files.documents import format_2
from sigview.files.documents.columns import source_of, table_of
from sigview.files.documents.damage import check_changes, check_places, require
from sigview.files.writing import readable
from sigview.model.analysis.points import load
from sigview.model.fitting.model_spec import Model
from sigview.model.lessons import document
from sigview.model.state import data, scene, view_state
from sigview.model.state.views import VIEW_LAYERS
from sigview.model.table import selection
from sigview.model.table.source import Source

TWINS: dict[type[Struct], type[Struct]] = {
    running: getattr(format_2, running.__name__)
    for running in (
        document.Step, document.Reveal,
        view_state.ViewState, view_state.Layers, view_state.DerivationLine,
        scene.Scene, Model, scene.Prediction, scene.Training, scene.Hand, scene.Display,
        data.Generated, data.GaussianClass, data.Loaded,
        data.Add, data.Move, data.Relabel, data.Erase, data.DropClass,
        selection.Selection, selection.Factor, selection.Condition,
    )
}  # fmt: skip
_RUNNING_TWINS = {stored: running for running, stored in TWINS.items()}


def file_of(work: document.Document) -> format_2.File:
    """Each table is stored once, with only the columns that the steps use."""
    used: dict[Source, set[str]] = {}

    def store(value: Struct, fields: dict[str, Any]) -> Struct:
        if isinstance(value, data.Loaded):
            used.setdefault(value.source, set()).update(value.selection.columns)
            fields["table"] = list(used).index(fields.pop("source"))
            if value.names != value.selection.features:
                fields["feature_names"] = tuple(map(readable, value.names))
            del fields["features"], fields["selected_points"]  # Selecting gives these again.
        if isinstance(value, view_state.ViewState):
            del fields["tool"]  # A step never opens with the eraser in hand.
            if value.layers == VIEW_LAYERS[value.view]:
                del fields["layers"]
        if isinstance(value, selection.Selection):
            fields |= _without_unused_columns(value, fields)
        return TWINS[type(value)](**fields) if type(value) in TWINS else value

    steps = _rebuilt(work.steps, store)
    tables = tuple(table_of(source.keeping(names)) for source, names in used.items())
    return format_2.File(format=2, title=readable(work.title), steps=steps, tables=tables)


def document_of(file: format_2.File) -> document.Document:
    sources = list(map(source_of, file.tables))
    load_once = cache(load)

    def restore(value: Struct, fields: dict[str, Any]) -> Struct:
        if isinstance(value, format_2.Loaded):
            require(0 <= value.table < len(sources), "table")
            selected = load_once(sources[value.table], fields["selection"])
            return _as_edited(selected, value, fields["changes"])
        if isinstance(value, format_2.ViewState) and value.layers is None:
            fields["layers"] = VIEW_LAYERS[value.view]
        made = _RUNNING_TWINS[type(value)](**fields)
        if isinstance(made, scene.Scene):
            check_places(made)
        return made

    return document.Document(_rebuilt(file.steps, restore), file.title)


def _as_edited(
    selected: data.Loaded, stored: format_2.Loaded, changes: tuple[data.Change, ...]
) -> data.Loaded:
    names = stored.feature_names or selected.names
    require(len(names) == selected.width, "feature_names")
    edited = replace(
        selected,
        features=tuple(replace(f, name=n) for f, n in zip(selected.features, names, strict=True)),
        classes=stored.classes or selected.classes,
        changes=changes,
        shared=stored.shared,
    )
    check_changes(edited, len(selected.classes))
    return edited


def _without_unused_columns(chosen: selection.Selection, fields: dict[str, Any]) -> dict[str, Any]:
    """A column that was unticked may have left its name or a level behind, which is not shared."""
    kept = set(map(readable, chosen.columns))
    return {
        "factors": tuple(factor for factor in fields["factors"] if factor.column in kept),
        "numbers": tuple(name for name in fields["numbers"] if name in kept),
    }


def _rebuilt(value: Any, build: Callable[[Struct, dict[str, Any]], Struct]) -> Any:
    """Make every struct afresh, from the inside out."""
    if isinstance(value, Struct):
        return build(value, {name: _rebuilt(each, build) for name, each in asdict(value).items()})
    if isinstance(value, tuple):
        return tuple(_rebuilt(each, build) for each in value)
    if isinstance(value, str):
        return readable(value)
    return value.item() if hasattr(value, "item") else value  # JSON knows no NumPy scalars.
