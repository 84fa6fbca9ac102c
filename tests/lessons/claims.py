"""What each step of each lesson claims, in a function named `<lesson>_<step>`.

A function asserts the claims made in words. It returns the true value of every number in the
step's texts, in the order of reading: note, task, question, answer.
"""

from decimal import Decimal
from fractions import Fraction

import numpy as np
from pytest import approx

from sigview.core.functions import (
    heaviside,
    logit,
    odds,
    sigmoid,
    sigmoid_slope,
    softmax,
    softplus,
)
from sigview.geometry.regions import Regions
from sigview.model import bayes, calibration, edits, results, training
from sigview.model.edits import change, change_data
from sigview.model.points import outline, points, truth
from sigview.model.scene import Snapshot, Source

CLAIMS = {}
Z = np.linspace(-30, 30, 601)
ZERO, ONE = sigmoid(-np.inf), sigmoid(np.inf)  # the ends of the sigmoid's range


def claim(function):
    CLAIMS[function.__name__] = function
    return function


def card(scene, step=None):
    return results.scorecard(Snapshot(scene, step=step))


def likelihood(scene):
    return Fraction(Decimal(-card(scene).loss).exp())


def fitted(scene):
    return results.shown(Snapshot(scene)).pair(scene)


def z_at(scene, *point):
    return results.shown(Snapshot(scene)).log_odds_at(point or scene.probe, scene.positive)


def scores(scene):
    return results.shown(Snapshot(scene)).scores_at(scene.probe) + scene.shift


def separation(scene):
    return results.exact(scene).separation


def run(scene, optimiser=None):
    return training.run(training.Plan.of(scene, optimiser))


def least(scene):
    fit = results.exact(scene)
    return (fit.loss + fit.penalty) / scene.data.samples


def norms(scene):
    return training.norms(training.Plan.of(scene))


def grows_for_ever(scene):
    return (np.diff(norms(scene)) > 0).all() and (np.diff(run(scene).losses) < 0).all()


def true_terms(scene):
    return truth(scene.data).coefficients(1, 0)


def conic(scene):
    regions = Regions(truth(scene.data), scene.decision, scene.dimensions)
    return regions.conic(1, 0, outline(scene.data).frame)


def along_slice(scene):
    ends = bayes.cut_ends(scene, outline(scene.data))
    return bayes.profile(truth(scene.data), ends, scene.positive, np.linspace(0, 1, 201))


def is_straight(scene):
    return np.abs(np.diff(along_slice(scene).log_odds, 2)).max() < 1e-9


def error(scene, model):
    return bayes.comparison(Snapshot(scene))[model].true_error


def fan(scene):
    """How much the direction of the line varies among the resamples, in radians."""
    fits = bayes.resampled_fits(scene.data, scene.degree, scene.l2)
    return np.std([np.arctan2(*fit.coefficients[1, :0:-1]) for fit in fits])


def bins(scene, step=None):
    return calibration.unseen(Snapshot(scene, step=step)).reliability


def ece(scene, step=None):
    return bins(scene, step).calibration_error


def overconfidence(scene, step=None):
    """The mean of how much more often the model expects to be right than it is."""
    found = bins(scene, step)
    gaps = (found.predicted - found.observed) * np.sign(found.predicted - 0.5)
    return np.average(gaps, weights=found.counts)


@claim
def step_1(s):
    assert separation(s) == "none" and "step" in s.overlays
    return heaviside(1e-9), 0, heaviside(-1e-9)


@claim
def step_2(s):
    assert (np.diff(sigmoid(Z)) > 0).all() and sigmoid(Z).max() < 1
    return ZERO, ONE, s.marker, sigmoid(s.marker), 2, sigmoid(2), ONE


@claim
def step_3(s):
    assert "mirror" in s.overlays
    p, mirrored = sigmoid(s.marker), sigmoid(-s.marker)
    return p, mirrored, p + mirrored, -s.marker


@claim
def step_4(s):
    assert "slope" in s.overlays and sigmoid_slope(s.marker) == sigmoid_slope(Z).max()
    return sigmoid_slope(s.marker), 3, sigmoid_slope(3)


