"""`links`: the sigmoid beside probit, cloglog and a straight line. They part in the tails."""

from typing import ClassVar

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.rivals import Curve
from sigview.messages import Message
from sigview.model.analysis import rivals
from sigview.model.analysis.rivals import LinkCurves
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS, limited
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Label, Line, Markers, Rule, Segments, box
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, Symbol, theme
from sigview.ui.widgets.basic import row

_REACH = LIMITS["tail_score"][1]
_Z = np.linspace(-_REACH, _REACH, 321)
_LEAST_POWER = -6  # of ten, on the log scale
_POWERS = ((0.0, "1"), (-2.0, "10⁻²"), (-4.0, "10⁻⁴"), (-6.0, "10⁻⁶"))
_CURVES = ("logit", "probit", "cloglog", "line")
_FORMULAS = {
    "logit": r"\sigma(z)",
    "line": r"a + bz",
    "probit": r"\Phi(a + bz)",
    "cloglog": r"1 - \exp(-e^{a + bz})",
}


class LinksPanel(Panel[LinkCurves]):
    name = "links"
    title = Message("Curves fitted to the points")
    layers: ClassVar = {
        "logit": Layer(Message("The sigmoid")),
        "probit": Layer(Message("Probit")),
        "cloglog": Layer(Message("Cloglog")),
        "line": Layer(Message("Least squares")),
        "shares": Layer(Message("Observed shares")),
        "tails": Layer(Message("The tails, on a log scale")),
        "marker": Layer(Message("Marker")),
    }
    follows_drags = True

    def build(self) -> None:
        self.middle, self.tails = self.new_plot(), self.new_plot()
        self.body.addLayout(row(self.middle, self.tails, spacing=0))

    def effort(self, snapshot: Snapshot) -> int:
        return 3

    def compute(self, snapshot: Snapshot) -> LinkCurves:
        return rivals.link_curves(snapshot.scene.data, snapshot.scene.model)

    def draw(self, snapshot: Snapshot, data: LinkCurves) -> None:
        scene, z = snapshot.scene, snapshot.scene.display.tail_score
        curves = {name: data.curves[name] for name in _CURVES if self.shows(snapshot, name)}
        across = Axis(tr("logistic score z"), (-_REACH, _REACH), ticks_at(-6, -3, 0, 3, 6))
        self.middle.set_axes(
            across, Axis(wording.chance(scene), (-0.25, 1.25), ticks_at(0, 0.5, 1))
        )
        self.tails.set_axes(
            across, Axis(tr("tail: min(P, 1 − P)"), (_LEAST_POWER - 0.2, 0.2), _POWERS)
        )
        self.show_part(self.tails, self.shows(snapshot, "tails"), "tails")
        self._draw_impossible()
        self._draw_shares(data)
        self._draw_curves(scene, curves, z)
        title = say(self.title) if data.shares else tr("Curves matched to the sigmoid")
        self.heading.set(wording.two_class_title(title, scene))
        self._write(snapshot, data, curves, z)

    def _draw_impossible(self) -> None:
        plot, red = self.middle, theme().red
        plot["line/above"] = Area(box(-_REACH, _REACH, 1, 2), red, 0.08)
        plot["line/below"] = Area(box(-_REACH, _REACH, -1, 0), red, 0.08)
        words = tr("not a probability")
        plot["line/warning"] = Label(words, (_REACH, -0.125), (-1, 0), red, size=11)

    def _draw_shares(self, data: LinkCurves) -> None:
        if (shares := data.shares) is not None:
            t, z, (low, high) = theme(), shares.position, shares.intervals
            self.middle["shares/intervals"] = Segments((z, low), (z, high), Pen(t.muted, 1.0))
            dot = Symbol("circle", 6, t.muted, t.paper)
            self.middle["shares"] = Markers((z, shares.observed), dot)
            self.middle["shares/beyond"] = OutOfView((z, shares.observed), t.muted)

    def _draw_curves(self, scene: Scene, curves: dict[str, Curve], z: float) -> None:
        t, entries = theme(), []
        for plot in self.plots:
            plot["marker/rule"] = Rule(t.guide_pen, x=z)
            plot.on_press = lambda at: self._move_marker
        for name, curve in curves.items():
            chosen = name in ("logit", scene.display.rival)
            pen = t.model_pen(name, strongest=chosen)._replace(width=2.6 if chosen else 1.2)
            self.middle[name] = Line((_Z, curve.probability(_Z)), pen)
            self.tails[name] = Line((_Z, _power_of_ten(curve.tail(_Z))), pen)
            entries.append(Entry(wording.model_name(name), pen, name))
            dot = Symbol("circle", 7, pen.colour, t.paper)
            self.middle[f"marker/{name}"] = Markers((z, float(curve.probability(z))), dot)
            self.tails[f"marker/{name}"] = Markers((z, float(_power_of_ten(curve.tail(z)))), dot)
        first = 2 if self.tails.shows("tails") else len(entries)  # One legend runs over both plots.
        for plot, some in zip(self.plots, (entries[:first], entries[first:]), strict=True):
            plot.set_strip(Legend(some, share=9), wide=True)
        tip = tr("Drag to compare the curves at another score")
        plot, height = (self.tails, -0.3) if self.tails.shows("tails") else (self.middle, 0.5)
        plot["marker"] = Handle(tip, (z, height), self._move_marker, t.ink)

    def _write(
        self, snapshot: Snapshot, data: LinkCurves, curves: dict[str, Curve], z: float
    ) -> None:
        rival = snapshot.scene.display.rival
        pair = {name: curves[name] for name in ("logit", rival) if name in curves}
        readings = [
            f"{wording.model_name(name)} {_reading(curve, z)}" for name, curve in pair.items()
        ]
        first = second = ""
        if readings and self.shows(snapshot, "marker"):
            first = tr("At z = {z}:  {values}", z=numbers.short(z, 3), values=",  ".join(readings))
            second = _verdict(pair["logit"], pair[rival], z) if len(pair) == 2 else ""
        if data.shares is None:
            second = tr("The classes do not overlap along z, so the points fix no curve.")
        self.caption.set(f"P = {_FORMULAS[[*pair][-1]]}" if pair else "", first, second)

    def _move_marker(self, to: Floats) -> None:
        self.store.set(tail_score=round(limited("tail_score", to[0]), 2))


def _power_of_ten(tail: Floats) -> Floats:
    """Whatever is too small to show, or is not positive, goes below the plot."""
    return np.asarray(np.log10(np.maximum(tail, 10.0 ** (2 * _LEAST_POWER))))


def _reading(curve: Curve, z: float) -> str:
    p, tail = float(curve.probability(z)), float(curve.tail(z))
    if tail < 0:
        return numbers.number(p)
    return numbers.number(p) if p < 0.999 else f"1 − {numbers.number(tail)}"


def _verdict(logistic: Curve, rival: Curve, z: float) -> str:
    own, other = float(logistic.tail(z)), float(rival.tail(z))
    if other <= 0:
        return tr("The line has left [0, 1].") if rival.link is None else ""
    ratio = numbers.number(own / other)
    return tr("The sigmoid’s tail is {ratio} times the rival’s.", ratio=ratio)
