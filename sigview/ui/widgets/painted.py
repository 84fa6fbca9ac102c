"""Widgets that paint themselves, on the screen and in figures alike."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sigview.ui.style.theme import theme


class Painted(QWidget):
    """Unlike a label, it can change with every frame without disturbing the layout."""

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_figure(self, painter: QPainter) -> None:
        self.paint(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(painter)


def paint_fitted(
    painter: QPainter, text: str, left: float, middle: float, width: float, size: float,
    bold: bool = False,
) -> None:  # fmt: skip
    """Paint one line, smaller and then cut short if it must be."""
    t, shares = theme(), (1.0, 0.92, 0.84)
    size *= next((s for s in shares if t.text_width(text, size * s, bold) <= width), shares[1])
    metrics = t.metrics(size, bold)
    painter.setFont(t.font(size, bold))
    baseline = middle + (metrics.ascent() - metrics.descent()) / 2
    painter.drawText(QPointF(left, baseline), t.elided(text, width + 1, size, bold))
