"""Names for a model's terms."""

from collections import Counter
from collections.abc import Sequence

from sigview.core.basis import Monomial, monomials

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def term_name(monomial: Monomial, features: Sequence[str]) -> str:
    """Such as `age²·income`."""
    return "·".join(
        features[j] + (str(power).translate(_SUPERSCRIPTS) if power > 1 else "")
        for j, power in Counter(monomial).items()
    )


def term_names(features: Sequence[str], degree: int) -> tuple[str, ...]:
    """Of every term but the constant."""
    return tuple(term_name(m, features) for m in monomials(len(features), degree)[1:])


def symbols(features: int) -> tuple[str, ...]:
    return ("x",) if features == 1 else tuple("x" + subscript(j + 1) for j in range(features))
