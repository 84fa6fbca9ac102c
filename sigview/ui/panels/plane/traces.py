"""The lines and the shading that the plane's models make in one frame. No widget is touched."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.classifiers import Classifier, Decision
from sigview.core.links import LOGIT
from sigview.geometry.frame import Frame, polyline
from sigview.geometry.regions import Regions
from sigview.geometry.section import Section
from sigview.model.analysis.rivals import RivalFit
from sigview.model.cache import cached
from sigview.model.fitting.prediction import estimate
from sigview.model.state.scene import Scene
from sigview.ui.panel_parts.shading import field_picture
from sigview.ui.panels.plane.findings import Contender, Findings
from sigview.ui.plot.marks import Picture
from sigview.ui.style.theme import theme

_BAR = np.array([-0.46, 0.46, np.nan])


class Curve(NamedTuple):
    x: Floats
    p: Floats  # It has a row for each class that is drawn.
    interval: Floats | None


class Trace(NamedTuple):
    contender: Contender
    regions: Regions
    boundary: Floats
    curves: list[Curve]  # Each level has one, if probabilities run upwards.


class Overshoot(NamedTuple):
    """Along this edge the least-squares line leaves the range from 0 to 1."""

    edge: Floats
    place: Floats  # It lies on the edge, in view.
    outward: Floats  # This is a step of one pixel from there, away from that range.


class Traces(NamedTuple):
    frame: Frame
    shading: Picture | None
    models: list[Trace]
    resamples: Floats
    zero: Floats  # The fitted score is 0 along this line, if its layer is on show.
    halfway: Floats  # At these values of the feature, the fitted probability is ½.
    overshoot: dict[int, Overshoot]  # The keys are 0 and 1.


def trace(
    found: Findings, scene: Scene, shown: frozenset[str], frame: Frame, hurried: bool
) -> Traces:
    layout, section, shading = found.layout, found.layout.section, None
    if found.model and "shading" in shown and layout.by is None:
        regions = _regions(found.model.classifier, scene.decision, section)
        shading = field_picture(regions, frame, theme(), hurried)
    halfway, overshoot = np.zeros(0), {}
    numeric = layout.has_curves and not section.levels[layout.across]
    if found.model and "halfway" in shown and numeric and layout.classes == 2:
        halfway = _crossings(_regions(found.model.classifier, Decision(), section), frame)
    zero = polyline([])
    if found.model and "zero" in shown:
        score = replace(found.model.linear, link=LOGIT)
        zero = _boundary(_regions(score, Decision(), section), frame)
    if found.line and not layout.has_curves:
        overshoot = dict(_overshoot(found.line, section, frame))
    others = (_regions(fit, scene.decision, section) for fit in found.resamples)
    resamples = polyline([_boundary(regions, frame) for regions in others])
    models = [_trace(contender, found, shown, frame) for contender in found.contenders]
    return Traces(frame, shading, models, resamples, zero, halfway, overshoot)


def is_in_view(model: Trace, frame: Frame) -> bool:
    """A boundary in view has a vertex there, or else it parts the frame's corners."""
    corners = frame.at(np.array([-1, 1, 1, -1]), np.array([-1, -1, 1, 1]))
    winners = model.regions.scores(corners).argmax(axis=0)
    return bool(np.ptp(winners) or frame.holds_each(model.boundary).any())


def _overshoot(line: RivalFit, section: Section, frame: Frame) -> Iterator[tuple[int, Overshoot]]:
    for level in (0, 1):
        edge = _boundary(_regions(*line.boundary(level), section), frame)
        # The edge's own vertices may all be out of view, so look between them.
        shares = np.linspace(0, 1, 40)[:, None, None]
        dense = (edge[:, :-1] + shares * np.diff(edge)).transpose(1, 2, 0).reshape(2, -1)
        if (seen := dense[:, frame.holds_each(dense)]).size:
            place = seen[:, seen.shape[1] // 5]
            around = place[:, None] + np.column_stack([(0, 0), np.diag(frame.pixel)])
            here, *beside = line.probability(section.lifted(around))
            rise = (np.array(beside) - here) * (1 if level else -1)
            yield level, Overshoot(edge, place, rise / (np.hypot(*rise) or 1.0) * frame.pixel)


def _regions(classifier: Classifier, decision: Decision, section: Section) -> Regions:
    return Regions(section.of(classifier), decision, len(section.axes))


_boundary = cached(keep=32)(Regions.boundary)


def _crossings(regions: Regions, frame: Frame) -> Floats:
    """With one feature, a boundary is a few upright lines. This gives where they stand."""
    x = np.sort(_boundary(regions, frame)[0])
    x = x[(x >= frame.left) & (x <= frame.right)]
    return np.asarray(x[np.diff(x, prepend=-np.inf) > frame.pixel[0]][:40])


def _trace(contender: Contender, found: Findings, shown: frozenset[str], frame: Frame) -> Trace:
    layout, curves = found.layout, []
    for level, section in enumerate(layout.sections if layout.has_curves else ()):
        if levels := section.levels[layout.across]:
            x = np.add.outer(
                np.arange(levels) + layout.offsets(level), _BAR * layout.bar_width
            ).ravel()
        else:  # The curve may be steep at a boundary, so it gets more points there.
            edges = _crossings(_regions(contender.classifier, contender.decision, section), frame)
            near = np.add.outer(edges, np.linspace(-3, 3, 12) * frame.pixel[0]).ravel()
            x = np.sort(np.r_[np.linspace(frame.left, frame.right, 200), near])
        lifted, interval = section.lifted(np.nan_to_num(x)[None]), None
        p = contender.probabilities(lifted)
        if not levels:
            p[:, 1:][np.abs(np.diff(p)) > 0.99] = np.nan  # A step has no riser.
        if found.fit and contender.layer == "logistic" and "band" in shown:
            interval = estimate(found.fit.classifier, lifted, layout.positive, found.fit).interval
        curves.append(Curve(x, p, interval))
    regions = _regions(contender.classifier, contender.decision, layout.section)
    return Trace(contender, regions, _boundary(regions, frame), curves)
