"""What the user is told after an unexpected error now, or after a crash last time."""

import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from types import TracebackType

from PySide6.QtWidgets import QMessageBox

from sigview.files.documents.loading import Found
from sigview.files.documents.storage import read_document
from sigview.messages import InputError
from sigview.model.lessons.document import Document
from sigview.ui.documents import recovery
from sigview.ui.launch import new_window
from sigview.ui.style.language import say, tr
from sigview.ui.widgets import dialogs
from sigview.ui.window.main_window import Window


def report_error(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """This stands in for `sys.excepthook`. The window stays open, with the work in it."""
    sys.__excepthook__(kind, error, trace)
    for window in Window.open_windows:
        window.session.playback.pause()
        window.session.recovery.keep_up()
    for window in Window.open_windows[-1:]:
        if not window.findChild(QMessageBox, "message"):
            text = tr(
                "Something went wrong inside sigview. Your work is still here, and can be saved."
            )
            dialogs.tell(window, text, "".join(traceback.format_exception(error)))


def offer_recovery(window: Window) -> None:
    if not (copies := list(recovery.abandoned())):
        return

    times = [
        f"• {time.strftime('%Y-%m-%d %H:%M', time.localtime(c.path.stat().st_mtime))}"
        for c in copies
    ]

    def recover() -> None:
        spare = window if window.store.session.document == Document() else None
        for copy in copies:
            try:
                document = read_document(copy.path)
            except InputError as error:
                copy.release()
                dialogs.tell(window, say(error.message))
                continue
            (spare or new_window(Found(Document()))).session.recovery.take_over(copy, document)
            spare = None

    def for_each(action: Callable[[recovery.Copy], None]) -> None:
        for copy in copies:
            action(copy)

    dialogs.ask(
        window,
        "recovery",
        "\n".join(
            [tr("sigview was stopped with unsaved work in it. Bring that back?"), "", *times]
        ),
        ("recover", tr("Recover"), dialogs.Role.AcceptRole, recover),
        (
            "discard",
            tr("Discard"),
            dialogs.Role.DestructiveRole,
            partial(for_each, recovery.Copy.remove),
        ),
        (
            "later",
            tr("Ask next time"),
            dialogs.Role.RejectRole,
            partial(for_each, recovery.Copy.release),
        ),
    )
