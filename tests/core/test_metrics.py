import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import optimize, special
from sklearn import metrics as peer
from sklearn.calibration import calibration_curve
from statsmodels.stats.proportion import proportion_confint

from sigview.core import metrics
from sigview.core.classifiers import Decision
from sigview.core.gaussians import fit_gaussians
from sigview.core.sample import Sample
from tests.oracles import blobs


def predictions(seed, ties):
    random = np.random.default_rng(seed)
    z = random.normal(0, 2, 300 if seed % 2 else 40_000)
    z = z.round() if ties else z
    return z, random.random(len(z)) < special.expit(z / 1.5)


@given(st.integers(0, 999), st.booleans())
def test_reliability_matches_scikit_learn(seed, ties):
    z, y = predictions(seed, ties)
    p, found = special.expit(z), metrics.reliability(z, y)
    observed, predicted = calibration_curve(y, p, n_bins=10, strategy="uniform")
    assert_allclose([found.observed, found.predicted], [observed, predicted])
    assert found.log_loss == pytest.approx(peer.log_loss(y, p))
    assert found.brier == pytest.approx(peer.brier_score_loss(y, p))
    assert found.calibration_error == pytest.approx(
        found.counts @ abs(observed - predicted) / len(z)
    )
    wilson = proportion_confint(np.round(observed * found.counts), found.counts, method="wilson")
    assert_allclose(found.intervals, wilson, atol=1e-12)


@given(st.integers(0, 999), st.booleans(), st.integers(-3, 3))
def test_roc_matches_scikit_learn(seed, ties, level):
    z, y = predictions(seed, ties)
    roc = metrics.Roc(z, y)
    assert roc.area == pytest.approx(peer.roc_auc_score(y, z))
    assert (roc.confusion(level) == peer.confusion_matrix(y, z > level)).all()
    assert peer.auc(*roc.rates(roc.levels())) == pytest.approx(roc.area, abs=1e-4)


def test_the_best_temperature_minimises_the_log_loss():
    z, y = predictions(1, False)
    best = optimize.minimize_scalar(lambda t: peer.log_loss(y, special.expit(z / t)), (1, 2)).x
    found = metrics.best_temperature(np.array([0 * z, z]), y.astype(int), None, 0.05, 20)
    assert found == pytest.approx(best, rel=1e-5)


@given(st.integers(0, 999), st.booleans())
def test_counted_rows_measure_as_the_cases_written_out(seed, ties):
    z, y = predictions(2 * seed + 1, ties)
    counts = np.random.default_rng(seed).integers(1, 9, len(z))
    long_z, long_y, weights = z.repeat(counts), y.repeat(counts), counts.astype(float)
    pairs = zip(
        metrics.reliability(z, y, weights), metrics.reliability(long_z, long_y), strict=True
    )
    for counted, written in pairs:
        assert_allclose(counted, written)
    roc = metrics.Roc(z, y, weights)
    assert roc.area == pytest.approx(peer.roc_auc_score(long_y, long_z))
    assert (roc.confusion(0) == peer.confusion_matrix(long_y, long_z > 0)).all()
    assert_allclose(
        metrics.observed_shares(z, y, weights), metrics.observed_shares(long_z, long_y), atol=1e-12
    )
    counted = metrics.best_temperature(np.array([0 * z, z]), 1 * y, weights, 0.05, 20)
    written = metrics.best_temperature(np.array([0 * long_z, long_z]), 1 * long_y, None, 0.05, 20)
    assert counted == pytest.approx(written, rel=1e-5)


@pytest.mark.parametrize("classes", [2, 10])
@pytest.mark.parametrize("scale", [None, 1, 10**9])
def test_performance_and_confusion_match_scikit_learn(classes, scale):
    X, y = blobs(0, classes=classes)
    counts = scale and scale * np.random.default_rng(0).integers(1, 9, len(y)).astype(float)
    sample = Sample(X.T, y.astype(np.int8), classes, counts)
    rule = fit_gaussians(sample, shared=True)
    p = special.softmax(rule.scores(X.T), axis=0).T
    predicted, weighted = p.argmax(axis=1), {"sample_weight": counts}
    measured = metrics.performance(rule, sample, Decision())
    assert measured.accuracy == pytest.approx(peer.accuracy_score(y, predicted, **weighted))
    assert measured.mean_loss == pytest.approx(peer.log_loss(y, p, **weighted))
    matrix = metrics.confusion(rule, sample, Decision())
    assert (matrix == peer.confusion_matrix(y, predicted, **weighted)).all()
    expected = peer.precision_recall_fscore_support(
        y, predicted, average=None, zero_division=0, **weighted
    )
    assert metrics.precision(matrix, 1) == pytest.approx(expected[0][1])
    assert metrics.recall(matrix, 1) == pytest.approx(expected[1][1])


def test_there_is_no_precision_when_nothing_is_predicted_positive():
    matrix = np.array([[97, 0], [3, 0]])
    assert (metrics.precision(matrix, 1), metrics.recall(matrix, 1)) == (None, 0)


def test_infinite_log_odds_are_measured_silently():
    z = np.array([-np.inf, -np.inf, -1, 1, 0.5, np.inf])
    y = np.array([False, True, False, True, False, True])
    roc = metrics.Roc(z, y)
    assert roc.area == pytest.approx(peer.roc_auc_score(y, special.expit(z)))
    assert peer.auc(*roc.rates(roc.levels())) == pytest.approx(roc.area)
    assert metrics.reliability(z, y).log_loss == np.inf
    assert metrics.reliability(z[2:], y[2:]).log_loss < 1
    scores = np.minimum([-z, z], 0)
    finite = metrics.best_temperature(scores[:, 2:5], 1 * y[2:5], None, 0.05, 20)
    assert metrics.best_temperature(scores, 1 * y, None, 0.05, 20) == pytest.approx(finite)


def test_few_values_each_get_their_own_share_however_rare():
    x = np.r_[np.tile([1.0, 2.0], 50_000), 7.0]
    shares = metrics.observed_shares(x, x > 1)
    assert_allclose(shares, [[1, 2, 7], [50_000, 50_000, 1], [0, 1, 1]])
    assert_allclose(shares.intervals[:, 2], proportion_confint(1, 1, method="wilson"))


def test_many_values_are_cut_into_bins_of_equal_size():
    z, y = predictions(0, False)
    shares = metrics.observed_shares(z, y)
    assert_allclose(shares.cases, len(z) / 10, rtol=0.15)
    assert_allclose(shares.observed, special.expit(shares.position / 1.5), atol=0.025)
