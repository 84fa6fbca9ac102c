"""The results that the plane shows, found without touching a widget."""

from contextlib import suppress
from typing import NamedTuple

from sigview.core.classifiers import Classifier, Polynomial
from sigview.core.frame import Frame
from sigview.core.gaussians import BayesRule
from sigview.messages import InputError, Message
from sigview.model import bayes, calibration, results
from sigview.model.dataset import Dataset
from sigview.model.points import Outline, outline, points
from sigview.model.results import Shown
from sigview.model.scene import Moment
from sigview.ui.panels.plane.crowd import Crowd, crowd_of, gather
from sigview.ui.theme import theme


class Facts(NamedTuple):
    points: Dataset
    outline: Outline
    crowd: Crowd
    model: Shown | None
    trouble: Message | None  # why there is no model
    gaussians: BayesRule | None  # in the Bayes view
    estimates: dict[str, Classifier]
    resamples: list[Polynomial]
    lit: Crowd | None  # the unseen points in the chosen bin of the reliability diagram


def find_facts(moment: Moment, frame: Frame) -> Facts:
    scene, data = moment.scene, moment.scene.data
    model = trouble = gaussians = lit = None
    estimates: dict[str, Classifier] = {}
    resamples: list[Polynomial] = []
    try:
        model = results.shown(moment)
    except InputError as error:
        trouble = error.message
    # The panels beside the plane say why any of the following is missing.
    if moment.view == "bayes":
        with suppress(InputError):
            gaussians = bayes.gaussians(data)
        for name in sorted(scene.overlays & {"lda", "qda"}):
            with suppress(InputError):
                estimates[name] = bayes.estimated(data, name == "lda")
        if model and "resamples" in scene.overlays:
            resamples = bayes.resampled_fits(data, scene.degree, scene.l2)
    if moment.view == "calibration" and moment.lit_bin is not None:
        with suppress(InputError):
            unseen = calibration.unseen(moment)
            in_bin = unseen.points.rows(unseen.in_bin(moment.lit_bin))
            lit = gather(in_bin, frame) if len(in_bin) else None
    crowd = crowd_of(data, frame, theme())
    return Facts(
        points(data), outline(data), crowd, model, trouble, gaussians, estimates, resamples, lit
    )
