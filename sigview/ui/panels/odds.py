"""`odds`: one number on three scales."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats
from sigview.core.functions import logit, odds, sigmoid
from sigview.geometry.frame import polyline
from sigview.messages import InputError, Message
from sigview.model import edits, results
from sigview.model.scene import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Label, Line, Markers
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, theme


class Scale(NamedTuple):
    name: str
    title: Message
    height: float
    ticks: Floats
    ends: tuple[str, str]  # what lies beyond the first and the last tick
    value_of: Callable[[ArrayLike], Floats]  # a log-odds
    log_odds_of: Callable[[float], ArrayLike]

    def place(self, z: ArrayLike) -> Floats:
        """From 0 at the first tick to 1 at the last; a value beyond goes just past the end."""
        low, high = self.ticks[[0, -1]]
        return np.asarray(((self.value_of(z) - low) / (high - low)).clip(-0.03, 1.03))


_SCALES = (
    Scale("probability", Message("probability"), 2, np.linspace(0, 1, 11), ("", ""), sigmoid,
          lambda p: logit(min(max(p, 0.001), 0.999))),
    Scale("odds", Message("odds"), 1, np.linspace(0, 10, 11), ("", "→ ∞"), odds,
          lambda ratio: np.log(max(ratio, 0.001))),
    Scale("log_odds", Message("log-odds"), 0, np.linspace(-5, 5, 11), ("−∞ ←", "→ ∞"), np.asarray,
          float),
)  # fmt: skip


class OddsPanel(Panel[float]):
    name = "odds"
    title = Message("Probability, odds and log-odds")
    follows_drags = True

    def build(self) -> None:
        self.plot = self.new_plot()
        self.plot.grid = False
        self.body.addWidget(self.plot)

    def compute(self, snapshot: Snapshot) -> float:
        try:
            return results.marker(snapshot)
        except InputError:  # the scales mean the same without a model
            return 0.0

    def draw(self, snapshot: Snapshot, facts: float) -> None:
        plot, t = self.plot, theme()
        z = facts if snapshot.scene.marker is None else snapshot.scene.marker
        plot.set_axes(Axis("", (-0.24, 1.09), ()), Axis("", (-0.55, 2.55), ()))
        threads = polyline([_thread(level) for level in logit(np.arange(1, 10) / 10)])
        plot["threads"] = Line(threads, Pen(t.tint(t.accent, 0.2), 1.0))
        plot["link"] = Line(_thread(z), Pen(t.accent, 2.0))
        texts = (
            numbers.probability(float(sigmoid(z))),
            numbers.number(float(odds(z))),
            numbers.log_odds(z),
        )
        for scale, text in zip(_SCALES, texts, strict=True):
            self._draw_scale(scale)
            at = (float(scale.place(z)), scale.height)
            plot[scale.name] = Markers(at, t.marker)
            plot[f"{scale.name}_value"] = Label(text, at, (1, 1), t.accent, 13, True, t.paper, 13)
            move = partial(self._move, scale)
            plot[scale.name] = Handle(tr("Drag along the scale"), at, move, t.ink, "dot")
        self.heading.set(wording.two_class_title(say(self.title), snapshot.scene))
        latex = r"z = \mathrm{logit}\,p = \log\dfrac{p}{1 - p}"
        self.caption.set(
            latex,
            tr("p = {p}   ↔   odds = {odds}   ↔   z = {z}", p=texts[0], odds=texts[1], z=texts[2]),
        )

    def _draw_scale(self, scale: Scale) -> None:
        plot, t, y = self.plot, theme(), scale.height
        places = np.linspace(0, 1, len(scale.ticks))
        ticks = [np.array([[x, x], [y - 0.07, y + 0.07]]) for x in places]
        line = np.array([[-0.03 if scale.ends[0] else 0, 1.03 if scale.ends[1] else 1], [y, y]])
        plot[f"{scale.name}_line"] = Line(polyline([line, *ticks]), Pen(t.ink, 1.3))
        plot[f"{scale.name}_title"] = Label(
            say(scale.title), (-0.24, y), (1, 0), bold=True, size=12.5
        )
        for x, value in zip(places, scale.ticks, strict=True):
            plot[f"{scale.name}_{x}"] = Label(
                numbers.short(value), (x, y), (0, -1), t.muted, 10, size=11
            )
        for x, side, text in zip((-0.03, 1.03), (-1, 1), scale.ends, strict=True):
            plot[f"{scale.name}_end_{side}"] = Label(text, (x, y), (side, 0), t.muted, 6)

    def _move(self, scale: Scale, to: Floats) -> None:
        value = scale.ticks[0] + to[0] * (scale.ticks[-1] - scale.ticks[0])
        self.store.set(marker=edits.limited("marker", np.asarray(scale.log_odds_of(value)).item()))


def _thread(z: float) -> Floats:
    return np.array([[scale.place(z) for scale in _SCALES], [scale.height for scale in _SCALES]])
