"""Axes with round ticks, a real minus sign, and titles that are never parsed."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from sigview.geometry.frame import Frame
from sigview.ui.style import numbers
from sigview.ui.style.symbols import colour_of, qt_pen
from sigview.ui.style.theme import Pen, Theme, theme

Ticks = tuple[tuple[float, str], ...]

_TICK, _GAP, _OVERHANG = 4, 3, 15  # These are in pixels.


class Axis(NamedTuple):
    title: str
    span: tuple[float, float]
    ticks: Ticks | None = None  # None stands for round numbers.
    title_at: float | None = None  # An upright title is centred on this value, if there is one.

    def ticks_within(self, span: Sequence[float], pixels: float, upright: bool) -> Ticks:
        low, high = span
        if self.ticks is None:
            return _round_ticks(low, high, pixels, upright, theme())
        within = tuple(tick for tick in self.ticks if low <= tick[0] <= high)
        return _legible(within, pixels / (high - low), upright)


@lru_cache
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


@lru_cache
def _round_ticks(low: float, high: float, pixels: float, upright: bool, t: Theme) -> Ticks:
    """Multiples of 1, 2 or 5 times a power of ten, as close together as their labels allow."""
    apart = t.px(52)
    if upright:  # On a short axis they crowd together, since one alone would give no scale.
        apart = min(t.px(34), max(round(pixels / 6), t.px(15)))
    least = (high - low) * apart / max(pixels, 40)
    power = 10.0 ** math.floor(math.log10(least))
    for spacing in (power * step for step in (1, 2, 5, 10, 20, 50) if power * step >= least):
        steps = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
        ticks = tuple((step * spacing, numbers.tick(step * spacing, spacing)) for step in steps)
        widest = max((t.text_width(text, 11) for _, text in ticks), default=0)
        if upright or widest + 14 < pixels * spacing / (high - low):
            break
    return ticks


class Ruler(NamedTuple):
    """An axis's line, ticks and numbers, painted just outside the frame."""

    upright: bool
    ticks: Ticks

    def paint(self, painter: QPainter, frame: Frame) -> None:
        """Lines run through the middles of pixels, so that each tick meets its line of the grid."""
        t, metrics, left, bottom = theme(), theme().metrics(11), -0.5, frame.height + 0.5
        end = (left, 0) if self.upright else (frame.width, bottom)
        lines = [QLineF(left, bottom, *end)]
        painter.setFont(t.font(11))
        painter.setPen(colour_of(t.muted))
        for value, text in self.ticks:
            x, y = (place // 1 + 0.5 for place in frame.pixel_at((value, value)))
            width = t.text_width(text, 11)
            if self.upright:
                lines.append(QLineF(left - _TICK, y, left, y))
                baseline = y + (metrics.ascent() - metrics.descent()) / 2
                painter.drawText(QPointF(-_TICK - _GAP - width, baseline), text)
            else:
                lines.append(QLineF(x, bottom, x, bottom + _TICK))
                if -_OVERHANG <= x - width / 2 <= frame.width + _OVERHANG - width:
                    baseline = frame.height + _TICK + _GAP + metrics.ascent()
                    painter.drawText(QPointF(x - width / 2, baseline), text)
        painter.setPen(qt_pen(Pen(t.tint(t.muted, 0.6), 1 / t.boldness)))
        painter.drawLines(lines)
