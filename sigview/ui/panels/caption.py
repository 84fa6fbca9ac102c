"""The foot of a panel: its formula, with the live numbers beside it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from sigview.ui.formula import Formula, typeset
from sigview.ui.theme import theme
from sigview.ui.widgets import plain_tip

_MARGIN = 10
_LINES = 2
_ROOM = 270  # that the numbers need beside the formula


def paint_fitted(
    painter: QPainter, text: str, left: float, middle: float, width: float, size: float,
    bold: bool = False,
) -> bool:  # fmt: skip
    """Paint one line, smaller and then cut short if it must be. Returns whether it is whole."""
    for share in (1.0, 0.92, 0.84):
        font = theme().font(size * share, bold)
        metrics = QFontMetricsF(font)
        if metrics.horizontalAdvance(text) <= width:
            break
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width + 1)
    painter.setFont(font)
    painter.drawText(QPointF(left, middle + (metrics.ascent() - metrics.descent()) / 2), shown)
    return shown == text


class Caption(QWidget):
    """Its height depends on its width and its formula, and never on the numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[str] = ()
        self.latex = ""
        self._formula: Formula | None = None
        self._picture: QPixmap | None = None
        self._set_height()

    def set(self, latex: str, *lines: str) -> None:
        if latex != self.latex:
            self.latex, self._picture = latex, None
            self._formula = typeset(latex, theme().px(15), theme().ink)
            self._set_height()
            self.update()
        if lines != self.lines:
            self.lines = lines
            self.setAccessibleName("\n".join(lines))
            self.setToolTip(plain_tip("\n".join(lines)))
            self.update()

    @property
    def _stacked(self) -> bool:
        width = self._formula.width if self._formula else 0
        return self.width() - width - 3.6 * _MARGIN < theme().px(_ROOM)

    def _set_height(self) -> None:
        above = math.ceil(self._formula.height) + 2 if self._formula and self._stacked else 0
        self.setFixedHeight(theme().px(17 * _LINES + 8) + above)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None
        self._set_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._formula is None:
            return
        t, formula = theme(), self._formula
        band = formula.height + 4 if self._stacked else self.height() - 2
        scale = min(1.0, (self.width() - 2 * _MARGIN) / formula.width, band / formula.height)
        left = _MARGIN if self._stacked else formula.width * scale + 2.6 * _MARGIN
        with QPainter(self) as painter:
            self._paint_formula(painter, (band - formula.height * scale) / 2, scale)
            painter.setPen(t.ink)
            line = t.px(17)
            top = self.height() - t.px(5) - line * (_LINES + len(self.lines)) / 2
            for number, text in enumerate(self.lines):
                middle = top + (number + 0.5) * line
                paint_fitted(painter, text, left, middle, self.width() - left - _MARGIN, 12)

    def _paint_formula(self, painter: QPainter, top: float, scale: float) -> None:
        assert self._formula is not None
        if self.window().property("exporting"):
            self._formula.paint(painter, _MARGIN, top, scale)
            return
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as onto:
                self._formula.paint(onto, _MARGIN, top, scale)
        painter.drawPixmap(0, 0, self._picture)
