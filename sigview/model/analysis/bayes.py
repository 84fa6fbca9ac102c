"""The classes' densities, true or estimated, and the way that they look along a slice."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier, Decision
from sigview.core.distributions import Exponential
from sigview.core.functions import against_rest
from sigview.core.gaussians import BayesRule
from sigview.core.resampling import bootstrap
from sigview.messages import InputError
from sigview.model.analysis.outline import Outline
from sigview.model.analysis.points import drawn, points, truth
from sigview.model.cache import cached
from sigview.model.fitting import estimators
from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Data, Generated
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import Dataset

RESAMPLES = 20


@cached(keep=8)
def estimated(data: Data, shared: bool) -> BayesRule:
    """Fit LDA if Σ is shared, and QDA if not."""
    return estimators.gaussians(points(data), shared)


def gaussians(data: Data) -> BayesRule:
    """Return the true distributions of generated points, or the Gaussians fitted to loaded ones."""
    return truth(data) if isinstance(data, Generated) else estimated(data, data.shared)


def kind_of_rule(data: Data) -> str:
    """Name the model that `gaussians` returns."""
    if isinstance(data, Generated):
        return "bayes"
    return "lda" if data.shared else "qda"


def pair(rule: BayesRule, data: Data, model: Model) -> Floats | None:
    """Return the coefficients of the positive class against the negative, if there are any."""
    if not rule.is_polynomial:
        return None
    coefficients = rule.coefficients(model.positive, model.negative)
    # Generated classes are of order 1, and what cancels between them should read 0.
    return coefficients.round(12) if isinstance(data, Generated) else coefficients


@cached(keep=4)
def bayes_error(data: Generated) -> float:
    """Return the least error that any classifier can have."""
    return truth(data).true_error(truth(data), Decision())


@cached(keep=2)
def resampled_fits(data: Data, model: Model) -> list[Classifier]:
    """Fit the model to fresh draws, or else to the loaded cases drawn with replacement."""
    fits: list[Classifier] = []
    for draw in range(2, RESAMPLES + 2):
        with suppress(InputError):  # A resample may repeat too few rows to be fitted.
            fits.append(estimators.logistic(_resampled(data, draw), model).classifier)
    return fits


def _resampled(data: Data, draw: int) -> Dataset:
    if isinstance(data, Generated):
        return drawn(data, draw)
    again = bootstrap(points(data).sample, draw)
    return replace(
        points(data), x=again.x, y=again.y, counts=again.counts, lines=None, grouped=False
    )


def slice_ends(scene: Scene, outline: Outline, zoom: tuple[float, ...] | None = None) -> Floats:
    """Return the slice's two ends as columns. It lies in the plane, which goes through the probe.

    In a plane with one feature the slice is the axis itself, or as much as the zoom shows.
    """
    axes, chosen = list(scene.plane_axes), scene.display.slice_ends
    ends = np.repeat(np.array(scene.display.probe[: scene.width], float)[:, None], 2, axis=1)
    if len(axes) == 1:
        ends[axes] = (zoom or outline.without_far_tails(scene.data).frame(scene.plane_axes))[:2]
        first = truth(scene.data).distributions[0] if isinstance(scene.data, Generated) else None
        if isinstance(first, Exponential):  # There is no posterior where there are no points.
            ends[0] = np.maximum(ends[0], (first.start, first.mean[0]))
    else:
        ends[axes] = np.transpose(chosen)[axes] if chosen else _through_means(scene, outline)
    return ends


def _through_means(scene: Scene, outline: Outline) -> Floats:
    axes, generated = list(scene.plane_axes), isinstance(scene.data, Generated)
    means, spread = outline.means[axes], outline.spread[axes]
    if isinstance(scene.data, Generated):
        means = np.transpose([each.mean for each in truth(scene.data).distributions])[axes]
        spread = np.ones(2)
    one, other = means[:, scene.negative], means[:, scene.positive]
    gap = float(np.linalg.norm((other - one) / spread))
    along = (other - one) / gap if gap > 1e-9 else spread * [1, 0]
    reach = gap / 2 + (2.6 if generated else 1.3)
    middle, steps = (one + other)[:, None] / 2, np.outer(along, [-reach, reach])
    if not generated:  # The ends stay inside the frame, where they can be reached.
        low, high = np.reshape(outline.frame(scene.plane_axes)[:4], (2, 2)).T[..., None]
        room = 0.93 * np.where(steps > 0, high - middle, middle - low)
        steps /= np.maximum(1, (np.abs(steps) / room).max(axis=0))
    return np.asarray(middle + steps)


def places_on(ends: Floats, along: Floats) -> Floats:
    """Return the points at these shares of the way from one end of the slice to the other."""
    return ends[:, :1] + (ends[:, 1:] - ends[:, :1]) * along


class Profile(NamedTuple):
    """Bayes' theorem at some points, one step at a time."""

    log_joint: Floats  # log πₖ p(x | Cₖ), one row a class
    log_odds: Floats  # of the positive class against the rest


def profile(rule: BayesRule, x: Floats, positive: int) -> Profile:
    return Profile(rule.log_joint(x), against_rest(rule.scores(x), positive))


def crossings(along: Floats, log_odds: Floats, level: float) -> Floats:
    """Return the places where the log-odds passes a level."""
    gap = log_odds - level
    before = np.flatnonzero((gap[:-1] > 0) != (gap[1:] > 0))
    share = gap[before] / (gap[before] - gap[before + 1])
    return np.asarray(along[before] + share * np.diff(along)[before])
