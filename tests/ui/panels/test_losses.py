import pytest

from sigview.model.state.view_state import Layers
from tests.ui.driver import drawn, texts_of


def balls(app):
    return [drawn(plot, "descent/ball")[0, 0] for plot in app["losses"].plots]


def test_the_first_never_moves_the_second_stalls_and_the_third_recovers(app):
    app.keys("8")
    mistakes, squared, cross_entropy = balls(app)
    assert mistakes == pytest.approx(-8)
    assert -8 < squared < -7.8
    assert cross_entropy > 1
    assert {"slope 0", "slope −0.0007", "slope −0.9997"} <= set(texts_of(app["losses"]))


def test_a_narrow_plot_keeps_every_digit_of_its_slope(app):
    app.keys("8")
    plot = app["losses"].plot_of["squared_error"]
    plot.setFixedWidth(120)
    app.settle()
    label = plot.marks["slope/value"]
    assert label.text == "−0.0007" and label.fits(plot.frame)


def test_from_a_milder_start_squared_error_learns_too(app):
    app.keys("8")
    app.drag(app["losses"].plot_of["squared_error"], "marker", (-1, 0.5))
    assert app["wrong_score"].value() == -1
    mistakes, squared, _ = balls(app)
    assert (mistakes, squared > 1) == (pytest.approx(-1), True)


def test_playing_rolls_the_ball_and_changes_no_scene(app):
    app.keys("8")
    scene, end, sweep = app.scene, balls(app)[2], app["losses"].sweep
    app.click("losses_play")
    sweep.setCurrentTime(sweep.duration() // 5)
    app.settle()
    assert -8 < balls(app)[2] < end
    sweep.setCurrentTime(sweep.duration())
    app.settle()
    assert (balls(app)[2], app.scene) == (end, scene)


def test_a_hidden_loss_leaves_the_panel_and_its_formula(app):
    app.keys("8")
    app.store.edit_layers(Layers.hiding, "losses.cross_entropy")
    app.settle()
    assert not app["losses"].plot_of["cross_entropy"].isVisible()
    assert "log" not in app["losses"].caption.latex
