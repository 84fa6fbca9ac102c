"""The panel itself, with the link's curve, the step and the markers."""

from collections.abc import Set
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import heaviside
from sigview.core.links import LINKS, Link
from sigview.geometry.frame import polyline
from sigview.messages import InputError, Message
from sigview.model.analysis import link_scores
from sigview.model.analysis.link_scores import Marked
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import limited
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panels.curve import relatives, words
from sigview.ui.panels.curve.relatives import Z
from sigview.ui.panels.curve.scores import EDGE, Scores, draw_scores, gather_scores
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Line, Markers, Rule
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import DOTTED, Pen, Symbol, theme
from sigview.ui.widgets.basic import column, holder, row

_STEEP_Z = EDGE * np.sinh(np.linspace(-6, 6, 161)) / np.sinh(6)  # These crowd where σ(kz) is steep.
_STEP = polyline([np.array([z, heaviside(z)]) for z in ([-EDGE, -1e-9], [1e-9, EDGE])])
_SIDE_PLOTS = {"softplus", "logit"}


def _is_logit(scene: Scene) -> bool:
    return scene.model.link == "logit"


def _has_threshold(scene: Scene) -> bool:
    return scene.prediction.threshold != 0.5 and len(scene.classes) == 2


class PanelData(NamedTuple):
    probe: Marked | None
    scores: Scores | None


