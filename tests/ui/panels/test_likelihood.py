import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import special, stats
from sklearn import metrics

from sigview.model.analysis import results
from sigview.model.analysis.points import points
from tests.oracles import blobs
from tests.ui.driver import drawn, texts_of


def by_score(places):
    return places[:, places[0].argsort()]


def test_a_fit_by_hand_has_its_own_likelihood_and_training_goes_on_from_it(app, qtbot):
    app.keys("3")
    data, best = points(app.scene.data), results.exact(app.scene).loss
    app.drag(app.plane, "line_handles/line", (-2, 0.5))
    assert app.caption("plane").startswith("By hand")
    assert_allclose(app.model().scores(np.array([[-2], [0.5]])), 0, atol=1e-9)
    for name, value in (("hand_w1", 2), ("hand_w2", -1), ("hand_b", 0.5)):
        app.type(name, value)
    p = special.expit([2, -1] @ data.x + 0.5)
    loss = metrics.log_loss(data.y, p, normalize=False)
    assert f"sum −log L = {loss:.2f}" in app.caption("likelihood")
    assert f"{np.exp(-loss):.2e}".replace("-", "−") in app.caption("likelihood")
    assert f"Σ (p − y) = {(p - data.y).sum():.3f}" in texts_of(app["likelihood"])
    run = drawn(app["loss"].plot, "run/descent")
    assert run[1, [0, -1]] == pytest.approx([loss / 400, best / 400], rel=1e-3)
    app.click("optimise")
    qtbot.waitUntil(lambda: app.store.view.training_step > 1)
    app.keys("E")
    assert f"sum −log L = {best:.2f}" in app.caption("likelihood")
    assert "Σ (p − y) = 0.000" in texts_of(app["likelihood"])


def test_a_picked_point_is_marked_in_both_panels(app):
    app.menu("example_outlier")
    app.keys("3")
    app.click_at(app.plane, (5.5, 2.2))
    z, panel = results.log_odds(app.store.snapshot.predictor)[-1], app["likelihood"]
    loss = np.logaddexp(0, z)
    assert_allclose(drawn(panel.plot, "points/picked").ravel(), [z, loss])
    assert_allclose(drawn(panel.pulls, "pulls/points/picked").ravel(), [z, special.expit(z)])
    assert f"{loss / results.exact(app.scene).loss:.1%} of the sum" in app.caption("likelihood")
    app.click_at(app.plane, (4, -1))
    assert "points/picked" not in app.plane.marks
    app.click_at(panel.plot, (z, loss))
    assert_allclose(drawn(app.plane, "points/picked").ravel(), [5.5, 2.2])
    app.store.look(picked=None)
    app.click("pick_worst")
    assert_allclose(drawn(app.plane, "points/picked").ravel(), [5.5, 2.2])


@pytest.mark.parametrize("positive", [0, 1])
@pytest.mark.parametrize(
    ("link", "peer", "noise"),
    [
        ("probit", sm.families.links.Probit, stats.norm),
        ("cloglog", sm.families.links.CLogLog, stats.gumbel_l),
    ],
)
def test_another_link_has_its_own_losses_and_its_errors_do_not_balance(
    start, link, peer, noise, positive
):
    X, y = blobs(1, 80, 3, gap=0.5)
    app = start(X, y, view="likelihood")
    app.store.set(link=link, positive=positive)
    app.settle()
    X, own = sm.add_constant(points(app.scene.data).x.T), y == positive
    fit = sm.GLM(own, X, sm.families.Binomial(peer())).fit(tol=1e-12, tol_criterion="params")
    z = X @ fit.params
    expected = np.array([z, -np.where(own, noise.logcdf(z), noise.logsf(z))])
    assert_allclose(by_score(drawn(app["likelihood"].plot, "points")), by_score(expected), 1e-5)
    gap = f"Σ (p − y) = {(fit.mu - own).sum():.3f}".replace("-", "−")
    assert gap in texts_of(app["likelihood"]) and not gap.endswith("0.000")


def test_with_many_classes_the_losses_are_those_of_softmax(start):
    X, y = blobs(0, 90, 2, 3, gap=0.6)
    app = start(X, y, view="likelihood")
    fit = sm.MNLogit(y, sm.add_constant(X)).fit(disp=0, tol=1e-12)
    losses = drawn(app["likelihood"].plot, "points")[1]
    assert_allclose(np.sort(losses), np.sort(-np.log(fit.predict()[np.arange(90), y])), 1e-6)
    assert f"sum −log L = {-fit.llf:.5g}" in app.caption("likelihood")


def test_separated_points_are_marked_as_out_of_view(app):
    app.menu("example_separable")
    app.keys("3")
    assert {"points/out_of_view_0", "points/out_of_view_1"} <= set(app["likelihood"].plot.marks)
    assert "Every z is ±∞." in texts_of(app["likelihood"])
    assert "Product L = 1.00" in app.caption("likelihood")
