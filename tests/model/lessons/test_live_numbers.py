"""Every live number is checked against statsmodels, scikit-learn or SciPy."""

import numpy as np
import pytest
import statsmodels.api as sm
from msgspec.structs import replace
from numpy.testing import assert_allclose
from scipy import special, stats
from sklearn import metrics

from sigview.model.analysis.points import load, points
from sigview.model.cache import Cache
from sigview.model.fitting.model_spec import Model
from sigview.model.lessons import live_numbers
from sigview.model.lessons.live_numbers import LIVE_NUMBERS, read, variants
from sigview.model.lessons.markup import LIVE_WORD
from sigview.model.state.data import GaussianClass, Generated
from sigview.model.state.scene import Display, Hand, Prediction, Scene, Training
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import ViewState
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.source import Source


def values(snapshot, *names):
    found = read(snapshot, names)
    return np.concatenate([found[name].values or [np.nan] for name in names])


def counted_scene(model=None):
    random = np.random.RandomState(2)
    x = np.array([random.normal(40, 9, 80), random.randint(3, size=80)])
    y = (random.rand(80) < special.expit((x[0] - 40) / 9 + x[1] - 1)).astype(np.int8)
    features = Feature("age"), Feature("rank", ("a", "b", "c"))
    dataset = Dataset(x, y, features, ("no", "yes"), counts=random.randint(1, 5, 80) * 1.0)
    return Scene(load(*Source.of(dataset)), model or Model(), display=Display(probe=(50.0, 2.0)))


def peer_of(scene, link):
    data = points(scene.data)
    design = np.c_[np.ones(len(data)), data.x[0], data.x[1] == 1, data.x[1] == 2]
    y, family = (data.y == scene.positive) * 1.0, sm.families.Binomial(link)
    return sm.GLM(y, design, family, freq_weights=data.counts).fit(tol=1e-13), design, y


@pytest.mark.parametrize("positive", [0, 1])
def test_the_fit_to_counted_rows_with_a_factor(positive):
    scene = counted_scene(Model(positive=positive))
    snapshot, counts = Snapshot(scene, ViewState(picked=7)), points(scene.data).counts
    peer, design, y = peer_of(scene, sm.families.links.Logit())
    (low, high), z, p = peer.conf_int().T, peer.params @ [1, 50, 0, 1], peer.predict(design)
    own = stats.bernoulli.pmf(y[7], p[7])
    expected = {
        "b": peer.params[0], "w": peer.params[1:], "w[intercept]": peer.params[0],
        "w[rank[c]]": peer.params[3], "w[1]": peer.params[1], "standard_error": peer.bse[1:],
        "norm": np.linalg.norm(peer.params[1:]), "p_value[age]": peer.pvalues[1],
        "w_low": low[1:], "w_high": high[1:], "odds_ratio[age]": np.exp(peer.params[1]),
        "odds_ratio_low": np.exp(low[1:]), "odds_ratio_high": np.exp(high[1:]),
        "z": z, "probe_z": z, "p": special.expit(z), "probe_p": special.expit(z),
        "q": special.expit(-z), "odds": np.exp(z), "probe_odds": np.exp(z),
        "slope": stats.logistic.pdf(z), "softmax[positive]": special.expit(z), "x[age]": 50,
        "cases": counts.sum(), "likelihood": peer.llf, "log_likelihood": peer.llf,
        "loss": -peer.llf, "best_loss": -peer.llf, "mean_loss": -peer.llf / counts.sum(),
        "accuracy": np.average((p > 0.5) == y, weights=counts), "gradient": np.zeros(3),
        "picked_y": y[7], "picked_p": p[7], "picked_error": p[7] - y[7], "picked_likelihood": own,
        "picked_loss": -np.log(own), "picked_share": counts[7] * np.log(own) / peer.llf,
    }  # fmt: skip
    for name, value in expected.items():
        assert_allclose(values(snapshot, name), np.ravel(value), rtol=1e-5, err_msg=name)


@pytest.mark.parametrize("positive", [0, 1])
@pytest.mark.parametrize("link", ["probit", "cloglog"])
def test_another_link_has_a_score_of_its_own_and_no_odds(link, positive):
    scene = counted_scene(Model(positive=positive, link=link))
    peer_link = {"probit": sm.families.links.Probit, "cloglog": sm.families.links.CLogLog}[link]()
    weights = peer_of(scene, peer_link)[0].params
    for age in (50, 5000):
        snapshot = Snapshot(replace(scene, display=Display(probe=(age, 2.0))))
        assert_allclose(values(snapshot, "z"), weights @ [1, age, 0, 1], rtol=1e-5)
    assert np.isnan(values(snapshot, "odds", "probe_odds", "odds_ratio", "gradient")).all()
    marked = Snapshot(replace(scene, display=Display(marker=special.logit(0.8))))
    assert_allclose(values(marked, "p", "z"), [0.8, peer_link(0.8)])


