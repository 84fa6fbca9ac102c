"""The derivations that come with sigview. They are templates, which a step keeps a copy of."""

from sigview.model.lessons.derivations import bayes, likelihood, sigmoid
from sigview.model.lessons.derivations.template import Derivation

DERIVATIONS: dict[str, Derivation] = {
    "solve_for_p": sigmoid.SOLVE_FOR_P,
    "slope": sigmoid.SLOPE,
    "odds_ratio": sigmoid.ODDS_RATIO,
    "likelihood": likelihood.LIKELIHOOD,
    "gradient": likelihood.GRADIENT,
    "posterior": bayes.POSTERIOR,
    "one_variance": bayes.ONE_VARIANCE,
    "one_covariance": bayes.ONE_COVARIANCE,
    "two_variances": bayes.TWO_VARIANCES,
    "two_covariances": bayes.TWO_COVARIANCES,
    "two_class_softmax": sigmoid.TWO_CLASS_SOFTMAX,
}
