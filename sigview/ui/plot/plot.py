"""A plot that turns the mouse and the keyboard into gestures."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from sigview.core.arrays import Floats
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.canvas import Canvas, unit_frame
from sigview.ui.plot.handles import Handle, handle_at
from sigview.ui.plot.layers import layer_of, strength
from sigview.ui.plot.legend import Legend
from sigview.ui.plot.marks import Mark
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import plain_tip

Drag = Callable[[Floats], object]

_CLICK = 4  # The pointer may stray this many pixels in a click.
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Plot(Canvas):
    """A panel clears it and then adds named marks and handles: `plot["curve"] = Line(...)`."""

    layer_clicked = Signal(str)  # An entry of the legend was clicked.

    def __init__(self, store: Store, movable: bool = False) -> None:
        super().__init__(movable)
        self.store = store
        self.movable = movable
        self.handles: dict[str, Handle] = {}
        self.hidden: frozenset[str] = frozenset()  # Whatever is added to these layers is left out.
        self.subject: object = None  # The handles were made for a scene with this subject.
        self.hint: Mark | None = None  # Like the handles, it is left out of figures.
        self.cursor_shape = Qt.CursorShape.ArrowCursor
        # Away from the handles, a panel may give a meaning to a press, a click, Enter or a hover.
        self.on_press: Callable[[Floats], Drag | None] = lambda at: None
        self.on_click: Drag = lambda at: None
        self.on_enter: Callable[[], object] = lambda: None
        self.can_grab: Callable[[Floats], bool] = lambda at: False
        self.drags_leave = False  # `on_press` may let its drag go on beyond the edges.
        self.tip_at: Callable[[Floats], str] = lambda at: ""
        self._drag: Drag | None = None
        self._pressed_at = QPointF()
        self._hovered: str | None = None
        self._focused: str | None = None
        self._show_focus = False

    def __setitem__(self, name: str, item: Mark | Handle) -> None:
        if not self.shows(name):
            return
        if isinstance(item, Handle):
            self.handles[name] = item
        elif isinstance(item, Legend):
            self.marks[name] = item.of_layers(self.hidden, self.highlighted)
        else:
            self.marks[name] = item

    def shows(self, name: str) -> bool:
        return layer_of(name) not in self.hidden

    def clear(self) -> None:
        self.marks, self.handles, self.hint = {}, {}, None
        self.repaint_marks()

    def show_axes(self, x: Axis, y: Axis) -> None:
        """Set the axes, but hold their spans still while something is being dragged."""
        held = self.store.in_motion and y.title == self.axes[1].title
        self.set_axes(
            *(self.axes if held and x.ticks is None else (x, self.axes[1] if held else y))
        )

    def set_strip(self, *marks: Mark, height: float = 0, wide: bool = False) -> None:
        shown = (
            mark.of_layers(self.hidden, self.highlighted) if isinstance(mark, Legend) else mark
            for mark in marks
        )
        super().set_strip(*shown, height=height, wide=wide)

    def show_legend(self, legend: Legend) -> None:
        """It goes above the plot, where it hides nothing, and keeps its height during a drag."""
        legend = legend.of_layers(self.hidden, self.highlighted)
        held = self.store.in_motion and self.strip
        height = self.area.top() - 8 if held else legend.height(self.width())
        self.set_strip(legend, height=height, wide=True)

    def legend_places(self) -> list[tuple[str, QRectF]]:
        """Give the layer of each entry that has one, and its rectangle in the widget."""
        homes = ((self.strip, self.strip_area), (tuple(self.marks.values()), self.area))
        return [
            (layer_of(entry.layer), box.translated(area.topLeft()))
            for marks, area in homes
            for legend in marks
            if isinstance(legend, Legend)
            for entry, box in legend.placed(unit_frame(area))
            if entry.layer
        ]

    def _layer_at(self, position: QPointF) -> str | None:
        return next((layer for layer, box in self.legend_places() if box.contains(position)), None)

    def obstacles(self) -> list[QRectF]:
        handles = (handle.rectangle(self.frame) for handle in self.handles.values())
        return [*super().obstacles(), *handles]

    def paint_over(self, painter: QPainter) -> None:
        if self.hint:
            self.hint.paint(painter, self.frame)
        focused = self._focused if self._show_focus and self.hasFocus() else None
        for name, handle in self.handles.items():
            painter.setOpacity(max(strength(name, self.highlighted), 0.4))
            handle.paint(painter, self.frame, name == self._hovered, name == focused)
        painter.setOpacity(1.0)

    def _pixel(self, position: QPointF) -> Floats:
        return np.array((position - self.area.topLeft()).toTuple())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._show_focus, self.drags_leave = event.position(), False, False
        pixel = self._pixel(event.position())
        if event.button() == Qt.MouseButton.LeftButton and self.area.contains(event.position()):
            at = self.frame.from_pixels(pixel)
            if name := handle_at(self.handles, pixel, self.frame):
                handle, self._focused = self.handles[name], name
                move = self._while_current(handle)
                offset = np.asarray(handle.at) - at
                self._drag = lambda to: move(to + offset)
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
                self.store.begin_gesture()
                return
            self._drag = self.on_press(at)
            if self._drag:
                self.store.begin_gesture()
                self._drag(at)
                return
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = self._pixel(event.position())
        if self._drag:
            if self.store.gesture is not None:  # Another scene may have been opened meanwhile.
                inside = pixel.clip(0, (self.frame.width, self.frame.height))
                self._drag(self.frame.from_pixels(pixel if self.drags_leave else inside))
        elif event.buttons():
            super().mouseMoveEvent(event)
        else:
            self._hover(handle_at(self.handles, pixel, self.frame))
            if not self._hovered and self._layer_at(event.position()):
                self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
            elif self.can_grab(self.frame.from_pixels(pixel)):
                self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pixel = self._pixel(event.position())
        if self._drag:
            self._let_go()
            self._hover(handle_at(self.handles, pixel, self.frame))
            return
        super().mouseReleaseEvent(event)
        still = (event.position() - self._pressed_at).manhattanLength() <= _CLICK
        if still and event.button() == Qt.MouseButton.LeftButton:
            if layer := self._layer_at(event.position()):
                self.layer_clicked.emit(layer)
            elif self.area.contains(event.position()):
                self.on_click(self.frame.from_pixels(pixel))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel zooms, and a sideways swipe pans."""
        turn = event.angleDelta()
        if not self.movable:
            event.ignore()
        elif abs(turn.x()) > abs(turn.y()):
            self.pan(-(event.pixelDelta().x() or turn.x() / 2) / self.frame.width, 0)
        else:
            self._zoom_at(event.position(), 1.35 ** (turn.y() / 120))

    def _zoom_at(self, position: QPointF, factor: float) -> None:
        self.zoom(factor, QPointF(*self.frame.from_pixels(self._pixel(position)).tolist()))

    def _tip(self, position: QPointF) -> str:
        if self._layer_at(position):
            return tr("Click to hide this. The panel's menu brings it back.")
        pixel = self._pixel(position)
        if name := handle_at(self.handles, pixel, self.frame):
            return "\n".join(filter(None, [self.handles[name].tip, self._tip_inside(position)]))
        return self._tip_inside(position)

    def _tip_inside(self, position: QPointF) -> str:
        inside = self.area.contains(position)
        return self.tip_at(self.frame.from_pixels(self._pixel(position))) if inside else ""

    def _while_current(self, handle: Handle) -> Drag:
        """A load or an undo may replace the scene before the plot has caught up, or in mid-drag."""
        subject = self.subject
        return lambda to: self.store.scene.subject == subject and handle.move(to)

    def _let_go(self) -> None:
        if self._drag:
            self._drag = None
            self.store.end_gesture()

    def _hover(self, name: str | None) -> None:
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if name else self.cursor_shape)
        if name != self._hovered:
            self._hovered = name
            self.repaint_marks()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tip(self._tip(QPointF(event.pos()))), self)
            return True
        if isinstance(event, QNativeGestureEvent) and self.movable:
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._zoom_at(event.position(), max(1 + event.value(), 0.1))
            return True
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        return bool(super().viewportEvent(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING:
            names: list[str | None] = [*self.handles] or [None]
            self._focus(names[0 if event.reason() == _TABBING[0] else -1])

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._let_go()
        self.repaint_marks()

    def event(self, event: QEvent) -> bool:
        """Tab visits each handle before it leaves the plot."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            by = {Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1}.get(Qt.Key(event.key()))
            names = list(self.handles)
            if by and self._focused in names and 0 <= names.index(self._focused) + by < len(names):
                self._focus(names[names.index(self._focused) + by])
                return True
        return bool(super().event(event))

    def _focus(self, name: str | None) -> None:
        self._focused, self._show_focus = name, True
        self.setAccessibleDescription(self.handles[name].tip if name else "")
        self.repaint_marks()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = Qt.Key(event.key()), event.modifiers()
        if key in _ARROWS and self.movable and held & Qt.KeyboardModifier.ControlModifier:
            self.pan(_ARROWS[key][0] / 10, -_ARROWS[key][1] / 10)
        elif key in _ARROWS and self.handles:
            self._focus(
                self._focused if self._focused in self.handles else next(iter(self.handles))
            )
            self._nudge(np.array(_ARROWS[key]), bool(held & Qt.KeyboardModifier.ShiftModifier))
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus) and self.movable:
            self.zoom(0.8 if key == Qt.Key.Key_Minus else 1.25)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.on_enter()
        else:
            event.ignore()

    def _nudge(self, direction: Floats, fine: bool) -> None:
        assert self._focused is not None
        handle = self.handles[self._focused]
        stride = self.frame.pixel * (1 if fine else 8)
        stride[0] = max(stride[0], handle.stride)
        to = np.asarray(handle.at) + direction * stride
        self.handles[self._focused] = handle._replace(at=to)  # Keys may outrun the drawings.
        self._while_current(handle)(to)
        self.reframed.emit()  # It is then drawn where it really went.
