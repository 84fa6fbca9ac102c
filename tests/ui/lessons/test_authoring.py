"""Writing a lesson in the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from sigview.files.documents.storage import read_document
from sigview.model.lessons.derivations import DERIVATIONS


def add_step(app, title, note):
    app.menu("lesson_add")
    app["step_title"].setText(title)
    app["step_note"].setPlainText(note)
    app.click("accept")


def test_making_a_lesson_of_ones_own(app, tmp_path, qtbot):
    add_step(app, "One", "Costs $5 or $10; <b>not bold</b>; $\\sigma(z)$ and $\\frac{$.")
    shown = app["lesson"].note.prose.text
    assert shown.startswith("Costs $5 or $10; <b>not bold</b>; ") and shown.endswith("$\\frac{$.")
    app.type("mean_0_x", -3)
    app.keys("4")
    add_step(app, "Two", "Apart")
    app.menu("lesson_earlier")
    app.pick_file(tmp_path / "mine")
    app.menu("save")
    steps = read_document(tmp_path / "mine.sigview").steps
    assert [(s.title, s.view.view, s.scene.data.gaussians[0].mean[0]) for s in steps] == [
        ("Two", "bayes", -3),
        ("One", "overview", -1.2),
    ]
    app.store._glide.setDuration(60_000)
    app.window.menus.named["lesson_next"].trigger()
    app.store._glide.setCurrentTime(30_000)
    assert -2.9 < app.store.snapshot.scene.data.gaussians[0].mean[0] < -1.3
    app.store._glide.setCurrentTime(60_000)
    app.settle()
    assert app.store.snapshot.scene == steps[1].scene


def test_a_hidden_curve_is_revealed_in_the_saved_lesson(start, tmp_path):
    app = start()
    app.menu("panel_loss")
    app.layer("plane.logistic")
    app.menu("lesson_add")
    app["step_note"].setPlainText("Where is the line?")
    app.choose("step_control_1", "Model: Penalty λ")
    app.click("accept")
    app.layer("plane.logistic", highlight=True)
    app.menu("lesson_add_reveal")
    app["step_editor"].findChild(QAction, "live_accuracy").trigger()
    app.click("accept")
    app.pick_file(tmp_path / "mine.sigview")
    app.menu("save")

    again = start(tmp_path / "mine.sigview")
    assert again.store.view.on_show == ("plane", "curve") and "logistic" not in again.plane.marks
    assert again["stage_controls"].isAncestorOf(again["l2"])
    again.keys("PgDown")
    assert "logistic" in again.plane.marks and again.plane.highlighted == "logistic"
    assert again["lesson"].note.prose.text == "87.5%"
    again.menu("lesson_remove_reveal")
    assert "logistic" not in again.plane.marks
    again.keys("Ctrl+Z")
    assert len(again.store.session.step.reveals) == 1


def test_a_derivation_is_added_with_its_panel(app):
    app.menu("lesson_add")
    app["step_tabs"].setCurrentIndex(1)
    app["step_editor"].findChild(QAction, "template_slope").trigger()
    app.click("line_by_line")
    app.click("accept")
    assert app.store.view.derivation == DERIVATIONS["slope"].lines
    assert app["derivation"].isVisible()
    assert len(app.store.session.step.reveals) == len(DERIVATIONS["slope"].lines) - 1
    assert not app.store.view.layers.shows("derivation.line_2")
    app.keys("PgDown")
    assert [app.store.view.layers.shows(f"derivation.line_{k}") for k in (1, 2, 3)] == [1, 1, 0]


def test_a_typed_note_is_not_dropped_without_asking(app):
    app.menu("lesson_add")
    app["step_note"].setPlainText("An hour's work")
    assert app.store.draft.steps[0].note == "An hour's work"
    app.click("reject")
    app.click("cancel")
    app.click("accept")
    assert (app.store.session.step.note, app.store.draft) == ("An hour's work", None)


def test_the_layer_menu_stays_open_while_layers_are_ticked(app, qtbot):
    menu = app["plane_layers"].menu()
    menu.popup(app.window.pos())
    for name in ("plane.points", "plane.logistic"):
        place = menu.actionGeometry(menu.findChild(QAction, name)).center()
        qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
        assert menu.isVisible() and not app.store.view.layers.shows(name, True)
    menu.close()


def test_a_features_control_is_offered_by_its_name_and_the_column_list_is_not(start, tmp_path):
    (tmp_path / "cold.csv").write_text("heat,y\n1,0\n2,1\n3,0\n4,1\n5,1\n")
    app = start(tmp_path / "cold.csv")
    offered = app.window.central.sidebar.stage_controls.choices(app.store.snapshot)
    assert offered["probe_x"] == "Probe: heat" and "columns" not in offered


def test_a_derivation_that_is_not_on_show_stays_out_of_the_next_step(app):
    app.store.look(panels=("derivation",), derivation=DERIVATIONS["slope"].lines)
    add_step(app, "One", "With")
    app.keys("4")
    add_step(app, "Two", "Without")
    assert [bool(s.view.derivation) for s in app.store.session.document.steps] == [True, False]
