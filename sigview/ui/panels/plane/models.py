"""Draws the plane's models: their boundaries or, where probabilities run upwards, their curves."""

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry.frame import polyline
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.ui.panels.plane.traces import Curve, Trace, Traces
from sigview.ui.plot.arrows import Arrow
from sigview.ui.plot.marks import Area, Label, Line, Segments, between, box
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import DOTTED, Pen, theme

_LEVEL_COLOURS = (2, 3, 8, 5, 6, 7)  # These classes lend their colours, since there are only two.


def level_colour(layout: PlaneLayout, level: int, otherwise: str) -> str:
    return otherwise if layout.by is None else theme().classes[_LEVEL_COLOURS[level]]


def pen_of(model: Trace, subject: str) -> Pen:
    return theme().model_pen(model.contender.kind, model.contender.layer == subject)


def draw_models(plot: Plot, traces: Traces, layout: PlaneLayout, subject: str) -> None:
    t = theme()
    if traces.resamples.size:
        plot["resamples"] = Line(traces.resamples, Pen(t.accent, 1.0, opacity=0.35))
    if traces.zero.size:
        plot["zero"] = Line(traces.zero, t.model_pen("logistic", strongest=True))
    for model in traces.models:
        pen, layer = pen_of(model, subject), model.contender.layer
        name = f"rival/{model.contender.kind}" if layer == "rival" else layer
        if not layout.has_curves:
            plot[name] = Line(model.boundary, pen)
            continue
        if layout.by is None and not layout.section.levels[layout.across]:
            plot[f"boundary/{name}"] = Line(model.boundary, pen._replace(width=1.1))
        for level, curve in enumerate(model.curves):
            own = name if layout.by is None else f"{name}/level_{level}"
            _draw_curve(
                plot,
                own,
                curve,
                layout,
                pen._replace(colour=level_colour(layout, level, pen.colour)),
            )
        if model.contender.kind == "line" and not layout.log_odds:
            _mark_overshoot(plot, model.curves)
    for level, (edge, place, outward) in traces.overshoot.items():
        pen, end = Pen(t.red, 1.3, DOTTED), place + t.px(24) * outward
        plot[f"rival/edge_{level}"] = Line(edge, pen)
        plot[f"rival/arrow_{level}"] = Arrow(place, end, pen._replace(dashes=()))
        across, up = np.sign(outward).tolist()
        label = Label(_overshoot_words(level), end, (across, up), t.red, 2, backing=t.paper)
        plot[f"rival/beyond_{level}"] = label


def _draw_curve(plot: Plot, name: str, curve: Curve, layout: PlaneLayout, pen: Pen) -> None:
    if curve.interval is not None:
        ends = np.vstack([curve.x, layout.bounded_height(curve.interval)])
        pieces = np.split(ends, np.flatnonzero(np.isnan(curve.x)), axis=1)
        bands = [between(*piece[:, np.isfinite(piece[0])]) for piece in pieces]
        plot[f"band/{name}"] = Area(polyline(bands), pen.colour, 0.15)
    if len(curve.p) == 1:
        plot[name] = Line((curve.x, layout.height(curve.p[0])), pen)
        return
    for k, p in enumerate(curve.p):
        own = pen._replace(colour=theme().classes[k], width=0.8 * pen.width)
        plot[f"{name}/class_{k}"] = Line((curve.x, layout.height(p)), own)


def _mark_overshoot(plot: Plot, curves: list[Curve]) -> None:
    """Shade the heights that no probability has, wherever the line goes there."""
    t, frame = theme(), plot.frame
    x, p = np.hstack([(curve.x, curve.p[0]) for curve in curves])
    for level, outside, edge in ((0, p < 0, frame.bottom), (1, p > 1, frame.top)):
        if outside.any():
            zone = box(x[outside].min(), x[outside].max(), level, edge)
            plot[f"rival/zone_{level}"] = Area(zone, t.red, 0.12, smooth=False)
            inner = x[outside][np.abs(p[outside] - level).argmin()]
            place, side = (inner, level), (np.sign(inner - x[outside].mean()), 1 if level else -1)
            words = _overshoot_words(level)
            plot[f"rival/beyond_{level}"] = Label(words, place, side, t.red, 12, True, t.paper)


def _overshoot_words(level: int) -> str:
    return tr("above 1") if level else tr("below 0")


def draw_halfway(plot: Plot, values: Floats) -> None:
    t, frame = theme(), plot.frame
    for number, x in enumerate(values[:4].tolist()):
        corner = [[x, x], [0.5, 0.5]]
        guides = Segments([[frame.left, x], [0.5, frame.bottom]], corner, t.guide_pen)
        plot[f"halfway/{number}"] = guides
        words = tr("P = ½ at {value}", value=numbers.short(x, 4))
        plot[f"halfway/value_{number}"] = Label(words, (x, 0.5), (1, 0), gap=12, backing=t.paper)
