"""Steps from the first release draw what they drew then, and nothing that has been added since."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QSize

from sigview.files.documents.storage import decode, read_document
from sigview.ui.export.stage import staged
from sigview.ui.panels import PANEL_KINDS
from tests.ui.driver import texts_of

PLANE = "points shading logistic boundary"
SHAPES = "bayes ellipses mean_handles shape_handles"
RELEASED = {
    "overview": {
        "plane": f"{PLANE} {SHAPES} probe",
        "curve": "points sigmoid step threshold probe odds",
        "loss": "run minimum advice",
    },
    "functions": {
        "curve": "points sigmoid step threshold marker mirror slope softplus logit odds",
        "odds": "probability odds log_odds threads marker",
    },
    "likelihood": {
        "plane": f"{PLANE} mean_handles line_handles",
        "likelihood": "curves points",
        "surface": "contours minimum start path optimisers",
        "loss": "run minimum advice optimisers unseen norm",
    },
    "bayes": {
        "plane": f"{PLANE} {SHAPES} fitted_gaussians lda qda slice",
        "slice": "densities log_odds posterior logistic boundary marker",
        "compare": "bayes lda qda logistic coefficients details measures",
    },
    "softmax": {"plane": f"{PLANE} {SHAPES} probe", "softmax": "scores softmax sigmoids"},
    "calibration": {
        "plane": f"{PLANE} bayes mean_handles",
        "reliability": "diagonal bins intervals counts",
        "roc": "curve area chance threshold matrix rates",
    },
}


@pytest.mark.parametrize("view", RELEASED)
def test_a_view_has_the_layers_that_it_had(view):
    """If this fails because a panel has a new layer, add that to `_LATER_LAYERS`."""
    [step] = decode(json.dumps({"format": 1, "steps": [{"view": view}]}).encode()).steps
    for kind in (kind for kind in PANEL_KINDS if kind.name in step.view.on_show):
        shows = step.view.layers.shows
        shown = {n for n, layer in kind.layers.items() if shows(f"{kind.name}.{n}", layer.usual)}
        assert shown == set(RELEASED[view][kind.name].split()), kind.name


def test_the_sum_of_sigmoids_is_the_one_that_a_released_step_quotes(start):
    app = start(Path(__file__).parents[2] / "files/documents/format_1/8-softmax.sigview")
    app.store.open(app.store.session.document, 2)
    app.settle()
    assert "they sum to 2.484" in app.store.words.note
    assert "A sigmoid for each: the sum is 2.484" in texts_of(app["softmax"])


def test_every_released_step_draws_all_of_its_panels(qtbot):
    paths = sorted((Path(__file__).parents[2] / "files" / "documents" / "format_1").iterdir())
    steps = [step for path in paths for step in read_document(path).steps]
    assert len(paths) == 9
    with staged(steps[0]) as stage:
        for step in steps:
            stage.show(step)
            stage.lay_out(QSize(960, 540))
            assert all(panel.data is not None for panel in stage.grid.shown), step.title
