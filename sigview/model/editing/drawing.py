"""Edits to single points. The source is never altered: each edit adds a change to the scene."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry import point_density
from sigview.geometry.frame import Frame
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.analysis.points import identities, points
from sigview.model.editing import edits
from sigview.model.state.data import Add, Change, Erase, Loaded, Move, Relabel
from sigview.model.state.scene import Scene
from sigview.model.state.view_state import Tool

Stroke = Callable[[Scene, Floats], Scene]

BRUSH = 18.0  # This is the radius in pixels.
_DROPS = 3  # The spray adds so many points with each movement.


class Brush(NamedTuple):
    """It paints with one class, in a plane that has this layout and frame."""

    label: int
    layout: PlaneLayout
    frame: Frame

    def stroke(self, tool: Tool, scene: Scene, start: Floats) -> Stroke:
        """Give what a tool pressed at `start` does at each place that the pointer then visits."""
        match tool:
            case "add":
                return self._adding(scene)
            case "spray":
                return self._spray
            case "relabel":
                return lambda scene, at: self._rub(scene, at, self.label)
            case "erase":
                return lambda scene, at: self._rub(scene, at, None)
            case _:
                return self._moving(scene, start)

    def _add(self, *places: Floats) -> Add:
        return Add(tuple(edits.as_point(self.layout.point_at(at)) for at in places), self.label)

    def _adding(self, before: Scene) -> Stroke:
        """The new point follows the pointer until it is let go."""
        loose = edits.loosened(before)
        return lambda _, at: with_change(loose, self._add(at))

    def _moving(self, before: Scene, start: Floats) -> Stroke:
        """The point keeps the features that are not on the axes."""
        dataset = points(before.data)
        row = point_density.nearest(self.layout.places(dataset), start, self.frame, BRUSH)
        if row is None:
            return lambda scene, _: scene
        loose, (point,) = edits.loosened(before), identities(before.data, np.array([row]))
        was = dataset.x[:, row]
        return lambda _, at: with_change(
            loose, Move(point, edits.as_point(self.layout.point_at(at, was)))
        )

    def _spray(self, scene: Scene, at: Floats) -> Scene:
        noise = np.random.RandomState(scene.data.samples).standard_normal((_DROPS, 2))
        return with_change(scene, self._add(*(at + noise * BRUSH * self.frame.pixel)))

    def _rub(self, scene: Scene, at: Floats, label: int | None) -> Scene:
        """Give the points under the brush this label, or erase them."""
        dataset = points(scene.data)
        places = self.layout.places(dataset)
        touched = point_density.squared_distances(places, at, self.frame) <= BRUSH**2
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
