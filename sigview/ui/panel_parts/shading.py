"""Probability fields and clouds of points, as pictures in the theme's colours."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.geometry.point_density import Cloud
from sigview.geometry.regions import Regions
from sigview.model.cache import cached
from sigview.ui.plot.marks import Picture
from sigview.ui.style.theme import Theme, theme

_SHADES = 64
_SMOOTH_CELL, _SHARP_CELL = 10, 2.5  # These are in pixels.


@cached(2)
def field_picture(regions: Regions, frame: Frame, look: Theme, hurried: bool) -> Picture:
    """Each class's colour is as deep as its lead. An abrupt field gets finer cells."""
    cells = frame.coarser(_SMOOTH_CELL)
    winner, lead = regions.field(cells)
    if not hurried and _is_abrupt(winner, lead):
        cells = frame.coarser(_SHARP_CELL)
        winner, lead = regions.field(cells)
    index = winner * _SHADES + (lead * (_SHADES - 1) + 0.5).astype(np.intp)
    return Picture(_shades(look).take(index), cells, opaque=True)


def _is_abrupt(winner: NDArray[np.integer], lead: Floats) -> bool:
    edges = (winner[1:] != winner[:-1], winner[:, 1:] != winner[:, :-1])
    return bool((lead[1:][edges[0]] > 0.45).any() or (lead[:, 1:][edges[1]] > 0.45).any())


@lru_cache(maxsize=2)
def _shades(look: Theme) -> NDArray[np.uint32]:
    shares = np.linspace(0, look.field_strength, _SHADES)
    paper, colours = _rgb([look.paper]), _rgb(list(look.classes))
    mixed = paper[..., None] + (colours - paper)[..., None] * shares
    return _argb(mixed.reshape(3, -1), np.ones(1))


def cloud_picture(cloud: Cloud) -> Picture:
    """Denser is more opaque. In the mix of colours, a small class counts for more than its size."""
    counts = cloud.counts.reshape(len(cloud.counts), -1)
    totals = counts.sum(axis=0, dtype=counts.dtype)
    occupied = np.flatnonzero(totals > 0)
    argb = np.zeros(len(totals), np.uint32)
    if len(occupied):
        weights = counts.take(occupied, axis=1).astype(float)
        weights /= np.sqrt(weights.sum(axis=1, keepdims=True) + 1)
        colours = _rgb(list(theme().classes[: len(counts)])) @ weights / weights.sum(axis=0)
        depth = np.log(np.maximum(totals[occupied], 1))
        faintest = 0.62 - 0.07 * min(depth.max(), 5.0)
        opacity = faintest + (0.95 - faintest) * depth / max(depth.max(), 1)
        argb[occupied] = _argb(colours, opacity * np.minimum(totals[occupied], 1))
    image = argb.reshape(cloud.counts.shape[1:])
    rows, columns = (_occupied(np.asarray(image.any(axis=axis))) for axis in (1, 0))
    return Picture(np.ascontiguousarray(image[rows, columns]), cloud.cells.part(rows, columns))


def _occupied(flags: NDArray[np.bool_]) -> slice:
    """Span the flags that are set, and one more each way. The rest then costs no painting."""
    return slice(
        max(int(flags.argmax()) - 1, 0), min(len(flags) + 1 - int(flags[::-1].argmax()), len(flags))
    )


def _rgb(names: list[str]) -> Floats:
    return np.array([(c.red(), c.green(), c.blue()) for c in map(QColor, names)], dtype=float).T


def _argb(colours: Floats, alpha: Floats) -> NDArray[np.uint32]:
    red, green, blue = (colours * alpha + 0.5).astype(np.uint32)
    return np.asarray((255 * alpha + 0.5).astype(np.uint32) << 24 | red << 16 | green << 8 | blue)
