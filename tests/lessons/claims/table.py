import numpy as np
from pytest import approx
from scipy.special import expit
from scipy.stats import norm, spearmanr

from sigview.core.inference import Z_95
from sigview.model.analysis import contributions, effects, results
from sigview.model.analysis.points import points
from sigview.model.editing import edits
from tests.lessons.measures import is_straight, snapshot, z_at


def shares(scene, feature=0):
    return effects.observed(scene.data, feature, scene.positive).shares


def rises(scene, feature=0):
    seen = shares(scene, feature)
    return spearmanr(seen.position, seen.observed).statistic > 0.9


def interval(scene):
    return results.report(scene).confidence_intervals[1]


def step_1(scene):
    seen, x = shares(scene), points(scene.data).x
    assert scene.classes[scene.positive] == "malignant"
    fitted = expit([z_at(scene, radius) for radius in seen.position])
    assert np.abs(fitted - seen.observed).max() < 0.12
    assert x.min() < results.report(scene).halfway < x.max()


def step_2(scene):
    x = points(scene.data).x
    along = np.linspace(x.min(), x.max(), 201)
    curve = effects.profiled(snapshot(scene).predictor).at(along[None], scene.positive)
    widths = np.diff(curve.score_interval, axis=0)[0]
    narrowest = widths.argmin()
    assert is_straight(curve.score)
    assert np.quantile(x, 0.25) < along[narrowest] < np.quantile(x, 0.75)
    assert (np.diff(widths[narrowest:]) > 0).all() and (np.diff(widths[: narrowest + 1]) < 0).all()
    assert curve.interval == approx(expit(curve.score_interval))
    return [2 * norm.cdf(Z_95) - 1]


def step_3(scene):
    assert z_at(scene, 21) - z_at(scene, 20) == approx(results.report(scene).coefficients[0])
    assert np.exp(interval(scene)[0]) > 1.15
    return [np.exp(0)]


def step_4(scene):
    def bars(scene):
        breakdown = contributions.breakdown(snapshot(scene).predictor)
        return breakdown.contributions(effects.probe_of(scene), z_at(scene))

    before, after = bars(scene), bars(edits.move_probe(scene, {0: 12}))
    assert before[(0,)] > 0 > before[(1,)]
    assert after[(1,)] == approx(before[(1,)]) and after[(0,)] < 0


def step_5(scene):
    smoothness, concavity = (
        scene.data.source.column(f"mean {n}") for n in ("smoothness", "concavity")
    )
    assert rises(scene) and interval(scene)[0] > 0
    assert np.corrcoef(smoothness.values, concavity.values)[0, 1] > 0.5


def step_6(scene):
    low, high = interval(scene)
    assert rises(scene, 0) and rises(scene, 1)
    assert low < results.report(scene).coefficients[0] < 0 < high


def step_7(scene):
    assert interval(scene)[0] > 0
