import numpy as np
from pytest import approx
from scipy.special import expit

from sigview.core.functions import heaviside, sigmoid, sigmoid_slope
from sigview.model.values import LIMITS
from tests.latex import sides
from tests.lessons.measures import card, fitted, separation, z_at

Z = np.linspace(-30, 30, 601)
ZERO, ONE = sigmoid(-np.inf), sigmoid(np.inf)  # These are the ends of the sigmoid's range.

IDENTITIES = {
    latex: sides(latex, {"z": 0.7})
    for latex in (r"\sigma(z) = 1/(1 + e^{-z})", r"\sigma({-z}) = 1 - \sigma(z)")
}


def step_1(scene):
    b, w1, w2 = fitted(scene)
    assert scene.width == 2 and len(scene.classes) == 2 and z_at(scene) > 0
    return [z_at(scene, 1.0, -(b + w1) / w2)]


def step_2(scene):
    assert separation(scene) == "none" and card(scene).accuracy < 0.9
    assert not np.diff(heaviside(Z[Z > 0])).any() and not np.diff(heaviside(Z[Z < 0])).any()
    return heaviside(1e-9), Z[heaviside(Z) == 0].max(), heaviside(-1e-9)


def step_3(scene):
    assert (np.diff(sigmoid(Z)) > 0).all() and sigmoid(Z).max() < 1
    return ZERO, ONE, ONE


def step_4(scene):
    assert sigmoid(scene.display.marker) > 0.8
    return [sigmoid(scene.display.marker) + sigmoid(-scene.display.marker)]


def step_5(scene):
    slopes, z = sigmoid_slope(Z), scene.display.marker
    assert (slopes > 0).all() and slopes == approx(expit(Z) * expit(-Z))
    assert (np.diff(slopes[Z > 0]) < 0).all()
    factors_sum = expit(z) + np.exp(-z) / (1 + np.exp(-z))
    return factors_sum, slopes.max(), Z[slopes.argmax()], factors_sum


def step_6(scene):
    most, away = LIMITS["steepness"][1], Z[np.abs(Z) > 0.05]
    assert scene.display.steepness > 1
    assert sigmoid(most * away) == approx(heaviside(away), abs=1e-4)
    return Z[np.abs(sigmoid(most * Z) - heaviside(Z)).argmax()], heaviside(0), sigmoid(0)
