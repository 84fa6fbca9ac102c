"""The results that the plane shows, found without touching a widget."""

from contextlib import suppress
from typing import NamedTuple

from sigview.core.classifiers import Classifier, LinearClassifier
from sigview.core.gaussians import BayesRule
from sigview.geometry.frame import Frame
from sigview.messages import InputError, Message
from sigview.model import bayes, calibration, results
from sigview.model.points import Outline, outline, points
from sigview.model.results import DisplayedModel
from sigview.model.scene import Snapshot
from sigview.model.table.dataset import Dataset
from sigview.ui.panel_parts.points import Crowd, crowd_of, gather
from sigview.ui.style.theme import theme


class PanelData(NamedTuple):
    points: Dataset
    outline: Outline
    crowd: Crowd
    model: DisplayedModel | None
    trouble: Message | None  # why there is no model
    gaussians: BayesRule | None  # in the Bayes view
    estimates: dict[str, Classifier]
    resamples: list[LinearClassifier]
    lit: Crowd | None  # the unseen points in the chosen bin of the reliability diagram


def find_facts(snapshot: Snapshot, frame: Frame) -> PanelData:
    scene, data = snapshot.scene, snapshot.scene.data
    model = trouble = gaussians = lit = None
    estimates: dict[str, Classifier] = {}
    resamples: list[LinearClassifier] = []
    try:
        model = results.shown(snapshot)
    except InputError as error:
        trouble = error.message
    # The panels beside the plane say why any of the following is missing.
    if snapshot.view == "bayes":
        with suppress(InputError):
            gaussians = bayes.gaussians(data)
        for name in sorted(scene.overlays & {"lda", "qda"}):
            with suppress(InputError):
                estimates[name] = bayes.estimated(data, name == "lda")
        if model and "resamples" in scene.overlays:
            resamples = bayes.resampled_fits(data, scene.degree, scene.l2)
    if snapshot.view == "calibration" and snapshot.lit_bin is not None:
        with suppress(InputError):
            unseen = calibration.unseen(snapshot)
            in_bin = unseen.points.rows(unseen.in_bin(snapshot.lit_bin))
            lit = gather(in_bin, frame) if len(in_bin) else None
    crowd = crowd_of(data, frame, theme())
    return PanelData(
        points(data), outline(data), crowd, model, trouble, gaussians, estimates, resamples, lit
    )
