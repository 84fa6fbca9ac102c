"""The training runs of a scene."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sigview.core import training
from sigview.core.arrays import Floats
from sigview.core.basis import Basis, raw_basis, standard_basis
from sigview.core.classifiers import LinearClassifier
from sigview.core.links import Link
from sigview.core.loss import Objective
from sigview.core.terms import polynomial_terms
from sigview.core.training import Path
from sigview.messages import InputError
from sigview.model.cache import cached
from sigview.model.data import Data
from sigview.model.fitting.estimators import link_of, require_every_class
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.term_names import terms_of
from sigview.model.points import points
from sigview.model.scene import Hand, Optimiser, Scene, Training


class Problem(NamedTuple):
    """This is what the optimisers work on. Their weights are those of `basis`."""

    basis: Basis
    link: Link
    objective: Objective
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
    return _problem(plan.data, plan.model, plan.training.scaled)


@cached(keep=2)
def _problem(data: Data, model: Model, scaled: bool) -> Problem:
    dataset, terms = points(data), terms_of(data.features, data.effects, model.degree)
    require_every_class(dataset)
    if not scaled and max(-dataset.x.min(), dataset.x.max(), 1) ** model.degree > 1e60:
        raise InputError("These features are too large to train on as they are. Scale them.")
    basis = standard_basis(dataset.sample, terms) if scaled else raw_basis(terms, data.width)
    objective = Objective.of(basis, dataset.sample, model.l2, link_of(model))
    return Problem(basis, link_of(model), objective, training.safe_rate(objective))


@cached(keep=8)
def run(plan: Plan) -> Path:
    return run_on(problem(plan).objective, plan)


def hand_model(data: Data, model: Model, hand: Hand) -> LinearClassifier:
    basis = raw_basis(polynomial_terms(data.width, 1), data.width)
    return LinearClassifier(basis, np.array(hand.rows), link_of(model))


def start_of(plan: Plan) -> Floats:
    """Training goes on from a fit by hand, if there is one."""
    if plan.training.hand is None:
        return np.array(plan.training.start or np.zeros(problem(plan).objective.parameters))
    by_hand = hand_model(plan.data, plan.model, plan.training.hand)
    return problem(plan).basis.weights_from(by_hand.basis, by_hand.weights).ravel()


def run_on(objective: Objective, plan: Plan) -> Path:
    settings = plan.training
    start, rate = start_of(plan), settings.rate or problem(plan).safe_rate
    match settings.optimiser:
        case "descent":
            return training.gradient_descent(objective, start, rate, settings.steps)
        case "sgd":
            return training.stochastic_descent(
                objective, start, rate, settings.steps, settings.batch
            )
        case "newton":
            return training.newton_descent(objective, start, settings.steps)


def runs_of(scene: Scene, all_optimisers: bool) -> dict[Optimiser, Path]:
    """The run that playback follows comes last, to be drawn on top."""
    every: tuple[Optimiser, ...] = ("sgd", "newton", "descent")
    followed = scene.training.optimiser
    others = [name for name in every if name != followed and all_optimisers]
    return {name: run(Plan.of(scene, name)) for name in (*others, followed)}


def model_at(plan: Plan, step: int) -> LinearClassifier:
    return problem(plan).classifier(run(plan).weights[step])


def norms(plan: Plan) -> Floats:
    """Return ‖w‖ at each step, in the user's units and without the intercepts."""
    basis, path = problem(plan).basis, run(plan).weights
    raw = path.reshape(len(path), -1, len(basis)) @ basis.to_raw[1:].T
    return np.asarray(np.sqrt(np.square(raw).sum(axis=(1, 2))))
