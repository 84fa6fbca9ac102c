"""The Gaussian models of a scene, and how they compare with logistic regression."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier, Decision, LinearClassifier
from sigview.core.functions import against_rest
from sigview.core.gaussians import BayesRule
from sigview.core.metrics import Performance, performance
from sigview.messages import InputError, Message
from sigview.model import results
from sigview.model.fitting import estimators
from sigview.model.points import Outline, drawn, points, truth
from sigview.model.scene import Data, Generated, Scene, Snapshot
from sigview.model.table.dataset import Dataset

RESAMPLES = 20


@lru_cache(maxsize=8)
def estimated(data: Data, shared: bool) -> BayesRule:
    """LDA if Σ is shared, and QDA if not."""
    return estimators.gaussians(points(data), shared)


def gaussians(data: Data) -> BayesRule:
    """The true Gaussians of generated points, and the fitted ones of loaded points."""
    return truth(data) if isinstance(data, Generated) else estimated(data, data.shared)


def pair(rule: BayesRule, scene: Scene) -> Floats:
    """The coefficients of the positive class against its rival, the intercept first."""
    coefficients = rule.coefficients(scene.positive, scene.rival)
    # Generated Gaussians are of order 1, and what cancels between them should read 0.
    return coefficients.round(12) if isinstance(scene.data, Generated) else coefficients


def cut_ends(scene: Scene, outline: Outline) -> Floats:
    """The slice's ends as columns: the user's, or else on the line through two classes' means."""
    if scene.cut is not None:
        return np.transpose(scene.cut)[: scene.dimensions]
    means, spread = outline.means, outline.spread
    if isinstance(scene.data, Generated):
        means = np.transpose([gaussian.mean for gaussian in truth(scene.data).gaussians])
        spread = np.ones(scene.dimensions)
    one, other = means[:, scene.rival], means[:, scene.positive]
    gap = float(np.linalg.norm((other - one) / spread))
    along = (other - one) / gap if gap > 1e-9 else spread * np.eye(len(one))[0]
    if len(along) == 1:
        along = np.abs(along)  # a single feature reads from left to right
    margin = 2.6 if isinstance(scene.data, Generated) else 1.3
    middle, steps = (one + other)[:, None] / 2, np.outer(along, [-1, 1]) * (gap / 2 + margin)
    if not isinstance(scene.data, Generated):  # keep the ends within reach
        low, high = np.reshape(outline.frame[: 2 * len(along)], (-1, 2)).T[..., None]
        room = 0.93 * np.where(steps > 0, high - middle, middle - low)
        steps /= np.maximum(1, (np.abs(steps) / room).max(axis=0))
    return np.asarray(middle + steps)


class Profile(NamedTuple):
    """A classifier's view along the slice."""

    along: Floats  # from 0 to 1
    log_odds: Floats
    joint: Floats | None  # πₖ p(x | Cₖ), one row a class


def profile(classifier: Classifier, ends: Floats, positive: int, along: Floats) -> Profile:
    x = ends[:, :1] + (ends[:, 1:] - ends[:, :1]) * along
    joint = np.exp(classifier.log_joint(x)) if isinstance(classifier, BayesRule) else None
    return Profile(along, against_rest(classifier.scores(x), positive), joint)


def crossings(profile: Profile, level: float) -> Floats:
    """Where the log-odds passes a level."""
    gap = profile.log_odds - level
    before = np.flatnonzero((gap[:-1] > 0) != (gap[1:] > 0))
    share = gap[before] / (gap[before] - gap[before + 1])
    return np.asarray(profile.along[before] + share * np.diff(profile.along)[before])


class Entry(NamedTuple):
    """One model in the comparison. Coefficients are of the positive class against its rival."""

    classifier: Classifier
    coefficients: Floats | None
    errors: Floats | None
    performance: Performance
    true_error: float | None  # on all points that the Gaussians could give


def comparison(snapshot: Snapshot) -> dict[str, Entry | Message]:
    """Each model's entry, or the reason that it has none."""
    return _comparison(results.essentials(snapshot))


@lru_cache(maxsize=2)
def _comparison(snapshot: Snapshot) -> dict[str, Entry | Message]:
    data = snapshot.scene.data
    makers: dict[str, Callable[[], Classifier]] = {
        "bayes": lambda: _known_truth(data),
        "lda": lambda: estimated(data, True),
        "qda": lambda: estimated(data, False),
        "logistic": lambda: results.shown(snapshot).classifier,
    }
    entries: dict[str, Entry | Message] = {}
    for name, make in makers.items():
        try:
            entries[name] = _entry(snapshot, make())
        except InputError as error:
            entries[name] = error.message
    return entries


def _known_truth(data: Data) -> BayesRule:
    if not isinstance(data, Generated):
        raise InputError("Unknown: only generated points come with their true distribution.")
    return truth(data)


def _entry(snapshot: Snapshot, classifier: Classifier) -> Entry:
    scene, data = snapshot.scene, points(snapshot.scene.data)
    coefficients = errors = true_error = None
    if isinstance(classifier, BayesRule):
        coefficients = pair(classifier, scene)
    elif (model := results.shown(snapshot)).kind != "limit":
        coefficients = model.pair(scene)
        if model.kind == "exact" and scene.temperature == 1 and not scene.l2:
            table = results.exact(scene).standard_errors(data.x, data.y)
            errors = table[max(scene.positive, scene.rival) - 1]
    if isinstance(scene.data, Generated):
        true_error = truth(scene.data).true_error(classifier, scene.decision)
    measured = performance(classifier, data.x, data.y, scene.decision)
    return Entry(classifier, coefficients, errors, measured, true_error)


@lru_cache(maxsize=4)
def bayes_error(data: Generated) -> float:
    """The least error that any classifier can have."""
    return truth(data).true_error(truth(data), Decision())


@lru_cache(maxsize=2)
def resampled_fits(data: Data, degree: int, l2: float) -> list[LinearClassifier]:
    """Logistic fits to new samples: fresh draws, or else the loaded rows drawn with replacement."""
    fits = []
    for draw in range(2, RESAMPLES + 2):
        sample = drawn(data, draw) if isinstance(data, Generated) else _bootstrap(data, draw)
        with suppress(InputError):  # a resample may repeat too few rows to be fitted
            fits.append(estimators.logistic(sample, degree, l2).classifier)
    return fits


def _bootstrap(data: Data, seed: int) -> Dataset:
    """Within each class, so that none goes missing."""
    dataset, random = points(data), np.random.RandomState(seed)
    groups = [np.flatnonzero(dataset.y == k) for k in range(len(dataset.classes))]
    return dataset.rows(np.concatenate([random.choice(group, len(group)) for group in groups]))
