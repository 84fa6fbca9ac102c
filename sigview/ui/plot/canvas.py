"""A plot's picture: pyqtgraph's view box and axes, with marks painted in between."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem

from sigview.geometry.frame import Frame
from sigview.ui.plot.axes import Axis, Ruler
from sigview.ui.plot.marks import Mark, Picture, Rule
from sigview.ui.style.symbols import colour_of
from sigview.ui.style.theme import Pen, theme
from sigview.ui.widgets.guard import guarded
from sigview.ui.widgets.painted import paint_fitted

pg.setConfigOptions(mouseRateLimit=0)

_BLANK = Axis("", (0, 1), ())


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    """Marks are painted in the order in which they were added, the grid above any backdrop."""

    reframed = Signal()  # by the user, or by a change of size
    steered = Signal()  # by the user

    def __init__(self, movable: bool = False) -> None:
        super().__init__(background=theme().paper)
        self.marks: dict[str, Mark] = {}
        self.backdrop: list[Picture] = []
        self._top = 6
        self.strip: tuple[Mark, ...] = ()
        self.grid = True
        self.least_margin = 27  # for the upright axis's numbers, so that stacked plots line up
        self.frame = Frame(0, 1, 0, 1, 100, 100)
        self.axes = (_BLANK, _BLANK)
        self._rulers = (Ruler("bottom"), Ruler("left"))
        self._box = pg.ViewBox(enableMenu=False, enableMouse=movable, defaultPadding=0)
        self._box.disableAutoRange()
        self._box.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape, False)
        self._layers = (_Layer(self._paint_inside), _Layer(self._paint_titles))
        for item in (self._box, *self._layers, *self._rulers):
            self.scene().addItem(item)
        self._box.sigRangeChangedManually.connect(self._steered)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(120, 56)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.viewport().setAcceptDrops(False)

    @property
    def area(self) -> QRectF:
        """Where the data is drawn, in the widget's pixels."""
        return self._layers[0].rectangle

    def set_axes(self, x: Axis, y: Axis, equal: bool = False, force: bool = False) -> None:
        """A span that is as it was keeps the user's panning and zooming, unless `force`d."""
        if (x, y) == self.axes and not force:
            return
        respan = force or (x.span, y.span) != tuple(axis.span for axis in self.axes)
        self.axes = (x, y)
        if respan:
            self._box.setAspectLocked(equal)
            self._box.setRange(xRange=x.span, yRange=y.span)
            (left, right), (bottom, top) = x.span, y.span
            self._box.setLimits(  # zooming stops long before floats run out
                minXRange=max((right - left) / 1e5, abs(right) / 1e13),
                minYRange=max((top - bottom) / 1e5, abs(top) / 1e13),
                maxXRange=(right - left) * 1e4,
                maxYRange=(top - bottom) * 1e4,
            )
            self._box.setRange(xRange=x.span, yRange=y.span)
        self._lay_out()

    def allow_moving(self, x: bool, y: bool) -> None:
        if self._box.mouseEnabled() != [x, y]:
            self._box.setMouseEnabled(x, y)

    def zoom(self, factor: float) -> None:
        x, y = (1 / factor if allowed else None for allowed in self._box.mouseEnabled())
        self._box.scaleBy(x=x, y=y)
        self._steered()

    def pan(self, across: float, up: float) -> None:
        """By shares of the width and the height."""
        left, right, bottom, top = self.frame[:4]
        up *= self._box.mouseEnabled()[1]
        self._box.translateBy(x=across * (right - left), y=up * (top - bottom))
        self._steered()

    def look_at(self, frame: Frame) -> None:
        self._box.setRange(xRange=frame[0:2], yRange=frame[2:4])
        self._lay_out()

    def repaint_marks(self) -> None:
        self.viewport().update(self.area.toAlignedRect())

    def paint_over(self, painter: QPainter) -> None:
        """Paint above the marks, in the frame's pixels. Figures leave this out."""

    def paint_figure(self, painter: QPainter) -> None:
        inside = self._layers[0]
        inside.hide()  # Qt's SVG writer would keep its clip for everything else in the scene
        self.scene().render(painter, QRectF(self.rect()), QRectF(self.rect()))
        inside.show()
        self._paint_marks(painter)

    def set_strip(self, *marks: Mark, height: float = 0) -> None:
        """Marks for a band above the plot, at least a line high, in coordinates from 0 to 1."""
        if marks != self.strip:
            self.strip = marks
            self.viewport().update()
        if (top := round(max(height, theme().metrics(11).height()) + 8)) != self._top:
            self._top = top
            self._moved()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        """Most frames change only the marks, and can skip the scene with its axes."""
        if not self.area.contains(QRectF(event.rect())):
            super().paintEvent(event)
            return
        with QPainter(self.viewport()) as painter:
            if not self.backdrop or self.backdrop[0].cells[:4] != self.frame[:4]:
                painter.fillRect(event.rect(), colour_of(theme().paper))
            self._paint_inside(painter)

    @guarded
    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:  # pyqtgraph also calls this while it is being made
            self._moved()

    def _steered(self) -> None:
        self._moved()
        self.steered.emit()

    def _moved(self) -> None:
        self._lay_out()
        self.reframed.emit()

    def _lay_out(self) -> None:
        t, (x, y) = theme(), self.axes
        metrics = t.metrics(11)
        line = metrics.height()
        top = self._top
        numbered = x.ticks is None or any(text for _, text in x.ticks)
        below = line + 7 if numbered else 5
        height = max(20, round(self.height() - top - below - (line + 2 if x.title else 0)))
        upright = y.ticks_within(self._box.viewRange()[1], height, upright=True)
        widest = max((metrics.horizontalAdvance(text) for _, text in upright), default=0)
        left = round(line + 12 + max(widest, t.px(self.least_margin))) if y.title else t.px(14)
        area = QRectF(left, top, max(20, self.width() - left - t.px(14)), height)
        self._box.setGeometry(area)
        self._layers[0].place(area)
        self._layers[1].place(QRectF(self.rect()))
        across, up = self._box.viewRange()  # equal scales make these depend on the area
        self.frame = Frame(across[0], across[1], up[0], up[1], area.width(), height)
        bottom, side = self._rulers
        bottom.place(QRectF(left, area.bottom(), area.width(), below), across, x.ticks != ())
        bottom.set_ticks(x.ticks_within(across, area.width(), upright=False))
        side.place(QRectF(0, top, left, height), up, bool(y.title))
        side.set_ticks(y.ticks_within(up, height, upright=True))
        self.viewport().update()

    def _paint_inside(self, painter: QPainter) -> None:
        self._paint_marks(painter)
        self.paint_over(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(self.area.toRect(), Qt.ClipOperation.IntersectClip)
        painter.translate(self.area.topLeft())
        x, y = ([value for value, _ in ruler.ticks] for ruler in self._rulers)
        grid = [Rule(Pen(theme().grid, 1 / theme().scale / theme().boldness), x, y)] * self.grid
        marks: list[Mark] = [*self.backdrop, *grid, *self.marks.values()]
        for mark in marks:
            mark.paint(painter, self.frame)

    def _paint_titles(self, painter: QPainter) -> None:
        area, (x, y), line = self.area, self.axes, theme().metrics(11.5).height()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.left(), 0)
        for mark in self.strip:
            mark.paint(painter, Frame(0, 1, 0, 1, area.width(), area.top()))
        painter.restore()
        painter.setPen(theme().ink)
        _paint_centred(
            painter, x.title, area.center().x(), self.height() - line / 2 - 1, area.width()
        )
        painter.rotate(-90)
        middle = area.center().y()
        _paint_centred(
            painter, y.title, -middle, line / 2 + 3, 2 * min(middle, self.height() - middle)
        )


def _paint_centred(painter: QPainter, text: str, x: float, y: float, room: float) -> None:
    length = min(theme().text_width(text, 11.5), room)
    paint_fitted(painter, text, x - length / 2, y, length, 11.5)


class _Layer(QGraphicsItem):
    def __init__(self, paint: Any) -> None:
        super().__init__()
        self._paint = paint
        self.rectangle = QRectF()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def place(self, rectangle: QRectF) -> None:
        self.prepareGeometryChange()
        self.rectangle = rectangle

    def boundingRect(self) -> QRectF:
        return self.rectangle

    @guarded
    def paint(self, painter: QPainter, *_: Any) -> None:
        self._paint(painter)
