"""The loss as a landscape over two weights."""

from typing import NamedTuple

import contourpy
import numpy as np

from sigview.core.arrays import Floats
from sigview.core.loss import Objective
from sigview.geometry.frame import Frame, polyline

_LEVELS = 9


class Contour(NamedTuple):
    level: float
    outline: Floats  # of the region where the mean loss is below the level


def contours(objective: Objective, held: Floats, axes: list[int], frame: Frame) -> list[Contour]:
    """Contours over the weights `axes`, the others staying as in `held`. The highest comes first.

    An even grid would miss a narrow valley, so this one runs along it, densest at the bottom.
    """
    nodes = 41 if len(objective) * objective.classes < 5000 else 25
    hessian = objective.at(held).hessian[np.ix_(axes, axes)]
    across, up = held[axes]
    x = _crowded(frame.left, frame.right, across, nodes, 2.0)
    floor = up - hessian[0, 1] / (hessian[1, 1] + 1e-300) * (x - across)
    narrowness = (frame.top - frame.bottom) * np.sqrt(hessian[1, 1] / objective.cases)
    crowding = float(np.clip(np.arcsinh(4 * narrowness), 2, 12))
    y = np.array([_crowded(frame.bottom, frame.top, v, nodes, crowding) for v in floor]).T
    grid = np.array([np.broadcast_to(x, y.shape), y])
    weights = np.tile(held, (y.size, 1))
    weights[:, axes] = grid.reshape(2, -1).T
    losses = objective.values(weights).reshape(y.shape) / objective.cases

    # Near a minimum the root of the excess is a cone, which straight interpolation follows well.
    lowest = losses.min()
    heights = np.sqrt(losses - lowest)
    top = np.sqrt(min(np.quantile(losses, 0.97), lowest + 8) - lowest)
    if top < 1e-9:
        return []
    generator = contourpy.contour_generator(grid[0], grid[1], heights, fill_type="OuterOffset")
    found = []
    for height in top * np.linspace(1, 0.2, _LEVELS) ** 1.5:
        polygons = generator.filled(-1.0, height)[0]
        outline = polyline([np.asarray(polygon).T for polygon in polygons])
        found.append(Contour(float(lowest + height**2), outline))
    return found


def _crowded(low: float, high: float, centre: float, count: int, crowding: float) -> Floats:
    """Values from low to high, closest together at the centre."""
    centre = min(max(centre, low), high)
    side = np.sinh(crowding * np.linspace(-1, 1, count)) / np.sinh(crowding)
    return np.asarray(centre + side * np.where(side < 0, centre - low, high - centre))
