"""The main window."""

import atexit
from pathlib import Path
from typing import ClassVar

import shiboken6
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow

from sigview.files.assets import ASSETS
from sigview.model.document import Document
from sigview.model.scene import Loaded
from sigview.ui.style import preferences, theme
from sigview.ui.style.language import translate
from sigview.ui.widgets.guard import guarded
from sigview.ui.window.central_widget import CentralWidget
from sigview.ui.window.menus import Menus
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
        self.presenting = False
        self._splitters = preferences.recall("splitters", dict[str, list[int]]())
        self._may_close = False
        self._furnish()
        if not self.restoreGeometry(preferences.recall("geometry", b"")):
            self.resize(_USUAL_SIZE)
            room = self.screen().availableSize()
            if (
                room.boundedTo(_USUAL_SIZE) != _USUAL_SIZE
                and QApplication.platformName() != "offscreen"
            ):
                self.resize(room.boundedTo(_USUAL_SIZE))
                self.setWindowState(Qt.WindowState.WindowMaximized)
        preferences.appearance().changed.connect(self._furnish)
        self.store.changed.connect(self._retitle)
        self.session.document_controller.changed.connect(self._retitle)
        self._retitle()
        self.open_windows.append(self)

    def wait_until_current(self) -> None:
        """Return once every visible panel has drawn the scene's exact results."""
        self.session.scheduler.wait(lambda: bool(self.session.tasks.pending))

    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        preferences.appearance().present(self.screen().size().height() if self.presenting else None)
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _furnish(self) -> None:
        """Make the widgets, in the current theme and language. The scene is not touched."""
        if self.centralWidget():
            self._unfurnish()
        self.setStyleSheet(theme.style_sheet())
        self.central: CentralWidget = CentralWidget(self.session, self._splitters)
        self.menus: Menus = Menus(self)
        self.setCentralWidget(self.central)
        self.setMenuBar(self.menus)
        self.central.add_buttons(
            *(self.menus.named[name] for name in ("open", "undo", "redo", "present"))
        )
        for tucked in (self.menus, self.central.sidebar, self.central.bar):
            tucked.setVisible(not self.presenting)
        self.central.show()
        self.central.setFocus()
        self.session.scheduler.refresh_all()

    def _unfurnish(self) -> None:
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
        document_controller, data = self.session.document_controller, self.store.scene.data
        table = data.source.dataset.name if isinstance(data, Loaded) else ""
        name = (
            document_controller.path.name
            if document_controller.path
            else translate(self.store.work.document.title) or table
        )
        self.setWindowTitle(
            ("• " if document_controller.unsaved else "")
            + (f"{name} – sigview" if name else "sigview")
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.session.scheduler.refresh_all()

    @guarded
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.focusWidget() and self.central.sidebar.isAncestorOf(self.focusWidget()):
            self.central.setFocus()  # out of a typed field, so that the digits switch views again
        elif self.store.tool != "point":
            self.store.look(tool="point")
        elif self.presenting:
            self.toggle_presenting()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    @guarded
    def dropEvent(self, event: QDropEvent) -> None:
        first = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.session.opener.open(Path(first.toLocalFile()))

    @guarded
    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.tasks.cancel()
        if self.session.tasks.pending:  # a file is being written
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
        preferences.appearance().changed.disconnect(self._furnish)
        if self.presenting:
            preferences.appearance().present(None)
        else:
            preferences.remember("geometry", bytes(self.saveGeometry().data()))
        preferences.remember("splitters", self._splitters)
        for dialog in self.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        self.session.close()
        self.session.recovery.copy.remove()
        self._unfurnish()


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
