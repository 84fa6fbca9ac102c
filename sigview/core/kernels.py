"""The tricks for speed. Each function gives what a plain formula gives, and is tested against it.

`terms` is φ(x), with a row for each term and a column for each point. `counts` may be None.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sigview.core.arrays import Flags, Floats, Ints, Singles

NO_CURVATURE: Floats = np.zeros(())

_SATURATED = 40.0  # Beyond this softplus(z) is z, to the last digit.
_LARGEST_EXPONENT, _LARGEST_SINGLE_EXPONENT = 700.0, 80.0
_FAINT = 1e-3
_FEW_EDGES = 30
_SIGNS = np.array([1.0, -1.0])


def total(values: Floats, counts: Floats | None) -> Floats:
    """Σᵢ countᵢ valueᵢ, over the last axis."""
    return np.asarray(values.sum(axis=-1) if counts is None else values @ counts)


def gram(terms: Floats, weights: Floats | None) -> Floats:
    """Σᵢ weightᵢ φᵢφᵢᵀ. For many terms, a product of the form AAᵀ takes half the work."""
    if len(terms) < 6 and terms.shape[1] > 1000:  # A few long rows are quickest one at a time.
        return (terms @ (terms if weights is None else terms * weights)[:, :, None])[:, :, 0]
    if weights is None:
        return terms @ terms.T
    if len(terms) < 12 or weights.min(initial=0) < 0:
        return (terms * weights) @ terms.T
    rooted = terms * np.sqrt(weights)
    return np.asarray(rooted @ rooted.T)


def summed_log(values: Floats, counts: Floats | None = None) -> Floats:
    """Σ log v over the last axis, for v from 1 to 10¹⁸. One logarithm serves 16 factors."""
    count = values.shape[-1]
    if values.size < 2000 or counts is not None:
        return total(np.log(values), counts)
    spare = count % 16
    groups = values[..., spare:].reshape(*values.shape[:-1], 16, count // 16).prod(axis=-2)
    return np.asarray(np.log(groups).sum(axis=-1) + np.log(values[..., :spare]).sum(axis=-1))


def summed_softplus(z: Floats, counts: Floats | None = None) -> Floats:
    """Σ log(1 + eᶻ) over the last axis."""
    return _softplus_parts(z, counts)[0]


def _softplus_parts(z: Floats, counts: Floats | None) -> tuple[Floats, Floats, Floats]:
    """Σ softplus(z), and eᶻ and 1 + eᶻ for z no greater than _SATURATED."""
    excess = None
    if z.max(initial=0) > _SATURATED:
        z, excess = np.minimum(z, _SATURATED), total(np.maximum(z - _SATURATED, 0), counts)
    odds = np.exp(z)
    whole = odds + 1
    is_few = counts is not None or z.size < 2000
    sums = NO_CURVATURE if is_few else summed_log(whole)
    if is_few or sums.min() < _FAINT * z.shape[-1]:  # Adding 1 rounds away most of a tiny eᶻ.
        sums = total(np.log1p(odds), counts)
    return sums if excess is None else sums + excess, odds, whole


def signs(y: Ints) -> Floats:
    """1 − 2y. Times the score, it gives the log-odds of the class that the point is not in."""
    return _SIGNS.take(y) if len(y) < 2000 else (1 - 2 * y).astype(float)


def logistic_sums(
    w: Floats, curvature: bool, terms: Floats, y: Ints, counts: Floats | None
) -> tuple[float, Floats, Floats]:
    """The cross-entropy, Σ (σ(z) − y) φ and Σ σ′(z) φφᵀ, from one exponential a point.

    Working with the wrong class's probability keeps the digits of σ(z) − 1 when z is large.
    """
    sign = signs(y)
    loss, odds, whole = _softplus_parts(w.dot(terms) * sign, counts)
    wrong = np.divide(odds, whole, out=odds)
    if counts is not None:
        wrong *= counts
    hessian = gram(terms, np.divide(wrong, whole, out=whole)) if curvature else NO_CURVATURE
    return float(loss), terms.dot(np.multiply(wrong, sign, out=sign)), hessian


def quick_sigmoid(z: NDArray[Any]) -> NDArray[Any]:
    """σ(z) = ½ + ½ tanh(z/2), which cannot overflow but has no digits to spare in the tails."""
    p: NDArray[Any] = np.tanh(0.5 * z)
    p += 1
    p *= 0.5
    return p


def logistic_gradient(terms: Floats, y: Ints, counts: Floats | None) -> Callable[[Floats], Floats]:
    """w ↦ Σ (σ(z) − y) φ in four calls to NumPy, with all that does not depend on w summed once."""
    halved, counted, constant = _for_tanh(terms, y, counts)
    return lambda w: counted.dot(np.tanh(w.dot(halved))) + constant


def logistic_derivatives(
    terms: Floats, y: Ints, counts: Floats | None
) -> Callable[[Floats], tuple[Floats, Floats]]:
    """w ↦ the same gradient, and the Hessian. With t = tanh(z/2), σ′(z) is ¼ (1 − t²)."""
    halved, counted, constant = _for_tanh(terms, y, counts)

    def derivatives(w: Floats) -> tuple[Floats, Floats]:
        t = np.tanh(w.dot(halved))
        return counted.dot(t) + constant, (counted * (1 - t * t)).dot(halved.T)

    return derivatives


def _for_tanh(terms: Floats, y: Ints, counts: Floats | None) -> tuple[Floats, Floats, Floats]:
    """φ/2, the same times the counts, and Σ (½ − y) φ."""
    halved = terms / 2
    counted = halved if counts is None else halved * counts
    return halved, counted, counted @ signs(y)


def softmax_gradient(
    terms: Floats, y: Ints, counts: Floats | None, classes: int
) -> Callable[[Floats], Floats]:
    """w ↦ Σ (pₖ − yₖ) φ for each class after the first. The labels' share is summed only once."""
    counted = np.ascontiguousarray((terms if counts is None else terms * counts).T)
    constant, reach = one_hot(y, classes)[1:] @ counted, np.abs(terms).max(axis=1, initial=0)

    def gradient(w: Floats) -> Floats:
        by_class = w.reshape(classes - 1, -1)
        may_overflow = np.abs(by_class).dot(reach).max() > _LARGEST_EXPONENT
        p = _later_probabilities(by_class.dot(terms), may_overflow)
        return np.asarray(p.dot(counted) - constant).ravel()

    return gradient


