import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from sigview.core.classifiers import Decision, LimitingClassifier
from sigview.core.functions import against_rest, softmax
from sigview.core.links import LINKS
from sigview.core.logistic import fit_logistic
from sigview.core.loss import cross_entropy
from sigview.core.terms import Part, polynomial_terms
from tests.oracles import blobs, sample_of, separation_by_linear_programme


@settings(max_examples=30)
@given(st.integers(0, 9999), st.integers(2, 5), st.integers(2, 3), st.sampled_from([0.5, 2, 4]))
def test_curved_separation_agrees_with_a_linear_programme(seed, classes, degree, gap):
    X, y = blobs(seed, 12 + seed % 40, 2, classes, gap)
    X = np.round(2 * X) / 10 if seed % 2 else X
    sample, terms = sample_of(X, y), polynomial_terms(2, degree)
    powers = [X[:, [part.feature for part in term]].prod(axis=1) for term in terms]
    assume(np.linalg.matrix_rank(powers) == len(terms))
    fit = fit_logistic(sample, terms)
    assert fit.separation == separation_by_linear_programme(X, y, degree)
    assert cross_entropy(fit.classifier.scores(sample.x), y) == pytest.approx(fit.loss, abs=1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_many_classes_at_degree_six_are_completely_separated_when_they_are(seed):
    X, y = blobs(seed, 60, 2, 8, gap=2)
    sample = sample_of(X, y)
    fit = fit_logistic(sample, polynomial_terms(2, 6))
    assert fit.separation == "complete"
    assert (softmax(fit.classifier.scores(sample.x))[y, np.arange(60)] == 1).all()


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_a_limit_is_truly_infinite_off_the_boundary_and_finite_on_it(link):
    sample = sample_of([-1, 0.3, 0.3, 0.3, 1], [0, 0, 1, 1, 1])
    fit = fit_logistic(sample, polynomial_terms(1, 1), link=link)
    assert isinstance(fit.classifier, LimitingClassifier) and fit.standard_errors is None
    scores = fit.classifier.scores(np.array([[0.299999, 0.3, 0.300001]]))
    assert_allclose(against_rest(scores, 1), [-np.inf, np.log(2), np.inf])
    assert_allclose(softmax(scores)[1], [0, 2 / 3, 1])
    assert Decision(1, 0.9).predict(scores).tolist() == [0, 0, 1]
    assert cross_entropy(scores, np.array([0, 1, 1])) == pytest.approx(np.log(1.5))
    assert cross_entropy(scores, np.array([1, 1, 1])) == np.inf
    assert cross_entropy(scores, np.array([1, 1, 1]), np.array([0.0, 0, 2])) == 0


def test_a_class_that_splits_off_leaves_the_fit_of_the_others():
    X, y = blobs(0, 150, 2, 3, gap=0.5)
    X[y == 0] += 30
    fit = fit_logistic(sample_of(X, y), polynomial_terms(2, 1))
    rest = fit_logistic(sample_of(X[y > 0], y[y > 0] - 1), polynomial_terms(2, 1))
    scores, expected = fit.classifier.scores(X[y > 0].T), rest.classifier.scores(X[y > 0].T)
    assert np.isneginf(against_rest(scores, 0)).all()
    assert_allclose(against_rest(scores, 2), expected[1], atol=1e-8)


@pytest.mark.parametrize(("pure", "diverging"), [(2, [2]), (0, [1, 2])])
def test_a_level_with_one_class_is_named_even_if_it_is_the_reference(pure, diverging):
    (X, y), level = blobs(0, 90, 1), np.arange(90) % 3
    y[level == pure] = 1
    terms = ((), (Part(0),), (Part(1, 1),), (Part(1, 2),))
    fit = fit_logistic(sample_of(np.c_[X + 100, level], y), terms)
    assert fit.separation == "quasi"
    assert fit.levels == (((Part(1, pure),), (0,)),)
    assert fit.diverging == tuple((Part(1, k),) for k in diverging)


def test_a_numeric_flag_with_one_class_is_the_only_term_that_diverges():
    X, y = blobs(0)
    flag = (np.arange(300) < 40) & (y == 1)
    fit = fit_logistic(sample_of(np.c_[X, flag], y), polynomial_terms(3, 1))
    assert (fit.diverging, fit.levels) == (((Part(2),),), ())


def test_a_row_with_no_cases_makes_no_overlap():
    sample = sample_of([0, 0, 1, 1], [0, 1, 0, 1], np.array([5.0, 0, 0, 7]))
    assert fit_logistic(sample, polynomial_terms(1, 1)).separation == "complete"


def test_one_point_among_very_many_makes_an_overlap():
    x = np.linspace(-1, 1, 30_000)
    y = (x > 0).astype(int)
    assert fit_logistic(sample_of(x, y), polynomial_terms(1, 1)).separation == "complete"
    y[15_003] = 0
    assert fit_logistic(sample_of(x, y), polynomial_terms(1, 1)).separation == "none"
