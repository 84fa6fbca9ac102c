import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

from sigview.model.analysis.points import points
from tests.oracles import peer_logistic
from tests.ui.driver import drawn, texts_of


def bars(app, layer):
    plot = app["softmax"].plot_of[layer]
    return np.array([drawn(plot, name)[1, 0] for name in plot.marks if "/class_" in name])


def test_scores_become_probabilities_that_ignore_a_shift(app):
    app.keys("5")
    p = bars(app, "softmax")[1]
    assert re.search(rf"σ\(z₁ − z₀\) = σ\(.*\) = {p:.3f}", app.caption("softmax"))
    for _ in range(8):
        app.click("add_class")
    assert not app["add_class"].isEnabled()
    app.drag(app.plane, "probe", (0.2, 0.1))
    z, p = bars(app, "scores"), bars(app, "softmax")
    assert (len(p), p.sum()) == (10, pytest.approx(1))
    assert_allclose(p, special.softmax(z), atol=1e-6)
    app.type("shift", 2)
    assert bars(app, "scores")[0] == 2
    assert_allclose(bars(app, "softmax"), p)
    app.click("remove_class")
    assert len(bars(app, "softmax")) == 9


def test_each_separate_fit_is_scikit_learns_against_the_rest(app):
    app.keys("5")
    app.click("add_class")
    app.drag(app.plane, "probe", (-2.5, -1))
    data, probe = points(app.scene.data), [app.scene.display.probe]
    peers = [peer_logistic().fit(data.x.T, data.y == k).predict_proba(probe) for k in range(3)]
    assert_allclose(bars(app, "separate"), [p[0, 1] for p in peers], atol=1e-6)
    assert bars(app, "separate")[0] > 0.9


def test_separable_classes_are_certain(start):
    app = start([[0, 0], [0, 1], [5, 0], [5, 1], [2, 9], [3, 9]], [0, 0, 1, 1, 2, 2])
    app.keys("5")
    app.drag(app.plane, "probe", (5, 0.5))
    assert bars(app, "softmax").tolist() == bars(app, "separate").tolist() == [0, 1, 0]
    assert "−∞" in texts_of(app["softmax"])


def test_another_link_has_no_softmax(app):
    app.keys("5")
    app.choose("link", "cloglog")
    assert "needs the logit link" in app["softmax"].error_label.text()
