"""Runs on many points use condensed ones, and must agree with runs on all."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from sigview.model.analysis import training
from sigview.model.editing.edits import change
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene


@pytest.mark.parametrize(
    ("data", "settings"),
    [
        ({}, {}),
        ({"width": 1, "family": "exponential"}, {"scaled": False}),
        ({"family": "heavy"}, {"l2": 30.0}),
        ({"shared": False}, {"degree": 2}),
        ({}, {"link": "probit", "optimiser": "sgd"}),
        ({}, {"optimiser": "newton"}),
    ],
    ids=str,
)
def test_the_curves_are_right_to_the_digits_shown(monkeypatch, data, settings):
    scene = change(Scene(Generated(samples=20_000, **data)), steps=30, **settings)
    plan = training.Plan.of(scene)
    assert len(training.problem(plan).objective) < 10_000
    quick = training.run(plan).losses, training.unseen_losses(plan)
    monkeypatch.setattr(training, "_MANY_POINTS", np.inf)
    assert training.problem(plan).cells is None
    assert_allclose(quick, (training.run(plan).losses, training.unseen_losses(plan)), atol=1e-4)