@claim
def step_5(s):
    away = Z[np.abs(Z) > 0.05]
    assert "step" in s.overlays and sigmoid(100 * away) == approx(heaviside(away), abs=1e-4)
    return s.steepness, change(s, steepness=100.0).steepness, s.marker, heaviside(0), sigmoid(0)


@claim
def odds_1(s):
    here = sigmoid(s.marker), odds(s.marker)
    return ZERO, ONE, odds(-np.inf), *here, 0.9, odds(logit(0.9)), odds(-np.inf), odds(logit(0.5))


@claim
def odds_2(s):
    return sigmoid(s.marker), odds(s.marker), s.marker, sigmoid(-s.marker)


@claim
def odds_3(s):
    assert "logit" in s.overlays and logit(sigmoid(s.marker)) == approx(s.marker)
    return ZERO, ONE


@claim
def odds_4(s):
    b, w = fitted(s)
    return [-b / w]


@claim
def odds_5(s):
    w, x = fitted(s)[1], s.probe[0]
    z = np.array([z_at(s, x + further) for further in range(3)])
    return w, np.exp(w), x, odds(z[0]), x + 1, x + 2, *odds(z[1:]), *sigmoid(z)


@claim
def likelihood_1(s):
    assert likelihood(change(s, hand=None)) > 10 * likelihood(s)
    return likelihood(s), sigmoid(z_at(s)) ** 0


@claim
def likelihood_2(s):
    best = change(s, hand=None)
    assert (np.diff(run(s).losses) < 0).all() and card(s, 0).loss == approx(card(s).loss)
    return likelihood(best), card(best).loss


@claim
def likelihood_3(s):
    assert float(likelihood(s)) == 0
    return ONE, s.data.samples, likelihood(s), 0, round(card(s).loss), card(s).mean_loss


@claim
def likelihood_4(s):
    slope = (softplus(s.marker + 1e-5) - softplus(s.marker - 1e-5)) / 2e-5
    assert "softplus" in s.overlays and slope == approx(sigmoid(s.marker))
    return slope, softplus(31) - softplus(30)


@claim
def likelihood_5(s):
    losses, x = results.point_losses(Snapshot(s)), points(s.data).x
    stray = int(losses.argmax())
    assert stray == x.sum(axis=0).argmax()
    assert losses[stray] == approx(abs(z_at(s, *x[:, stray])), rel=0.01)
    rest = points(s.data).rows(np.delete(np.arange(len(losses)), stray))
    without = edits.scene_of(Source(rest), 1)
    assert np.hypot(*fitted(without)[1:]) > 1.5 * np.hypot(*fitted(s)[1:])
    return [losses[stray] / losses.sum()]


@claim
def training_1(s):
    assert s.parameters == 2
    for start in (s.start, (-1.5, 3.5), (2.0, 3.0), (-1.5, -1.0)):
        assert run(change(s, start=start)).losses[-1] == approx(least(s), abs=1e-3)


@claim
def training_2(s):
    losses = run(s).losses
    assert (np.diff(losses, 2) > 0).all() and not run(s).weights[0].any()
    return losses[0], sigmoid(0), np.exp(losses[0])


@claim
def training_3(s):
    assert run(s).overshoots and run(change(s, steps=2000)).overshoots
    assert run(change(s, rate=None)).losses[-1] == approx(least(s), abs=1e-3)
    return s.rate, sigmoid_slope(Z).max()


@claim
def training_4(s):
    assert not s.scaled and run(change(s, scaled=True)).losses[-1] == approx(least(s))
    return s.steps, run(s).losses[-1], least(s)


@claim
def training_5(s):
    assert {"optimisers", "log_scale"} <= s.overlays
    assert run(s, "sgd").overshoots and run(s, "newton").losses[6] == approx(least(s))
    return [s.batch]


