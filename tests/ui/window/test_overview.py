import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtTest import QTest
from scipy.special import expit, softmax

from sigview.files.documents.loading import from_table
from sigview.files.opening import load_points
from sigview.model.analysis import results
from sigview.model.analysis.points import points, truth
from sigview.model.state.view_state import VIEW_PANELS
from sigview.ui.style import preferences
from tests.ui.driver import LEFT, bend, controls_in, drawn


def probability(classifier, x):
    return softmax(classifier.scores(x), axis=0)[1]


def test_dragging_a_mean_moves_everything_and_is_one_undo_step(app):
    before = {name: drawn(app.plane, name) for name in ("bayes", "logistic", "points")}
    first, second = drawn(app.plane, "points", 0), drawn(app.plane, "points", 1)
    loss, curve = drawn(app["loss"].plot, "run/descent"), drawn(app["curve"].plot, "points", 0)
    app.drag(app.plane, "mean_handles/0", (-0.5, 2.0), release=False)
    assert_allclose(app.scene.data.gaussians[0].mean, (-0.5, 2.0))
    assert_allclose(drawn(app.plane, "points", 0) - first, np.tile([[0.7], [2.5]], 200))
    assert_allclose(drawn(app.plane, "points", 1), second)
    assert_allclose(probability(truth(app.scene.data), drawn(app.plane, "bayes")), 0.5)
    assert_allclose(probability(app.model(), drawn(app.plane, "logistic")), 0.5)
    assert drawn(app["loss"].plot, "run/descent")[1, -1] > loss[1, -1]
    assert not np.allclose(drawn(app["curve"].plot, "points", 0), curve)
    assert app["mean_0_y"].value() == pytest.approx(2.0)
    app.release(app.plane, (-0.5, 2.0))
    app.drag(app.plane, "mean_handles/1", (2, -1))
    assert app.store.history.count() == 2
    app.keys("Ctrl+Z", "Ctrl+Z")
    for name, original in before.items():
        assert_allclose(drawn(app.plane, name), original)
    app.keys("Ctrl+Y")
    assert_allclose(app.scene.data.gaussians[0].mean, (-0.5, 2.0))


def test_the_boundary_is_straight_only_with_a_shared_covariance(app):
    assert bend(drawn(app.plane, "bayes")) < 1e-9
    assert app.title("plane") == "Bayes boundary: line"
    app.click("shared_covariance")
    app.drag(app.plane, "shape_handles/1_0", (1.2, 2.1))
    assert app.scene.data.gaussians[1].spread[0] == pytest.approx(0.8)
    assert app.scene.data.gaussians[1].angle == pytest.approx(90)
    assert bend(drawn(app.plane, "bayes")) > 0.3
    assert_allclose(probability(truth(app.scene.data), drawn(app.plane, "bayes")), 0.5)
    assert app.title("plane") == "Bayes boundary: ellipse"
    assert "x₁²" in app.caption("plane")
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert bend(drawn(app.plane, "bayes")) < 1e-9


def test_axes_hold_still_in_a_drag_and_the_plane_has_equal_scales(app):
    frames = [plot.frame for plot in (app.plane, app["loss"].plot)]
    assert abs(app.plane.frame.pixel[0] / app.plane.frame.pixel[1]) == pytest.approx(1)
    app.drag(app.plane, "mean_handles/0", (-5, -5), release=False)
    assert [plot.frame for plot in (app.plane, app["loss"].plot)] == frames


def test_pan_zoom_and_fit_to_data(app):
    home = app.plane.frame
    app.drag(app.plane, (-4, 4), (-2, 4))
    assert app.plane.frame.left < home.left - 0.5
    app.plane.setFocus()
    app.keys("=")
    assert app.plane.frame.pixel[0] == pytest.approx(home.pixel[0] / 1.25)
    app.click("fit_to_data")
    assert app.plane.frame == pytest.approx(home)
    assert app.store.history.count() == 0


def test_the_zoom_outlasts_presenting_and_a_change_of_theme_but_not_of_scene(app):
    home = app.plane.frame
    app.drag(app.plane, (-4, 4), (-2, 4))
    app.plane.setFocus()
    app.keys("=", "=", "=")
    zoomed = app.plane.frame
    app.keys("F5")
    assert app.plane.frame.right - app.plane.frame.left < 0.9 * (home.right - home.left)
    assert sum(app.plane.frame[:2]) == pytest.approx(sum(zoomed[:2]))
    app.keys("F5")
    preferences.appearance().choose(scheme="dark")
    app.settle()
    assert app.plane.frame == pytest.approx(zoomed)
    app.click("fit_to_data")
    preferences.appearance().choose(scheme="light")
    app.settle()
    assert app.plane.frame == pytest.approx(home)
    app.plane.setFocus()
    app.keys("=", "=", "=")
    app.menu("example_rings")
    assert all(map(app.plane.frame.holds, points(app.scene.data).x.T))


def test_a_new_scene_is_framed_despite_a_late_result_or_a_zoom_of_the_old_one(app):
    panel = app["plane"]
    late = panel.known, panel.data
    x = 1000 + np.random.default_rng(0).normal(size=(50, 2))
    app.store.open(from_table(load_points(x, np.arange(50) % 2)).document)
    QTest.keyClick(app.plane, "=")
    panel.deliver(*late)
    app.settle()
    assert all(map(app.plane.frame.holds, x)) and not app.plane.frame.holds((0, 0))


