import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import integrate, special, stats

from sigview.core.classifiers import Decision
from sigview.core.distributions import Gaussian, class_distributions, covariance_factor
from sigview.core.gaussians import BayesRule, SingularCovarianceError, fit_gaussians
from sigview.core.sample import Sample
from sigview.core.sampling import class_counts, sample, standard_noise
from tests.oracles import blobs


def x_and_y(rule, total, seed):
    drawn = sample(rule, total, seed)
    return drawn.x, drawn.y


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
    x, y = x_and_y(two_gaussians(2), 10, seed=1)
    assert y.tolist() == [0] * 5 + [1] * 5
    assert_allclose(x[:, [0, 9]], [[0.31468572, -0.41451754], [0.49067964, 0.98253183]], atol=1e-8)


def test_moving_a_gaussian_moves_its_points_and_more_points_only_add():
    x, y = x_and_y(two_gaussians(2), 100, seed=3)
    assert_allclose(sample(two_gaussians(3), 100, seed=3).x - x, [y, 0 * y], atol=1e-15)
    assert_allclose(sample(two_gaussians(2), 200, seed=3).x[:, 100:150], x[:, 50:])


@given(st.lists(st.floats(0.001, 1), min_size=2, max_size=10), st.integers(10, 1000))
def test_every_class_gets_a_point(weights, total):
    counts = class_counts(np.array(weights) / sum(weights), total)
    assert (counts.sum(), counts.min() >= 1) == (total, True)


def two_classes(family, means=(1.0, 3.0)):
    classes = class_distributions(family, np.array(means)[:, None], [np.array([[1.5]])] * 2)
    return BayesRule(classes, np.array([0.7, 0.3]))


PEERS = {
    "gaussian": [stats.norm(1, 1.5), stats.norm(3, 1.5)],
    "heavy": [stats.t(3, 1, 1.5 / np.sqrt(3)), stats.t(3, 3, 1.5 / np.sqrt(3))],
    "exponential": [stats.expon(0, 1), stats.expon(0, 3)],
}


@pytest.mark.parametrize("family", PEERS)
def test_each_family_has_scipys_density_points_posterior_and_bayes_error(family):
    rule, peers = two_classes(family), PEERS[family]
    x, y = x_and_y(rule, 20_000, seed=0)

    def joint(x):
        return np.array([0.7 * peers[0].pdf(x), 0.3 * peers[1].pdf(x)])

    for k, peer in enumerate(peers):
        assert stats.kstest(x[0, y == k], peer.cdf).pvalue > 0.01
        own = rule.distributions[k]
        assert (own.mean[0], own.factor[0, 0]) == pytest.approx((peer.mean(), peer.std()))
    grid = np.linspace(-3, 12, 31)
    assert_allclose(np.exp(rule.log_joint(grid[None])), joint(grid))
    assert_allclose(special.softmax(rule.scores(x), axis=0), joint(x[0]) / joint(x[0]).sum(axis=0))
    line = np.linspace(-100, 100, 400_001)
    error = integrate.trapezoid(joint(line).min(axis=0), line)
    assert rule.true_error(rule, Decision()) == pytest.approx(error, abs=5e-4)


def test_heavy_tails_in_the_plane_match_scipy():
    factor, x = covariance_factor((2, 0.5), 30), blobs(0)[0]
    (own,) = class_distributions("heavy", [np.array([1.0, -1.0])], [factor])
    peer = stats.multivariate_t([1, -1], factor @ factor.T / 3, df=3)
    assert_allclose(own.log_density(x.T), peer.logpdf(x))


def test_exponentials_start_together_and_keep_their_means_wherever_those_are():
    rule = two_classes("exponential", (-4.0, 2.0))
    assert [each.start for each in rule.distributions] == [-4.25, -4.25]
    x, y = x_and_y(rule, 50_000, seed=0)
    assert_allclose([x[0, y == 0].mean(), x[0, y == 1].mean()], [-4, 2], atol=0.15)


@pytest.mark.parametrize("family", PEERS)
def test_kept_noise_gives_the_same_sample(family):
    rule, noise = two_classes(family), standard_noise(family, (70, 30), seed=5)
    assert (sample(rule, 100, 5, noise=noise).x == sample(rule, 100, 5).x).all()


@given(st.integers(0, 99), st.booleans(), st.sampled_from([1, 10**9]))
def test_gaussians_are_fitted_to_the_cases(seed, shared, scale):
    X, y = blobs(seed, features=1 + seed % 7, classes=3)
    X, counts = X + 1e6, np.random.default_rng(seed).integers(1, 9, len(y))
    rule = fit_gaussians(Sample(X.T, y, 3, 1.0 * scale * counts), shared)
    cases = [X.repeat(counts, axis=0)[y.repeat(counts) == k] for k in range(3)]
    priors = np.bincount(y, counts) / counts.sum()
    covariances = np.array([np.atleast_2d(np.cov(each.T, bias=True)) for each in cases])
    if shared:
        covariances[:] = np.tensordot(priors, covariances, 1)
    assert_allclose(rule.priors, priors)
    for own, each, covariance in zip(rule.distributions, cases, covariances, strict=True):
        assert_allclose(own.mean, each.mean(axis=0), rtol=1e-13)
        assert_allclose(own.factor @ own.factor.T, covariance, atol=1e-9)


def test_a_singular_covariance_names_the_first_feature_at_fault():
    X, y = blobs(0, features=4)
    X[:, 2] = X[:, 0] - X[:, 1]
    with pytest.raises(SingularCovarianceError) as caught:
        fit_gaussians(Sample(X.T, y, 2), shared=False)
    assert (caught.value.k, caught.value.feature) == (0, 2)
