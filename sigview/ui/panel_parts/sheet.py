"""A small table of live numbers, set like one in a book."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from sigview.ui.plot.legend import paint_sample
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.painted import Painted, paint_fitted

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
        self._fold = 0
        self.rows: list[Row] = []
        self._widths = name_width, cell_width
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, rows: list[Row], fold: int = 0) -> None:
        """`fold` is the number of columns after which the table may be broken in two."""
        if rows != self.rows:
            self.rows, self._fold = rows, fold
            self.setAccessibleName("\n".join(" ".join([r.name, *r.cells, r.remark]) for r in rows))
            self.setMinimumHeight(theme().px(14 * len(rows) + 8))
            self.update()

    def paint(self, painter: QPainter) -> None:
        if self.rows:
            self._paint_rows(painter, self.rows_as_set())

    def rows_as_set(self) -> list[Row]:
        """In a narrow, tall sheet the type is larger with the last columns folded underneath."""
        if not self._fold:
            return self.rows
        above = [row._replace(cells=row.cells[: self._fold]) for row in self.rows]
        below = [row._replace(cells=row.cells[self._fold :]) for row in self.rows]
        folded = above + [row for row in below if row.cells]
        return folded if self._type_size(folded) > 1.1 * self._type_size(self.rows) else self.rows

    def _wanted_width(self, rows: list[Row]) -> int:
        return theme().px(self._widths[0] + len(rows[0].cells) * self._widths[1])

    def _line_height(self, rows: list[Row]) -> float:
        return min((self.height() - 6) / len(rows), theme().px(28 * _greatest_zoom()))

    def _type_size(self, rows: list[Row]) -> float:
        across = (self.width() - 2 * _MARGIN) / self._wanted_width(rows)
        return 12 * min(1.15 * _greatest_zoom(), across, self._line_height(rows) / theme().px(15))

    def _paint_rows(self, painter: QPainter, rows: list[Row]) -> None:
        t, room = theme(), self.width() - 2 * _MARGIN
        line, size = self._line_height(rows), self._type_size(rows)
        first = room * t.px(self._widths[0]) / self._wanted_width(rows)
        width, top = (room - first) / len(rows[0].cells), (self.height() - line * len(rows)) / 2
        heads = (0, len(self.rows))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, row in enumerate(rows):
            y = top + number * line
            if number not in heads and not row.minor:
                painter.setPen(t.muted if number - 1 in heads else t.tint(t.rule, 0.6))
                painter.drawLine(QLineF(_MARGIN, y // 1 + 0.5, _MARGIN + room, y // 1 + 0.5))
            indent = t.px(26) if row.sample or row.minor else 0
            if row.sample:
                paint_sample(painter, row.sample, _MARGIN, y + line / 2, t.px(21))
            painter.setPen(t.muted if row.minor or number in heads else t.ink)
            paint_fitted(painter, row.name, _MARGIN + indent, y + line / 2, first - indent, size)
            for place, text in enumerate(row.cells):
                _paint_cell(
                    painter, text, QRectF(_MARGIN + first + place * width, y, width, line), size
                )
            painter.setPen(t.muted)
            paint_fitted(
                painter, row.remark, _MARGIN + first + 8, y + line / 2, room - first - 8, size
            )


def _greatest_zoom() -> float:
    """On the stage, a sheet that has the room grows to be read from the back row."""
    return 1.4 if theme().presenting else 1.0


def _paint_cell(painter: QPainter, text: str, cell: QRectF, size: float) -> None:
    length = theme().text_width(text, size)
    room = min(length, cell.width() - 6)
    paint_fitted(painter, text, cell.right() - room, cell.center().y(), room, size)
