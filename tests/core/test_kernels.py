"""Each trick for speed, against the plain formula."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

from sigview.core import kernels
from sigview.core.pointwise import logistic_loss


@pytest.fixture(params=[(40, 3), (2501, 3), (2501, 14)], ids=str)
def terms(request):
    points, size = request.param
    return np.random.default_rng(0).normal(size=(size, points))


@pytest.fixture(params=[False, True], ids=["single", "counted"])
def counts(request, terms):
    return np.arange(terms.shape[1]) % 5 + 1.0 if request.param else None


def labels(terms, classes):
    return (np.arange(terms.shape[1]) % classes).astype(np.int8)


def singles(*arrays):
    return [array.astype(np.float32) for array in arrays]


def cases(terms, counts):
    return np.ones(terms.shape[1]) if counts is None else counts


@pytest.mark.parametrize("size", [0.5, 400])
def test_the_two_class_sums_are_the_textbook_ones(terms, counts, size):
    w, y, n = size * np.cos(np.arange(len(terms))), labels(terms, 2), cases(terms, counts)
    plain = logistic_loss(w @ terms, y)
    value, gradient, hessian = kernels.logistic_sums(w, True, terms, y, counts)
    assert value == pytest.approx(n @ plain.value, rel=1e-13)
    assert_allclose(gradient, terms @ (n * plain.slope), atol=1e-10)
    assert_allclose(hessian, terms * n * plain.curvature @ terms.T, atol=1e-10)
    assert_allclose(kernels.logistic_gradient(terms, y, counts)(w), gradient, atol=1e-10)
    first, second = kernels.logistic_derivatives(terms, y, counts)(w)
    assert_allclose(np.vstack([first, second]), np.vstack([gradient, hessian]), atol=1e-10)
    (rough,) = kernels.rough_gradient(w[None], *singles(terms, y[None]), counts)
    assert_allclose(rough, gradient, atol=1e-6 * n.sum())


@pytest.mark.parametrize("size", [0.5, 400])
def test_the_softmax_sums_are_the_textbook_ones(terms, counts, size):
    w = size * np.cos(np.arange(3 * len(terms))).reshape(3, -1)
    y, n = labels(terms, 4), cases(terms, counts)
    scores = np.vstack([0 * n, w @ terms])
    p, is_own = special.softmax(scores, axis=0), np.eye(4)[:, y]
    loss = -(special.log_softmax(scores, axis=0) * is_own).sum(axis=0) @ n
    bends = (np.eye(4)[:, :, None] - p) * p[:, None] * n
    expected = np.einsum("kjn,sn,tn->ksjt", bends[1:, 1:], terms, terms).reshape(w.size, -1)
    value, gradient, hessian = kernels.softmax_sums(scores.copy(), True, terms, y, counts)
    assert value == pytest.approx(loss, rel=1e-12)
    assert kernels.summed_softmax_loss(scores, y, counts) == pytest.approx(loss, rel=1e-12)
    assert_allclose(gradient, (((p - is_own) * n)[1:] @ terms.T).ravel(), atol=1e-10)
    assert_allclose(hessian, expected, atol=1e-10)
    assert_allclose(kernels.softmax_gradient(terms, y, counts, 4)(w.ravel()), gradient, atol=1e-9)
    (rough,) = kernels.rough_gradient(w, *singles(terms, is_own[1:]), counts)
    assert_allclose(rough, gradient, atol=1e-6 * n.sum())


@pytest.mark.parametrize("shape", [(3, 500), (10, 20, 30), (4, 0)])
def test_the_first_of_equal_scores_is_the_largest(shape):
    scores = np.random.default_rng(0).choice([-np.inf, -1.0, 0.0, np.inf], shape)
    assert np.array_equal(kernels.first_largest(scores), scores.argmax(axis=0))


@pytest.mark.parametrize("count", [0, 9, 99])
def test_a_value_on_an_edge_is_in_the_bin_below(count):
    edges, x = np.arange(count, dtype=float), np.arange(-2, 102, 0.5)
    assert np.array_equal(kernels.count_below(edges, x), edges.searchsorted(x))


def test_a_gram_matrix_takes_any_weights(terms, counts):
    assert_allclose(kernels.gram(terms, counts), terms * cases(terms, counts) @ terms.T)
    assert_allclose(kernels.gram(terms, terms[0]), terms * terms[0] @ terms.T)


@pytest.mark.parametrize("shift", [-60, -12, 0, 45, 1e6])
def test_summed_softplus_keeps_its_digits_everywhere(terms, counts, shift):
    expected = np.logaddexp(0, terms + shift) @ cases(terms, counts)
    assert_allclose(kernels.summed_softplus(terms + shift, counts), expected, rtol=1e-12)


def test_the_error_of_a_sure_point_is_not_rounded_to_zero():
    gradient = kernels.logistic_sums(
        np.array([50.0]), False, np.ones((1, 1)), np.ones(1, int), None
    )
    assert gradient[1][0] == pytest.approx(-np.exp(-50), rel=1e-12, abs=0)
