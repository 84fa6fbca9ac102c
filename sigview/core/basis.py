"""The values φ(x) of a model's terms.

Terms are built from centred, scaled features, because powers of raw ones (years, say) are too
nearly parallel to solve for. `to_raw` leads back to the user's units.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import joined, summed
from sigview.core.kernels import total
from sigview.core.sample import Sample
from sigview.core.terms import Recipe, Term, Terms, degree_of, in_order, recipe_for


@dataclass(frozen=True, eq=False)
class Basis:
    """φ(x) = mixing @ (the terms of (x − centre) / scale). Indicators are left as 0 and 1."""

    terms: Terms
    centre: Floats
    scale: Floats
    to_raw: Floats  # This matrix turns weights of φ into coefficients of the terms of x itself.
    mixing: Floats | None = None

    def __len__(self) -> int:
        return len(self.terms)

    @property
    def degree(self) -> int:
        return degree_of(self.terms)

    @property
    def features(self) -> int:
        return len(self.centre)

    def expand(self, x: Floats) -> Floats:
        """φ(x), with a row for each term and a column for each point."""
        return joined(self.expand_block, x, rows=len(self))

    def expand_block(self, x: Floats) -> Floats:
        """φ(x) for a few points, computed in one piece."""
        return self.products(x) if self.mixing is None else self.mixing @ self.products(x)

    def products(self, x: Floats) -> Floats:
        """The terms of the scaled features, before any mixing."""
        recipe, (centre, stretch) = self._recipe, self._shift_and_stretch
        values = np.empty((recipe.rows, x.shape[1]))
        values[0] = 1.0
        if recipe.starts_with_features and len(x) == len(centre):
            scaled = np.subtract(x, centre, out=values[1 : len(x) + 1])
            if self._is_scaled:
                scaled *= stretch
        else:
            values[recipe.number_rows] = (x[recipe.numbers] - centre) * stretch
        if len(recipe.factors):
            values[recipe.indicator_rows] = x[recipe.factors] == recipe.levels
        for row, left, right in recipe.products:
            np.multiply(values[left], values[right], out=values[row])
        return values[: len(self)]

    def mixed(self, mixing: Floats) -> "Basis":
        return replace(self, to_raw=self.to_raw @ mixing.T, mixing=mixing)

    def unmixed(self, weights: Floats) -> Floats:
        """The weights of `products` that give the same scores."""
        return weights if self.mixing is None else weights @ self.mixing

    def weights_from(self, other: "Basis", weights: Floats) -> Floats:
        """Restate another basis's weights in this one. Terms that this one lacks are dropped."""
        # The other basis's scaled features are a shift and a stretch of this one's.
        centre, scale = (other.centre - self.centre) / self.scale, other.scale / self.scale
        own = other.unmixed(weights) @ _multiplied_out(other.terms, centre, scale, self.terms).T
        return np.asarray(own if self.mixing is None else np.linalg.solve(self.mixing.T, own.T).T)

    @cached_property
    def _recipe(self) -> Recipe:
        return recipe_for(self.terms)

    @cached_property
    def _is_scaled(self) -> bool:
        return set(self.scale.tolist()) != {1.0}

    @cached_property
    def _shift_and_stretch(self) -> tuple[Floats, Floats]:
        numbers = self._recipe.numbers
        return self.centre[numbers, None], 1 / self.scale[numbers, None]


def scaled_basis(terms: Sequence[Term], centre: Floats, scale: Floats) -> Basis:
    """The terms of (x − centre) / scale. A feature is centred only if the model stays the same."""
    terms = tuple(terms)
    recipe = recipe_for(terms)
    if recipe.uncentred:
        centre = centre.copy()
        centre[recipe.uncentred] = 0.0
    if recipe.products:
        return Basis(terms, centre, scale, _multiplied_out(terms, centre, scale, terms))
    # Without products, (x − c) / s is simply x/s − c/s.
    to_raw, rows, stretch = np.eye(len(terms)), recipe.number_rows, 1 / scale[recipe.numbers]
    to_raw[rows, rows] = stretch
    to_raw[0, rows] = -centre[recipe.numbers] * stretch
    return Basis(terms, centre, scale, to_raw)


def raw_basis(terms: Sequence[Term], features: int) -> Basis:
    """The terms as they are, in the user's units."""
    return scaled_basis(terms, np.zeros(features), np.ones(features))


def standard_basis(sample: Sample, terms: Sequence[Term]) -> Basis:
    """Textbook feature scaling: every term but the intercept has mean 0 and variance 1."""
    basis = scaled_basis(terms, *_mean_and_spread(sample, None))
    recipe = recipe_for(basis.terms)
    if not recipe.products and not len(recipe.factors):
        return basis
    mean, spread = _mean_and_spread(sample, basis)
    mixing = np.diag(1 / spread)
    mixing[1:, 0] = -mean[1:] / spread[1:]
    return basis.mixed(mixing)


def _mean_and_spread(sample: Sample, basis: Basis | None) -> tuple[Floats, Floats]:
    """Each term's mean and standard deviation, or without a basis each feature's."""
    values = basis.products if basis else np.asarray

    def mean_power(about: Floats, power: int) -> Floats:
        def block(x: Floats, counts: Floats | None) -> tuple[Floats]:
            return (total((values(x) - about[:, None]) ** power, counts),)

        (sums,) = summed(block, sample.x, sample.counts, rows=len(about))
        return np.asarray(sums / sample.cases)

    # Measuring from the first point gives a constant a spread of exactly 0, free of rounding.
    first = values(sample.x[:, :1])[:, 0]
    mean = first + mean_power(first, 1)
    spread = np.sqrt(mean_power(mean, 2))
    return mean, np.where(spread > 0, spread, 1.0)


def _multiplied_out(terms: Terms, centre: Floats, scale: Floats, into: Terms) -> Floats:
    """Column j holds term j of (x − centre) / scale, as coefficients of the terms `into` of x."""
    rows = {in_order(term): row for row, term in enumerate(into)}
    matrix, centres, scales = np.zeros((len(into), len(terms))), centre.tolist(), scale.tolist()
    for column, term in enumerate(terms):
        polynomial: dict[Term, float] = {(): 1.0}
        for part in in_order(term):
            is_number = part.level is None
            c, s = (centres[part.feature], scales[part.feature]) if is_number else (0.0, 1.0)
            product: dict[Term, float] = defaultdict(float)
            for parts, coefficient in polynomial.items():
                product[*parts, part] += coefficient / s
                product[parts] -= coefficient / s * c
            polynomial = product
        for parts, coefficient in polynomial.items():
            if parts in rows:
                matrix[rows[parts], column] = coefficient
    return matrix
