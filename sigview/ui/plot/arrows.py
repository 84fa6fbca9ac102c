"""Marks that point: arrows, and signs at the edge for what lies out of view."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QPainter, QPainterPath

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.ui.plot.marks import Places, paint_segments, path_through, to_pixels
from sigview.ui.style.symbols import colour_of, qt_pen
from sigview.ui.style.theme import Pen, theme

_EDGE = 2  # A sign's tip lies this many pixels inside the plot.
_SPACING = 10  # Signs that would be nearer than this many pixels are drawn as one.


class Arrow(NamedTuple):
    """One arrow or many, each from its start to its end. A short one gets a smaller head."""

    start: Places
    end: Places
    pen: Pen
    head: float = 9.0

    def paint(self, painter: QPainter, frame: Frame) -> None:
        start, end = np.broadcast_arrays(to_pixels(self.start, frame), to_pixels(self.end, frame))
        length = np.hypot(*(end - start))
        start, end, length = (values[..., length > 0.5] for values in (start, end, length))
        back = (start - end) * np.minimum(self.head * theme().scale / length, 0.7)
        paint_segments(painter, start, end + 0.8 * back, self.pen)
        heads = path_through(_barbs(end, back))
        painter.fillPath(heads, colour_of(self.pen.colour, self.pen.opacity))


class OutOfView(NamedTuple):
    """An open arrowhead at the edge points to each of the points that the plot does not hold."""

    points: Places
    colour: str
    size: float = 5.0

    def paint(self, painter: QPainter, frame: Frame) -> None:
        width, height, signs, taken = frame.width, frame.height, QPainterPath(), set()
        for x, y in zip(*to_pixels(self.points, frame).tolist(), strict=True):
            if not (outward := complex((x > width) - (x < 0), (y > height) - (y < 0))):
                continue
            x, y = min(max(x, _EDGE), width - _EDGE), min(max(y, _EDGE), height - _EDGE)
            if (place := (x // _SPACING, y // _SPACING)) not in taken:
                taken.add(place)
                back = -outward / abs(outward) * self.size * theme().scale
                one, other = (complex(x, y) + back * turn for turn in (1 + 0.9j, 1 - 0.9j))
                signs.moveTo(one.real, one.imag)
                signs.lineTo(x, y)
                signs.lineTo(other.real, other.imag)
        if taken:
            painter.strokePath(signs, qt_pen(Pen(self.colour, self.size / 3)))


def _barbs(tips: Floats, back: Floats) -> Floats:
    """Give the three corners of each arrowhead, with a column of NaN after them."""
    sideways = 0.45 * np.array([-back[1], back[0]])
    corners = [tips + back + sideways, tips, tips + back - sideways, np.full_like(tips, np.nan)]
    return np.stack(corners, axis=2).reshape(2, -1)
