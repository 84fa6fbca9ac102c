"""The way from an opened table to the numbers that a student hands in."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from PySide6.QtWidgets import QApplication, QLabel
from sklearn.metrics import confusion_matrix

from sigview.model.analysis import calibration, results
from sigview.ui.panel_parts.caption import without_last_terms
from sigview.ui.style.theme import theme
from tests.ui.columns.menus import pick
from tests.ui.driver import texts_of

LONG = "share of the household budget spent on rent"


@pytest.fixture
def loans():
    random = np.random.RandomState(1)
    income, age, rent = random.normal((50_000, 40, 0.02), (15_000, 10, 0.005), (300, 3)).T
    z = (50_000 - income) / 15_000 + (age - 40) / 10 + 200 * (rent - 0.02)
    late = (random.logistic(size=300) < z).astype(int)
    year = np.arange(300) % 3 + 2020
    return pd.DataFrame({"income": income, "age": age, LONG: rent, "year": year, "late": late})


def test_two_buttons_lead_to_the_coefficients_and_the_textbook_confusion_matrix(start, loans):
    app = start(loans, x=["income", "age"], label="late")
    app.click("see_coefficients")
    assert app["coefficients"].isVisible() and not app["see_coefficients"].isVisible()
    app.click("see_confusion")
    expected = smf.logit("late ~ income + age", loans).fit(disp=0).pred_table()
    assert app["roc"].isVisible()
    assert calibration.confusion(app.store.snapshot).tolist() == expected.tolist()


def test_the_status_bar_tells_the_test_accuracy_from_the_fitted_one(start, loans):
    app = start(loans, x=["income", "age"], label="late", test=["year = 2022"], view="model")
    fitted, tested = loans[loans.year < 2022], loans[loans.year == 2022]
    predicted = smf.logit("late ~ income + age", fitted).fit(disp=0).predict(tested) > 0.5
    assert f"test accuracy {(predicted == tested.late).mean():.1%}" in app["status"].words.summary
    app.click("see_confusion")
    expected = confusion_matrix(tested.late, predicted)
    assert calibration.confusion(app.store.snapshot).tolist() == expected.tolist()


def test_odds_ratios_stay_readable_in_any_units(start, loans):
    app = start(loans, x=["income", "age", LONG], label="late", view="model")
    peer = smf.logit(f"late ~ income + age + Q('{LONG}')", loans).fit(disp=0)
    contents = app["coefficients"].forest.contents
    cells = {column.title: column.cells[1] for column in contents.columns}
    shown = [cells["odds ratio"], *cells["95% interval"].split("–")]
    expected = [peer.params.income, *peer.conf_int().loc["income"]]
    assert np.log([*map(float, shown)]) == pytest.approx(expected, rel=0.02)
    assert peer.params.age < contents.axis.span[1] < 1


def test_a_long_name_beside_the_probe_ends_in_an_ellipsis(start, loans):
    app = start(loans, x=[LONG, "age"], label="late", view="model")
    name = app.reach("probe_x").parentWidget().findChild(QLabel)
    assert name.text().endswith("…") and LONG in name.toolTip()


def test_the_summary_can_be_copied_and_saved(start, loans, tmp_path):
    app = start(loans, x=["income", "age"], label="late", view="model")
    app.menu("summary")
    text = app["summary_text"].toPlainText()
    assert "likelihood-ratio" in text.lower()
    app.click("copy_summary")
    assert QApplication.clipboard().text() == text
    app.pick_file(tmp_path / "answer.txt")
    app.click("save_summary")
    assert (tmp_path / "answer.txt").read_text("utf-8").strip() == text.strip()


def test_a_person_with_several_rows_is_no_feature(start, loans):
    loans.insert(0, "individual", np.arange(300) // 3 + 1)
    assert list(start(loans, label="late").scene.data.names) == ["income", "age"]


def test_a_long_equation_is_cut_between_its_terms(app):
    line = "z = 0.12345 income − 0.54321 age + 0.92537 rent − 6.1507"
    room = theme().text_width("z = 0.12345 income − 0.54321 age + 0.92")
    assert without_last_terms(line, room) == "z = 0.12345 income − 0.54321 age + …"
    assert without_last_terms(line, 2 * room) == line


def test_many_features_leave_the_captions_whole(start, loans):
    app = start(loans, x=["income", "age", LONG, "year"], label="late", view="softmax")
    assert app.caption("softmax").startswith("At the probe:  P(late = 1) =")
    app.keys("4")
    assert "Only the first terms" in app.caption("compare")


def test_only_the_overview_points_to_what_can_be_dragged(app):
    assert app.plane.hint.text == "Drag me"
    for key in "34568":
        app.keys(key)
        assert app.plane.hint is None


def test_nothing_points_to_a_handle_that_is_out_of_view(app):
    app.plane.pan(1, 0)
    app.settle()
    assert app.plane.hint is None


def test_a_large_sample_gets_few_sticks_and_says_so(app):
    app.choose("dimensions", "one")
    app.keys("3")
    assert len(app.plane.marks["pulls"].start[0]) == 100
    assert "for 100 of the points" in texts_of(app["plane"])


def test_an_amount_becomes_a_label_as_none_against_some(start, loans):
    loans["owed"] = loans.late * (1.5 + np.arange(300) % 30)
    app = start(loans, x=["income", "age"], label="late")
    pick(app, "label_column", "Other columns", "owed")
    assert "0 against the rest" in app["status"].words.summary
    peer = smf.logit("I(1 * (owed == 0)) ~ income + age", loans).fit(disp=0)
    assert results.report(app.scene).coefficients == pytest.approx(peer.params[1:].tolist())
