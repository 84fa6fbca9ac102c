"""The effects, the score and the coefficients, in the real window."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from scipy.special import expit

import sigview
from sigview.ui.plot.marks import Label
from tests.oracles import blobs
from tests.ui.driver import LEFT, bend, drawn, texts_of


@pytest.fixture
def clinic():
    """Older patients get the higher doses and do worse, though the dose itself helps."""
    random = np.random.RandomState(0)
    age, site = random.normal(50, 10, 400), random.choice(["east", "north", "south"], 400)
    dose = age / 5 + random.normal(0, 1, 400)
    z = (50 - age) / 4 + 0.6 * (dose - 10) + (site == "north")
    cured = (random.logistic(size=400) < z).astype(int)
    return pd.DataFrame({"dose": dose.round(2), "age": age.round(), "site": site, "cured": cured})


@pytest.fixture
def app(start, clinic):
    return start(clinic, x=["dose", "age", "site"], label="cured", view="model")


@pytest.fixture
def peer(clinic):
    return smf.glm("cured ~ dose + age + site", clinic, family=sm.families.Binomial()).fit()


def probe_row(app, **changes):
    dose, age, site = app.scene.display.probe
    row = {"dose": dose, "age": age, "site": ["east", "north", "south"][round(site)]} | changes
    return pd.DataFrame(row, index=range(max(map(np.size, row.values()))))


def cells(app, title):
    forest = app["coefficients"].forest
    (column,) = [column for column in forest.columns_on_show() if column.title == title]
    pairs = zip(forest.contents.entries, column.cells, strict=True)
    return {entry.name: cell for entry, cell in pairs if cell}


def number(text):
    return float(text.replace("−", "-"))


def bars(app):
    plot = app["score"].bars
    values = [mark.text for mark in plot.marks.values() if isinstance(mark, Label)]
    return dict(zip((name for _, name in plot.axes[1].ticks), map(number, values), strict=True))


def test_dragging_one_feature_moves_every_curve_and_band(app, peer):
    dose, age, site = app["effects"].plots
    app.drag(age, "probe", (38, 0.5))
    assert app.scene.display.probe[1] == pytest.approx(38, abs=0.1)
    along, heights = drawn(dose, "curve/1")
    expected = peer.get_prediction(probe_row(app, dose=along)).summary_frame()
    assert_allclose(heights, expected["mean"], rtol=1e-6)
    band = drawn(dose, "band")[1]
    assert_allclose(band, np.r_[expected.mean_ci_lower, expected.mean_ci_upper[::-1]], rtol=1e-5)
    levels = probe_row(app, site=["east", "north", "south"])
    assert_allclose(drawn(site, "curve/1")[1], peer.predict(levels), rtol=1e-6)
    assert f"P(cured = 1) = {peer.predict(probe_row(app))[0]:.3f}" in app.caption("effects")
    app.menu("undo")
    assert app.scene.display.probe[1] == pytest.approx(50, abs=1)


def test_a_factor_snaps_to_its_levels_and_shows_their_shares(app, clinic):
    site = app["effects"].plots[2]
    app.click_at(site, (1.7, 0.9))
    assert site.axes[0].title == "site = south"
    marks = [drawn(site, name) for name in site.marks if name[7:].isdigit() and "shares" in name]
    places = np.hstack(marks)
    assert_allclose(places[1, places[0].argsort()], clinic.groupby("site").cured.mean())


def test_the_probe_is_typed_or_chosen_for_any_feature(app):
    app.type("probe_y", 95)
    app.choose("probe_3_level", "north")
    assert app.scene.display.probe[1:] == (95, 1)
    assert app["effects"].plots[1].frame.holds((95, 0.5))


def test_the_log_odds_straighten_the_curves(app):
    age = app["effects"].plots[1]
    assert bend(age.frame.to_pixels(drawn(age, "curve/1"))) > 0.05
    app.click("effects_log_odds")
    assert bend(age.frame.to_pixels(drawn(age, "curve/1"))) < 1e-9


def test_the_terms_add_up_to_the_score_that_enters_the_sigmoid(app, peer, clinic):
    app.type("probe_y", 40)
    *parts, total = bars(app).values()
    assert list(bars(app))[2] == "age = 40"
    assert parts[0] == pytest.approx(peer.predict(which="linear").mean(), abs=0.005)
    assert parts[2] == pytest.approx(peer.params["age"] * (40 - clinic.age.mean()), abs=0.005)
    assert sum(parts) == pytest.approx(total, abs=0.03)
    (z,), (p,) = drawn(app["score"].curve, "probability")
    assert (p, expit(z)) == pytest.approx([peer.predict(probe_row(app))[0]] * 2)


def test_clicking_a_point_explains_its_row(app, peer, clinic):
    dose, row = app["effects"].plots[0], clinic.dose.idxmax()
    points = drawn(dose, "points")
    app.click_at(dose, points[:, points[0].argmax()])
    assert app.store.view.picked == row
    assert f"(cured = {clinic.cured[row]})" in app.title("score")
    assert drawn(app["score"].curve, "probability")[1, 0] == pytest.approx(peer.predict()[row])
    app.drag(dose, "probe", (10, 0.5))
    assert app.title("score").endswith("the probe")


def test_the_table_has_the_numbers_of_statsmodels(app, peer, clinic):
    theirs = {"dose": "dose", "age": "age", "site[north]": "site[T.north]"}
    for title, values in (
        ("estimate", peer.params),
        ("std. error", peer.bse),
        ("odds ratio", np.exp(peer.params)),
    ):
        for term, name in theirs.items():
            assert number(cells(app, title)[term]) == pytest.approx(values[name], rel=0.005)
    ends = [*map(number, cells(app, "95% interval")["dose"].split("–"))]
    assert ends == pytest.approx(np.exp(peer.conf_int().loc["dose"]).tolist(), rel=0.005)
    rise = 2 * (peer.llf - smf.logit("cured ~ dose + age", clinic).fit(disp=False).llf)
    assert cells(app, "LR χ² (df)")["site, against east"] == f"{rise:.2f} (2)"


def test_fact_23_a_coefficient_changes_sign_when_a_term_is_unticked(app, peer):
    assert number(cells(app, "estimate")["dose"]) > 0
    columns = app["columns"]
    (age,) = columns.findItems("age", Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(columns.viewport(), LEFT, pos=columns.visualItemRect(age).center())
    app.settle()
    assert number(cells(app, "estimate")["dose"]) < 0
    assert number(cells(app, "before")["dose"]) == pytest.approx(peer.params["dose"], rel=1e-3)
    assert "before, with age." in app.caption("coefficients")
    app.type("l2", 1)
    assert all(entry.before is None for entry in app["coefficients"].forest.contents.entries)


@pytest.mark.parametrize("link", ["probit", "cloglog"])
def test_another_link_shows_no_odds(start, clinic, link):
    app = start(clinic, x="age", label="cured", positive=0, link=link, view="model")
    app.click("effects_log_odds")
    forest = app["coefficients"].forest
    texts = [text for name in ("effects", "score", "coefficients") for text in texts_of(app[name])]
    texts += [column.title for column in forest.contents.columns] + [app["effects_log_odds"].text()]
    assert not [text for text in texts if "odds" in text.lower()]
    expected = sigview.fit(clinic.age, clinic.cured, positive=0, link=link)
    p = expected.predict_proba([app.scene.display.probe[0]])[0, 0]
    assert drawn(app["score"].curve, "probability")[1, 0] == pytest.approx(p)


def test_a_penalty_takes_away_the_band_and_the_errors(app):
    app.type("l2", 3)
    assert "band" not in app["effects"].plots[0].marks
    titles = [column.title for column in app["coefficients"].forest.contents.columns]
    assert titles == ["estimate", "odds ratio"]
    assert "L2 penalty 3" in app.caption("coefficients")


def test_a_separating_level_is_named_and_the_rest_is_still_shown(start, clinic):
    clinic.loc[clinic.site == "south", "cured"] = 0
    app = start(clinic, x=["age", "site"], label="cured", view="model")
    assert "Every case with site = south is “0”." in app.caption("coefficients")
    assert set(cells(app, "estimate").values()) == {"withheld"}
    heights = drawn(app["effects"].plots[1], "curve/1")[1]
    assert heights[2] == 0 and 0 < heights[0] < 1
    app.choose("probe_y_level", "south")
    assert "z = −∞" in app.caption("score")


def test_a_hundred_features_are_paged(start):
    app = start(*blobs(0, 600, 100, 2, gap=0.05), view="model")
    panel, seen = app["effects"], []
    while True:
        seen += [plot.axes[0].title.split(" = ")[0] for plot in panel.plots if plot.isVisible()]
        if not app["effects_next"].isEnabled():
            break
        app.click("effects_next")
    assert seen == list(app.scene.data.names)
    *parts, total = bars(app).values()
    assert list(bars(app))[-2].endswith("others") and sum(parts) == pytest.approx(total, abs=0.06)
    first = set(cells(app, "estimate"))
    app.click("coefficients_next")
    assert not first & set(cells(app, "estimate")) and "…" not in cells(app, "LR p").values()


@pytest.mark.parametrize("classes", [3, 10])
def test_many_classes_have_a_curve_each(start, classes):
    app = start(*blobs(1, 900, 2, classes, gap=0.4), view="model")
    plot = app["effects"].plots[0]
    assert_allclose(sum(drawn(plot, f"curve/{k}")[1] for k in range(classes)), 1)
    app.click("effects_log_odds")
    assert all(bend(drawn(plot, f"curve/{k}")) < 1e-9 for k in range(1, classes))
    assert "against" in app.caption("score")


def test_dragging_the_probe_never_passes_over_the_rows(start, monkeypatch):
    app = start(samples=200_000, view="model")
    plot, before = app["effects"].plots[1], drawn(app["effects"].plots[0], "curve/1")
    for name in ("effects", "score", "coefficients"):
        monkeypatch.setattr(app[name], "find_results", pytest.fail)
        assert app[name].effort(app.store.snapshot) == 0
    app.drag(plot, "probe", (2, 0.5))
    assert not np.allclose(drawn(app["effects"].plots[0], "curve/1"), before)


def test_layers_hide_in_every_plot_and_in_the_table(app):
    app.layer("effects.band")
    app.layer("coefficients.tests")
    assert not any("band" in plot.marks for plot in app["effects"].plots)
    assert "LR p" not in [column.title for column in app["coefficients"].forest.columns_on_show()]
