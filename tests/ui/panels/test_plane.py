import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import special

from sigview.model.analysis.points import points
from sigview.model.editing import class_edits, edits
from sigview.model.state.view_state import Layers
from sigview.ui.panels.plane.layers import LAYERS
from sigview.ui.plot.layers import layer_of
from tests.ui.driver import drawn, texts_of


@pytest.fixture
def frame():
    random = np.random.RandomState(4)
    age, dose, sex = (
        random.uniform(20, 70, 120),
        random.normal(size=120),
        random.randint(2, size=120),
    )
    ill = random.rand(120) < special.expit(0.08 * (age - 45) + dose - sex + 0.5)
    columns = {"age": age.round(), "dose": dose, "sex": np.array(["f", "m"])[sex]}
    return pd.DataFrame(columns | {"ill": ill.astype(int)})


def said(app):
    return " | ".join(texts_of(app["plane"]))


def with_one_feature(app):
    app.store.edit(class_edits.set_width, 1)
    app.settle()


@pytest.mark.parametrize("link", ["logit", "probit", "cloglog"])
@pytest.mark.parametrize("positive", [0, 1])
def test_the_curve_its_band_and_its_halfway_point_are_those_of_statsmodels(
    start, frame, link, positive
):
    app = start(frame, x=["age"], label="ill")
    app.store.set(link=link, positive=positive, probe=(30.0, 0.5))
    app.settle()
    links = {"logit": "Logit", "probit": "Probit", "cloglog": "CLogLog"}
    family = sm.families.Binomial(getattr(sm.families.links, links[link])())
    fit = smf.glm(f"I(1 * (ill == {positive})) ~ age", frame, family=family).fit(tol=1e-12)
    x, p = drawn(app.plane, "logistic")
    expected = fit.get_prediction(pd.DataFrame({"age": x})).summary_frame()
    assert_allclose(p, expected["mean"], atol=1e-6)
    low, high = np.split(drawn(app.plane, "band/logistic")[1], 2)
    assert_allclose([low, high[::-1]], expected[["mean_ci_lower", "mean_ci_upper"]].T, atol=1e-6)
    halfway = app.plane.marks["halfway/value_0"].at[0]
    assert fit.predict(pd.DataFrame({"age": [halfway]}))[0] == pytest.approx(0.5, abs=1e-6)
    ends = fit.get_prediction(pd.DataFrame({"age": [30]})).conf_int()[0]
    assert "(95%: {:.3f} to {:.3f})".format(*ends) in app.caption("plane")


def test_on_the_scale_of_log_odds_the_curve_is_straight(start, frame):
    app = start(frame, x=["age"], label="ill")
    app.click("plane_log_odds")
    x, height = drawn(app.plane, "logistic")
    ticks = {text: value for value, text in app.plane.axes[1].ticks}
    z = 2 * (height - ticks["0"]) / (ticks["2"] - ticks["0"])
    assert_allclose(z, app.model().scores(x[None])[1], atol=1e-9)
    assert "log-odds" in app.plane.axes[1].title


def test_a_number_and_a_factor_give_a_curve_for_each_level(start, frame):
    app = start(frame, x=["sex", "age"], label="ill")
    fit = smf.logit("ill ~ sex + age", frame).fit(disp=0)
    for level, sex in enumerate("fm"):
        x, p = drawn(app.plane, f"logistic/level_{level}")
        assert_allclose(p, fit.predict(pd.DataFrame({"age": x, "sex": sex})), atol=1e-6)
    lanes = dict(app.plane.axes[1].ticks)
    ages, heights = drawn(app.plane, "points", 1)
    men = sorted(age for age, height in zip(ages, heights, strict=True) if lanes[height] == "m")
    assert men == sorted(set(frame.query("ill == 1 and sex == 'm'").age))


@pytest.mark.parametrize("levels", [2, 3, 6])
def test_a_short_plane_names_every_lane_or_none(start, frame, levels):
    frame = frame.assign(site=[f"site {row % levels}" for row in range(len(frame))])
    app, named = start(frame, x=["site", "age"], label="ill", view="rivals"), []
    for height in (600, 720, 900, 1400):
        app.window.resize(1280, height)
        app.settle()
        plot = app.plane
        ticks = plot.axes[1].ticks_within(plot.frame[2:4], plot.frame.height, upright=True)
        lanes = {place for place, text in ticks if text.startswith("site")}
        assert lanes in (set(), set(drawn(plot, "points")[1]))
        named.append(bool(lanes))
    assert named[-1] and (levels > 2 or named[1])


