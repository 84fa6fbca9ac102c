"""The cross-entropy, the negative log-likelihood that logistic regression minimises."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.basis import Basis
from sigview.core.blocks import joined, products, summed
from sigview.core.classifiers import with_first_class
from sigview.core.functions import sigmoid_and_summed_softplus, summed_log


def cross_entropy(scores: Floats, y: Ints) -> Floats:
    """Σᵢ −log P(yᵢ | xᵢ), from scores of shape (classes, ..., points)."""
    if len(scores) == 2:
        return sigmoid_and_summed_softplus((scores[1] - scores[0]) * (1 - 2 * y))[1]
    return _softmax_and_loss(scores, _one_hot(y, len(scores)))[1]


class Expansion(NamedTuple):
    """A function near one point. Weights are flattened, class by class."""

    value: float
    gradient: Floats
    hessian: Floats


@dataclass(frozen=True, eq=False)
class Objective:
    """Σᵢ −log P(yᵢ | xᵢ) + ½ ‖penalty @ w‖², as a function of the flattened weights w."""

    terms: Floats  # φ(x); with two classes, negated where y = 1 (see `_two_classes`)
    y: Ints
    classes: int
    penalty: Floats | None

    @classmethod
    def of(cls, basis: Basis, x: Floats, y: Ints, classes: int, l2: float = 0.0) -> "Objective":
        def block(x: Floats, y: Ints) -> Floats:
            terms = basis.expand(x)
            if classes == 2:
                terms *= (1 - 2 * y).astype(float)
            return terms

        terms = joined(block, x, y, rows=len(basis))
        return cls(terms, y, classes, _penalty(basis, classes, l2) if l2 else None)

    def __len__(self) -> int:
        return len(self.y)

    @property
    def parameters(self) -> int:
        return (self.classes - 1) * len(self.terms)

    def on(self, points: slice | Ints) -> "Objective":
        """The same objective on some of the points, with their share of the penalty."""
        y = np.ascontiguousarray(self.y[points])
        penalty = None if self.penalty is None else self.penalty * np.sqrt(len(y) / len(self))
        return Objective(np.ascontiguousarray(self.terms[:, points]), y, self.classes, penalty)

    def loss(self, w: Floats, curvature: bool = False) -> Expansion:
        """The cross-entropy alone. Without `curvature` the Hessian is left at 0."""
        formula = _two_classes if self.classes == 2 else _many_classes
        return Expansion._make(
            summed(partial(formula, w, curvature), self.terms, self.y, rows=len(w))
        )

    def at(self, w: Floats) -> Expansion:
        """The whole objective, to second order."""
        loss = self.loss(w, curvature=True)
        if self.penalty is None:
            return loss
        return Expansion(
            loss.value + float(self.cost(w)),
            loss.gradient + self.penalty.T @ (self.penalty @ w),
            loss.hessian + self.penalty.T @ self.penalty,
        )

    def cost(self, w: Floats) -> Floats:
        """The penalty of w, or of each row of w."""
        if self.penalty is None:
            return np.zeros(w.shape[:-1])
        return np.asarray(np.square(w @ self.penalty.T).sum(axis=-1) / 2)

    def values(self, rows: Floats) -> Floats:
        """The objective at each row of weights."""

        def block(w: Floats, terms: Floats, y: Ints) -> tuple[Floats]:
            if self.classes == 2:
                return (sigmoid_and_summed_softplus(w @ terms)[1],)
            by_class = w.reshape(len(w), self.classes - 1, -1).swapaxes(0, 1)
            return (cross_entropy(with_first_class(by_class) @ terms, y),)

        def losses(w: Floats) -> Floats:
            each = summed(partial(block, w), self.terms, self.y, rows=len(w) * self.classes)
            return np.asarray(each[0])

        batches = np.array_split(rows, -(-len(rows) * self.classes // 64))
        return np.concatenate([losses(w) for w in batches if len(w)]) + self.cost(rows)


_NO_CURVATURE: Floats = np.zeros(())


def _two_classes(w: Floats, curvature: bool, terms: Floats, y: Ints) -> Expansion:
    """softplus(z) − yz is softplus(z) for y = 0 and softplus(−z) for y = 1.

    The terms carry that sign, so z is the log-odds of the wrong class and y is not needed.
    """
    wrong, loss = sigmoid_and_summed_softplus(w @ terms)
    hessian = products(terms * (wrong * (1 - wrong)), terms) if curvature else _NO_CURVATURE
    return Expansion(float(loss), terms @ wrong, hessian)


def _many_classes(w: Floats, curvature: bool, terms: Floats, y: Ints) -> Expansion:
    """The gradient is Σ (pₖ − yₖ) φ, and block (k, j) of the Hessian is Σ pₖ (δₖⱼ − pⱼ) φφᵀ."""
    size = len(terms)
    scores = with_first_class(w.reshape(-1, size)) @ terms
    is_class = _one_hot(y, len(scores))
    p, loss = _softmax_and_loss(scores, is_class)
    hessian = _NO_CURVATURE
    if curvature:
        # Each row of blocks, with the first class's included, sums to 0. So the diagonal follows
        # from the others, without the cancellation in 1 − p.
        weighted = (p[:, None] * terms).reshape(-1, len(y))
        blocks = -(weighted @ weighted.T).reshape(len(p), size, len(p), size)
        for k, row in enumerate(blocks):
            row[:, k] = 0
            row[:, k] = -row.sum(axis=1)
        hessian = blocks[1:, :, 1:].reshape(len(w), len(w))
    return Expansion(float(loss), products(p[1:] - is_class[1:], terms).ravel(), hessian)


def _softmax_and_loss(scores: Floats, is_class: Floats) -> tuple[Floats, Floats]:
    """A point's loss is log Σₖ exp(zₖ) − (its own class's score)."""
    shifted = scores - scores.max(axis=0)
    own = np.einsum("k...n,kn->...", shifted, is_class)
    p = np.exp(shifted, out=shifted)
    total = p.sum(axis=0)
    p *= 1 / total
    return p, summed_log(total) - own


def _one_hot(y: Ints, classes: int) -> Floats:
    return np.asarray(y == np.arange(classes, dtype=y.dtype)[:, None], dtype=float)


def _penalty(basis: Basis, classes: int, l2: float) -> Floats:
    """The matrix for (λ/2)‖w‖² in the user's units, with the intercept free.

    With more than two classes none is special: the weights are penalised about their mean.
    """
    one_class = np.sqrt(l2) * basis.to_raw[1:]
    if classes == 2:
        return np.asarray(one_class)
    return np.asarray(np.kron((np.eye(classes) - 1 / classes)[:, 1:], one_class), dtype=float)
