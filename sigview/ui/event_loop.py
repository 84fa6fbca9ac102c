"""Running Qt's event loop inside someone else's Python program or notebook."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

_CHECK_MS, _RETURN_MS = 100, 250


def run_between_cells() -> None:
    """Have IPython or Jupyter keep the windows alive whenever it waits for the user."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell and not shell.active_eventloop:
        shell.enable_gui("qt")
        if kernel := getattr(shell, "kernel", None):
            timer = QTimer(QApplication.instance(), interval=_RETURN_MS)
            timer.timeout.connect(partial(_return_to, kernel))
            timer.start()


def _return_to(kernel: Any) -> None:
    """Jupyter can miss a cell that arrives just as it enters Qt's loop, and then waits for ever."""
    with suppress(AttributeError):  # Another kernel, or another version, may lack these.
        if kernel.app.qt_event_loop.isRunning():
            kernel.eventloop._schedule_exit(0)


def run_while(condition: Callable[[], bool]) -> None:
    """Ctrl+C, or a notebook's stop button, raises KeyboardInterrupt and leaves the windows open."""
    # Python acts on a signal only while it runs, so this timer also lets it notice one.
    timer = QTimer(interval=_CHECK_MS)
    timer.timeout.connect(lambda: condition() or QApplication.exit())
    timer.start()
    previous = signal.signal(signal.SIGINT, lambda number, _: QApplication.exit(number))
    try:
        status = QApplication.exec()
    finally:
        timer.stop()
        signal.signal(signal.SIGINT, previous)
    if status == signal.SIGINT:
        raise KeyboardInterrupt
