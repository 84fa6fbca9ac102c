import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import optimize, special, stats
from sklearn import metrics as peer
from sklearn.calibration import calibration_curve
from statsmodels.stats.proportion import proportion_confint

from sigview.core import metrics
from sigview.core.classifiers import Decision
from sigview.core.gaussians import BayesRule, Gaussian
from sigview.core.sampling import class_counts, sample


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
    found = metrics.best_temperature(np.array([0 * z, z]), y.astype(int), 0.05, 20)
    assert found == pytest.approx(best, rel=1e-5)


def test_folds_share_out_each_class_and_keep_a_lone_point():
    y = np.repeat([0, 1, 2], [20, 10, 1])
    folds = metrics.stratified_folds(y, 5)
    assert np.bincount(folds[y == 0]).tolist() == [4] * 5
    assert np.bincount(folds[y == 1]).tolist() == [2] * 5
    assert folds[-1] == -1


def two_gaussians(gap, features=2):
    mean = np.eye(features)[0]
    return BayesRule(
        (Gaussian(0 * mean, np.eye(features)), Gaussian(gap * mean, np.eye(features))),
        np.full(2, 0.5),
    )


@pytest.mark.parametrize("features", [1, 2])
@pytest.mark.parametrize("gap", [0, 0.7, 2, 5])
def test_the_bayes_error_matches_its_closed_form(gap, features):
    rule = two_gaussians(gap, features)
    assert rule.true_error(rule, Decision()) == pytest.approx(stats.norm.cdf(-gap / 2), abs=2e-4)


def test_one_seed_gives_one_sample_for_ever():
    x, y = sample(two_gaussians(2), 10, seed=1)
    assert y.tolist() == [0] * 5 + [1] * 5
    assert_allclose(x[:, [0, 9]], [[0.31468572, -0.41451754], [0.49067964, 0.98253183]], atol=1e-8)


def test_moving_a_gaussian_moves_its_points_and_more_points_only_add():
    x, y = sample(two_gaussians(2), 100, seed=3)
    assert_allclose(sample(two_gaussians(3), 100, seed=3)[0] - x, [y, 0 * y], atol=1e-15)
    assert_allclose(sample(two_gaussians(2), 200, seed=3)[0][:, 100:150], x[:, 50:])


@given(st.lists(st.floats(0.001, 1), min_size=2, max_size=10), st.integers(10, 1000))
def test_every_class_gets_a_point(weights, total):
    counts = class_counts(np.array(weights) / sum(weights), total)
    assert (counts.sum(), counts.min() >= 1) == (total, True)
