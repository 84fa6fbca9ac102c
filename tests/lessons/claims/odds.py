import numpy as np
from pytest import approx
from scipy.special import expit, logit

from sigview.core.functions import odds, sigmoid
from sigview.model.analysis.points import points
from tests.latex import sides
from tests.lessons.measures import fitted, is_straight, z_at

ZERO, ONE = sigmoid(-np.inf), sigmoid(np.inf)  # These are the ends of the sigmoid's range.

IDENTITIES = {
    latex: (sides(latex, {"p": 0.3}), value)
    for latex, value in {
        "p/(1 - p)": odds(logit(0.3)),
        r"\log(p/(1 - p))": logit(0.3),
        "1 - p": expit(-logit(0.3)),
    }.items()
}


def step_1(scene):
    assert odds(np.inf) == np.inf
    return ZERO, ONE, ONE, odds(-np.inf), odds(logit(0.5))


def step_2(scene):
    z = scene.display.marker
    return odds(-np.inf), sigmoid(z), sigmoid(-z)


def step_3(scene):
    z = scene.display.marker
    assert np.log(sigmoid(z) / (1 - sigmoid(z))) == approx(z)


def step_4(scene):
    assert logit(sigmoid(scene.display.marker)) == approx(scene.display.marker)
    return ZERO, ONE


def step_5(scene):
    data, (b, w) = points(scene.data), fitted(scene)
    assert scene.width == 1 and w > 0
    assert data.x.min() < -b / w < data.x.max() and abs(z_at(scene)) > 1
    return data.y.min(), *[scene.positive] * 4


def step_6(scene):
    x = scene.display.probe[0] + np.arange(3)
    z = np.array([z_at(scene, each) for each in x])
    assert odds(z[1:]) / odds(z[:-1]) == approx(np.exp(fitted(scene)[1]))
    return *x, *odds(z), *sigmoid(z)


def step_7(scene):
    z = np.array([z_at(scene, x) for x in range(-4, 11)])
    assert is_straight(z) and not is_straight(sigmoid(z))
    assert np.diff(z) == approx(fitted(scene)[1])
