"""Whether each effect earns its place: the model is refitted without it, on the same rows."""

from typing import TypedDict

from sigview.core.inference import likelihood_ratio_test, null_log_likelihood
from sigview.core.logistic import LogisticFit
from sigview.model.fitting import estimators
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.term_names import Effect, effect_name, effects_of, owned_by, terms_of
from sigview.model.table.dataset import Dataset


class TermTest(TypedDict):
    term: str
    df: int
    chi_squared: float
    p: float


def term_test(data: Dataset, model: Model, fitted: LogisticFit, effect: Effect) -> TermTest:
    """Return the likelihood-ratio test of one effect in an unpenalised fit."""
    terms = terms_of(data.features, data.effects, model.degree)
    dropped = set(owned_by(effect, terms, effects_of(data.features, data.effects)))
    kept = tuple(term for place, term in enumerate(terms) if place not in dropped)
    if len(kept) == 1:
        reduced = null_log_likelihood(data.class_counts)
    else:
        reduced = -estimators.logistic(data, model, kept, fitted.classifier).loss
    test = likelihood_ratio_test(-fitted.loss, reduced, len(dropped) * (len(data.classes) - 1))
    name = effect_name(effect, data.features)
    return TermTest(term=name, df=test.df, chi_squared=test.chi_squared, p=test.p)
