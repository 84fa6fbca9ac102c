"""The terms φ(x) that a model weighs: 1, the features, and their products up to some degree.

Terms are built from centred, scaled features, because powers of raw ones (years, say) are too
nearly parallel to solve for. `to_raw` leads back to the user's units.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import joined

Monomial = tuple[int, ...]  # the features that it multiplies: () is 1, and (0, 0, 1) is x₁²x₂

_DEPENDENT = 1e-11  # the share of a term that earlier terms must leave unexplained
_PILOT_POINTS = 200


class DependentTermError(ArithmeticError):
    """A term is constant or a combination of earlier ones, so no weight for it is the best."""

    def __init__(self, monomial: Monomial) -> None:
        self.monomial = monomial


@cache
def monomials(features: int, degree: int) -> tuple[Monomial, ...]:
    powers = range(degree + 1)
    return tuple(m for n in powers for m in combinations_with_replacement(range(features), n))


@dataclass(frozen=True, eq=False)
class Basis:
    """φ(x) = mixing @ (the monomials of (x − centre) / scale)."""

    degree: int
    centre: Floats
    scale: Floats
    to_raw: Floats  # weights of φ → coefficients of the monomials of x itself
    mixing: Floats | None = None

    def __len__(self) -> int:
        return len(self.to_raw)

    def expand(self, x: Floats) -> Floats:
        """φ(x), one row a term."""

        def block(x: Floats) -> Floats:
            return self.products(x) if self.mixing is None else self.mixing @ self.products(x)

        return joined(block, x, rows=len(self))

    def unmixed(self, weights: Floats) -> Floats:
        """The same scores, as weights of the scaled monomials."""
        return weights if self.mixing is None else weights @ self.mixing

    def products(self, x: Floats) -> Floats:
        """The monomials of the scaled features, one row each."""
        features = len(x)
        terms = np.empty((len(self), x.shape[1]))
        terms[0] = 1.0
        scaled = terms[1 : features + 1]
        np.subtract(x, self.centre[:, None], out=scaled)
        scaled *= 1 / self.scale[:, None]
        for row, (parent, feature) in enumerate(_factors(features, self.degree), 1):
            if parent:
                np.multiply(terms[parent], scaled[feature], out=terms[row])
        return terms

    def mixed(self, mixing: Floats) -> "Basis":
        return Basis(self.degree, self.centre, self.scale, self.to_raw @ mixing.T, mixing)

    def weights_from(self, other: "Basis", weights: Floats) -> Floats:
        """The weights in this basis of scores given in another, of no higher degree."""
        plain = other.unmixed(weights)
        # The other basis's scaled features are a shift and a stretch of this one's.
        centre, scale = (other.centre - self.centre) / self.scale, other.scale / self.scale
        own = plain @ scaled_basis(self.degree, centre, scale).to_raw[:, : len(other)].T
        return np.asarray(own if self.mixing is None else np.linalg.solve(self.mixing.T, own.T).T)


@cache
def _factors(features: int, degree: int) -> list[tuple[int, int]]:
    """Each monomial after the constant, as (an earlier monomial's row) × (a feature)."""
    rows = {monomial: row for row, monomial in enumerate(monomials(features, degree))}
    return [(rows[monomial[:-1]], monomial[-1]) for monomial in rows if monomial]


def scaled_basis(degree: int, centre: Floats, scale: Floats) -> Basis:
    """The monomials of (x − centre) / scale, multiplied out once to find `to_raw`."""
    every = monomials(len(centre), degree)
    rows = {monomial: row for row, monomial in enumerate(every)}
    to_raw = np.zeros((len(every), len(every)))
    to_raw[0, 0] = 1.0
    for column, (parent, j) in enumerate(_factors(len(centre), degree), 1):
        for row in to_raw[:, parent].nonzero()[0]:
            share = to_raw[row, parent] / scale[j]
            to_raw[rows[tuple(sorted((*every[row], j)))], column] += share
            to_raw[row, column] -= share * centre[j]
    return Basis(degree, centre, scale, to_raw)


def raw_basis(features: int, degree: int) -> Basis:
    return scaled_basis(degree, np.zeros(features), np.ones(features))


def standard_basis(x: Floats, degree: int) -> Basis:
    """Textbook feature scaling: every term but the constant has mean 0 and variance 1."""
    varies = x.min(axis=1) < x.max(axis=1)  # rounding gives even a constant a little spread
    centre = np.where(varies, x.mean(axis=1), x[:, 0])
    basis = scaled_basis(degree, centre, np.where(varies, x.std(axis=1), 1.0))
    if degree == 1:
        return basis
    terms = basis.expand(x)[1:]
    spread = _or_one(np.array([term.std() for term in terms]))
    mixing = np.diag(np.r_[1.0, 1 / spread])
    mixing[1:, 0] = -terms.mean(axis=1) / spread
    return basis.mixed(mixing)


def solver_basis(x: Floats, degree: int, l2: float) -> Basis:
    """Terms that are roughly orthonormal, penalty included, so that solving keeps its digits.

    Any invertible mixing gives the same fit, so a pilot sample is enough to choose one.
    """
    terms = len(monomials(len(x), degree))
    stride = max(1, x.shape[1] // max(_PILOT_POINTS, 4 * terms))
    try:
        return _orthonormal_basis(x[:, ::stride], degree, l2)
    except DependentTermError:
        if stride == 1:
            raise
        return _orthonormal_basis(x, degree, l2)


def _orthonormal_basis(x: Floats, degree: int, l2: float) -> Basis:
    # Quantiles and rows of equal length keep a wild outlier from setting the scale.
    ordered, count = np.sort(x), x.shape[1]
    spread = ordered[:, -1 - count // 8] - ordered[:, count // 8]
    if not spread.all():
        spread = _or_one(np.where(spread > 0, spread, ordered[:, -1] - ordered[:, 0]))
    basis = scaled_basis(degree, ordered[:, count // 2], spread / 2)
    terms = basis.expand(x)
    terms /= np.abs(terms).max(axis=0)
    if l2 > 0:
        return _with_penalty(basis, terms, l2)
    if count < len(basis):  # too few points to tell the terms apart; they are likely separable
        return basis
    r = np.asarray(np.linalg.qr(terms.T, mode="r"))
    dependent = np.abs(r.diagonal()) <= _DEPENDENT * np.abs(r).max(axis=0)
    if dependent.any():
        raise DependentTermError(monomials(len(x), degree)[dependent.argmax()])
    return basis.mixed(np.linalg.inv(r).T)


def _with_penalty(basis: Basis, terms: Floats, l2: float) -> Basis:
    """The penalty's rows can be 10¹² times the data's; QR copes if the largest come first."""
    rows = np.vstack([np.sqrt(l2) * basis.to_raw[1:], terms.T])
    order = np.argsort(-np.abs(rows).max(axis=1))
    q, r = np.linalg.qr(rows[order, ::-1])
    mixed = basis.mixed(np.linalg.inv(r)[::-1].T)
    # Q holds the same products, without the cancellation.
    mixed.to_raw[1:] = q[np.argsort(order)[: len(basis) - 1]] / np.sqrt(l2)
    return mixed


def _or_one(spread: Floats) -> Floats:
    return np.where(spread > 0, spread, 1.0)
