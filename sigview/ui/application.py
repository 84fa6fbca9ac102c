"""The Qt application, which is how the desktop knows sigview and hands it files."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.setDesktopFileName("sigview")  # Wayland finds the icon by this name.

    def event(self, event: QEvent) -> bool:
        """macOS sends a double-clicked file as an event, where others pass it as an argument."""
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        from sigview.ui.window.main_window import Window

        # The active window takes the file if there is one, and otherwise the newest does.
        for window in sorted(Window.open_windows, key=Window.isActiveWindow)[-1:]:
            window.session.opener.open(Path(event.file()))
        return True