def _later_probabilities(scores: NDArray[Any], may_overflow: bool) -> NDArray[Any]:
    """Softmax for the classes after the first, whose score is 0. It writes over their scores."""
    first: Any = 1.0
    if may_overflow:
        top = scores.max(axis=0, initial=0)
        scores -= top
        first = np.exp(-top)
    p: NDArray[Any] = np.exp(scores, out=scores)
    p *= 1 / (p.sum(axis=0) + first)
    return p


def rough_gradient(
    w: Floats, terms: Singles, labels: Singles, counts: Floats | None
) -> tuple[Floats]:
    """Σ (pₖ − yₖ) φ to about seven digits. Single precision makes it four times as fast.

    `w` and the one-hot `labels` have a row for each class after the first.
    """
    scores = w.astype(np.float32) @ terms
    if len(w) == 1:
        errors = quick_sigmoid(scores)
    else:
        errors = _later_probabilities(scores, scores.max() > _LARGEST_SINGLE_EXPONENT)
    errors -= labels
    if counts is not None:
        errors *= counts.astype(np.float32)
    return (np.array([terms @ row for row in errors], float).ravel(),)


def summed_softmax_loss(scores: Floats, y: Ints, counts: Floats | None) -> Floats:
    """Σ [log Σₖ exp(zₖ) − the own class's score], for scores of shape (classes, ..., points)."""
    shifted = scores - scores.max(axis=0)
    own = np.moveaxis(shifted, 0, -2)[..., y, np.arange(len(y))]
    return summed_log(np.exp(shifted, out=shifted).sum(axis=0), counts) - total(own, counts)


def softmax_sums(
    scores: Floats, curvature: bool, terms: Floats, y: Ints, counts: Floats | None
) -> tuple[float, Floats, Floats]:
    """The cross-entropy, its gradient Σ (pₖ − yₖ) φ, and its Hessian Σ pₖ (δₖⱼ − pⱼ) φφᵀ.

    Wherever 1 − p is needed it is summed from the other classes, so that it keeps its digits.
    """
    classes, size = len(scores), len(terms)
    own = y.astype(np.intp) * len(y) + np.arange(len(y))
    scores -= scores.max(axis=0)
    own_scores = scores.take(own)
    p = np.exp(scores, out=scores)
    whole = p.sum(axis=0)
    p *= 1 / whole
    loss = summed_log(whole, counts) - total(own_scores, counts)
    hessian = NO_CURVATURE
    if curvature:
        rooted = p if counts is None else p * np.sqrt(counts)
        weighted = (rooted[:, None] * terms).reshape(classes * size, -1)
        blocks = -(weighted @ weighted.T).reshape(classes, size, classes, size)
        for k, row in enumerate(blocks):  # Each row of blocks sums to 0, which gives the diagonal.
            row[:, k] = 0
            row[:, k] = -row.sum(axis=1)
        hessian = blocks[1:, :, 1:].reshape((classes - 1) * size, -1)
    errors = p.reshape(-1)
    errors[own] = 0.0
    errors[own] = -p.sum(axis=0)
    pulls = p[1:] if counts is None else p[1:] * counts
    return float(loss), (pulls @ terms.T).ravel(), hessian


def first_largest(scores: Floats) -> Ints:
    """`scores.argmax(axis=0)`, which NumPy finds slowly because it goes column by column."""
    countdown = np.arange(len(scores), 0, -1, dtype=np.int8).reshape(-1, *[1] * (scores.ndim - 1))
    return np.asarray(len(scores) - (~(scores < scores.max(axis=0)) * countdown).max(axis=0))


def count_below(edges: Floats, x: Floats) -> Ints:
    """`edges.searchsorted(x)`. With a few edges, comparing is quicker than searching."""
    if len(edges) > _FEW_EDGES:
        return edges.searchsorted(x)
    return np.asarray((edges[:, None] < x).sum(axis=0, dtype=np.int8), np.intp)


def one_hot(y: Ints, classes: int) -> Flags:
    """Row k says which points are in class k."""
    return np.asarray(y == np.arange(classes, dtype=y.dtype)[:, None])
