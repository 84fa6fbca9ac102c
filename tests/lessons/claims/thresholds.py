import numpy as np
from msgspec.structs import replace
from pytest import approx

from sigview.core.metrics import precision, recall
from sigview.model.analysis import calibration
from sigview.model.editing import class_edits
from sigview.model.editing.edits import change
from tests.lessons.measures import fitted, snapshot

THRESHOLDS = np.linspace(0.01, 0.99, 50).tolist()


def matrix(scene, threshold=None):
    moved = change(scene, threshold=threshold or scene.prediction.threshold)
    return calibration.confusion(snapshot(moved))


def step_1(scene):
    assert (fitted(change(scene, threshold=0.9)) == fitted(scene)).all()


def step_2(scene):
    (_, false_alarms), (misses, _) = np.dstack([matrix(scene, t) for t in THRESHOLDS])
    assert fitted(scene)[1] > 0 and (false_alarms + misses).all()
    assert (np.diff(false_alarms) <= 0).all() and (np.diff(misses) >= 0).all()


def step_3(scene):
    high, low = matrix(scene), matrix(scene, 0.3)
    assert recall(low, 1) > recall(high, 1) and precision(low, 1) < precision(high, 1)


def step_4(scene):
    _, z, positive, _ = calibration.scored(snapshot(scene))
    assert calibration.roc(snapshot(scene)).area == approx(
        (z[positive, None] > z[~positive]).mean()
    )


def step_5(scene):
    counts = matrix(scene)
    assert recall(counts, 1) < 0.3 and recall(matrix(scene, 0.02), 1) > 0.7
    return [counts[0].sum() / counts.sum()]


def step_6(scene):
    common = class_edits.set_prior(replace(scene, data=replace(scene.data, samples=200)), 1, 0.5)
    areas = [calibration.roc(snapshot(each)).area for each in (scene, common)]
    assert areas[0] == approx(areas[1], abs=0.015)
    assert matrix(scene)[0, 1] > matrix(scene)[1].sum()
    matrices = [matrix(scene, t) for t in THRESHOLDS]
    assert max(min(recall(m, 1), precision(m, 1) or 0) for m in matrices) < 0.6


def step_7(scene):
    costs = {t: (matrix(scene, t) * [[0, 1], [9, 0]]).sum() for t in (0.02, 0.1, 0.3, 0.5)}
    assert min(costs, key=costs.get) == 0.1
    return 9, 9, 1, 1 / (1 + 9)
