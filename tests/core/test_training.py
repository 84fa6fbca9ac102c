import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime

from sigview.core import training
from sigview.core.basis import raw_basis, standard_basis
from sigview.core.classifiers import LinearClassifier
from sigview.core.links import LINKS
from sigview.core.logistic import fit_logistic
from sigview.core.loss import Objective
from sigview.core.terms import polynomial_terms
from sigview.geometry.frame import Frame
from sigview.geometry.surface import contours
from tests.oracles import blobs, sample_of


def problem(seed=0, classes=2, degree=1, l2=0.0, scaled=True, units=1.0):
    X, y = blobs(seed, 150, 2, classes, gap=0.6)
    sample, terms = sample_of(units * X, y), polynomial_terms(2, degree)
    basis = standard_basis(sample, terms) if scaled else raw_basis(terms, 2)
    return Objective.of(basis, sample, l2), fit_logistic(sample, terms, l2), basis, sample.x


@pytest.mark.parametrize("classes", [2, 4])
def test_derivatives_match_finite_differences(classes):
    objective, *_ = problem(classes=classes, degree=2, l2=0.7)
    w = np.random.default_rng(0).normal(size=objective.parameters) / 2
    value, gradient, hessian = objective.at(w)
    assert objective.values(w[None])[0] == pytest.approx(value)
    assert_allclose(gradient, approx_fprime(w, lambda v: objective.at(v).value), atol=1e-4)
    assert_allclose(hessian, approx_fprime(w, lambda v: objective.at(v).gradient), atol=1e-4)


@settings(max_examples=25)
@given(
    st.integers(0, 99),
    st.integers(2, 4),
    st.integers(1, 6),
    st.sampled_from([0, 1, 1e4]),
    st.booleans(),
    st.sampled_from([0.1, 1, 50]),
)
def test_descent_at_the_safe_rate_never_rises(seed, classes, degree, l2, scaled, units):
    objective, fit, *_ = problem(seed, classes, degree, l2, scaled, units)
    start = np.zeros(objective.parameters)
    path = training.gradient_descent(objective, start, training.safe_rate(objective), 60)
    assert (np.diff(path.losses) <= 1e-12).all()
    assert not path.overshoots
    assert path.losses[-1] >= (fit.loss + fit.penalty) / len(objective) - 1e-9


@pytest.mark.parametrize(("classes", "l2"), [(2, 0), (3, 2.0)])
def test_all_three_optimisers_head_for_the_exact_minimum(classes, l2):
    objective, fit, *_ = problem(classes=classes, l2=l2)
    start, least = np.zeros(objective.parameters), (fit.loss + fit.penalty) / len(objective)
    assert training.gradient_descent(objective, start, 1, 1500).losses[-1] == pytest.approx(least)
    assert training.newton_descent(objective, start, 10).losses[-1] == pytest.approx(least)
    noisy = training.stochastic_descent(objective, start, 0.1, 1000, 32)
    assert least <= noisy.losses[-1] < least + 0.01


@pytest.mark.parametrize("far", [30, 1e4])
def test_newton_comes_back_from_a_distant_start(far):
    objective, fit, *_ = problem()
    path = training.newton_descent(objective, far * np.array([1.0, -1, 1]), 100)
    assert path.losses[-1] == pytest.approx(fit.loss / len(objective))


def test_a_high_rate_diverges_and_stays_finite():
    objective, *_ = problem()
    path = training.gradient_descent(objective, np.zeros(3), 1000, 100)
    assert path.overshoots
    assert np.isfinite(path.losses).all()
    assert path.losses.max() > 10


def test_a_constant_feature_is_not_scaled_by_its_rounding_error():
    x = np.array([np.full(30, 0.1), np.arange(30.0)])
    assert (
        not standard_basis(sample_of(x.T, np.arange(30) % 2), polynomial_terms(2, 1))
        .expand(x)[1]
        .any()
    )


def test_weights_carry_over_from_one_basis_to_another():
    _, fit, basis, x = problem(classes=3, degree=3)
    weights = basis.weights_from(fit.classifier.basis, fit.classifier.weights)
    assert_allclose(LinearClassifier(basis, weights).scores(x), fit.classifier.scores(x), atol=1e-8)


def test_contours_lie_at_their_levels():
    objective, fit, basis, _ = problem()
    best = basis.weights_from(fit.classifier.basis, fit.classifier.weights).ravel()
    found = contours(
        objective, best, [1, 2], Frame(best[1] - 3, best[1] + 3, best[2] - 3, best[2] + 3)
    )
    least = fit.loss / len(objective)
    for level, outline in found[-4:]:
        w1, w2 = outline[:, np.isfinite(outline[0])]
        losses = objective.values(np.c_[np.full(len(w1), best[0]), w1, w2]) / len(objective)
        assert_allclose(losses - least, level - least, rtol=0.06)


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_descent_at_the_safe_rate_reaches_the_fit_for_every_link(link):
    sample, terms = sample_of(*blobs(3, 150, gap=0.8)), polynomial_terms(2, 1)
    objective = Objective.of(standard_basis(sample, terms), sample, 0, link)
    path = training.gradient_descent(objective, np.zeros(3), training.safe_rate(objective), 1500)
    assert (np.diff(path.losses) <= 1e-12).all()
    assert path.losses[-1] == pytest.approx(fit_logistic(sample, terms, 0, link).loss / 150)


@pytest.mark.parametrize("classes", [2, 3])
def test_counted_points_train_as_the_same_cases_written_out(classes):
    (X, y), counts = blobs(0, 30, 2, classes), np.arange(30) % 4 + 1
    terms, paths = polynomial_terms(2, 2), []
    for sample in sample_of(X, y, 1.0 * counts), sample_of(X.repeat(counts, 0), y.repeat(counts)):
        objective = Objective.of(standard_basis(sample, terms), sample, 0.5)
        start = np.zeros(objective.parameters)
        paths.append(training.gradient_descent(objective, start, training.safe_rate(objective), 30))
    assert_allclose(paths[0].weights, paths[1].weights, atol=1e-12)
    assert_allclose(paths[0].losses, paths[1].losses)


def test_mini_batches_draw_cases_and_not_rows():
    sample = sample_of([0, 0, 1, 1], [0, 1, 0, 1], np.array([9e8, 1e8, 1e8, 9e8]))
    objective = Objective.of(raw_basis(polynomial_terms(1, 1), 1), sample)
    path = training.stochastic_descent(objective, np.zeros(2), 1.0, 600, 256)
    assert_allclose(path.weights[300:].mean(axis=0), [-np.log(9), 2 * np.log(9)], atol=0.1)
