"""The result of a fit as users see it: in their units, about their positive class."""

from dataclasses import dataclass
from functools import cached_property
from numbers import Integral, Real
from typing import Any

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.basis import monomials
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import softmax
from sigview.core.gaussians import BayesRule
from sigview.core.logistic import LogisticFit, Separation
from sigview.core.metrics import Performance, performance
from sigview.messages import InputError
from sigview.model.fitting import estimators
from sigview.model.fitting.term_names import term_names
from sigview.model.table.arrays import feature_matrix
from sigview.model.table.dataset import Dataset
from sigview.model.table.labels import positive_class

MODELS = ("logistic", "lda", "qda")


@dataclass(frozen=True, eq=False, repr=False)
class FitResult:
    """With two classes the coefficients give the log-odds of `positive`.

    With more, they have one row for each class after the first, against the first.
    """

    dataset: Dataset
    fitted: LogisticFit | BayesRule
    model: str
    degree: int
    l2: float
    positive_index: int

    @property
    def classifier(self) -> Classifier:
        return self.fitted.classifier if isinstance(self.fitted, LogisticFit) else self.fitted

    @property
    def classes(self) -> list[str]:
        return list(self.dataset.classes)

    @property
    def features(self) -> list[str]:
        return list(self.dataset.features)

    @property
    def positive(self) -> str | None:
        return self.classes[self.positive_index] if len(self.classes) == 2 else None

    @property
    def separation(self) -> Separation:
        return self.fitted.separation if isinstance(self.fitted, LogisticFit) else "none"

    @property
    def terms(self) -> tuple[str, ...]:
        """The name of each coefficient."""
        return term_names(self.features, self.degree)

    @property
    def exponents(self) -> Ints:
        """The power of each feature in each term."""
        count = len(self.features)
        return np.array(
            [np.bincount(m, minlength=count) for m in monomials(count, self.degree)[1:]]
        )

    @cached_property
    def table(self) -> Floats | None:
        """Rows of (intercept, coefficients); None where no finite fit exists."""
        if self.separation != "none":
            return None
        if isinstance(self.fitted, LogisticFit):
            rows = self.fitted.classifier.coefficients[1:]
        else:
            rows = np.array([self.fitted.coefficients(k, 0) for k in range(1, len(self.classes))])
            # QDA has quadratic terms even where the covariances happen to be equal.
            rows = np.pad(rows, ((0, 0), (0, len(self.terms) + 1 - rows.shape[1])))
        return -rows if len(self.classes) == 2 and self.positive_index == 0 else rows

    @cached_property
    def error_table(self) -> Floats | None:
        """The standard errors of `table`, which exist for a finite, unpenalised logistic fit."""
        if not isinstance(self.fitted, LogisticFit) or self.l2 or self.table is None:
            return None
        return self.fitted.standard_errors(self.dataset.x, self.dataset.y)

    @property
    def intercept(self) -> Any:
        if self.table is None:
            return None
        return float(self.table[0, 0]) if len(self.table) == 1 else self.table[:, 0]

    @property
    def coefficients(self) -> Floats | None:
        return None if self.table is None else _without_lone_row(self.table[:, 1:])

    @property
    def standard_errors(self) -> Floats | None:
        """The intercept's first."""
        return None if self.error_table is None else _without_lone_row(self.error_table)

    @cached_property
    def performance(self) -> Performance:
        data = self.dataset
        return performance(self.classifier, data.x, data.y, Decision(self.positive_index))

    @property
    def accuracy(self) -> float:
        return self.performance.accuracy

    @property
    def log_likelihood(self) -> float:
        """Σ log P(yᵢ | xᵢ)."""
        exact = self.fitted if isinstance(self.fitted, LogisticFit) else self.performance
        return 0.0 - exact.loss

    @property
    def null_log_likelihood(self) -> float:
        """Of the model that knows only how common each class is."""
        counts = self.dataset.counts
        return float(counts @ np.log(counts / counts.sum()))

    def predict_proba(self, X: Any) -> Floats:
        """One row for each row of X, and one column for each of `classes`."""
        x, _ = feature_matrix(X, self.dataset.features)
        return softmax(self.classifier.scores(x)).T

    def __repr__(self) -> str:
        return (
            f"FitResult(model={self.model!r}, classes={self.classes}, intercept={self.intercept}, "
            f"coefficients={self.coefficients}, separation={self.separation!r})"
        )


def fit_dataset(
    dataset: Dataset,
    model: str = "logistic",
    degree: int = 1,
    l2: float = 0.0,
    positive: object = None,
) -> FitResult:
    _check_settings(model, degree, l2)
    index = positive_class(dataset.classes, positive)
    if model == "logistic":
        fitted = estimators.logistic(dataset, int(degree), float(l2))
        return FitResult(dataset, fitted, model, int(degree), float(l2), index)
    rule = estimators.gaussians(dataset, shared=model == "lda")
    return FitResult(dataset, rule, model, 1 if model == "lda" else 2, 0.0, index)


def _check_settings(model: str, degree: object, l2: object) -> None:
    if model not in MODELS:
        raise InputError("There is no model “{name}”. Use logistic, lda or qda.", name=model)
    if not isinstance(degree, Integral) or not 1 <= int(degree) <= estimators.MAX_DEGREE:
        raise InputError(
            "The degree must be a whole number from 1 to {limit}.", limit=estimators.MAX_DEGREE
        )
    if not isinstance(l2, Real) or not 0 <= float(l2) <= 1e100:
        raise InputError("The penalty λ must be a number from 0 to 1e100.")
    if model != "logistic" and (degree != 1 or l2):
        raise InputError("A degree and a penalty apply only to the logistic model.")


def _without_lone_row(rows: Floats) -> Floats:
    return rows[0] if len(rows) == 1 else rows
