"""The core's fits, applied to a dataset, with each failure told by the names in the data."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.basis import Basis, raw_basis
from sigview.core.classifiers import LimitingClassifier, LinearClassifier
from sigview.core.gaussians import BayesRule, SingularCovarianceError, fit_gaussians
from sigview.core.links import LINKS, Link
from sigview.core.logistic import (
    DependentTermError,
    LogisticFit,
    NotConvergedError,
    TooFewPointsError,
    fit_logistic,
)
from sigview.core.terms import Term, Terms, degree_of, polynomial_terms
from sigview.messages import InputError
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.term_names import require_few_coefficients, term_names, terms_of
from sigview.model.table.dataset import Dataset, Feature

MAX_DEGREE = 6


def link_of(model: Model) -> Link:
    """Return the link of class 1, which is the class that the core's weights are about."""
    link = LINKS[model.link]
    return link.mirrored() if model.positive == 0 else link


def logistic(
    data: Dataset,
    model: Model,
    terms: Terms = (),
    start: LinearClassifier | LimitingClassifier | None = None,
) -> LogisticFit:
    """Fit the model's terms, or only those given. A similar fit is a quick place to start from."""
    require_every_class(data)
    require_link_to_suit(model, len(data.classes))
    terms = terms or terms_of(data.features, data.effects, model.degree)
    require_few_coefficients(len(terms) * (len(data.classes) - 1))
    try:
        return fit_logistic(data.sample, terms, model.l2, link_of(model), start)
    except TooFewPointsError:
        raise InputError(
            "{points} points cannot determine {terms} coefficients. "
            "Add points, lower the degree or add a penalty.",
            points=len(data),
            terms=len(terms),
        ) from None
    except DependentTermError as error:
        raise _dependence(data, terms, error.term) from None
    except NotConvergedError as error:
        raise _no_convergence(data, error.far) from None


def _no_convergence(data: Dataset, far: tuple[int, int] | None) -> InputError:
    if far is None:
        return InputError("The fit did not converge. Lower the degree or add a penalty.")
    return InputError(
        "The fit did not converge. The value {value} in “{name}” lies far from the others: "
        "check it, or lower the degree.",
        value=f"{data.x[far]:.15g}",
        name=data.names[far[0]],
    )


def _dependence(data: Dataset, terms: Sequence[Term], term: Term) -> InputError:
    name = term_names(terms, data.features)[terms.index(term) - 1]
    values = raw_basis(((), term), len(data.features)).expand(data.x)[1]
    if not values.any() and any(part.level is not None for part in term):
        return InputError(
            "No row has “{name}”, so it can have no coefficient. "
            "Leave the interaction out, or add a penalty.",
            name=name,
        )
    if values.min() == values.max():
        return InputError(
            "“{name}” has the same value in every row, so it cannot be a feature.", name=name
        )
    return InputError(
        "“{name}” repeats what the terms before it say, so the fit is not unique. "
        "Leave it out, lower the degree or add a penalty.",
        name=name,
    )


def gaussians(data: Dataset, shared: bool) -> BayesRule:
    """Fit LDA if the covariance is shared, and QDA if not. The Gaussians lie over the features."""
    require_every_class(data)
    for feature in data.features:
        if len(feature.levels) > 2:
            raise InputError(
                "“{name}” is a category with {count} levels, and a Gaussian needs numbers.",
                name=feature.name,
                count=len(feature.levels),
            )
    try:
        return fit_gaussians(data.sample, shared)
    except SingularCovarianceError as error:
        raise _singularity(data, error) from None


def _singularity(data: Dataset, error: SingularCovarianceError) -> InputError:
    feature = data.names[error.feature]
    if error.k is None:
        return InputError(
            "The shared covariance is singular: within the classes, “{feature}” has no "
            "spread of its own.",
            feature=feature,
        )
    if data.class_counts[error.k] <= len(data.features):
        return InputError(
            "Class “{name}” has too few points for a covariance of its own.",
            name=data.classes[error.k],
        )
    return InputError(
        "The covariance of class “{name}” is singular: “{feature}” has no spread of its own.",
        name=data.classes[error.k],
        feature=feature,
    )


@dataclass(frozen=True, eq=False)
class Discriminant:
    """LDA or QDA over a model's terms, so that levels and interactions enter as they do in R."""

    rule: BayesRule
    shared: bool
    inputs: Terms  # The Gaussians lie over these terms, but for the intercept.
    basis: Basis | None  # It is None where those are the features themselves.

    @property
    def terms(self) -> Terms:
        """The terms of the log-odds, which for QDA include the products of the inputs."""
        products = () if self.shared else combinations_with_replacement(self.inputs[1:], 2)
        return (*self.inputs, *(one + other for one, other in products))

    @property
    def degree(self) -> int:
        return self.rule.degree * degree_of(self.inputs)

    @property
    def coefficients(self) -> Floats:
        """One row for each class, against the first."""
        rows = np.array([self.rule.coefficients(k, 0) for k in range(len(self.rule.priors))])
        # QDA has quadratic terms even where the covariances happen to be equal.
        return np.pad(rows, ((0, 0), (0, len(self.terms) - rows.shape[1])))

    def scores(self, x: Floats) -> Floats:
        return self.rule.scores(x if self.basis is None else self.basis.expand(x)[1:])


def discriminant(data: Dataset, shared: bool) -> Discriminant:
    inputs = terms_of(data.features, data.effects)
    if inputs == polynomial_terms(len(data.features), 1):
        return Discriminant(gaussians(data, shared), shared, inputs, None)
    basis = raw_basis(inputs, len(data.features))
    features = tuple(map(Feature, term_names(inputs, data.features)))
    coded = replace(data, x=basis.expand(data.x)[1:], features=features, effects=())
    return Discriminant(gaussians(coded, shared), shared, inputs, basis)


def require_link_to_suit(model: Model, classes: int) -> None:
    if model.link != "logit" and classes > 2:
        raise InputError(
            "The {link} link needs two classes, but there are {count}. "
            "Fit one class against the rest, or use the logit.",
            link=model.link,
            count=classes,
        )


def require_every_class(data: Dataset) -> None:
    if not data.class_counts.all():
        raise InputError(
            "Class “{name}” has no points. Draw some, or remove the class.",
            name=data.classes[data.class_counts.argmin()],
        )
