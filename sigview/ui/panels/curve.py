"""`curve`: the sigmoid, the step that it softens, and its relatives."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.functions import heaviside, logit, sigmoid, sigmoid_slope, softplus
from sigview.geometry.frame import polyline
from sigview.geometry.point_density import FEW, tally
from sigview.messages import InputError, Message
from sigview.model import edits, results
from sigview.model.points import points
from sigview.model.scene import Scene, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.points import draw_classes
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Line, Markers, Rule, under
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import DASHED, Pen, Symbol, theme
from sigview.ui.widgets.basic import column, holder, row

_EDGE = 8.0  # points with a larger |z| are drawn at the edge
_Z = _EDGE * 1.04 * np.sinh(np.linspace(-6, 6, 121)) / np.sinh(6)  # densest where σ(kz) is steep
_EVEN_Z = np.linspace(-1.04 * _EDGE, 1.04 * _EDGE, 105)
_BINS = np.linspace(-_EDGE, _EDGE, 97)


class PanelData(NamedTuple):
    marker: float
    z: Floats  # of the points to draw
    y: Ints
    counts: Ints | None = None  # instead, if they are many: each class's in each of _BINS


class CurvePanel(Panel[PanelData]):
    name = "curve"
    title = Message("The sigmoid and the step")
    follows_drags = True

    def build(self) -> None:
        self.plot, self.softplus, self.logit = (self.new_plot() for _ in range(3))
        self._side = holder(column(self.softplus, self.logit))
        self._side.hide()
        layout = row(self.plot, self._side)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        self.body.addLayout(layout)

    def compute(self, snapshot: Snapshot) -> PanelData:
        try:
            z, y = results.log_odds(snapshot), points(snapshot.scene.data).y
            if len(z) > FEW:
                counts = tally(z, y, -_EDGE, _EDGE, len(_BINS) - 1)
                return PanelData(results.marker(snapshot), z[:0], y[:0], counts)
            return PanelData(results.marker(snapshot), z.clip(-_EDGE, _EDGE), y)
        except InputError:
            if snapshot.view != "functions":
                raise
            return PanelData(snapshot.scene.marker or 0.0, np.empty(0), np.empty(0, int))

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, full = snapshot.scene, snapshot.view == "functions"
        shown = scene.overlays if full else scene.overlays & {"step"}
        z = scene.marker if full and scene.marker is not None else facts.marker
        entries = self._draw_sigmoid(scene, facts, "step" in shown)
        self._side.setVisible(bool(shown & {"softplus", "logit"}))
        self.softplus.setVisible("softplus" in shown)
        self.logit.setVisible("logit" in shown)
        near = float(np.clip(z, -_EDGE, _EDGE))
        values = []
        if "mirror" in shown:
            entries.append(self._draw_mirror(scene, near))
            values.append(f"σ(−z) = {numbers.probability(float(sigmoid(-z)))}")
        if "slope" in shown:
            entries.append(self._draw_slope(near))
            values.append(f"σ′(z) = {numbers.probability(float(sigmoid_slope(z)))}")
        if "softplus" in shown:
            _draw_softplus(self.softplus, near, float(sigmoid(z)))
            values.append(f"softplus(z) = {numbers.score(float(softplus(z)))}")
        if "logit" in shown:
            _draw_logit(self.logit, near)
        self._draw_marker(near, full)
        self.plot["legend"] = Legend(entries, right=True, share=0, inset=0.3)
        if not full:
            values.append(tr("The probe is at {point}", point=wording.point(scene.probe, scene)))
        title = say(self.title) if "step" in shown else tr("The sigmoid")
        self.heading.set(wording.two_class_title(title, scene))
        self.caption.set(
            r"\sigma(z) = \dfrac{1}{1 + e^{-z}}", wording.reading(scene, z), "   ".join(values)
        )

    def _draw_sigmoid(self, scene: Scene, facts: PanelData, step: bool) -> list[Entry]:
        plot, t, k = self.plot, theme(), scene.steepness
        span = (_EVEN_Z[0], _EVEN_Z[-1])
        plot.set_axes(
            Axis(tr("score z"), span),
            Axis(wording.chance(scene), (-0.17, 1.17), ticks_at(0, 0.5, 1)),
        )
        entries: list[Entry] = [("σ(z)", t.curve_pen)]
        if step:
            pen, sides = Pen(t.ink, 1.5), np.array([[span[0], -1e-9], [1e-9, span[1]]])
            plot["step"] = Line(
                polyline([np.array([side, heaviside(side)]) for side in sides]), pen
            )
            entries.append((tr("step H(z)"), pen))
        if scene.threshold != 0.5 and len(scene.classes) == 2:
            plot["threshold"] = Rule(
                t.model_pen("logistic")._replace(width=1.2), logit(scene.threshold)
            )
        plot["sigmoid"] = Line((_EVEN_Z, sigmoid(_EVEN_Z)), t.curve_pen)
        if k != 1:  # the model's own curve stays, faintly, to carry the marker
            faint = Pen(t.tint(t.accent, 0.45), 1.6)
            plot["sigmoid"] = Line((_EVEN_Z, sigmoid(_EVEN_Z)), faint)
            plot["steepened"] = Line((_Z, sigmoid(k * _Z)), t.curve_pen)
            entries[:1] = [(f"σ({numbers.short(k, 3)} z)", t.curve_pen), ("σ(z)", faint)]
        if step:
            plot["closed_dot"] = Markers((0, 0), Symbol("circle", 8, t.ink))
            plot["open_dot"] = Markers((0, 1), Symbol("circle", 7, t.paper, t.ink, edge_width=1.5))
        self._draw_points(scene, facts)
        return entries

    def _draw_points(self, scene: Scene, facts: PanelData) -> None:
        """Each lies at its score, in a band beyond its label, 0 or 1. A crowd is a histogram."""
        depth = 0.05 + 0.08 * (np.arange(len(facts.z)) * 0.618 % 1)
        heights = np.where(facts.y == scene.positive, 1 + depth, -depth)
        size = 5.5 if len(depth) > 60 else 7.5
        draw_classes(self.plot, "points", np.array([facts.z, heights]), facts.y, size, 0.7)
        for k, counts in enumerate(() if facts.counts is None else facts.counts):
            base, side = (1.025, 1) if k == scene.positive else (-0.025, -1)
            bars = 0.015 * (counts > 0) + 0.12 * counts / max(
                counts[1:-1].max(), 1
            )  # a lone point shows
            outline = under(
                _BINS.repeat(2)[1:-1], base + side * bars.clip(max=0.14).repeat(2), base
            )
            self.plot[f"points_{k}"] = Area(outline, theme().classes[k], 0.65, smooth=False)

    def _draw_mirror(self, scene: Scene, z: float) -> Entry:
        pen = Pen(theme().muted, 1.8, DASHED)
        self.plot["mirror"] = Line((_EVEN_Z, sigmoid(-_EVEN_Z)), pen)
        self.plot["mirror_marker"] = Markers((z, sigmoid(-z)), Symbol("circle", 8, pen.colour))
        return "σ(−z) = 1 − σ(z)", pen

    def _draw_slope(self, z: float) -> Entry:
        pen, slopes = Pen(theme().teal, 1.8), sigmoid_slope(_EVEN_Z)
        self.plot["slope_area"] = Area(under(_EVEN_Z, slopes), pen.colour, 0.1)
        self.plot["slope"] = Line((_EVEN_Z, slopes), pen)
        self.plot["slope_marker"] = Markers((z, sigmoid_slope(z)), Symbol("circle", 8, pen.colour))
        self.plot["tangent"] = _tangent(z, sigmoid(z), sigmoid_slope(z), pen.colour)
        return "σ′ = σ(1 − σ)", pen

    def _draw_marker(self, z: float, movable: bool) -> None:
        t, p = theme(), float(sigmoid(z))
        self.plot["guides"] = Line(([_EVEN_Z[0], z, z], [p, p, -1]), t.guide_pen)
        self.plot["marker"] = Markers((z, p), t.marker)
        if movable:
            tip = tr("Drag along the curve")
            self.plot["marker"] = Handle(tip, (z, p), self._move_marker, t.ink, "dot")
        self.plot.on_click = self._move_marker if movable else lambda at: None

    def _move_marker(self, to: Floats) -> None:
        self.store.set(marker=edits.limited("marker", to[0]))


def _tangent(z: float, value: Floats, slope: Floats, colour: str) -> Line:
    run = np.array([-1.8, 1.8])
    return Line((z + run, value + slope * run), Pen(colour, 1.5))


def _draw_softplus(plot: Plot, z: float, slope: float) -> None:
    t = theme()
    pen = Pen(t.ochre, 2.4)
    plot.set_axes(Axis("z", (-8.5, 8.5)), Axis("softplus(z)", (-0.8, 8.5)))
    plot["ramp"] = Line(([-9, 0, 9], [0, 0, 9]), t.guide_pen)
    plot["softplus"] = Line((_EVEN_Z, softplus(_EVEN_Z)), pen)
    plot["tangent"] = _tangent(z, softplus(z), sigmoid(z), t.accent)
    plot["marker"] = Markers((z, softplus(z)), t.marker)
    text = tr("slope = σ(z) = {slope}", slope=numbers.probability(slope))
    plot["legend"] = Legend([("log(1 + eᶻ)", pen), (text, Pen(t.accent, 1.5))], share=0)


def _draw_logit(plot: Plot, z: float) -> None:
    t, p = theme(), float(sigmoid(z))
    pen, curve = Pen(t.ochre, 2.4), np.array([_EVEN_Z, sigmoid(_EVEN_Z)])
    reach = max(2.2, abs(z - 0.5) + 0.6)  # so that the marker's reflection stays in view
    span = (0.5 - reach, 0.5 + reach)
    plot.set_axes(Axis(tr("input"), span), Axis(tr("output"), span), equal=True)
    plot["diagonal"] = Line(([-20, 20], [-20, 20]), t.guide_pen)
    plot["sigmoid"] = Line(curve, t.curve_pen)
    plot["logit"] = Line(curve[::-1], pen)
    plot["reflection"] = Line(([z, p], [p, z]), Pen(t.muted, 1.0))
    plot["marker"] = Markers(([z, p], [p, z]), t.marker._replace(size=9))
    plot["legend"] = Legend([("σ", t.curve_pen), ("logit = σ⁻¹", pen)], share=0)