@claim
def training_6(s):
    unseen = training.unseen_losses(training.Plan.of(s))
    assert "unseen" in s.overlays and separation(s) == "none"
    assert (np.diff(run(s).losses) < 0).all() and unseen[-1] > 1.3 * unseen.min()
    return s.degree, s.data.samples, unseen[-1]


@claim
def separable_1(s):
    assert separation(s) == "none" and norms(s)[-1] == approx(np.hypot(*fitted(s)[1:]))
    for place in ((2.8, 1.2), (3.0, 2.0), (4.5, 3.0)):
        apart = edits.move_mean(s, 1, *place)
        assert separation(apart) == "complete" and grows_for_ever(apart)
        assert norms(apart)[-1] > 1.5 * norms(s)[-1]


@claim
def separable_2(s):
    assert separation(s) == "complete" and grows_for_ever(s) and card(s, 10).accuracy == 1
    return [least(s)]


@claim
def separable_3(s):
    assert separation(s) == "complete" and grows_for_ever(s) and s.optimiser == "newton"
    z = results.log_odds(Snapshot(s, step=s.steps))
    assert sigmoid(z) == approx(heaviside(z), abs=1e-6)


@claim
def separable_4(s):
    assert separation(change(s, l2=0.0)) == "complete"
    assert separation(s) == separation(change(s, l2=1e-6)) == "none"
    return s.l2, fitted(s)[1], 0.01, fitted(change(s, l2=0.01))[1]


@claim
def separable_5(s):
    on_line = points(s.data).x[0] == 0
    assert separation(s) == "quasi" and grows_for_ever(s)
    assert results.point_losses(Snapshot(s))[on_line].sum() == approx(card(s).loss)
    return on_line.sum(), card(s).accuracy, least(s)


@claim
def separable_6(s):
    assert separation(s) == "quasi" and separation(edits.move_mean(s, 2, -1.5, 0.0)) == "none"
    return [card(s).accuracy]


@claim
def bayes_1(s):
    profile = along_slice(s)
    return [sigmoid(profile.log_odds[np.abs(np.diff(np.log(profile.joint), axis=0)).argmin()])]


@claim
def bayes_2(s):
    moved = change(edits.move_mean(s, 1, 2.0, -1.0), cut=((-3.0, 2.0), (1.0, -3.0)))
    assert conic(s) == "line" and is_straight(s) and is_straight(moved)


@claim
def bayes_3(s):
    assert s.data.blobs[0].mean[1] == s.data.blobs[1].mean[1]
    assert true_terms(edits.set_angle(s, 0, 0))[2] == approx(0)
    return list(true_terms(s)[1:])


@claim
def bayes_4(s):
    even = edits.set_prior(s, 1, 0.5)
    assert true_terms(even)[1:] == approx(true_terms(s)[1:])
    return s.data.prior_of(1), true_terms(s)[0], 0.5, true_terms(even)[0]


@claim
def bayes_5(s):
    samples = [change_data(s, seed=seed) for seed in range(40)]
    assert np.mean([error(one, "logistic") - error(one, "lda") for one in samples]) > 0
    assert fan(s) > 0.2
    errors = (error(s, model) for model in ("lda", "logistic", "bayes"))
    return s.data.samples, *errors, bayes.RESAMPLES


@claim
def bayes_6(s):
    assert [error(s, "lda"), error(s, "logistic")] == approx([error(s, "bayes")] * 2, abs=1e-4)
    assert fan(s) < 0.02
    return s.data.samples, error(s, "logistic"), bayes.RESAMPLES


@claim
def covariances_1(s):
    assert len(bayes.crossings(along_slice(s), 0)) == 2 and along_slice(s).log_odds[-1] < 0
    assert is_straight(edits.set_spread(s, 1, 0, s.data.blobs[0].spread[0]))


@claim
def covariances_2(s):
    assert max(s.data.blobs[1].spread) < min(s.data.blobs[0].spread)
    moved = [edits.move_mean(s, 1, x, y) for x in (-3.0, 0.0, 3.0) for y in (-2.0, 0.0, 2.0)]
    assert {conic(scene) for scene in (s, *moved)} == {"ellipse"}
    return [logit(s.threshold)]


