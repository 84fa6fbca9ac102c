"""`reliability`: are the probabilities true frequencies?"""

from typing import ClassVar

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.metrics import BINS, Reliability, bin_of
from sigview.messages import Message
from sigview.model.analysis import calibration
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.scored_rows import brief_count, describe_rows
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.marks import Area, Label, Line, Markers, Segments, box, heading
from sigview.ui.style import numbers
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import Pen, Symbol, theme

_SPAN = (-0.02, 1.02)


class ReliabilityPanel(Panel[Reliability]):
    name = "reliability"
    title = Message("Reliability")
    layers: ClassVar = {
        "diagonal": Layer(Message("Perfect calibration")),
        "bins": Layer(Message("Observed shares")),
        "intervals": Layer(Message("95% intervals")),
        "counts": Layer(Message("Cases in each bin")),
    }

    def build(self) -> None:
        self.plot, self.counts = self.new_plot(), self.new_plot()
        self.counts.grid = False
        self.counts.setFixedHeight(theme().px(76))
        for plot in self.plots:
            self.body.addWidget(plot)
            plot.on_click = self._light

    def effort(self, snapshot: Snapshot) -> int:
        return 6 if snapshot.view.training_step is None else 40

    def compute(self, snapshot: Snapshot) -> Reliability:
        return calibration.scored(snapshot).reliability

    def draw(self, snapshot: Snapshot, data: Reliability) -> None:
        scene, plot, t = snapshot.scene, self.plot, theme()
        edges = ticks_at(*np.linspace(0, 1, 6))
        across = Axis(tr("predicted {chance}", chance=wording.chance(scene)), _SPAN, edges)
        with_counts = self.shows(snapshot, "counts")
        plot.set_axes(
            Axis("", _SPAN, tuple((edge, "") for edge, _ in edges)) if with_counts else across,
            Axis(tr("observed share"), (-0.05, 1.05), ticks_at(0, 0.5, 1)),
        )
        if snapshot.view.lit_bin is not None:
            plot["lit"] = Area(_bar(snapshot.view.lit_bin, -1, 2, 0), t.accent, 0.14)
        plot["diagonal"] = Line(([0, 1], [0, 1]), t.guide_pen)
        x, y = data.predicted, data.observed
        low, high = data.intervals
        plot["intervals"] = Segments((x, low), (x, high), Pen(t.tint(t.accent, 0.5), 2.0))
        heights = np.full((2, BINS), np.nan)  # An empty bin leaves a gap.
        heights[:, data.bins] = x, y
        plot["bins/joins"] = Line(heights, Pen(t.accent, 1.4))
        plot["bins"] = Markers((x, y), Symbol("circle", 9, t.accent, t.paper, edge_width=1.0))
        rows = describe_rows(snapshot, round(data.counts.sum()))
        with_intervals = tr("{rows}, with 95% intervals", rows=rows)
        plot.set_strip(heading(with_intervals if plot.shows("intervals") else rows))
        self.counts.setVisible(with_counts)
        self.counts.set_axes(across, Axis("n", (0, 1.75), ()))
        for number, count in zip(data.bins.tolist(), data.counts, strict=True):
            height = count / data.counts.max()
            shade = 0.8 if number == snapshot.view.lit_bin else 0.3
            self.counts[f"counts/{number}"] = Area(_bar(number, 0, height, 0.006), t.accent, shade)
            at, text = ((number + 0.5) / BINS, height), brief_count(count)
            self.counts[f"counts/text_{number}"] = Label(text, at, (0, 1), t.muted, 1, size=10)

        self.heading.set(wording.two_class_title(say(self.title), scene))
        measures = tr(
            "mean log loss {loss}   Brier {brier}",
            loss=numbers.number(data.log_loss),
            brier=numbers.number(data.brier),
        )
        latex = r"\mathrm{ECE} = \sum_b \tfrac{n_b}{n} \left|\bar{y}_b - \bar{p}_b\right|"
        self.caption.set(latex, f"ECE = {numbers.number(data.calibration_error)}", measures)

    def _light(self, at: Floats) -> None:
        number = int(bin_of(at[:1].clip(0, 1))[0])
        self.store.look(lit_bin=None if number == self.store.view.lit_bin else number)


def _bar(number: int, bottom: float, top: float, gap: float) -> Floats:
    return box(number / BINS + gap, (number + 1) / BINS - gap, bottom, top)
