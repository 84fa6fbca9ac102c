import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

from sigview.core.functions import against_rest
from sigview.core.links import LINKS
from sigview.core.noise import NoisyStep
from sigview.model.analysis import bayes, rivals
from sigview.model.analysis.points import points, truth
from sigview.model.editing import edits
from tests.lessons.measures import fitted, is_straight, model, separation


def line(scene):
    return rivals.rival_fit(scene.data, scene.model, "line").line


def boundaries(scene):
    (a, b), (intercept, slope) = line(scene).coefficients, fitted(scene)
    return (0.5 - a) / b, -intercept / slope


def step_1(scene):
    data = points(scene.data)
    values = line(scene).values(data.x)
    assert values.min() < 0 and values.max() > 1
    return [*np.unique(data.y), 0, 1]


def step_2(scene):
    assert separation(scene) == "none"
    dragged, logistic = boundaries(scene)
    near, near_logistic = boundaries(edits.change_data(scene, changes=()))
    assert dragged - near > 0.8
    assert logistic == pytest.approx(near_logistic, abs=0.01)


def step_3(scene):
    mistakes, squared, cross_entropy = rivals.descents(scene.data, 1, 1, -8.0).values()
    assert scene.display.wrong_score == -8 and not np.ptp(mistakes.weights, axis=0).any()
    assert squared.positive_score[-1] < -7.8 and cross_entropy.mistakes[-1] < 0.2
    assert rivals.descents(scene.data, 1, 1, -1.0)["squared_error"].mistakes[-1] < 0.2
    return [-1]


def step_4(scene):
    data = points(scene.data)
    errors = special.expit(model(scene).classifier.scores(data.x)[1]) - data.y
    assert_allclose([errors.sum(), errors @ data.x[0]], 0, atol=1e-8)
    assert np.abs(errors).max() > 0.5 and np.abs(errors).min() < 0.01


def step_5(scene):
    z, display = np.linspace(-5, 5, 20), scene.display
    step = NoisyStep(LINKS[display.noise_kind], display.noise_scale)
    assert_allclose(step.tosses(z, 20_000, 0).mean(axis=0), special.expit(z), atol=0.012)


def step_6(scene):
    curves, z = rivals.link_curves(scene.data, scene.model).curves, np.linspace(-8, 8, 161)
    assert np.abs(curves["probit"].probability(z) - special.expit(z)).max() < 0.05
    assert (curves["probit"].tail([-8, 8]) < special.expit(-8) / 10).all()


def step_7(scene):
    rule = truth(scene.data)
    assert is_straight(against_rest(rule.log_joint(np.linspace(0, 9, 10)[None]), 1))
    assert_allclose(fitted(scene), rule.coefficients(1, 0), rtol=0.1)
    assert bayes.estimated(scene.data, True).coefficients(1, 0)[1] < 0.6 * fitted(scene)[1]


def step_8(scene):
    p = special.expit(against_rest(truth(scene.data).scores(np.array([[1.5, 12, 1e6]])), 1))
    assert p[0] > 0.95 and p[1] < 0.7
    assert p[2] == pytest.approx(scene.data.prior_of(1), abs=1e-4)
