"""The training runs of a scene."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sigview.core import training
from sigview.core.arrays import Floats, Ints
from sigview.core.basis import Basis, raw_basis, standard_basis
from sigview.core.classifiers import LinearClassifier
from sigview.core.loss import Objective
from sigview.core.metrics import stratified_folds
from sigview.core.training import Path
from sigview.messages import InputError
from sigview.model.fitting.estimators import require_every_class
from sigview.model.points import drawn, points
from sigview.model.scene import Data, Generated, Hand, Optimiser, Scene

FOLDS = 5


class Problem(NamedTuple):
    """What the optimisers work on. Their weights are those of `basis`."""

    basis: Basis
    objective: Objective
    safe_rate: float

    def model(self, weights: Floats) -> LinearClassifier:
        return LinearClassifier(self.basis, weights.reshape(-1, len(self.basis)))


class Plan(NamedTuple):
    """The parts of a scene that a run depends on."""

    data: Data
    degree: int
    l2: float
    scaled: bool
    rate: float | None
    steps: int
    batch: int
    start: tuple[float, ...] | None
    hand: Hand | None
    optimiser: Optimiser

    @classmethod
    def of(cls, scene: Scene, optimiser: Optimiser | None = None) -> "Plan":
        plan = cls(*(getattr(scene, name) for name in cls._fields))
        return plan._replace(optimiser=optimiser or scene.optimiser)


def problem(plan: Plan | Scene) -> Problem:
    return _problem(plan.data, plan.degree, plan.l2, plan.scaled)


@lru_cache(maxsize=2)
def _problem(data: Data, degree: int, l2: float, scaled: bool) -> Problem:
    dataset = points(data)
    require_every_class(dataset)
    if not scaled and max(-dataset.x.min(), dataset.x.max(), 1) ** degree > 1e60:
        raise InputError("These features are too large to train on as they are. Scale them.")
    basis = standard_basis(dataset.x, degree) if scaled else raw_basis(data.dimensions, degree)
    objective = Objective.of(basis, dataset.x, dataset.y, len(data.classes), l2)
    return Problem(basis, objective, training.safe_rate(objective))


@lru_cache(maxsize=8)
def run(plan: Plan) -> Path:
    return _run_on(problem(plan).objective, plan)


def start_of(plan: Plan) -> Floats:
    """Training goes on from a fit by hand, if there is one."""
    basis, objective, _ = problem(plan)
    if plan.hand is None:
        return np.array(plan.start or np.zeros(objective.parameters))
    linear = raw_basis(plan.data.dimensions, 1)
    return basis.weights_from(linear, np.array(plan.hand.rows)).ravel()


def _run_on(objective: Objective, plan: Plan) -> Path:
    start, rate = start_of(plan), plan.rate or problem(plan).safe_rate
    match plan.optimiser:
        case "descent":
            return training.gradient_descent(objective, start, rate, plan.steps)
        case "sgd":
            return training.stochastic_descent(objective, start, rate, plan.steps, plan.batch)
        case "newton":
            return training.newton_descent(objective, start, plan.steps)


def runs_on_show(scene: Scene) -> dict[Optimiser, Path]:
    """The run that playback follows comes last, to be drawn on top."""
    every: tuple[Optimiser, ...] = ("sgd", "newton", "descent")
    others = [name for name in every if name != scene.optimiser and "optimisers" in scene.overlays]
    return {name: run(Plan.of(scene, name)) for name in (*others, scene.optimiser)}


def model_at(scene: Scene, step: int) -> LinearClassifier:
    return problem(scene).model(run(Plan.of(scene)).weights[step])


def norms(plan: Plan) -> Floats:
    """‖w‖ at each step, in the user's units and without the intercepts."""
    basis, path = problem(plan).basis, run(plan).weights
    raw = path.reshape(len(path), -1, len(basis)) @ basis.to_raw[1:].T
    return np.asarray(np.sqrt(np.square(raw).sum(axis=(1, 2))))


def folds(data: Data) -> Iterator[tuple[Ints, Ints]]:
    """The rows to learn from and the rows left out, for each fold."""
    fold = _fold_of_each_point(data)
    if fold.max() < 0:
        raise InputError("There are too few points to leave any out.")
    for number in np.flatnonzero(np.bincount(fold[fold >= 0])):
        yield np.flatnonzero(fold != number), np.flatnonzero(fold == number)


@lru_cache(maxsize=1)
def _fold_of_each_point(data: Data) -> Ints:
    return stratified_folds(points(data).y, FOLDS)


@lru_cache(maxsize=4)
def fold_runs(plan: Plan) -> list[Path]:
    """The same run on each fold's rows."""
    return [_run_on(problem(plan).objective.on(kept), plan) for kept, _ in folds(plan.data)]


@lru_cache(maxsize=4)
def unseen_losses(plan: Plan) -> Floats:
    """The mean cross-entropy at each step, on a fresh draw or else out of fold."""
    basis, classes = problem(plan).basis, len(plan.data.classes)
    if isinstance(plan.data, Generated):
        fresh = drawn(plan.data, 1)
        tests = [(run(plan), fresh.x, fresh.y)]
    else:
        seen = points(plan.data)
        runs = zip(fold_runs(plan), folds(plan.data), strict=True)
        tests = [(path, seen.x[:, out], seen.y[out]) for path, (_, out) in runs]
    totals = [Objective.of(basis, x, y, classes).values(path.weights) for path, x, y in tests]
    return np.asarray(np.sum(totals, axis=0) / sum(len(y) for _, _, y in tests))
