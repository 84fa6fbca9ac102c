"""A classifier gives each class a score. Softmax turns the scores into probabilities."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from sigview.core.arrays import Flags, Floats, Ints
from sigview.core.basis import Basis
from sigview.core.blocks import joined
from sigview.core.functions import against_rest, logit
from sigview.core.kernels import first_largest
from sigview.core.links import LOGIT, Link

TIE = 1e-11  # A sum that is this small beside its own terms is 0, but for rounding.
_STEEP = 1e8


class Classifier(Protocol):
    @property
    def degree(self) -> int:
        """The degree in x of the equation of a boundary between two classes."""

    def scores(self, x: Floats) -> Floats:
        """A row for each class and a column for each point. Their softmax is the probabilities."""


@dataclass(frozen=True, eq=False)
class LinearClassifier:
    """Predictors zₖ = wₖᵀφ(x). Only differences matter, so the first class's is 0."""

    basis: Basis
    weights: Floats  # (classes − 1, terms)
    link: Link = LOGIT  # Any other link needs exactly two classes.

    @property
    def degree(self) -> int:
        return self.basis.degree

    @property
    def coefficients(self) -> Floats:
        """The weights in the user's units, with a row for each class and the intercept first."""
        return with_first_class(self.weights @ self.basis.to_raw.T)

    def predictors(self, x: Floats) -> Floats:
        """wₖᵀφ(x), which the link turns into a probability."""
        weights = with_first_class(self.basis.unmixed(self.weights))
        return joined(lambda x: weights @ self.basis.products(x), x, rows=max(weights.shape))

    def scores(self, x: Floats) -> Floats:
        """Each class's log-odds against the first. For the logit these are the predictors."""
        scores = self.predictors(x)
        if self.link != LOGIT:
            joined(self.link.log_odds, scores[1], rows=8, out=scores[1])
        return scores

    def tempered(self, temperature: float) -> "LinearClassifier":
        return self if temperature == 1 else replace(self, weights=self.weights / temperature)


@dataclass(frozen=True, eq=False)
class LimitingClassifier:
    """The limit of `finite` + t × `growing` as t → ∞, which is where separated classes lead.

    At each point the classes that `growing` puts behind get the score −∞, and `finite` decides
    among those that are left. Both have the same basis.
    """

    finite: LinearClassifier
    growing: LinearClassifier

    @property
    def basis(self) -> Basis:
        return self.finite.basis

    @property
    def link(self) -> Link:
        return self.finite.link

    @property
    def degree(self) -> int:
        return self.finite.degree

    @cached_property
    def direction(self) -> LinearClassifier:
        """A classifier far along the way to the limit, which has the same boundaries."""
        growing, finite = self.growing.weights, self.finite.weights
        far = _STEEP * max(1.0, np.abs(finite).max()) / np.abs(growing).max()
        return replace(self.finite, weights=finite + far * growing)

    def ruled_out(self, x: Floats) -> Flags:
        """Which classes have probability 0 at each point."""
        weights = with_first_class(self.growing.weights)

        def block(x: Floats) -> Flags:
            terms = self.basis.expand_block(x)
            scores, slack = weights @ terms, TIE * np.abs(weights) @ np.abs(terms)
            return np.asarray(scores + slack < (scores - slack).max(axis=0))

        return joined(block, x, rows=len(self.basis) + len(self.finite.weights))

    def predictors(self, x: Floats) -> Floats:
        return np.where(self.ruled_out(x), -np.inf, self.finite.predictors(x))

    def scores(self, x: Floats) -> Floats:
        return np.where(self.ruled_out(x), -np.inf, self.finite.scores(x))

    def tempered(self, temperature: float) -> "LimitingClassifier":
        return replace(self, finite=self.finite.tempered(temperature))


@dataclass(frozen=True)
class Tempered:
    """Any classifier, with its scores divided by a temperature."""

    classifier: Classifier
    temperature: float

    @property
    def degree(self) -> int:
        return self.classifier.degree

    def scores(self, x: Floats) -> Floats:
        return self.classifier.scores(x) / self.temperature


@dataclass(frozen=True)
class Decision:
    """How scores become a prediction. Regions, boundaries and counts all go through it."""

    positive: int = 1
    threshold: float = 0.5  # It counts only when there are two classes.

    def shifted(self, scores: Floats) -> Floats:
        """Scores whose largest is the prediction: z > logit(t) means z − logit(t) > 0."""
        if len(scores) > 2 or self.threshold == 0.5:
            return scores
        shifted = scores.copy()
        shifted[self.positive] -= np.nan_to_num(logit(self.threshold))  # This avoids ∞ − ∞.
        return shifted

    def predict(self, scores: Floats) -> Ints:
        shifted = self.shifted(scores)
        if len(scores) > 2:
            return first_largest(shifted)
        is_positive = against_rest(shifted, self.positive) > 0
        return (is_positive if self.positive else ~is_positive).view(np.int8)


def with_first_class(rows: Floats) -> Floats:
    """Put the first class's row of zeros above the others."""
    return np.concatenate([np.zeros((1, *rows.shape[1:])), rows])
