"""The window's own panels, laid out off the screen so that they can be painted into a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QMargins, QPoint, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from sigview.model.cache import Cache
from sigview.model.lessons.document import Document, Step
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.canvas import Canvas
from sigview.ui.state.playback import Playback
from sigview.ui.state.scheduler import Scheduler
from sigview.ui.state.store import Store
from sigview.ui.style import theme
from sigview.ui.style.language import set_language
from sigview.ui.views.panel_grid import PanelGrid
from sigview.ui.widgets.painted import Painted

_HEIGHT_FOR_A_LINE = 60  # A caption may have one line for this much of the figure's height.


def use_plain_look(language: str, presenting: bool = False) -> None:
    """The user's preferences are not read, so that a command gives the same figure everywhere."""
    theme.set_theme(False, theme.STAGE_SCALE if presenting else 1.0, presenting)
    set_language(language)
    QApplication.setStyle("Fusion")
    QApplication.setPalette(theme.palette())


class Stage:
    """It has a store of its own, so nothing that is done in a window can change it."""

    def __init__(self, step: Step, cache: Cache | None, splitters: dict[str, list[int]]) -> None:
        self.store = Store(Document((step,)))
        self.store.touched = True  # A figure has no use for the hint to drag something.
        self.store.cache = cache or self.store.cache
        self._scheduler = Scheduler(self.store, self.store)
        playback = Playback(self.store, lambda: True, self.store)
        self.grid = PanelGrid(self.store, playback, self._scheduler, splitters)
        self._scheduler.serve(*self.grid.panels.values())
        self._frame = QWidget()
        self._frame.setStyleSheet(theme.style_sheet())
        self._frame.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.grid.setParent(self._frame)
        self._frame.setUpdatesEnabled(False)  # Nothing need be painted until `paint` is called.

    def show(self, step: Step) -> None:
        self.store.open(Document((step,)))

    def lay_out(self, size: QSize) -> None:
        """Return once the panels fill this size and have drawn their exact results."""
        self._frame.resize(size)
        self.grid.setFixedSize(size)
        self._frame.show()
        for panel in self.grid.shown:
            panel.buttons.hide()
            panel.caption.allow_lines(size.height() // theme.theme().px(_HEIGHT_FOR_A_LINE))
        self._scheduler.refresh_all()
        self._scheduler.wait()

    def paint(self, painter: QPainter) -> None:
        """Paint part by part, since `QWidget.render` would misplace an SVG's clipping."""
        painter.fillRect(self.grid.rect(), theme.theme().desk)
        for part in self.grid.findChildren(QWidget):
            if part.isVisible():
                painter.save()
                painter.translate(part.mapTo(self.grid, QPoint()))
                _paint_part(part, painter)
                painter.restore()

    def close(self) -> None:
        self._scheduler.close()
        self._frame.close()
        for owner in (self._frame, self.store):
            owner.deleteLater()
            QCoreApplication.sendPostedEvents(owner, QEvent.Type.DeferredDelete)


@contextmanager
def staged(
    step: Step, cache: Cache | None = None, splitters: dict[str, list[int]] | None = None
) -> Iterator[Stage]:
    """A window lends its cache, so that nothing is fitted again, and its splitters' places."""
    stage = Stage(step, cache, dict(splitters or {}))
    try:
        yield stage
    finally:
        stage.close()


def _paint_part(part: QWidget, painter: QPainter) -> None:
    """Buttons and other controls are left out."""
    if isinstance(part, Panel | Painted | Canvas):
        part.paint_figure(painter)
    elif isinstance(part, QLabel):
        painter.setFont(theme.theme().font())
        painter.setPen(theme.theme().muted)
        flags = part.alignment().value | Qt.TextFlag.TextWordWrap.value
        painter.drawText(part.rect().marginsRemoved(QMargins() + part.margin()), flags, part.text())
