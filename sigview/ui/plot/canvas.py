"""A plot's picture: pyqtgraph's view box says what is in view, and the marks paint themselves."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem, QWidget

from sigview.geometry.frame import Frame
from sigview.ui.plot.axes import Axis, Ruler
from sigview.ui.plot.backdrop import Backdrop, Named
from sigview.ui.plot.label_layout import arrange
from sigview.ui.plot.layers import strength
from sigview.ui.plot.legend import Legend
from sigview.ui.plot.library import GraphicsView, ViewBox
from sigview.ui.plot.marks import Grid, Label, Mark, Picture
from sigview.ui.plot.scatter import Pies, Scatter
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import fill_with_paper
from sigview.ui.widgets.painted import paint_fitted

_BLANK = Axis("", (0, 1), ())
_WRITTEN, _SOLID = (Label, Legend), (Legend, Scatter, Pies)


class Canvas(GraphicsView):  # type: ignore[misc]
    """Marks are painted in the order given, but labels last and opaque pictures first."""

    reframed = Signal()  # The user or a change of size has moved the frame.
    steered = Signal()  # The user has moved it.

    def __init__(self, movable: bool = False) -> None:
        super().__init__(background=theme().paper)
        self.marks: dict[str, Mark] = {}
        self.highlighted: str | None = None  # The other layers are dimmed.
        self._top = 6
        self._strip_is_wide = False
        self.strip: tuple[Mark, ...] = ()
        self.grid = True
        self._grid: Mark = Grid([])
        self._backdrop = Backdrop()
        self.least_margin = 27  # With the same room for their numbers, stacked plots line up.
        self.frame = Frame(0, 1, 0, 1, 100, 100)
        self.axes = (_BLANK, _BLANK)
        self.area = QRectF()  # The data is drawn here, in the widget's pixels.
        self._rulers: list[Ruler] = []
        self._box = ViewBox(enableMenu=False, enableMouse=movable, defaultPadding=0)
        self._box.disableAutoRange()
        self._box.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape, False)
        self.scene().addItem(self._box)
        self._box.sigRangeChangedManually.connect(self._steered)
        fill_with_paper(self.viewport())
        # `_lay_out` asks for each repaint itself. The scene would ask again, and get a second one.
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self.setMinimumSize(120, 56)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        self.viewport().setAcceptDrops(False)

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
            self._box.setLimits(  # Zooming stops long before floats run out.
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

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """The point `about`, in the plot's units, stays where it is."""
        x, y = (1 / factor if allowed else None for allowed in self._box.mouseEnabled())
        self._box.scaleBy(x=x, y=y, center=about)
        self._steered()

    def pan(self, across: float, up: float) -> None:
        """Move by shares of the width and the height."""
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

    def obstacles(self) -> list[QRectF]:
        """Labels keep clear of these rectangles."""
        solid = (mark for mark in self.marks.values() if isinstance(mark, _SOLID))
        return [box for mark in solid for box in mark.rectangles(self.frame)]

    def label_places(self) -> dict[str, QRectF]:
        labels = {name: mark for name, mark in self.marks.items() if isinstance(mark, Label)}
        return arrange(labels, self.obstacles(), self.frame) if labels else {}

    def paint_figure(self, painter: QPainter) -> None:
        self._paint_margins(painter)
        self._paint_area(painter)

    @property
    def strip_area(self) -> QRectF:
        """A wide strip ignores the margins, so that its height cannot depend on them."""
        across = QRectF(self.rect()) if self._strip_is_wide else self.area
        return QRectF(across.left(), 0, across.width(), self.area.top())

    def set_strip(self, *marks: Mark, height: float = 0, wide: bool = False) -> None:
        """Show marks in a band above the plot, in coordinates from 0 to 1."""
        self._strip_is_wide = wide
        if marks != self.strip:
            self.strip = marks
            self.viewport().update()
        if (top := round(max(height, theme().metrics(11).height()) + 8)) != self._top:
            self._top = top
            self._moved()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if not self.area.contains(QRectF(event.rect())):  # Most frames change only the marks.
                self._paint_margins(painter)
            self._paint_area(painter, self._backdrop)
            self.paint_over(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._box.updateMatrix()  # The view box pans by this, and is never painted to renew it.
        super().mouseMoveEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:  # pyqtgraph also calls this while it is being made.
            self._moved()

    def close(self) -> bool:
        """pyqtgraph's own would delete the view box while events for it are still to come."""
        return QWidget.close(self)

    def _steered(self) -> None:
        self._moved()
        self.steered.emit()

    def _moved(self) -> None:
        self._lay_out()
        self.reframed.emit()

    def _lay_out(self) -> None:
        """The margins follow from the size and the axes alone, so one pass settles them."""
        t, (x, y) = theme(), self.axes
        metrics = t.metrics(11)
        line = metrics.height()
        top = self._top
        numbered = x.ticks is None or any(text for _, text in x.ticks)
        below = line + 7 if numbered else line / 2
        height = max(20, round(self.height() - top - below - (line + 2 if x.title else 0)))
        if self._box.state["aspectLocked"]:  # Only then do the numbers depend on the shape.
            self._box.setGeometry(QRectF(0, top, max(20, self.width() - t.px(70)), height))
        upright = y.ticks_within(self._box.viewRange()[1], height, upright=True)
        widest = max((metrics.horizontalAdvance(text) for _, text in upright), default=0)
        named = bool(y.title) or any(text for _, text in y.ticks or ())
        title = line if y.title else 0
        left = round(title + 12 + max(widest, t.px(self.least_margin))) if named else t.px(14)
        self.area = area = QRectF(left, top, max(20, self.width() - left - t.px(14)), height)
        self._box.setGeometry(area)
        across, up = self._box.viewRange()  # Equal scales make these depend on the area.
        self.frame = Frame(across[0], across[1], up[0], up[1], area.width(), height)
        bottom = Ruler(False, x.ticks_within(across, area.width(), upright=False))
        side = Ruler(True, y.ticks_within(up, height, upright=True))
        self._rulers = [bottom] * (x.ticks != ()) + [side] * named
        columns, rows = ([value for value, _ in ruler.ticks] for ruler in (bottom, side))
        self._grid = Grid.at(columns, rows, self.frame)
        self.viewport().update()

    def _paint_area(self, painter: QPainter, backdrop: Backdrop | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(self.area.toRect(), Qt.ClipOperation.IntersectClip)
        painter.translate(self.area.topLeft())
        grid: Named = [("", self._grid)] if self.grid else []
        marks = sorted([*grid, *self.marks.items()], key=_depth)
        written = [named for named in marks if isinstance(named[1], _WRITTEN)]
        drawn = marks[: len(marks) - len(written)]
        if backdrop:
            backdrop.paint(painter, self.frame, drawn, self.highlighted, self._paint_marks)
        else:
            self._paint_marks(painter, drawn)
        self._paint_marks(painter, written, self.label_places())

    def _paint_marks(
        self, painter: QPainter, marks: Named, places: dict[str, QRectF] | None = None
    ) -> None:
        for name, mark in marks:
            if self.highlighted:
                plain = not name or isinstance(mark, Legend)
                painter.setOpacity(1.0 if plain else strength(name, self.highlighted))
            if places and isinstance(mark, Label):
                mark.paint_in(painter, self.frame, places[name])
            else:
                mark.paint(painter, self.frame)
        painter.setOpacity(1.0)

    def _paint_margins(self, painter: QPainter) -> None:
        for marks, area, frame in (
            (self.strip, self.strip_area, unit_frame(self.strip_area)),
            (self._rulers, self.area, self.frame),  # A legend's backing must not cover a number.
        ):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(area.topLeft())
            for mark in marks:
                mark.paint(painter, frame)
            painter.restore()
        self._paint_titles(painter)

    def _paint_titles(self, painter: QPainter) -> None:
        area, (x, y), line = self.area, self.axes, theme().metrics(11.5).height()
        painter.save()
        painter.setPen(theme().ink)
        _paint_centred(
            painter, x.title, area.center().x(), self.height() - line / 2 - 1, area.width()
        )
        painter.rotate(-90)
        middle = area.center().y()
        if y.title_at is not None:
            middle = area.top() + self.frame.to_pixels((0, y.title_at))[1]
        _paint_centred(
            painter, y.title, -middle, line / 2 + 3, 2 * min(middle, self.height() - middle)
        )
        painter.restore()


def unit_frame(area: QRectF) -> Frame:
    return Frame(0, 1, 0, 1, area.width(), area.height())


def _depth(named: tuple[str, Mark]) -> int:
    _, mark = named
    return -1 if isinstance(mark, Picture) and mark.opaque else isinstance(mark, _WRITTEN)


def _paint_centred(painter: QPainter, text: str, x: float, y: float, room: float) -> None:
    length = min(theme().text_width(text, 11.5), room)
    paint_fitted(painter, text, x - length / 2, y, length, 11.5)
