"""Things in a plot that can be dragged, or moved with the arrow keys."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.ui.style.symbols import paint_symbol, qt_pen
from sigview.ui.style.theme import Pen, Symbol, Theme, theme

_SIZES = {"cross": 20, "dot": 18, "knob": 12}
_LINE_REACH = 6


class Handle(NamedTuple):
    tip: str  # It says what dragging the handle does.
    at: ArrayLike
    move: Callable[[Floats], object]  # It is given the place that the handle was dragged to.
    colour: str
    style: Literal["cross", "dot", "knob"] = "knob"
    line: Floats | None = None  # The handle can be taken anywhere between these two ends.
    stride: float = 0.0  # An arrow key moves it at least this far along x, in the plot's units.

    @property
    def radius(self) -> float:
        return _SIZES[self.style] * theme().scale / 2

    def rectangle(self, frame: Frame) -> QRectF:
        x, y = frame.pixel_at(self.at)
        return QRectF(x - self.radius, y - self.radius, 2 * self.radius, 2 * self.radius)

    def paint(self, painter: QPainter, frame: Frame, hovered: bool, focused: bool) -> None:
        ratio = painter.deviceTransform().m11()
        picture = _picture(self.style, self.colour, hovered or focused, focused, theme(), ratio)
        x, y = frame.pixel_at(self.at)
        half = picture.width() / ratio / 2
        painter.drawPixmap(QPointF(x - half, y - half), picture)


@lru_cache(maxsize=64)
def _picture(style: str, colour: str, lit: bool, focused: bool, t: Theme, ratio: float) -> QPixmap:
    """Points are filled, so a handle is hollow and has a halo."""
    size = _SIZES[style]
    halo, opacity = (size + 13, 0.3) if lit else (size + 8, 0.16)
    side = 2 * math.ceil((halo / 2 + 2) * t.scale * ratio)
    picture, middle = QPixmap(side, side), QPointF(side, side) / ratio / 2
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_symbol(painter, Symbol("circle", halo, colour, None, opacity), middle)
        if focused:
            paint_symbol(painter, Symbol("circle", halo, None, t.ink, edge_width=1.5), middle)
        paint_symbol(painter, Symbol("circle", size, t.paper, colour, edge_width=2.2), middle)
        if style == "dot":
            paint_symbol(painter, Symbol("sight", 11, None, colour, edge_width=1.2), middle)
        elif style == "cross":
            painter.setPen(qt_pen(Pen(colour, 2.0)))
            arms = QPointF(t.px(6), 0), QPointF(0, t.px(6))
            painter.drawLines([QLineF(middle - arm, middle + arm) for arm in arms])
    return picture


def handle_at(handles: dict[str, Handle], pixel: Floats, frame: Frame) -> str | None:
    """The handle under the pointer: the nearest knob, or failing that a line."""

    def nearest(gaps: Iterable[tuple[float, str]], reach: float) -> str | None:
        return min(((gap, name) for gap, name in gaps if gap <= reach), default=(0, None))[1]

    knobs = (
        (float(np.hypot(*(frame.to_pixels(h.at) - pixel))) - h.radius, name)
        for name, h in handles.items()
    )
    lines = (
        (_distance_to(frame.to_pixels(h.line), pixel), name)
        for name, h in handles.items()
        if h.line is not None
    )
    return nearest(knobs, 4) or nearest(lines, _LINE_REACH)


def _distance_to(ends: Floats, pixel: Floats) -> float:
    start, along = ends[:, 0], ends[:, 1] - ends[:, 0]
    share = np.clip((pixel - start) @ along / (along @ along or 1.0), 0, 1)
    return float(np.hypot(*(start + share * along - pixel)))
