"""The loss as a landscape over two weights."""

import math
from typing import NamedTuple

import contourpy
import numpy as np

from sigview.core.arrays import Floats
from sigview.core.loss import Objective
from sigview.geometry.frame import Frame, polyline

_LEVELS = 9


class Contour(NamedTuple):
    level: float
    outline: Floats  # It encloses the weights at which the mean loss is below the level.


def contours(objective: Objective, held: Floats, axes: list[int], frame: Frame) -> list[Contour]:
    """Contours over the weights `axes`, the others staying as in `held`. The highest comes first.

    An even grid would miss a narrow valley, so this one runs along it, densest at the bottom.
    """
    nodes = 33 if len(objective) * objective.classes < 500 else 25
    hessian = objective.at(held).hessian[np.ix_(axes, axes)]
    across, up = held[axes]
    x = _crowded(frame.left, frame.right, across, nodes, 2.0)
    floor = up - hessian[0, 1] / (hessian[1, 1] + 1e-300) * (x - across)
    narrowness = (frame.top - frame.bottom) * np.sqrt(hessian[1, 1] / objective.cases)
    crowding = float(np.clip(np.arcsinh(4 * narrowness), 2, 12))
    y = _crowded(frame.bottom, frame.top, floor[:, None], nodes, crowding).T
    grid = np.array([np.broadcast_to(x, y.shape), y])
    weights = np.tile(held, (y.size, 1))
    weights[:, axes] = grid.reshape(2, -1).T
    losses = objective.values(weights).reshape(y.shape) / objective.cases

    # Near a minimum the root of the excess is a cone, which straight interpolation follows well.
    lowest = float(losses.min())
    heights = np.sqrt(losses - lowest)
    top = np.sqrt(min(np.sort(losses, axis=None)[-1 - losses.size // 33], lowest + 8) - lowest)
    if top < 1e-6:
        return []
    generator = contourpy.contour_generator(grid[0], grid[1], heights, fill_type="OuterOffset")
    found = []
    for level in _round_levels(lowest, float(top) ** 2):
        polygons = generator.filled(-1.0, math.sqrt(level - lowest))[0]
        outline = polyline([np.asarray(polygon).T for polygon in polygons])
        found.append(Contour(level, outline))
    return found


def _round_levels(lowest: float, rise: float) -> list[float]:
    """Levels that crowd towards the bottom, each with only the digits that it needs."""
    excesses = (rise * np.linspace(1, 0.2, _LEVELS) ** 3).tolist()
    levels = {round(lowest + e, -math.floor(math.log10(e / 4))) for e in excesses}
    return sorted(levels, reverse=True)


def _crowded(low: float, high: float, centre: Floats, count: int, crowding: float) -> Floats:
    """Values from low to high, closest together at the centre. Each centre gives a row."""
    centre = np.clip(centre, low, high)
    side = np.sinh(crowding * np.linspace(-1, 1, count)) / np.sinh(crowding)
    return np.asarray(centre + side * np.where(side < 0, centre - low, high - centre))


def label_places(
    found: list[Contour], frame: Frame, centre: Floats, avoided: Floats, gap: float
) -> dict[int, Floats]:
    """Choose where some contours show their values, each at least `gap` pixels from the others.

    They line up along a ray from the centre, at a wide angle to the way that the paths come in.
    """
    middle, corner = frame.to_pixels(centre), np.array([[frame.width], [frame.height]])
    ray = np.exp(2.4j) * complex(*(frame.to_pixels(avoided) - middle)) or 1
    places, taken = {}, [complex(*middle)]
    for depth, (_, outline) in reversed(list(enumerate(found))):
        pixels = frame.to_pixels(outline)
        spots = pixels[0] + 1j * pixels[1]
        is_clear = ((pixels > gap / 2) & (pixels < corner - gap / 2)).all(axis=0)
        turn = np.where(is_clear, np.abs(np.angle((spots - taken[0]) * np.conj(ray))), np.inf)
        best = int(turn.argmin()) if len(turn) else None
        if best is not None and turn[best] < 1.5 and min(abs(spots[best] - taken)) >= gap:
            places[depth] = outline[:, best]
            taken.append(spots[best])
    return places