class CurvePanel(Panel[PanelData]):
    name = "curve"
    title = Message("The sigmoid and the step")
    follows_drags = True
    layers: ClassVar = {
        "points": Layer(Message("Points")),
        "sigmoid": Layer(Message("Sigmoid")),
        "step": Layer(Message("Step")),
        "threshold": Layer(Message("Threshold"), applies=_has_threshold),
        "probe": Layer(Message("Probe")),
        "marker": Layer(Message("Marker"), usual=False),
        "mirror": Layer(Message("Mirror image"), usual=False),
        "slope": Layer(Message("Slope"), usual=False),
        "softplus": Layer(Message("Softplus"), usual=False, applies=_is_logit),
        "logit": Layer(Message("Logit"), usual=False, applies=_is_logit),
        "odds": Layer(Message("Odds among the numbers"), applies=_is_logit),
    }

    def build(self) -> None:
        self.plot, self.softplus, self.logit = (self.new_plot() for _ in range(3))
        self._side = holder(column(self.softplus, self.logit))
        self._side.hide()
        self._row = row(self.plot, self._side)
        self._row.setStretch(0, 5)
        self.body.addLayout(self._row)

    def compute(self, snapshot: Snapshot) -> PanelData:
        try:
            scores = gather_scores(snapshot.predictor) if self.shows(snapshot, "points") else None
            return PanelData(link_scores.probe(snapshot), scores)
        except InputError:
            if self.shows(snapshot, "probe"):
                raise
            return PanelData(None, None)  # The curves mean the same without a model.

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, link = snapshot.scene, LINKS[snapshot.scene.model.link]
        shown = {
            name
            for name, layer in self.layers.items()
            if self.shows(snapshot, name) and layer.applies(scene)
        }
        marked = data.probe if "probe" in shown else None
        if "marker" in shown:
            marked = link_scores.own_marker(snapshot) or data.probe or Marked.at(0.0, link)
        z = marked.score if marked and abs(marked.score) <= EDGE else None
        self._arrange(scene, shown)
        entries = self._draw_curves(scene, link)
        if "mirror" in shown:
            colour = wording.side_colours(scene)[1]
            entries.append(relatives.draw_mirror(self.plot, link, z, colour))
        if "slope" in shown:
            entries.append(relatives.draw_slope(self.plot, link, z))
        if "softplus" in shown:
            relatives.draw_softplus(self.softplus, z)
        if "logit" in shown:
            relatives.draw_logit(self.logit, z)
        if "threshold" in shown:
            entries.append(self._draw_threshold(scene, link))
        if data.scores:
            draw_scores(self.plot, data.scores, scene.positive)
        self.plot.on_click = lambda at: None
        if data.probe and "probe" in shown:
            self.plot["probe"] = Markers(self._guide_to("probe", data.probe), theme().marker)
        if marked and "marker" in shown:
            at, move = self._guide_to("marker", marked), partial(self._move_marker, link)
            self.plot["marker"] = Markers(at, theme().marker)  # Figures leave handles out.
            self.plot["marker"] = Handle(tr("Drag along the curve"), at, move, theme().ink, "dot")
            self.plot.on_click = move
        self._draw_legend(entries)
        self.heading.set(wording.two_class_title(words.heading(scene, shown), scene))
        lines = words.readout(scene, shown, marked) if marked else ()
        self.caption.set(words.formula(scene, shown), *lines)

    def _arrange(self, scene: Scene, shown: Set[str]) -> None:
        """Softplus and the logit have plots of their own, which fill the panel when alone."""
        beside = shown & _SIDE_PLOTS
        self.plot.setVisible(not beside or bool(shown - _SIDE_PLOTS - {"odds"}))
        self.show_part(self._side, bool(beside), *_SIDE_PLOTS)
        self.softplus.setVisible("softplus" in shown)
        self.logit.setVisible("logit" in shown)
        self._row.setStretch(1, 3 if len(beside) == 2 else 5)
        title = words.upright_title(scene, shown)
        ticks = ticks_at(0, 0.5, 1) if shown & {"sigmoid", "mirror", "slope"} else ticks_at(0, 1)
        self.plot.set_axes(Axis(tr("score z"), (-EDGE, EDGE)), Axis(title, (-0.17, 1.17), ticks))

    def _draw_curves(self, scene: Scene, link: Link) -> list[Entry]:
        plot, t, k = self.plot, theme(), scene.display.steepness
        symbol, pen = wording.LINK_SYMBOLS[link.name], t.model_pen(link.name, strongest=True)
        step = Pen(t.ink, 1.5 if plot.shows("sigmoid") else 2.6)
        plot["step"] = Line(_STEP, step)
        # Beside a steeper copy the model's own curve stays, faintly, to carry the marker.
        own = pen if k == 1 else Pen(t.tint(pen.colour, 0.45), 1.6)
        plot["sigmoid"] = Line((Z, link.probability(Z)), own)
        entries = [Entry(f"{symbol}(z)", own, "sigmoid"), Entry(tr("step H(z)"), step, "step")]
        if k != 1:
            plot["sigmoid/steepened"] = Line((_STEEP_Z, link.probability(k * _STEEP_Z)), pen)
            entries.insert(0, Entry(f"{symbol}({numbers.short(k, 3)} z)", pen, "sigmoid"))
        plot["step/closed"] = Markers((0, 0), Symbol("circle", 8, t.ink))
        plot["step/open"] = Markers((0, 1), Symbol("circle", 7, t.paper, t.ink, edge_width=1.5))
        return entries

    def _draw_threshold(self, scene: Scene, link: Link) -> Entry:
        pen, threshold = Pen(theme().accent, 1.4, DOTTED), scene.prediction.threshold
        self.plot["threshold"] = Rule(pen, link.score(threshold))
        return Entry(tr("threshold {value}", value=numbers.short(threshold)), pen, "threshold")

    def _draw_legend(self, entries: list[Entry]) -> None:
        """It lies in the empty space to the right of the curve, or else above the plot."""
        t, shown = theme(), [entry for entry in entries if self.plot.shows(entry.layer)]
        widest = max((t.text_width(entry.text) for entry in shown), default=0) + t.px(40)
        if widest < 0.38 * self.plot.width():
            self.plot["legend"] = Legend(entries, right=True, share=0, inset=0.3)
            self.plot.set_strip()
        else:
            self.plot.show_legend(Legend(entries))

    def _guide_to(self, layer: str, marked: Marked) -> tuple[float, float]:
        """Return the marker's place: on the curve, or else on the step, or else between 0 and 1."""
        plot, t, z = self.plot, theme(), min(max(marked.score, -2 * EDGE), 2 * EDGE)
        if plot.shows("sigmoid") or plot.shows("step"):
            height = marked.probability if plot.shows("sigmoid") else float(heaviside(z))
            plot[f"{layer}/guides"] = Line(([-EDGE, z, z], [height, height, -1]), t.guide_pen)
        else:
            height = 0.5
            plot[f"{layer}/guides"] = Rule(t.guide_pen, z)
        plot[f"{layer}/beyond"] = OutOfView((z, height), t.ink, 6)
        return (z if abs(z) <= EDGE else float(np.sign(z)) * 0.92 * EDGE), height

    def _move_marker(self, link: Link, to: Floats) -> None:
        self.store.set(marker=limited("marker", float(link.log_odds(to[0]))))
