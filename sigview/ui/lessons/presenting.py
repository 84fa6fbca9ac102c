"""Presenting: the full screen, large type, and no furniture."""

import time

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sigview.ui.state.store import Store
from sigview.ui.style import preferences

_SETTLING = 1.5  # A window manager may take this many seconds to act on a request.


class Presenter:
    """Whether it is presenting is its own fact, and is never read from the window's state.

    The system may make a window full screen by itself, and it reports our own requests late.
    """

    def __init__(self, window: QWidget, store: Store) -> None:
        self._window, self._store = window, store
        self._state_before = Qt.WindowState.WindowNoState
        self._stopped_at = -_SETTLING

    def toggle(self) -> None:
        if self._store.presenting:
            self.stop()
        else:
            self.start()

    def start(self) -> None:
        if time.monotonic() - self._stopped_at > _SETTLING:
            self._state_before = self._window.windowState()
        self._store.presenting = True
        preferences.appearance().present(self._window.screen().size().height())
        self._window.setWindowState(self._state_before | Qt.WindowState.WindowFullScreen)

    def stop(self) -> None:
        self._store.presenting, self._stopped_at = False, time.monotonic()
        preferences.appearance().present(None)
        self._window.setWindowState(self._state_before)
