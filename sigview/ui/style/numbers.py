"""Numbers as the window writes them: a fixed count of significant digits, and a real minus."""

import math
from collections.abc import Sequence

from sigview.core.arrays import Floats


def number(value: float, digits: int = 3) -> str:
    if math.isnan(value):
        return "–"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    return _tidied(f"{value + 0.0:#.{digits}g}", value)


def log_odds(z: float) -> str:
    return f"{z + 0.0:.3f}".replace("-", "−") if abs(z) < 10 else number(z, 4)


def probability(value: float) -> str:
    """Near 0 or 1, with the digits that tell it from certainty."""
    rest = 1 - value
    if 0 < value < 0.001:
        return number(value, 2)
    if 0 < rest < 1e-5:
        return f"1 − {number(rest, 1)}"
    return f"{value:.{5 if 0 < rest < 0.001 else 3}f}"


def percent(share: float) -> str:
    return f"{share:.1%}"


def short(value: float, digits: int = 4) -> str:
    """Without trailing zeros, for a value that the user chose."""
    return _tidied(f"{value + 0.0:.{digits}g}", value)


def _tidied(text: str, value: float) -> str:
    mantissa, _, exponent = text.partition("e")
    if exponent and 0 < int(exponent) < 6:
        mantissa, exponent = f"{value:.0f}", ""
    return (mantissa.removesuffix(".") + (exponent and f"e{int(exponent)}")).replace("-", "−")


def from_logarithm(logarithm: float, digits: int = 3) -> str:
    """e to this power, however far that is from what a float can hold."""
    if math.isinf(logarithm):
        return "0" if logarithm < 0 else "∞"
    if abs(logarithm) < 700:
        return number(math.exp(logarithm), digits)
    exponent, fraction = divmod(logarithm / math.log(10), 1)
    mantissa, _, carry = f"{10**fraction:.{digits - 1}e}".partition("e")
    return f"{mantissa}e{int(exponent) + int(carry)}".replace("-", "−")


def tick(value: float, spacing: float) -> str:
    """With just the digits that tell it from its neighbours."""
    if abs(value) < spacing / 1000:
        return "0"
    whole = math.floor(math.log10(abs(value)) + 1e-9) + 1
    digits = max(1, whole - math.floor(math.log10(spacing) + 1e-9))
    return short(value, max(digits, whole) if whole <= max(6, digits + 3) else digits)


def polynomial(coefficients: Floats, terms: Sequence[str], digits: int) -> str:
    """Such as `1.42 x₁ + 0.870 x₂ − 0.310`, from coefficients with the intercept first."""
    parts = [*zip(coefficients[1:], terms, strict=True), (coefficients[0], "")]
    words = [f"{'−' if c < 0 else '+'} {number(abs(c), digits)} {term}" for c, term in parts if c]
    text = " ".join(words).strip() or "+ 0"
    return text[2:] if text[0] == "+" else "−" + text[2:]
