"""Starting Qt and opening a window, or saying what stands in the way."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from sigview.messages import InputError
from sigview.model.document import Document, view_named

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from sigview.ui.window.main_window import Window

_LIBRARIES = (
    "libegl1 libgl1 libglib2.0-0 libxkbcommon0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_INSTALL = (
    f"On Debian or Ubuntu, install Qt's system libraries with:\n  sudo apt-get install {_LIBRARIES}"
)
_NO_DISPLAY = (
    "Run it on a desktop, or with `ssh -X`. `sigview fit` and `sigview render` need no display."
)


def application(offscreen: bool = False) -> QApplication:
    """The running application, or a new one."""
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise InputError("{problem}", problem=f"Qt cannot be loaded: {error}\n{_INSTALL}") from None
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    has_screen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform == "linux" and not (has_screen or offscreen):
        raise InputError("{problem}", problem=f"There is no display. {_NO_DISPLAY}")

    def explain(kind: QtMsgType, _: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort as soon as this returns
            advice = f"Is the display reachable? {_NO_DISPLAY}\n{_INSTALL}"
            print(f"sigview: Qt cannot open a window. {advice}", file=sys.stderr, flush=True)
            os._exit(2)

    # Elsewhere the offscreen platform lacks fonts, and a hidden window needs no display anyway.
    platform = ["-platform", "offscreen"] if offscreen and sys.platform == "linux" else []
    previous = qInstallMessageHandler(explain)
    made = QApplication(["sigview", *platform])
    qInstallMessageHandler(previous)
    sys.setswitchinterval(0.0005)  # so that painting need not queue behind the worker
    return made


def new_window(document: Document, path: Path | None = None, language: str | None = None) -> Window:
    application()
    from sigview.files.opening import is_document, origin_of
    from sigview.ui.style import preferences
    from sigview.ui.window.main_window import Window

    look = preferences.appearance()
    if language or not Window.open_windows:
        look.language = language or look.language
        look.apply()
    window = Window(document)
    if path:
        preferences.add_recent_file(path)
        window.session.document_controller.adopt(document, path if is_document(path) else None)
    window.show()
    if (origin := origin_of(document.steps[0].scene)) and origin.in_doubt:
        window.session.opener.reconsider()
    return window


def open_window(document: Document, path: Path | None, view: str | None, block: bool) -> Window:
    wanted = view_named(view) if view else None
    window = new_window(document, path)
    if wanted:
        window.central.show_view(wanted)
    if block:
        application().exec()
    return window
