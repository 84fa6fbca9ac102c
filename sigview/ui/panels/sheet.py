"""A small table of live numbers, set like one in a book."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from sigview.ui.painted import Painted, paint_fitted
from sigview.ui.plot.legend import paint_sample
from sigview.ui.theme import Pen, theme

_MARGIN = 10


class Row(NamedTuple):
    name: str
    cells: list[str]
    sample: Pen | None = None
    minor: bool = False  # a detail of the row above
    remark: str = ""  # instead of cells


class Sheet(Painted):
    """The first row is the header. The columns are equally wide, so numbers never move them."""

    def __init__(self, name_width: int, cell_width: int) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._widths = name_width, cell_width
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, rows: list[Row]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.setAccessibleName("\n".join(" ".join([r.name, *r.cells, r.remark]) for r in rows))
            self.setMinimumHeight(theme().px(14 * len(rows) + 8))
            self.update()

    def paint(self, painter: QPainter) -> None:
        if not self.rows:
            return
        t, count = theme(), len(self.rows[0].cells)
        room = self.width() - 2 * _MARGIN
        wanted = t.px(self._widths[0] + count * self._widths[1])
        line = min((self.height() - 6) / len(self.rows), t.px(28))
        size = 12 * min(1.15, room / wanted, line / t.px(15))
        first = room * t.px(self._widths[0]) / wanted
        width, top = (room - first) / count, (self.height() - line * len(self.rows)) / 2
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, row in enumerate(self.rows):
            y = top + number * line
            if number and not row.minor:
                painter.setPen(t.muted if number == 1 else t.tint(t.rule, 0.6))
                painter.drawLine(QLineF(_MARGIN, y // 1 + 0.5, _MARGIN + room, y // 1 + 0.5))
            indent = t.px(26) if row.sample or row.minor else 0
            if row.sample:
                paint_sample(painter, row.sample, _MARGIN, y + line / 2, t.px(21))
            painter.setPen(t.muted if row.minor or not number else t.ink)
            paint_fitted(painter, row.name, _MARGIN + indent, y + line / 2, first - indent, size)
            for place, text in enumerate(row.cells):
                _paint_cell(
                    painter, text, QRectF(_MARGIN + first + place * width, y, width, line), size
                )
            painter.setPen(t.muted)
            paint_fitted(
                painter, row.remark, _MARGIN + first + 8, y + line / 2, room - first - 8, size
            )


def _paint_cell(painter: QPainter, text: str, cell: QRectF, size: float) -> None:
    length = theme().text_width(text, size)
    room = min(length, cell.width() - 6)
    paint_fitted(painter, text, cell.right() - room, cell.center().y(), room, size)
