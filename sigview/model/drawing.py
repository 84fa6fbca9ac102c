"""Edits to single points. The source is never altered: each edit adds a change to the scene."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry import point_density
from sigview.geometry.frame import Frame
from sigview.model import edits
from sigview.model.points import identities, points, positions
from sigview.model.scene import Add, Change, Erase, Loaded, Move, Relabel, Scene

Tool = Literal["point", "add", "spray", "move", "relabel", "erase"]
Stroke = Callable[[Scene, Floats], Scene]

BRUSH = 18.0  # pixels
_DROPS = 3  # for each movement of the spray


def stroke(tool: Tool, label: int, scene: Scene, start: Floats, frame: Frame) -> Stroke:
    """What a tool pressed at `start` does at each place that the pointer then visits."""
    match tool:
        case "add":
            return _adding(label, scene)
        case "spray":
            return lambda scene, at: spray(scene, label, at, frame)
        case "relabel":
            return lambda scene, at: _brush(scene, at, frame, label)
        case "erase":
            return lambda scene, at: _brush(scene, at, frame, None)
        case _:
            return _moving(scene, start, frame)


def _adding(label: int, before: Scene) -> Stroke:
    """One point, which follows the pointer until it is let go."""
    loose = edits.loosened(before)
    return lambda _, at: with_change(loose, Add((edits.as_point(at),), label))


def _moving(before: Scene, start: Floats, frame: Frame) -> Stroke:
    row = point_density.nearest(positions(before, points(before.data)), start, frame, BRUSH)
    if row is None:
        return lambda scene, _: scene
    loose, (point,) = edits.loosened(before), identities(before.data, np.array([row]))
    return lambda _, at: with_change(loose, Move(point, edits.as_point(at)))


def spray(scene: Scene, label: int, at: Floats, frame: Frame) -> Scene:
    noise = np.random.RandomState(scene.data.samples).standard_normal((_DROPS, 2))
    return with_change(
        scene, Add(tuple(map(edits.as_point, at + noise * BRUSH * frame.pixel)), label)
    )


def _brush(scene: Scene, at: Floats, frame: Frame, label: int | None) -> Scene:
    dataset = points(scene.data)
    touched = point_density.squared_distances(positions(scene, dataset), at, frame) <= BRUSH**2
    if label is not None:
        touched &= dataset.y != label
    if not touched.any():
        return scene
    which = identities(scene.data, np.flatnonzero(touched))
    return with_change(scene, Erase(which) if label is None else Relabel(which, label))


def with_change(scene: Scene, change: Change) -> Scene:
    scene = edits.loosened(scene)
    assert isinstance(scene.data, Loaded)
    return edits.change_data(scene, changes=(*scene.data.changes, change))
