"""The cross-entropy, the negative log-likelihood that logistic regression minimises."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.basis import Basis
from sigview.core.blocks import summed
from sigview.core.classifiers import with_first_class
from sigview.core.functions import logsumexp, sigmoid, softmax, softplus


def cross_entropy(scores: Floats, y: Ints) -> Floats:
    """Each point's loss, −log P(y | x), from scores of shape (classes, ..., points)."""
    if len(scores) == 2:
        return softplus((scores[1] - scores[0]) * (1 - 2 * y))
    own = np.take_along_axis(scores, np.broadcast_to(y, scores[:1].shape), axis=0)
    return logsumexp(scores - own)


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
        terms = basis.expand(x)
        if classes == 2:
            terms *= 1 - 2 * y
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
        return Expansion(
            *summed(
                lambda terms, y: formula(w, terms, y, curvature),
                self.terms,
                self.y,
                rows=self.parameters,
            )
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
                return (softplus(w @ terms).sum(axis=-1),)
            by_class = w.reshape(len(w), self.classes - 1, -1).swapaxes(0, 1)
            return (cross_entropy(with_first_class(by_class) @ terms, y).sum(axis=-1),)

        def losses(w: Floats) -> Floats:
            each = summed(lambda *data: block(w, *data), self.terms, self.y, rows=3 * len(w))
            return np.asarray(each[0])

        batches = np.array_split(rows, -(-len(rows) * self.classes // 64))
        return np.concatenate([losses(w) for w in batches if len(w)]) + self.cost(rows)


_NO_CURVATURE = np.zeros(())


def _two_classes(w: Floats, terms: Floats, y: Ints, curvature: bool) -> Expansion:
    """softplus(z) − yz is softplus(z) for y = 0 and softplus(−z) for y = 1.

    The terms carry that sign, so z is the log-odds of the wrong class and y is not needed.
    """
    z = w @ terms
    wrong = sigmoid(z)
    hessian = (terms * (wrong * (1 - wrong))) @ terms.T if curvature else _NO_CURVATURE
    return Expansion(softplus(z).sum(), terms @ wrong, hessian)


def _many_classes(w: Floats, terms: Floats, y: Ints, curvature: bool) -> Expansion:
    """The gradient is Σ (pₖ − yₖ) φ, and block (k, j) of the Hessian is Σ pₖ (δₖⱼ − pⱼ) φφᵀ."""
    size = len(terms)
    scores = with_first_class(w.reshape(-1, size)) @ terms
    p = softmax(scores)[1:]
    is_class = y == np.arange(1, len(scores), dtype=y.dtype)[:, None]
    hessian = _NO_CURVATURE
    if curvature:
        weighted = p[:, None] * terms
        stacked = weighted.reshape(len(w), -1)
        hessian = -(stacked @ stacked.T)
        for k, own in enumerate(weighted):
            diagonal = slice(k * size, (k + 1) * size)
            hessian[diagonal, diagonal] = (own * (1 - p[k])) @ terms.T
    return Expansion(cross_entropy(scores, y).sum(), ((p - is_class) @ terms.T).ravel(), hessian)


def _penalty(basis: Basis, classes: int, l2: float) -> Floats:
    """The matrix for (λ/2)‖w‖² in the user's units, with the intercept free.

    With more than two classes none is special: the weights are penalised about their mean.
    """
    one_class = np.sqrt(l2) * basis.to_raw[1:]
    if classes == 2:
        return np.asarray(one_class)
    return np.asarray(np.kron((np.eye(classes) - 1 / classes)[:, 1:], one_class), dtype=float)