def test_a_typed_probe_stays_in_view_and_means_snap_together(app):
    app.drag(app.plane, "mean_handles/0", (1.23, 0.48))
    assert app.scene.data.gaussians[0].mean == app.scene.data.gaussians[1].mean
    app.type("probe_x", 30)
    assert app.plane.frame.holds(app.scene.display.probe)
    app.keys("F5")
    assert app.plane.frame.holds(app.scene.display.probe)


def test_a_handle_from_the_scene_before_does_nothing(app):
    app.window.menus.named["example_rings"].trigger()  # and no time to redraw
    before = app.scene
    app.drag(app.plane, "shape_handles/0_0", (3, 3))
    assert app.scene == before


def test_priors_size_and_seed(app):
    first = drawn(app.plane, "points", 0)
    app.type("prior", "0,25")
    app.type("samples", 200)
    assert [drawn(app.plane, "points", k).shape[1] for k in (0, 1)] == [150, 50]
    app.click("resample")
    assert not np.allclose(drawn(app.plane, "points", 0), first[:, :150])
    app.type("seed", 1)
    assert_allclose(drawn(app.plane, "points", 0), first[:, :150])


def test_a_slider_drag_is_one_undo_step(app, qtbot):
    slider = app.reach("prior_slider")
    middle = slider.rect().center()
    qtbot.mousePress(slider, LEFT, pos=middle)
    for shift in (8, 16, 24):
        qtbot.mouseMove(slider, middle + type(middle)(shift, 0))
    qtbot.mouseRelease(slider, LEFT, pos=middle + type(middle)(24, 0))
    assert app.scene.data.prior_of(1) > 0.7
    assert app.store.history.count() == 1


def test_the_probe_is_a_marker_on_the_curve_and_steepness_is_for_display(app):
    app.drag(app.plane, "probe", (1, 1))
    fit = results.report(app.scene)
    z = fit.intercept + fit.coefficients.sum()
    app.type("steepness", 8)
    assert_allclose(drawn(app["curve"].plot, "probe").ravel(), [z, expit(z)])
    assert f"z = {z:.3f}   odds = {np.exp(z):#.3g}   P(y = 1) = {expit(z):.3f}" in app.caption(
        "curve"
    )
    x, y = drawn(app["curve"].plot, "sigmoid/steepened")
    assert_allclose(y, expit(8 * x))
    step = np.array(app["curve"].plot.marks["step"].points)
    assert np.nanmax(np.abs(np.diff(step[1]))) == 0  # no riser


def test_playback_shows_each_steps_model_and_then_the_exact_fit(app, qtbot):
    exact = drawn(app.plane, "logistic")
    losses = drawn(app["loss"].plot, "run/descent")[1]
    assert (len(losses), losses[0]) == (101, pytest.approx(np.log(2)))
    assert app["loss"].plot.marks["minimum"].y == pytest.approx(
        -results.report(app.scene).log_likelihood / 400
    )
    app.click("first_step")
    app.click("step_on")
    app.click("step_on")
    assert f"mean loss {losses[2]:.3f}" in app["status"].words.summary
    assert app.caption("plane").startswith("Step 2:")
    assert not np.allclose(drawn(app.plane, "logistic"), exact)
    app.drag(app["loss"].plot, "run/now", (40.2, 0.4))
    assert app.store.view.training_step == 40
    app.click("play")
    qtbot.waitUntil(lambda: app.store.view.training_step > 42)
    app.click("play")
    assert not app.window.session.playback.playing
    app.click("plane_chip")
    assert_allclose(drawn(app.plane, "logistic"), exact)


def test_a_rate_that_is_too_high_diverges_and_says_so(app):
    app.type("rate", 500)
    assert drawn(app["loss"].plot, "run/descent")[1].max() > 5
    assert "too high" in app["loss"].notice.words.text()
    app.click("loss_remedy")
    assert (np.diff(drawn(app["loss"].plot, "run/descent")[1]) < 0).all()


def test_separable_points_show_the_limit_and_offer_a_penalty(app):
    app.type("mean_0_x", -14)
    assert "no finite coefficients" in app.caption("plane")
    assert "accuracy 100.0%" in app["status"].words.summary
    assert drawn(app.plane, "logistic").size
    app.click("plane_chip")
    assert (app.scene.model.l2, results.exact(app.scene).separation) == (1, "none")
    app.keys("2")
    app.click("reset_l2")  # a setting that changes results shows in every view
    assert app.scene.model.l2 == 0


def test_many_points_are_drawn_as_a_density_and_end_up_exact(start):
    app = start(samples=150_000)
    app["mean_0_x"].setValue(-2)
    app["mean_0_x"].setValue(-0.5)
    app.settle()
    assert app["plane"].known == app["curve"].known == app["loss"].known == app.store.snapshot
    assert app.plane.marks["points/density"].argb.any()
    assert drawn(app.plane, "points", 0).shape[1] < 1000
    assert app["status"].words.summary.startswith("150,000 cases")
    assert_allclose(
        probability(results.exact(app.scene).classifier, drawn(app.plane, "logistic")), 0.5
    )
    assert len(points(app.scene.data)) == 150_000


def test_hidden_panels_compute_nothing(app):
    for key in "34567821":
        app.keys(key)
    known = {name: panel.known for name, panel in app.window.central.grid.panels.items()}
    app.click("plane_fill")
    app.type("mean_1_y", 2)
    changed = [
        name for name, panel in app.window.central.grid.panels.items() if panel.known != known[name]
    ]
    assert changed == ["plane"]


def test_every_control_has_a_name_and_an_accessible_name(app):
    for number, names in enumerate(VIEW_PANELS.values(), 1):
        app.keys(str(number))
        assert all(app[name].isVisible() for name in names)
    for control in controls_in(app.window.central):
        assert control.objectName() and control.accessibleName(), control
