import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.state.view_state import Layers
from sigview.ui.panels.curve import CurvePanel
from tests.ui.driver import drawn, texts_of


def only(app, *layers):
    shown = frozenset(f"curve.{name}" for name in layers)
    app.store.look(panels=("curve",), layers=Layers(shown, frozenset({"curve"})))
    app.settle()
    return app["curve"]


def test_one_marker_moves_every_relative(app):
    app.keys("2")
    curve = app["curve"]
    app.drag(curve.plot, "marker", (-2, 0.3))
    z, p = -2, special.expit(-2)
    assert_allclose(drawn(curve.plot, "mirror/marker").ravel(), [z, 1 - p])
    for plot, name, slope in ((curve.plot, "slope", p * (1 - p)), (curve.softplus, "softplus", p)):
        run, rise = np.diff(drawn(plot, f"{name}/tangent")).ravel()
        assert rise / run == pytest.approx(slope)
    assert_allclose(drawn(curve.logit, "logit"), drawn(curve.logit, "sigmoid")[::-1])
    app.type("marker_odds", 4)
    assert_allclose(drawn(curve.plot, "marker").ravel(), [np.log(4), 0.8])


def test_the_step_alone_gives_nothing_away(app):
    curve = only(app, "step", "points", "marker", "formula", "readout")
    said = " ".join([*texts_of(curve), curve.caption.latex])
    assert not any(word in said for word in ("σ", "sigm", "P(", "odds"))
    assert "H(z) = 1" in app.caption("curve")
    app.drag(curve.plot, "marker", (-1, 0.5))
    assert_allclose(curve.plot.handles["marker"].at, [-1, 0])
    assert set(drawn(curve.plot, "step")[1]) == {0, 1}


def test_each_layer_can_stand_alone(app):
    app.store.set(threshold=0.7)
    for layer in CurvePanel.layers.keys() - {"odds"}:
        plots = [plot for plot in only(app, layer).plots if plot.isVisible()]
        names = {name.partition("/")[0] for plot in plots for name in (*plot.marks, *plot.handles)}
        assert len(plots) == 1 and names - {"legend"} == {layer}


@pytest.mark.parametrize("positive", [0, 1])
def test_another_link_is_drawn_against_its_own_score(app, positive):
    app.store.set(link="cloglog", positive=positive, threshold=0.3)
    app.keys("2")
    curve, data = app["curve"], points(app.scene.data)
    z, p = drawn(curve.plot, "sigmoid")
    assert_allclose(p, stats.gumbel_l.cdf(z))
    b, *w = results.displayed(app.store.snapshot.predictor).pair(app.scene.model)
    scores = w @ data.x + b
    assert_allclose(drawn(curve.plot, "points")[0], scores[np.abs(scores) <= z.max()])
    assert curve.plot.marks["threshold"].x == pytest.approx(stats.gumbel_l.ppf(0.3))
    app.drag(curve.plot, "marker", (-1, 0.3))
    assert_allclose(curve.plot.handles["marker"].at, [-1, stats.gumbel_l.cdf(-1)])
    assert "odds" not in app.caption("curve") and not curve.logit.isVisible()


def test_infinite_scores_are_marked_as_out_of_view(start):
    app = start(np.array([[0.0], [1], [3], [4]]), np.array([0, 0, 1, 1]))
    app.store.set(probe=(5.0, 0.0))
    curve = only(app, "points", "sigmoid", "probe", "readout")
    assert not drawn(curve.plot, "points").size
    assert {"z = ∞", "z = −∞"} <= set(texts_of(curve)) and "z = ∞" in app.caption("curve")
    assert drawn(curve.plot, "probe/beyond")[0] > curve.plot.frame.right


def test_a_crowd_is_a_histogram_of_cases(app):
    app.type("samples", 20_000)
    curve = only(app, "points")
    z, y = results.log_odds(app.store.snapshot.predictor), points(app.scene.data).y
    bars = curve.data.scores.bars
    assert_allclose(bars[1], np.histogram(z[y == 1], len(bars[1]), curve.plot.axes[0].span)[0])
    assert drawn(curve.plot, "points/bars_1")[1].min() > 1


def test_a_row_that_stands_for_more_cases_is_larger(start):
    x, y = np.array([[0.0], [1], [2], [3], [1.5], [2.5]]), np.array([0, 0, 0, 1, 1, 1])
    app = start(x, y, counts=[40, 1, 1, 1, 1, 1])
    scatter = only(app, "points").plot.marks["points"]
    assert scatter.size.argmax() == scatter.points[0].argmin() and len(set(scatter.size)) == 2


def test_the_markers_reflection_stays_in_view(app):
    curve = only(app, "sigmoid", "marker", "logit")
    for z in (7.5, -7.5):
        app.drag(curve.plot, "marker", (z, 0.5))
        assert all(map(curve.logit.frame.holds, drawn(curve.logit, "sigmoid/reflection").T))
