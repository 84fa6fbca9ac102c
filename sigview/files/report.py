"""A fit in writing: for the terminal, for scripts, for a spreadsheet and for LaTeX."""

import json
import math
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sigview.core.functions import odds, two_sided_p
from sigview.files.tables.spelling import marked_as_text
from sigview.model.fitting import FitResult

_MODEL_NAMES = {"lda": "Linear discriminant analysis", "qda": "Quadratic discriminant analysis"}
_SEPARATION = {
    "complete": "Complete separation: a boundary classifies every point rightly.",
    "quasi": "Quasi-complete separation: some points can be split off with no mistakes.",
}
_NO_FINITE_FIT = (
    "The likelihood keeps rising as the coefficients grow, so no finite fit exists. "
    "An L2 penalty gives a finite one."
)
_LATEX_ESCAPES = str.maketrans(
    {
        **{special: f"\\{special}" for special in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "\n": " ",
        "₁": "$_1$",
        "₂": "$_2$",
    }
)


def summary(result: FitResult) -> str:
    """In the manner of R's `summary(glm)`."""
    data = result.dataset
    counts = ", ".join(f"{name} ({n:,})" for name, n in zip(data.classes, data.counts, strict=True))
    lines = [
        f"{_title(result)}: {data.label} ~ {' + '.join(data.features)}",
        f"{len(data):,} rows used. Classes: {counts}",
        "",
    ]
    if result.table is None:
        limit = "The figures below are those of the limiting classifier."
        lines += [textwrap.fill(f"{_why_no_fit(result)} {limit}", 88), ""]
    for row, (name, base) in enumerate(_contrasts(result)):
        columns = _columns(result, row)
        cells = [["", *columns]]
        for term, *values in zip(_terms(result), *columns.values(), strict=True):
            cells.append([term, *map(_rounded, columns, values)])
        lines += [f"Log-odds of {data.label} = {name} against {base}:", *_aligned(cells), ""]
    return "\n".join([*lines, *_goodness(result)])


def as_json(result: FitResult, rows_skipped: int = 0) -> str:
    """Strict JSON, in ASCII so that every console can carry it."""
    report = {
        "model": result.model,
        "features": result.features,
        "label": result.dataset.label,
        "positive": result.positive,
        "classes": result.classes,
        "rows_used": len(result.dataset),
        "rows_skipped": rows_skipped,
        "degree": result.degree,
        "l2": result.l2,
        "terms": result.terms,
        "intercept": _finite(result.intercept),
        "coefficients": _finite(result.coefficients),
        "standard_errors": _finite(result.standard_errors),
        "log_likelihood": _finite(result.log_likelihood),
        "null_log_likelihood": _finite(result.null_log_likelihood),
        "accuracy": _finite(result.accuracy),
        "separation": result.separation,
    }
    return json.dumps(report, indent=2, allow_nan=False)


def coefficient_table(result: FitResult) -> str:
    """Tab-separated, with every digit, for pasting into a spreadsheet."""
    if result.table is None:
        return _why_no_fit(result)
    rows = [["Class", "Against", "Term", *_columns(result, 0)]]
    for row, contrast in enumerate(_contrasts(result)):
        for term, *values in zip(_terms(result), *_columns(result, row).values(), strict=True):
            rows.append([*map(_pasteable, (*contrast, term)), *map(repr, values)])
    return "".join("\t".join(row) + "\n" for row in rows)


def latex(result: FitResult) -> str:
    """The fitted equation, for use in mathematics mode with amsmath."""
    if result.table is None:
        return _text(_why_no_fit(result))
    factors = ["", *(_latex_term(result.features, powers) for powers in result.exponents)]
    sums = [_latex_sum(row, factors) for row in result.table.tolist()]
    label = _text(result.dataset.label)

    def probability(name: str) -> str:
        return rf"P({label} = {_text(name)} \mid x)"

    if result.positive is not None:
        return rf"{probability(result.positive)} = \sigma\left({sums[0]}\right)"
    equations = [
        rf"\log \frac{{{probability(name)}}}{{{probability(base)}}} &= {right}"
        for (name, base), right in zip(_contrasts(result), sums, strict=True)
    ]
    return "\\begin{aligned}\n" + " \\\\\n".join(equations) + "\n\\end{aligned}"


def _title(result: FitResult) -> str:
    if result.model in _MODEL_NAMES:
        return _MODEL_NAMES[result.model]
    title = "Logistic regression" if len(result.classes) == 2 else "Softmax regression"
    title += f", degree {result.degree}" if result.degree > 1 else ""
    return title + (f", L2 penalty {result.l2:g}" if result.l2 else "")


def _why_no_fit(result: FitResult) -> str:
    return f"{_SEPARATION[result.separation]} {_NO_FINITE_FIT}"


def _terms(result: FitResult) -> list[str]:
    return ["(Intercept)", *result.terms]


def _contrasts(result: FitResult) -> list[tuple[str, str]]:
    """For each row of coefficients, the class whose log-odds it gives and the class against it."""
    classes = result.classes
    if result.table is None:
        return []
    if len(classes) == 2:
        return [(classes[result.positive_index], classes[1 - result.positive_index])]
    return [(name, classes[0]) for name in classes[1:]]


def _columns(result: FitResult, row: int) -> dict[str, list[float]]:
    assert result.table is not None
    estimates = result.table[row]
    columns = {"Estimate": estimates.tolist()}
    if result.error_table is not None:
        errors = result.error_table[row]
        z = (estimates / errors).tolist()
        columns |= {"Std. Error": errors.tolist(), "z value": z, "Pr(>|z|)": [*map(two_sided_p, z)]}
    return columns | {"Odds ratio": odds(estimates).tolist()}


def _rounded(column: str, value: float) -> str:
    if column == "z value":
        return f"{value:.3f}"
    if column == "Pr(>|z|)":
        return "<2e-16" if value < 2e-16 else f"{value:.3g}"
    return f"{value:.6g}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for name, *numbers in rows:
        padded = [number.rjust(width) for number, width in zip(numbers, widths[1:], strict=True)]
        yield "  ".join([name + " " * (widths[0] - _width(name)), *padded])


def _width(text: str) -> int:
    """On a terminal, a Chinese character takes two places and a combining accent none."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _goodness(result: FitResult) -> Iterator[str]:
    deviance = 0.0 - 2 * result.log_likelihood
    yield f"Log-likelihood:    {result.log_likelihood:.4f}"
    yield f"Null deviance:     {-2 * result.null_log_likelihood:.4f}"
    yield f"Residual deviance: {deviance:.4f}"
    if result.table is not None and result.error_table is not None:
        yield f"AIC:               {deviance + 2 * result.table.size:.4f}"
    yield f"Accuracy:          {result.accuracy:.2%}"


def _finite(value: Any) -> Any:
    """Plain floats, with null for what JSON cannot hold."""
    if np.ndim(value):
        return [_finite(item) for item in value]
    return float(value) if value is not None and math.isfinite(value) else None


def _pasteable(name: str) -> str:
    text = marked_as_text(" ".join(name.split()))
    return f"'{text}" if text.startswith('"') else text  # an opening quote would swallow cells


def _text(name: str) -> str:
    return rf"\text{{{name.translate(_LATEX_ESCAPES)}}}"


def _latex_term(features: Sequence[str], powers: Sequence[int]) -> str:
    return "".join(
        rf" \cdot {_text(name)}" + (f"^{{{power}}}" if power > 1 else "")
        for name, power in zip(features, powers, strict=True)
        if power
    )


def _latex_sum(coefficients: Sequence[float], factors: Sequence[str]) -> str:
    parts = []
    for coefficient, factor in zip(coefficients, factors, strict=True):
        digits, _, exponent = f"{abs(coefficient):.6g}".partition("e")
        number = rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits
        parts.append(f"{'-' if coefficient < 0 else '+'} {number}{factor}")
    return " ".join(parts).removeprefix("+ ")
