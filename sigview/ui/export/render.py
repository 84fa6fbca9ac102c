"""A figure of a step, without a window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from sigview.model.document import Document, Step
from sigview.ui.export import figures
from sigview.ui.state.playback import Playback
from sigview.ui.state.scheduler import Scheduler
from sigview.ui.state.store import Store
from sigview.ui.style import theme
from sigview.ui.style.language import set_language
from sigview.ui.views.panel_grid import PanelGrid
from sigview.ui.widgets.basic import holder, row

# For a panel and for a view: the least room, and the width beyond which a figure is magnified.
_LAYOUTS = ((QSize(420, 300), 900), (QSize(960, 540), 1400))


def render(step: Step, size: QSize, suffix: str, language: str) -> bytes:
    """The user's preferences are not read, so that a command gives the same figure everywhere."""
    theme.set_theme(dark=False)
    set_language(language)
    QApplication.setStyle("Fusion")
    QApplication.setPalette(theme.palette())
    store = Store(Document((step,)))
    scheduler = Scheduler(store, store)
    stage = PanelGrid(store, Playback(store, lambda: True, store), scheduler, {})
    scheduler.serve(*stage.panels.values())
    frame = holder(row(stage))
    frame.setStyleSheet(theme.style_sheet())
    frame.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    least, most = _LAYOUTS[len(stage.shown) > 1]
    shrink = max(
        least.width() / size.width(), least.height() / size.height(), min(1, most / size.width())
    )
    frame.setFixedSize(size * shrink)
    frame.show()
    try:
        scheduler.refresh_all()
        scheduler.wait()
        return figures.figure_of(stage, suffix, size)
    finally:
        scheduler.close()
        frame.close()
        frame.deleteLater()
