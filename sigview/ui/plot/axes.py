"""Axes with round ticks, a real minus sign, and titles that are never parsed."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sigview.ui.plot.library import AxisItem
from sigview.ui.style import numbers
from sigview.ui.style.symbols import qt_pen
from sigview.ui.style.theme import Pen, theme

Ticks = tuple[tuple[float, str], ...]


class Axis(NamedTuple):
    title: str
    span: tuple[float, float]
    ticks: Ticks | None = None  # None stands for round numbers.
    title_at: float | None = None  # An upright title is centred on this value, if there is one.

    def ticks_within(self, span: Sequence[float], pixels: float, upright: bool) -> Ticks:
        low, high = span
        if self.ticks is None:
            return _round_ticks(low, high, pixels, upright)
        within = tuple(tick for tick in self.ticks if low <= tick[0] <= high)
        return _legible(within, pixels / (high - low), upright)


def ticks_at(*values: float) -> Ticks:
    return tuple((value, numbers.short(value)) for value in values)


def round_up(value: float) -> float:
    """Go up to a round number, so that an axis does not creep with every small change."""
    value = max(value, 1e-300)
    power = 10.0 ** math.floor(math.log10(value))
    return next(
        power * step for step in (1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10, 12) if power * step >= value
    )


def _legible(ticks: Ticks, pixels_per_unit: float, upright: bool) -> Ticks:
    """Cut long names short, and leave out each name that would touch the one before it."""
    t, kept, edge = theme(), [], -math.inf
    places = sorted(value * pixels_per_unit for value, text in ticks if text)
    spacing = min((after - before for before, after in pairwise(places)), default=math.inf)
    room = t.px(130) if upright else max(spacing - 6, t.px(64))
    for value, text in sorted(ticks):
        shown, middle = t.elided(text, room, 11), value * pixels_per_unit
        half = (t.text_px(11) if upright else t.text_width(shown, 11) + 4) / 2
        if shown and middle - half >= edge:
            edge = middle + half
        else:
            shown = ""
        kept.append((value, shown))
    return tuple(kept)


def _round_ticks(low: float, high: float, pixels: float, upright: bool) -> Ticks:
    """Multiples of 1, 2 or 5 times a power of ten, as close together as their labels allow."""
    apart = theme().px(52)
    if upright:  # On a short axis they crowd together, since one alone would give no scale.
        apart = min(theme().px(34), max(round(pixels / 6), theme().px(15)))
    least = (high - low) * apart / max(pixels, 40)
    power = 10.0 ** math.floor(math.log10(least))
    for spacing in (power * step for step in (1, 2, 5, 10, 20, 50) if power * step >= least):
        steps = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
        ticks = tuple((step * spacing, numbers.tick(step * spacing, spacing)) for step in steps)
        widest = max((theme().text_width(text, 11) for _, text in ticks), default=0)
        if upright or widest + 14 < pixels * spacing / (high - low):
            break
    return ticks


class Ruler(AxisItem):  # type: ignore[misc]
    """pyqtgraph lays out the ticks and their labels; the pens and the text are the theme's."""

    def __init__(self, side: str) -> None:
        super().__init__(side, maxTickLength=4)
        self.setStyle(tickFont=theme().font(11), tickTextOffset=3, hideOverlappingLabels=False)
        self.setStyle(autoExpandTextSpace=False, textFillLimits=[(0, 10)])
        self.ticks: Ticks = ()
        self.setTicks([[]])

    def place(self, area: QRectF, span: Sequence[float], shown: bool) -> None:
        self.setVisible(shown)
        if self.orientation == "left":
            self.setWidth(area.width())
        else:
            self.setHeight(area.height())
        self.setGeometry(area)
        self.setRange(*span)

    def set_ticks(self, ticks: Ticks) -> None:
        if ticks != self.ticks:
            self.ticks = ticks
            self.setTicks([list(ticks)])

    def drawPicture(self, painter: QPainter, axis: Any, ticks: Any, texts: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(qt_pen(Pen(theme().tint(theme().muted, 0.6), 1 / theme().boldness)))
        for _, start, end in (axis, *ticks):
            painter.drawLine(start, end)
        painter.setFont(theme().font(11))
        painter.setPen(theme().muted)
        for rectangle, flags, text in texts:
            painter.drawText(rectangle, int(flags), text)
