from functools import partial

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import optimize, special, stats

from sigview.model.analysis import rivals
from sigview.model.analysis.points import points
from sigview.model.state.view_state import Layers
from tests.ui.driver import drawn, texts_of


def test_every_curve_is_a_real_fit_into_the_far_tails(app):
    app.keys("8")
    app.layer("links.tails")
    data, panel = points(app.scene.data), app["links"]
    score = sm.add_constant(sm.Logit(data.y, sm.add_constant(data.x.T)).fit(disp=0).fittedvalues)
    z, p = drawn(panel.middle, "logit")
    assert_allclose(p, special.expit(z), rtol=1e-6)
    a, b = sm.OLS(data.y, score).fit().params
    assert_allclose(drawn(panel.middle, "line")[1], a + b * z, atol=1e-6)
    a, b = sm.Probit(data.y, score).fit(disp=0, tol=1e-12).params
    tail = stats.norm.cdf(-np.abs(a + b * z))
    assert_allclose(10 ** drawn(panel.tails, "probit")[1], tail, rtol=1e-6)
    assert "The line has left [0, 1]." in app.caption("links")
    app.click("rival_probit")
    app.drag(panel.tails, "marker", (7, -0.3))
    assert app["tail_score"].value() == pytest.approx(7)
    assert f"{special.expit(-7) / stats.norm.sf(a + 7 * b):.3g} times" in app.caption("links")


def test_a_hidden_rival_is_not_named(app):
    app.keys("8")
    app.store.edit_layers(Layers.hiding, "links.line")
    app.settle()
    assert not [text for text in texts_of(app["links"]) if "Least" in text or "line" in text]


def test_separable_classes_still_get_the_curves_and_are_told_why(start):
    app = start([0, 1, 2, 3], [0, 0, 1, 1])
    app.keys("8")
    z, p = drawn(app["links"].middle, "probit")
    assert_allclose(p, special.expit(z), atol=0.02)
    assert "do not overlap" in app.caption("links")


def test_a_far_correct_point_drags_the_line_and_not_the_sigmoid(app):
    app.keys("8")
    app.click("few_on_a_line")

    def boundaries():
        data, model = app.scene.data, app.scene.model
        fits = (rivals.rival_fit(data, model, name) for name in ("line", "logit"))
        return np.array([optimize.brentq(partial(_gap, fit), -9, 9) for fit in fits])

    before = boundaries()
    app.drag(app.plane, (points(app.scene.data).x.max(), 1), (40, 1))
    line, logistic = np.abs(boundaries() - before)
    assert line > 0.5 and logistic < 0.05


def _gap(fit, x):
    return fit.probability(np.array([[x]]))[0] - 0.5


def test_choosing_another_link_shows_the_tails_where_it_differs(app):
    app.keys("8")
    app.click("rival_probit")
    assert app["links"].tails.isVisible() and "probit" in app["links"].tails.marks
