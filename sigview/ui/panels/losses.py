"""`losses`: three losses side by side, and how far descent gets on each from one wrong start."""

from typing import ClassVar

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.rivals import LOSSES, Descent
from sigview.messages import Message
from sigview.model.analysis import rivals
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS, limited
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.sweep import Sweep
from sigview.ui.plot.arrows import OutOfView
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Label, Line, Markers, heading
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, Symbol, theme
from sigview.ui.widgets.basic import row

_LOW, _HIGH = LIMITS["wrong_score"]
_SPAN = (_LOW - 1, _HIGH + 1)
_TALLEST = {"mistakes": 1, "squared_error": 1, "cross_entropy": 10}
_TANGENT = np.array([-2.2, 2.2])
_FORMULAS = {
    "mistakes": r"1 - H(z)",
    "squared_error": r"(1 - \sigma(z))^2",
    "cross_entropy": r"-\log \sigma(z)",
}


class LossesPanel(Panel[dict[str, Descent]]):
    name = "losses"
    title = Message("The loss of one positive point")
    layers: ClassVar = {
        "mistakes": Layer(Message("Mistakes")),
        "squared_error": Layer(Message("Squared error")),
        "cross_entropy": Layer(Message("Cross-entropy")),
        "marker": Layer(Message("Marker")),
        "slope": Layer(Message("Slope at the marker")),
        "descent": Layer(Message("Descent from the marker")),
    }

    def build(self) -> None:
        self.plot_of = {name: self.new_plot() for name in LOSSES}
        self.body.addLayout(thirds := row(spacing=0))
        for plot in self.plots:
            thirds.addWidget(plot, 1)
            plot.least_margin = 0
        self.sweep = Sweep(self, tr("Play the three descents"), 5000)

    def compute(self, snapshot: Snapshot) -> dict[str, Descent]:
        scene = snapshot.scene
        return rivals.descents(
            scene.data, scene.positive, scene.model.degree, scene.display.wrong_score
        )

    def draw(self, snapshot: Snapshot, data: dict[str, Descent]) -> None:
        scene, t, progress = snapshot.scene, theme(), self.sweep.progress
        z = scene.display.wrong_score
        step = round(rivals.DESCENT_STEPS * (1 if progress is None else progress**2))
        for name, colour in zip(LOSSES, (t.ink, t.red, t.accent), strict=True):
            self.show_part(self.plot_of[name], self.shows(snapshot, name), name)
            self._draw_loss(name, colour)
            self._draw_slope(name, colour, z)
            self._draw_descent(name, colour, data[name], step)
        latex = r",\; ".join(_FORMULAS[name] for name in LOSSES if self.shows(snapshot, name))
        lines = []
        if self.shows(snapshot, "descent"):
            start = numbers.short(z, 3)
            lines.append(tr("Descent step {step}, from z = {z} everywhere.", step=step, z=start))
            name = wording.class_name(scene, scene.positive)
            lines.append(tr("The ball is the mean z of {name}.", name=name))
            if scene.data.samples > rivals.DESCENT_ROWS:
                lines[1] += " " + tr("Up to {count:,} rows are used.", count=rivals.DESCENT_ROWS)
        self.caption.set(latex, *lines)

    def _draw_loss(self, name: str, colour: str) -> None:
        plot, t, loss, top = self.plot_of[name], theme(), LOSSES[name], _TALLEST[name]
        plot.set_axes(
            Axis(tr("score z"), _SPAN, ticks_at(-8, -4, 0, 4)),
            Axis("", (-0.3 * top, 1.35 * top), ticks_at(0, top)),
        )
        plot.set_strip(heading(say(self.layers[name].title), bold=True))
        z = np.linspace(*_SPAN, 171)
        if name == "mistakes":  # A step has no riser.
            z = np.array([_SPAN[0], 0, np.nan, 1e-9, _SPAN[1]])
        plot[name] = Line((z, loss.value(z)), Pen(colour, 2.4))
        if name == "mistakes":
            plot["mistakes/closed"] = Markers((0, 1), Symbol("circle", 6, colour))
            plot["mistakes/open"] = Markers((0, 0), Symbol("circle", 6, t.paper, colour, 1, 1.4))
        plot.on_press = lambda at: self._move_marker

    def _draw_slope(self, name: str, colour: str, z: float) -> None:
        plot, loss = self.plot_of[name], LOSSES[name]
        value, slope = float(loss.value(np.array(z))), float(loss.slope(np.array(z)))
        tip = tr("Drag to start from another score")
        plot["marker/guide"] = Line(([z, z], [0, value]), theme().guide_pen)
        plot["marker/start"] = Markers((z, value), Symbol("circle", 7, colour))
        plot["marker"] = Handle(tip, (z, 0), self._move_marker, colour)
        number = f"{slope:.4f}".replace("-", "−") if slope else "0"
        words = tr("slope {slope}", slope=number)
        if name == "mistakes" and z == 0:
            words = tr("no slope")
        else:
            tangent = z + _TANGENT, value + slope * _TANGENT
            plot["slope"] = Line(tangent, Pen(colour, 7.0, opacity=0.22))
        corner = _SPAN[0], 1.35 * _TALLEST[name]
        label = Label(words, corner, (1, -1), colour, 3, bold=True)
        # A number that was cut short would read as another number.
        plot["slope/value"] = label if label.fits(plot.frame) else label._replace(text=number)

    def _draw_descent(self, name: str, colour: str, descent: Descent, step: int) -> None:
        plot, t = self.plot_of[name], theme()
        z = descent.positive_score[: step + 1]
        trail = np.array([z, LOSSES[name].value(z)])
        plot["descent/trail"] = Markers(trail, Symbol("circle", 6, colour, t.paper))
        plot["descent/ball"] = Markers(trail[:, -1], Symbol("circle", 13, colour, t.paper))
        plot["descent/beyond"] = OutOfView(trail[:, -1], colour)
        words = tr("{share} wrong", share=f"{descent.mistakes[step]:.0%}")
        corner = _SPAN[1], -0.3 * _TALLEST[name]
        plot["descent/outcome"] = Label(words, corner, (-1, 1), gap=0)

    def _move_marker(self, to: Floats) -> None:
        self.sweep.stop()
        self.store.set(wrong_score=round(limited("wrong_score", to[0]), 1))
