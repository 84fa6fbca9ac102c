"""The points in the plane: one by one while they are few, and as a density when they are many."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sigview.core.arrays import Floats, Ints
from sigview.geometry import point_density
from sigview.geometry.frame import Frame
from sigview.model.points import drawn, points, positions
from sigview.model.scene import Data, Generated, Scene
from sigview.model.table.dataset import Dataset
from sigview.ui.panel_parts.shading import cloud_picture
from sigview.ui.plot.marks import Markers, Picture
from sigview.ui.plot.plot import Plot
from sigview.ui.style.theme import Theme, theme

_SIZES = ((40, 11.0), (120, 9.0), (1000, 7.0), (np.inf, 5.5))  # up to so many points, this size
_CELL = 3  # pixels
_PREVIEW = 12_000  # generated points that stand in for more, until those have been counted


class Crowd(NamedTuple):
    singles: Dataset
    density: Picture | None = None


def gather(data: Dataset, frame: Frame) -> Crowd:
    if len(data) <= point_density.FEW:
        return Crowd(data)
    if len(data.x) == 1:
        return Crowd(data.rows(point_density.distinct(data.x[0], data.y, frame.left, frame.right)))
    cloud = point_density.cloud(data.x, data.y, len(data.classes), frame.coarser(_CELL))
    return Crowd(data.rows(cloud.singles), cloud_picture(cloud))


@lru_cache(maxsize=2)
def crowd_of(data: Data, frame: Frame, look: Theme) -> Crowd:
    return gather(points(data), frame)


@lru_cache(maxsize=1)
def preview(data: Generated, frame: Frame, look: Theme) -> Crowd:
    """The first of the same points, which can keep up with a drag."""
    return gather(drawn(replace(data, samples=min(data.samples, _PREVIEW)), 0), frame)


def draw_crowd(plot: Plot, name: str, scene: Scene, crowd: Crowd, faded: bool = False) -> None:
    if crowd.density and not faded:
        plot[name] = crowd.density
    data = crowd.singles
    count = np.inf if crowd.density else len(data)
    size = next(size for most, size in _SIZES if count <= most)
    draw_classes(plot, name, positions(scene, data), data.y, size, 0.16 if faded else 0.88)


def draw_classes(
    plot: Plot, name: str, places: Floats, y: Ints, size: float = 7.0, opacity: float = 0.88
) -> None:
    """One mark for each class, named `<name>_<k>`, the smallest class on top."""
    counts = np.bincount(y)
    for k in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
        plot[f"{name}_{k}"] = Markers(places[:, y == k], theme().class_symbol(k, size, opacity))