@claim
def covariances_3(s):
    assert conic(s) == "hyperbola"
    assert conic(edits.move_mean(s, 1, *s.data.blobs[0].mean)) == "two lines"


@claim
def covariances_4(s):
    assert conic(s) == "parabola" and true_terms(s)[3:5] == approx(0)
    pulled = [edits.pull_axis(s, 1, 0, (tip, 0.05), 2) for tip in (2.6, 3.4)]
    assert [conic(scene) for scene in pulled] == ["ellipse", "hyperbola"]


@claim
def covariances_5(s):
    assert conic(s) == "absent" and along_slice(s).log_odds.max() < 0 and s.degree == 2
    assert conic(edits.set_prior(s, 1, 0.5)) == "ellipse"
    return s.data.prior_of(1), 0.5


@claim
def covariances_6(s):
    assert s.degree == 1 and error(s, "qda") == approx(error(s, "bayes"), abs=0.002)
    return error(s, "logistic"), error(s, "bayes"), 2, error(change(s, degree=2), "logistic")


@claim
def softmax_1(s):
    rows = results.exact(s).classifier.coefficients[1:]
    meeting = np.linalg.solve(rows[:, 1:], -rows[:, 0])
    assert np.abs(meeting).max() < 1
    return softmax(scores(s)).sum(), softmax(scores(change(s, probe=tuple(meeting)))).max()


@claim
def softmax_2(s):
    unshifted = scores(change(s, shift=0.0))
    assert softmax(scores(s)) == approx(softmax(unshifted))
    return s.shift, unshifted[0]


@claim
def softmax_3(s):
    assert sigmoid(scores(change(s, probe=s.data.blobs[0].mean))).sum() < 1
    return sigmoid(scores(s)).sum(), 1


@claim
def softmax_4(s):
    z0, z1 = scores(s)
    assert softmax(scores(s))[1] == approx(sigmoid(z1 - z0))
    return z1 - z0, sigmoid(z1 - z0)


@claim
def softmax_5(s):
    profile = along_slice(s)
    rival = profile.joint[:2].argmax(axis=0)
    assert s.positive == 2 and not is_straight(s) and (rival[0], rival[-1]) == (0, 1)
    assert abs(rival.argmax() - profile.log_odds.argmax()) <= 1
    assert sigmoid(profile.log_odds) == approx(profile.joint[2] / profile.joint.sum(axis=0))


@claim
def calibration_1(s):
    assert bins(s).observed == approx(bins(s).predicted, abs=0.07)
    return ZERO, ONE, 0.8, 0.8, ece(s)


@claim
def calibration_2(s):
    assert overconfidence(s) > 0.05 and separation(s) == "none"
    return s.data.samples, ece(s), 1000, ece(change_data(s, samples=1000))


@claim
def calibration_3(s):
    assert conic(s) == "ellipse" and s.degree == 1 and bins(s).observed[-1] < 0.5
    assert ece(change_data(s, samples=50_000)) > 0.1
    assert ece(change(s, temperature=calibration.best_temperature(Snapshot(s)))) > 0.1
    return ece(s), 2, ece(change(s, degree=2))


@claim
def calibration_4(s):
    free = change(s, l2=0.0)
    assert overconfidence(s) < -0.1 and ece(free) < 0.02
    return s.l2, sigmoid(0), ece(s), card(s).accuracy, card(free).accuracy


@claim
def calibration_5(s):
    assert overconfidence(s, s.steps) < -0.1 and ece(s) < 0.02
    assert card(s, s.steps).accuracy == approx(card(s).accuracy, abs=0.02)
    return s.steps, ece(s, s.steps)


@claim
def calibration_6(s):
    best = calibration.best_temperature(Snapshot(s))
    repaired = change(s, temperature=best)
    assert overconfidence(s) > 0.05 and ece(repaired) < 0.02
    signs = [results.log_odds(Snapshot(scene)) > 0 for scene in (s, repaired)]
    assert np.array_equal(*signs)
    return s.temperature, ece(s), best
