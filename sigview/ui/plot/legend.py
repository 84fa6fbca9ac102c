"""A legend whose entries flow along the top of a plot."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from sigview.geometry.frame import Frame
from sigview.ui.style.symbols import colour_of, paint_symbol, qt_pen
from sigview.ui.style.theme import Pen, Symbol, theme

Entry = tuple[str, Pen | Symbol]

_SIZE = 11.5


class _Place(NamedTuple):
    text: str
    sample: Pen | Symbol
    x: float
    line: int
    lead: float  # the sample's width
    end: float


def paint_sample(
    painter: QPainter, sample: Pen | Symbol, left: float, y: float, width: float
) -> None:
    if isinstance(sample, Pen):
        painter.setPen(qt_pen(sample))
        painter.drawLine(QLineF(left, y, left + width, y))
    else:
        paint_symbol(painter, sample, QPointF(left + width / 2, y))


class Legend(NamedTuple):
    entries: Sequence[Entry]
    right: bool = False
    share: float = 1.0  # of the plot's width that a line may take
    inset: float = 0.0  # from the top, as a share of the plot's height

    def height(self, width: float) -> float:
        return (
            (self._placed(width)[-1].line + 1) * theme().metrics(_SIZE).height()
            if self.entries
            else 0
        )

    def _placed(self, room: float) -> list[_Place]:
        t, placed, x, line = theme(), [], 0.0, 0
        for name, sample in self.entries:
            text = t.elided(name, t.px(190), _SIZE)
            lead = t.px(22 if isinstance(sample, Pen) else 10)
            width = lead + 4 + t.text_width(text, _SIZE)
            if x and x + width > self.share * room - 20:
                x, line = 0.0, line + 1
            placed.append(_Place(text, sample, x, line, lead, x + width))
            x += width + t.px(9)
        return placed

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if not self.entries:
            return
        t, placed, height = theme(), self._placed(frame.width), self.height(frame.width)
        font, metrics, widest = t.font(_SIZE), t.metrics(_SIZE), max(place.end for place in placed)
        left = frame.width - widest - 10 if self.right else 10
        top = min(7, (frame.height - height) / 2) + self.inset * frame.height
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour_of(t.paper, 0.85))
        painter.drawRoundedRect(QRectF(left - 5, top - 3, widest + 10, height + 6), 4, 4)
        painter.setFont(font)
        for text, sample, x, line, lead, _ in placed:
            y = top + line * metrics.height()
            paint_sample(painter, sample, left + x, y + metrics.height() / 2, lead)
            painter.setPen(colour_of(t.ink))
            painter.drawText(QPointF(left + x + lead + 4, y + metrics.ascent()), text)
