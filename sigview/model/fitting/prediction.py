"""A class's score and probability at new points, with Wald's 95% interval."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier, LimitingClassifier, LinearClassifier
from sigview.core.functions import against_rest, softmax
from sigview.core.inference import wald_interval
from sigview.core.links import LOGIT, Link
from sigview.core.logistic import LogisticFit


class Estimate(NamedTuple):
    """The score's interval is passed through the link, so the probability's stays in (0, 1)."""

    link: Link
    score: Floats
    score_interval: Floats | None  # Its rows are the low and the high ends.

    @property
    def probability(self) -> Floats:
        return self.link.probability(self.score)

    @property
    def interval(self) -> Floats | None:
        return None if self.score_interval is None else self.link.probability(self.score_interval)


def estimate(
    classifier: Classifier,
    x: Floats,
    k: int,
    fitted: LogisticFit | None = None,
    against: int | None = None,
) -> Estimate:
    """Set class k against the rest, or against one other. The fit, if given, adds the interval."""
    link = LOGIT
    if isinstance(classifier, LinearClassifier | LimitingClassifier):
        scores, link = classifier.predictors(x), classifier.link
    else:
        scores = classifier.scores(x)
    others = [j for j in range(len(scores)) if j != k] if against is None else [against]
    with np.errstate(invalid="ignore"):  # Two classes that are both ruled out have no odds.
        score = against_rest(scores[[k, *others]], 0)
    link = link if k else link.mirrored()
    if fitted is None or fitted.root is None:
        return Estimate(link, score, None)
    # By the delta method, the contrast is the slope of that score in each class's own.
    contrast = np.zeros_like(scores)
    contrast[k], contrast[others] = 1, -softmax(scores[others])
    errors = fitted.score_errors(x, contrast)
    assert errors is not None
    return Estimate(link, score, wald_interval(score, errors))