def test_a_factor_alone_has_named_ticks_and_its_shares(start, frame):
    app = start(frame, x=["sex"], label="ill")
    assert app.plane.axes[0].ticks == ((0, "f"), (1, "m"))
    assert_allclose(drawn(app.plane, "shares")[1], frame.groupby("sex").ill.mean())
    app.drag(app.plane, "probe", (0.8, 0.5))
    assert app.scene.display.probe[0] == 1


def test_a_section_says_so_fades_far_points_and_takes_any_two_features(start, frame):
    app = start(frame, x=["age", "dose", "sex"], label="ill")
    assert "section" in app.title("plane")
    assert "held at sex = f" in said(app)
    scatter = app.plane.marks["points"]
    men = np.isin(scatter.points[1], frame.dose[frame.sex == "m"])
    assert scatter.opacity[men].max() < 0.2 < 0.9 < scatter.opacity[~men].min()
    boundary = drawn(app.plane, "logistic")
    assert_allclose(app.model().scores(np.vstack([boundary, [0, 0]])), 0, atol=1e-9)
    app.choose("plane_x", "dose")
    assert [axis.title for axis in app.plane.axes] == ["dose", "age"]
    app.choose("plane_y", "none")
    assert app.scene.plane_axes == (1,)
    assert "held at age" in said(app)


def test_the_first_list_names_what_runs_across_even_if_a_factor_came_first(start, frame):
    app = start(frame, x=["sex", "age", "dose"], label="ill")
    assert [app[name].currentText() for name in ("plane_x", "plane_y")] == ["age", "sex"]
    assert app.plane.axes[0].title == "age"
    app.choose("plane_x", "dose")
    assert [app[name].currentText() for name in ("plane_x", "plane_y")] == ["dose", "sex"]
    assert app.plane.axes[0].title == "dose"


def test_a_click_on_a_point_explains_its_row(start, frame):
    app = start(frame, x=["age", "dose", "sex"], label="ill")
    row = int(np.flatnonzero(frame.sex == "m")[0])
    app.click_at(app.plane, (frame.age[row], frame.dose[row]))
    assert app.store.view.picked == row
    assert app.scene.display.probe == (frame.age[row], frame.dose[row], 1)
    assert "sex: m" in app.plane.tip_at(drawn(app.plane, "points/picked")[:, 0])


def test_grouped_rows_are_shares_sized_by_their_trials(start):
    table = pd.DataFrame({"dose": [1.0, 2, 3, 4], "n": [10, 40, 20, 90], "dead": [0, 10, 12, 81]})
    app = start(table, x=["dose"], label="dead", trials="n")
    assert_allclose(drawn(app.plane, "points"), [table.dose, table.dead / table.n])
    assert np.argsort(app.plane.marks["points"].size).tolist() == [0, 2, 1, 3]


def test_a_label_hides_none_of_a_few_points(start):
    table = pd.DataFrame({"dose": [1, 2, 2.15, 3], "n": [50] * 4, "dead": [5, 25, 25, 46]})
    plot = start(table, x=["dose"], label="dead", trials="n").plane
    label = plot.label_places()["halfway/value_0"].adjusted(3, 2, -3, -2)
    assert not any(map(label.intersects, plot.marks["points"].rectangles(plot.frame)))


def test_a_far_probe_is_in_view_or_said_not_to_be(start, frame):
    app = start(frame, x=["age"], label="ill")
    app.store.set(probe=(-40.0, 0.5))
    app.settle()
    assert app.plane.frame.left < -40
    app.plane.pan(0.5, 0)
    app.settle()
    assert "probe out of view" in said(app)


def test_the_title_owns_up_to_a_boundary_out_of_view(app):
    app.store.look(zoom=(4.0, 6.0, 3.0, 5.0))
    app.settle()
    assert app.title("plane") == "Bayes boundary: line, out of view"


@pytest.mark.parametrize("view", "14")
def test_only_generated_points_have_a_bayes_boundary(app, view):
    app.menu("example_rings")
    app.keys(view)
    assert "Bayes" not in said(app)


def test_the_legend_names_the_label_and_the_penalty(start, frame):
    app = start(frame, x=["age", "dose"], label="ill")
    app.store.set(l2=2.5)
    app.settle()
    assert "ill:" in said(app)
    assert "λ = 2.5" in said(app)


@pytest.mark.parametrize("family", ["gaussian", "heavy", "exponential"])
def test_densities_keep_off_the_axis_of_probabilities(app, family):
    with_one_feature(app)
    app.store.edit(class_edits.set_family, family)
    app.keys("4")
    for k in (0, 1):
        heights = drawn(app.plane, f"ellipses/{k}")[1]
        assert app.plane.frame.bottom < heights.min() < heights.max() < -0.1
    assert not [name for name in app.plane.handles if layer_of(name) == "slice"]


