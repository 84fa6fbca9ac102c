"""How sure a fit is: Wald's tests and intervals, the deviance, and the likelihood-ratio test.

See Agresti, Categorical Data Analysis, chapters 4 and 5.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core import normal
from sigview.core.arrays import Floats

Z_95 = 1.959963984540054  # A standard normal value lies within ±Z_95 in 95% of draws.


def wald_z(estimates: ArrayLike, errors: ArrayLike) -> Floats:
    """How many standard errors each estimate lies from 0."""
    return np.asarray(np.divide(estimates, errors))


def two_sided_p(z: ArrayLike) -> Floats:
    """The chance that a standard normal value lies further from 0 than z."""
    return 2 * normal.cumulative(-np.abs(z))


def wald_interval(estimates: ArrayLike, errors: ArrayLike) -> Floats:
    """The 95% interval, estimate ± 1.96 errors, with (low, high) along a new first axis."""
    reach = np.multiply(Z_95, errors)
    return np.array([np.subtract(estimates, reach), np.add(estimates, reach)])


def null_log_likelihood(class_counts: Floats) -> float:
    """Σₖ nₖ log(nₖ / n), the log-likelihood of the model that has only intercepts."""
    return saturated_log_likelihood(np.asarray(class_counts)[:, None])


def saturated_log_likelihood(groups: Floats) -> float:
    """The log-likelihood when each group is given its own observed shares.

    `groups` holds counts of cases, with a row for each class and a column for each group.
    """
    totals, seen = np.broadcast_to(groups.sum(axis=0), groups.shape), groups > 0
    return float(groups[seen] @ np.log(groups[seen] / totals[seen]))


def log_orderings(groups: Floats) -> float:
    """Σ log (n choose k) over the groups, which R adds to the log-likelihood of grouped rows."""
    return _summed_log_factorial(groups.sum(axis=0)) - _summed_log_factorial(groups)


def deviance(log_likelihood: float, saturated: float = 0.0) -> float:
    """Twice the log-likelihood by which a fit falls short of the saturated model."""
    return max(0.0, 2 * (saturated - log_likelihood))


def aic(log_likelihood: float, parameters: int, orderings: float = 0.0) -> float:
    """Akaike's criterion, −2 log L + 2 × parameters. Grouped rows add their `log_orderings`."""
    return 2 * parameters - 2 * (log_likelihood + orderings)


class LikelihoodRatio(NamedTuple):
    df: int
    chi_squared: float
    p: float


def likelihood_ratio_test(full: float, reduced: float, df: int) -> LikelihoodRatio:
    """Compare the log-likelihoods of a model and of the same model with `df` weights fewer."""
    chi_squared = deviance(reduced, saturated=full)
    return LikelihoodRatio(df, chi_squared, chi_squared_tail(chi_squared, df))


def chi_squared_tail(value: float, df: int) -> float:
    """P(χ² > value). Two more degrees of freedom add one term of a Poisson series to it."""
    if value <= 0:
        return 1.0
    half = value / 2
    powers = (df / 2 - k for k in range(1, df // 2 + 1))
    series = sum(math.exp(a * math.log(half) - half - math.lgamma(a + 1)) for a in powers)
    return min(1.0, series + (math.erfc(math.sqrt(half)) if df % 2 else 0.0))


def _summed_log_factorial(counts: Floats) -> float:
    values, repeats = np.unique(counts, return_counts=True)
    return float(repeats @ np.array([math.lgamma(value + 1) for value in values.tolist()]))
