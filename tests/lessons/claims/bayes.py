import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from sigview.core.functions import against_rest
from sigview.model.analysis import bayes
from sigview.model.analysis.comparison import comparison
from sigview.model.analysis.points import truth
from sigview.model.editing import class_edits, edits
from tests.lessons.measures import fitted, is_straight, snapshot

X = np.linspace(-4, 4, 81)[None]


def log_odds(scene, x=X):
    return against_rest(truth(scene.data).log_joint(x), 1)


def form(scene):
    return truth(scene.data).log_odds(1, 0)


def true_errors(scene):
    entries = comparison(snapshot(scene).predictor, scene.decision)
    return [entries[name].true_error for name in ("bayes", "lda", "logistic")]


def step_1(scene):
    rest, own = stats.norm(-1).pdf(X[0]), stats.norm(1).pdf(X[0])
    assert_allclose(np.exp(truth(scene.data).log_joint(X)), [rest / 2, own / 2])
    assert_allclose(log_odds(scene), np.log(own / rest), atol=1e-12)


def step_2(scene):
    for each in (scene, class_edits.set_family(scene, "heavy")):
        rest, own = np.exp(truth(each.data).log_joint(X))
        assert_allclose(special.expit(log_odds(each)), own / (own + rest))


def step_3(scene):
    moved = class_edits.move_mean(scene, 1, 2.5)
    assert is_straight(log_odds(scene)) and is_straight(log_odds(moved))
    assert form(moved).w > form(scene).w


def step_4(scene):
    turned = class_edits.pull_axis(class_edits.move_mean(scene, 0, -2, 1), 1, 0, (3, 2), 2)
    assert not form(scene).a.any() and not form(turned).a.any()
    return [0]


def step_5(scene):
    one, other = truth(scene.data).distributions
    covariance, gap = one.factor @ one.factor.T, other.mean - one.mean
    assert gap[1] == 0 and covariance[0, 1] > 1 and form(scene).w[1] < -1
    power = -1
    assert_allclose(form(scene).w, np.linalg.matrix_power(covariance, power) @ gap)
    return [power]


def step_6(scene):
    even = class_edits.set_prior(scene, 1, 0.5)
    assert_allclose(form(even).w, form(scene).w)
    assert form(scene).b - form(even).b == pytest.approx(np.log(0.1 / 0.9))
    assert log_odds(scene, np.zeros((2, 1))) < 0
    return [even.data.prior_of(1)]


def step_7(scene):
    least, lda, logistic = true_errors(scene)
    assert least < lda < logistic
    samples = [edits.change_data(scene, seed=seed) for seed in range(40)]
    _, lda, logistic = np.mean([true_errors(each) for each in samples], axis=0)
    assert lda < logistic


def step_8(scene):
    assert_allclose(true_errors(scene), bayes.bayes_error(scene.data), atol=5e-4)
    assert_allclose(fitted(scene), truth(scene.data).coefficients(1, 0), atol=0.05)
    few = edits.change_data(scene, samples=30)
    assert true_errors(few)[2] > bayes.bayes_error(few.data) + 0.002
