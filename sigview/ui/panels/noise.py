"""`noise`: the sigmoid is the step, seen through noise."""

from typing import ClassVar

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid
from sigview.core.links import LINKS
from sigview.core.noise import PROBIT_TO_LOGIT, NoisyStep
from sigview.messages import Message
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS, limited
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.sweep import Sweep
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.coins import Coins
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Label, Line, Markers, Rule, Segments, under
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, Symbol, theme

_REACH = LIMITS["noise_score"][1]  # The scores on show run from minus this to plus this.
_SPAN = (-_REACH - 0.3, _REACH + 0.3)
_COLUMNS = np.linspace(-_REACH, _REACH, 30)  # None stands at 0, where the step jumps.
_FLANK = 1.5  # The handle for the noise's size is this many scales to the left of the score.
_CURVE_NAMES = {"logit": "σ(z/s)", "probit": "Φ(z/s)", "cloglog": "cloglog"}
_FORMULAS = {
    "logit": r"\sigma(z/s)",
    "probit": r"\Phi(z/s)",
    "cloglog": r"1 - \exp(-e^{z/s})",
}


class NoisePanel(Panel[Floats]):
    name = "noise"
    title = Message("A step seen through noise")
    layers: ClassVar = {
        "bell": Layer(Message("The noise’s bell")),
        "area": Layer(Message("Its area beyond the threshold")),
        "step": Layer(Message("The step")),
        "tosses": Layer(Message("Coin tosses")),
        "curve": Layer(Message("The curve")),
        "sigmoid": Layer(Message("The nearest sigmoid to probit")),
        "handles": Layer(Message("Handles")),
    }

    def build(self) -> None:
        self.bell, self.curve = self.new_plot(), self.new_plot()
        self.bell.grid = self.curve.grid = False
        self.body.addWidget(self.bell, 34)
        self.body.addWidget(self.curve, 66)
        self.sweep = Sweep(self, tr("Slide the bell across, and toss the coins"), 7000)

    def effort(self, snapshot: Snapshot) -> int:
        return 0

    def compute(self, snapshot: Snapshot) -> Floats:
        return _step_of(snapshot.scene).tosses(_COLUMNS, snapshot.scene.display.tosses, seed=0)

    def draw(self, snapshot: Snapshot, data: Floats) -> None:
        scene, progress = snapshot.scene, self.sweep.progress
        step = _step_of(scene)
        z = scene.display.noise_score if progress is None else _REACH * (2 * progress - 1)
        self.bell.set_axes(Axis("", _SPAN, ()), Axis(tr("noise"), (0, 1.22), ()))
        self.curve.set_axes(
            Axis(tr("score z"), _SPAN, ticks_at(*range(-6, 7, 2))),
            Axis(wording.chance(scene), (-0.07, 1.07), ticks_at(0, 0.5, 1)),
        )
        self.show_part(self.bell, any(map(self.bell.shows, ("bell", "area"))), "bell", "area")
        for plot in self.plots:
            plot.on_press = lambda at: self._move_score
        self._draw_bell(scene, step, z)
        self._draw_tosses(scene, data, until=np.inf if progress is None else z)
        self._draw_step()
        self._draw_curve(scene, step, z, until=_SPAN[1] if progress is None else z)
        self._write(snapshot, step, z)

    def _draw_bell(self, scene: Scene, step: NoisyStep, z: float) -> None:
        plot, t, (yes, no) = self.bell, theme(), wording.side_colours(scene)
        noisy = _fine_grid(z, step.scale)
        peak = float(step.bell(z, np.array(z)))
        height, beyond = step.bell(z, noisy) / peak, noisy >= 0
        plot["area/no"] = Area(under(noisy[noisy <= 0], height[noisy <= 0]), no, 0.22)
        plot["area/yes"] = Area(under(noisy[beyond], height[beyond]), yes, 0.7)
        plot["bell/floor"] = Rule(Pen(t.rule, 1.0), y=0.01)
        plot["bell/threshold"] = Rule(Pen(t.ink, 1.2), x=0)
        plot["bell/outline"] = Line((noisy, height), Pen(t.ink, 1.8))
        for end, side, sign, name, colour in (
            (0, 1, "≤", wording.other_name(scene), no),
            (1, -1, ">", wording.class_name(scene, scene.positive), yes),
        ):
            words = f"z + ε {sign} 0: {name}"
            plot[f"bell/side_{end}"] = Label(words, (_SPAN[end], 1.22), (side, -1), colour, 0)
        plot["handles/drop"] = Line(([z, z], [0, 1]), t.guide_pen)
        plot["handles/score"] = Handle(
            tr("Drag the bell across the threshold"), (z, 1), self._move_score, t.ink
        )

        def resize(to: Floats) -> None:
            self.store.set(
                noise_scale=limited("noise_scale", round(side * (to[0] - z) / _FLANK, 2))
            )

        side = -1 if z >= 0 else 1  # The handle stays on the side that has room for it.
        flank = z + side * _FLANK * step.scale
        plot["handles/scale"] = Handle(
            tr("Drag to widen or narrow the noise"),
            (flank, float(step.bell(z, np.array(flank))) / peak),
            resize,
            t.muted,
        )

    def _draw_tosses(self, scene: Scene, tosses: Floats, until: float) -> None:
        """Heads pile up from the floor and tails hang from the ceiling, until the two meet."""
        plot, count = self.curve, len(tosses)
        if not count or not plot.shows("tosses"):
            return
        spacing = _COLUMNS[1] - _COLUMNS[0]
        done = np.arange(count)[:, None] < count * ((until - _COLUMNS) / (2 * spacing) + 0.5)
        heads, tails = (tosses * done).sum(axis=0), ((1 - tosses) * done).sum(axis=0)
        yes, no = wording.side_colours(scene)
        width, tint = 0.8 * spacing, theme().tint
        plot["tosses/heads"] = Coins(_COLUMNS, heads, 0, 1 / count, width, tint(yes, 0.6))
        plot["tosses/tails"] = Coins(_COLUMNS, tails, 1, -1 / count, width, tint(no, 0.15))

    def _draw_step(self) -> None:
        plot, t = self.curve, theme()
        plot["step"] = Segments(([_SPAN[0], 0], [0, 1]), ([0, _SPAN[1]], [0, 1]), _step_pen())
        plot["step/closed"] = Markers((0, 0), Symbol("circle", 7, t.ink))
        plot["step/open"] = Markers((0, 1), Symbol("circle", 7, t.paper, t.ink, edge_width=1.5))

    def _draw_curve(self, scene: Scene, step: NoisyStep, z: float, until: float) -> None:
        plot, t, noise = self.curve, theme(), scene.display.noise_kind
        grid, pen = _fine_grid(0, step.scale), t.model_pen(noise, strongest=True)
        entries = [
            Entry("H(z)", _step_pen(), "step"),
            Entry(_CURVE_NAMES[noise], pen, "curve"),
        ]
        traced, p = np.r_[grid[grid < until], until], float(step.probability(z))
        plot["curve/halo"] = Line((traced, step.probability(traced)), Pen(t.paper, 5.5))
        if noise == "probit":
            nearest = sigmoid(PROBIT_TO_LOGIT * traced / step.scale)
            plot["sigmoid"] = Line((traced, nearest), t.model_pen("logit")._replace(width=1.3))
            entries.append(Entry(f"σ({PROBIT_TO_LOGIT} z/s)", t.model_pen("logit"), "sigmoid"))
        plot["curve"] = Line((traced, step.probability(traced)), pen)
        plot["legend"] = Legend(entries, share=0, inset=0.1)
        yes, _ = wording.side_colours(scene)
        plot["handles/drop"] = Line(([z, z], [p if plot.shows("area") else 0, 2]), t.guide_pen)
        plot["area/stick"] = Line(([z, z], [0, p]), Pen(yes, 3.5))
        area = tr("area {p}", p=numbers.probability(p))
        plot["area/value"] = Label(area, (z, p), (1, -1), gap=9, bold=True, backing=t.paper)
        if plot.shows("curve") or plot.shows("area"):
            tip = tr("Drag the bell across the threshold")
            plot["handles/score"] = Handle(tip, (z, p), self._move_score, t.ink)

    def _write(self, snapshot: Snapshot, step: NoisyStep, z: float) -> None:
        display = snapshot.scene.display
        noise = tr(
            "{noise} noise ε of size s = {scale}, at z = {z}.",
            noise=wording.noise_name(display.noise_kind),
            scale=numbers.short(step.scale, 3),
            z=numbers.short(z, 2),
        )
        tosses = tr("Each column is {count:,} tosses.", count=display.tosses)
        latex = r"y = H(z + \varepsilon)"
        if self.shows(snapshot, "curve"):
            latex = r"P(z + \varepsilon > 0) = " + _FORMULAS[display.noise_kind]
        self.heading.set(say(self.title))
        self.caption.set(latex, noise, tosses if self.shows(snapshot, "tosses") else "")

    def _move_score(self, to: Floats) -> None:
        self.sweep.stop()
        self.store.set(noise_score=round(limited("noise_score", to[0]), 2))


def _step_of(scene: Scene) -> NoisyStep:
    return NoisyStep(LINKS[scene.display.noise_kind], scene.display.noise_scale)


def _fine_grid(centre: float, scale: float) -> Floats:
    """The grid spans the plot, holds 0, and is dense about the centre however small the scale."""
    low, high = np.arcsinh(np.subtract(_SPAN, centre) / scale)
    return np.sort(np.r_[0, centre + scale * np.sinh(np.linspace(low, high, 120))])


def _step_pen() -> Pen:
    return Pen(theme().ink, 1.8)
