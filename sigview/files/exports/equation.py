"""The fitted equation in LaTeX."""

from collections import Counter
from collections.abc import Sequence

from sigview.core.terms import Term
from sigview.messages import printable
from sigview.model.fitting.fit_result import FitResult
from sigview.model.table.dataset import Feature

_TERMS_ON_A_LINE = 3
_CURVES = {
    "logit": (r"\sigma", ""),
    "probit": (r"\Phi", ""),
    "cloglog": (r"1 - \exp\bigl(-\exp", r"\bigr)"),
}
_ESCAPES = str.maketrans(
    {
        **{special: f"\\{special}" for special in "#$%&_{}"},
        **{letter: f"$_{digit}$" for digit, letter in enumerate("₀₁₂₃₄₅₆₇₈₉")},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


def latex(result: FitResult) -> str:
    """Return the equation for mathematics mode with amsmath. [a = b] is 1 if so, and else 0."""
    if result.table is None:
        return _text(" ".join(map(str, result.why_no_fit)))
    products = [_product(term, result.dataset.features) for term in result.model_terms]
    sums = [_sum(row, products) for row in result.table.tolist()]

    def probability(name: str) -> str:
        label = "" if result.dataset.grouped else f"{_text(result.label)} = "
        return rf"P({label}{_text(name)} \mid x)"

    if result.positive is None:
        equations = [
            rf"\log \frac{{{probability(name)}}}{{{probability(base)}}} &= {right}"
            for (name, base), right in zip(result.contrasts, sums, strict=True)
        ]
    else:
        left, (curve, end) = probability(result.positive), _CURVES[result.link]
        if len(products) <= _TERMS_ON_A_LINE:
            return rf"{left} = {curve}\left({sums[0]}\right){end}"
        equations = [rf"{left} &= {curve}(z){end}", f"z &= {sums[0]}"]
    return "\\begin{aligned}\n" + " \\\\\n".join(equations) + "\n\\end{aligned}"


def _text(name: str) -> str:
    return rf"\text{{{printable(' '.join(name.split())).translate(_ESCAPES)}}}"


def _product(term: Term, features: Sequence[Feature]) -> str:
    factors = []
    for part, power in Counter(term).items():
        feature = features[part.feature]
        factor = _text(feature.name)
        if part.level is not None:
            factor = f"[{factor} = {_text(feature.levels[part.level])}]"
        factors.append(rf" \cdot {factor}" + (f"^{{{power}}}" if power > 1 else ""))
    return "".join(factors)


def _sum(coefficients: Sequence[float], products: Sequence[str]) -> str:
    """Return the sum, broken into lines that fit a page."""
    parts = []
    for place, (coefficient, product) in enumerate(zip(coefficients, products, strict=True)):
        digits, _, exponent = f"{abs(coefficient):.6g}".partition("e")
        number = rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits
        if place and place % _TERMS_ON_A_LINE == 0:
            parts.append("\\\\\n&\\quad")
        parts.append(f"{'-' if coefficient < 0 else '+'} {number}{product}")
    return " ".join(parts).removeprefix("+ ")
