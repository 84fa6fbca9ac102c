"""The panels of the Rivals, Bayes and Softmax views draw any scene, or say why they cannot."""

import numpy as np
import pandas as pd
import pytest

from tests.oracles import blobs
from tests.ui.driver import texts_of

X, Y = blobs(0, points=60, features=5, classes=3)
TOWN = np.resize([*"aabbc"], 60)
CASES = {
    "wide": (pd.DataFrame(X).add_prefix("x").assign(y=Y), {}),
    "two-level factor": (pd.DataFrame({"sex": np.resize([*"ffmmm"], 60), "y": Y % 2}), {}),
    "factor": (pd.DataFrame({"age": X[:, 0], "town": TOWN, "y": Y}), {}),
    "one class a level": (pd.DataFrame({"town": TOWN, "y": (TOWN == "c") | (Y == 1)}), {}),
    "no signal": (pd.DataFrame({"x": [0, 0, 1, 1, 2, 2], "y": [0, 1] * 3}), {}),
    "tied": (pd.DataFrame({"x": [-1, 0, 0, 1], "y": [0, 0, 1, 1]}), {}),
    "cloglog": (pd.DataFrame({"x": 1e9 + X[:, 0], "y": Y % 2}), {"link": "cloglog", "positive": 0}),
}


@pytest.mark.parametrize("case", CASES)
def test_every_panel_draws_or_says_why_not(start, case):
    frame, settings = CASES[case]
    app = start(frame, x=list(frame)[:-1], label="y")
    app.store.set(**settings)
    for names in (("links", "losses", "noise"), ("slice", "compare", "softmax")):
        app.store.look(panels=names)
        app.settle()
        for panel in map(app.__getitem__, names):
            assert panel.data is not None or panel.error_label.text().endswith(".")
            assert not [text for text in texts_of(panel) if "nan" in text]
    assert all(app[name].data is not None for name in ("links", "losses", "noise", "compare"))
