"""Starting Qt and opening a window, or saying what stands in the way."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sigview.messages import InputError
from sigview.model.state.views import view_named
from sigview.ui import INSTALL_ADVICE, event_loop
from sigview.ui.application import Application

if TYPE_CHECKING:
    from sigview.files.documents.loading import Found
    from sigview.ui.window.main_window import Window

_NO_DISPLAY = (
    "Run it on a desktop, or with `ssh -X`. `sigview fit` and `sigview render` need no display."
)


def application(offscreen: bool = False) -> QApplication:
    """Return the running application, or a new one."""
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform == "linux" and not (has_screen or offscreen):
        raise InputError("{problem}", problem=f"There is no display. {_NO_DISPLAY}")

    def explain(kind: QtMsgType, _: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort as soon as this returns.
            advice = f"Is the display reachable? {_NO_DISPLAY}\n{INSTALL_ADVICE}"
            print(f"sigview: Qt cannot open a window. {advice}", file=sys.stderr, flush=True)
            os._exit(2)

    # Elsewhere the offscreen platform lacks fonts, and a hidden window needs no display anyway.
    platform = ["-platform", "offscreen"] if offscreen and sys.platform == "linux" else []
    # macOS reports a command's arguments as files to open, unless Qt is told what they are.
    arguments = sys.argv if sys.platform == "darwin" else []
    previous = qInstallMessageHandler(explain)
    made = Application(["sigview", *platform, *arguments])
    qInstallMessageHandler(previous)
    sys.setswitchinterval(0.0005)  # Painting need not then queue behind the worker.
    return made


def new_window(found: Found, path: Path | None = None, language: str | None = None) -> Window:
    """Show what was found at `path`, and ask about any table that could mean two things."""
    application()
    from sigview.ui.style import preferences
    from sigview.ui.window.main_window import Window

    appearance = preferences.appearance()
    if language or not Window.open_windows:
        appearance.language = language or appearance.language
        appearance.apply()
    window = Window(found.document)
    if found.file:
        window.session.document_controller.adopt(found.document, found.file)
    if path:
        preferences.add_recent_file(path)
    window.show()
    if found.opened and found.opened.questions:
        window.session.opener.reconsider(found.opened)
    return window


def open_window(found: Found, path: Path | None, view: str | None, block: bool) -> Window:
    """Open a window for a Python program or a notebook."""
    wanted = view_named(view) if view else None
    window = new_window(found, path)
    if wanted:
        window.store.show_view(wanted)
    event_loop.run_between_cells()
    if block:
        event_loop.run_while(lambda: window in window.open_windows)
    return window
