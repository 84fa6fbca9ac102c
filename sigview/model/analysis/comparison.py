"""Four ways to the log-odds: the Bayes rule, LDA, QDA and the regression on show."""

from collections.abc import Callable
from typing import NamedTuple

from sigview.core.classifiers import Classifier, Decision
from sigview.core.gaussians import BayesRule
from sigview.core.metrics import Performance, performance
from sigview.core.terms import Term, polynomial_terms
from sigview.messages import InputError, Message
from sigview.model.analysis import bayes, results
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import points, truth
from sigview.model.cache import cached
from sigview.model.state.data import Data, Generated
from sigview.model.state.snapshot import Predictor

ByTerm = dict[Term, float]


class Contender(NamedTuple):
    """The coefficients and their errors are of the positive class against the negative."""

    coefficients: ByTerm | None
    errors: ByTerm | None
    performance: Performance
    true_error: float | None  # on all the points that generated classes could give


@cached(keep=2)
def comparison(predictor: Predictor, decision: Decision) -> dict[str, Contender | Message]:
    """Return each model's numbers, or the reason that it has none."""
    data = predictor.data
    makers: dict[str, Callable[[], Contender]] = {
        "bayes": lambda: _of_rule(_known_truth(data), predictor, decision),
        "lda": lambda: _of_rule(bayes.estimated(data, True), predictor, decision),
        "qda": lambda: _of_rule(bayes.estimated(data, False), predictor, decision),
        "logistic": lambda: _of_regression(predictor, decision),
    }
    contenders: dict[str, Contender | Message] = {}
    for name, make in makers.items():
        try:
            contenders[name] = make()
        except InputError as error:
            contenders[name] = error.message
    return contenders


def _known_truth(data: Data) -> BayesRule:
    if not isinstance(data, Generated):
        raise InputError("Unknown: only generated points come with their true distribution.")
    return truth(data)


def _of_rule(rule: BayesRule, predictor: Predictor, decision: Decision) -> Contender:
    data, coefficients = predictor.data, None
    if (values := bayes.pair(rule, data, predictor.model)) is not None:
        coefficients = dict(zip(polynomial_terms(data.width, rule.degree), values, strict=True))
    return Contender(coefficients, None, *_measures(rule, data, decision))


def _of_regression(predictor: Predictor, decision: Decision) -> Contender:
    data, model, shown = predictor.data, predictor.model, results.displayed(predictor)
    terms, table = shown.linear.basis.terms, exact_fit(data, model).standard_errors
    coefficients = errors = None
    if shown.kind != "limit":
        coefficients = dict(zip(terms, shown.pair(model), strict=True))
    if predictor.stand_in is None and predictor.temperature == 1 and table is not None:
        errors = dict(zip(terms, table[model.weight_row], strict=True))
    return Contender(coefficients, errors, *_measures(shown.classifier, data, decision))


def _measures(
    classifier: Classifier, data: Data, decision: Decision
) -> tuple[Performance, float | None]:
    measured = performance(classifier, points(data).sample, decision)
    known = isinstance(data, Generated)
    return measured, _known_truth(data).true_error(classifier, decision) if known else None
