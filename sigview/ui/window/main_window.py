"""The main window."""

import atexit
from pathlib import Path
from typing import ClassVar

import shiboken6
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMainWindow,
)

from sigview.files.assets import ASSETS
from sigview.model.lessons.document import Document
from sigview.model.state.data import Loaded
from sigview.ui.style import preferences, theme
from sigview.ui.style.language import translate
from sigview.ui.widgets.number_box import commit_typed_value
from sigview.ui.window.central_widget import CentralWidget
from sigview.ui.window.digit_row import DigitRow
from sigview.ui.window.menu_bar import MenuBar
from sigview.ui.window.menus import make_menus
from sigview.ui.window.session import Session

_USUAL_SIZE = QSize(1440, 860)


class Window(QMainWindow):
    open_windows: ClassVar[list["Window"]] = []  # keeps them alive when their makers do not

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.setObjectName("sigview")
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
        self.session = Session(self, document)
        self.store = self.session.store
        self._digit_row = DigitRow(self.actions, self)
        self._splitters = preferences.recall("splitters", dict[str, list[int]]())
        self._may_close = False
        self._make_widgets()
        if not self.restoreGeometry(preferences.recall("geometry", b"")):
            self.resize(_USUAL_SIZE)
            room = self.screen().availableSize()
            if (
                room.boundedTo(_USUAL_SIZE) != _USUAL_SIZE
                and QApplication.platformName() != "offscreen"
            ):
                self.resize(room.boundedTo(_USUAL_SIZE))
                self.setWindowState(Qt.WindowState.WindowMaximized)
        preferences.appearance().changed.connect(self._make_widgets)
        self.store.changed.connect(self._retitle)
        self.session.document_controller.changed.connect(self._retitle)
        self._retitle()
        self.open_windows.append(self)

    def wait_until_current(self) -> None:
        """Return once every visible panel has drawn the scene's exact results."""
        self.session.scheduler.wait(lambda: bool(self.session.tasks.pending))

    def _make_widgets(self) -> None:
        """Make the widgets, in the current theme and language. The scene is not touched."""
        if self.centralWidget():
            self._remove_widgets()
        self.setStyleSheet(theme.style_sheet())
        self.central: CentralWidget = CentralWidget(self.session, self._splitters)
        self.menus: MenuBar = make_menus(self.session, self.central)
        # The window has the actions too, so that their keys work while the menu bar is hidden.
        self.addActions(list(self.menus.named.values()))
        self.setCentralWidget(self.central)
        self.setMenuBar(self.menus)
        self.central.add_buttons(
            *(self.menus.named[name] for name in ("open", "undo", "redo", "present"))
        )
        for tucked in (self.menus, self.central.sidebar, self.central.bar):
            tucked.setVisible(not self.store.presenting)
        self.central.show()
        self.central.setFocus()
        self.session.scheduler.refresh_all()

    def _remove_widgets(self) -> None:
        self.session.scheduler.serve()
        if self.store.gesture:
            self.store.end_gesture()
        for action in self.actions():
            self.removeAction(action)
        self.takeCentralWidget()
        for old in (self.central, self.menus):
            old.setParent(None)
            old.deleteLater()

    def _retitle(self) -> None:
        controller, data = self.session.document_controller, self.store.scene.data
        table = data.source.name if isinstance(data, Loaded) else ""
        name = controller.path.name if controller.path else translate(self.store.session.title)
        title = f"{name or table} – sigview" if name or table else "sigview"
        self.setWindowTitle("• " * controller.unsaved + title)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._digit_row)
        self.session.scheduler.refresh_all()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif isinstance(self.focusWidget(), QAbstractSpinBox | QLineEdit | QComboBox):
            self.central.setFocus()  # Outside a typed field, the digits switch views again.
        elif self.store.view.tool != "point":
            self.store.look(tool="point")
        elif self.store.presenting:
            self.session.presenter.stop()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        first = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.session.opener.open(Path(first.toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        commit_typed_value(self)
        self.session.tasks.cancel("step", "document")
        if self.session.tasks.pending:  # A file is being made, and the status bar says so.
            event.ignore()
            QTimer.singleShot(50, self, self.close)
        elif self.session.document_controller.unsaved and not self._may_close:
            event.ignore()
            self.session.document_controller.before_losing(self.close_without_asking)
        elif self in self.open_windows:
            self._shut()

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    def _shut(self) -> None:
        self.open_windows.remove(self)
        preferences.appearance().changed.disconnect(self._make_widgets)
        if self.store.presenting:
            preferences.appearance().present(None)
        else:
            preferences.remember("geometry", bytes(self.saveGeometry().data()))
        preferences.remember("splitters", self._splitters)
        for dialog in self.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        self.session.close()
        self.session.recovery.copy.remove()
        self._remove_widgets()
        # A script may keep the closed window, but that need not keep the data.
        del self.central, self.menus
        for part in (self.store, self.session.document_controller):
            part.blockSignals(True)
        self.session.document_controller.adopt(Document())


@atexit.register
def _take_down() -> None:
    """Python's own clean-up would destroy the widgets in any order, which can crash Qt.

    Unsaved work in a window that a script left open keeps its recovery copy.
    """
    for window in Window.open_windows:
        if shiboken6.isValid(window):
            window.session.close()
            window.deleteLater()
    Window.open_windows.clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
