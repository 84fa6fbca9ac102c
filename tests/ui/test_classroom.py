import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLabel

from sigview.files.documents.lessons import lesson_paths, read_lesson
from sigview.files.documents.storage import read_document
from sigview.model.points import points
from sigview.ui import error_reporting
from sigview.ui.documents import recovery
from sigview.ui.style import preferences
from sigview.ui.style.theme import theme
from sigview.ui.window.main_window import Window
from tests.ui.driver import drawn
from tests.ui.walk import Walk


def draw_a_point(app):
    app.click("tool_add")
    app.click_at(app.plane, (4, 3))


@pytest.mark.parametrize("name", lesson_paths())
def test_every_lesson_plays_by_keyboard(app, name):
    app.store._glide.setDuration(30)
    app.keys(f"Ctrl+{list(lesson_paths()).index(name) + 1}")
    band = app["lesson"]
    assert len(app.store.work.document.steps) == len(read_lesson(name).steps)
    for step in app.store.work.document.steps:
        assert (app.store.snapshot.scene, band.title.text()) == (step.scene, step.title)
        assert "$" not in band.note.toPlainText() + band.prompts.toPlainText()
        assert all(not panel.error_label.isVisible() for panel in app.window.central.stage.shown)
        assert "Answer:" not in band.prompts.toPlainText()
        app.keys("A")
        assert ("Answer:" in band.prompts.toPlainText()) == bool(step.answer)
        app.keys("F6", "Right", "Up", "Esc", "1", "R")
        assert (app.scene, app.store.view) == (step.scene, step.view)
        app.keys("PgDown")


def test_an_answer_stays_revealed_until_the_step_is_left(app):
    app.store._glide.setDuration(30)
    document = read_lesson("bayes")
    app.store.open(document, next(n for n, step in enumerate(document.steps) if step.answer))
    app.keys("A", "0", "F5")
    assert "Answer:" in app["lesson"].prompts.toPlainText()
    app.keys("F5", "PgDown", "PgUp")
    assert "Answer:" not in app["lesson"].prompts.toPlainText()


def add_step(app, title, note):
    app.menu("lesson_add")
    app["step_title"].setText(title)
    app["step_note"].setPlainText(note)
    app.click("accept")


def test_making_a_lesson_of_ones_own(app, tmp_path, qtbot):
    add_step(app, "One", "Costs $5 or $10; <b>not bold</b>; $\\sigma(z)$ and $\\frac{$.")
    assert (
        app["lesson"].note.toPlainText()
        == "Costs $5 or $10; <b>not bold</b>; \ufffc\u2060 and $\\frac{$."
    )
    app.type("mean_0_x", -3)
    app.keys("4")
    add_step(app, "Two", "Apart")
    app.menu("lesson_earlier")
    app.pick_file(tmp_path / "mine")
    app.menu("save")
    steps = read_document(tmp_path / "mine.sigview").steps
    assert [(s.title, s.view, s.scene.data.blobs[0].mean[0]) for s in steps] == [
        ("Two", "bayes", -3),
        ("One", "overview", -1.2),
    ]
    app.window.menus.named["lesson_next"].trigger()
    qtbot.waitUntil(lambda: -2.9 < app.store.snapshot.scene.data.blobs[0].mean[0] < -1.3)  # gliding
    app.settle()
    assert app.store.snapshot.scene == steps[1].scene


def test_only_handiwork_is_asked_about(start, tmp_path):
    app = start()
    app.drag(app.plane, "mean_0", (0, 2))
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


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_leaves_the_old_file_whole(app, tmp_path):
    import resource

    (folder := tmp_path / "work").mkdir()
    app.pick_file(path := folder / "a.sigview")
    app.menu("save")
    old, limits = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    draw_a_point(app)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, limits[1]))
    try:
        app.menu("save")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "could not be written" in app.message()
    assert (path.read_bytes(), list(folder.iterdir())) == (old, [path])
    assert app.window.session.document_controller.unsaved


