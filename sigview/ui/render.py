"""A figure of a step, without a window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from sigview.model.document import Document, Step
from sigview.ui import figures, theme
from sigview.ui.language import set_language
from sigview.ui.playback import Playback
from sigview.ui.refresher import Refresher
from sigview.ui.stage import Stage
from sigview.ui.store import Store
from sigview.ui.widgets import holder, row

# For a panel and for a view: the least room, and the width beyond which a figure is magnified.
_LAYOUTS = ((QSize(420, 300), 900), (QSize(960, 540), 1400))


def render(step: Step, size: QSize, suffix: str, language: str) -> bytes:
    """The user's preferences are not read, so that a command gives the same figure everywhere."""
    theme.set_theme(dark=False)
    set_language(language)
    QApplication.setStyle("Fusion")
    QApplication.setPalette(theme.palette())
    store = Store(Document((step,)))
    refresher = Refresher(store, store)
    stage = Stage(store, Playback(store, lambda: True, store), refresher, {})
    refresher.serve(*stage.panels.values())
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
        refresher.refresh_all()
        refresher.wait()
        return figures.figure_of(stage, suffix, size)
    finally:
        refresher.close()
        frame.close()
        frame.deleteLater()
