"""A legend whose entries flow along the top of a plot."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from sigview.geometry.frame import Frame
from sigview.ui.plot.layers import layer_of, strength
from sigview.ui.style.symbols import colour_of, on_screen, paint_symbol, qt_pen
from sigview.ui.style.theme import Pen, Symbol, Theme, theme

_SIZE = 11.5
_MARGIN = 10


class Entry(NamedTuple):
    text: str
    sample: Pen | Symbol | None  # Without one, the entry is a remark.
    layer: str = ""  # The entry is hidden with this layer, and a click on it names the layer.


def paint_sample(
    painter: QPainter, sample: Pen | Symbol, left: float, y: float, width: float
) -> None:
    if isinstance(sample, Pen):
        if sample.dashes:  # Dashes grow with the width, and a second one must fit.
            sample = sample._replace(width=min(sample.width, 2.4))
        painter.setPen(qt_pen(sample))
        painter.drawLine(QLineF(left, y, left + width, y))
    else:
        paint_symbol(painter, sample, QPointF(left + width / 2, y))


class Legend(NamedTuple):
    entries: Sequence[Entry | tuple[str, Pen | Symbol]]
    right: bool = False
    share: float = 1.0  # A line may take this share of the plot's width.
    inset: float = 0.0  # It lies this far from the top, as a share of the plot's height.
    highlighted: str | None = None

    def of_layers(self, hidden: frozenset[str], highlighted: str | None) -> "Legend":
        """Leave out the entries of hidden layers, and dim all but the highlighted one."""
        entries = (Entry(*entry) for entry in self.entries)
        shown = tuple(entry for entry in entries if layer_of(entry.layer) not in hidden)
        return self._replace(entries=shown, highlighted=highlighted)

    def height(self, width: float) -> float:
        return max((box.bottom() for _, box in self._flowed(width)), default=0.0)

    def rectangles(self, frame: Frame) -> list[QRectF]:
        return [_around(self.placed(frame))]

    def placed(self, frame: Frame) -> list[tuple[Entry, QRectF]]:
        """Give each entry with its rectangle, in the frame's pixels."""
        flowed = self._flowed(frame.width)
        whole = _around(flowed)
        left = frame.width - whole.width() - _MARGIN if self.right else _MARGIN
        top = min(7, (frame.height - whole.height()) / 2) + self.inset * frame.height
        return [(entry, box.translated(left, top)) for entry, box in flowed]

    def _flowed(self, room: float) -> list[tuple[Entry, QRectF]]:
        return _flow(tuple(self.entries), room, self.share, theme())

    def paint(self, painter: QPainter, frame: Frame) -> None:
        """A legend seldom changes, so on the screen it is painted once and then copied."""
        if self.entries and on_screen(painter):
            fixed, size = self._replace(entries=tuple(self.entries)), Frame(0, 1, 0, 1, *frame[4:])
            painter.drawPixmap(*_picture(fixed, size, theme(), painter.deviceTransform().m11()))
        elif self.entries:
            self.trace(painter, self.placed(frame))

    def trace(self, painter: QPainter, placed: list[tuple[Entry, QRectF]]) -> None:
        t = theme()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(t.paper, 0.85))
        painter.drawRoundedRect(_around(placed).adjusted(-5, -3, 5, 3), 4, 4)
        painter.setFont(t.font(_SIZE))
        for entry, box in placed:
            lead = _sample_width(entry)
            painter.setOpacity(max(strength(entry.layer, self.highlighted), 0.4))
            if entry.sample:
                paint_sample(painter, entry.sample, box.left(), box.center().y(), lead)
            painter.setPen(colour_of(t.ink if entry.sample else t.muted))
            painter.drawText(
                box.topLeft() + QPointF(lead + 4, t.metrics(_SIZE).ascent()), entry.text
            )
        painter.setOpacity(1.0)


@lru_cache(maxsize=32)
def _flow(
    entries: tuple[Entry | tuple[str, Pen | Symbol], ...], room: float, share: float, t: Theme
) -> list[tuple[Entry, QRectF]]:
    flowed, x, y, line = [], 0.0, 0.0, t.metrics(_SIZE).height()
    for entry in (Entry(*entry) for entry in entries):
        text = t.elided(entry.text, t.px(230) if entry.sample else room - 2 * _MARGIN, _SIZE)
        width = _sample_width(entry) + 4 + t.text_width(text, _SIZE)
        if x and x + width > share * room - 2 * _MARGIN:
            x, y = 0.0, y + line
        flowed.append((entry._replace(text=text), QRectF(x, y, width, line)))
        x += width + t.px(10)
    return flowed


@lru_cache(maxsize=16)
def _picture(legend: Legend, frame: Frame, t: Theme, ratio: float) -> tuple[QPoint, QPixmap]:
    placed = legend.placed(frame)
    box = _around(placed).adjusted(-6, -4, 6, 4).toAlignedRect()
    picture = QPixmap(box.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-box.topLeft())
        legend.trace(painter, placed)
    return box.topLeft(), picture


def _sample_width(entry: Entry) -> int:
    if entry.sample is None:
        return -4
    return theme().px(22 if isinstance(entry.sample, Pen) else max(10, entry.sample.size))


def _around(placed: list[tuple[Entry, QRectF]]) -> QRectF:
    whole = QRectF()
    for _, box in placed:
        whole = whole.united(box)
    return whole
