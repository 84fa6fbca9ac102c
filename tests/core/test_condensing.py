import numpy as np
import pytest
from numpy.testing import assert_allclose

from sigview.core.basis import standard_basis
from sigview.core.condensing import agreeing_at, condensed
from sigview.core.logistic import fit_logistic
from sigview.core.loss import Objective
from sigview.core.terms import polynomial_terms
from sigview.core.training import gradient_descent
from tests.oracles import blobs, sample_of

NUMBERS = np.zeros(2, bool)


def objectives(sample, cells, l2=0.0):
    terms = polynomial_terms(len(sample.x), 1)
    basis, fit = standard_basis(sample, terms), fit_logistic(sample, terms, l2)
    best = basis.weights_from(fit.classifier.basis, fit.classifier.weights).ravel()
    few = Objective.of(basis, condensed(sample, cells, NUMBERS[: len(sample.x)]), l2)
    return Objective.of(basis, sample, l2), agreeing_at(few, best, fit.loss + fit.penalty), best


@pytest.mark.parametrize("counted", [False, True])
def test_each_class_keeps_its_cases_mean_and_covariance_even_with_heavy_tails(counted):
    random = np.random.default_rng(0)
    X, y = random.standard_t(2, (40_000, 2)), np.arange(40_000) % 3
    counts = random.integers(1, 9, len(y)) * 1.0 if counted else None
    few = condensed(sample_of(X, y, counts), 14, NUMBERS)
    assert len(few) < 8000
    for k in range(3):
        own, theirs = few.rows(few.y == k), None if counts is None else counts[y == k]
        assert own.cases == pytest.approx((y == k).sum() if counts is None else theirs.sum())
        assert_allclose(own.x @ own.counts / own.cases, np.average(X[y == k], 0, theirs))
        expected = np.cov(X[y == k].T, aweights=theirs, ddof=0)
        assert_allclose(np.cov(own.x, aweights=own.counts, ddof=0), expected, rtol=1e-6)


@pytest.mark.parametrize("factor", [0, 1])
def test_a_factor_keeps_its_levels_exactly(factor):
    X, y = blobs(0, 9000)
    X[:, factor] = np.arange(9000) % 5
    few = condensed(sample_of(X, y), 14, np.arange(2) == factor)
    assert set(few.x[factor]) == {0, 1, 2, 3, 4}
    assert_allclose(np.bincount(few.x[factor].astype(int), few.counts), 1800)


@pytest.mark.parametrize(
    ("features", "classes", "cells", "l2"), [(1, 2, 100, 0), (2, 2, 14, 0), (2, 4, 14, 50)]
)
def test_a_run_on_condensed_points_is_the_run_on_all(features, classes, cells, l2):
    every, few, best = objectives(sample_of(*blobs(3, 30_000, features, classes)), cells, l2)
    assert len(few) < 1300 * classes
    assert few.at(best).value == pytest.approx(every.at(best).value, rel=1e-12)
    assert_allclose(few.at(best).gradient, 0, atol=1e-6)
    paths = [gradient_descent(objective, 0 * best, 1.0, 50) for objective in (every, few)]
    assert_allclose(paths[1].losses, paths[0].losses, atol=3e-5)
    assert_allclose(paths[1].weights, paths[0].weights, atol=1e-3)


def test_a_grid_that_is_too_coarse_for_a_steep_model_is_turned_down():
    random = np.random.default_rng(0)
    X = random.normal(size=(20_000, 2))
    y = X.sum(axis=1) + random.logistic(size=len(X)) / 60 > 0
    assert objectives(sample_of(X, y), 14)[1] is None
