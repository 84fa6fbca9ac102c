import numpy as np
from pytest import approx

from sigview.core.functions import heaviside, sigmoid
from sigview.model.analysis import likelihood, results
from sigview.model.analysis.points import points
from sigview.model.editing import class_edits
from sigview.model.editing.edits import change
from tests.lessons.measures import card, fitted, norms, run, separation, snapshot


def grows_for_ever(scene):
    return (np.diff(norms(scene)) > 0).all() and (np.diff(run(scene).losses) < 0).all()


def step_1(scene):
    assert separation(scene) == "none" and norms(scene)[-1] == approx(np.hypot(*fitted(scene)[1:]))
    for place in ((2.8, 1.2), (3.0, 2.0), (4.5, 3.0)):
        apart = class_edits.move_mean(scene, 1, *place)
        assert separation(apart) == "complete" and grows_for_ever(apart)
        assert norms(apart)[-1] > 1.5 * norms(scene)[-1]


def step_2(scene):
    assert separation(scene) == "complete" and grows_for_ever(scene)
    assert card(scene, 10).accuracy == 1
    early, late = run(scene).weights[[200, -1], 1:]
    assert np.degrees(np.arctan2(*early[::-1]) - np.arctan2(*late[::-1])) == approx(0, abs=2)
    assert np.hypot(*late) > 1.4 * np.hypot(*early)
    return [results.exact(scene).loss]


def step_3(scene):
    assert separation(scene) == "complete" and grows_for_ever(scene)
    z = results.log_odds(snapshot(scene, scene.training.steps).predictor)
    assert sigmoid(z) == approx(heaviside(z), abs=1e-6)


def step_4(scene):
    assert separation(change(scene, l2=0.0)) == "complete"
    assert separation(scene) == separation(change(scene, l2=1e-6)) == "none"
    assert norms(scene)[-1] == approx(fitted(scene)[1])
    assert fitted(change(scene, l2=0.01))[1] > 2 * fitted(scene)[1]
    weight, penalty = fitted(scene)[1], results.exact(scene).penalty
    return [scene.model.l2 * weight**2 / penalty]


def step_5(scene):
    on_line = points(scene.data).x[0] == 0
    assert separation(scene) == "quasi" and grows_for_ever(scene)
    losses = likelihood.point_losses(snapshot(scene).predictor)
    assert losses[on_line].sum() == approx(card(scene).loss) and losses[on_line].all()
    return [on_line.sum()]


def step_6(scene):
    assert separation(scene) == "quasi" and card(scene).accuracy < 1 and grows_for_ever(scene)
    among = class_edits.move_mean(scene, 2, -1.5, 0.0)
    assert separation(among) == "none" and norms(among)[-1] == approx(norms(among)[-10])
    assert separation(change(scene, l2=1.0)) == "none"
