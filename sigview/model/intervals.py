"""How sure the model on show is of a probability."""

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid
from sigview.core.inference import wald_interval
from sigview.core.logistic import LogisticFit
from sigview.model import results
from sigview.model.snapshot import Predictor


def fit_with_errors(predictor: Predictor) -> LogisticFit | None:
    """Only the exact fit has standard errors, so nothing may stand in for it or temper it."""
    exact = predictor.stand_in is None and predictor.temperature == 1
    return results.exact_fit(predictor.data, predictor.model) if exact else None


def probability_interval(fit: LogisticFit, x: Floats, positive: int) -> Floats | None:
    """For two classes, make a 95% interval for the score and pass both ends through the link."""
    if (errors := fit.score_errors(x)) is None or len(errors) > 1:
        return None
    ends = wald_interval(fit.classifier.predictors(x)[1], errors[0])
    log_odds = np.array([fit.classifier.link.log_odds(end) for end in ends])
    return sigmoid(log_odds if positive else -log_odds[::-1])
