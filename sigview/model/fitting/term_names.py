"""The terms of a model, and their names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

from sigview.core.terms import Part, Term, in_order
from sigview.messages import InputError
from sigview.model.table.dataset import Feature

Effect = tuple[int, ...]  # one feature, or the features of an interaction

MAX_COEFFICIENTS = 1000

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def effects_of(features: Sequence[Feature], effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """Return the effects, where an empty list stands for each feature alone."""
    return tuple(effects) or tuple((j,) for j in range(len(features)))


@lru_cache(maxsize=16)
def terms_of(
    features: tuple[Feature, ...], effects: tuple[Effect, ...] = (), degree: int = 1
) -> tuple[Term, ...]:
    """Return the intercept, each effect's terms in order, and then the higher powers."""
    effects = effects_of(features, effects)
    curved = _curved_features(features, effects) if degree > 1 else []
    coded = [prod(max(1, len(features[j].levels) - 1) for j in effect) for effect in effects]
    # Counting first refuses a model with millions of terms without listing them.
    require_few_coefficients(max(1 + sum(coded), comb(len(curved) + degree, degree)))
    terms: dict[Term, Term] = {(): ()}
    for term in (*_effect_terms(features, effects), *_powers(curved, degree)):
        terms.setdefault(in_order(term), term)
    return tuple(terms.values())


def require_few_coefficients(count: int) -> None:
    if count > MAX_COEFFICIENTS:
        raise InputError(
            "This model would have {count:,} coefficients. The limit is {limit:,}: "
            "use fewer features or a lower degree.",
            count=count,
            limit=MAX_COEFFICIENTS,
        )


def _curved_features(features: Sequence[Feature], effects: Sequence[Effect]) -> list[int]:
    """The square of a feature with two values says nothing new, so the degree passes it by."""
    alone = (effect[0] for effect in effects if len(effect) == 1)
    return [j for j in alone if not features[j].levels and not features[j].two_valued]


def _powers(curved: Sequence[int], degree: int) -> Iterator[Term]:
    for power in range(2, degree + 1):
        yield from combinations_with_replacement(map(Part, curved), power)


def _effect_terms(features: Sequence[Feature], effects: Sequence[Effect]) -> Iterator[Term]:
    """Code factors as R does: a reference level is left out where a smaller effect stands for it.

    So `age + age:sex` has one extra slope, and `age:sex` alone has a slope for each sex.
    """
    covered: set[tuple[frozenset[int], frozenset[int]]] = {(frozenset(), frozenset())}
    terms: dict[Effect, list[Term]] = {}
    for effect in sorted(dict.fromkeys(effects), key=len):
        factors = [j for j in effect if features[j].levels]
        numbers = frozenset(effect) - {*factors}
        if factors:
            require_few_coefficients(2 ** len(factors))
        terms[effect] = [
            cell
            for cell in _cells(features, effect)
            if (numbers, _off_reference(cell, features)) not in covered
        ]
        for size in range(len(factors) + 1):
            covered.update((numbers, frozenset(some)) for some in combinations(factors, size))
    for effect in effects:
        yield from terms[effect]


def _cells(features: Sequence[Feature], effect: Effect) -> Iterator[Term]:
    """Yield each combination of levels. As in R, the first factor's level changes fastest."""
    choices = [[Part(j, k) for k in range(len(features[j].levels))] or [Part(j)] for j in effect]
    return (cell[::-1] for cell in product(*choices[::-1]))


def _off_reference(cell: Term, features: Sequence[Feature]) -> frozenset[int]:
    return frozenset(
        part.feature for part in cell if part.level not in (None, features[part.feature].reference)
    )


def owned_by(effect: Effect, terms: Sequence[Term], effects: Sequence[Effect]) -> list[int]:
    """Return the places of the terms that leave the model with an effect, its powers included."""
    interactions = {frozenset(other) for other in effects if len(other) > 1}

    def belongs(term: Term) -> bool:
        used = frozenset(part.feature for part in term)
        if len(used) == len(term) and used in interactions:
            return used == frozenset(effect)
        return len(effect) == 1 and effect[0] in used

    return [place for place, term in enumerate(terms) if belongs(term)]


def effect_name(effect: Effect, features: Sequence[Feature]) -> str:
    return ":".join(features[j].name for j in effect)


def part_name(part: Part, features: Sequence[Feature]) -> str:
    feature = features[part.feature]
    return feature.name if part.level is None else f"{feature.name}[{feature.levels[part.level]}]"


def term_names(terms: Sequence[Term], features: Sequence[Feature]) -> tuple[str, ...]:
    """Name every term but the intercept, as `rank[2]`, `gre:gpa` or, in a polynomial, `x₁²·x₂`."""
    return _names(tuple(terms), tuple(features))


@lru_cache(maxsize=16)
def _names(terms: tuple[Term, ...], features: tuple[Feature, ...]) -> tuple[str, ...]:
    curved = {term[0] for term in terms if len(term) > 1 and term[0] == term[1]}

    def name(term: Term) -> str:
        return ("·" if curved.issuperset(term) else ":").join(
            part_name(part, features) + (str(power).translate(_SUPERSCRIPTS) if power > 1 else "")
            for part, power in Counter(term).items()
        )

    return tuple(name(term) for term in terms if term)
