"""The terms of a model: the products of features that each get a weight."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints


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


class Recipe(NamedTuple):
    """How to fill an array with a row for each term. Products may need more rows after those."""

    rows: int
    number_rows: Ints  # These rows hold the features `numbers`.
    numbers: Ints
    indicator_rows: Ints  # These rows say whether the features `factors` equal `levels`.
    factors: Ints
    levels: Floats
    products: list[tuple[int, int, int]]  # Each names a row, then the two that multiply to give it.
    starts_with_features: bool  # The rows after the intercept are features 0, 1, 2 and so on.
    uncentred: list[int]  # Shifting one of these features would change the model.


@lru_cache(maxsize=32)
def recipe_for(terms: Terms) -> Recipe:
    wanted = [in_order(term) for term in terms]
    every = list(wanted)
    rows = {term: row for row, term in enumerate(every)}
    for term in every:  # The list grows until it holds both halves of each of its products.
        for half in (term[:-1], term[-1:]):
            if half not in rows:
                rows[half] = len(every)
                every.append(half)
    singles = {row: term[0] for row, term in enumerate(every) if len(term) == 1}
    numbers = {row: part.feature for row, part in singles.items() if part.level is None}
    indicators = {row: part for row, part in singles.items() if part.level is not None}
    shortest_first = sorted(enumerate(every), key=lambda item: len(item[1]))
    return Recipe(
        len(every),
        np.array(list(numbers), np.intp),
        np.array(list(numbers.values()), np.intp),
        np.array(list(indicators), np.intp),
        np.array([part.feature for part in indicators.values()], np.intp),
        np.array([part.level for part in indicators.values()], float)[:, None],
        [(row, rows[t[:-1]], rows[t[-1:]]) for row, t in shortest_first if len(t) > 1],
        list(numbers.items()) == [(j + 1, j) for j in range(len(numbers))],
        _uncentred(set(wanted)),
    )


def _uncentred(terms: set[Term]) -> list[int]:
    """(a − c) b is ab − cb, so a can be centred in the term ab only if b is a term too."""
    return sorted(
        {
            part.feature
            for term in terms
            for place, part in enumerate(term)
            if part.level is None and term[:place] + term[place + 1 :] not in terms
        }
    )
