"""Marker shapes."""

import math
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from sigview.core.arrays import Floats
from sigview.ui.style.theme import Pen, Symbol, theme

# Rings of corners: the distances that they take in turn, their count, and the first one's angle.
_RINGS: dict[str, tuple[tuple[float, ...], int, float]] = {
    "triangle": ((0.68,), 3, -90),
    "down": ((0.68,), 3, 90),
    "left": ((0.68,), 3, 180),
    "right": ((0.68,), 3, 0),
    "square": ((0.63,), 4, 45),
    "diamond": ((0.66,), 4, 0),
    "star": ((0.74, 0.34), 10, -90),
    "plus": ((0.64, 0.64, 0.27), 12, -15),
    "cross": ((0.64, 0.64, 0.27), 12, 30),
}


@lru_cache(maxsize=512)
def colour_of(name: str, opacity: float = 1.0) -> QColor:
    colour = QColor(name)
    colour.setAlphaF(colour.alphaF() * opacity)
    return colour


def qt_pen(pen: Pen, square: bool = False) -> QPen:
    return _qt_pen(pen, theme().scale * theme().boldness, square)


@lru_cache(maxsize=512)
def _qt_pen(pen: Pen, scale: float, square: bool) -> QPen:
    cap = Qt.PenCapStyle.SquareCap if square else Qt.PenCapStyle.FlatCap
    made = QPen(colour_of(pen.colour, pen.opacity), pen.width * scale, c=cap)
    if pen.dashes:
        made.setDashPattern(pen.dashes)
    return made


@lru_cache
def _outline(shape: str, size: float) -> QPainterPath:
    path = QPainterPath()
    if shape == "circle":
        path.addEllipse(QPointF(), size / 2, size / 2)
        return path
    if shape == "sight":  # No class has this shape, so it never passes for a point.
        path.addEllipse(QPointF(), 0.36 * size, 0.36 * size)
        for arm in (QPointF(size, 0), QPointF(-size, 0), QPointF(0, size), QPointF(0, -size)):
            path.moveTo(arm * 0.14)
            path.lineTo(arm * 0.66)
        return path
    radii, count, first = _RINGS[shape]
    corners = []
    for corner in range(count):
        radius, angle = (
            size * radii[corner % len(radii)],
            math.radians(first + 360 * corner / count),
        )
        corners.append(QPointF(radius * math.cos(angle), radius * math.sin(angle)))
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path


def on_screen(painter: QPainter) -> bool:
    """Tell whether the painter makes pixels, and not an SVG or a PDF."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def paint_symbol(painter: QPainter, symbol: Symbol, *places: QPointF) -> None:
    if not on_screen(painter):
        _trace(painter, symbol, *places)
        return
    ratio = painter.deviceTransform().m11()
    pixmap = stamp(symbol, theme().scale, ratio)
    side = pixmap.width() / ratio
    for place in places:
        target = QRectF(place.x() - side / 2, place.y() - side / 2, side, side)
        painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


def _trace(painter: QPainter, symbol: Symbol, *places: QPointF) -> None:
    painter.setBrush(
        colour_of(symbol.fill, symbol.opacity) if symbol.fill else Qt.BrushStyle.NoBrush
    )
    edge = Pen(symbol.edge or "transparent", symbol.edge_width, opacity=symbol.opacity)
    painter.setPen(qt_pen(edge) if symbol.edge else Qt.PenStyle.NoPen)
    outline = _outline(symbol.shape, symbol.size * theme().scale)
    for place in places:
        painter.drawPath(outline.translated(place))


@lru_cache(maxsize=256)
def stamp(symbol: Symbol, scale: float, ratio: float) -> QPixmap:
    """The symbol in device pixels, at the theme's scale."""
    side = 2 * math.ceil((0.75 * symbol.size + symbol.edge_width) * scale * ratio)
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(ratio, ratio)
        _trace(painter, symbol, QPointF())
    return pixmap


@lru_cache(maxsize=32)
def atlas(symbols: tuple[Symbol, ...], scale: float, ratio: float) -> tuple[QPixmap, Floats]:
    """Put the symbols side by side in one pixmap, and give the rectangle of each as a row."""
    stamps = [stamp(symbol, scale, ratio) for symbol in symbols]
    sides = np.array([each.width() for each in stamps], float)
    lefts = sides.cumsum() - sides
    pixmap = QPixmap(int(sides.sum()), int(sides.max()))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        for left, each in zip(lefts.tolist(), stamps, strict=True):
            painter.drawPixmap(int(left), 0, each)
    return pixmap, np.column_stack([lefts, 0 * lefts, sides, sides])
