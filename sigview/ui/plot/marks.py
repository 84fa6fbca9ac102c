"""What a plot can show. A mark holds data coordinates, and paints itself in the frame's pixels.

Painting in pixels keeps pens true on dense screens, and makes SVG and PDF match the screen.
"""

import math
from typing import NamedTuple, Protocol

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike, NDArray
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.ui.style.symbols import colour_of, on_screen, paint_symbol, qt_pen, stamp
from sigview.ui.style.theme import Pen, Symbol, theme

_FAR = 30_000.0  # pixels; Qt's rasteriser is not exact beyond this


Places = ArrayLike | tuple[ArrayLike, ArrayLike]  # x and y: of one point, or of many


class Mark(Protocol):
    def paint(self, painter: QPainter, frame: Frame) -> None: ...


def _pixels(points: Places, frame: Frame) -> Floats:
    pixels = frame.to_pixels(np.asarray(points).reshape(2, -1))
    return np.asarray(np.minimum(np.maximum(pixels, -_FAR), _FAR))


class Line(NamedTuple):
    """A column of NaN breaks the line."""

    points: Places
    pen: Pen

    def paint(self, painter: QPainter, frame: Frame) -> None:
        pixels = _pixels(self.points, frame)
        if pixels.shape[1] < 2:
            return
        if self.pen.dashes or not on_screen(painter):
            painter.strokePath(_path(pixels), qt_pen(self.pen))
            return
        # Qt fills a whole stroked path slowly, and a jagged one very slowly.
        segments = np.concatenate([pixels[:, :-1], pixels[:, 1:]]).T
        if np.isnan(pixels.sum()):
            segments = segments[np.isfinite(segments).all(axis=1)]
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(segments))
        lines.ndarray()[:] = segments
        painter.setPen(qt_pen(self.pen, square=self.pen.opacity == 1))  # no gaps at the joints
        painter.drawLines(*lines.drawargs())


def _path(pixels: Floats) -> QPainterPath:
    """Broken at each column of NaN."""
    path, start = QPainterPath(), 0
    for end in [*np.flatnonzero(np.isnan(pixels[0] + pixels[1])).tolist(), pixels.shape[1]]:
        if end - start > 1:
            polygon = pg.functions.create_qpolygonf(end - start)
            pg.functions.ndarray_from_qpolygonf(polygon)[:] = pixels[:, start:end].T
            path.addPolygon(polygon)
        start = end + 1
    return path


