"""What a plot can show. A mark holds data coordinates, and paints itself in the frame's pixels.

Painting in pixels keeps pens true on dense screens, and makes SVG and PDF match the screen.
"""

import math
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from sigview.core.arrays import Floats, Ints
from sigview.geometry.frame import Frame
from sigview.ui.plot import library
from sigview.ui.style.symbols import atlas, colour_of, on_screen, paint_symbol, qt_pen
from sigview.ui.style.theme import Pen, Symbol, theme

_FAR = 30_000.0  # Qt's rasteriser is not exact beyond this many pixels.
_OVERHANG = 25  # A marker this many pixels outside the plot cannot reach into it.


Places = ArrayLike | tuple[ArrayLike, ArrayLike]  # These are x and y, of one point or of many.


class Mark(Protocol):
    def paint(self, painter: QPainter, frame: Frame) -> None: ...


def to_pixels(points: Places, frame: Frame) -> Floats:
    corner, stretch = _corner_and_stretch(frame)
    pixels: Floats = np.asarray(points).reshape(2, -1) - corner
    pixels *= stretch
    return pixels.clip(-_FAR, _FAR, out=pixels)


@lru_cache(maxsize=64)
def _corner_and_stretch(frame: Frame) -> tuple[Floats, Floats]:
    return np.array([[frame.left], [frame.top]], float), 1 / frame.pixel[:, None]


class Line(NamedTuple):
    """A column of NaN breaks the line."""

    points: Places
    pen: Pen

    def paint(self, painter: QPainter, frame: Frame) -> None:
        pixels = to_pixels(self.points, frame)
        if pixels.shape[1] < 2:
            return
        if self.pen.dashes or not on_screen(painter):
            painter.strokePath(path_through(pixels), qt_pen(self.pen))
            return
        # Qt fills a whole stroked path slowly, and a jagged one very slowly.
        paint_segments(painter, pixels[:, :-1], pixels[:, 1:], self.pen, joined=True)


class Segments(NamedTuple):
    """Separate straight lines, such as sticks or error bars, each from its start to its end."""

    start: Places
    end: Places
    pen: Pen

    def paint(self, painter: QPainter, frame: Frame) -> None:
        paint_segments(painter, to_pixels(self.start, frame), to_pixels(self.end, frame), self.pen)


def paint_segments(
    painter: QPainter, start: Floats, end: Floats, pen: Pen, joined: bool = False
) -> None:
    segments = np.concatenate([start, end]).T
    if math.isnan(segments.sum()):
        segments = segments[np.isfinite(segments).all(axis=1)]
    if len(segments):
        painter.setPen(qt_pen(pen, square=joined and pen.opacity == 1))  # This closes the joints.
        library.draw_segments(painter, segments)


def path_through(pixels: Floats) -> QPainterPath:
    """The path is broken at each column of NaN."""
    path, start = QPainterPath(), 0
    for end in [*np.isnan(pixels[0] + pixels[1]).nonzero()[0].tolist(), pixels.shape[1]]:
        if end - start > 1:
            path.addPolygon(library.polygon(pixels[:, start:end]))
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
        painter.setPen(qt_pen(self.pen))
        upright = [QLineF(c, 0, c, frame.height) for c in columns]
        painter.drawLines([*upright, *(QLineF(0, r, frame.width, r) for r in rows)])


class Grid(NamedTuple):
    """Its lines are thin rectangles, which Qt fills much faster than it draws lines."""

    lines: list[QRect]

    @classmethod
    def at(cls, x: list[float], y: list[float], frame: Frame) -> "Grid":
        columns = (math.floor(frame.pixel_at((value, 0))[0]) for value in x)
        rows = (math.floor(frame.pixel_at((0, value))[1]) for value in y)
        upright = [QRect(column, 0, 1, int(frame.height)) for column in columns]
        return cls([*upright, *(QRect(0, row, int(frame.width), 1) for row in rows)])

    def paint(self, painter: QPainter, frame: Frame) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(theme().grid))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawRects(self.lines)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


class Area(NamedTuple):
    """Polygons, with a column of NaN between them."""

    points: Places
    colour: str
    opacity: float = 1.0
    smooth: bool = True  # Smoothing is slower, and is needless under an outline.

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if not (path := path_through(to_pixels(self.points, frame))).isEmpty():
            painter.setRenderHint(
                QPainter.RenderHint.Antialiasing, self.smooth or not on_screen(painter)
            )
            painter.fillPath(path, colour_of(self.colour, self.opacity))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def box(left: float, right: float, bottom: float, top: float) -> Floats:
    return np.array([[left, right, right, left, left], [bottom, bottom, top, top, bottom]])


def under(x: Floats, y: Floats, base: float = 0.0) -> Floats:
    """The polygon between a curve and a level line."""
    return np.concatenate([[[x[0]], [base]], [x, y], [[x[-1]], [base]]], axis=1)


def between(x: Floats, low: Floats, high: Floats) -> Floats:
    """The polygon between two curves, such as the ends of an interval."""
    return np.concatenate([[x, low], [x[::-1], high[::-1]]], axis=1)


