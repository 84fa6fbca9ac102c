"""The solver on data that has fooled solvers, and on counts, factors and links."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import expit

from sigview.core import logistic
from sigview.core.links import CLOGLOG, LINKS, PROBIT
from sigview.core.logistic import DependentTermError, NotConvergedError, fit_logistic
from sigview.core.loss import cross_entropy
from sigview.core.terms import Part, polynomial_terms
from tests.oracles import HOSTILE, blobs, exact_logistic, hostile_column, sample_of

seeds = st.integers(0, 10_000)
A, B = Part(0), Part(1)
PEER_LINKS = {
    "logit": sm.families.links.Logit,
    "probit": sm.families.links.Probit,
    "cloglog": sm.families.links.CLogLog,
}


def peer(columns, y, link="logit", counts=None):
    family = sm.families.Binomial(PEER_LINKS[link]())
    model = sm.GLM(y, np.column_stack(columns), family, freq_weights=counts)
    return model.fit(tol=1e-12, tol_criterion="params")


def assert_is_exact(fit, exact):
    coefficients, errors, loss = exact
    assert fit.separation == "none"
    gaps = np.abs(fit.classifier.coefficients[1] - coefficients)
    assert (gaps < 1e-6 * (np.abs(coefficients) + errors)).all()
    assert_allclose(fit.standard_errors[0], errors, rtol=1e-6)
    assert fit.loss == pytest.approx(loss, abs=1e-6)


@pytest.mark.parametrize("kind", HOSTILE)
@settings(max_examples=8)
@given(seeds, st.sampled_from([30, 120]))
def test_hostile_columns_are_fitted_as_in_extended_precision(kind, seed, points):
    random = np.random.default_rng(seed)
    column, score = hostile_column(kind, random, points)
    X = np.c_[column, random.normal(size=points)]
    y = (random.random(points) < expit(score + X[:, 1])).astype(int)
    fit, exact = fit_logistic(sample_of(X, y), polynomial_terms(2, 1)), exact_logistic(X, y)
    if exact is None:
        assert fit.separation != "none"
    else:
        assert_is_exact(fit, exact)


@settings(max_examples=12)
@given(seeds, st.integers(2, 4), st.integers(0, 1))
def test_a_far_value_is_never_taken_for_separation(seed, degree, label):
    random = np.random.default_rng(seed)
    X = np.r_[random.normal(size=80), 9999][:, None]
    y = np.r_[random.random(80) < expit(X[:-1, 0]), label].astype(int)
    fit = fit_logistic(sample_of(X, y), polynomial_terms(1, degree))
    assert_is_exact(fit, exact_logistic(X, y, degree))


def test_a_fit_beyond_the_reach_of_floats_is_refused_and_the_far_value_named():
    """The best cubic passes through 0 next to 1e12, which takes 24 digits to write down."""
    X, y = blobs(0, 100, 1)
    refused = []
    for label in (0, 1):
        sample = sample_of(np.r_[X[:, 0], 1e12], np.r_[y, label])
        try:
            fit = fit_logistic(sample, polynomial_terms(1, 3))
        except NotConvergedError as error:
            refused.append(error.far)
        else:
            near = fit_logistic(sample.rows(slice(100)), polynomial_terms(1, 3))
            assert fit.loss == pytest.approx(near.loss)
    assert refused == [(0, 100)]


def test_no_fit_is_reported_without_passing_the_check(monkeypatch):
    monkeypatch.setattr(logistic, "is_optimal", lambda *_: False)
    with pytest.raises(NotConvergedError):
        fit_logistic(sample_of(*blobs(0, 40)), polynomial_terms(2, 1))


@pytest.mark.parametrize("period", [7, 17, 31, 782])
def test_a_period_that_keeps_time_with_a_subsample_changes_nothing(period):
    random, hours = np.random.default_rng(period), np.arange(50_000)
    X = np.c_[np.sin(2 * np.pi * hours / period), random.normal(size=len(hours))]
    y = (random.random(len(hours)) < expit(X @ [1.5, 1])).astype(int)
    fit, expected = fit_logistic(sample_of(X, y), polynomial_terms(2, 1)), peer([hours**0, *X.T], y)
    assert_allclose(fit.classifier.coefficients[1], expected.params, rtol=1e-8)
    assert_allclose(fit.standard_errors[0], expected.bse, rtol=1e-6)


@pytest.mark.parametrize("link", LINKS)
@settings(max_examples=6)
@given(seeds)
def test_factors_interactions_and_counts_match_statsmodels(link, seed):
    random = np.random.default_rng(seed)
    a, level = random.normal(50, 10, 200), random.integers(0, 3, 200)
    y, counts = random.random(200) < expit((a - 50) / 10 + level - 1), random.integers(0, 9, 200)
    first, last = Part(1, 0), Part(1, 2)
    terms = ((), (A,), (first,), (last,), (first, A), (A, last))
    fit = fit_logistic(sample_of(np.c_[a, level], y, 1.0 * counts), terms, link=LINKS[link])
    columns = [a**0, a, level == 0, level == 2, a * (level == 0), a * (level == 2)]
    expected = peer(columns, 1.0 * y, link, counts)
    assert_allclose(fit.classifier.coefficients[1], expected.params, rtol=1e-6)
    assert_allclose(fit.covariance, expected.cov_params(), rtol=1e-5, atol=1e-9)
    assert_allclose(fit.standard_errors[0], expected.bse, rtol=1e-6)
    assert -fit.loss == pytest.approx(expected.llf, rel=1e-10)


@pytest.mark.parametrize("terms", [((A, B),), ((A,), (B, A)), ((B,), (A, A)), ((A, A, B), (A,))])
def test_terms_without_their_main_effects_keep_their_meaning(terms):
    X, y = blobs(1)
    X = X + np.array([5, -3])
    columns = [X[:, [part.feature for part in term]].prod(axis=1) for term in ((), *terms)]
    fit = fit_logistic(sample_of(X, y), ((), *terms))
    assert_allclose(fit.classifier.coefficients[1], peer(columns, y).params, rtol=1e-7)


def test_a_factor_of_a_hundred_levels_gives_each_its_own_share():
    random = np.random.default_rng(0)
    level = np.minimum(random.integers(0, 120, 40_000), 98)
    y = random.random(40_000) < 0.2 + level / 200
    level[1:4], y[1:4] = 99, (0, 1, 1)  # A pilot sample misses this level.
    fit = fit_logistic(sample_of(level, y), ((), *((Part(0, k),) for k in range(1, 100))))
    shares = np.bincount(level, y) / np.bincount(level)
    assert_allclose(expit(fit.classifier.scores(np.arange(100.0)[None])[1]), shares, rtol=1e-9)


def test_a_count_of_a_billion_beside_counts_of_one():
    sample = sample_of([0, 0, 1, 1], [0, 1, 0, 1], np.array([1e9, 1, 3, 1e9]))
    fit = fit_logistic(sample, polynomial_terms(1, 1))
    assert_allclose(fit.classifier.coefficients[1], [-np.log(1e9), np.log(1e18 / 3)])
    assert_allclose(fit.standard_errors[0], [1, np.sqrt(4 / 3)], rtol=1e-6)


@pytest.mark.parametrize("link", [PROBIT, CLOGLOG])
@pytest.mark.parametrize("label", [0, 1])
def test_a_link_balances_its_pulls_with_a_point_far_in_its_tail(link, label):
    X, y = blobs(2, 3000, 1)
    sample = sample_of(np.r_[X[:, 0], 40], np.r_[y, label])
    fit = fit_logistic(sample, polynomial_terms(1, 1), link=link)
    z = fit.classifier.predictors(sample.x)[1]
    pulls = np.where(sample.y, link.surprise(z).slope, -link.mirrored().surprise(-z).slope)
    assert_allclose([pulls.sum(), pulls @ sample.x[0]], 0, atol=1e-7)
    assert fit.loss == pytest.approx(cross_entropy(fit.classifier.scores(sample.x), sample.y))


def test_the_mirrored_link_is_the_fit_with_the_classes_swapped():
    (X, y), terms = blobs(0), polynomial_terms(2, 1)
    mirrored = fit_logistic(sample_of(X, y), terms, link=CLOGLOG.mirrored())
    swapped = fit_logistic(sample_of(X, 1 - y), terms, link=CLOGLOG)
    assert_allclose(mirrored.classifier.coefficients, -swapped.classifier.coefficients)
    assert_allclose(mirrored.standard_errors, swapped.standard_errors)


@pytest.mark.parametrize("points", [300, 20_000])
def test_a_start_changes_nothing(points):
    sample, terms = sample_of(*blobs(0, points, 3, 3)), polynomial_terms(3, 2)
    start = fit_logistic(sample, terms).classifier
    for fewer, begin in ((terms[:4], start), (terms[::2], start), (terms, start.tempered(-0.01))):
        cold, warm = fit_logistic(sample, fewer), fit_logistic(sample, fewer, start=begin)
        assert_allclose(warm.classifier.coefficients, cold.classifier.coefficients, atol=1e-9)


def test_a_contrast_of_scores_has_the_error_that_the_covariance_gives():
    sample = sample_of(*blobs(0, 300, 2, 3))
    fit, x = fit_logistic(sample, polynomial_terms(2, 1)), sample.x[:, :5]
    rows = np.kron([1, -1], np.c_[np.ones(5), x.T])
    expected = np.sqrt(np.diag(rows @ fit.covariance @ rows.T))
    assert_allclose(fit.score_errors(x, np.outer([0, 1, -1], np.ones(5))), expected)


@pytest.mark.parametrize("offset", [0, 1e6])
def test_a_dependent_term_is_named(offset):
    X, y = blobs(0)
    X = X + offset
    for third in (X[:, 0] - 0.1 * X[:, 1], np.full(len(y), 0.3)):
        with pytest.raises(DependentTermError) as caught:
            fit_logistic(sample_of(np.c_[X, third], y), polynomial_terms(3, 1))
        assert caught.value.term == (Part(2),)
