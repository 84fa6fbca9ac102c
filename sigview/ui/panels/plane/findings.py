"""The results that the plane shows and that take a pass over the points. No widget is touched."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from msgspec import structs

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier, Decision
from sigview.core.functions import softmax
from sigview.core.gaussians import BayesRule
from sigview.core.logistic import LogisticFit
from sigview.core.metrics import Shares, readable_shares
from sigview.core.sample import Sample
from sigview.geometry.frame import Frame
from sigview.messages import InputError, Message
from sigview.model.analysis import bayes, calibration, results, rivals
from sigview.model.analysis.outline import Outline, outline
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.analysis.points import drawn, points, truth
from sigview.model.analysis.results import DisplayedModel
from sigview.model.cache import cached
from sigview.model.state.data import Data, Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.table.dataset import Dataset
from sigview.ui.panel_parts.points import Crowd, gather
from sigview.ui.style.theme import Theme, theme

_PREVIEW = 12_000  # So many generated points stand in for more, until those have been counted.


class Contender(NamedTuple):
    """A model that the plane draws."""

    layer: str
    kind: str  # It names the pen.
    classifier: Classifier
    decision: Decision
    probabilities: Callable[[Floats], Floats]  # They have a row for each curve.


class Findings(NamedTuple):
    layout: PlaneLayout
    points: Dataset
    outline: Outline
    crowd: Crowd
    model: DisplayedModel | None = None
    trouble: Message | None = None  # This says why there is no model.
    fit: LogisticFit | None = None  # It is there if its standard errors apply to the model.
    densities: BayesRule | None = None
    contenders: tuple[Contender, ...] = ()
    resamples: tuple[Classifier, ...] = ()
    line: rivals.RivalFit | None = None  # This is the rival, if that is the least-squares line.
    shares: tuple[Shares, ...] = ()  # Each curve has its own.
    lit: Crowd | None = None  # These unseen points are in the reliability diagram's chosen bin.


def layout_in(frame: Frame, scene: Scene, log_odds: bool) -> PlaneLayout:
    return PlaneLayout.of(scene, log_odds).with_room_for_names(frame.height / theme().text_px(11))


def find(snapshot: Snapshot, shown: frozenset[str], frame: Frame) -> Findings:
    scene, data = snapshot.scene, snapshot.scene.data
    layout = layout_in(frame, scene, "log_odds" in shown)
    found = Findings(layout, points(data), outline(data), _crowd(data, layout, frame, theme()))
    try:
        predictor = snapshot.predictor
        found = found._replace(model=results.displayed(predictor))
        if predictor.stand_in is None and predictor.temperature == 1:
            found = found._replace(fit=results.exact(scene))
    except InputError as error:
        found = found._replace(trouble=error.message)
    # The panels beside the plane say why any of the following is missing.
    if isinstance(data, Generated) or "fitted_gaussians" in shown:
        with suppress(InputError):
            found = found._replace(densities=bayes.gaussians(data))
    if found.model and "resamples" in shown:
        found = found._replace(resamples=tuple(bayes.resampled_fits(data, scene.model)))
    if "rival" in shown and scene.display.rival == "line":
        with suppress(InputError):
            found = found._replace(line=rivals.rival_fit(data, scene.model, "line"))
    if "shares" in shown and not (layout.held or found.points.grouped):
        found = found._replace(shares=_shares(data, layout))
    if snapshot.view.lit_bin is not None:
        with suppress(InputError):
            found = found._replace(lit=_lit(snapshot, snapshot.view.lit_bin, layout, frame))
    return found._replace(contenders=tuple(_contenders(scene, shown, found.model)))


def ahead_of(found: Findings, scene: Scene, frame: Frame) -> Findings:
    """While the fits catch up with a drag, the true model and some of the points can keep up."""
    if not isinstance(scene.data, Generated):
        return found
    rule = truth(scene.data)
    contenders = (
        _contender("bayes", "bayes", rule, scene) if each.layer == "bayes" else each
        for each in found.contenders
    )
    crowd = _preview(scene.data, found.layout, frame, theme())
    return found._replace(crowd=crowd, densities=rule, contenders=tuple(contenders))


def _contenders(
    scene: Scene, shown: frozenset[str], model: DisplayedModel | None
) -> Iterator[Contender]:
    data = scene.data
    if model and "logistic" in shown:
        link = scene.model.link
        yield _contender(
            "logistic", "logistic" if link == "logit" else link, model.classifier, scene
        )
    if "bayes" in shown and isinstance(data, Generated):
        yield _contender("bayes", "bayes", truth(data), scene)
    for name in sorted(shown & {"lda", "qda"}):
        with suppress(InputError):
            yield _contender(name, name, bayes.estimated(data, name == "lda"), scene)
    if "rival" in shown:
        # A rival is compared with a two-class logit, which the scene's own model may not be.
        plain = len(scene.classes) == 2 and scene.model.link == "logit"
        for kind in (scene.display.rival,) if plain else ("logit", scene.display.rival):
            if len(scene.classes) > 2 or kind != scene.model.link:
                with suppress(InputError):
                    fit = rivals.rival_fit(data, scene.model, kind)
                    classifier, decision = fit.boundary(scene.prediction.threshold)
                    yield Contender("rival", kind, classifier, decision, partial(_as_row, fit))


def _as_row(fit: rivals.RivalFit, x: Floats) -> Floats:
    return fit.probability(x)[None]


def _contender(layer: str, kind: str, classifier: Classifier, scene: Scene) -> Contender:
    def probabilities(x: Floats) -> Floats:
        """Only the fitted model gets a curve for each of many classes. More would be a tangle."""
        p = softmax(classifier.scores(x))
        if isinstance(classifier, BayesRule):  # There is no posterior where no point can be.
            p[:, np.isneginf(classifier.log_joint(x)).all(axis=0)] = np.nan
        return p if len(p) > 2 and layer == "logistic" else p[[scene.positive]]

    return Contender(layer, kind, classifier, scene.decision, probabilities)


@cached(keep=2)
def _crowd(data: Data, layout: PlaneLayout, frame: Frame, look: Theme) -> Crowd:
    return _gathered(points(data), layout, frame)


@cached(keep=1)
def _preview(data: Generated, layout: PlaneLayout, frame: Frame, look: Theme) -> Crowd:
    first = drawn(structs.replace(data, samples=min(data.samples, _PREVIEW)), 0)
    return _gathered(first, layout, frame)


def _lit(snapshot: Snapshot, number: int, layout: PlaneLayout, frame: Frame) -> Crowd | None:
    scored, data = calibration.scored(snapshot), snapshot.scene.data
    lit = scored.points.rows(scored.in_bin(number))
    in_bin = Dataset(lit.x, lit.y, data.features, data.classes, counts=lit.counts)
    return _gathered(in_bin, layout, frame) if len(in_bin) else None


def _gathered(dataset: Dataset, layout: PlaneLayout, frame: Frame) -> Crowd:
    """The single points have two rows, which are their places in the plot."""
    sample, nearness = dataset.sample, layout.nearness(dataset.x)
    if not layout.has_curves:
        return gather(replace(sample, x=layout.on_axes(sample.x)), frame, nearness)
    if dataset.grouped:  # A row is drawn once, and its level takes the place of a class.
        first, y = dataset.row_starts, layout.level_of(dataset.x)
        rows = Sample(layout.places(dataset), y, len(layout.sections)).rows(first)
        near = None if nearness is None else nearness[first]
        return gather(replace(rows, counts=dataset.groups.sum(axis=0)), frame, near)
    levels = len(layout.sections)
    lanes = sample.y if levels == 1 else sample.y * levels + layout.level_of(sample.x)
    along = Sample(layout.on_axes(sample.x), lanes, sample.classes * levels, sample.counts)
    crowd = gather(along, frame, nearness)
    x, lanes, counts = crowd.singles.x[0], crowd.singles.y, crowd.singles.counts
    places = np.array([x + layout.offsets(lanes % levels), layout.rows.ravel()[lanes]])
    return crowd._replace(singles=Sample(places, lanes // levels, sample.classes, counts))


@cached(keep=2)
def _shares(data: Data, layout: PlaneLayout) -> tuple[Shares, ...]:
    sample = points(data).sample
    if isinstance(data, Generated) or not layout.has_curves or sample.classes > 2:
        return ()
    levels, bins, shares = layout.level_of(sample.x), layout.section.levels[layout.across], []
    for level in range(len(layout.sections)):
        own = sample if layout.by is None else sample.rows(levels == level)
        if not len(own):
            return ()
        x, positive = own.x[layout.across], own.y == layout.positive
        shares.append(readable_shares(x, positive, own.counts, bins))
    return tuple(shares)