def test_a_damaged_document_changes_nothing(app, tmp_path):
    before = app.scene
    (path := tmp_path / "new.sigview").write_text('{"format": 2}')
    app.open(path)
    assert "newer sigview" in app.message()
    assert app.scene == before


TWO_WINDOWS = """
import sys, pathlib, sigview
from PySide6.QtWidgets import QApplication
from sigview.model import drawing, scene
from sigview.ui.documents import recovery
recovery.folder = lambda: pathlib.Path(sys.argv[1])
for x in (7.0, 8.0):
    sigview.show(block=False).store.edit(drawing.with_change, scene.Add(((x, 0.0),), 1))
QApplication.exec()
"""


def test_work_in_two_windows_comes_back_after_a_kill(app, qtbot):
    with subprocess.Popen([sys.executable, "-c", TWO_WINDOWS, recovery.folder()]) as other:
        try:
            qtbot.waitUntil(
                lambda: len(list(recovery.folder().glob("*.sigview"))) == 2, timeout=60_000
            )
            error_reporting.offer_recovery(app.window)
            assert app.message() is None  # a living window's work is its own
        finally:
            other.kill()
    error_reporting.offer_recovery(app.window)
    app.click("recover")
    assert sorted(points(w.store.scene.data).x[0, -1] for w in Window.open_windows) == [7, 8]
    assert all(window.session.document_controller.unsaved for window in Window.open_windows)
    for window in list(Window.open_windows):
        window.close_without_asking()
    assert not list(recovery.folder().iterdir())


def test_an_unexpected_error_is_shown_and_keeps_the_work(app, qtbot, capsys):
    draw_a_point(app)
    error_reporting.report_error(KeyError, KeyError("oops"), None)
    assert "Your work is still here" in app.message()
    assert "oops" in capsys.readouterr().err
    qtbot.waitUntil(app.window.session.recovery.copy.path.exists)
    assert len(points(app.scene.data)) == 401


def test_presenting_and_text_size(app):
    app.drag(app.plane, "mean_0", (0, 2))
    scene = app.scene
    app.keys("F5")
    assert app.window.isFullScreen() and theme().scale >= 1.2
    assert not app["sidebar"].isVisible()
    app.keys("4", "C")
    assert app["slice"].isVisible() and app["sidebar"].isVisible()
    app.keys("Esc")
    assert not app.window.isFullScreen()
    label, margin = app["sidebar"].findChild(QLabel).font().pixelSize(), app.plane.area.left()
    app.keys("Ctrl+=", "Ctrl+=")
    assert app["sidebar"].findChild(QLabel).font().pixelSize() == round(1.25 * label)
    assert app.plane.area.left() > margin
    assert app.scene == scene


def test_handles_move_by_tab_and_arrow_keys(app):
    app.keys("F6", "Right", "Shift+Up")
    step = app.plane.frame.pixel[0]
    assert app.scene.data.blobs[0].mean == pytest.approx((-1.2 + 8 * step, -0.5 + step))
    app.keys(*["Tab"] * 6, "Left")
    assert app.plane.accessibleDescription().startswith("Drag the probe")
    assert app.scene.probe == pytest.approx((3 - 8 * step, -2.2))
    app.click("tool_add")
    app.keys("F6", "Return")
    assert points(app.scene.data).x[:, -1] == pytest.approx(app.scene.probe)
    app.keys("F1")
    assert "Present" in [label.text() for label in app["shortcuts_sheet"].findChildren(QLabel)]


def test_changes_of_size_may_come_faster_than_drawings(start):
    app = start(samples=30_000, view="calibration")
    for _ in range(4):
        app.window.menus.named["larger"].trigger()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.settle()
    assert app["roc"].known == app.store.snapshot


def test_keys_work_from_inside_a_typed_field_while_presenting(app):
    app.keys("F5", "C")
    app["steepness"].setFocus()
    app.keys("Up", "R")
    assert app.scene.steepness == 1
    app.keys("Esc")
    assert app.window.presenting
    app.keys("4", "Esc")
    assert (app.store.view, app.window.presenting) == ("bayes", False)


