from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from sigview.model.analysis import rivals
from sigview.model.analysis.points import load, points, truth
from sigview.model.editing import class_edits
from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import Dataset, Feature
from sigview.model.table.source import Source

LINKS = sm.families.links
FAMILIES = {
    "line": sm.families.Gaussian(),
    "logit": sm.families.Binomial(),
    "probit": sm.families.Binomial(LINKS.Probit()),
    "cloglog": sm.families.Binomial(LINKS.CLogLog()),
}


def table(classes):
    random = np.random.default_rng(0)
    x = np.array([random.normal(50, 9, 400), random.integers(3, size=400)])
    y = np.digitize(x[0] + 3 * x[1] + random.normal(0, 12, 400), [48, 60][: classes - 1])
    features, counts = (Feature("age"), Feature("town", tuple("abc"))), 1.0 + np.arange(400) % 4
    return Dataset(x, y.astype(np.int8), features, tuple("pqr"[:classes]), counts=counts)


@pytest.mark.parametrize("name", FAMILIES)
@pytest.mark.parametrize(("classes", "positive"), [(2, 1), (2, 0), (3, 2)])
def test_each_rival_matches_statsmodels_with_a_factor_and_counts(name, classes, positive):
    dataset = table(classes)
    fit = rivals.rival_fit(load(*Source.of(dataset)), Model(positive), name)
    (age, town), y = dataset.x, 1.0 * (dataset.y == positive)
    design = np.c_[age**0, age, town == 1, town == 2]
    peer = sm.GLM(y, design, FAMILIES[name], freq_weights=dataset.counts).fit(tol=1e-14)
    assert_allclose(fit.probability(dataset.x), peer.fittedvalues, atol=1e-6)
    classifier, decision = fit.boundary(0.3)
    assert (decision.predict(classifier.scores(dataset.x)) == (peer.fittedvalues > 0.3)).all()


@pytest.mark.parametrize(("samples", "tolerance"), [(300, 1e-6), (20_000, 1e-4)])
@pytest.mark.parametrize("name", FAMILIES)
def test_with_one_feature_the_curves_along_the_score_are_the_fits(name, samples, tolerance):
    data = Generated(width=1, samples=samples)
    x = points(data).x
    z = rivals.rival_fit(data, Model(), "logit").classifier.scores(x)[1]
    along = rivals.link_curves(data, Model()).curves[name].probability(z)
    assert_allclose(along, rivals.rival_fit(data, Model(), name).probability(x), atol=tolerance)


@given(
    st.lists(st.sampled_from([0, 1e-9, 1, 2, 3, -7, 1e4]), min_size=4, max_size=12),
    st.sampled_from([0.0, 1.0, 1e6]),
)
def test_ugly_points_give_finite_curves_and_descents(values, l2):
    x = np.array([[0.5, *values]], float)
    y = (np.arange(x.size) % 2).astype(np.int8)
    data = load(*Source.of(replace(table(2), x=x, y=y, features=(Feature("x"),), counts=None)))
    for curve in rivals.link_curves(data, Model(l2=l2)).curves.values():
        assert np.isfinite(curve.tail(np.linspace(-8, 8, 9))).all()
    for descent in rivals.descents(data, 1, 1, -8.0).values():
        assert np.isfinite(descent.positive_score).all()


def test_choosing_exponential_classes_starts_them_at_zero():
    scene = class_edits.set_family(class_edits.add_class(Scene()), "exponential")
    assert [each.start for each in truth(scene.data).distributions] == [0, 0, 0]
    assert points(scene.data).x.min() > 0
