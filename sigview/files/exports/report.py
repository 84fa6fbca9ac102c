"""A fit in writing: for the terminal, for scripts, for a spreadsheet and for LaTeX."""

import json
import math
import textwrap
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from sigview.core.functions import odds, two_sided_p
from sigview.files.tables.spelling import marked_as_text
from sigview.messages import Message
from sigview.model.fitting.fit_result import FitResult

_MODEL_NAMES = {
    "lda": Message("Linear discriminant analysis"),
    "qda": Message("Quadratic discriminant analysis"),
}
_SEPARATION = {
    "complete": Message("Complete separation: a boundary classifies every point rightly."),
    "quasi": Message("Quasi-complete separation: some points can be split off with no mistakes."),
}
_Z_VALUE, _P_VALUE = Message("z value"), Message("Pr(>|z|)")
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


def summary(result: FitResult, translate: Callable[[str], str] = str) -> str:
    """In the manner of R's `summary(glm)`."""
    data = result.dataset
    counts = ", ".join(f"{name} ({n:,})" for name, n in zip(data.classes, data.counts, strict=True))
    used = Message("{rows:,} rows used. Classes: {counts}", rows=len(data), counts=counts)
    lines = [
        f"{_title(result).worded(translate)}: {data.label} ~ {' + '.join(data.features)}",
        used.worded(translate),
        "",
    ]
    if result.table is None:
        why = Message(
            "{reason} The figures below are those of the limiting classifier.",
            reason=_why_no_fit(result),
        ).worded(translate)
        lines += [textwrap.fill(why, 88 * len(why) // _width(why)), ""]
    for row, (name, base) in enumerate(_contrasts(result)):
        columns = _columns(result, row)
        cells = [["", *(head.worded(translate) for head in columns)]]
        for term, *values in zip(_terms(result, translate), *columns.values(), strict=True):
            cells.append([term, *map(_rounded, columns, values)])
        heading = Message(
            "Log-odds of {label} = {name} against {base}:", label=data.label, name=name, base=base
        )
        lines += [heading.worded(translate), *_aligned(cells), ""]
    figures = {f"{name.worded(translate)}:": value for name, value in _goodness(result)}
    width = max(map(_width, figures))
    lines += [f"{name}{_padding(name, width)} {value}" for name, value in figures.items()]
    return "\n".join(lines)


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
        return str(_why_no_fit(result))
    rows = [["Class", "Against", "Term", *map(str, _columns(result, 0))]]
    for row, contrast in enumerate(_contrasts(result)):
        for term, *values in zip(_terms(result), *_columns(result, row).values(), strict=True):
            rows.append([*map(_pasteable, (*contrast, term)), *map(repr, values)])
    return "".join("\t".join(row) + "\n" for row in rows)


def latex(result: FitResult) -> str:
    """The fitted equation, for use in mathematics mode with amsmath."""
    if result.table is None:
        return _text(str(_why_no_fit(result)))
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


def _title(result: FitResult) -> Message:
    if result.model in _MODEL_NAMES:
        return _MODEL_NAMES[result.model]
    binary = len(result.classes) == 2
    title = Message("Logistic regression") if binary else Message("Softmax regression")
    if result.degree > 1:
        title = Message("{model}, degree {degree}", model=title, degree=result.degree)
    if result.l2:
        title = Message("{model}, L2 penalty {penalty:g}", model=title, penalty=result.l2)
    return title


def _why_no_fit(result: FitResult) -> Message:
    return Message(
        "{separation} The likelihood keeps rising as the coefficients grow, so no finite fit "
        "exists. An L2 penalty gives a finite one.",
        separation=_SEPARATION[result.separation],
    )


def _terms(result: FitResult, translate: Callable[[str], str] = str) -> list[str]:
    return [Message("(Intercept)").worded(translate), *result.terms]


def _contrasts(result: FitResult) -> list[tuple[str, str]]:
    """For each row of coefficients, the class whose log-odds it gives and the class against it."""
    classes = result.classes
    if result.table is None:
        return []
    if len(classes) == 2:
        return [(classes[result.positive_index], classes[1 - result.positive_index])]
    return [(name, classes[0]) for name in classes[1:]]


def _columns(result: FitResult, row: int) -> dict[Message, list[float]]:
    assert result.table is not None
    estimates = result.table[row]
    columns = {Message("Estimate"): estimates.tolist()}
    if result.error_table is not None:
        errors = result.error_table[row]
        z = (estimates / errors).tolist()
        columns |= {
            Message("Std. Error"): errors.tolist(),
            _Z_VALUE: z,
            _P_VALUE: [*map(two_sided_p, z)],
        }
    return columns | {Message("Odds ratio"): odds(estimates).tolist()}


def _rounded(column: Message, value: float) -> str:
    if column is _Z_VALUE:
        return f"{value:.3f}"
    if column is _P_VALUE:
        return "<2e-16" if value < 2e-16 else f"{value:.3g}"
    return f"{value:.6g}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        padded = [_padding(cell, n) + cell for cell, n in zip(cells, widths[1:], strict=True)]
        yield "  ".join([name + _padding(name, widths[0]), *padded])


def _padding(text: str, width: int) -> str:
    return " " * (width - _width(text))


def _width(text: str) -> int:
    """On a terminal, a Chinese character takes two places and a combining accent none."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _goodness(result: FitResult) -> Iterator[tuple[Message, str]]:
    deviance = 0.0 - 2 * result.log_likelihood
    yield Message("Log-likelihood"), f"{result.log_likelihood:.4f}"
    yield Message("Null deviance"), f"{-2 * result.null_log_likelihood:.4f}"
    yield Message("Residual deviance"), f"{deviance:.4f}"
    if result.table is not None and result.error_table is not None:
        yield Message("AIC"), f"{deviance + 2 * result.table.size:.4f}"
    yield Message("Accuracy"), f"{result.accuracy:.2%}"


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
