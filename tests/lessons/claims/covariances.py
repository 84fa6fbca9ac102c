import numpy as np

from sigview.core.classifiers import Decision
from sigview.core.functions import against_rest
from sigview.geometry.frame import Frame
from sigview.geometry.regions import Regions
from sigview.model.analysis import bayes
from sigview.model.analysis.comparison import comparison
from sigview.model.analysis.points import truth
from sigview.model.editing import class_edits, edits
from tests.lessons.measures import is_straight, snapshot


def conic(scene):
    return Regions(truth(scene.data), Decision(), 2).conic(1, 0, Frame(-5, 5, -4, 4, 500, 400))


def log_odds(scene, x):
    return against_rest(truth(scene.data).log_joint(np.array(x, float)), 1)


def true_errors(scene):
    entries = comparison(snapshot(scene).predictor, scene.decision)
    return {name: entry.true_error for name, entry in entries.items()}


def step_1(scene):
    x = [np.linspace(-6, 6, 13)]
    assert np.sign(log_odds(scene, x)[[0, 7, -1]]).tolist() == [-1, 1, -1]
    spread = scene.data.shape_of(0).spread[0]
    assert is_straight(log_odds(class_edits.set_spread(scene, 1, 0, spread), x))
    return [spread]


def step_2(scene):
    assert (np.linalg.eigvalsh(truth(scene.data).log_odds(1, 0).a) < 0).all()
    for mean in ((0.8, 0.2), (-0.6, 0), (3, -2)):
        assert conic(class_edits.move_mean(scene, 1, *mean)) == "ellipse"
    return [0]


def step_3(scene):
    assert conic(scene) == "hyperbola" and log_odds(scene, [[-5], [0]]) > 0
    assert conic(class_edits.move_mean(scene, 1, *scene.data.gaussians[0].mean)) == "two lines"


def step_4(scene):
    assert conic(scene) == "parabola"
    narrower, wider = (class_edits.set_spread(scene, 1, 0, spread) for spread in (0.8, 1.2))
    assert (conic(narrower), conic(wider)) == ("ellipse", "hyperbola")


def step_5(scene):
    even = class_edits.set_prior(scene, 1, 0.5)
    assert (conic(scene), conic(even)) == ("absent", "ellipse")
    assert log_odds(scene, [[0.3], [0]]) < 0
    return [even.data.prior_of(1)]


def step_6(scene):
    least, curved = bayes.bayes_error(scene.data), edits.change(scene, degree=2)
    errors = true_errors(scene)
    assert min(errors["lda"], errors["logistic"]) > least + 0.1
    assert max(errors["qda"], true_errors(curved)["logistic"]) < least + 0.005
    return [curved.model.degree]
