"""The side bar's column list, worked by mouse and keyboard."""

import numpy as np
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sigview.model.analysis import results
from sigview.model.analysis.points import held_out, points
from tests.files.samples import patients
from tests.ui.columns.menus import follow, listed, pick, tick

FRAME = patients()


@pytest.fixture
def ward(start, tmp_path):
    FRAME.to_csv(path := tmp_path / "ward.csv", index_label="id")
    app = start(path, x="age", label="ill", view="model")
    path.unlink()  # Columns switch without the file.
    return app


def coefficients(app):
    return np.ravel(results.displayed(app.store.snapshot.predictor).classifier.coefficients[-1])


def test_a_model_is_built_by_ticking_and_every_change_can_be_undone(ward):
    app, first = ward, ward.scene
    assert "id" not in listed(app)
    tick(app, "ward")
    tick(app, "stage", "A category, with reference 5")
    pick(app, "add_interaction", "age × ward")
    assert list(listed(app).items())[:3] == [
        ("age", (True, "123")),
        ("ward", (True, "abc")),
        ("stage", (True, "abc")),
    ]
    peer = smf.logit("ill ~ ward + C(stage, Treatment(5)) + age + age:ward", FRAME).fit(disp=0)
    assert_allclose(coefficients(app), peer.params.iloc[[0, 5, 1, 2, 3, 4, 6, 7]], rtol=1e-6)
    tick(app, "ward")
    assert app.scene.data.selection.effects == (("age",), ("stage",))
    app.keys(*["Ctrl+Z"] * 4)
    assert app.scene == first
    assert [name for name, (ticked, _) in listed(app).items() if ticked] == ["age"]


def test_all_columns_and_only_one(ward):
    ward.click("all_columns")
    assert ward.scene.data.names == ("age", "ward", "stage", "year", "w", "k")
    tick(ward, "w", "Only this column")
    assert (ward.scene.data.names, ward["all_columns"].isChecked()) == (("w",), False)


def test_a_change_of_column_keeps_the_penalty_the_threshold_and_the_probe(ward):
    ward.type("l2", 2)
    ward.type("threshold", 0.3)
    ward.type("probe_x", 61.5)
    tick(ward, "stage")
    scene = ward.scene
    assert (scene.model.l2, scene.prediction.threshold, scene.display.probe[0]) == (2, 0.3, 61.5)


def test_the_keyboard_ticks_and_opens_a_columns_menu(ward):
    tree = ward.reach("columns")
    tree.setFocus()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space):
        QTest.keyClick(tree, key)
    ward.settle()
    QTest.keyClick(tree, Qt.Key.Key_Right)
    follow(ward, "A category, with reference west")
    assert ward.scene.data.features[1].reference == 2


def test_rows_test_rows_and_missing_codes(ward):
    pick(ward, "where", "ward", "ward ≠ east")
    pick(ward, "test", "Another condition…")
    ward.choose("condition_column", "year")
    ward.choose("condition_op", "≥")
    QTest.keyClicks(ward["condition_value"], "2021")
    ward.click("accept")
    ward.type("missing", f"AGE={FRAME.age[FRAME.ward == 'west'].iloc[0]}")
    kept = FRAME[(FRAME.ward != "east") & (FRAME.age != FRAME.age[FRAME.ward == "west"].iloc[0])]
    assert points(ward.scene.data).x[0].tolist() == kept.age[kept.year < 2021].tolist()
    assert held_out(ward.scene.data).x[0].tolist() == kept.age[kept.year >= 2021].tolist()
    assert (ward["where"].text, ward["test"].text) == ("ward ≠ east", "year ≥ 2021")
    ward.click("skipped_rows")
    assert "stands for no value" in ward["skipped_text"].toPlainText()


def test_counts_and_successes(ward):
    pick(ward, "counts", "Cases in each row", "w")
    assert points(ward.scene.data).sample.cases == FRAME.w.sum()
    pick(ward, "label_column", "k")
    pick(ward, "counts", "k counts successes out of", "w")
    dataset = points(ward.scene.data)
    assert dataset.class_counts.tolist() == [(FRAME.w - FRAME.k).sum(), FRAME.k.sum()]
    assert (dataset.classes[ward.scene.positive], ward["counts"].text) == ("k", "out of w")


def test_one_class_against_the_rest_is_a_real_fit(ward):
    assert not ward["against_rest"].isVisible()
    pick(ward, "label_column", "ward")
    pick(ward, "against_rest", "north against the rest")
    peer = smf.logit("I(1 * (ward == 'north')) ~ age", FRAME).fit(disp=0)
    assert ward.scene.classes[ward.scene.positive] == "north"
    assert_allclose(coefficients(ward), peer.params, rtol=1e-6)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda app: tick(app, "age"), "from 1 to 100 features"),
        (lambda app: pick(app, "where", "ill", "ill = 1"), "leaves only the class"),
        (lambda app: app.type("missing", "99,9"), "one number or several"),
        (lambda app: app.type("missing", "nope=1"), "no column “nope”"),
    ],
)
def test_a_refused_change_loses_nothing(ward, change, cause):
    before = ward.scene
    change(ward)
    assert cause in ward.message()
    assert ward.scene == before
    shown = listed(ward)["age"], ward["where"].text, ward["missing"].text()
    assert shown == ((True, "123"), "all", "")


def test_a_reopened_document_offers_the_columns_that_it_holds(ward, start, tmp_path):
    tick(ward, "stage")
    ward.pick_file(path := tmp_path / "ward.sigview")
    ward.menu("save_as")
    app = start(path)
    assert list(listed(app)) == ["age", "stage"]
    tick(app, "stage", "A category, with reference 10")
    assert (app.scene.data.features[1].levels, app["import_options"].isVisible()) == (
        ("2", "5", "10"),
        False,
    )


def test_renaming_is_one_change_and_outlasts_a_change_of_column(ward):
    ward.click("rename")
    QTest.keyClicks(ward["feature_name_0"], "Age <years>")
    QTest.keyClicks(ward["class_name_1"], "sick")
    ward.click("accept")
    tick(ward, "stage")
    assert (ward.scene.data.names, ward.scene.classes) == (("Age <years>", "stage"), ("0", "sick"))
    assert "Age <years>" in listed(ward)
    ward.keys("Ctrl+Z", "Ctrl+Z")
    assert (ward.scene.data.names, ward.scene.classes) == (("age",), ("0", "1"))


def test_generated_points_can_be_renamed_but_not_alike(app):
    for name in ("height", "x₂"):
        app.menu("rename")
        app["feature_name_0"].setText(name)
        app.click("accept")
    assert "already called" in app.message()
    assert app.plane.axes[0].title == "height"
