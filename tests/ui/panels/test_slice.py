import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from sigview.model.analysis.points import truth
from sigview.model.state.view_state import Layers
from tests.ui.driver import bend, drawn, texts_of


def curve(app, stage, part=""):
    return drawn(app["slice"].plot_of[stage], stage + part)


def bends(app):
    return [np.polyfit(*curve(app, "log_densities", f"/{k}"), 2)[0] for k in (0, 1)]


def test_densities_lead_to_the_log_odds_and_the_posterior(app):
    app.keys("4")
    app.drag(app.plane, "slice/0", (-3, 2))
    assert bend(curve(app, "log_odds")) < 1e-9
    assert bends(app)[0] == pytest.approx(bends(app)[1])
    assert "Their logarithms: equal parabolas" in texts_of(app["slice"])
    app.click("shared_covariance")
    app.drag(app.plane, "slice/1", (2, 0.5))
    along, z = curve(app, "log_odds")
    assert bend(np.array([along, z])) > 1e-3
    assert bends(app)[0] != pytest.approx(bends(app)[1])
    assert_allclose(np.polyval(np.polyfit(along, z, 2), along), z, atol=1e-9)
    own = truth(app.scene.data).distributions[1]
    peer = stats.multivariate_normal(own.mean, own.factor @ own.factor.T)
    x = np.array([-3, 2]) + np.outer(along, [5, -1.5])
    assert_allclose(curve(app, "log_densities", "/1")[1], np.log(0.5) + peer.logpdf(x))
    rest, own = (curve(app, "densities", f"/{k}")[1] for k in (0, 1))
    assert_allclose(z, np.log(own / rest))
    assert_allclose(curve(app, "posterior")[1], own / (own + rest))


def test_exponentials_give_straight_lines_along_the_axis_itself(app):
    app.keys("4")
    app.click("family_exponential")
    panel = app["slice"]
    x, z = curve(app, "log_odds")
    assert_allclose(z, stats.expon.logpdf(x, scale=3.5) - stats.expon.logpdf(x), atol=1e-9)
    assert not panel.plot_of["densities"].isVisible()
    app.drag(panel.plot_of["posterior"], "marker", (2, 0.5))
    assert app.scene.display.probe[0] == pytest.approx(2)
    assert f"{special.expit(np.interp(2, x, z)):.3f}" in app.caption("slice")


def test_heavy_tails_bend_the_log_odds_back(app):
    app.keys("4")
    app.click("family_heavy")
    _, z = curve(app, "log_odds")
    assert 0 < z[-1] < 0.8 * z.max()
    assert "Their difference: it bends back" in texts_of(app["slice"])


def test_the_densities_alone_give_nothing_away(app):
    app.keys("4")
    app.store.edit_layers(Layers.hiding, "slice.log_densities", "slice.log_odds", "slice.posterior")
    app.settle()
    panel = app["slice"]
    assert [plot.isVisible() for plot in panel.plots] == [True, False, False, False]
    assert "sigma" not in panel.caption.latex
    assert "odds" not in app.caption("slice") + app.title("slice")


def test_the_plane_shows_where_the_marker_is(app):
    app.keys("4")
    app.drag(app.plane, "slice/0", (-4, 0.8))
    app.drag(app.plane, "slice/1", (4, 0.8))
    app.drag(app["slice"].plot_of["posterior"], "marker", (0.25, 0.5))
    assert drawn(app.plane, "slice/marker").ravel() == pytest.approx((-2, 0.8), abs=0.05)


def test_a_limiting_step_has_no_riser(start):
    app = start([0, 1, 2, 3], [0, 0, 1, 1])
    app.keys("4")
    _, p = app["slice"].plot_of["posterior"].marks["logistic"].points
    assert (p[0], p[-1], np.nanmax(np.diff(p))) == (0, 1, 0)
