from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.preprocessing import PolynomialFeatures

import sigview
from tests.oracles import blobs, peer_logistic, separation_by_linear_programme

seeds = st.integers(0, 10_000)


@settings(max_examples=15)
@given(seeds, st.integers(1, 4), st.integers(2, 4))
def test_estimates_and_errors_match_statsmodels(seed, features, classes):
    X, y = blobs(seed, 400, features, classes, gap=0.5)
    X = X * 10.0 ** np.arange(features) + 5
    result, reference = sigview.fit(X, y), sm.MNLogit(y, sm.add_constant(X)).fit(disp=0, tol=1e-12)
    assert_allclose(result.table, reference.params.T, rtol=1e-6)
    assert_allclose(result.error_table, reference.bse.T, rtol=1e-6)
    assert result.log_likelihood == pytest.approx(reference.llf, rel=1e-10)


@settings(max_examples=25)
@given(seeds, st.integers(2, 5), st.integers(1, 4), st.sampled_from([0, 0.01, 1, 300]))
def test_polynomial_and_penalised_fits_match_scikit_learn(seed, classes, degree, l2):
    X, y = blobs(seed, 900, 2, classes, gap=0.4)
    terms = PolynomialFeatures(degree, include_bias=False).fit_transform(X)
    peer = peer_logistic(l2)
    expected = peer.fit(terms, y).predict_proba(terms)
    assert_allclose(sigview.fit(X, y, degree=degree, l2=l2).predict_proba(X), expected, atol=1e-6)


@given(seeds, st.integers(1, 5), st.integers(2, 6))
def test_lda_and_qda_match_scikit_learn(seed, features, classes):
    X, y = blobs(seed, 301, features, classes)
    for model, peer in (
        ("lda", LinearDiscriminantAnalysis(solver="lsqr")),
        ("qda", QuadraticDiscriminantAnalysis(tol=0)),
    ):
        result, expected = sigview.fit(X, y, model=model), peer.fit(X, y).predict_proba(X)
        assert_allclose(result.predict_proba(X), expected, atol=1e-6)
        assert result.accuracy == peer.score(X, y)
        terms = PolynomialFeatures(result.degree).fit_transform(X)
        log_odds = peer.decision_function(X).reshape(len(X), -1)
        log_odds = log_odds if classes == 2 else log_odds[:, 1:] - log_odds[:, :1]
        assert_allclose(terms @ result.table.T, log_odds, rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("classes", [2, 3])
def test_many_points_are_fitted_as_exactly_as_few(classes):
    X, y = blobs(5, 120_000, 2, classes)
    X, y = X[np.argsort(y)], np.sort(y)
    reference = sm.MNLogit(y, sm.add_constant(X)).fit(disp=0, tol=1e-12)
    result = sigview.fit(X, y)
    assert_allclose(result.table, reference.params.T, rtol=1e-8)
    assert_allclose(result.error_table, reference.bse.T, rtol=1e-6)


def test_a_class_or_a_value_that_a_pilot_sample_would_miss():
    X, y = blobs(2, 30_000)
    y[[1, 2]] = 2
    rare = np.zeros(len(y))
    rare[1:7] = 1
    result = sigview.fit(np.c_[X, rare], y % 2)
    reference = sm.Logit(y % 2, sm.add_constant(np.c_[X, rare])).fit(disp=0, tol=1e-12)
    assert_allclose(result.table[0], reference.params, rtol=1e-6)
    assert sigview.fit(X, y).separation == "none"


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e12, 0), (1e5, 1.7e9), (6, 2010)])
@pytest.mark.parametrize("options", [{}, {"degree": 4}, {"model": "lda"}, {"model": "qda"}])
def test_units_do_not_matter(scale, offset, options):
    X, y = blobs(4, gap=0.5)
    moved = X * [scale, 1] + [offset, 0]
    expected = sigview.fit(X, y, **options).predict_proba(X)
    assert_allclose(sigview.fit(moved, y, **options).predict_proba(moved), expected, atol=1e-8)


def test_a_penalty_on_powers_of_years_is_solved_in_the_users_units():
    """At the optimum the gradient Σ (p − y) xᵏ + λwₖ is 0, here in exact arithmetic."""
    X, y = blobs(4, features=1, gap=0.5)
    years = np.round(2010 + 5 * X[:, 0])
    result = sigview.fit(years, y, degree=4, l2=1.0)
    residuals = result.predict_proba(years)[:, 1] - y
    # Combinations of the powers that are small on the data test the sum without cancellation.
    polynomial = [Fraction(1)]
    for _ in range(4):
        polynomial = [
            b / 5 - a * 402 for a, b in zip([*polynomial, 0], [0, *polynomial], strict=True)
        ]
        values = ((years - 2010) / 5) ** (len(polynomial) - 1)
        pull = sum(
            c * Fraction(w) for c, w in zip(polynomial[1:], result.coefficients, strict=False)
        )
        assert residuals @ values + float(pull) == pytest.approx(0, abs=1e-5)


@settings(max_examples=120)
@given(seeds, st.integers(2, 4), st.integers(1, 3), st.sampled_from([0.5, 2, 4]), st.booleans())
def test_separation_agrees_with_a_linear_programme(seed, classes, features, gap, ties):
    X, y = blobs(seed, 12 + seed % 50, features, classes, gap)
    X = np.round(X) / 10 if ties else X
    assume(np.linalg.matrix_rank(X - X[0]) == features)
    assert sigview.fit(X, y).separation == separation_by_linear_programme(X, y)


@pytest.mark.parametrize("overlap", [1e-2, 1e-5, 1e-8])
def test_nearly_separable_points_are_not_flagged(overlap):
    x = np.r_[np.linspace(-5, -1, 20), overlap, -overlap, np.linspace(1, 5, 20)]
    assert sigview.fit(x, np.arange(42) > 20).separation == "none"


@pytest.mark.parametrize("far", [1e4, 1e9])
def test_a_wild_outlier_on_its_own_side_changes_nothing(far):
    X, y = blobs(0)
    clean = sigview.fit(X, y)
    wild = sigview.fit(np.r_[X, [far * np.sign(clean.coefficients)]], np.r_[y, 1])
    assert wild.separation == "none"
    assert_allclose(wild.coefficients, clean.coefficients, rtol=1e-6)


def test_the_limit_of_a_quasi_separated_fit_is_the_fit_to_the_overlap():
    X, y = blobs(0, features=1)
    flagged = np.arange(len(y)) % 10 == 1
    result, rest = sigview.fit(np.c_[X, flagged], y), sigview.fit(X[~flagged], y[~flagged])
    assert result.separation == "quasi"
    assert result.log_likelihood == pytest.approx(rest.log_likelihood, rel=1e-9)
