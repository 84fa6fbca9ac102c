"""A panel's title, which also says when the panel is behind."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.painted import Painted, paint_fitted


class Heading(Painted):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text, self.late = text, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme().px(24))

    def set(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def set_late(self, late: bool) -> None:
        if late != self.late:
            self.late = late
            self.update()

    def paint(self, painter: QPainter) -> None:
        t, room, middle = theme(), self.width(), self.height() / 2
        if self.late:
            room -= t.px(100)
            painter.setPen(t.ochre)
            paint_fitted(painter, "● " + tr("updating…"), room + 4, middle, t.px(96), 11.5)
        painter.setPen(t.ink)
        paint_fitted(painter, self.text, 0, middle, room, 12.5, bold=True)
