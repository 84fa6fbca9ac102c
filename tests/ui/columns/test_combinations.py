"""Changes of columns, together with names, drawn points and commands that follow at once."""

import numpy as np
import pytest
import statsmodels.api as sm
from msgspec.structs import replace
from numpy.testing import assert_allclose
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sigview.files.documents.storage import read_document
from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.editing import class_edits, drawing, edits
from sigview.model.lessons import live_numbers
from sigview.model.state.data import Add, Erase, Move
from tests.ui.columns.menus import pick, tick
from tests.ui.documents.actions import save_as
from tests.ui.driver import drawn


@pytest.fixture
def table(start, tmp_path):
    random = np.random.RandomState(0)
    rows = (
        f"{a:.3f},{b:.3f},{'mf'[i // 3 % 2]},{'pqr'[i % 3]},{i // 2 % 2},{i % 2}\n"
        for i, (a, b) in enumerate(random.randn(90, 2))
    )
    (path := tmp_path / "t.csv").write_text("a,b,sex,kind,smokes,died\n" + "".join(rows))
    return lambda **options: start(path, **{"x": "a", "label": "died", "view": "model"} | options)


@pytest.fixture
def doses(start, tmp_path):
    (path := tmp_path / "d.csv").write_text("dose,n,dead\n1,20,2\n2,21,6\n3,19,11\n4,20,17\n")
    return start(path)


def test_names_given_to_one_labels_classes_do_not_pass_to_anothers(table):
    app = table()
    app.store.edit(edits.rename_class, 1, "dead")
    tick(app, "b")
    assert app.scene.classes == ("0", "dead")
    pick(app, "label_column", "smokes")
    assert app.scene.classes == ("0", "1")


def test_a_renamed_positive_class_stays_when_drawn_points_or_a_class_go(table):
    app = table(label="kind", positive="r")
    app.store.edit(edits.rename_class, 2, "rare")
    app.store.edit(class_edits.remove_class, 0)
    tick(app, "b")
    app.click("discard")
    assert (app.scene.classes, app.scene.positive) == (("p", "q", "rare"), 2)
    pick(app, "against_rest", "Leave out q")
    assert (app.scene.classes, app.scene.positive) == (("p", "rare"), 1)


def test_an_empty_class_that_was_added_goes_with_the_columns(table):
    app = table()
    app.store.edit(class_edits.add_class)
    app.store.set(positive=2)
    tick(app, "b")
    assert (app.scene.classes, app.scene.width) == (("0", "1"), 2)


def test_a_command_straight_after_a_change_of_columns_is_about_the_new_ones(table, tmp_path):
    app = table()
    path = save_as(app, tmp_path / "work.sigview")
    field = app.reach("missing")
    field.setFocus()
    QTest.keyClicks(field, "999")
    app.menu("save")
    assert read_document(path).steps[0].scene.data.selection.missing == ("999",)
    switcher = app.window.session.opener.columns
    switcher.switch(replace(switcher.selection, effects=(("sex",),)))
    app.menu("copy_coefficients")
    assert "sex[m]" in QApplication.clipboard().text()
    assert not live_numbers.read(app.store.snapshot, ["halfway"])["halfway"].values


def test_an_edited_table_of_groups_keeps_its_rows_and_says_that_it_was_edited(doses):
    app = doses
    assert "by hand" not in results.report(app.scene).summary()
    for change in (Move(2, (2.5, 0.5)), Erase((0, 1)), Add(((0.5, 0.5), (3.5, 0.5)), 0)):
        app.store.edit(drawing.with_change, change)
    app.settle()
    x, dead, alive = [2.5, 3, 4, 0.5, 3.5], [6, 11, 17, 0, 0], [15, 8, 3, 1, 1]
    peer = sm.GLM(np.c_[dead, alive], sm.add_constant(x), sm.families.Binomial()).fit()
    result = results.report(app.scene)
    assert_allclose(result.table[0], peer.params)
    assert_allclose([result.deviance, result.aic], [peer.deviance, peer.aic])
    assert result.degrees_of_freedom == peer.df_resid
    assert "added, changed or erased by hand" in result.summary()
    assert_allclose(drawn(app.plane, "points"), [x, np.divide(dead, np.add(dead, alive))])
    app.store.edit(class_edits.add_class)
    assert not points(app.scene.data).grouped


def test_the_plane_and_the_effects_show_the_same_shares(start):
    random = np.random.RandomState(2)
    x = random.randint(53, 82, 23)
    app = start(x, random.rand(23) < (90 - x) / 50)
    app.store.look(panels=("plane", "effects"))
    app.settle()
    shares, plot = drawn(app.plane, "shares"), app["effects"].plots[0]
    marks = [name for name in plot.marks if name.removeprefix("shares/").isdigit()]
    assert shares.shape == (2, 3)
    others = np.hstack([drawn(plot, name) for name in marks])
    assert_allclose(others[:, others[0].argsort()], shares)


def test_the_coefficients_say_when_the_plots_show_another_model(table):
    app = table()
    assert "exact fit" not in app.caption("coefficients")
    app.store.set(temperature=2.0)
    app.settle()
    assert "not the model that the plots now show" in app.caption("coefficients")


def test_a_given_name_yields_to_a_column_that_is_really_called_so(table):
    app = table()
    app.store.edit(edits.rename_feature, 0, "sex")
    tick(app, "b")
    assert app.scene.data.names == ("sex", "b")
    switcher = app.window.session.opener.columns
    switcher.switch(replace(switcher.selection, effects=(("a",), ("sex",))))
    app.settle()
    assert app.scene.data.names == ("a", "sex")


@pytest.mark.parametrize("leave", ["open_lesson_step", "open", "quit"])
def test_a_save_that_waits_for_its_columns_is_not_lost_by_leaving(table, tmp_path, qtbot, leave):
    app = table()
    path = save_as(app, tmp_path / "work.sigview")
    app.pick_file(tmp_path / "t.csv")
    session = app.window.session
    session.opener.columns.switch(replace(app.scene.data.selection, effects=(("b",),)))
    for name in ("save", leave):
        app.window.menus.named[name].trigger()
    qtbot.waitUntil(lambda: not session.tasks.pending)
    assert read_document(path).steps[0].scene.data.names == ("b",)
