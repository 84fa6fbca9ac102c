"""The cross-entropy, the negative log-likelihood that logistic regression minimises.

With z = wᵀφ(x) and a pointwise loss ℓ(z, y), the chain rule gives (Bishop, 4.3.2 and 4.3.3):

    the loss      Σ ℓ            for the sigmoid, Σ softplus(z) − yz
    its gradient  Σ ℓ′ φ                          Σ (σ(z) − y) φ
    its Hessian   Σ ℓ″ φφᵀ                        Σ σ(z) (1 − σ(z)) φφᵀ
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from sigview.core import kernels
from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.basis import Basis
from sigview.core.blocks import each, joined, summed
from sigview.core.classifiers import with_first_class
from sigview.core.functions import softmax
from sigview.core.links import LOGIT, Link
from sigview.core.pointwise import PointwiseLoss, cross_entropy_through, logistic_loss
from sigview.core.sample import Sample

_MOST_KEPT = 5_000_000  # A larger φ(x) is never held whole, but made afresh block by block.
_FEW_CELLS = 100_000


def cross_entropy(scores: Floats, y: Ints, counts: Floats | None = None) -> Floats:
    """Σᵢ −log P(yᵢ | xᵢ), from scores of shape (classes, ..., points)."""
    if (
        counts is not None and not counts.all()
    ):  # An infinite loss that never happens costs nothing.
        scores, y, counts = scores[..., counts > 0], y[counts > 0], counts[counts > 0]
    if len(scores) == 2:
        return kernels.summed_softplus((scores[1] - scores[0]) * kernels.signs(y), counts)
    return kernels.summed_softmax_loss(scores, y, counts)


class Expansion(NamedTuple):
    """A function near one point. Weights are flattened, class by class."""

    value: float
    gradient: Floats
    hessian: Floats


@dataclass(frozen=True, eq=False)
class Objective:
    """Σᵢ countᵢ × lossᵢ + ½ ‖penalty @ w‖², as a function of the flattened weights w."""

    sample: Sample
    expand: Callable[[Floats], Floats]  # It gives φ for some columns of `sample.x`.
    size: int  # This is the number of terms.
    pointwise: PointwiseLoss = logistic_loss  # More than two classes always use softmax.
    penalty: Floats | None = None
    ruled_out: Flags | None = None  # These (class, point) pairs have the score −∞ in softmax.

    @classmethod
    def of(
        cls, basis: Basis, sample: Sample, l2: float = 0.0, link: Link = LOGIT, passes: int = 100
    ) -> "Objective":
        """`passes` says about how often it will be evaluated, which affects only the speed."""
        penalty = _penalty(basis, sample.classes, l2) if l2 else None
        loss = cross_entropy_through(link)
        return cls(sample, basis.expand_block, len(basis), loss, penalty).kept_if_small(passes)

    def __len__(self) -> int:
        return len(self.sample)

    @property
    def classes(self) -> int:
        return self.sample.classes

    @property
    def cases(self) -> float:
        return self.sample.cases

    @property
    def parameters(self) -> int:
        return (self.classes - 1) * self.size

    @property
    def terms(self) -> Floats:
        """φ(x) for all the points."""
        x = self.sample.x
        return x if self.expand is np.asarray else joined(self.expand, x, rows=self.size)

    def expanded(self) -> "Objective":
        """The same objective, holding φ(x) in place of x."""
        sample = Sample(self.terms, self.sample.y, self.classes, self.sample.counts)
        return Objective(
            sample, np.asarray, self.size, self.pointwise, self.penalty, self.ruled_out
        )

    def kept_if_small(self, passes: int = 100) -> "Objective":
        """With few terms or few passes, making the terms again is as quick as storing them."""
        is_small = len(self) * self.size <= (
            _MOST_KEPT if self.size > 4 and passes > 2 else _FEW_CELLS
        )
        return self.expanded() if is_small else self

    def on(self, points: slice | Ints) -> "Objective":
        """The same objective on some of the points, with their share of the penalty."""
        sample = self.sample.rows(points)
        share = np.sqrt(sample.cases / self.cases)
        penalty = None if self.penalty is None else self.penalty * share
        ruled_out = None if self.ruled_out is None else self.ruled_out[:, points]
        return replace(self, sample=sample, penalty=penalty, ruled_out=ruled_out)

    def loss(self, w: Floats, curvature: bool = False) -> Expansion:
        """The loss without the penalty. Without `curvature` the Hessian is left at 0."""
        block = partial(self._sums, w, curvature)
        return Expansion._make(summed(block, *self._columns, rows=len(w) + 2))

    def at(self, w: Floats, curvature: bool = True) -> Expansion:
        """The whole objective, to second order."""
        loss = self.loss(w, curvature)
        if self.penalty is None:
            return loss
        return Expansion(
            loss.value + float(self.cost(w)),
            loss.gradient + self.cost_gradient(w),
            loss.hessian + self.penalty.T @ self.penalty,
        )

    @cached_property
    def gradient(self) -> Callable[[Floats], Floats] | None:
        """A quicker way to the loss's gradient alone, if the points are few enough for one."""
        y, counts = self.sample.y, self.sample.counts
        if len(self) * self.size > _FEW_CELLS or self.pointwise is not logistic_loss:
            return None
        if self.classes == 2:
            return kernels.logistic_gradient(self.terms, y, counts)
        return kernels.softmax_gradient(self.terms, y, counts, self.classes)

    def slopes(self, w: Floats, terms: Floats, y: Ints) -> Floats:
        """The slope of one case's loss in each score after the first: pₖ − yₖ for the logit."""
        if self.classes == 2:
            return self.pointwise(w @ terms, y).slope[None]
        return (softmax(self.scores(w, terms)) - kernels.one_hot(y, self.classes))[1:]

    def gradient_of_cases(self, w: Floats, points: Ints) -> Floats:
        """The loss's gradient for one case of each of a few points."""
        terms, y = self.expand(self.sample.x.take(points, axis=1)), self.sample.y[points]
        if self.classes == 2 and self.pointwise is logistic_loss:
            return np.asarray(terms.dot(kernels.quick_sigmoid(w.dot(terms)) - y))
        return (self.slopes(w, terms, y) @ terms.T).ravel()

    def cost(self, w: Floats) -> Floats:
        """The penalty of w, or of each row of w."""
        if self.penalty is None:
            return np.zeros(w.shape[:-1])
        return np.asarray(np.square(w @ self.penalty.T).sum(axis=-1) / 2)

    def cost_gradient(self, w: Floats) -> Floats:
        return np.zeros(len(w)) if self.penalty is None else self.penalty.T @ (self.penalty @ w)

    def values(self, rows: Floats) -> Floats:
        """The objective at each row of weights."""

        def block(w: Floats, x: Floats, y: Ints, counts: Floats | None) -> tuple[Floats]:
            terms = self.expand(x)
            if self.classes > 2:
                by_class = w.reshape(len(w), self.classes - 1, -1).swapaxes(0, 1)
                return (cross_entropy(with_first_class(by_class) @ terms, y, counts),)
            if self.pointwise is logistic_loss:
                return (kernels.summed_softplus(w @ (terms * kernels.signs(y)), counts),)
            return (kernels.total(self.pointwise(w @ terms, y).value, counts),)

        def losses(w: Floats) -> Floats:
            height = max(len(w) * self.classes, self.size)
            return np.asarray(summed(partial(block, w), *self._columns[:3], rows=height)[0])

        batches = np.array_split(rows, -(-len(rows) * self.classes // 256))
        return np.concatenate([losses(w) for w in batches if len(w)]) + self.cost(rows)

    def scores(self, w: Floats, terms: Floats) -> Floats:
        """wₖᵀφ for each class, the first's being 0."""
        return with_first_class(w.reshape(-1, self.size)) @ terms

    def each_block(self, formula: Callable[..., Any], rows: int = 0) -> list[Any]:
        """Call `formula(terms, y, counts, ruled_out)` on each block of points."""

        def block(x: Floats, *others: Any) -> Any:
            return formula(self.expand(x), *others)

        return each(block, *self._columns, rows=rows or self.parameters + 2)

    def hessian_rows(
        self, w: Floats, terms: Floats, y: Ints, counts: Floats | None, ruled_out: Flags | None
    ) -> Floats:
        """A matrix A for which AᵀA is these points' share of the Hessian."""
        cases = 1.0 if counts is None else counts
        if self.classes == 2:
            return np.asarray(terms * np.sqrt(cases * self.pointwise(w @ terms, y).curvature)).T
        # pₖ (δₖⱼ − pⱼ) is the covariance of the one-hot label, so each class gives a row.
        p = softmax(self._open_scores(w, terms, ruled_out))
        same = np.eye(self.classes)
        deviations = np.where(same[:, :, None], (1 - same) @ p, -p)[:, 1:]
        rows = np.einsum("kn,kjn,tn->knjt", np.sqrt(cases * p), deviations, terms)
        return np.asarray(rows.reshape(-1, len(w)))

    @property
    def _columns(self) -> tuple[Floats, Ints, Floats | None, Flags | None]:
        return self.sample.x, self.sample.y, self.sample.counts, self.ruled_out

    def _open_scores(self, w: Floats, terms: Floats, ruled_out: Flags | None) -> Floats:
        scores = self.scores(w, terms)
        return scores if ruled_out is None else np.where(ruled_out, -np.inf, scores)

    def _sums(
        self,
        w: Floats,
        curvature: bool,
        x: Floats,
        y: Ints,
        counts: Floats | None,
        ruled_out: Flags | None,
    ) -> tuple[float, Floats, Floats]:
        terms = self.expand(x)
        if self.classes > 2:
            scores = self._open_scores(w, terms, ruled_out)
            return kernels.softmax_sums(scores, curvature, terms, y, counts)
        if self.pointwise is logistic_loss:
            return kernels.logistic_sums(w, curvature, terms, y, counts)
        losses = self.pointwise(w @ terms, y)
        value, slope, bend = losses if counts is None else (counts * part for part in losses)
        hessian = kernels.gram(terms, bend) if curvature else kernels.NO_CURVATURE
        return float(value.sum()), terms @ slope, hessian


def _penalty(basis: Basis, classes: int, l2: float) -> Floats:
    """The matrix for (λ/2)‖w‖² in the user's units, with the intercept free.

    With more than two classes none is special: the weights are penalised about their mean.
    """
    one_class = np.sqrt(l2) * basis.to_raw[1:]
    if classes == 2:
        return np.asarray(one_class)
    return np.asarray(np.kron((np.eye(classes) - 1 / classes)[:, 1:], one_class), dtype=float)
