"""Facts 17 to 21 of docs/mathematics.md, and the rivals' fits against statsmodels and SciPy."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import integrate, special, stats

from sigview.core.basis import standard_basis
from sigview.core.classifiers import Decision
from sigview.core.distributions import class_distributions
from sigview.core.functions import against_rest, heaviside, sigmoid
from sigview.core.gaussians import BayesRule, fit_gaussians
from sigview.core.links import CLOGLOG, LINKS, LOGIT, PROBIT
from sigview.core.logistic import fit_logistic
from sigview.core.noise import NoisyStep
from sigview.core.rivals import (
    CROSS_ENTROPY,
    LOSSES,
    MISTAKES,
    SQUARED_ERROR,
    descend,
    fit_least_squares,
    one_against_rest,
)
from sigview.core.sample import Sample
from sigview.core.sampling import sample
from sigview.core.terms import Part, polynomial_terms
from tests.oracles import blobs

LINE = polynomial_terms(1, 1)
Z = np.linspace(-12, 12, 96)


def classes(family="gaussian", means=(-1.0, 1.0), prior=0.5):
    distributions = class_distributions(family, np.array(means)[:, None], [np.eye(1)] * 2)
    return BayesRule(distributions, np.array([1 - prior, prior]))


def root(classifier):
    intercept, slope = classifier.coefficients[1]
    return -intercept / slope


def descent(loss):
    points = sample(classes(), 400, seed=1)
    return descend(loss, points, standard_basis(points, LINE), -8.0, 100)


def test_17_a_line_leaves_the_unit_interval_and_is_dragged_by_a_far_correct_point():
    near = sample(classes(), 60, seed=1)
    far = Sample(np.where(near.x == near.x.max(), 40.0, near.x), near.y, 2)
    values = fit_least_squares(near, LINE).values(near.x)
    assert (values.min() < 0, values.max() > 1) == (True, True)
    before, after = (root(fit_least_squares(each, LINE).above(0.5)) for each in (near, far))
    assert after - before > 0.4
    before, after = (root(fit_logistic(each, LINE).classifier) for each in (near, far))
    assert after == pytest.approx(before, abs=0.002)


def test_18_descent_cannot_move_a_count_of_mistakes():
    assert (MISTAKES.value(Z) == (Z <= 0)).all()
    stuck = descent(MISTAKES)
    assert (stuck.weights == [-8, 0]).all()
    assert_allclose(stuck.mistakes, 0.5)


def test_19_squared_error_is_not_convex_and_stalls_on_a_confident_mistake():
    bend = SQUARED_ERROR.slope(Z + 1e-5) - SQUARED_ERROR.slope(Z - 1e-5)
    assert ((bend < 0) == (-np.log(2) > Z)).all()
    slopes = [loss.slope(np.array(-8.0)) for loss in (SQUARED_ERROR, CROSS_ENTROPY)]
    assert np.round(slopes, 4).tolist() == [-0.0007, -0.9997]
    stalled, recovered = descent(SQUARED_ERROR), descent(CROSS_ENTROPY)
    assert -8 < stalled.positive_score[-1] < -7.9
    assert stalled.mistakes[-1] == pytest.approx(0.5)
    assert recovered.mistakes[-1] < 0.2


@pytest.mark.parametrize(
    ("link", "noise"), [(LOGIT, stats.logistic), (PROBIT, stats.norm), (CLOGLOG, stats.gumbel_r)]
)
def test_20_a_link_is_the_step_seen_through_its_noise(link, noise):
    step, z = NoisyStep(link, 1.5), np.array([-2.0, 0.0, 0.7])
    assert_allclose(step.probability(Z), noise(scale=1.5).sf(-Z), rtol=1e-9)
    assert_allclose(step.bell(0.7, Z), noise(0.7, 1.5).pdf(Z), rtol=1e-9, atol=1e-300)
    area = integrate.quad(lambda noisy: step.bell(0.7, noisy), 0, 60)[0]
    assert area == pytest.approx(step.probability(0.7))
    tosses = step.tosses(z, 40_000, seed=0)
    assert_allclose(tosses.mean(axis=0), step.probability(z), atol=0.008)
    assert (step.tosses(z, 10, seed=0) == tosses[:10]).all()
    assert_allclose(NoisyStep(link, 1e-3).probability(Z), heaviside(Z), atol=1e-12)


def test_20_probit_is_close_but_in_the_tails_and_only_the_sigmoid_keeps_an_odds_ratio():
    z = np.linspace(-6, 6, 2001)
    assert np.abs(sigmoid(1.702 * z) - PROBIT.probability(z)).max() < 0.0095
    assert round(float(sigmoid(1.702 * -4) / PROBIT.probability(-4.0))) == 35
    spreads = {
        name: np.ptp(link.log_odds(z + 1) - link.log_odds(z)) for name, link in LINKS.items()
    }
    assert spreads["logit"] < 1e-12
    assert min(spreads["probit"], spreads["cloglog"]) > 1


def test_21_exponentials_give_a_straight_log_odds_that_lda_misses():
    rule, x = classes("exponential", (1.0, 4.0)), np.linspace(0, 20, 41)[None]
    assert_allclose(against_rest(rule.log_joint(x), 1), 0.75 * x[0] - np.log(4))
    assert_allclose(rule.coefficients(1, 0), [-np.log(4), 0.75])
    points = sample(rule, 100_000, seed=0)
    logistic = fit_logistic(points, LINE).classifier
    assert_allclose(logistic.coefficients[1], rule.coefficients(1, 0), rtol=0.02)
    lda = fit_gaussians(points, shared=True)
    assert lda.coefficients(1, 0)[1] < 0.4
    for classifier, cut in ((lda, 2.5), (logistic, np.log(4) / 0.75)):
        error = (stats.expon.sf(cut) + stats.expon.cdf(cut, scale=4)) / 2
        assert rule.true_error(classifier, Decision()) == pytest.approx(error, abs=5e-4)


def test_21_with_heavy_tails_the_posterior_returns_to_the_prior():
    x = np.array([[0.0, 1.2, 5.0, 1e6, -1e6]])
    p = sigmoid(against_rest(classes("heavy", prior=0.3).scores(x), 1))
    assert p[0] < p[2] < p[1]
    assert_allclose(p[3:], 0.3, atol=1e-4)


@pytest.mark.parametrize("loss", LOSSES.values())
def test_each_slope_is_its_loss_s_derivative(loss):
    assert_allclose(loss.slope(Z), (loss.value(Z + 1e-6) - loss.value(Z - 1e-6)) / 2e-6, atol=1e-8)


def test_descent_on_the_cross_entropy_reaches_the_logistic_fit():
    X, y = blobs(0)
    points = Sample(X.T, y, 2, 1.0 + np.arange(len(y)) % 5)
    terms = polynomial_terms(2, 1)
    basis = standard_basis(points, terms)
    reached = basis.to_raw @ descend(CROSS_ENTROPY, points, basis, -8.0, 2000).weights[-1]
    assert_allclose(reached, fit_logistic(points, terms).classifier.coefficients[1], atol=1e-6)


@given(st.integers(0, 99), st.booleans())
def test_least_squares_matches_statsmodels(seed, counted):
    X, y = blobs(seed, points=300 if seed % 10 else 50_000)
    random = np.random.default_rng(seed)
    x, level = 50 + X[:, 0], random.integers(3, size=len(y))
    x[0] *= 1 + seed
    counts = 10.0 ** random.integers(0, 10, len(y)) if counted else None
    terms = ((), (Part(0),), (Part(0), Part(0)), (Part(1, 1),), (Part(0), Part(1, 2)))
    design = np.c_[x**0, x, x**2, level == 1, x * (level == 2)]
    line = fit_least_squares(Sample(np.array([x, level]), y, 2, counts), terms)
    peer = sm.WLS(y, design, 1 if counts is None else counts).fit(method="qr")
    assert_allclose(line.coefficients, peer.params, rtol=1e-6)
    assert_allclose(line.values(np.array([x, level])), peer.fittedvalues, rtol=1e-6, atol=1e-6)


def test_13_real_fits_against_the_rest_do_not_sum_to_one():
    X, y = blobs(3, classes=3)
    terms, total = polynomial_terms(2, 1), 0
    for k in range(3):
        fit = fit_logistic(one_against_rest(Sample(X.T, y, 3), k), terms)
        peer = sm.Logit(y == k, sm.add_constant(X)).fit(disp=0)
        assert_allclose(fit.classifier.coefficients[1], peer.params, atol=1e-6)
        total += special.softmax(fit.classifier.scores(X.T), axis=0)[1]
    assert np.abs(total - 1).max() > 0.1
