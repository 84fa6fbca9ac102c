"""A script that reproduces a fit from the exported points, with the plainest library that can.

Names reach the script only through `repr`, so whatever they say, they stay text.
"""

from typing import NamedTuple

import numpy as np

from sigview.core.basis import raw_basis
from sigview.core.terms import Part, in_order
from sigview.files.exports import script_parts as parts
from sigview.files.exports.points_csv import level_cells
from sigview.model.fitting.fit_result import FitResult
from sigview.model.fitting.term_names import terms_of

_WELL_CONDITIONED = 1e5  # Up to this condition number, the libraries' solvers keep their digits.
_ROWS_JUDGED = 5000


class _Solver(NamedTuple):
    imports: list[str]
    code: str


def python_script(result: FitResult, data_file_name: str) -> str:
    data, classes = result.dataset, level_cells(result.classes)
    if result.positive is not None and result.spec.positive == 0:
        classes.reverse()
    solver, terms = _solver(result), terms_of(data.features, data.effects, result.spec.degree)
    opening = parts.READ.format(
        standard_imports="from itertools import compress, product\n" * ("compress(" in solver.code),
        imports="\n".join(solver.imports),
        file=data_file_name,
        features=result.features,
        classes=classes,
        terms="".join(f"    {tuple(_spelled(p, result) for p in term)!r},\n" for term in terms[1:]),
        label="len(FEATURES)" + " + 1" * (data.counts is not None),
        counts=parts.NO_COUNTS if data.counts is None else parts.COUNTS,
    )
    predicted = "probabilities.argmax(axis=1)"
    if result.positive is not None:
        predicted = f"probabilities[:, 1] > {result.threshold!r}"
    return opening + solver.code + _check(result) + parts.GOODNESS.format(predicted=predicted)


def _spelled(part: Part, result: FitResult) -> tuple[str, str | None]:
    feature = result.dataset.features[part.feature]
    return feature.name, None if part.level is None else level_cells(feature.levels)[part.level]


def _solver(result: FitResult) -> _Solver:
    if result.model != "logistic":
        imports = [
            "from scipy.special import softmax",
            "from scipy.stats import multivariate_normal",
        ]
        pool = parts.POOL if result.model == "lda" else ""
        return _Solver(imports, parts.DESIGN + parts.GAUSSIANS.format(pool=pool))
    finite, plain = result.table is not None, _is_well_conditioned(result)
    if finite and result.positive is not None and not result.l2:
        fit = parts.STATSMODELS.format(link=parts.STATSMODELS_LINKS[result.link])
        code = (
            parts.DESIGN + fit + parts.STATSMODELS_PLAIN
            if plain
            else _mixed_design(result) + fit + parts.STATSMODELS_MIXED
        )
        return _Solver(["import statsmodels.api as sm"], code)
    if finite and plain and result.link == "logit":
        return _scikit_learn(result)
    return _scipy(result)


def _scikit_learn(result: FitResult) -> _Solver:
    inverse = "1 / l2" if result.l2 else "np.inf"
    fit = parts.SCIKIT_LEARN.format(l2=result.l2, inverse=inverse, tolerance="1e-11")
    return _Solver(
        ["import sklearn", "from sklearn.linear_model import LogisticRegression"],
        parts.DESIGN + fit + (parts.AGAINST_THE_FIRST if result.positive is None else ""),
    )


def _scipy(result: FitResult) -> _Solver:
    """No library fits a penalised probit exactly, or takes a penalty on mixed terms."""
    finite = result.table is not None
    imports = ["from scipy.optimize import minimize" + ", root" * finite]
    if noise := parts.NOISES.get(result.link):
        imports.append(f"from scipy.stats import {noise}")
        loss = parts.LINK_LOSS.format(noise=noise)
    else:
        imports.append("from scipy.special import log_softmax")
        loss = parts.SOFTMAX_LOSS
    penalty = parts.SOFTMAX_PENALTY if result.positive is None else parts.PENALTY
    fit = parts.SCIPY.format(penalty=penalty * bool(result.l2), polish=parts.POLISH * finite)
    return _Solver(imports, _mixed_design(result) + loss + fit + parts.SCIPY_TABLE * finite)


def _mixed_design(result: FitResult) -> str:
    mixing = parts.ORTHONORMAL + parts.UNMIX * (result.table is not None)
    if result.l2:
        mixing = parts.ORTHONORMAL_WITH_PENALTY.format(l2=result.l2)
    centred = [_spelled(part, result) for part in _centrable(result)]
    return parts.CENTRE.format(centred=centred) + parts.DESIGN + mixing


def _centrable(result: FitResult) -> list[Part]:
    """A number can be centred if each term that has it is also in the model without it."""
    terms = set(map(in_order, result.model_terms))
    numbers = {part for term in terms for part in term if part.level is None}
    for term in terms:
        numbers -= {part for i, part in enumerate(term) if term[:i] + term[i + 1 :] not in terms}
    return sorted(numbers)


def _is_well_conditioned(result: FitResult) -> bool:
    x = result.dataset.x
    rows = x[:, :: 1 + x.shape[1] // _ROWS_JUDGED]
    design = raw_basis(result.model_terms, len(x)).expand(rows)
    lengths = np.hypot(np.linalg.svd(design, compute_uv=False), np.sqrt(result.l2))
    return bool(lengths[0] < _WELL_CONDITIONED * lengths[-1])


def _check(result: FitResult) -> str:
    if result.model != "logistic":
        return ""
    if result.table is None:
        return parts.SEPARATED.format(separation=result.separation)
    has_errors = result.positive is not None and not result.l2
    rows = ", ".join(f"[{', '.join(f'{value:.9g}' for value in row)}]" for row in result.table)
    split = parts.MANY_ROWS if result.positive is None else parts.ONE_ROW
    return parts.CHECK.format(table=f"[{rows}]", split=split) + parts.ERRORS * has_errors
