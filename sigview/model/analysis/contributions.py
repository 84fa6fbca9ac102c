"""One row's score as a sum: the mean row's score, plus what each term adds by differing from it."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.basis import Basis, raw_basis
from sigview.core.blocks import summed
from sigview.core.classifiers import LinearClassifier
from sigview.core.kernels import total
from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.model.cache import cached
from sigview.model.fitting.term_names import Effect
from sigview.model.state.snapshot import Predictor


class Breakdown(NamedTuple):
    """z = z̄ + Σⱼ wⱼ (φⱼ(x) − φ̄ⱼ), where a bar is the mean over the cases."""

    basis: Basis  # It gives the terms in the user's units.
    coefficients: Floats
    means: Floats
    mean_score: float

    def contributions(self, x: Floats, score: float) -> dict[Effect, float]:
        """Return the sum of the terms in each set of features, for the point with this score."""
        each = self.coefficients * (self.basis.expand(x)[:, 0] - self.means)
        sums: dict[Effect, float] = {}
        for term, value in zip(self.basis.terms[1:], each[1:].tolist(), strict=True):
            features = tuple(dict.fromkeys(part.feature for part in term))
            sums[features] = sums.get(features, 0.0) + value
        # High powers of large values cancel and lose digits, which the exact score puts back.
        sums[max(sums, key=lambda e: abs(sums[e]))] += score - self.mean_score - sum(sums.values())
        return sums


@cached(keep=2)
def breakdown(predictor: Predictor) -> Breakdown | None:
    """It is about the positive class against the negative. A limit has no finite terms to add."""
    shown, model = results.displayed(predictor), predictor.model
    if not isinstance(classifier := shown.classifier, LinearClassifier):
        return None
    sample = points(predictor.data).sample
    basis = raw_basis(classifier.basis.terms, len(sample.x))

    def sums(x: Floats, counts: Floats | None) -> tuple[Floats, Floats]:
        return total(basis.expand(x), counts), total(classifier.predictors(x), counts)

    terms, scores = summed(sums, sample.x, sample.counts, rows=len(basis))
    mean_score = float(scores[model.positive] - scores[model.negative]) / sample.cases
    return Breakdown(basis, shown.pair(model), np.asarray(terms / sample.cases), mean_score)


def largest(sums: dict[Effect, float], count: int) -> tuple[dict[Effect, float], list[float]]:
    """Return so many of the largest contributions, in their own order, and then the others."""
    kept = set(sorted(sums, key=lambda effect: -abs(sums[effect]))[:count])
    others = [value for effect, value in sums.items() if effect not in kept]
    return {effect: value for effect, value in sums.items() if effect in kept}, others