def test_a_typed_note_is_not_dropped_without_asking(app):
    app.menu("lesson_add")
    app["step_note"].setPlainText("An hour's work")
    app.click("reject")
    app.click("cancel")
    app.click("accept")
    assert app.store.work.step.note == "An hour's work"


def test_theme_and_layout_are_remembered(start):
    app = start()
    app.menu("scheme_dark")
    assert app["status"].words.summary.startswith("400 points")
    assert app.window.grab().toImage().pixelColor(5, 715).lightness() < 60
    splitter = app["plane"].parentWidget().parentWidget()
    splitter.moveSplitter(400, 1)
    sizes = splitter.sizes()
    app.window.close()
    preferences.appearance.cache_clear()
    again = start()
    assert theme().dark
    assert np.allclose(again["plane"].parentWidget().parentWidget().sizes(), sizes, atol=2)


def test_closing_while_a_job_runs(start, qtbot):
    app = start(samples=300_000)
    app.window.central.show_view("likelihood")
    qtbot.wait(50)
    assert not app.window.session.scheduler.current
    assert app.window.close()


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk(app, tmp_path, seed):
    walk = Walk(app, seed, tmp_path)
    for _ in range(200):
        walk.step()
    walk.check()


def open_step(app, name, number):
    app.store._glide.setDuration(30)
    app.store.open(read_lesson(name), number - 1)
    app.settle()


def test_a_click_on_the_surface_lands_under_the_pointer_and_leaves_no_control_in_focus(app):
    open_step(app, "training", 1)
    plot = app["surface"].plot
    frame = plot.frame
    app.click_at(plot, (2.2, -1.3))
    assert plot.frame == frame
    assert plot.handles["start"].at == pytest.approx((2.2, -1.3), abs=0.02)
    plot.setFocus()
    app.keys("PgDown", "Right")
    assert app.scene == read_lesson("training").steps[1].scene


def test_a_steps_panels_come_back_with_its_view(app):
    open_step(app, "training", 1)
    app.keys("4", "3")
    assert app.store.on_show == ("plane", "surface")
    app.keys("3")
    assert len(app.store.on_show) == 4


def test_the_plane_shows_where_the_slices_marker_is(app):
    open_step(app, "softmax", 5)
    app.drag(app["slice"].posterior, "marker", (0.25, 0.5))
    assert drawn(app.plane, "cut_marker").ravel() == pytest.approx((-2, 0.8), abs=0.05)


def test_a_dragged_spread_snaps_to_the_others(app):
    open_step(app, "covariances", 1)
    app.drag(app.plane, "axis_1_0", (2.53, 0.2))
    assert app.title("plane") == "Bayes boundary: one point"


def test_the_markers_reflection_stays_in_view(app):
    open_step(app, "odds", 3)
    curve = app["curve"]
    for z in (7.5, -7.5):
        app.drag(curve.plot, "marker", (z, 0.5))
        assert all(map(curve.logit.frame.holds, drawn(curve.logit, "marker").T))


def test_an_emptied_bin_dims_nothing(app):
    open_step(app, "calibration", 3)
    usual = app.plane.marks["points_0"].symbol
    app.click_at(app["reliability"].plot, (0.95, 0.5))
    assert app.plane.marks["points_0"].symbol != usual
    app.type("degree", 2)
    assert app.plane.marks["points_0"].symbol == usual


def test_a_narrow_comparison_folds_and_loses_no_number(app):
    open_step(app, "covariances", 6)
    app.window.resize(1000, 800)
    app.settle()
    sheet = app["compare"].sheet
    folded, whole = (
        sorted(cell for row in rows for cell in row.cells)
        for rows in (sheet.rows_as_set(), sheet.rows)
    )
    assert len(sheet.rows_as_set()) > len(sheet.rows) and folded == whole
