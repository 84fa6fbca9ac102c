import math

import numpy as np
import pytest

from sigview.ui.style import numbers


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.87, "0.870"),
        (-1.4, "−1.40"),
        (-0.0, "0.00"),
        (123, "123"),
        (4567, "4567"),
        (2.08e-5, "2.08e−5"),
        (3e9, "3.00e9"),
        (-math.inf, "−∞"),
    ],
)
def test_three_significant_digits(value, text):
    assert numbers.number(value) == text


def test_a_likelihood_too_small_for_a_float():
    assert numbers.from_logarithm(math.log(2.16) - 347 * math.log(10)) == "2.16e−347"
    assert numbers.from_logarithm(math.log(9.999) - 400 * math.log(10)) == "1.00e−399"


@pytest.mark.parametrize(
    ("value", "spacing", "text"),
    [
        (0.30000000000000004, 0.1, "0.3"),
        (2010, 5, "2010"),
        (60000, 20000, "60000"),
        (1.7001e9, 1e5, "1.7001e9"),
        (-2e-9, 1e-9, "−2e−9"),
    ],
)
def test_ticks_have_just_enough_digits(value, spacing, text):
    assert numbers.tick(value, spacing) == text


def test_a_probability_is_never_rounded_to_certainty():
    texts = ["0.000", "2.3e−7", "0.776", "0.99961", "1 − 2e−7", "1.000"]
    assert [numbers.probability(p) for p in (0, 2.3e-7, 0.7763, 0.999609, 1 - 2e-7, 1)] == texts


def test_an_equation():
    assert (
        numbers.polynomial(np.array([-0.31, -1.42, 0.87]), ["x₁", "x₂"], 3)
        == "−1.42 x₁ + 0.870 x₂ − 0.310"
    )
