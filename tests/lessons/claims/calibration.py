import numpy as np
from msgspec.structs import replace
from pytest import approx

from sigview.core.functions import sigmoid
from sigview.model.analysis import calibration, results
from sigview.model.analysis.points import points, truth
from sigview.model.editing.edits import change
from tests.lessons.measures import card, separation, snapshot


def bins(scene, step=None):
    return calibration.scored(snapshot(scene, step)).reliability


def error(scene, step=None):
    return bins(scene, step).calibration_error


def overconfidence(scene, step=None):
    """Return how much further from ½ the predictions lie than the observed shares."""
    found = bins(scene, step)
    gaps = np.sign(found.predicted - 0.5) * (found.predicted - found.observed)
    return np.average(gaps, weights=found.counts)


def with_points(scene, samples):
    return replace(scene, data=replace(scene.data, samples=samples))


def step_1(scene):
    assert bins(scene).observed == approx(bins(scene).predicted, abs=0.07)
    return sigmoid(-1e3), sigmoid(1e3), 0.8, 0.8


def step_2(scene):
    assert overconfidence(scene) > 0.05 and separation(scene) == "none"
    assert error(with_points(scene, 1000)) < 0.03
    return [1000]


def step_3(scene):
    assert truth(scene.data).log_odds(1, 0).a.any() and scene.model.degree == 1
    assert bins(scene).observed[-1] < 0.5 and error(with_points(scene, 50_000)) > 0.1
    assert error(change(scene, temperature=calibration.best_temperature(snapshot(scene)))) > 0.1
    assert error(change(scene, degree=2)) < 0.02
    return [2]


def step_4(scene):
    free = change(scene, l2=0.0)
    assert overconfidence(scene) < -0.1 and error(free) < 0.02
    share = points(scene.data).y.mean()
    assert sigmoid(results.log_odds(snapshot(change(scene, l2=1e6)).predictor)) == approx(
        share, abs=0.01
    )
    return share, card(scene).accuracy, card(free).accuracy


def step_5(scene):
    assert overconfidence(scene, 3) < -0.1 and error(scene, scene.training.steps) < 0.03
    assert card(scene, 3).accuracy == approx(card(scene).accuracy, abs=0.02)


def step_6(scene):
    repaired = change(scene, temperature=calibration.best_temperature(snapshot(scene)))
    assert overconfidence(scene) > 0.05 and error(repaired) < 0.02
    signs = [results.log_odds(snapshot(each).predictor) > 0 for each in (scene, repaired)]
    assert np.array_equal(*signs)
