"""A classifier gives each class a score. Softmax turns the scores into probabilities."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.basis import Basis
from sigview.core.blocks import joined
from sigview.core.functions import against_rest, logit


class Classifier(Protocol):
    @property
    def degree(self) -> int:
        """Of the scores, as polynomials in x."""

    def scores(self, x: Floats) -> Floats:
        """One row a class, one column a point."""


@dataclass(frozen=True, eq=False)
class LinearClassifier:
    """Scores zₖ = wₖᵀφ(x). Only differences matter, so the first class's score is 0."""

    basis: Basis
    weights: Floats  # (classes − 1, terms)

    @property
    def degree(self) -> int:
        return self.basis.degree

    @property
    def coefficients(self) -> Floats:
        """In the user's units: one row a class, the intercept first."""
        return with_first_class(self.weights @ self.basis.to_raw.T)

    def scores(self, x: Floats) -> Floats:
        weights = with_first_class(self.basis.unmixed(self.weights))
        return joined(lambda x: weights @ self.basis.products(x), x, rows=max(weights.shape))

    def tempered(self, temperature: float) -> "LinearClassifier":
        return (
            self if temperature == 1 else LinearClassifier(self.basis, self.weights / temperature)
        )


@dataclass(frozen=True)
class Decision:
    """How scores become a prediction. Regions, boundaries and counts all go through it."""

    positive: int = 1
    threshold: float = 0.5  # counts only when there are two classes

    def shifted(self, scores: Floats) -> Floats:
        """Scores whose largest is the prediction: z > logit(t) means z − logit(t) > 0."""
        if len(scores) > 2 or self.threshold == 0.5:
            return scores
        shifted = scores.copy()
        shifted[self.positive] -= logit(self.threshold)
        return shifted

    def predict(self, scores: Floats) -> Ints:
        shifted = self.shifted(scores)
        if len(scores) > 2:
            return np.asarray(shifted.argmax(axis=0))
        is_positive = against_rest(shifted, self.positive) > 0
        return (is_positive if self.positive else ~is_positive).view(np.int8)


def with_first_class(rows: Floats) -> Floats:
    return np.concatenate([np.zeros((1, *rows.shape[1:])), rows])
