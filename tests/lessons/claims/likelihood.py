import numpy as np
from msgspec.structs import replace
from pytest import approx
from scipy.special import expit
from scipy.stats import bernoulli

from sigview.core.functions import softplus
from sigview.model.analysis import likelihood, results
from sigview.model.analysis.points import points
from tests.latex import sides
from tests.lessons.measures import card, fitted, snapshot

SOFTPLUS = r"-\log(1 - \sigma(z)) = \log(1 + e^z)"
IDENTITIES = {SOFTPLUS: sides(SOFTPLUS, {"z": 0.7}), "10^{-324}": (10.0**-324, 0)}


def scores(scene):
    return results.log_odds(snapshot(scene).predictor)


def sticks(scene):
    return bernoulli.pmf(points(scene.data).y, expit(scores(scene)))


def can_be_bettered(scene):
    fit = results.exact(scene)
    return fit.separation == "none" and card(scene).loss > fit.loss + 1


def step_1(scene):
    assert can_be_bettered(scene) and sticks(scene).prod() == approx(np.exp(-card(scene).loss))


def step_2(scene):
    assert likelihood.point_losses(snapshot(scene).predictor) == approx(-np.log(sticks(scene)))
    return [sticks(scene)[0] ** 0]


def step_3(scene):
    assert scene.width == 2 and can_be_bettered(scene)


def step_4(scene):
    fewer = replace(scene, data=replace(scene.data, samples=300))
    assert sticks(scene).max() < 1 and card(fewer).loss < card(scene).loss / 5
    assert card(fewer).mean_loss == approx(card(scene).mean_loss, rel=0.25)
    return expit(np.inf), np.exp(-card(scene).loss)


def step_5(scene):
    def slope(z):
        return (softplus(z + 1e-5) - softplus(z - 1e-5)) / 2e-5

    assert slope(scene.display.marker) == approx(expit(scene.display.marker))
    return [slope(20)]


def step_6(scene):
    z, y = scores(scene), points(scene.data).y
    losses, larger = softplus(z) - y * z, softplus(1.5 * z) - y * 1.5 * z
    assert losses == approx(-np.log(sticks(scene))) and fitted(scene)[1] > 0
    assert losses.argmax() == 60 and losses[60] == approx(abs(z[60]), rel=0.01)
    assert larger.sum() > losses.sum() and np.delete(larger - losses, 60).sum() < 0
