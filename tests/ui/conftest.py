from collections import Counter

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

import sigview
from sigview.ui.style import preferences
from sigview.ui.window.main_window import Window
from tests.ui.driver import Driver


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Opens real windows, each with a driver, and checks that closing them leaves nothing."""
    monkeypatch.setenv("SIGVIEW_HOME", str(tmp_path / "home"))
    preferences.appearance.cache_clear()
    before = set(QApplication.allWidgets())

    opened = []

    def open_window(*arguments, **options):
        window = sigview.show(*arguments, block=False, **options)
        opened.append(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.activateWindow()
        window.wait_until_current()
        return Driver(window, monkeypatch)

    yield open_window
    for window in {*opened, *Window.open_windows}:
        if window in Window.open_windows:
            window.wait_until_current()
            window.close_without_asking()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    preferences.appearance().choose(language="en", scheme="light", zoom=1.0)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # Qt makes its one tooltip when it is first needed, and keeps it.
    leaked = [w for w in set(QApplication.allWidgets()) - before if not w.inherits("QTipLabel")]
    assert not leaked, Counter(type(widget).__name__ for widget in leaked)


@pytest.fixture
def app(start):
    return start()
