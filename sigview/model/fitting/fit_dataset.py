"""A fit from settings that a user has typed, which are checked here for the commands and Python."""

from numbers import Integral, Real
from typing import get_args

from msgspec.structs import replace

from sigview.core.links import LINKS
from sigview.messages import InputError
from sigview.model.fitting import estimators
from sigview.model.fitting.fit_result import FitResult, Method, result_of
from sigview.model.fitting.model_spec import Model
from sigview.model.table.dataset import Dataset
from sigview.model.table.selecting import Selected

METHODS = get_args(Method)


def fit_dataset(
    data: Selected | Dataset,
    model: Model = Model(),  # noqa: B008
    method: str = "logistic",
    threshold: float = 0.5,
) -> FitResult:
    dataset = data if isinstance(data, Dataset) else data.dataset
    check_settings(model, len(dataset.classes), method, threshold)
    model = replace(model, degree=int(model.degree), l2=float(model.l2))
    if method == "logistic":
        return result_of(data, model, estimators.logistic(dataset, model), float(threshold))
    fitted = estimators.discriminant(dataset, shared=method == "lda")
    return result_of(data, model, fitted, float(threshold))


def check_settings(
    model: Model, classes: int, method: str = "logistic", threshold: float = 0.5
) -> None:
    degree: object = model.degree
    if method not in METHODS:
        raise InputError("There is no model “{name}”. Use logistic, lda or qda.", name=method)
    if str(model.link) not in LINKS:
        raise InputError(
            "There is no link “{name}”. Use logit, probit or cloglog.", name=model.link
        )
    if not isinstance(degree, Integral) or not 1 <= int(degree) <= estimators.MAX_DEGREE:
        raise InputError(
            "The degree must be a whole number from 1 to {limit}.", limit=estimators.MAX_DEGREE
        )
    if not isinstance(model.l2, Real) or not 0 <= float(model.l2) <= 1e100:
        raise InputError("The penalty λ must be a number from 0 to 1e100.")
    if not isinstance(threshold, Real) or not 0 < float(threshold) < 1:
        raise InputError("The threshold must be a number between 0 and 1.")
    if method != "logistic" and (degree != 1 or model.l2 or model.link != "logit"):
        raise InputError("A degree, a penalty and a link apply only to the logistic model.")
    estimators.require_link_to_suit(model, classes)
    if threshold != 0.5 and classes > 2:
        raise InputError(
            "A threshold needs two classes. With {count}, the most probable one is predicted.",
            count=classes,
        )
