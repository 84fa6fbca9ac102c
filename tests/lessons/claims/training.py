import numpy as np
from pytest import approx

from sigview.core.functions import sigmoid, sigmoid_slope
from sigview.model.analysis import landscape, likelihood, results, training
from sigview.model.editing.edits import change
from tests.lessons.measures import run, separation, snapshot


def least(scene):
    return results.exact(scene).loss / scene.data.samples


def step_1(scene):
    assert scene.parameters == 2
    for start in (scene.training.start, (-1.5, 3.5), (2.0, 3.0), (-1.5, -1.0)):
        assert run(change(scene, start=start)).losses[-1] == approx(least(scene), abs=1e-3)


def step_2(scene):
    z = likelihood.point_scores(snapshot(scene, 0).predictor).own
    losses, pulls, _ = likelihood.costs(scene.model, z, training.problem(scene).exact.sample.y == 1)
    assert (np.argsort(losses) == np.argsort(np.abs(pulls))).all()


def step_3(scene):
    land = landscape.landscape(scene)
    at_start = landscape.pulls(scene, land, np.array(scene.training.start))
    first_step = np.diff(land.project(run(scene).weights[:2]))[:, 0]
    assert at_start.corners[:, -1] * training.problem(scene).safe_rate == approx(first_step)
    at_star = landscape.pulls(scene, land, land.held).corners
    assert at_star[:, -1] == approx(0, abs=1e-9) and np.abs(at_star).max() > 0.1
    expected, observed = likelihood.balance(snapshot(scene).predictor)
    assert expected == approx(observed)


def step_4(scene):
    weights, losses = run(scene)
    assert (np.diff(losses, 2) > 0).all() and not weights[0].any()
    assert (np.diff(np.hypot(*np.diff(weights, axis=0).T)) < 0).all()
    return losses[0], sigmoid(0), np.exp(losses[0])


def step_5(scene):
    assert run(scene).overshoots and run(change(scene, steps=2000)).overshoots
    assert run(change(scene, rate=3.0)).losses[-1] == approx(least(scene))
    return [sigmoid_slope(np.linspace(-5, 5, 11)).max()]


def step_6(scene):
    assert not scene.training.scaled and run(scene).losses[-1] > least(scene) + 0.02
    assert run(change(scene, scaled=True)).losses[-1] == approx(least(scene))


def step_7(scene):
    assert run(scene, "sgd").overshoots and run(scene, "newton").losses[6] == approx(least(scene))
    return [scene.training.batch]


def step_8(scene):
    unseen = training.unseen_losses(training.Plan.of(scene))
    assert separation(scene) == "none"
    assert (np.diff(run(scene).losses) < 0).all() and unseen[-1] > 1.3 * unseen.min()
