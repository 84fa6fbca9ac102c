"""The result of a fit as users see it: in their units, about their positive class."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypedDict

import numpy as np

from sigview.core import inference, metrics
from sigview.core.arrays import Floats, Ints
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import softmax
from sigview.core.links import LINKS
from sigview.core.logistic import LogisticFit, Separation
from sigview.core.terms import Terms
from sigview.messages import Message
from sigview.model.fitting.coefficients import Columns, estimate_columns, range_columns
from sigview.model.fitting.estimators import Discriminant
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.separation import why_no_fit
from sigview.model.fitting.term_names import effects_of, term_names, terms_of
from sigview.model.fitting.term_tests import TermTest, term_test
from sigview.model.table.arrays import feature_matrix
from sigview.model.table.dataset import Dataset
from sigview.model.table.selecting import Selected

Method = Literal["logistic", "lda", "qda"]


class TestScores(TypedDict):
    rows: int
    accuracy: float
    log_likelihood: float
    confusion: Ints


@dataclass(frozen=True, eq=False, repr=False)
class FitResult:
    """With two classes the coefficients give the score of `positive`.

    With more, they have one row for each class after the first, against the first. A value that
    does not exist for this fit is None.
    """

    dataset: Dataset
    selected: Selected | None  # It says how the dataset was taken from a table.
    spec: Model
    fitted: LogisticFit | Discriminant
    threshold: float = 0.5

    @property
    def model(self) -> Method:
        if isinstance(self.fitted, LogisticFit):
            return "logistic"
        return "lda" if self.fitted.shared else "qda"

    @property
    def degree(self) -> int:
        return 2 if self.model == "qda" else self.spec.degree

    @property
    def l2(self) -> float:
        return self.spec.l2

    @property
    def link(self) -> str:
        return self.spec.link

    @property
    def classifier(self) -> Classifier:
        return self.fitted.classifier if isinstance(self.fitted, LogisticFit) else self.fitted

    @property
    def decision(self) -> Decision:
        return Decision(self.spec.positive, self.threshold)

    @property
    def separation(self) -> Separation:
        return self.fitted.separation if isinstance(self.fitted, LogisticFit) else "none"

    @property
    def why_no_fit(self) -> list[Message]:
        """These sentences explain a separation. There are none if the fit is finite."""
        if not isinstance(self.fitted, LogisticFit) or self.separation == "none":
            return []
        return why_no_fit(self.dataset, self.fitted)

    @property
    def label(self) -> str:
        return self.dataset.label

    @property
    def classes(self) -> list[str]:
        return list(self.dataset.classes)

    @property
    def positive(self) -> str | None:
        return self.classes[self.spec.positive] if len(self.classes) == 2 else None

    def outcome(self, name: str) -> str:
        """Name a class with its label, unless the classes are columns of counts themselves."""
        return name if self.dataset.grouped else f"{self.label} = {name}"

    @property
    def features(self) -> list[str]:
        return list(self.dataset.names)

    @property
    def reference_levels(self) -> dict[str, str]:
        return {f.name: f.levels[f.reference] for f in self.dataset.features if f.levels}

    @property
    def rows_used(self) -> int:
        return self.dataset.rows_used

    @property
    def rows_skipped(self) -> int:
        return 0 if self.selected is None else len(self.selected.skipped)

    @property
    def cases(self) -> int:
        return round(self.dataset.sample.cases)

    @property
    def model_terms(self) -> Terms:
        """The terms that the columns of `table` multiply."""
        if isinstance(self.fitted, Discriminant):
            return self.fitted.terms
        return terms_of(self.dataset.features, self.dataset.effects, self.spec.degree)

    @property
    def terms(self) -> tuple[str, ...]:
        """The name of each coefficient."""
        return term_names(self.model_terms, self.dataset.features)

    @cached_property
    def table(self) -> Floats | None:
        """Rows of (intercept, coefficients)."""
        if self.separation != "none":
            return None
        rows: Floats = self.classifier.coefficients[1:]  # type: ignore[attr-defined]
        return rows * self.spec.sign if len(rows) == 1 else rows

    @property
    def contrasts(self) -> list[tuple[str, str]]:
        """For each row of `table`, the class whose score it gives and the class against it."""
        classes = self.classes
        if self.table is None:
            return []
        if len(classes) == 2:
            return [(classes[self.spec.positive], classes[self.spec.negative])]
        return [(name, classes[0]) for name in classes[1:]]

    @property
    def error_table(self) -> Floats | None:
        """The standard errors of `table`, which exist for a finite, unpenalised logistic fit."""
        return self.fitted.standard_errors if isinstance(self.fitted, LogisticFit) else None

    def columns(self, row: int) -> tuple[Columns, Columns]:
        """Return one row of `table` with its Wald tests, and then its intervals and odds ratios."""
        assert self.table is not None
        estimates = self.table[row]
        errors = None if self.error_table is None else self.error_table[row]
        return estimate_columns(estimates, errors), range_columns(estimates, errors, self.link)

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
        """The intercept's comes first."""
        errors = self.error_table
        return None if errors is None else _without_lone_row(errors)

    @property
    def confidence_intervals(self) -> Floats | None:
        """Wald's 95% (low, high) for each coefficient, the intercept's first."""
        if self.table is None or self.error_table is None:
            return None
        ends = inference.wald_interval(self.table, self.error_table)
        return _without_lone_row(np.moveaxis(ends, 0, -1))

    @property
    def halfway(self) -> float | None:
        """Where the probability is ½, if the score is a straight line in one number."""
        if self.table is None or self.table.shape != (1, 2) or self.reference_levels:
            return None
        intercept, slope = self.table[0].tolist()
        return (float(LINKS[self.link].score(0.5)) - intercept) / slope if slope else None

    @cached_property
    def log_likelihood(self) -> float:
        """Σ log P(yᵢ | xᵢ), over the cases."""
        if isinstance(self.fitted, LogisticFit):
            return 0.0 - self.fitted.loss
        return 0.0 - metrics.performance(self.fitted, self.dataset.sample, self.decision).loss

    @property
    def null_log_likelihood(self) -> float:
        """The log-likelihood of the model that knows only how common each class is."""
        return inference.null_log_likelihood(self.dataset.class_counts)

    @property
    def deviance(self) -> float:
        return inference.deviance(self.log_likelihood, self.dataset.saturated_log_likelihood)

    @property
    def null_deviance(self) -> float:
        return inference.deviance(self.null_log_likelihood, self.dataset.saturated_log_likelihood)

    @property
    def null_degrees_of_freedom(self) -> int:
        return (self.rows_used - 1) * (len(self.classes) - 1)

    @property
    def degrees_of_freedom(self) -> int | None:
        """Those of the residual deviance. As in R they count rows, and not cases."""
        if self.error_table is None:
            return None
        return self.rows_used * (len(self.classes) - 1) - self.error_table.size

    @property
    def aic(self) -> float | None:
        if self.error_table is None:
            return None
        parameters = self.error_table.size
        return inference.aic(self.log_likelihood, parameters, self.dataset.log_combinations)

    @cached_property
    def confusion(self) -> Ints:
        """Cases by actual class (rows) and predicted class (columns), ordered as `classes`."""
        return metrics.confusion(self.classifier, self.dataset.sample, self.decision)

    @property
    def accuracy(self) -> float:
        return metrics.accuracy(self.confusion)

    @cached_property
    def term_tests(self) -> list[TermTest] | None:
        """A likelihood-ratio test for each effect. Reading this refits the model for each."""
        data, fitted = self.dataset, self.fitted
        if not isinstance(fitted, LogisticFit) or self.l2:
            return None
        effects = effects_of(data.features, data.effects)
        return [term_test(data, self.spec, fitted, effect) for effect in effects]

    @cached_property
    def test(self) -> TestScores | None:
        """How the fit does on the rows that were kept out of it."""
        if self.selected is None or (rows := self.selected.test) is None:
            return None
        scores = metrics.performance(self.classifier, rows.sample, self.decision)
        return TestScores(
            rows=rows.rows_used,
            accuracy=scores.accuracy,
            log_likelihood=0.0 - scores.loss,
            confusion=metrics.confusion(self.classifier, rows.sample, self.decision),
        )

    def predict_proba(self, X: Any) -> Floats:
        """Return one row for each row of X, and one column for each of `classes`."""
        return softmax(self._scores(X)).T

    def predict(self, X: Any) -> Any:
        """Return the class of each row of X, as an array of the names in `classes`."""
        return np.array(self.classes)[self.decision.predict(self._scores(X))]

    def _scores(self, X: Any) -> Floats:
        return self.classifier.scores(feature_matrix(X, self.dataset.features))

    def summary(self, tests: bool = False, translate: Callable[[str], str] = str) -> str:
        """Return what `sigview fit` prints, with the likelihood-ratio tests if they are wanted."""
        from sigview.model.fitting import summary, text_tables

        return text_tables.as_text(summary.blocks(self, translate, tests))

    def _repr_html_(self) -> str:
        from sigview.model.fitting import summary, text_tables

        return text_tables.as_html(summary.blocks(self, str, tests=False))

    def __repr__(self) -> str:
        return (
            f"FitResult(model={self.model!r}, classes={self.classes}, intercept={self.intercept}, "
            f"coefficients={self.coefficients}, separation={self.separation!r})"
        )


def result_of(
    data: Selected | Dataset,
    model: Model,
    fitted: LogisticFit | Discriminant,
    threshold: float = 0.5,
) -> FitResult:
    if isinstance(data, Dataset):
        return FitResult(data, None, model, fitted, threshold)
    return FitResult(data.dataset, data, model, fitted, threshold)


def _without_lone_row(rows: Floats) -> Floats:
    return rows[0] if len(rows) == 1 else rows
