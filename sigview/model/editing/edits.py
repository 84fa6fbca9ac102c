"""Each edit takes a scene and returns another. Values past a limit stop at the limit."""

from typing import Any

import numpy as np
from msgspec.structs import asdict, replace

from sigview.messages import InputError
from sigview.model.analysis.outline import outline
from sigview.model.analysis.points import classes_in_table, load, points
from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Data, Generated, Loaded
from sigview.model.state.scene import Display, Scene
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source
from sigview.model.values import Point, limited

# The parts of a scene, but for the data, share no field's name. So a name is enough to find one.
_PART_OF = {
    name: part
    for part, value in asdict(Scene()).items()
    if part != "data"
    for name in value.__struct_fields__
}


def setting(scene: Scene, name: str) -> Any:
    """Return a field of the model, the prediction, the training or the display."""
    return getattr(getattr(scene, _PART_OF[name]), name)


def as_point(values: Any, limit: str = "coordinate") -> Point:
    """Return coordinates as the scene stores them. A lone one gets a height to be drawn at."""
    point = tuple(limited(limit, value) for value in values)
    return point if len(point) > 1 else (*point, 0.5)


def change(scene: Scene, data: Data | None = None, **settings: Any) -> Scene:
    """Set the data and any settings, and drop whatever that makes meaningless."""
    data = data or scene.data
    parts: dict[str, Any] = asdict(scene) | {"data": data}
    for name, value in (_outdated(scene, data, settings) | settings).items():
        parts[_PART_OF[name]] = replace(parts[_PART_OF[name]], **{name: value})
    if len(data.classes) > 2:  # Only the logit has a form for many classes.
        parts["model"] = replace(parts["model"], link="logit")
    return Scene(**parts)


def _outdated(scene: Scene, data: Data, settings: dict[str, Any]) -> dict[str, Any]:
    outdated: dict[str, Any] = {}
    if _shape_of(data) != _shape_of(scene.data):
        outdated = dict.fromkeys(("hand", "start", "surface_axes", "slice_ends", "plane_axes"))
        outdated["positive"] = min(scene.positive, len(data.classes) - 1)
    for name in {"degree", "scaled"} & settings.keys():
        if settings[name] != setting(scene, name):
            outdated |= {"start": None, "surface_axes": None}
    if "probe" in settings:
        outdated["marker"] = None
    return outdated


def _shape_of(data: Data) -> object:
    """Weights and places that suit some data suit any other data of the same shape."""
    return data.width, len(data.classes), data.selection if isinstance(data, Loaded) else None


def change_data(scene: Scene, **fields: Any) -> Scene:
    return change(scene, replace(scene.data, **fields))


def move_probe(scene: Scene, coordinates: dict[int, float]) -> Scene:
    """Move the probe along some features. Along a factor it goes to the nearest level."""
    probe = list(scene.display.probe)
    for feature, value in coordinates.items():
        levels = len(scene.data.features[feature].levels)
        probe[feature] = min(max(round(value), 0), levels - 1) if levels else value
    return change(scene, probe=as_point(probe))


def scene_of(source: Source, selection: Selection, positive: int) -> Scene:
    """Return a scene with every setting at its default, and the probe among the points."""
    data = load(source, selection)
    return Scene(data, Model(positive), display=Display(_probe_among(data, positive)))


def with_columns(scene: Scene, data: Loaded, positive: int) -> Scene:
    """Put other columns or rows of a table in the scene, and keep all that still applies.

    It passes over the points once, so large data should have been loaded on a worker.
    """
    probe, axes = list(_probe_among(data, positive)), None
    if isinstance(old := scene.data, Loaded):
        before, after = old.selection.features, data.selection.features
        features = list(data.features)
        for new_place, column in enumerate(after):
            if column in before:
                feature = old.features[place := before.index(column)]
                if feature.name not in set(after) - set(before):  # Else two would share a name.
                    features[new_place] = replace(features[new_place], name=feature.name)
                if feature.levels == features[new_place].levels:
                    probe[new_place] = scene.display.probe[place]
        shown = [before[axis] for axis in scene.display.plane_axes or ()]
        axes = tuple(map(after.index, shown)) if shown and set(shown) <= set(after) else None
        classes = _renamed_classes(old, data)
        data = replace(data, features=tuple(features), classes=classes, shared=old.shared)
    return change(scene, data, positive=positive, probe=tuple(probe), plane_axes=axes)


def _renamed_classes(old: Loaded, new: Loaded) -> tuple[str, ...]:
    """A class keeps the name that the user gave it, but only under the same label."""
    if old.selection.label != new.selection.label:
        return new.classes
    given = dict(zip(classes_in_table(old), old.classes, strict=False))
    names = tuple(given.get(name, name) for name in new.classes)
    return names if len(set(names)) == len(names) else new.classes


def _probe_among(data: Loaded, positive: int) -> Point:
    """In a plane it goes between two classes' means. With more features it is a typical row."""
    where = outline(data)
    between = 0.7 * where.means[:, positive] + 0.3 * where.means[:, 0 if positive else 1]
    values = between if data.width <= 2 else where.centre
    places = 1 - np.floor(np.log10(where.spread)).astype(int)
    return as_point(
        _commonest(data, j)
        if feature.levels or feature.two_valued
        else round(float(values[j]), int(places[j]))
        for j, feature in enumerate(data.features)
    )


def _commonest(data: Loaded, feature: int) -> float:
    """Return the commonest level or, of a number with two values, the commoner."""
    values, counts = points(data).x[feature], points(data).counts
    if data.features[feature].levels:
        return int(np.bincount(values.astype(np.intp), counts, 1).argmax())
    ends = values.min(), values.max()
    return float(ends[np.bincount(values == ends[1], counts).argmax()])


def rename_feature(scene: Scene, feature: int, name: str) -> Scene:
    data = scene.data
    if isinstance(data, Generated):
        return change_data(scene, feature_names=_with_item(data.feature_names, feature, name))
    renamed = replace(data.features[feature], name=name or data.selection.features[feature])
    return change_data(scene, features=_with_item(data.features, feature, renamed))


def rename_class(scene: Scene, k: int, name: str) -> Scene:
    data = scene.data
    if name in _with_item(data.classes, k, None):
        raise InputError("Another class is already called “{name}”.", name=name)
    if isinstance(data, Generated):
        renamed = replace(data.gaussians[k], name=name)
        return change_data(scene, gaussians=_with_item(data.gaussians, k, renamed))
    return change_data(scene, classes=_with_item(data.classes, k, name or data.classes[k]))


def _with_item(items: tuple[Any, ...], place: int, item: Any) -> tuple[Any, ...]:
    return (*items[:place], item, *items[place + 1 :])


def loosened(scene: Scene) -> Scene:
    """Return the same points, cut loose from their generator so that each can be edited."""
    if isinstance(scene.data, Loaded):
        return scene
    data = load(*Source.of(points(scene.data)))
    return replace(scene, data=replace(data, shared=scene.data.shared))
