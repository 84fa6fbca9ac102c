"""The rivals of logistic regression, really fitted to a scene's points.

Each sets the positive class against all the others, so each works for any number of classes.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sigview.core import rivals
from sigview.core.arrays import Floats
from sigview.core.basis import standard_basis
from sigview.core.classifiers import Classifier, Decision, LinearClassifier
from sigview.core.functions import against_rest, sigmoid
from sigview.core.links import LINKS
from sigview.core.logistic import fit_logistic
from sigview.core.metrics import Shares, readable_shares
from sigview.core.resampling import thinned
from sigview.core.rivals import Curve, Descent, LeastSquares
from sigview.core.sample import Sample
from sigview.core.terms import Terms, polynomial_terms
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import points
from sigview.model.cache import cached
from sigview.model.fitting import estimators
from sigview.model.fitting.model_spec import LinkName, Model
from sigview.model.fitting.term_names import terms_of
from sigview.model.state.data import Data
from sigview.model.state.scene import Rival
from sigview.model.table.dataset import MAX_CLASSES, Dataset

DESCENT_STEPS = 100
DESCENT_ROWS = 2000  # Beyond so many rows, the descents run on a random part of them.
_ONE_SCORE = polynomial_terms(1, 1)


class RivalFit(NamedTuple):
    """Class 1 of the classifier is the positive class."""

    classifier: Classifier
    line: LeastSquares | None = None

    def probability(self, x: Floats) -> Floats:
        """The line's values are not kept inside [0, 1]."""
        if self.line is not None:
            return self.line.values(x)
        return sigmoid(against_rest(self.classifier.scores(x), 1))

    def boundary(self, threshold: float) -> tuple[Classifier, Decision]:
        """Return the classifier and the decision that say yes above this probability."""
        if self.line is not None:
            return self.line.above(threshold), Decision()
        return self.classifier, Decision(1, threshold)


def rival_fit(data: Data, model: Model, name: Rival | LinkName) -> RivalFit:
    """Fit the model's terms in another way. The line takes no penalty, and the links take its."""
    if name == "line":
        line = _line(data, model.positive, model.degree)
        return RivalFit(line.above(0.5), line)
    return RivalFit(_linked(data, Model(model.positive, model.degree, model.l2, name)))


def separate_fits(data: Data, model: Model) -> list[RivalFit]:
    """Fit a logistic regression for each class against the rest."""
    models = (Model(k, model.degree, model.l2) for k in range(len(data.classes)))
    return [rival_fit(data, each, "logit") for each in models]


@cached(keep=2)
def _line(data: Data, positive: int, degree: int) -> LeastSquares:
    return rivals.fit_least_squares(_against_rest(data, positive).sample, _terms(data, degree))


@cached(keep=MAX_CLASSES + 2)
def _linked(data: Data, model: Model) -> Classifier:
    if len(data.classes) == 2 and model.positive == 1:  # The window may have this fit already.
        return exact_fit(data, model).classifier
    two_classes = Model(1, model.degree, model.l2, model.link)
    return estimators.logistic(_against_rest(data, model.positive), two_classes).classifier


def _against_rest(data: Data, positive: int) -> Dataset:
    dataset = points(data)
    estimators.require_every_class(dataset)
    y = rivals.one_against_rest(dataset.sample, positive).y
    return replace(dataset, y=y, classes=("", dataset.classes[positive]))


def _terms(data: Data, degree: int) -> Terms:
    return terms_of(data.features, data.effects, degree)


class LinkCurves(NamedTuple):
    curves: dict[str, Curve]  # the line's, and each link's by its name
    shares: Shares | None  # None if the curves are fitted to the sigmoid, for want of points


@cached(keep=2)
def link_curves(data: Data, model: Model) -> LinkCurves:
    """Fit every link and the line along the logistic score, so that one axis serves them all.

    With one feature and a straight score, these are the same as the fits to the feature itself.
    """
    sample = _against_rest(data, model.positive).sample
    z = against_rest(rival_fit(data, model, "logit").classifier.scores(sample.x), 1)
    along = rivals.along_score(z, sample)
    with suppress(ArithmeticError):  # Classes that barely overlap may still fix no curve.
        if _classes_overlap(along):
            shares = readable_shares(along.x[0], along.y == 1, along.counts)
            return LinkCurves(_curves(along), shares)
    grid = np.linspace(-4, 4, 41)
    y, counts = np.repeat([0, 1], len(grid)), sigmoid(np.r_[-grid, grid])
    return LinkCurves(_curves(Sample(np.tile(grid, 2)[None], y, 2, counts)), None)


def _classes_overlap(along: Sample) -> bool:
    """Unless they do, by more than rounding, no curve along the score has a finite slope."""
    negative, positive = (along.x[0, along.y == k] for k in (0, 1))
    if not (len(negative) and len(positive)):
        return False
    return bool(min(negative.max() - positive.min(), positive.max() - negative.min()) > 1e-6)


def _curves(along: Sample) -> dict[str, Curve]:
    curves = {"line": Curve(None, *rivals.fit_least_squares(along, _ONE_SCORE).coefficients)}
    for name, link in LINKS.items():
        fitted = fit_logistic(along, _ONE_SCORE, link=link).classifier
        if not isinstance(fitted, LinearClassifier):
            raise OverflowError("The best slope is infinite.")
        curves[name] = Curve(link, *fitted.coefficients[1])
    return curves


@cached(keep=2)
def descents(data: Data, positive: int, degree: int, score: float) -> dict[str, Descent]:
    """Descend each loss from the model that gives every point this score."""
    sample = _descent_sample(data, positive)
    basis = standard_basis(sample, _terms(data, degree))
    return {
        name: rivals.descend(loss, sample, basis, score, DESCENT_STEPS)
        for name, loss in rivals.LOSSES.items()
    }


@cached(keep=1)
def _descent_sample(data: Data, positive: int) -> Sample:
    return thinned(_against_rest(data, positive).sample, DESCENT_ROWS)
