"""The names of features that have none of their own."""

from functools import cache

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


@cache
def symbols(features: int) -> tuple[str, ...]:
    return ("x",) if features == 1 else tuple("x" + subscript(j + 1) for j in range(features))
