"""The core's fits, applied to a dataset, with each failure told by the names in the data."""

from math import comb

from sigview.core.basis import DependentTermError
from sigview.core.gaussians import BayesRule, SingularCovarianceError, fit_gaussians
from sigview.core.logistic import LogisticFit, TooFewPointsError, fit_logistic
from sigview.messages import InputError
from sigview.model.fitting.term_names import term_name
from sigview.model.table.dataset import Dataset

MAX_DEGREE = 6
MAX_WEIGHTS = 1000


def logistic(data: Dataset, degree: int = 1, l2: float = 0.0) -> LogisticFit:
    require_every_class(data)
    terms = comb(len(data.features) + degree, degree)
    if (weights := terms * (len(data.classes) - 1)) > MAX_WEIGHTS:
        raise InputError(
            "This model would have {count:,} coefficients. The limit is {limit:,}: "
            "use fewer features or a lower degree.",
            count=weights,
            limit=MAX_WEIGHTS,
        )
    try:
        return fit_logistic(data.x, data.y, len(data.classes), degree, l2)
    except TooFewPointsError:
        raise InputError(
            "{points} points cannot determine {terms} coefficients. "
            "Add points, lower the degree or add a penalty.",
            points=len(data),
            terms=terms,
        ) from None
    except DependentTermError as error:
        name, values = term_name(error.monomial, data.features), data.x[error.monomial[0]]
        if values.min() == values.max():
            raise InputError(
                "“{name}” has the same value in every row, so it cannot be a feature.", name=name
            ) from None
        raise InputError(
            "“{name}” repeats what the terms before it say, so the fit is not unique. "
            "Leave it out, lower the degree or add a penalty.",
            name=name,
        ) from None


def gaussians(data: Dataset, shared: bool) -> BayesRule:
    """LDA if the covariance is shared, and QDA if not."""
    require_every_class(data)
    try:
        return fit_gaussians(data.x, data.y, len(data.classes), shared)
    except SingularCovarianceError as error:
        feature = data.features[error.feature]
        if error.k is None:
            raise InputError(
                "The shared covariance is singular: within the classes, “{feature}” has no "
                "spread of its own.",
                feature=feature,
            ) from None
        if data.counts[error.k] <= len(data.features):
            raise InputError(
                "Class “{name}” has too few points for a covariance of its own.",
                name=data.classes[error.k],
            ) from None
        raise InputError(
            "The covariance of class “{name}” is singular: “{feature}” has no spread of its own.",
            name=data.classes[error.k],
            feature=feature,
        ) from None


def require_every_class(data: Dataset) -> None:
    if not data.counts.all():
        raise InputError(
            "Class “{name}” has no points. Draw some, or remove the class.",
            name=data.classes[data.counts.argmin()],
        )
