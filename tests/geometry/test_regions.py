import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.spatial import KDTree

from sigview.core.basis import raw_basis
from sigview.core.classifiers import Decision, LinearClassifier
from sigview.core.functions import softmax
from sigview.core.links import CLOGLOG, PROBIT
from sigview.core.logistic import fit_logistic
from sigview.core.terms import polynomial_terms
from sigview.geometry import point_density
from sigview.geometry.frame import Frame
from sigview.geometry.regions import Regions
from sigview.geometry.section import Section
from tests.oracles import blobs, sample_of

FRAME = Frame(-2, 2, -1.5, 1.5, 400, 300)


def random_regions(seed, classes, degree, threshold=0.5):
    basis = raw_basis(polynomial_terms(2, degree), 2)
    weights = np.random.default_rng(seed).normal(size=(classes - 1, len(basis)))
    return Regions(LinearClassifier(basis, weights), Decision(1, threshold), 2)


def along(curve):
    """Points all along a polyline's segments."""
    shares = np.linspace(0, 1, 3000 if curve.shape[1] < 100 else 200)[:, None, None]
    points = np.hstack(list(curve[:, :-1] + shares * np.diff(curve)))
    return points[:, np.isfinite(points).all(axis=0)]


@given(
    st.integers(0, 9999),
    st.sampled_from([2, 2, 3, 6]),
    st.integers(1, 3),
    st.sampled_from([0.5, 0.8]),
)
def test_the_boundary_is_where_the_prediction_changes_and_nowhere_else(
    seed, classes, degree, threshold
):
    regions = random_regions(seed, classes, degree, threshold)
    line = along(regions.boundary(FRAME))
    winner, _ = regions.field(FRAME)
    predicted = regions.decision.predict(regions.classifier.scores(FRAME.centres()))
    assert (winner.ravel() == predicted).all()
    changes = np.zeros(winner.shape, bool)
    changes[1:, 1:] = (winner[1:, 1:] != winner[:-1, 1:]) | (winner[1:, 1:] != winner[1:, :-1])
    if changes.any():
        edges = FRAME.to_pixels(FRAME.centres()[:, changes.ravel()]).T
        assert np.quantile(KDTree(FRAME.to_pixels(line).T).query(edges)[0], 0.99) < 2
    inside = line[:, (np.abs(line) < [[2], [1.5]]).all(axis=0)]
    top = np.sort(regions.scores(inside), axis=0)
    assert (top[-1] - top[-2] < 0.03).all()


@pytest.mark.parametrize("zoom", [1e-3, 1, 1e2, 1e5])
def test_a_circle_stays_round_at_any_zoom(zoom):
    circle = Regions(
        LinearClassifier(raw_basis(polynomial_terms(2, 2), 2), np.array([[1.0, 0, 0, -1, 0, -1]])),
        Decision(),
        2,
    )
    frame = Frame(0.6 - 2 / zoom, 0.6 + 2 / zoom, 0.8 - 2 / zoom, 0.8 + 2 / zoom, 800, 800)
    line = along(circle.boundary(frame))
    assert line.size
    assert np.abs(np.hypot(*line) - 1).max() < 0.3 * frame.pixel[0]


def test_the_threshold_is_the_probability_on_the_boundary():
    regions = random_regions(2, 2, 1, threshold=0.8)
    assert_allclose(softmax(regions.classifier.scores(along(regions.boundary(FRAME))))[1], 0.8)


def test_a_cloud_counts_every_point_and_singles_out_the_rare():
    x = np.random.default_rng(0).normal(0, 0.2, (2, 50_000))
    y = np.zeros(50_000, np.int8)
    y[:5], x[:, 100], x[:, 101] = 1, (1.9, 1.4), (50, 50)
    cloud = point_density.cloud(x, y, 2, FRAME.coarser(3))
    assert {0, 1, 2, 3, 4, 100} <= set(cloud.singles)
    assert len(cloud.singles) < 60
    assert cloud.counts.sum() + len(cloud.singles) == len(y) - 1


def test_thinning_along_a_line_keeps_outliers_and_every_class():
    values, groups = np.r_[np.zeros(5000), 7.0, 0.0], np.r_[np.zeros(5001, int), 1]
    assert {5000, 5001} < set(point_density.distinct(values, groups, -8, 8))
    assert len(point_density.distinct(values, groups, -8, 8)) == 3


@pytest.mark.parametrize("link", [PROBIT, CLOGLOG, CLOGLOG.mirrored()])
@pytest.mark.parametrize("positive", [0, 1])
def test_the_boundary_of_a_section_is_at_the_threshold_for_every_link(link, positive):
    basis = raw_basis(polynomial_terms(3, 1), 3)
    whole = LinearClassifier(basis, np.array([[0.2, 1.0, -0.7, 0.5]]), link)
    section = Section.at((0, 0.4, 0), (0, 2), (0, 0, 0)).of(whole)
    line = along(Regions(section, Decision(positive, 0.8), 2).boundary(FRAME))
    assert line.size
    assert_allclose(softmax(section.scores(line))[positive], 0.8)


def test_a_limit_has_both_its_hard_boundary_and_its_soft_one():
    X, y = blobs(1, 90, 2, 3, gap=0)
    X = X / 3 + np.array([[-1.6, 0], [0.8, -0.2], [0.8, 0.2]])[y]
    fit = fit_logistic(sample_of(X, y), polynomial_terms(2, 1))
    assert fit.separation == "quasi"
    regions = Regions(fit.classifier, Decision(), 2)
    winner, lead = regions.field(FRAME)
    assert set(winner.ravel()) == {0, 1, 2} and (lead[winner == 0] == 1).all()
    edges = FRAME.centres().reshape(2, 300, 400)[:, 1:][:, winner[1:] != winner[:-1]]
    line = KDTree(FRAME.to_pixels(along(regions.boundary(FRAME))).T)
    assert line.query(FRAME.to_pixels(edges).T)[0].max() < 2
