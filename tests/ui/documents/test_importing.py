import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextDocument
from PySide6.QtWidgets import QApplication

import sigview
from sigview.files import opening
from sigview.files.examples import EXAMPLES
from sigview.model.analysis.points import points
from sigview.ui.widgets.basic import plain_tip
from tests.files.samples import patients
from tests.oracles import blobs
from tests.ui.columns.menus import listed, pick, tick
from tests.ui.driver import LEFT, drawn, texts_of


def test_a_plain_file_opens_in_its_own_units_and_resets_the_settings(app, table):
    app.store.set(l2=3.0, degree=2, threshold=0.3, temperature=2.0)
    path = table()
    app.open(path)
    values = np.loadtxt(path, delimiter=",", skiprows=1, usecols=(1, 2))
    fit = sigview.fit(values, np.arange(60) % 2)
    assert QApplication.activeModalWidget() is None
    model, prediction = app.scene.model, app.scene.prediction
    assert (model.l2, model.degree, prediction.threshold, prediction.temperature) == (0, 1, 0.5, 1)
    assert [axis.title for axis in app.plane.axes] == ["hours", "sleep"]
    assert_allclose(drawn(app.plane, "points", 1), values[1::2].T)
    assert f"{abs(fit.coefficients[0]):#.5g} hours" in app.caption("plane")
    app.type("probe_x", 11)
    app.type("probe_y", 6.5)
    assert f"P(pass) = {fit.predict_proba([11, 6.5])[0, 1]:.3f}" in app.caption("plane")
    app.choose("positive", "fail")
    assert f"P(fail) = {fit.predict_proba([11, 6.5])[0, 0]:.3f}" in app.caption("plane")
    assert app.plane.tip_at(values[4]).splitlines()[0::4] == ["Line 6", "id: 5"]


def test_arrays_on_any_scale_are_all_in_view(start):
    X, y = blobs(0, 50)
    app = start(X * [1e5, 1e-9] + [1.7e9, 0], y, view="bayes")
    for points_or_ends in (points(app.scene.data).x, drawn(app.plane, "slice")):
        assert all(app.plane.frame.holds(place) for place in points_or_ends.T)
    assert np.ptp(app.plane.frame.to_pixels(points(app.scene.data).x), axis=1).min() > 100


def test_columns_switch_without_the_file_and_can_be_undone(start, table):
    path = table()
    app = start(path)
    path.unlink()
    tick(app, "sleep")
    assert app.scene.width == 1
    tick(app, "age")
    assert app.scene.data.names == ("hours", "age")
    assert app.plane.frame.bottom > 15
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert [axis.title for axis in app.plane.axes] == ["hours", "sleep"]
    assert app.plane.frame.top < 15


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Qt 6.10 has no other way to make one
def test_dropping_pasting_and_recent_files(app, table):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(table("dropped.csv")))])
    options = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(
        app.plane.viewport(), QDragEnterEvent(QPointF(99, 99).toPoint(), *options)
    )
    QApplication.sendEvent(app.plane.viewport(), QDropEvent(QPointF(99, 99), *options))
    app.settle()
    assert app.window.windowTitle() == "dropped.csv – sigview"
    QApplication.clipboard().setText("a\tkind\n0,5\tx\n1,5\ty\n2,25\tx\n3,5\ty\n")
    app.keys("Ctrl+V")
    assert points(app.scene.data).x.tolist() == [[0.5, 1.5, 2.25, 3.5]]
    menu = app["recent_files"]
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    app.settle()
    app.click("discard")  # pasted points exist nowhere else
    assert app.scene.data.names == ("hours", "sleep")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"a,y\n1.5,u\n2.5,u\n", "class"), (None, "cannot be opened")],
)
def test_a_file_that_cannot_be_used_leaves_the_scene(app, tmp_path, content, cause):
    before, path = app.scene, tmp_path / "bad.csv"
    if content is not None:
        path.write_bytes(content)
    app.open(path)
    assert cause in app.message()
    assert app.scene == before


def read(app, qtbot):
    qtbot.waitUntil(lambda: not app["import_dialog"].tasks.pending)


def test_a_doubtful_label_is_asked_about(app, tmp_path, qtbot):
    rows = [
        f"{'ab'[i % 2]},{'uv'[i // 3 % 2]},{i * 0.37 % 3:.2f},{'NA' if i == 4 else i * 0.61 % 2}"
        for i in range(30)
    ]
    (path := tmp_path / "two.csv").write_text("\n".join(["first,second,p,q", *rows]))
    before = app.scene
    app.open(path)
    read(app, qtbot)
    assert app.scene == before
    assert "Other candidates: second" in app["import_verdict"].text()
    assert app["import_skipped"].toPlainText() == "Line 6: “q” is missing."
    pick(app, "label_column", "second")
    read(app, qtbot)
    pick(app, "import_positive", "u")
    read(app, qtbot)
    assert drawn(app["import_scatter"], "points", 0).shape == (2, 15)
    app.click("accept")
    assert (app.scene.classes, app.scene.positive) == (("u", "v"), 0)
    app.click("skipped_rows")
    assert "Line 6" in app["skipped_text"].toPlainText()


