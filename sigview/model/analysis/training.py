"""The training runs of a scene."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sigview.core import resampling, training
from sigview.core.arrays import Floats
from sigview.core.basis import Basis, raw_basis, standard_basis
from sigview.core.classifiers import LinearClassifier
from sigview.core.condensing import agreeing_at, condensed
from sigview.core.links import Link
from sigview.core.loss import Objective
from sigview.core.resampling import Fold
from sigview.core.sample import Sample
from sigview.core.terms import polynomial_terms
from sigview.core.training import Path
from sigview.messages import InputError
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import drawn, held_out, points
from sigview.model.cache import cached
from sigview.model.fitting.estimators import link_of
from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Data, Generated
from sigview.model.state.scene import Hand, Optimiser, Scene, Training

FOLDS = 5

_MANY_POINTS = 2000  # Fewer than this are not worth condensing.
_USUALLY_LEFT = 1200  # Condensing leaves about so many.
_GRIDS = {1: (100, 600), 2: (14, 40)}  # For each number of features, the coarser is tried first.


class Problem(NamedTuple):
    """This is what the optimisers work on. Their weights are those of `basis`."""

    basis: Basis
    link: Link
    exact: Objective  # It has every point.
    objective: Objective  # It is the same, or has the points condensed if they are many.
    cells: int | None  # This is the size of the grid on which they were condensed.
    best: Floats | None  # These weights give the minimum, if there is one.
    safe_rate: float

    def classifier(self, weights: Floats) -> LinearClassifier:
        return LinearClassifier(self.basis, weights.reshape(-1, len(self.basis)), self.link)


class Plan(NamedTuple):
    """A run depends on these parts of a scene."""

    data: Data
    model: Model
    training: Training

    @classmethod
    def of(cls, scene: Scene, optimiser: Optimiser | None = None) -> "Plan":
        settings = replace(scene.training, optimiser=optimiser or scene.training.optimiser)
        return cls(scene.data, scene.model, settings)


def problem(plan: Plan | Scene) -> Problem:
    return problem_of(plan.data, plan.model, plan.training.scaled)


@cached(keep=2)
def problem_of(data: Data, model: Model, scaled: bool) -> Problem:
    sample, fitted, link = points(data).sample, exact_fit(data, model), link_of(model)
    own = fitted.classifier.basis
    if not scaled and max(-sample.x.min(), sample.x.max(), 1) > 1e60 ** (1 / own.degree):
        raise InputError("These features are too large to train on as they are. Scale them.")
    basis = standard_basis(sample, own.terms) if scaled else raw_basis(own.terms, data.width)
    exact, best = Objective.of(basis, sample, model.l2, link), None
    if isinstance(fitted.classifier, LinearClassifier):
        best = basis.weights_from(own, fitted.classifier.weights).ravel()
        for cells in _GRIDS.get(data.width, ()) if len(sample) > _MANY_POINTS else ():
            few = Objective.of(basis, _condensed(data, sample, cells), model.l2, link)
            agreeing = agreeing_at(few, best, fitted.loss + fitted.penalty)
            if agreeing and len(few) < len(sample):
                rate = training.safe_rate(agreeing)
                return Problem(basis, link, exact, agreeing, cells, best, rate)
    return Problem(basis, link, exact, exact, None, best, training.safe_rate(exact))


def share_trained_on(data: Data) -> float:
    """Estimate how many points each step of training visits, as a share of them all."""
    return min(1.0, _USUALLY_LEFT / data.samples) if data.width in _GRIDS and data.samples else 1.0


def _condensed(data: Data, sample: Sample, cells: int | None) -> Sample:
    if cells is None or len(sample) <= _MANY_POINTS:
        return sample
    return condensed(sample, cells, np.array([bool(feature.levels) for feature in data.features]))


@cached(keep=8)
def run(plan: Plan) -> Path:
    return _run_on(problem(plan).exact, problem(plan).objective, plan)


def hand_model(data: Data, model: Model, hand: Hand) -> LinearClassifier:
    basis = raw_basis(polynomial_terms(data.width, 1), data.width)
    return LinearClassifier(basis, np.array(hand.rows), link_of(model))


def start_of(plan: Plan) -> Floats:
    """Training goes on from a fit by hand, if there is one."""
    if plan.training.hand is None:
        return np.array(plan.training.start or np.zeros(problem(plan).objective.parameters))
    by_hand = hand_model(plan.data, plan.model, plan.training.hand)
    return problem(plan).basis.weights_from(by_hand.basis, by_hand.weights).ravel()


def _run_on(exact: Objective, quick: Objective, plan: Plan) -> Path:
    settings = plan.training
    start, rate, steps = start_of(plan), settings.rate or problem(plan).safe_rate, settings.steps
    match settings.optimiser:
        case "descent":
            return training.gradient_descent(quick, start, rate, steps)
        case "sgd":
            return training.stochastic_descent(exact, start, rate, steps, settings.batch, quick)
        case "newton":
            return training.newton_descent(quick, start, steps)


def runs_of(scene: Scene, all_optimisers: bool) -> dict[Optimiser, Path]:
    """The run that playback follows comes last, to be drawn on top."""
    every: tuple[Optimiser, ...] = ("sgd", "newton", "descent")
    followed = scene.training.optimiser
    others = [name for name in every if name != followed and all_optimisers]
    return {name: run(Plan.of(scene, name)) for name in (*others, followed)}


def model_at(plan: Plan, step: int) -> LinearClassifier:
    return problem(plan).classifier(run(plan).weights[step])


def norms(plan: Plan) -> Floats:
    """Return the length of the optimiser's own weights at each step, without the intercepts."""
    path = run(plan).weights
    by_class = path.reshape(len(path), -1, len(problem(plan).basis))
    return np.asarray(np.sqrt(np.square(by_class[:, :, 1:]).sum(axis=(1, 2))))


@cached(keep=1)
def folds(data: Data) -> list[Fold]:
    found = resampling.folds(points(data).sample, FOLDS)
    if not found:
        raise InputError("There are too few points to leave any out.")
    return found


@cached(keep=4)
def fold_runs(plan: Plan) -> list[Path]:
    """Repeat the run on each fold's rows, with their share of the penalty."""
    whole, runs = problem(plan), []
    for kept, _ in folds(plan.data):
        l2 = plan.model.l2 * kept.cases / whole.exact.cases
        quick = Objective.of(whole.basis, _condensed(plan.data, kept, whole.cells), l2, whole.link)
        exact = Objective.of(whole.basis, kept, l2, whole.link) if whole.cells else quick
        runs.append(_run_on(exact, quick, plan))
    return runs


@cached(keep=4)
def unseen_losses(plan: Plan) -> Floats:
    """Return the mean loss at each step on a fresh draw, on the test rows, or else out of fold."""
    whole, data = problem(plan), plan.data
    if test := drawn(data, 1) if isinstance(data, Generated) else held_out(data):
        trials = [(run(plan), test.sample)]
    else:
        trials = [(path, out) for path, (_, out) in zip(fold_runs(plan), folds(data), strict=True)]
    totals = [
        Objective.of(whole.basis, _condensed(data, out, whole.cells), 0, whole.link).values(weights)
        for (weights, _), out in trials
    ]
    return np.asarray(np.sum(totals, axis=0) / sum(out.cases for _, out in trials))
