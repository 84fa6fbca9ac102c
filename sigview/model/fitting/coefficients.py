"""The columns of a table of coefficients."""

from sigview.core.arrays import Floats
from sigview.core.functions import odds
from sigview.core.inference import two_sided_p, wald_interval, wald_z
from sigview.messages import Message

Columns = dict[Message, Floats]  # Each has a value for each term, the intercept's first.

INTERCEPT = Message("(Intercept)")
ESTIMATE, ERROR = Message("Estimate"), Message("Std. Error")
Z_VALUE, P_VALUE = Message("z value"), Message("Pr(>|z|)")
LOW, HIGH = Message("2.5 %"), Message("97.5 %")
RATIO, RATIO_LOW, RATIO_HIGH = Message("Odds ratio"), Message("OR 2.5 %"), Message("OR 97.5 %")


def estimate_columns(estimates: Floats, errors: Floats | None) -> Columns:
    """Return the columns that R's `summary` prints."""
    if errors is None:
        return {ESTIMATE: estimates}
    z = wald_z(estimates, errors)
    return {ESTIMATE: estimates, ERROR: errors, Z_VALUE: z, P_VALUE: two_sided_p(z)}


def range_columns(estimates: Floats, errors: Floats | None, link: str) -> Columns:
    """Return the intervals and, since only the logit makes exp(w) one, its odds ratios."""
    ratios = {RATIO: odds(estimates)} if link == "logit" else {}
    if errors is None:
        return ratios
    low, high = wald_interval(estimates, errors)
    if ratios:
        ratios |= {RATIO_LOW: odds(low), RATIO_HIGH: odds(high)}
    return {LOW: low, HIGH: high} | ratios
