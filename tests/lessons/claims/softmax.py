from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special

from sigview.core.functions import against_rest, softmax
from sigview.model.analysis import bayes, rivals
from sigview.model.analysis.outline import outline
from sigview.model.analysis.points import truth
from tests.lessons.measures import is_straight, model


def scores(scene):
    return model(scene).scores_at(scene.display.probe)


def junction(scene):
    rows = model(scene).linear.coefficients[1:]
    return np.linalg.solve(rows[:, 1:], -rows[:, 0])


def separate_sum(scene, point):
    fits = rivals.separate_fits(scene.data, scene.model)
    return sum(fit.probability(np.array(point)[:, None])[0] for fit in fits)


def step_1(scene):
    assert np.abs(junction(scene)).max() < 1
    assert_allclose(softmax(model(scene).scores_at(tuple(junction(scene)))), 1 / 3)
    return [Fraction(1, len(scene.classes))]


def step_2(scene):
    assert_allclose(softmax(scores(scene) + 3), softmax(scores(scene)))
    return [scores(scene)[0]]


def step_3(scene):
    assert separate_sum(scene, scene.display.probe) > 1.3
    assert separate_sum(scene, junction(scene)) < 0.7
    return [softmax(scores(scene)).sum()]


def step_4(scene):
    z = scores(scene)
    assert softmax(z)[1] == pytest.approx(special.expit(z[1] - z[0]))


def step_5(scene):
    ends = bayes.slice_ends(scene, outline(scene.data))
    z = truth(scene.data).scores(bayes.places_on(ends, np.linspace(0, 1, 41)))
    assert is_straight(z[2] - z[0]) and is_straight(z[2] - z[1])
    assert np.diff(against_rest(z, 2), 2).argmin() + 1 == np.abs(z[1] - z[0]).argmin()
    assert_allclose(special.expit(against_rest(z, 2)), softmax(z)[2])
