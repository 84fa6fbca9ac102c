import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import integrate, stats

from sigview.model.state.view_state import Layers
from tests.ui.driver import drawn, texts_of


def area(plot, name):
    x, y = drawn(plot, name)
    return integrate.trapezoid(y, x)


@pytest.mark.parametrize(
    ("kind", "noise"),
    [("Logistic", stats.logistic), ("Gaussian", stats.norm), ("Gumbel", stats.gumbel_r)],
)
def test_the_shaded_area_the_curve_and_the_coins_agree(app, kind, noise):
    app.keys("8")
    panel = app["noise"]
    app.choose("noise_kind", kind)
    app.type("noise_scale", 0.7)
    app.drag(panel.bell, "handles/score", (-0.5, 1))
    z, p = drawn(panel.curve, "curve")
    assert_allclose(p, noise(scale=0.7).sf(-z), atol=1e-12)
    share = area(panel.bell, "area/yes") / area(panel.bell, "bell/outline")
    assert share == pytest.approx(noise(scale=0.7).sf(0.5), abs=0.002)
    assert f"area {noise(scale=0.7).sf(0.5):.3f}" in texts_of(panel)
    app.type("tosses", 1000)
    heads = panel.curve.marks["tosses/heads"]
    assert_allclose(heads.counts * heads.thickness, np.interp(heads.x, z, p), atol=0.05)


def test_as_the_noise_shrinks_the_curve_becomes_the_step(app):
    app.keys("8")
    app.drag(app["noise"].bell, "handles/scale", (1, 0.5))
    assert app["noise_scale"].value() == 0.01
    z, p = drawn(app["noise"].curve, "curve")
    assert_allclose(p[np.abs(z) > 0.1], z[np.abs(z) > 0.1] > 0, atol=1e-4)


def test_playing_traces_the_curve_and_piles_up_the_coins(app):
    app.keys("8")
    app.click("noise_fill")
    panel = app["noise"]

    def coins():
        return sum(panel.curve.marks[f"tosses/{side}"].counts.sum() for side in ("heads", "tails"))

    assert coins() == 600
    app.click("noise_play")
    panel.sweep.setCurrentTime(panel.sweep.duration() // 4)
    app.settle()
    assert -3 <= drawn(panel.curve, "curve")[0].max() < 6
    assert 100 < coins() < 600
    panel.sweep.stop()


def test_choosing_a_rival_link_brings_its_noise(app):
    app.keys("8")
    app.click("rival_probit")
    assert app["noise_kind"].currentText() == "Gaussian"
    gap = drawn(app["noise"].curve, "curve") - drawn(app["noise"].curve, "sigmoid")
    assert 0.009 < np.abs(gap).max() < 0.0095


def test_a_hidden_curve_is_not_given_away(app):
    app.keys("8")
    app.store.edit_layers(Layers.hiding, "noise.curve")
    app.settle()
    assert "curve" not in app["noise"].curve.marks
    assert "sigma" not in app["noise"].caption.latex