class Markers(NamedTuple):
    points: Places
    symbol: Symbol

    def paint(self, painter: QPainter, frame: Frame) -> None:
        points = np.asarray(self.points)
        if (count := points.size // 2) == 1:  # It may lie between pixels, and so glides smoothly.
            x, y = frame.pixel_at(points)
            if abs(x) < _FAR and abs(y) < _FAR:
                paint_symbol(painter, self.symbol, QPointF(x, y))
            return
        pixels = to_pixels(points, frame)
        paint_symbols(painter, frame, pixels, (self.symbol,), np.zeros(count, int), np.ones(count))


def paint_symbols(
    painter: QPainter, frame: Frame, pixels: Floats, symbols: tuple[Symbol, ...], which: Ints,
    opacity: Floats,
) -> None:  # fmt: skip
    """Paint `symbols[which[i]]` at each pixel i, in that order."""
    middle = np.array([[frame.width], [frame.height]]) / 2
    near = (np.abs(pixels - middle) < middle + _OVERHANG * theme().scale).all(axis=0)
    if not near.all():
        pixels, which, opacity = pixels[:, near], which[near], opacity[near]
    painter.save()
    if not on_screen(painter):
        strength = painter.opacity()
        for place, k, own in zip(pixels.T.tolist(), which.tolist(), opacity.tolist(), strict=True):
            painter.setOpacity(strength * own)
            paint_symbol(painter, symbols[k], QPointF(*place))
    elif len(which):
        to_device = painter.deviceTransform()
        ratio, offset = to_device.m11(), (to_device.dx(), to_device.dy())
        pixmap, parts = atlas(symbols, theme().scale, ratio)
        # Whole device pixels, unscaled, are copied many times faster than anything else.
        fragments = np.empty((len(which), 10))
        fragments[:, :2], fragments[:, 2:6] = np.rint(pixels.T * ratio + offset), parts[which]
        fragments[:, 6:9], fragments[:, 9] = (1, 1, 0), opacity
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setTransform(to_device.inverted()[0], combine=True)
        library.draw_fragments(painter, fragments, pixmap)
    painter.restore()


class Picture(NamedTuple):
    """Each cell has a premultiplied ARGB value. An opaque picture lies under the grid."""

    argb: NDArray[np.uint32]
    cells: Frame
    opaque: bool = False

    def paint(self, painter: QPainter, frame: Frame) -> None:
        kind = (
            QImage.Format.Format_RGB32 if self.opaque else QImage.Format.Format_ARGB32_Premultiplied
        )
        image = QImage(self.argb.data, self.argb.shape[1], self.argb.shape[0], kind)
        left, top = frame.pixel_at((self.cells.left, self.cells.top))
        right, bottom = frame.pixel_at((self.cells.right, self.cells.bottom))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        broad = self.cells.width < frame.width / 6 and self.cells[:4] == frame[:4]
        if broad and on_screen(painter):
            image = _smoothed(image, frame)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(left, top, right - left, bottom - top), image)
        painter.restore()


def _smoothed(image: QImage, frame: Frame) -> QImage:
    """Smoothing is costly, and for broad cells it looks the same done in steps of three pixels."""
    small = QImage(int(frame.width) // 3, int(frame.height) // 3, image.format())
    with QPainter(small) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(small.rect(), image)
    return small


def heading(text: str, bold: bool = False) -> "Label":
    """Make a label for the strip above a plot."""
    return Label(text, (0, 0.5), (1, 0), None if bold else theme().muted, 0, bold)


class Label(NamedTuple):
    """Plain text beside a point, moved if need be to stay inside the plot and in the clear."""

    text: str
    at: ArrayLike
    side: tuple[float, float] = (0, 0)  # (1, 0) is to the right of the point, and (0, 1) above.
    colour: str | None = None
    gap: float = 5
    bold: bool = False
    backing: str | None = None
    size: float = 11.5

    def rectangle(self, frame: Frame) -> QRectF:
        t, style = theme(), (self.size, self.bold)
        width = t.text_width(self._fitted(frame), *style) + 8
        height, gap = t.metrics(*style).height() + 2, self.gap * t.scale
        x, y = frame.pixel_at(self.at)
        left = x + self.side[0] * (gap + width / 2 - 4) - width / 2
        top = y - self.side[1] * (gap + height / 2 - 2) - height / 2
        left, top = max(0, min(left, frame.width - width)), max(0, min(top, frame.height - height))
        return QRectF(left, top, width, height)

    def paint(self, painter: QPainter, frame: Frame) -> None:
        self.paint_in(painter, frame, self.rectangle(frame))

    def paint_in(self, painter: QPainter, frame: Frame, place: QRectF) -> None:
        t, style = theme(), (self.size, self.bold)
        if self.backing:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour_of(self.backing, 0.88))
            painter.drawRoundedRect(place, 4, 4)
        painter.setFont(t.font(*style))
        painter.setPen(colour_of(self.colour or t.ink))
        baseline = place.topLeft() + QPointF(4, 1 + t.metrics(*style).ascent())
        painter.drawText(baseline, self._fitted(frame))

    def fits(self, frame: Frame) -> bool:
        return self._fitted(frame) == self.text

    def _fitted(self, frame: Frame) -> str:
        return theme().elided(self.text, frame.width - 12, self.size, self.bold)
