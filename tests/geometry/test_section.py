import numpy as np
from numpy.testing import assert_allclose

from sigview.core.basis import raw_basis
from sigview.core.classifiers import LinearClassifier
from sigview.core.terms import Part
from sigview.geometry.section import Section

TERMS = ((), (Part(0),), (Part(1),), (Part(2, 1),), (Part(0), Part(2, 1)))
MODEL = LinearClassifier(raw_basis(TERMS, 3), np.array([[1.0, 2, 3, 4, 5]]))
LEVELS = (0, 0, 2)


def test_the_other_features_are_held():
    section = Section.at((7, 8, 1), (1, 0), LEVELS)
    assert_allclose(section.of(MODEL).scores(np.array([[10.0], [100]]))[1], 1 + 200 + 30 + 4 + 500)


def test_a_factor_on_an_axis_takes_its_nearest_level():
    section = Section.at((0, 0, 0), (2,), LEVELS)
    assert_allclose(section.of(MODEL).scores(np.array([[-3, 0.4, 0.6, 9]]))[1], [1, 1, 5, 5])


def test_moving_along_the_axes_leaves_the_section_equal():
    assert Section.at((1, 2, 0), (0, 1), LEVELS) == Section.at((5, 6, 0), (0, 1), LEVELS)


def test_distance_is_in_standard_deviations_and_another_level_is_far():
    x = np.array([[0.0, 50, 9, 9], [-100, 100, -100, 100], [0, 0, 1, 1]])
    section = Section.at((0, 100, 0), (0,), LEVELS)
    assert_allclose(section.distances(x), [2, 0, np.sqrt(8), 2])
    assert section.nearness(x).argmax() == 1
    assert Section.at((0, 0), (0, 1), (0, 0)).nearness(x[:2]) is None
