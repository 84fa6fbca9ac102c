"""Widgets that paint themselves, on the screen and in figures alike."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sigview.ui.theme import theme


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
    for share in (1.0, 0.92, 0.84):
        font = theme().font(size * share, bold)
        metrics = QFontMetricsF(font)
        if metrics.horizontalAdvance(text) <= width:
            break
    else:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width + 1)
    painter.setFont(font)
    painter.drawText(QPointF(left, middle + (metrics.ascent() - metrics.descent()) / 2), text)
