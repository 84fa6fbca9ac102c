"""Measures of a step's scene, for the claims that the lessons make about them."""

import numpy as np

from sigview.model.analysis import results, training
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import ViewState


def snapshot(scene, step=None):
    return Snapshot(scene, ViewState(training_step=step))


def model(scene, step=None):
    return results.displayed(snapshot(scene, step).predictor)


def card(scene, step=None):
    return results.scorecard(snapshot(scene, step))


def fitted(scene):
    return model(scene).pair(scene.model)


def z_at(scene, *point):
    return model(scene).log_odds_at(point or scene.display.probe, scene.positive)


def separation(scene):
    return results.exact(scene).separation


def run(scene, optimiser=None):
    return training.run(training.Plan.of(scene, optimiser))


def norms(scene):
    return training.norms(training.Plan.of(scene))


def is_straight(values):
    return np.abs(np.diff(values, 2)).max() < 1e-9
