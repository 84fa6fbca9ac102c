"""A table with a forest plot in its middle: a dot and a bar for each row's estimate."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from sigview.geometry.frame import Frame
from sigview.ui.plot.arrows import Arrow, OutOfView
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.layers import strength
from sigview.ui.plot.marks import Mark, Markers, Segments
from sigview.ui.style.symbols import qt_pen
from sigview.ui.style.theme import Pen, Symbol, theme
from sigview.ui.widgets.painted import Painted, paint_fitted

_MARGIN, _GAP = 10, 10
_LEAST_ROW, _MOST_ROW = 17, 34
_NARROWEST_PLOT, _WIDEST_NAME = 80, 150
_RUN_ON = 100
_SIZES = (14, 12, 11, 10)  # The type shrinks before any column is left out.


class Column(NamedTuple):
    layer: str
    title: str
    cells: list[str]
    need: int  # Where there is too little room, the columns with the least need are left out.
    after_plot: bool = False


class Entry(NamedTuple):
    name: str
    indented: bool = False
    symbol: Symbol | None = None
    estimate: float | None = None
    interval: tuple[float, float] | None = None
    before: float | None = None  # The estimate was here before the last change of terms.
    is_heading: bool = False  # A heading has no estimate, so its name may run on into that room.


class Contents(NamedTuple):
    entries: list[Entry]
    columns: list[Column]
    axis: Axis | None  # Without one there is no plot.
    hidden: frozenset[str] = frozenset()
    highlighted: str | None = None


class Forest(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.contents, self._size = Contents([], [], None), _SIZES[0]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_contents(self, contents: Contents) -> None:
        if contents != self.contents:
            self.contents = contents
            rows = zip(contents.entries, *(c.cells for c in contents.columns), strict=True)
            self.setAccessibleName("\n".join(" ".join([e.name, *cells]) for e, *cells in rows))
            self.update()

    @staticmethod
    def rows_in(height: int) -> int:
        """The header and the plot's scale take a row each."""
        return max(1, height // theme().px(_LEAST_ROW) - 2)

    def columns_on_show(self) -> list[Column]:
        contents = self.contents
        columns = [column for column in contents.columns if column.layer not in contents.hidden]
        for size in _SIZES:
            self._size = size
            if self._fit(columns) and (size <= 12 or self._row_height >= theme().px(_MOST_ROW)):
                break
        while len(columns) > 1 and not self._fit(columns):
            columns.remove(min(columns, key=lambda column: column.need))
        return columns

    def _fit(self, columns: list[Column]) -> bool:
        plot = theme().px(_NARROWEST_PLOT + _GAP) if self._has_plot else 0
        room = self.width() - 2 * _MARGIN - self._name_width() - plot
        return sum(map(self._width_of, columns)) <= room

    def _width_of(self, column: Column) -> float:
        widths = (theme().text_width(text, self._size) for text in (column.title, *column.cells))
        return max(widths) + theme().px(_GAP)

    @property
    def _row_height(self) -> float:
        return min(self.height() / (len(self.contents.entries) + 2), theme().px(_MOST_ROW))

    @property
    def _has_plot(self) -> bool:
        return self.contents.axis is not None and "intervals" not in self.contents.hidden

    def _name_width(self) -> float:
        t = theme()
        widths = (
            t.text_width(e.name, self._size) + t.px(10) * e.indented
            for e in self.contents.entries
            if not e.is_heading
        )
        return min(max(widths, default=0) + 2, max(t.px(_WIDEST_NAME), self.width() / 3.5))

    def paint(self, painter: QPainter) -> None:
        t, entries, columns = theme(), self.contents.entries, self.columns_on_show()
        line = self._row_height
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint_names(painter, line)
        left = _MARGIN + self._name_width()
        spare = self.width() - _MARGIN - left - sum(map(self._width_of, columns))
        extra = 0 if self._has_plot else min(spare / max(len(columns), 1), t.px(30))
        for after_plot in (False, True):
            for column in (column for column in columns if column.after_plot == after_plot):
                left += self._width_of(column) + extra
                self._paint_column(painter, column, left, line)
            if self._has_plot and not after_plot:
                gap = t.px(_GAP)
                self._paint_plot(
                    painter, QRectF(left + gap, line, spare - gap, line * len(entries))
                )
                left += spare

    def _paint_names(self, painter: QPainter, line: float) -> None:
        t, room = theme(), self._name_width()
        for place, entry in enumerate(self.contents.entries, 1):
            if not entry.indented or place == 1:
                y = place * line // 1 + 0.5
                painter.setPen(t.muted if place == 1 else t.tint(t.rule, 0.6))
                painter.drawLine(QLineF(_MARGIN, y, self.width() - _MARGIN, y))
            indent = t.px(10) * entry.indented
            painter.setPen(t.ink)
            middle, width = (place + 0.5) * line, room - indent + t.px(_RUN_ON) * entry.is_heading
            paint_fitted(painter, entry.name, _MARGIN + indent, middle, width, self._size)

    def _paint_column(self, painter: QPainter, column: Column, right: float, line: float) -> None:
        t = theme()
        painter.setOpacity(strength(column.layer, self.contents.highlighted))
        for place, text in enumerate([column.title, *column.cells]):
            painter.setPen(t.muted if place == 0 or column.layer == "before" else t.ink)
            width = t.text_width(text, self._size)
            paint_fitted(painter, text, right - width, (place + 0.5) * line, width, self._size)
        painter.setOpacity(1.0)

    def _paint_plot(self, painter: QPainter, area: QRectF) -> None:
        t, entries, axis = theme(), self.contents.entries, self.contents.axis
        assert axis is not None
        frame = Frame(*axis.span, len(entries) - 0.5, -0.5, area.width(), area.height())
        painter.save()
        painter.translate(area.topLeft())
        painter.setOpacity(strength("intervals", self.contents.highlighted))
        _paint_scale(painter, axis, frame, area.top())
        painter.setClipRect(QRectF(-6, 0, area.width() + 12, area.height()))
        for place, entry in enumerate(entries):
            for layer, mark in _marks(entry, place, t.paper):
                if layer not in self.contents.hidden:
                    painter.setOpacity(strength(layer, self.contents.highlighted))
                    mark.paint(painter, frame)
        painter.restore()


def _paint_scale(painter: QPainter, axis: Axis, frame: Frame, line: float) -> None:
    """The dashed upright marks no effect."""
    t = theme()

    def centred(text: str, x: float, y: float, size: float) -> None:
        width = min(t.text_width(text, size), frame.width + t.px(_GAP))
        painter.setPen(t.muted)
        paint_fitted(painter, text, x - width / 2, y, width, size)

    centred(axis.title, frame.width / 2, -line / 2, 11)
    for value, text in axis.ticks_within(axis.span, frame.width, upright=False):
        x = math.floor(frame.to_pixels((value, 0))[0]) + 0.5
        painter.setPen(qt_pen(t.guide_pen if value == 0 else Pen(t.grid, 1.0)))
        painter.drawLine(QPointF(x, 0), QPointF(x, frame.height))
        centred(text, x, frame.height + t.px(8), 11)


def _marks(entry: Entry, y: int, paper: str) -> list[tuple[str, Mark]]:
    if entry.estimate is None or entry.symbol is None:
        return []
    colour, muted = entry.symbol.fill or paper, theme().muted
    marks: list[tuple[str, Mark]] = []
    ends = entry.interval or (entry.estimate,)
    if entry.interval is not None:
        low, high = entry.interval
        marks.append(("intervals", Segments((low, y), (high, y), Pen(colour, 2.0))))
    marks.append(("intervals", OutOfView((ends, [y] * len(ends)), colour)))
    if entry.before is not None:
        moved = Arrow((entry.before, y - 0.3), (entry.estimate, y - 0.3), Pen(muted, 1.2), 6)
        hollow = entry.symbol._replace(fill=paper, edge=muted, edge_width=1.4)
        marks += [("before", moved), ("before", Markers((entry.before, y), hollow))]
    return [*marks, ("intervals", Markers((entry.estimate, y), entry.symbol))]