def test_the_rows_that_calibration_scores():
    scene = counted_scene()
    scene = replace(scene, prediction=Prediction(0.3), display=Display(scored_rows="fitted"))
    peer, design, y = peer_of(scene, sm.families.links.Logit())
    p, weights = peer.predict(design), {"sample_weight": points(scene.data).counts}
    expected = {
        "scored_accuracy": metrics.accuracy_score(y, p > 0.3, **weights),
        "precision": metrics.precision_score(y, p > 0.3, **weights),
        "recall": metrics.recall_score(y, p > 0.3, **weights),
        "false_positive_rate": 1 - metrics.recall_score(y, p > 0.3, pos_label=0, **weights),
        "base_rate": np.average(y, weights=weights["sample_weight"]),
        "auc": metrics.roc_auc_score(y, p, **weights),
        "scored_loss": metrics.log_loss(y, p, **weights),
        "brier": metrics.brier_score_loss(y, p, **weights),
    }
    assert_allclose(values(Snapshot(scene), *expected), list(expected.values()), rtol=1e-6)


def test_a_fit_by_hand_has_a_gradient_but_no_intervals():
    data = Generated(width=1)
    snapshot = Snapshot(Scene(data, training=Training(hand=Hand(((1.0, 2.0),), (0.0, 0.0)))))
    (x,), y = points(data).x, points(data).y
    expected = [2, 1, -0.5, (special.expit(2 * x + 1) - y) @ x]
    assert_allclose(values(snapshot, "w", "b", "halfway", "gradient"), expected)
    assert np.isnan(values(snapshot, "w_low", "p_value", "picked_p", "training_step")).all()


def test_bayes_with_one_feature():
    classes = (
        GaussianClass((-1.0, 0.0), (2.0, 1.0), prior=0.8),
        GaussianClass((2.0, 0.0), prior=0.2),
    )
    snapshot = Snapshot(Scene(Generated(classes, width=1)))
    rest, own = 0.8 * stats.norm.pdf(3, -1, 2), 0.2 * stats.norm.pdf(3, 2, 2)
    w, b = 3 / 4, -3 / 8 + np.log(1 / 4)
    error = 0.8 * stats.norm.sf(-b / w, -1, 2) + 0.2 * stats.norm.cdf(-b / w, 2, 2)
    names = [f"bayes_{name}" for name in ("w", "b", "a", "z", "p", "error")]
    names += ["prior[0]", "mean[positive]"]
    expected = [w, b, 0, np.log(own / rest), own / (own + rest), error, 0.8, 2]
    assert_allclose(values(snapshot, *names), expected, rtol=2e-3)


def test_separated_classes_have_an_infinite_norm_and_no_coefficients():
    apart = Generated((GaussianClass((-9.0, 0.0)), GaussianClass((9.0, 0.0))))
    snapshot = Snapshot(Scene(apart, display=Display(probe=(8.0, 0.0))))
    assert values(snapshot, "norm", "z", "p", "loss").tolist() == [np.inf, np.inf, 1, 0]
    assert np.isnan(values(snapshot, "w", "b", "odds_ratio_low")).all()


def test_unknown_names_are_left_out_and_unknown_entries_are_empty():
    found = read(Snapshot(Scene()), ["nothing", "w[9]", "w[age]", "b[1]", "prior[-1]"])
    assert "nothing" not in found and len(found) == 4
    assert not any(reading.values for reading in found.values())


@pytest.mark.parametrize(
    "scene",
    [
        Scene(),
        Scene(model=Model(degree=3, l2=1.0), prediction=Prediction(0.3, 2.0)),
        Scene(model=Model(degree=2), training=Training(hand=Hand(((1.0, 2.0, 0.0),), (0.0, 0.0)))),
        Scene(Generated(tuple(GaussianClass((k, 0.0)) for k in (0.0, 1.0, 50.0)), shared=False)),
        Scene(Generated(family="heavy")),
        Scene(Generated(tuple(GaussianClass((k, 0.0)) for k in range(3))), Model(link="probit")),
        counted_scene(),
    ],
)
def test_whatever_the_menu_offers_can_be_quoted_and_read(scene):
    (cache := Cache()).use()
    names = [variant for name in LIVE_NUMBERS for variant in variants(name, scene)]
    assert all(LIVE_WORD.fullmatch("{{" + name + "}}") for name in names)
    assert set(read(Snapshot(scene, ViewState(picked=3)), names)) == set(names)
    cache.close()


def test_shifting_the_scores_moves_those_that_are_quoted_and_no_probability():
    names = ["score[0]", "score[1]", "softmax[1]"]
    plain, shifted = (
        read(Snapshot(Scene(display=Display(shift=shift)), ViewState()), names) for shift in (0, 3)
    )
    gains = [shifted[name].values[0] - plain[name].values[0] for name in names]
    assert_allclose(gains, [3, 3, 0], atol=1e-12)


def test_no_two_groups_share_a_name():
    assert sum(len(group) for _, group in live_numbers.GROUPS) == len(LIVE_NUMBERS)