def test_a_guessed_code_page_is_shown_and_can_be_changed(app, table, qtbot):
    path = table(classes=("échoué", "réussi"))
    path.write_bytes(path.read_text("utf-8").encode("cp1252"))
    app.open(path)
    read(app, qtbot)
    assert "is a guess" in app["import_verdict"].text()
    pick(app, "import_encoding", "cp1251")
    read(app, qtbot)
    assert app["import_preview"].item(0, 4).text() == "йchouй"
    pick(app, "import_encoding", "cp1252")
    read(app, qtbot)
    app.click("accept")
    assert set(app.scene.classes) == {"échoué", "réussi"}


def test_a_question_at_launch_is_asked_too(start, tmp_path, qtbot):
    patients().to_csv(path := tmp_path / "ward.csv", index=False)
    path.write_text(path.read_text() + "999,east,2,2019,1,1,1\n")
    app = start(path)
    read(app, qtbot)
    assert "Does age=999 mean" in app["import_verdict"].text()
    assert app["missing"].text() == "age=999"
    app.click("accept")
    assert points(app.scene.data).x[0].max() < 100


def test_a_grouped_table_that_is_not_plain_is_asked_about(app, tmp_path, qtbot):
    (path := tmp_path / "grouped.csv").write_text("dose,u,v\n.5,20,2\n1.5,31,9\n3,25,14\n6,40,33\n")
    app.open(path)
    read(app, qtbot)
    assert "may be a grouped table" in app["import_verdict"].text()
    assert (app["label_column"].text, app["counts"].text) == ("v", "out of u")
    app.click("accept")
    assert points(app.scene.data).class_counts.tolist() == [58, 58]


def test_import_options_keep_the_users_columns_and_refuse_what_cannot_be_used(start, table, qtbot):
    app = start(table(), x="age")
    app.menu("import")
    pick(app, "import_decimal", "point (0.5)")
    read(app, qtbot)
    assert [name for name, (ticked, _) in listed(app).items() if ticked] == ["age"]
    tick(app, "age")
    read(app, qtbot)
    assert not app["accept"].isEnabled()
    tick(app, "sleep")
    read(app, qtbot)
    app.click("accept")
    assert app.scene.data.names == ("sleep",)


def test_a_coefficient_of_the_breast_cancer_example_changes_sign(app):
    app.menu("example_breast_cancer")
    tick(app, "mean radius", "Only this column")
    alone = app.model().coefficients[-1][1]
    tick(app, "mean perimeter")
    assert_allclose([alone, app.model().coefficients[-1][1]], [1.034, -5.742], atol=1e-3)


def test_a_long_load_shows_progress_and_can_be_cancelled(app, table, qtbot, monkeypatch):
    release, read_table, before = threading.Event(), opening.read_table, app.scene

    def slow_disk(path, dialect, progress):
        progress(0.3)
        release.wait(10)
        return read_table(path, dialect, progress)

    monkeypatch.setattr(opening, "read_table", slow_disk)
    app.window.session.opener.open(table())
    qtbot.waitUntil(app["cancel_task"].isVisible)
    app.click("cancel_task")
    release.set()
    app.menu("copy_latex")  # runs after the abandoned load
    assert app.scene == before


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_opens(app, name):
    app.menu(f"example_{name}")
    assert len(points(app.scene.data)) >= 60
    assert ("UCI" in app["status"].words.hint) == (name in ("wine", "breast_cancer"))


def test_class_names_stay_text_in_every_panel(start, table):
    names = ("age<30", "<b>x</b>", "a{b}")
    app = start(table(classes=names, header="id,<i>h</i>,{s}&t,age,result"))
    for key in "123456":
        app.keys(key)
        for k, name in enumerate(app.scene.classes):
            app.store.set(positive=k)
            app.settle()
            for panel in app.window.central.grid.shown:
                if panel.name not in ("loss", "surface"):  # these are about all classes at once
                    assert name in " ".join(texts_of(panel)), panel.name
    assert set(app.scene.classes) == set(names)
    tip = QTextDocument()
    tip.setHtml(plain_tip(app.plane.tip_at(points(app.scene.data).x[:, 1])))
    assert "result: <b>x</b>" in tip.toPlainText()
