"""Edits: each takes a scene and returns another. Values past a limit stop at the limit."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import asdict, replace

from sigview.model.points import outline, points
from sigview.model.scene import (
    LIMITS,
    Data,
    DropClass,
    GaussianClass,
    Generated,
    Loaded,
    Overlay,
    Point,
    Scene,
    Source,
)
from sigview.model.table.dataset import MAX_CLASSES


def limited(name: str, value: float) -> float:
    low, high = LIMITS[name]
    return float(min(max(value, low), high))


def as_point(values: Any, limit: str = "coordinate") -> Point:
    """One or two coordinates, as the scene stores them."""
    return limited(limit, values[0]), limited(limit, values[1]) if len(values) > 1 else 0.5


def change(scene: Scene, **fields: Any) -> Scene:
    """Set fields, and drop whatever they make meaningless."""
    stale: dict[str, Any] = {}
    data: Data = fields.get("data", scene.data)
    if (data.dimensions, len(data.classes)) != (scene.dimensions, len(scene.classes)):
        positive = min(scene.positive, len(data.classes) - 1)
        stale = {"hand": None, "start": None, "axes": None, "cut": None, "positive": positive}
    if any(fields[name] != getattr(scene, name) for name in ("degree", "scaled") if name in fields):
        stale |= {"start": None, "axes": None}
    if "probe" in fields:
        stale["marker"] = None
    return replace(scene, **stale | fields)


def toggle(scene: Scene, overlay: Overlay, on: bool) -> Scene:
    return replace(scene, overlays=scene.overlays | {overlay} if on else scene.overlays - {overlay})


def change_data(scene: Scene, **fields: Any) -> Scene:
    return change(scene, data=replace(scene.data, **fields))


def scene_of(source: Source, positive: int) -> Scene:
    """A scene with every setting at its default, and the probe among the points."""
    data = Loaded(source, source.dataset.classes)
    where = outline(data)
    between = 0.7 * where.means[:, positive] + 0.3 * where.means[:, 0 if positive else 1]
    places = 1 - np.floor(np.log10(where.spread)).astype(int)
    probe = [round(float(value), int(n)) for value, n in zip(between, places, strict=True)]
    return Scene(data, positive, probe=as_point(probe))


def _generated(scene: Scene) -> Generated:
    assert isinstance(scene.data, Generated)
    return scene.data


def _change_blob(scene: Scene, k: int, **fields: Any) -> Scene:
    blobs = list(_generated(scene).blobs)
    blobs[k] = replace(blobs[k], **fields)
    return change_data(scene, blobs=tuple(blobs))


def move_mean(scene: Scene, k: int, x: float | None = None, y: float | None = None) -> Scene:
    old = _generated(scene).blobs[k].mean
    mean = (old[0] if x is None else x, old[1] if y is None else y)
    return _change_blob(scene, k, mean=as_point(mean, "mean"))


def set_spread(scene: Scene, k: int, axis: int, value: float) -> Scene:
    spread = list(_generated(scene).shape_of(k).spread)
    spread[axis] = value
    return _change_blob(scene, 0 if scene.data.shared else k, spread=as_point(spread, "spread"))


def set_angle(scene: Scene, k: int, degrees: float) -> Scene:
    return _change_blob(scene, 0 if scene.data.shared else k, angle=math.remainder(degrees, 360))


def pull_axis(scene: Scene, k: int, axis: int, tip: Sequence[float], radius: float) -> Scene:
    """Stretch and turn an ellipse so that one axis, at `radius` deviations, ends at `tip`."""
    mean = _generated(scene).blobs[k].mean
    across, up = tip[0] - mean[0], tip[1] - mean[1]
    if scene.dimensions == 1:
        return set_spread(scene, k, 0, abs(across) / radius)
    scene = set_spread(scene, k, axis, math.hypot(across, up) / radius)
    return set_angle(scene, k, math.degrees(math.atan2(up, across)) - 90 * axis)


def set_prior(scene: Scene, k: int, prior: float) -> Scene:
    """The other classes share the rest, in the proportions that they had."""
    data = _generated(scene)
    rest = (1 - prior) / (1 - data.prior_of(k))
    priors = [prior if j == k else data.prior_of(j) * rest for j in range(len(data.blobs))]
    blobs = (replace(b, prior=limited("prior", p)) for b, p in zip(data.blobs, priors, strict=True))
    return change_data(scene, blobs=tuple(blobs))


def resample(scene: Scene) -> Scene:
    return change_data(scene, seed=(_generated(scene).seed + 1) % int(LIMITS["seed"][1]))


def add_class(scene: Scene) -> Scene:
    data, count = scene.data, len(scene.classes)
    if count == MAX_CLASSES:
        return scene
    if isinstance(data, Loaded):
        name = next(str(n) for n in range(count, 99) if str(n) not in data.classes)
        return change_data(scene, classes=(*data.classes, name))
    blob = GaussianClass(_free_place(data), (0.9, 0.55), angle=float(50 * count % 180 - 90))
    return set_prior(change_data(scene, blobs=(*data.blobs, blob)), count, 1 / (count + 1))


def _free_place(data: Generated) -> Point:
    """The place, in the usual frame, that is furthest from the other means without straying."""
    places = np.mgrid[-4:4.1:0.5, -2.5:2.6:0.5].reshape(2, -1).T
    means = np.array([blob.mean for blob in data.blobs])
    room = np.linalg.norm((places[:, None] - means)[..., : data.dimensions], axis=2).min(axis=1)
    return as_point(places[np.argmax(np.minimum(room, 2.5) - 0.05 * np.hypot(*places.T))])


def remove_class(scene: Scene, k: int) -> Scene:
    data = scene.data
    if len(data.classes) == 2:
        return scene
    if isinstance(data, Loaded):
        classes = data.classes[:k] + data.classes[k + 1 :]
        smaller = change_data(scene, classes=classes, changes=(*data.changes, DropClass(k)))
    else:
        blobs = data.blobs[:k] + data.blobs[k + 1 :]
        shape = data.blobs[0] if data.shared else blobs[0]
        first = replace(blobs[0], spread=shape.spread, angle=shape.angle)
        smaller = change_data(scene, blobs=(first, *blobs[1:]))
    return replace(smaller, positive=scene.positive - 1) if scene.positive > k else smaller


def loosened(scene: Scene) -> Scene:
    """The same points, cut loose from their Gaussians so that they can be edited one by one."""
    if isinstance(scene.data, Loaded):
        return scene
    source = Source(points(scene.data))
    return replace(scene, data=Loaded(source, scene.classes, shared=scene.data.shared))


def blend(one: Scene, other: Scene, share: float) -> Scene:
    """A scene part of the way between two with the same subject. Only numbers glide."""

    def between(a: Any, b: Any) -> Any:
        if isinstance(a, float) and isinstance(b, float):
            return min(max(a + share * (b - a), min(a, b)), max(a, b))
        if isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b):
            return tuple(map(between, a, b))
        if isinstance(a, Scene | Generated | GaussianClass) and type(a) is type(b):
            return replace(b, **{n: between(getattr(a, n), v) for n, v in asdict(b).items()})
        return b

    blended: Scene = between(_with_own_shapes(one), _with_own_shapes(other))
    return blended


def _with_own_shapes(scene: Scene) -> Scene:
    if not isinstance(data := scene.data, Generated) or not data.shared:
        return scene
    first = data.blobs[0]
    blobs = tuple(replace(blob, spread=first.spread, angle=first.angle) for blob in data.blobs)
    return change_data(scene, blobs=blobs, shared=False)
