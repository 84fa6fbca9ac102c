"""`softmax`: scores become probabilities that sum to 1. Separate sigmoids do not."""

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.functions import sigmoid, softmax
from sigview.messages import Message
from sigview.model import results
from sigview.model.results import DisplayedModel
from sigview.model.scene import Scene, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis, Ticks, round_up, ticks_at
from sigview.ui.plot.marks import Area, Label, Markers, Rule, box, heading
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, theme

_WIDEST = 40.0  # longer bars are cut short


class SoftmaxPanel(Panel[DisplayedModel]):
    name = "softmax"
    title = Message("From scores to probabilities, at the probe")
    follows_drags = True

    def build(self) -> None:
        self.scores, self.softmax, self.sigmoids = (self.new_plot() for _ in range(3))
        for plot, share in zip(self.plots, (11, 10, 11), strict=True):
            self.body.addWidget(plot, share)

    def compute(self, snapshot: Snapshot) -> DisplayedModel:
        return results.shown(snapshot)

    def draw(self, snapshot: Snapshot, facts: DisplayedModel) -> None:
        scene = snapshot.scene
        z = facts.scores_at(scene.probe) + scene.shift
        p, separate = softmax(z), sigmoid(z)
        named = Axis("", (-0.6, len(z) - 0.4), self._names(scene))
        bare = named._replace(ticks=tuple((k, "") for k in range(len(z))))
        low, high = (round_up(float(np.clip(end, 2, _WIDEST))) for end in (-z.min(), z.max()))
        low, high = max(low, round_up(high / 4)), max(high, round_up(low / 4))
        room = 0.3 * (low + high)  # for the bars' values
        self.scores.show_axes(
            bare, Axis(tr("score"), (-low - room, high + room), ticks_at(-low, 0, high))
        )
        lowest, _, highest = (value for value, _ in self.scores.axes[1].ticks or ())
        shift = tr("Scores, all shifted by {shift}", shift=numbers.short(scene.shift, 3))
        title = shift if scene.shift else tr("Scores; the first class’s is taken as 0")
        _draw_bars(self.scores, z.clip(lowest, highest), [numbers.score(v) for v in z], title)
        for plot, values, name, title in (
            (self.softmax, p, "softmax", tr("Softmax: the sum is {sum}", sum=f"{p.sum():.3f}")),
            (
                self.sigmoids,
                separate,
                "σ(z)",
                tr("A sigmoid for each: the sum is {sum}", sum=f"{separate.sum():.3f}"),
            ),
        ):
            plot.set_axes(
                named if plot is self.sigmoids else bare,
                Axis(name, (-0.06, 1.4), ticks_at(0, 0.5, 1)),
            )
            _draw_bars(
                plot, values, [f"{v:.3f}" for v in values], title, faint=plot is self.sigmoids
            )

        k = scene.positive
        where = wording.point(scene.probe, scene)
        first = f"{where}:  {wording.chance(scene)} = {numbers.probability(p[k])}"
        second = tr("Shifting every score changes no probability.")
        if len(z) == 2:
            gap = z[k] - z[1 - k]
            name = "σ(z₁ − z₀)" if k else "σ(z₀ − z₁)"
            second = (
                f"{name} = σ({numbers.score(gap)}) = {numbers.probability(float(sigmoid(gap)))}"
            )
        self.caption.set(r"P_k = e^{z_k} / \sum_j e^{z_j}", first, second)

    def _names(self, scene: Scene) -> Ticks:
        room = 0.9 * (self.width() - theme().px(80)) / len(scene.classes)
        return tuple(enumerate(theme().elided(name, room, 11) for name in scene.classes))


def _draw_bars(
    plot: Plot, heights: Floats, texts: list[str], title: str, faint: bool = False
) -> None:
    t, half = theme(), 0.36 if len(heights) > 3 else 0.24
    plot["zero"] = Rule(Pen(t.muted, 1.0), y=0)
    for k, (height, text) in enumerate(zip(heights, texts, strict=True)):
        plot[f"bar_{k}"] = Area(
            box(k - half, k + half, 0, height), t.classes[k], 0.3 if faint else 0.7
        )
        plot[f"class_{k}"] = Markers((k, height), t.class_symbol(k, 9, 1.0))
        size = 11.5 if len(heights) < 8 else 10
        plot[f"value_{k}"] = Label(
            text, (k, height), (0, -1 if height < 0 else 1), gap=8, size=size
        )
    plot.set_strip(heading(title, bold=True))
