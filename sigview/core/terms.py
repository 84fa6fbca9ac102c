"""The terms of a model: the products of features that each get a weight."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple


class Part(NamedTuple):
    """A feature's value or, with a level, the indicator that is 1 where the feature equals it."""

    feature: int
    level: int | None = None


# A term is the product of its parts: () is the intercept's 1, and (Part(0), Part(0)) is x₁².
Term = tuple[Part, ...]
Terms = tuple[Term, ...]  # The intercept comes first.


@cache
def polynomial_terms(features: int, degree: int) -> Terms:
    """1, the features, and all their products of up to `degree` parts, the shortest first."""
    parts = [Part(feature) for feature in range(features)]
    return tuple(t for n in range(degree + 1) for t in combinations_with_replacement(parts, n))


def degree_of(terms: Sequence[Term]) -> int:
    """The most parts that any term has, and at least 1."""
    return max(1, *map(len, terms))


def in_order(term: Term) -> Term:
    """The same product with its parts sorted, so that equal products compare equal."""
    return tuple(sorted(term, key=lambda part: (part.feature, part.level or 0)))