def test_rows_of_many_classes_keep_off_the_axis_of_probabilities(app):
    app.store.edit(class_edits.add_class)
    with_one_feature(app)
    names = dict(app.plane.axes[1].ticks)
    for k, name in enumerate(app.scene.classes):
        (height,) = set(drawn(app.plane, "points", k)[1])
        assert 1 < height < app.plane.frame.top
        assert names[height] == name


def test_a_far_correct_point_drags_the_line_and_not_the_sigmoid(start):
    app = start(np.arange(10.0)[:, None], [0, 0, 0, 1, 0, 1, 0, 1, 1, 1], view="rivals")

    def boundaries():
        return np.array(
            [drawn(app.plane, f"boundary/{m}")[0, 0] for m in ("logistic", "rival/line")]
        )

    before = boundaries()
    assert {"above 1"} <= set(texts_of(app["plane"]))
    app.drag(app.plane, (9, 1), (40, 1))
    assert points(app.scene.data).x.max() == pytest.approx(40)
    assert app.plane.frame.right > 40
    sigmoid_moved, line_moved = np.abs(boundaries() - before)
    assert sigmoid_moved < 0.1 < 2 < line_moved
    assert app.store.history.count() == 1


def test_the_sticks_multiply_to_the_likelihood_and_the_pulls_cancel(start, frame):
    app = start(frame, x=["age"], label="ill", view="likelihood")
    sticks = [app.plane.marks[f"sticks/{k}"] for k in (0, 1)]
    lengths = np.abs(np.hstack([stick.end[1] - stick.start[1] for stick in sticks]))
    assert np.log(lengths).sum() == pytest.approx(smf.logit("ill ~ age", frame).fit(disp=0).llf)
    pulls = app.plane.marks["pulls"]
    assert (pulls.end[1] - pulls.start[1]).sum() == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("width", [1, 2])
def test_each_layer_can_be_shown_alone(app, width):
    app.store.edit(class_edits.set_width, width)
    for layer in LAYERS:
        app.store.look(layers=Layers(frozenset({f"plane.{layer}"}), frozenset({"plane"})))
        app.settle()
        drawn_layers = {layer_of(name) for name in (*app.plane.marks, *app.plane.handles)}
        assert drawn_layers - {"band_for_bells"} <= {layer}


def test_the_words_give_away_nothing_hidden(app):
    with_one_feature(app)
    for layer in ("logistic", "bayes"):
        app.layer(f"plane.{layer}")
    assert not any(word in said(app) for word in ("oundary", "Bayes", "Logistic", "z =", "P ="))
    assert app["plane"].caption.latex == ""
    assert app.plane.handles["probe"].at[1] == 0.5


def test_the_line_can_be_shown_before_any_probability(app):
    shown = frozenset({"plane.points", "plane.zero", "plane.probe"})
    app.store.look(layers=Layers(shown, frozenset({"plane"})))
    app.settle()
    assert_allclose(app.model().scores(drawn(app.plane, "zero")), 0, atol=1e-9)
    z = app.model().scores(np.array(app.scene.display.probe)[:, None])[1, 0]
    assert f"z = {z:.3f}" in said(app)
    assert not any(word in said(app) for word in ("Logistic", "P ="))


def test_a_drag_of_many_points_shows_a_preview_and_then_all(app):
    app.store.edit(edits.change_data, samples=60_000)
    app.settle()
    app.drag(app.plane, "mean_handles/0", (-3, 2))
    cells = app.plane.marks["points/density"].cells
    assert cells.left < -5
    assert app["plane"].known == app.store.snapshot


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["age", "dose", "sex", "few"]), min_size=1, unique=True),
    st.sampled_from(["ill", "three"]),
    st.sampled_from([6, 120]),
    st.sampled_from([1e-9, 1.0, 1e9]),
    st.booleans(),
)
def test_every_layer_draws_for_any_columns(start, frame, x, label, rows, scale, log_odds):
    extra = {"few": list("abcdefgh") * 15, "three": list("uuvvww") * 20, "dose": frame.dose * scale}
    app = start(frame.assign(**extra, ill=[0, 1, 1] * 40)[:rows], x=x, label=label)
    names = LAYERS.keys() - {"resamples", "" if log_odds else "log_odds"}
    app.store.edit_layers(Layers.showing, *(f"plane.{name}" for name in names))
    app.settle()
    app.plane.grab()
    assert app.plane.frame.holds_each(drawn(app.plane, "points")).all()
    app.window.close_without_asking()


def test_exponential_classes_have_no_posterior_where_no_point_can_be(app):
    app.store.edit(class_edits.set_family, "exponential")
    app.settle()
    assert app.plane.frame.left < 0 <= drawn(app.plane, "bayes")[0].min() < 0.2