class Rule(NamedTuple):
    """Lines right across the plot: upright ones at each x, and level ones at each y."""

    pen: Pen
    x: ArrayLike = ()
    y: ArrayLike = ()

    def paint(self, painter: QPainter, frame: Frame) -> None:
        across, down = frame.pixel.tolist()
        columns = [(x - frame.left) / across // 1 + 0.5 for x in np.ravel(self.x).tolist()]
        rows = [(y - frame.top) / down // 1 + 0.5 for y in np.ravel(self.y).tolist()]
        columns, rows = ([v for v in values if abs(v) < _FAR] for values in (columns, rows))
        pen = qt_pen(self.pen)
        if self.pen.dashes or pen.widthF() > 1.01 or not on_screen(painter):
            painter.setPen(pen)
            painter.drawLines([QLineF(c, 0, c, frame.height) for c in columns])
            painter.drawLines([QLineF(0, r, frame.width, r) for r in rows])
            return
        for c in columns:  # a hairline is filled much faster than it is drawn
            painter.fillRect(math.floor(c), 0, 1, int(frame.height), pen.color())
        for r in rows:
            painter.fillRect(0, math.floor(r), int(frame.width), 1, pen.color())


class Area(NamedTuple):
    """Polygons, with a column of NaN between them."""

    points: Places
    colour: str
    opacity: float = 1.0
    smooth: bool = True  # slower, and needless under an outline

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if not (path := _path(_pixels(self.points, frame))).isEmpty():
            painter.setRenderHint(
                QPainter.RenderHint.Antialiasing, self.smooth or not on_screen(painter)
            )
            painter.fillPath(path, colour_of(self.colour, self.opacity))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def box(left: float, right: float, bottom: float, top: float) -> Floats:
    return np.array([[left, right, right, left, left], [bottom, bottom, top, top, bottom]])


def under(x: Floats, y: Floats, base: float = 0.0) -> Floats:
    """The polygon between a curve and a level line."""
    return np.array([np.r_[x[0], x, x[-1]], np.r_[base, y, base]])


class Markers(NamedTuple):
    points: Places
    symbol: Symbol

    def paint(self, painter: QPainter, frame: Frame) -> None:
        x, y = pixels = _pixels(self.points, frame)
        if len(x) < 3 or not on_screen(painter):
            near = (
                p
                for p in pixels.T.tolist()
                if -20 < p[0] < frame.width + 20 and -20 < p[1] < frame.height + 20
            )
            paint_symbol(painter, self.symbol, *(QPointF(*place) for place in near))
            return
        pixels = pixels[:, np.isfinite(x + y)]
        ratio = painter.deviceTransform().m11()
        pixmap = stamp(self.symbol, theme().scale, ratio)
        stamps = PrimitiveArray(QPainter.PixmapFragment, 10)
        stamps.resize(pixels.shape[1])
        # Whole device pixels, unscaled, are copied many times faster than anything else.
        stamps.ndarray()[:, :2] = np.rint(pixels.T * ratio)
        stamps.ndarray()[:, 2:] = 0, 0, pixmap.width(), pixmap.height(), 1, 1, 0, 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.scale(1 / ratio, 1 / ratio)
        address, count = stamps.drawargs()
        painter.drawPixmapFragments(address, count, pixmap)
        painter.restore()


class Picture(NamedTuple):
    """Premultiplied ARGB values, one for each of the cells."""

    argb: NDArray[np.uint32]
    cells: Frame
    opaque: bool = False

    def paint(self, painter: QPainter, frame: Frame) -> None:
        kind = (
            QImage.Format.Format_RGB32 if self.opaque else QImage.Format.Format_ARGB32_Premultiplied
        )
        image = QImage(self.argb.data, self.argb.shape[1], self.argb.shape[0], kind)
        corners = [[self.cells.left, self.cells.right], [self.cells.top, self.cells.bottom]]
        (left, right), (top, bottom) = _pixels(corners, frame).tolist()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        broad = self.cells.width < frame.width / 6 and self.cells[:4] == frame[:4]
        if broad and on_screen(painter):
            image = _half_size(image, frame)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(left, top, right - left, bottom - top), image)
        painter.restore()


def _half_size(image: QImage, frame: Frame) -> QImage:
    """Smoothing is costly, and for broad cells it looks the same done in steps of two pixels."""
    half = QImage(int(frame.width) // 2, int(frame.height) // 2, image.format())
    with QPainter(half) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(half.rect(), image)
    return half


def heading(text: str, bold: bool = False) -> "Label":
    """For the strip above a plot."""
    return Label(text, (0, 0.5), (1, 0), None if bold else theme().muted, 0, bold)


class Label(NamedTuple):
    """Plain text beside a point, moved if need be to stay inside the plot."""

    text: str
    at: ArrayLike
    side: tuple[float, float] = (0, 0)  # (1, 0) is to the right of the point, and (0, 1) above it
    colour: str | None = None
    gap: float = 5
    bold: bool = False
    backing: str | None = None
    size: float = 11.5

    def paint(self, painter: QPainter, frame: Frame) -> None:
        t, style = theme(), (self.size, self.bold)
        font, metrics, text = (
            t.font(*style),
            t.metrics(*style),
            t.elided(self.text, frame.width - 12, *style),
        )
        width, height = t.text_width(text, *style) + 8, metrics.height() + 2
        (x,), (y,) = _pixels(self.at, frame).tolist()
        gap = self.gap * theme().scale
        left = x + self.side[0] * (gap + width / 2 - 4) - width / 2
        top = y - self.side[1] * (gap + height / 2 - 2) - height / 2
        left, top = max(0, min(left, frame.width - width)), max(0, min(top, frame.height - height))
        if self.backing:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour_of(self.backing, 0.88))
            painter.drawRoundedRect(QRectF(left, top, width, height), 4, 4)
        painter.setFont(font)
        painter.setPen(colour_of(self.colour or theme().ink))
        painter.drawText(QPointF(left + 4, top + 1 + metrics.ascent()), text)
