"""`softmax`: scores become probabilities that sum to 1. Separate logistic fits do not."""

from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid, softmax
from sigview.messages import InputError, Message
from sigview.model.analysis import results, rivals
from sigview.model.analysis.results import DisplayedModel
from sigview.model.analysis.rivals import RivalFit
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis, round_up, ticks_at
from sigview.ui.plot.marks import Area, Label, Markers, Rule, box, heading
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, theme

_LONGEST = 40.0  # Longer bars are cut short.


class PanelData(NamedTuple):
    model: DisplayedModel
    separate: list[RivalFit]


class SoftmaxPanel(Panel[PanelData]):
    name = "softmax"
    title = Message("Each class at the probe")
    layers: ClassVar = {
        "scores": Layer(Message("Scores")),
        "softmax": Layer(Message("Softmax")),
        "separate": Layer(Message("A separate fit for each class")),
        "sigmoids": Layer(Message("A sigmoid of each score"), usual=False),
    }
    follows_drags = True

    def build(self) -> None:
        self.plot_of = {layer: self.new_plot() for layer in self.layers}
        for plot, share in zip(self.plots, (11, 10, 11, 11), strict=True):
            self.body.addWidget(plot, share)

    def effort(self, snapshot: Snapshot) -> int:
        return len(snapshot.scene.classes)

    def compute(self, snapshot: Snapshot) -> PanelData:
        data, model = snapshot.scene.data, snapshot.scene.model
        if model.link != "logit":
            raise InputError("Softmax extends the sigmoid, so this needs the logit link.")
        separate = rivals.separate_fits(data, model) if self.shows(snapshot, "separate") else []
        return PanelData(results.displayed(snapshot.predictor), separate)

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, probe = snapshot.scene, snapshot.scene.display.probe
        z = data.model.scores_at(probe) + scene.display.shift
        shown = [layer for layer in self.layers if self.shows(snapshot, layer)]
        for layer, plot in self.plot_of.items():
            self.show_part(plot, layer in shown, layer)

        def classes(layer: str) -> Axis:
            """Only the lowest plot names the classes."""
            names = scene.classes if [layer] == shown[-1:] else [""] * len(z)
            return Axis("", (-0.6, len(z) - 0.4), tuple(enumerate(names)))

        self._draw_scores(z, classes("scores"), scene.display.shift)
        p = softmax(z)
        title = tr("Softmax: the sum is {sum}", sum=f"{p.sum():.3f}")
        self._draw_probabilities("softmax", p, classes("softmax"), title)
        if data.separate:
            x = np.array(probe[: scene.width], float)[:, None]
            each = np.concatenate([fit.probability(x) for fit in data.separate])
            title = tr("Each fitted against the rest: the sum is {sum}", sum=f"{each.sum():.3f}")
            self._draw_probabilities("separate", each, classes("separate"), title)
        if "sigmoids" in shown:
            title = tr("A sigmoid for each: the sum is {sum}", sum=f"{sigmoid(z).sum():.3f}")
            self._draw_probabilities("sigmoids", sigmoid(z), classes("sigmoids"), title)
        self.heading.set(say(self.title))
        if "softmax" in shown:
            self._write(scene, z)
        else:
            self.caption.set("", wording.point(probe, scene))

    def _draw_scores(self, z: Floats, classes: Axis, shift: float) -> None:
        plot = self.plot_of["scores"]
        low, high = (round_up(float(np.clip(end, 2, _LONGEST))) for end in (-z.min(), z.max()))
        low, high = max(low, round_up(high / 4)), max(high, round_up(low / 4))
        room = 0.3 * (low + high)  # The bars' values go here.
        span = (-low - room, high + room)
        plot.show_axes(classes, Axis(tr("score"), span, ticks_at(-low, 0, high)))
        lowest, _, highest = (value for value, _ in plot.axes[1].ticks or ())
        title = tr("Scores; the first class’s is taken as 0") if z[0] == 0 else tr("Scores")
        if shift:
            title = tr("Scores, all shifted by {shift}", shift=numbers.short(shift, 3))
        self._draw_bars("scores", z.clip(lowest, highest), [*map(numbers.number, z)], title)

    def _draw_probabilities(self, layer: str, p: Floats, classes: Axis, title: str) -> None:
        name = "σ(z)" if layer == "sigmoids" else tr("probability")
        chances = Axis(name, (-0.06, 1.4), ticks_at(0, 0.5, 1))
        self.plot_of[layer].set_axes(classes, chances)
        self._draw_bars(layer, p, [f"{value:.3f}" for value in p], title)

    def _draw_bars(self, layer: str, heights: Floats, texts: list[str], title: str) -> None:
        plot, t, half = self.plot_of[layer], theme(), 0.36 if len(heights) > 3 else 0.24
        strength = 0.7 if layer in ("scores", "softmax") else 0.3
        size = 11.5 if len(heights) < 8 else 10
        plot[f"{layer}/zero"] = Rule(Pen(t.muted, 1.0), y=0)
        for k, (height, text) in enumerate(zip(heights, texts, strict=True)):
            side = (0, -1 if height < 0 else 1)
            plot[f"{layer}/bar_{k}"] = Area(
                box(k - half, k + half, 0, height), t.classes[k], strength
            )
            plot[f"{layer}/class_{k}"] = Markers((k, height), t.class_symbol(k, 9, 1.0))
            plot[f"{layer}/value_{k}"] = Label(text, (k, height), side, gap=8, size=size)
        plot.set_strip(heading(title, bold=True))

    def _write(self, scene: Scene, z: Floats) -> None:
        k, where = scene.positive, wording.point(scene.display.probe, scene)
        reading = f"{wording.chance(scene)} = {numbers.probability(softmax(z)[k])}"
        first = f"{where}:  {reading}"
        if scene.width > 2:
            first = tr("At the probe:  {reading}", reading=reading)
        second = tr("Shifting every score changes no probability.")
        if len(z) == 2:
            gap, name = z[k] - z[1 - k], "σ(z₁ − z₀)" if k else "σ(z₀ − z₁)"
            p = numbers.probability(float(sigmoid(gap)))
            second = f"{name} = σ({numbers.number(gap)}) = {p}"
        self.caption.set(r"P_k = e^{z_k} / \sum_j e^{z_j}", first, second)
