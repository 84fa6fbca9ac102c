import errno
import os
import sys

import pytest
from PySide6.QtTest import QTest

from sigview.files.documents import storage
from sigview.files.documents.storage import encode, read_document
from sigview.model.analysis.points import points
from sigview.model.lessons.document import Document, Step
from tests.ui.documents.actions import draw_a_point, is_marked, save_as, start_command


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / "mine.sigview"
    path.write_bytes(encode(Document((Step(title="One"), Step(title="Two")), "Mine")))
    return path


def first_mean(path, step=0):
    return read_document(path).steps[step].scene.data.gaussians[0].mean[0]


def test_without_a_file_only_what_was_authored_is_asked_about(start, tmp_path):
    app = start()
    app.type("mean_0_x", -3)
    assert app.window.close()
    app = start()
    draw_a_point(app)
    app.menu("example_xor")
    app.click("cancel")
    assert len(points(app.scene.data)) == 401
    assert not app.window.close()
    app.pick_file(tmp_path / "drawn.sigview")
    app.click("save")
    assert not app.window.isVisible()
    assert points(start(tmp_path / "drawn.sigview").scene.data).x[:, -1] == pytest.approx([4, 3])


def test_in_ones_own_document_any_change_is_marked_and_asked_about(start, lesson):
    app = start(lesson)
    app.keys("4", "PgDown", "PgUp")
    assert not is_marked(app)
    app.type("mean_0_x", -3)
    assert is_marked(app)
    app.menu("undo")
    assert not is_marked(app)
    app.menu("redo")
    assert not app.window.close()
    assert "mine.sigview" in app.message()
    app.click("save")
    assert first_mean(lesson) == -3


def test_keeping_a_scene_in_a_built_in_lesson_is_work(app):
    app.keys("Ctrl+4")
    app.store.set(l2=2.0)
    assert not is_marked(app)
    app.menu("lesson_keep")
    assert is_marked(app)


def test_changes_made_while_presenting_are_saved_only_if_kept(start, lesson):
    app = start(lesson)
    app.keys("F5")
    app.store.set(l2=2.0)
    app.keys("Ctrl+S")
    assert not is_marked(app) and read_document(lesson).steps[0].scene.model.l2 == 0
    app.menu("lesson_keep")
    assert is_marked(app)
    app.keys("Ctrl+S", "F5")
    assert read_document(lesson).steps[0].scene.model.l2 == 2


def test_a_view_that_was_saved_stays_in_its_step(start, lesson):
    app = start(lesson)
    app.keys("4", "Ctrl+S", "PgDown", "Ctrl+S")
    assert [step.view.view for step in read_document(lesson).steps] == ["bayes", "overview"]
    assert not is_marked(app)


def test_a_lesson_opened_during_a_save_does_not_take_over_the_file(start, lesson, hold):
    app = start(lesson)
    app.type("mean_0_x", -3)
    gate = hold(storage, "encode")
    start_command(app, "save")
    start_command(app, "open_lesson_step")
    gate.set()
    app.settle()
    assert app.message() is None and app.store.session.title != "Mine"
    assert app.window.session.document_controller.path is None
    app.pick_file(lesson.with_name("copy.sigview"))
    app.keys("Ctrl+S")
    assert (read_document(lesson).title, first_mean(lesson)) == ("Mine", -3)


def test_an_edit_made_during_a_save_is_still_unsaved(start, lesson, hold):
    app = start(lesson)
    gate = hold(storage, "encode")
    start_command(app, "save")
    app.store.set(l2=2.0)
    gate.set()
    app.settle()
    assert is_marked(app) and app.scene.model.l2 == 2
    assert read_document(lesson).steps[0].scene.model.l2 == 0


def test_a_value_typed_without_enter_is_saved(start, lesson):
    app = start(lesson)
    box = app.reach("mean_0_x")
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "-2.75")
    app.keys("Ctrl+S")
    assert first_mean(lesson) == -2.75


def test_two_windows_on_one_file_do_not_overwrite_each_other(start, lesson):
    one, other = start(lesson), start(lesson)
    one.type("mean_0_x", -3)
    one.menu("save")
    other.type("mean_0_x", -4)
    other.menu("save")
    assert "another window" in other.message() and first_mean(lesson) == -3
    other.pick_file(copy := lesson.with_name("copy.sigview"))
    other.click("save_as")
    assert (first_mean(lesson), first_mean(copy)) == (-3, -4)
    save_as(other, lesson)
    one.menu("save")
    assert first_mean(lesson) == -4
    one.click("replace")
    assert first_mean(lesson) == -3


def test_a_document_is_saved_in_its_place_after_a_change_of_directory(start, lesson, monkeypatch):
    monkeypatch.chdir(lesson.parent)
    app = start(lesson.name)
    monkeypatch.chdir(lesson.parent.parent)
    app.type("mean_0_x", -3)
    app.menu("save")
    assert first_mean(lesson) == -3


def test_a_full_disk_is_named_and_leaves_the_old_file_whole(start, lesson, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    app, old = start(lesson), lesson.read_bytes()
    app.type("mean_0_x", -3)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        app.menu("save")
    assert "the disk is full" in app.message()
    assert lesson.read_bytes() == old and is_marked(app)
    assert not list(lesson.parent.glob(".*"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes")
def test_a_table_whose_name_is_not_utf_8_can_be_saved_and_is_protected(start, table, tmp_path):
    path = table(os.fsdecode(b"caf\xe9.csv"))
    content = path.read_bytes()
    app = start(save_as(start(path), tmp_path / "work.sigview"))
    assert len(points(app.scene.data)) == 60
    app.pick_file(path)
    app.menu("export_points")
    assert "never written to" in app.message() and path.read_bytes() == content


def test_a_table_is_never_overwritten_even_after_reopening(start, table, tmp_path, monkeypatch):
    path = table()
    content = path.read_bytes()
    monkeypatch.chdir(tmp_path)
    app = start(path.name)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    document = save_as(app, elsewhere / "work.sigview")
    assert tmp_path.name.encode() not in document.read_bytes()
    for each in (app, start(document)):
        each.pick_file(path)
        each.menu("export_points")
        assert "never written to" in each.message()
        each.click("ok")
    assert path.read_bytes() == content


def test_a_save_during_a_save_as_goes_to_the_new_file(start, lesson, hold):
    app, old = start(lesson), lesson.read_bytes()
    gate = hold(storage, "encode")
    app.pick_file(copy := lesson.with_name("copy.sigview"))
    start_command(app, "save_as")
    app.store.set(l2=2.0)
    start_command(app, "save")
    gate.set()
    app.settle()
    assert app.message() is None and lesson.read_bytes() == old
    assert read_document(copy).steps[0].scene.model.l2 == 2 and not is_marked(app)
