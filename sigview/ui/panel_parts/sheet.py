"""A small table of live numbers, set like one in a book."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from sigview.ui.plot.legend import paint_sample
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.painted import Painted, paint_fitted

_MARGIN = 10
_SIZE, _SMALLEST = 12, 8  # These are sizes of type.


class Row(NamedTuple):
    name: str
    cells: list[str]
    sample: Pen | None = None
    minor: bool = False  # It is a detail of the row above.
    remark: str = ""  # It takes the place of the cells.


class Sheet(Painted):
    """The first row is the header. Columns only ever widen, so that live numbers hold still."""

    def __init__(self) -> None:
        super().__init__()
        self._fold = 0
        self.rows: list[Row] = []
        self._widest: dict[tuple[int, int, int], float] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set(self, rows: list[Row], fold: int = 0) -> None:
        """`fold` is the number of columns after which the table may be broken in two."""
        if rows[:1] != self.rows[:1]:
            self._widest = {}
        if rows != self.rows:
            self.rows, self._fold = rows, fold
            self.setAccessibleName("\n".join(" ".join([r.name, *r.cells, r.remark]) for r in rows))
            self.setMinimumHeight(theme().px(14 * len(rows) + 8))
            self.update()

    def paint(self, painter: QPainter) -> None:
        if self.rows:
            self._paint_rows(painter, self.rows_as_set())

    def rows_as_set(self) -> list[Row]:
        """In a narrow, tall sheet the type is larger with the last columns folded underneath.

        If even the smallest type is too wide, whole columns give way, since a cut number misleads.
        """
        for kept in range(self._fold or len(self.rows[0].cells), 0, -1):
            rows = self._arranged(kept)
            if self._across(rows) * _SIZE * theme().scale >= theme().text_px(_SMALLEST) - 0.5:
                break
        return rows

    def _arranged(self, kept: int) -> list[Row]:
        fold = self._fold or len(self.rows[0].cells)
        gap = ["…"] * (kept < fold)
        above = [row._replace(cells=row.cells and row.cells[:kept] + gap) for row in self.rows]
        below = [row._replace(cells=row.cells[fold:]) for row in self.rows]
        pairs = zip(above, below, strict=True)
        whole = [row._replace(cells=row.cells + rest.cells) for row, rest in pairs]
        folded = above + [row for row in below if row.cells]
        tall_enough = self._line_height(folded) >= 1.15 * theme().text_px(_SMALLEST)
        better = tall_enough and self._type_size(folded) > 1.1 * self._type_size(whole)
        return folded if better else whole

    def _widths(self, rows: list[Row]) -> list[float]:
        """Give the width that the names need at the usual size, and then that of each column."""
        t, count = theme(), max(len(row.cells) for row in rows)
        widths = [t.px(26) + max(t.text_width(row.name, _SIZE) for row in rows)]
        for column in range(count):
            texts = (text for row in rows for text in row.cells[column : column + 1])
            key, width = (
                (len(rows), count, column),
                max(t.text_width(text, _SIZE) for text in texts),
            )
            self._widest[key] = max(self._widest.get(key, 0), width + t.px(9))
            widths.append(self._widest[key])
        return widths

    def _across(self, rows: list[Row]) -> float:
        return (self.width() - 2 * _MARGIN) / sum(self._widths(rows))

    def _line_height(self, rows: list[Row]) -> float:
        return min((self.height() - 6) / len(rows), theme().px(28 * _greatest_zoom()))

    def _type_size(self, rows: list[Row]) -> float:
        return _SIZE * min(
            1.15 * _greatest_zoom(),
            0.96 * self._across(rows),
            self._line_height(rows) / theme().px(15),
        )

    def _paint_rows(self, painter: QPainter, rows: list[Row]) -> None:
        t, room = theme(), self.width() - 2 * _MARGIN
        line, size, across = self._line_height(rows), self._type_size(rows), self._across(rows)
        edges = list(accumulate(width * across for width in self._widths(rows)))
        first, top = edges[0], (self.height() - line * len(rows)) / 2
        heads = (0, len(self.rows))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, row in enumerate(rows):
            y = top + number * line
            if number not in heads and not row.minor:
                painter.setPen(t.muted if number - 1 in heads else t.tint(t.rule, 0.6))
                painter.drawLine(QLineF(_MARGIN, y // 1 + 0.5, _MARGIN + room, y // 1 + 0.5))
            indent = t.px(26) * min(across, 1) if row.sample or row.minor else 0
            if row.sample:
                paint_sample(painter, row.sample, _MARGIN, y + line / 2, 0.8 * indent)
            painter.setPen(t.muted if row.minor or number in heads else t.ink)
            paint_fitted(
                painter, row.name, _MARGIN + indent, y + line / 2, first - indent + 6, size
            )
            for text, (left, right) in zip(row.cells, pairwise(edges), strict=False):
                _paint_cell(painter, text, QRectF(_MARGIN + left, y, right - left, line), size)
            painter.setPen(t.muted)
            paint_fitted(
                painter, row.remark, _MARGIN + first + 8, y + line / 2, room - first - 8, size
            )


def _greatest_zoom() -> float:
    """On the stage, a sheet that has the room grows to be read from the back row."""
    return 1.4 if theme().presenting else 1.0


def _paint_cell(painter: QPainter, text: str, cell: QRectF, size: float) -> None:
    length = theme().text_width(text, size)
    room = min(length, cell.width() - 2)
    paint_fitted(painter, text, cell.right() - room, cell.center().y(), room, size)
