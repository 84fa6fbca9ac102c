import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

import sigview
from sigview.ui.documents import recovery
from sigview.ui.style import preferences
from sigview.ui.window.main_window import Window
from tests.ui.driver import Driver


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch):
    """Opens real windows, each with a driver, and checks that closing them leaves nothing."""
    home = tmp_path / "home"
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))
    monkeypatch.setattr(recovery, "folder", lambda: home / "sigview" / "recovery")
    preferences.appearance.cache_clear()

    def open_window(*arguments, **options):
        window = sigview.show(*arguments, block=False, **options)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.activateWindow()
        window.wait_until_current()
        return Driver(window, monkeypatch)

    yield open_window
    for window in list(Window.open_windows):
        window.wait_until_current()
        window.close_without_asking()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    preferences.appearance().choose(language="en", scheme="light", zoom=1.0)
    assert not [
        widget
        for widget in QApplication.topLevelWidgets()
        if isinstance(widget, Window) and widget.isVisible()
    ]


@pytest.fixture
def app(start):
    return start()
