import subprocess
import sys

import pytest

from sigview.files.documents.storage import encode, read_document
from sigview.model.analysis.points import points
from sigview.model.lessons.document import Document, Step
from sigview.ui import error_reporting
from sigview.ui.documents import recovery
from sigview.ui.window.main_window import Window
from tests.ui.documents.actions import draw_a_point, save_as

TWO_WINDOWS = """
import sys, pathlib, sigview
from PySide6.QtWidgets import QApplication
from sigview.model.state import data
from sigview.model.editing import drawing
from sigview.ui.documents import recovery
recovery.folder = lambda: pathlib.Path(sys.argv[1])
for x in (7.0, 8.0):
    sigview.show(block=False).store.edit(drawing.with_change, data.Add(((x, 0.0),), 1))
QApplication.exec()
"""


def kept_copy(app, qtbot):
    path = app.window.session.recovery.copy.path
    qtbot.waitUntil(path.exists, timeout=30_000)
    return read_document(path)


def test_work_in_two_windows_comes_back_after_a_kill(app, qtbot):
    with subprocess.Popen([sys.executable, "-c", TWO_WINDOWS, recovery.folder()]) as other:
        try:
            qtbot.waitUntil(
                lambda: len(list(recovery.folder().glob("*.sigview"))) == 2, timeout=120_000
            )
            error_reporting.offer_recovery(app.window)
            assert app.message() is None  # A living window's work is its own.
        finally:
            other.kill()
    error_reporting.offer_recovery(app.window)
    app.click("recover")
    assert sorted(points(w.store.scene.data).x[0, -1] for w in Window.open_windows) == [7, 8]
    assert all(window.session.document_controller.unsaved for window in Window.open_windows)
    for window in list(Window.open_windows):
        window.close_without_asking()
        window.deleteLater()
    assert not list(recovery.folder().iterdir())


def test_another_window_of_this_program_keeps_its_own_copy(start, qtbot):
    one, other = start(), start()
    draw_a_point(one)
    kept_copy(one, qtbot)
    error_reporting.offer_recovery(other.window)
    assert other.message() is None


@pytest.mark.parametrize("lock", ["", "junk", "1\nsigview\nanother-computer\nits-id\nits-boot\n"])
def test_an_empty_or_foreign_lock_hides_nothing(app, lock):
    recovery.folder().mkdir(parents=True)
    (recovery.folder() / "old.sigview").write_bytes(encode(Document((Step(note="Found"),))))
    (recovery.folder() / "old.lock").write_text(lock)
    error_reporting.offer_recovery(app.window)
    app.click("recover")
    assert app.store.session.step.note == "Found"


def test_a_change_to_a_saved_document_has_a_copy_until_it_is_saved(app, qtbot, tmp_path):
    save_as(app, tmp_path / "mine.sigview")
    app.store.set(l2=2.0)
    assert kept_copy(app, qtbot).steps[0].scene.model.l2 == 2
    app.menu("save")
    qtbot.waitUntil(lambda: not list(recovery.folder().iterdir()), timeout=30_000)


def test_text_in_the_step_editor_is_in_the_copy(app, qtbot):
    app.menu("lesson_add")
    app["step_note"].setPlainText("Half a thought")
    assert kept_copy(app, qtbot).steps[0].note == "Half a thought"


def test_a_copy_that_cannot_be_written_is_said_once(app, qtbot):
    recovery.folder().parent.mkdir(parents=True, exist_ok=True)
    recovery.folder().touch()  # A file stands where the folder should be.
    draw_a_point(app)
    qtbot.waitUntil(lambda: app.message() is not None, timeout=30_000)
    assert "cannot keep a copy" in app.message()
    app.click("ok")
    app.click_at(app.plane, (3, 3))
    keeper = app.window.session.recovery
    keeper.keep_up()
    qtbot.waitUntil(lambda: not keeper._worker.busy)
    assert app.message() is None


def test_an_unexpected_error_is_shown_and_keeps_the_work(app, qtbot, capsys):
    draw_a_point(app)
    error_reporting.report_error(KeyError, KeyError("oops"), None)
    assert "Your work is still here" in app.message()
    assert "oops" in capsys.readouterr().err
    assert len(points(kept_copy(app, qtbot).steps[0].scene.data)) == 401
