"""`reliability`: are the probabilities true frequencies, on points that the model did not see?"""

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.metrics import BINS, Reliability, bin_of
from sigview.geometry.frame import polyline
from sigview.messages import Message
from sigview.model import calibration
from sigview.model.scene import Generated, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.marks import Area, Label, Line, Markers, box, heading
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, Symbol, theme

_SPAN = (-0.02, 1.02)


class ReliabilityPanel(Panel[Reliability]):
    name = "reliability"
    title = Message("Reliability")

    def build(self) -> None:
        self.plot, self.counts = self.new_plot(), self.new_plot()
        self.counts.grid = False
        self.counts.setFixedHeight(theme().px(76))
        for plot in self.plots:
            self.body.addWidget(plot)
            plot.on_click = self._light

    def effort(self, snapshot: Snapshot) -> int:
        return 6 if snapshot.step is None else 40

    def compute(self, snapshot: Snapshot) -> Reliability:
        return calibration.unseen(snapshot).reliability

    def draw(self, snapshot: Snapshot, facts: Reliability) -> None:
        scene, plot, t = snapshot.scene, self.plot, theme()
        edges = ticks_at(*np.linspace(0, 1, 6))
        plot.set_axes(
            Axis("", _SPAN, tuple((edge, "") for edge, _ in edges)),
            Axis(tr("observed share"), (-0.05, 1.05), ticks_at(0, 0.5, 1)),
        )
        if snapshot.lit_bin is not None:
            plot["lit"] = Area(_bar(snapshot.lit_bin, -1, 2, 0), t.accent, 0.14)
        plot["diagonal"] = Line(([0, 1], [0, 1]), t.guide_pen)
        x, y = facts.predicted, facts.observed
        whiskers = [np.array([[p, p], ends]) for p, ends in zip(x, facts.intervals.T, strict=True)]
        plot["intervals"] = Line(polyline(whiskers), Pen(t.tint(t.accent, 0.5), 2.0))
        heights = np.full((2, BINS), np.nan)  # an empty bin leaves a gap
        heights[:, facts.bins] = x, y
        plot["joins"] = Line(heights, Pen(t.accent, 1.4))
        plot["bins"] = Markers((x, y), Symbol("circle", 9, t.accent, t.paper, edge_width=1.0))
        source = (
            tr("{count:,} fresh points, with 95% intervals", count=int(facts.counts.sum()))
            if isinstance(scene.data, Generated)
            else tr(
                "{count:,} points out of fold, with 95% intervals", count=int(facts.counts.sum())
            )
        )
        plot.set_strip(heading(source))

        title = tr("predicted {chance}", chance=wording.chance(scene))
        self.counts.set_axes(Axis(title, _SPAN, edges), Axis("n", (0, 1.75), ()))
        for number, count in zip(facts.bins.tolist(), facts.counts, strict=True):
            height = count / facts.counts.max()
            shade = 0.8 if number == snapshot.lit_bin else 0.3
            self.counts[f"bar_{number}"] = Area(_bar(number, 0, height, 0.006), t.accent, shade)
            text = f"{count:.0f}" if count < 10_000 else f"{count / 1000:.0f}k"
            at = ((number + 0.5) / BINS, height)
            self.counts[f"count_{number}"] = Label(text, at, (0, 1), t.muted, 1, size=10)

        self.heading.set(wording.two_class_title(say(self.title), scene))
        measures = tr(
            "mean log loss {loss}   Brier {brier}",
            loss=numbers.score(facts.log_loss),
            brier=numbers.number(facts.brier),
        )
        latex = r"\mathrm{ECE} = \sum_b \tfrac{n_b}{n} \left|\bar{y}_b - \bar{p}_b\right|"
        self.caption.set(latex, f"ECE = {numbers.number(facts.calibration_error)}", measures)

    def _light(self, at: Floats) -> None:
        number = int(bin_of(at[:1].clip(0, 1))[0])
        self.store.look(lit_bin=None if number == self.store.lit_bin else number)


def _bar(number: int, bottom: float, top: float, gap: float) -> Floats:
    return box(number / BINS + gap, (number + 1) / BINS - gap, bottom, top)
