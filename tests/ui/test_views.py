import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special
from sklearn import metrics

from sigview.core.metrics import stratified_folds
from sigview.model import calibration, edits, results
from sigview.model.document import PANELS
from sigview.model.points import points
from tests.oracles import blobs, peer_logistic
from tests.ui.driver import drawn, texts_of


def test_likelihood_fit_by_hand_and_then_optimise(app, qtbot):
    app.keys("3")
    data, best = points(app.scene.data), results.exact(app.scene).loss
    app.drag(app.plane, "line", (-2, 0.5))
    assert app.caption("plane").startswith("By hand")
    assert_allclose(app.model().scores(np.array([[-2], [0.5]])), 0, atol=1e-9)
    for name, value in (("hand_w1", 2), ("hand_w2", -1), ("hand_b", 0.5)):
        app.type(name, value)
    loss = metrics.log_loss(data.y, special.expit([2, -1] @ data.x + 0.5), normalize=False)
    assert f"sum −log L = {loss:.2f}" in app.caption("likelihood")
    assert f"{np.exp(-loss):.2e}".replace("-", "−") in app.caption("likelihood")
    assert drawn(app["loss"].plot, "descent")[1, [0, -1]] == pytest.approx(
        [loss / 400, best / 400], rel=1e-3
    )
    app.click("optimise")
    qtbot.waitUntil(lambda: app.store.step > 1)
    app.keys("E")
    assert f"sum −log L = {best:.2f}" in app.caption("likelihood")


def test_likelihood_a_picked_point_is_marked_in_both_panels(app):
    app.menu("example_outlier")
    app.keys("3")
    app.click_at(app.plane, (5.5, 2.2))
    z = results.log_odds(app.store.snapshot)[-1]
    assert_allclose(drawn(app["likelihood"].plot, "picked").ravel(), [z, np.logaddexp(0, z)])
    assert f"{np.logaddexp(0, z) / results.exact(app.scene).loss:.1%} of the sum" in app.caption(
        "likelihood"
    )
    app.click_at(app.plane, (4, -1))
    assert "picked" not in app.plane.marks
    app.click_at(app["likelihood"].plot, (z, np.logaddexp(0, z)))
    assert_allclose(drawn(app.plane, "picked").ravel(), [5.5, 2.2])
    app.store.look(picked=None)
    app.click("pick_worst")
    assert_allclose(drawn(app.plane, "picked").ravel(), [5.5, 2.2])


def test_likelihood_surface_and_optimisers(app):
    app.keys("3")
    surface, loss = app["surface"].plot, app["loss"]
    assert "Held at their best: b′ =" in app.caption("surface")
    app.click_at(surface, (4, 0.5))
    for name in ("descent", "sgd", "newton"):
        assert_allclose(drawn(surface, name)[:, 0], [4, 0.5])
    assert_allclose(drawn(surface, "newton")[:, -1:], drawn(surface, "minimum"), atol=1e-5)
    app.click("scaled")
    fit = results.report(app.scene)
    assert_allclose(drawn(surface, "minimum").ravel(), fit.coefficients)
    assert drawn(loss.norm, "norm")[1, -1] == pytest.approx(np.hypot(*fit.coefficients), rel=0.01)
    app.choose("surface_y", "b")
    assert_allclose(drawn(surface, "minimum").ravel(), [fit.coefficients[0], fit.intercept])
    assert drawn(loss.plot, "unseen")[1, -1] != pytest.approx(drawn(loss.plot, "descent")[1, -1])
    app.click("show_log_scale")
    assert drawn(loss.plot, "newton")[1, 10] < -10 < drawn(loss.plot, "descent")[1, 10]


def test_likelihood_degree_and_penalty(app):
    app.menu("example_rings")
    app.keys("3")
    app.type("degree", 6)
    app.type("l2", 1)
    assert results.scorecard(app.store.snapshot).accuracy > 0.93
    assert_allclose(np.diff(app.model().scores(drawn(app.plane, "logistic")), axis=0), 0, atol=1e-3)
    assert (np.diff(drawn(app["loss"].plot, "descent")[1]) < 0).all()


def test_calibration_bins_temperature_and_threshold(app):
    app.keys("6")
    unseen = calibration.unseen(app.store.snapshot)
    assert f"AUC = {metrics.roc_auc_score(unseen.positive, unseen.z):.3f}" in app.caption("roc")
    app.click_at(app["reliability"].plot, (0.75, 0.3))
    lit = np.hstack([drawn(app.plane, f"lit_{k}") for k in (0, 1)])
    p = special.softmax(app.model().scores(lit), axis=0)[1]
    assert ((p > 0.7) & (p <= 0.8)).all()
    assert app["reliability"].counts.marks["count_7"].text == str(len(p))
    app.type("temperature", 4)
    assert app["reliability"].facts.calibration_error > 0.15
    app.click("fit_temperature")
    assert app["reliability"].facts.log_loss <= unseen.reliability.log_loss
    app.drag(app["roc"].plot, "threshold", (0.02, 0.6))
    threshold, unseen = app.scene.threshold, calibration.unseen(app.store.snapshot)
    assert threshold > 0.7
    expected = metrics.confusion_matrix(unseen.positive, special.expit(unseen.z) > threshold)
    assert [row.cells for row in app["roc"].matrix.rows[1:]] == [
        [f"{n:,}" for n in r] for r in expected
    ]
    for key in "61345":
        app.keys(key)
        assert_allclose(
            special.softmax(app.model().scores(drawn(app.plane, "logistic")), axis=0)[1], threshold
        )


def test_calibration_of_loaded_points_is_out_of_fold(start):
    X, y = blobs(0, 100)
    app = start(X, y, view="calibration")
    folds, z = stratified_folds(y, 5), np.empty(100)
    for fold in range(5):
        peer = peer_logistic()
        z[folds == fold] = peer.fit(X[folds != fold], y[folds != fold]).decision_function(
            X[folds == fold]
        )
    assert app["reliability"].facts.log_loss == pytest.approx(metrics.log_loss(y, special.expit(z)))


def test_calibration_says_why_a_lone_point_cannot_be_judged(start):
    app = start(blobs(0, 30)[0], np.arange(30) == 4, view="calibration")
    assert "only point" in app["reliability"].error_label.text()
    assert "only point" in app["roc"].error_label.text()


def five_classes(app):
    for _ in range(3):
        app.store.edit(edits.add_class)


AWKWARD = {
    "one feature": lambda app: app.choose("dimensions", "one"),
    "five classes": five_classes,
    "one feature, five classes": lambda app: (app.choose("dimensions", "one"), five_classes(app)),
    "separable": lambda app: app.menu("example_separable"),
    "identical means": lambda app: app.drag(app.plane, "mean_0", (1.2, 0.5)),
    "a single point": lambda app: app.type("prior", 0.001),
    "loaded": lambda app: app.menu("example_wine"),
}


@pytest.mark.parametrize("case", AWKWARD)
def test_every_panel_draws_in_awkward_scenes(app, case):
    AWKWARD[case](app)
    for number, names in enumerate(PANELS.values(), 1):
        app.keys(str(number))
        for panel in map(app.__getitem__, names):
            assert not panel.error_label.isVisible(), panel.error_label.text()
            assert not re.search(r"\b(nan|inf)\b", " ".join(texts_of(panel)))
            assert panel.caption.latex and panel.caption.lines
    if len(app.scene.classes) > 2:
        assert "against the rest" in app.title("reliability")
