"""The loss surface, and the loss curves of the same runs."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

from sigview.files.documents.lessons import read_lesson
from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.editing import class_edits
from tests.oracles import blobs
from tests.ui.driver import drawn


def along(plot, name):
    mark = plot.marks[name]
    return np.reshape(mark.end, (2, -1)) - np.reshape(mark.start, (2, -1))


def test_the_optimisers_start_from_a_click_and_head_for_the_minimum(app):
    app.keys("3")
    for layer in ("surface.optimisers", "loss.norm", "loss.unseen"):
        app.layer(layer)
    surface, loss = app["surface"].plot, app["loss"]
    assert "Held at their best: b′ =" in app.caption("surface")
    app.click_at(surface, (4, 0.5))
    for name in ("path/descent", "optimisers/sgd", "optimisers/newton"):
        assert_allclose(drawn(surface, name)[:, 0], [4, 0.5])
    newton = drawn(surface, "optimisers/newton")
    assert_allclose(newton[:, -1:], drawn(surface, "minimum"), atol=1e-5)
    assert "w′" in app.title("surface") and "‖w′‖" in app.caption("loss")
    assert loss.caption.latex.startswith("w'")
    app.click("scaled")
    assert "′" not in app.title("surface") + app.caption("surface") + app.caption("loss")
    fit = results.report(app.scene)
    assert_allclose(drawn(surface, "minimum").ravel(), fit.coefficients)
    assert drawn(loss.norm, "norm")[1, -1] == pytest.approx(np.hypot(*fit.coefficients), rel=0.01)
    app.choose("surface_y", "b")
    assert_allclose(drawn(surface, "minimum").ravel(), [fit.coefficients[0], fit.intercept])
    unseen, seen = (drawn(loss.plot, name)[1, -1] for name in ("unseen", "run/descent"))
    assert unseen != pytest.approx(seen)
    app.layer("loss.log_scale")
    newton, descent = (drawn(loss.plot, name) for name in ("optimisers/newton", "run/descent"))
    assert newton[1, 10] < -10 < descent[1, 10]


def test_a_stiff_penalty_on_a_high_degree_still_descends(app):
    app.menu("example_rings")
    app.keys("3")
    app.type("degree", 6)
    app.type("l2", 1)
    assert results.scorecard(app.store.snapshot).accuracy > 0.93
    assert_allclose(np.diff(app.model().scores(drawn(app.plane, "logistic")), axis=0), 0, atol=1e-3)
    assert (np.diff(drawn(app["loss"].plot, "run/descent")[1]) < 0).all()


def test_the_caption_gives_the_step_that_is_taken_under_a_penalty(start):
    X, y = blobs(0, 50)
    app = start(X, y, view="likelihood")
    app.store.set(l2=20.0, scaled=False)
    app.store.set(rate=0.5, start=(0.0, 1.0, -1.0))
    app.settle()
    assert app["loss"].caption.latex == r"w \leftarrow (I + \eta R)^{-1}(w - \eta\,\nabla J)"
    w = np.array([1.0, -1.0])
    plain = w - 0.5 * (special.expit(X @ w) - y) @ X / 50
    assert_allclose(drawn(app["surface"].plot, "path/descent")[:, 1], plain / (1 + 0.5 * 20 / 50))


@pytest.mark.parametrize(("positive", "l2"), [(1, 0.0), (0, 0.0), (1, 3.0)])
def test_each_point_pulls_by_its_error_and_the_chain_closes_at_the_minimum(start, positive, l2):
    X, y = blobs(2, 20, 1, gap=0.5)
    app = start(X, y, view="likelihood")
    app.layer("surface.pulls")
    app.store.set(positive=positive, l2=l2, scaled=False)
    app.settle()
    plot, names = app["surface"].plot, ["pulls/0", "pulls/1", *["pulls/penalty"] * (l2 > 0)]
    at_rest = np.hstack([along(plot, name) for name in names])
    assert_allclose(at_rest.sum(axis=1), 0, atol=1e-9)
    assert np.abs(at_rest).sum() > 0.1
    app.click_at(plot, (0.3, 0.8))
    app.click("first_step")
    errors = special.expit(0.3 * X[:, 0] + 0.8) - (y == positive)
    pulls = -app["surface"].data.stretch * errors * np.array([X[:, 0], np.ones(20)]) / 20
    for k in (0, 1):
        assert_allclose(np.sort(along(plot, f"pulls/{k}")), np.sort(pulls[:, y == k]))
    chain = np.hstack([along(plot, name) for name in names])
    assert_allclose(chain.sum(axis=1), along(plot, "gradient")[:, 0])


def test_the_arrow_is_along_the_next_step_with_many_points_and_classes(start):
    app = start(samples=20_000, view="likelihood")
    app.store.edit(class_edits.add_class)
    app.click("first_step")
    app.click("step_on")
    plot = app["surface"].plot
    step = np.diff(drawn(plot, "path/descent"))[:, 1]
    assert_allclose(along(plot, "gradient")[:, 0], step * app["surface"].data.stretch, rtol=1e-6)


def test_a_contour_is_labelled_with_the_loss_on_it(app):
    app.keys("3")
    app.click("scaled")
    data, b = points(app.scene.data), results.report(app.scene).intercept
    labels = [mark for name, mark in app["surface"].plot.marks.items() if "values/" in name]
    assert len(labels) >= 3
    for label in labels:
        z = label.at @ data.x + b
        assert float(label.text) == pytest.approx(np.mean(np.logaddexp(0, z) - data.y * z), 0.01)


def test_a_click_lands_under_the_pointer_and_leaves_no_control_in_focus(app):
    app.menu("open_lesson_training")
    app.keys("PgDown", "PgDown")
    plot = app["surface"].plot
    frame = plot.frame
    app.click_at(plot, (2.2, -1.3))
    assert plot.frame == frame
    assert plot.handles["start"].at == pytest.approx((2.2, -1.3), abs=0.02)
    assert app.model().coefficients[1] == pytest.approx((-1.3, 2.2), abs=0.02)
    plot.setFocus()
    app.keys("PgDown", "Right")
    assert app.scene == read_lesson("training").steps[1].scene
