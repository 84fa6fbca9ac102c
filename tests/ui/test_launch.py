"""What the desktop and a Python program can ask of the window."""

import signal

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent

import sigview
from sigview.ui.documents import recovery
from sigview.ui.style import preferences
from sigview.ui.window.main_window import Window


def test_a_file_from_macos_opens_in_the_active_window(start, qapp, qtbot, table):
    first, second = start(), start()
    with qtbot.waitActive(first.window):
        first.window.activateWindow()
    qapp.sendEvent(qapp, QFileOpenEvent(str(table("成绩.csv"))))
    first.settle()
    assert "成绩" in first.window.windowTitle()
    assert "成绩" not in second.window.windowTitle()


def test_a_bad_file_from_macos_is_explained(app, qapp, tmp_path):
    before = app.scene
    qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "gone.sigview")))
    app.settle()
    assert "gone.sigview" in app.message()
    assert app.scene == before


def test_an_interrupt_ends_show_and_keeps_the_window(start):
    handler = signal.getsignal(signal.SIGINT)
    QTimer.singleShot(0, lambda: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        sigview.show()
    assert [window.isVisible() for window in Window.open_windows] == [True]
    assert signal.getsignal(signal.SIGINT) is handler


def test_show_returns_when_its_own_window_closes(app):
    QTimer.singleShot(0, lambda: Window.open_windows[-1].close())
    sigview.show().deleteLater()
    assert Window.open_windows == [app.window]


def test_sigview_home_holds_the_settings_and_the_recovery_copies(monkeypatch, tmp_path):
    monkeypatch.setenv("SIGVIEW_HOME", str(tmp_path))
    preferences.remember("language", "vi")
    assert "vi" in (tmp_path / "sigview.ini").read_text("utf-8")
    assert recovery.folder().parent == tmp_path
