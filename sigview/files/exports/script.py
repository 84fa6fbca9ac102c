"""A short scikit-learn script that reproduces a fit from the exported points.

Names reach the script only through `repr`, so whatever they say, they stay text.
"""

import math

from sigview.files.exports.points_csv import class_cells
from sigview.model.fitting.fit_result import FitResult

_READ = '''\
"""Reproduces a sigview fit with scikit-learn. Keep the CSV file beside this script."""

import csv
from pathlib import Path

import numpy as np
{imports}

FILE = {file!r}
FEATURES = {features!r}
CLASSES = {classes!r}  # {order}

with open(Path(__file__).with_name(FILE), encoding="utf-8-sig", newline="") as file:
    rows = list(csv.reader(file))[1:]
X = np.array([row[: len(FEATURES)] for row in rows], dtype=float)
y = np.array([CLASSES.index(row[len(FEATURES)]) for row in rows])
'''

_LOGISTIC_IMPORTS = """\
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures"""

_MODEL = """

def logistic_regression(l2, tol):
    model = LogisticRegression(solver="newton-cholesky", tol=tol, max_iter=500)
    if "alpha" in model.get_params():  # scikit-learn 1.10 and later
        return model.set_params(alpha=l2)
    return model.set_params(C=1 / l2 if l2 else np.inf)

"""

_UNPENALISED = """
# Scaling does not change an unpenalised fit, and it lets the solver converge.
mean, spread = X.mean(axis=0), X.std(axis=0)
polynomial = PolynomialFeatures({degree})
terms = polynomial.fit_transform((X - mean) / spread)[:, 1:]
model = logistic_regression(0, tol=1e-12)
model.fit(terms, y)

# Back to the file's units, by the binomial theorem.
n, k = polynomial.powers_[:, None], polynomial.powers_[None]
to_raw = (comb(n, k) * (-mean) ** np.maximum(n - k, 0) / spread**n).prod(axis=2)
table = np.column_stack([model.intercept_, model.coef_]) @ to_raw
"""

_PENALISED = """
# The penalty is on the coefficients in the file's units, so the terms are centred but not scaled.
l2 = {l2!r}
terms = PolynomialFeatures({degree}, include_bias=False).fit_transform(X)
mean = terms.mean(axis=0)
terms = terms - mean
model = logistic_regression(l2, tol=1e-12)
model.fit(terms, y)
table = np.column_stack([model.intercept_ - model.coef_ @ mean, model.coef_])
"""

_PENALISED_WIDE = """
# The penalty is on the coefficients in the file's units, where the terms differ too much in size
# for the solver. Turning them to their principal axes leaves the penalty as it is. An axis so long
# that it feels no penalty is then shortened, to a length at which it still feels next to none.
l2 = {l2!r}
terms = PolynomialFeatures({degree}, include_bias=False).fit_transform(X)
mean = terms.mean(axis=0)
largest_first = np.argsort(-terms.std(axis=0))  # in this order the SVD keeps its digits
_, lengths, axes = np.linalg.svd((terms - mean)[:, largest_first], full_matrices=False)
change = (axes.T / np.maximum(np.sqrt(l2), lengths / 1e5))[np.argsort(largest_first)]
terms = (terms - mean) @ change
model = logistic_regression(1, tol=1e-10)
model.fit(terms, y)
coefficients = model.coef_ @ change.T
table = np.column_stack([model.intercept_ - coefficients @ mean, coefficients])
"""

_SEPARATED = """
# These classes are separated, so no finite fit exists. scikit-learn stops somewhere on the way,
# perhaps with a warning: its predictions mean something, but its coefficients do not."""

_GAUSSIAN = """
terms = (X - X.mean(axis=0)) / X.std(axis=0)
model = {estimator}(tol=1e-13).fit(terms, y)
"""
_ESTIMATORS = {"lda": "LinearDiscriminantAnalysis", "qda": "QuadraticDiscriminantAnalysis"}

_TWO_CLASSES = "intercept, coefficients = table[0, 0], table[0, 1:]\n"
_MANY_CLASSES = """\
table = table[1:] - table[0]  # each class against the first
intercept, coefficients = table[:, 0], table[:, 1:]
"""
_PRINT_COEFFICIENTS = """
print("intercept:", intercept.tolist())
print("coefficients:", coefficients.tolist())"""
_PRINT_GOODNESS = """
probabilities = model.predict_proba(terms)
print("log-likelihood:", np.log(probabilities[np.arange(len(y)), y]).sum())
print("accuracy:", model.score(terms, y))
"""


def sklearn_script(result: FitResult, data_file_name: str) -> str:
    classes = class_cells(result.classes)
    if result.positive is not None and result.positive_index == 0:
        classes.reverse()
    imports, body = _logistic(result) if result.model == "logistic" else _gaussian(result)
    opening = _READ.format(
        imports=imports,
        file=data_file_name,
        features=result.features,
        classes=classes,
        order="as the file spells them" + ("; the positive one last" if result.positive else ""),
    )
    return opening + body + _PRINT_GOODNESS


def _logistic(result: FitResult) -> tuple[str, str]:
    imports, fit = _LOGISTIC_IMPORTS, _PENALISED_WIDE if _is_wide(result) else _PENALISED
    if result.l2 == 0:
        imports, fit = f"from scipy.special import comb\n{imports}", _UNPENALISED
    return imports, "".join(
        [
            _MODEL,
            _SEPARATED if result.separation != "none" else "",
            fit.format(degree=result.degree, l2=result.l2),
            _TWO_CLASSES if len(result.classes) == 2 else _MANY_CLASSES,
            _PRINT_COEFFICIENTS,
        ]
    )


def _is_wide(result: FitResult) -> bool:
    """Whether some term is so large that scikit-learn's solver would give up on it."""
    x = result.dataset.x
    return math.log10(max(x.max(), -x.min(), 1.0)) * result.degree > 4


def _gaussian(result: FitResult) -> tuple[str, str]:
    estimator = _ESTIMATORS[result.model]
    imports = f"from sklearn.discriminant_analysis import {estimator}"
    return imports, _GAUSSIAN.format(estimator=estimator)
