"""Points of several classes, painted so that no class hides another."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from sigview.core.arrays import Floats, Ints
from sigview.geometry.frame import Frame
from sigview.ui.plot.marks import paint_symbols, to_pixels
from sigview.ui.style.symbols import colour_of, qt_pen
from sigview.ui.style.theme import Pen, Symbol, theme

_GOLDEN = 0.6180339887498949  # Its multiples, modulo 1, shuffle the rows evenly and repeatably.
_MOST_AVOIDED = 40
_FULL_TURN = 360 * 16  # Qt measures angles in sixteenths of a degree.


class Scatter(NamedTuple):
    """The classes are painted in a shuffled order, and large markers lie under small ones."""

    points: Floats
    y: Ints
    size: float | Floats = 7.0
    opacity: float | Floats = 1.0
    symbols: tuple[Symbol, ...] = ()  # They stand in for the classes' own.

    def rectangles(self, frame: Frame) -> list[QRectF]:
        return _rectangles(self.points, self.size, frame)

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if not len(self.y):
            return
        t, classes = theme(), int(self.y.max()) + 1
        rank = shuffled(len(self.y))
        if isinstance(self.size, np.ndarray):
            sizes, step = np.unique(np.rint(self.size), return_inverse=True)
            which, rank = step * classes + self.y, rank - step
        else:
            sizes, which = np.array([self.size]), self.y.astype(np.intp)
        opacity = np.full(len(rank), self.opacity)
        order = (rank + opacity).argsort()  # Faded points lie under the others.
        kinds = self.symbols[:classes] or [t.class_symbol(k) for k in range(classes)]
        symbols = tuple(kind._replace(size=size) for size in sizes.tolist() for kind in kinds)
        pixels = to_pixels(self.points, frame).take(order, axis=1)
        paint_symbols(painter, frame, pixels, symbols, which[order], opacity[order])


def shuffled(count: int) -> Floats:
    """Give each row a number from 0 to 1, spread evenly and in no visible order."""
    multiples = np.arange(count) * _GOLDEN
    return np.asarray(multiples - np.floor(multiples))  # This is many times quicker than % 1.


class Pies(NamedTuple):
    """Where several classes share a place, each gets its share of a disc."""

    points: Floats
    counts: Floats  # The shape is (classes, places).
    size: Floats
    opacity: Floats

    def rectangles(self, frame: Frame) -> list[QRectF]:
        return _rectangles(self.points, self.size, frame)

    def paint(self, painter: QPainter, frame: Frame) -> None:
        t, pixels, strength = theme(), to_pixels(self.points, frame), painter.opacity()
        ends = np.rint(_FULL_TURN * self.counts.cumsum(axis=0) / self.counts.sum(axis=0))
        for place in np.argsort(-self.size).tolist():
            radius, start = self.size[place] * t.scale / 2, 0
            disc = QRectF(-radius, -radius, 2 * radius, 2 * radius)
            disc.translate(QPointF(*pixels[:, place].tolist()))
            painter.setOpacity(strength * self.opacity[place])
            painter.setPen(Qt.PenStyle.NoPen)
            for k, end in enumerate(ends[:, place].astype(int).tolist()):
                if end > start:
                    painter.setBrush(colour_of(t.classes[k]))
                    painter.drawPie(disc, _FULL_TURN // 4 - start, start - end)
                start = end
            painter.setPen(qt_pen(Pen(t.paper, 0.7)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(disc)
        painter.setOpacity(strength)


def _rectangles(points: Floats, size: float | Floats, frame: Frame) -> list[QRectF]:
    """Labels keep clear of a few points. Among many they could not, and one matters less."""
    if points.shape[1] > _MOST_AVOIDED:
        return []
    sides = np.broadcast_to(size, points.shape[1]) * theme().scale
    corners = to_pixels(points, frame) - sides / 2
    return [QRectF(x, y, side, side) for x, y, side in np.vstack([corners, sides]).T.tolist()]
