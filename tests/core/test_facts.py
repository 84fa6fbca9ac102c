"""The facts of docs/mathematics.md, one test each. Facts 17 to 21 are in test_rivals.py."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import optimize, special, stats

import sigview
from sigview.core.basis import raw_basis, standard_basis
from sigview.core.classifiers import Decision
from sigview.core.distributions import Gaussian, covariance_factor
from sigview.core.functions import (
    against_rest,
    heaviside,
    logit,
    odds,
    sigmoid,
    sigmoid_slope,
    softmax,
    softplus,
)  # fmt: skip
from sigview.core.gaussians import BayesRule, fit_gaussians
from sigview.core.inference import wald_interval
from sigview.core.links import PROBIT
from sigview.core.logistic import fit_logistic
from sigview.core.loss import Objective, cross_entropy
from sigview.core.metrics import Roc, best_temperature, precision, recall, reliability
from sigview.core.pointwise import LinkLoss
from sigview.core.sampling import sample
from sigview.core.terms import polynomial_terms
from sigview.core.training import gradient_descent
from sigview.geometry.frame import Frame
from sigview.geometry.regions import Regions
from tests.oracles import blobs, sample_of

Z = np.linspace(-30, 30, 241)
GRID = np.mgrid[-3:3:9j, -3:3:9j].reshape(2, -1)
scores = st.lists(st.floats(-50, 50), min_size=2, max_size=10).map(np.array)


def rule(other_shape=((1.4, 0.7), 20), prior=0.3, other_mean=(1.0, 0.5), shape=((1.4, 0.7), 20)):
    one = Gaussian(np.array([-1.0, 0.0]), covariance_factor(*shape))
    other = Gaussian(np.array(other_mean), covariance_factor(*other_shape))
    return BayesRule((one, other), np.array([1 - prior, prior]))


def posterior(bayes, x):
    joint = [
        prior * stats.multivariate_normal(g.mean, g.factor @ g.factor.T).pdf(x.T)
        for g, prior in zip(bayes.distributions, bayes.priors, strict=True)
    ]
    return joint[1] / sum(joint)


def slope(function, z):
    return (function(z + 1e-6) - function(z - 1e-6)) / 2e-6


def test_1_the_sigmoid_maps_the_line_into_the_open_interval():
    assert_allclose(sigmoid(Z), special.expit(Z), rtol=1e-15)
    assert ((sigmoid(Z) > 0) & (sigmoid(Z) < 1)).all()
    assert sigmoid(0) == 0.5


def test_2_one_score_gives_both_probabilities():
    assert_allclose(sigmoid(-Z), 1 - sigmoid(Z), atol=1e-15)


def test_3_the_slope_is_at_most_a_quarter():
    assert_allclose(sigmoid_slope(Z), slope(sigmoid, Z), atol=1e-9)
    assert sigmoid_slope(Z).max() == sigmoid_slope(0) == 0.25


def test_4_a_steep_sigmoid_is_the_step_except_at_zero():
    away = Z[Z != 0]
    assert_allclose(sigmoid(1e4 * away), heaviside(away), atol=1e-15)
    assert (heaviside(0), sigmoid(1e4 * 0)) == (0, 0.5)


def test_5_probability_odds_and_log_odds():
    assert (odds(logit(0.8)), logit(0.8)) == pytest.approx((4, np.log(4)))
    assert_allclose(logit(sigmoid(Z[np.abs(Z) < 15])), Z[np.abs(Z) < 15], atol=1e-9)
    assert logit([0.0, 1.0]).tolist() == [-np.inf, np.inf]


def test_6_the_derivative_of_softplus_is_the_sigmoid():
    assert_allclose(softplus(Z), np.logaddexp(0, Z), rtol=1e-15)
    assert_allclose(slope(softplus, Z), sigmoid(Z), atol=1e-8)


def test_7_one_unit_multiplies_the_odds():
    X, y = blobs(0)
    result = sigview.fit(X, y)
    before, after = result.predict_proba(X), result.predict_proba(X + np.array([1, 0]))
    ratios = (after[:, 1] / after[:, 0]) / (before[:, 1] / before[:, 0])
    assert_allclose(ratios, np.exp(result.coefficients[0]))


def test_8_the_cross_entropy_is_the_negative_log_likelihood():
    X, y = blobs(1, points=40)
    result = sigview.fit(X, y)
    p, z = result.predict_proba(X)[:, 1], X @ result.coefficients + result.intercept
    likelihood = np.prod(p**y * (1 - p) ** (1 - y))
    assert -np.log(likelihood) == pytest.approx(np.sum(softplus(z) - y * z))
    assert np.log(likelihood) == pytest.approx(result.log_likelihood)
    assert cross_entropy(np.array([0 * z, 1.05 * z]), y).sum() > -result.log_likelihood


def test_9_separable_classes_have_no_finite_fit_until_a_penalty():
    x, y = np.array([[-2.0, -1, 1, 2]]), np.array([0, 0, 1, 1], np.int8)
    basis = standard_basis(sample_of(x.T, y), polynomial_terms(1, 1))
    path = gradient_descent(Objective.of(basis, sample_of(x.T, y)), np.zeros(2), 1.0, 2000)
    assert (np.diff(path.losses) < 0).all()
    assert (np.diff(path.weights[:, 1]) > 0).all()
    limit = sigview.fit(x.T, y)
    assert (limit.separation, limit.coefficients) == ("complete", None)
    assert limit.predict_proba([-0.01, 0.01])[:, 1].tolist() == [0, 1]
    assert sigview.fit(x.T, y, l2=1).separation == "none"
    tied = sigview.fit([-1, 0, 0, 1], y)
    assert (tied.separation, tied.accuracy) == ("quasi", 0.75)


def test_10_a_shared_covariance_gives_a_sigmoid_of_a_line():
    bayes = rule()
    a, w, b = bayes.log_odds(1, 0)
    assert not a.any()
    assert_allclose(sigmoid(w @ GRID + b), posterior(bayes, GRID))
    assert_allclose(softmax(bayes.scores(GRID))[1], posterior(bayes, GRID))
    likelier = rule(prior=0.6).log_odds(1, 0)
    assert_allclose(likelier.w, w)
    assert likelier.b - b == pytest.approx(logit(0.6) - logit(0.3))


@pytest.mark.parametrize(
    ("bayes", "conic"),
    [
        (rule(((0.7, 0.4), 20)), "ellipse"),
        (rule(((0.6, 1.5), 20)), "hyperbola"),
        (rule(((1.4, 0.3), 20)), "parabola"),
        (rule(((0.7, 1.4), 20), 0.5, (-1.0, 0.0)), "two lines"),
        (rule(((1.4, 0.3), 20), 0.5, (-1.0, 0.0)), "two lines"),
        (rule(((1.2, 0.6), 20), 0.05, (-1.0, 0.0)), "absent"),
    ],
)
def test_11_unequal_covariances_give_a_conic(bayes, conic):
    a, w, b = bayes.log_odds(1, 0)
    quadratic = np.einsum("in,ij,jn->n", GRID, a, GRID) + w @ GRID + b
    assert_allclose(sigmoid(quadratic), posterior(bayes, GRID), atol=1e-12)
    regions, frame = Regions(bayes, Decision(), 2), Frame(-5, 5, -4, 4, 500, 400)
    assert regions.conic(1, 0, frame) == conic
    boundary = regions.boundary(frame)
    boundary = boundary[:, np.isfinite(boundary[0])]
    assert bool(boundary.size) == (conic != "absent")
    assert_allclose(against_rest(bayes.scores(boundary), 1), 0, atol=1e-6)


def test_12_estimates_reach_the_bayes_rule_when_their_form_fits():
    bayes = rule(((0.6, 1.2), 70))
    drawn = sample(bayes, 200_000, seed=0)
    x, line, conic = drawn.x, polynomial_terms(2, 1), polynomial_terms(2, 2)

    def gap(classifier):
        return np.abs(softmax(classifier.scores(x))[1] - softmax(bayes.scores(x))[1]).mean()

    assert gap(fit_gaussians(drawn, shared=False)) < 0.003
    assert gap(fit_logistic(drawn, conic).classifier) < 0.003
    assert min(gap(fit_gaussians(drawn, True)), gap(fit_logistic(drawn, line).classifier)) > 0.02


@given(scores, st.floats(-1e3, 1e3))
def test_13_softmax_sums_to_one_and_ignores_a_shift(z, shift):
    assert_allclose(softmax(z), special.softmax(z))
    assert softmax(z).sum() == pytest.approx(1)
    assert_allclose(softmax(z + shift), softmax(z), atol=1e-11)
    assert_allclose(sigmoid(against_rest(z, 1)), softmax(z)[1])
    assert sigmoid(np.array([0, 1, 2])).sum() > 2


@given(scores)
def test_14_two_class_softmax_is_a_sigmoid(z):
    assert softmax(z[:2])[1] == pytest.approx(sigmoid(z[1] - z[0]))


def test_15_temperature_changes_calibration_and_no_prediction():
    bayes = rule()
    drawn = sample(bayes, 50_000, seed=0)
    true, y = bayes.scores(drawn.x), drawn.y
    assert reliability(against_rest(true, 1), y == 1).calibration_error < 0.006
    assert reliability(against_rest(3 * true, 1), y == 1).calibration_error > 0.08
    assert (Decision().predict(3 * true) == Decision().predict(true)).all()
    assert best_temperature(3 * true, y, None, 0.05, 20) == pytest.approx(3, rel=0.02)


def test_16_each_point_pulls_by_its_error_and_the_pulls_balance_at_the_minimum():
    points, terms = sample_of(*blobs(0)), polynomial_terms(2, 1)
    phi, y, w = np.vstack([np.ones(300), points.x]), points.y, np.array([0.3, -1, 2])
    objective = Objective.of(raw_basis(terms, 2), points)
    differences = optimize.approx_fprime(w, lambda v: objective.at(v).value)
    assert_allclose(phi @ (sigmoid(w @ phi) - y), differences, rtol=1e-5)
    p = sigmoid(fit_logistic(points, terms).classifier.scores(points.x)[1])
    assert_allclose(phi @ (p - y), 0, atol=1e-9)
    assert p.sum() == pytest.approx(y.sum())
    z = fit_logistic(points, terms, link=PROBIT).classifier.predictors(points.x)[1]
    assert abs((PROBIT.probability(z) - y).sum()) > 0.05
    assert_allclose(phi @ LinkLoss(PROBIT)(z, y).slope, 0, atol=1e-9)


def test_22_an_interval_is_made_for_the_score_and_then_passed_through_the_sigmoid():
    points = sample_of(*blobs(0, 40, 1))
    fit, x = fit_logistic(points, polynomial_terms(1, 1)), np.linspace(-6, 6, 25)[None]
    seen, phi = np.vstack([np.ones(40), points.x]), np.vstack([np.ones(25), x])
    information = seen * sigmoid_slope(fit.classifier.scores(points.x)[1]) @ seen.T
    assert_allclose(fit.covariance, np.linalg.inv(information), rtol=1e-7)
    z, errors = fit.classifier.scores(x)[1], fit.score_errors(x)[0]
    assert_allclose(errors, np.sqrt(np.diag(phi.T @ fit.covariance @ phi)))
    through_sigmoid = sigmoid(wald_interval(z, errors))
    assert ((through_sigmoid > 0) & (through_sigmoid < 1)).all()
    around_p = wald_interval(sigmoid(z), sigmoid_slope(z) * errors)
    assert around_p.min() < 0 or around_p.max() > 1


def test_23_a_coefficient_can_change_sign_when_a_term_is_added():
    """The treatment helps both mild and severe cases, but mostly the severe ones get it."""
    treated_and_severe = np.repeat([[0, 0], [1, 0], [0, 1], [1, 1]], 2, axis=0)
    counts = np.array([20.0, 80, 2, 18, 16, 4, 70, 30])
    points, terms = sample_of(treated_and_severe, [0, 1] * 4, counts), polynomial_terms(2, 1)
    alone, adjusted = (fit_logistic(points, t).classifier.coefficients for t in (terms[:2], terms))
    assert alone[1, 1] < 0 < adjusted[1, 1]


def test_24_rare_positives_lower_the_precision_and_leave_the_roc_curve_as_it_was():
    bayes = rule(prior=0.5)
    drawn = sample(bayes, 2000, seed=0)
    z, positive = against_rest(bayes.scores(drawn.x), 1), drawn.y == 1
    even, rare = Roc(z, positive), Roc(z, positive, np.where(positive, 1.0, 99.0))
    (_, false_alarms), (misses, _) = np.dstack([even.confusion(level) for level in (-1, 0, 1)])
    assert (np.diff(false_alarms) < 0).all() and (np.diff(misses) > 0).all()
    assert_allclose(rare.rates(even.levels()), even.rates(even.levels()))
    assert precision(rare.confusion(0), 1) < 0.1 < 0.7 < precision(even.confusion(0), 1)
    never = rare.confusion(np.inf)
    assert (np.trace(never) / never.sum(), recall(never, 1)) == (0.99, 0)


@given(st.floats(-1e300, 1e300))
def test_the_functions_are_finite_and_silent_for_any_score(z):
    values = [f(z) for f in (sigmoid, sigmoid_slope, softplus)]
    assert np.isfinite([*values, *softmax(np.array([z, 0, -z]))]).all()
