"""Newton's method: go to the minimum of the local quadratic, and repeat (Bishop, 4.3.3)."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.loss import Expansion, Objective

_ILL_CONDITIONED = 1e9  # Beyond this inflation, an inverse Hessian has fewer than seven digits.
_ROUNDING = 1e-13  # A sum of losses can be wrong by this share of itself.
_BISECTIONS = 120
_SETTLED = 1e-6
_LARGE_SCORE = 40.0  # Beyond this a probability is 0 or 1, and its score may move in proportion.


class Iterate(NamedTuple):
    weights: Floats
    here: Expansion
    root: Floats  # root @ root.T is the inverse of the Hessian.
    inflation: float  # This says how nearly singular the Hessian is; see `_inflation`.
    step: Floats  # This is the full Newton step from here, −H⁻¹g.

    @property
    def decrement(self) -> float:
        """Twice the fall in the objective that the step promises."""
        return abs(float(self.here.gradient @ self.step))


def newton(objective: Objective, weights: Floats, free: Ints | None = None) -> Iterator[Iterate]:
    """Yield the start and each iterate after it, for as long as the objective can fall.

    If `free` is given, only those weights move.
    """
    here = objective.at(weights)
    while math.isfinite(here.value):
        root, inflation = inverse_root(objective, weights, here.hessian, free)
        step = -root.dot(here.gradient.dot(root))
        yield Iterate(weights, here, root, inflation, step)
        found = _line_search(objective, weights, here, step)
        if found is None:
            return
        weights, here = found


def is_optimal(objective: Objective, iterate: Iterate) -> bool:
    """Whether Newton's step would leave every row's score as it is, to six digits.

    No choice of units affects this check. The gradient is Σ ℓ′φ, and the step is the one that makes
    Σ (ℓ′ + ℓ″ Δz) φ zero. If every Δz is tiny, each of those pulls keeps its sign, and pulls that
    balance prove that a finite minimum exists (Stiemke's lemma). On separated classes some score
    moves by about 1 at every step, however little the loss falls.
    """
    if iterate.decrement > 1e-10 * iterate.here.value:
        return False
    step, weights = (w.reshape(-1, objective.size) for w in (iterate.step, iterate.weights))

    def block(terms: Floats, *_: object) -> bool:
        moves = np.abs(step @ terms)
        if moves.max() <= _SETTLED:
            return True
        # A far point's score is a sum of huge terms, and cannot settle beyond their rounding.
        rounding = np.minimum(1e-15 * np.abs(weights) @ np.abs(terms), 0.01)
        allowed = _SETTLED * (1 + np.abs(weights @ terms) / _LARGE_SCORE) + rounding
        return bool((moves <= allowed).all())

    return all(objective.each_block(block))


def _line_search(
    objective: Objective, weights: Floats, here: Expansion, step: Floats
) -> tuple[Floats, Expansion] | None:
    """Take the whole step if the objective falls, and otherwise look for its lowest point on it."""
    ceiling = here.value + _ROUNDING * abs(here.value)
    there = objective.at(weights + step)
    if there.value <= ceiling:
        return weights + step, there
    # Far out the loss is flat and the quadratic useless. If w = 0 is better, go halfway there.
    if here.value > 1.5 * objective.cases * np.log(objective.classes):
        there = objective.at(weights / 2)
        if there.value < here.value:
            return weights / 2, there
    short, long, descent = 0.0, 1.0, abs(here.gradient @ step)
    for attempt in range(_BISECTIONS):
        share = (short + long) / 2 if short else long / 2 ** (1 + attempt // 3)
        if not short < share < long:
            break
        there = objective.at(weights + share * step, curvature=False)
        slope = there.gradient @ step
        if there.value <= ceiling and abs(slope) <= 0.9 * descent:  # These are Wolfe's conditions.
            short = share
            break
        short, long = (share, long) if there.value <= ceiling and slope < 0 else (short, share)
    if not short:
        return None
    return weights + short * step, objective.at(weights + short * step)


def inverse_root(
    objective: Objective, weights: Floats, hessian: Floats, free: Ints | None = None
) -> tuple[Floats, float]:
    """A matrix C with CCᵀ = H⁻¹ on the free weights, and the Hessian's inflation."""
    try:
        part = hessian if free is None else hessian[np.ix_(free, free)]
        root = np.asarray(np.linalg.inv(np.linalg.cholesky(part).T))
        inflation = _inflation(root, part.diagonal())
    except np.linalg.LinAlgError:
        inflation = np.inf
    order = free
    if not inflation < _ILL_CONDITIONED:
        # QR keeps twice the digits, and those of small rows too if the largest columns go first.
        order = np.arange(len(weights)) if free is None else free
        order = order[np.argsort(-hessian.diagonal()[order], kind="stable")]
        triangle = hessian_triangle(objective, weights, order)
        sizes, pivots = np.square(triangle).sum(axis=0), triangle.diagonal()
        np.fill_diagonal(triangle, np.where(pivots == 0, 1e-16 * np.sqrt(sizes) + 1e-100, pivots))
        root = np.asarray(np.linalg.inv(triangle))
        inflation = _inflation(root, sizes) if sizes.all() else np.inf
    if order is None:
        return root, inflation
    whole = np.zeros((len(weights), len(order)))
    whole[order] = root
    return whole, inflation


def hessian_triangle(objective: Objective, weights: Floats, order: Ints) -> Floats:
    """The triangular R for which RᵀR is the Hessian of the weights `order`, in that order."""

    def reduced(rows: Floats) -> Floats:
        largest_first = np.argsort(-np.abs(rows).max(axis=1, initial=0))
        return np.asarray(np.linalg.qr(rows[largest_first], mode="r"))

    rows_of = partial(objective.hessian_rows, weights)
    parts = objective.each_block(lambda *columns: reduced(rows_of(*columns)[:, order]))
    if objective.penalty is not None:
        parts.append(objective.penalty[:, order])
    return reduced(np.vstack([*parts, np.zeros((len(order), len(order)))]))


def _inflation(root: Floats, diagonal: Floats) -> float:
    """The sum of the variance inflation factors (H⁻¹)ⱼⱼ Hⱼⱼ, a condition number free of units."""
    return float(diagonal.dot(root * root).sum())
