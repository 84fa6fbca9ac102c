"""The reliability diagram, the ROC curve and the confusion matrix."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special
from sklearn import metrics
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis

from sigview.core.resampling import folds
from sigview.model.analysis import calibration
from tests.oracles import blobs, peer_logistic, sample_of
from tests.ui.driver import drawn


def shown_matrix(app):
    marks, classes = app["roc"].matrix.marks, range(len(app.scene.classes))
    return [[int(marks[f"matrix/{i}_{j}"].text.replace(",", "")) for j in classes] for i in classes]


def test_bins_temperature_and_threshold(app):
    app.keys("6")
    unseen = calibration.scored(app.store.snapshot)
    assert f"AUC = {metrics.roc_auc_score(unseen.positive, unseen.z):.3f}" in app.caption("roc")
    assert "2,000 fresh points" in app.title("roc")
    app.click_at(app["reliability"].plot, (0.75, 0.3))
    p = special.softmax(app.model().scores(drawn(app.plane, "points/lit")), axis=0)[1]
    assert ((p > 0.7) & (p <= 0.8)).all()
    assert app["reliability"].counts.marks["counts/text_7"].text == str(len(p))
    app.type("temperature", 4)
    assert app["reliability"].data.calibration_error > 0.15
    app.click("fit_temperature")
    assert app["reliability"].data.log_loss <= unseen.reliability.log_loss
    app.drag(app["roc"].plot, "threshold", (0.02, 0.6))
    threshold, unseen = app.scene.prediction.threshold, calibration.scored(app.store.snapshot)
    assert threshold > 0.7
    expected = metrics.confusion_matrix(unseen.positive, special.expit(unseen.z) > threshold)
    assert shown_matrix(app) == expected.tolist()
    for key in "61345":
        app.keys(key)
        on_boundary = app.model().scores(drawn(app.plane, "logistic"))
        assert_allclose(special.softmax(on_boundary, axis=0)[1], threshold)


def test_loaded_points_are_judged_out_of_fold(start):
    X, y = blobs(0, 100)
    app, loss = start(X, y, view="calibration"), 0
    for kept, out in folds(sample_of(X, y), 5):
        loss += metrics.log_loss(
            out.y, peer_logistic().fit(kept.x.T, kept.y).predict_proba(out.x.T)
        )
    assert app["reliability"].data.log_loss == pytest.approx(loss / 5)
    assert "100 cases, each left out of its fit" in app.title("roc")


def test_a_lone_point_can_be_judged_only_as_a_fitted_row(start):
    app = start(blobs(0, 30)[0], np.arange(30) == 4, view="calibration")
    assert "only point" in app["reliability"].error_label.text()
    assert "only point" in app["roc"].error_label.text()
    app.choose("scored_rows", "the fitted rows")
    assert np.sum(shown_matrix(app), axis=1).tolist() == [29, 1]


@pytest.mark.parametrize(("classes", "positive"), [(2, "0"), (2, "1"), (4, "1")])
def test_the_matrix_counts_the_cases_of_the_test_or_the_fitted_rows(
    start, tmp_path, classes, positive
):
    (X, y), counts = blobs(3, 200, 3, classes, gap=0.6), np.arange(200) % 3 + 1
    table, is_test = tmp_path / "table.csv", np.arange(200) >= 140
    columns = np.c_[X, y, counts, is_test]
    np.savetxt(table, columns, "%.17g", ",", header="a,b,c,y,n,late", comments="")
    options = {"x": ["a", "b", "c"], "label": "y", "count": "n", "test": ["late = 1"]}
    app = start(table, view="calibration", positive=positive, **options)
    predicted = peer_logistic().fit(X[~is_test], y[~is_test], counts[~is_test]).predict(X)
    for rows, words in ((is_test, "test"), (~is_test, "fitted")):
        judged = {"y_true": y[rows], "y_pred": predicted[rows], "sample_weight": counts[rows]}
        assert f"{counts[rows].sum()} {words} cases" in app.title("roc")
        assert shown_matrix(app) == metrics.confusion_matrix(**judged).tolist()
        rates = metrics.precision_recall_fscore_support(**judged, average=None, zero_division=0)
        for name, expected in zip(("precision", "recall"), rates, strict=False):
            texts = [app["roc"].matrix.marks[f"rates/{name}_{k}"].text for k in range(classes)]
            assert [float(text[:-1]) for text in texts] == pytest.approx(100 * expected, abs=0.5)
        app.choose("scored_rows", "the fitted rows")
    across, up = app["roc"].matrix.axes
    assert (across.title, up.title) == ("predicted", "actual")


@pytest.mark.parametrize(
    ("method", "peer"),
    [("lda", LinearDiscriminantAnalysis(solver="lsqr")), ("qda", QuadraticDiscriminantAnalysis())],
)
def test_lda_and_qda_can_be_judged_too(start, method, peer):
    X, y = blobs(1, 200, gap=0.6)
    app = start(X, y, view="calibration")
    app.click(f"judge_{method}")
    app.type("threshold", 0.2)

    def matrix(kept, judged):
        p = peer.fit(kept.x.T, kept.y).predict_proba(judged.x.T)[:, 1]
        return metrics.confusion_matrix(judged.y, p > 0.2)

    every = sample_of(X, y)
    assert shown_matrix(app) == sum(matrix(*fold) for fold in folds(every, 5)).tolist()
    app.choose("scored_rows", "the fitted rows")
    assert shown_matrix(app) == matrix(every, every).tolist()
    assert f"{method.upper()} on 200 fitted cases" in app.title("roc")
    assert method in app.plane.marks


def test_a_fitted_temperature_suits_another_link_too(app):
    app.keys("6")
    app.store.set(link="cloglog", l2=200.0)
    app.click("fit_temperature")
    best, losses = app.scene.prediction.temperature, []
    for factor in (0.98, 1, 1.02):
        app.type("temperature", round(best * factor, 4))
        losses.append(app["reliability"].data.log_loss)
    assert best < 0.7 and np.argmin(losses) == 1


def test_an_emptied_bin_dims_nothing(app):
    app.menu("open_lesson_calibration")
    app.keys(*["PgDown"] * 6)
    usual = app.plane.marks["points"].opacity
    app.click_at(app["reliability"].plot, (0.95, 0.5))
    assert app.plane.marks["points"].opacity != usual
    app.type("degree", 2)
    assert app.plane.marks["points"].opacity == usual
