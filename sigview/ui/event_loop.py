"""Running Qt's event loop inside someone else's Python program or notebook."""

import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

_CHECK_MS = 100


def run_between_cells() -> None:
    """Have IPython or Jupyter keep the windows alive whenever it waits for the user."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell and not shell.active_eventloop:
        shell.enable_gui("qt")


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
