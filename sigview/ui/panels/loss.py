"""`loss`: real training runs, against the exact minimum."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.logistic import Separation
from sigview.messages import InputError, Message
from sigview.model import results, training
from sigview.model.points import points
from sigview.model.scene import Optimiser, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.notice import Notice
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panel_parts.transport import Transport
from sigview.ui.plot.axes import Axis, Ticks, round_up
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Line, Markers, Rule
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import DASHED, Pen, theme
from sigview.ui.widgets.basic import row

_SMALLEST = 1e-12  # on the log scale


class PanelData(NamedTuple):
    losses: dict[Optimiser, Floats]
    unseen: Floats | None
    norms: Floats
    minimum: float
    separation: Separation
    rate: float
    too_fast: bool


class LossPanel(Panel[PanelData]):
    name = "loss"
    title = Message("Training loss")
    follows_drags = True

    def build(self) -> None:
        self.plot, self.norm = self.new_plot(), self.new_plot()
        self.norm.hide()
        layout = row(self.plot, self.norm, spacing=0)
        layout.setStretch(0, 7)
        layout.setStretch(1, 3)
        self.notice = Notice(self.store, self.name)
        self.body.addWidget(self.notice)
        self.body.addLayout(layout, 1)
        self.transport = Transport(self.playback)
        self.tools.addWidget(self.transport)
        self.plot.on_press = lambda at: self._scrub

    def effort(self, snapshot: Snapshot) -> int:
        return snapshot.scene.steps // (12 if snapshot.view == "overview" else 4) + 1

    def compute(self, snapshot: Snapshot) -> PanelData:
        scene, full = snapshot.scene, snapshot.view == "likelihood"
        fitted, plan = results.exact(scene), training.Plan.of(scene)
        runs = training.runs_on_show(scene) if full else {scene.optimiser: training.run(plan)}
        unseen = None
        if full and "unseen" in scene.overlays:
            with suppress(InputError):  # too few points to leave any out
                unseen = training.unseen_losses(plan)
        minimum = (fitted.loss + fitted.penalty) / len(points(scene.data))
        rate = scene.rate or training.problem(scene).safe_rate
        losses = {name: path.losses for name, path in runs.items()}
        too_fast = scene.optimiser == "descent" and runs["descent"].overshoots
        return PanelData(
            losses, unseen, training.norms(plan), minimum, fitted.separation, rate, too_fast
        )

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, full, t = self.known.scene, snapshot.view == "likelihood", theme()
        followed = facts.losses[scene.optimiser]
        steps = np.arange(len(followed))
        step = steps[-1] if snapshot.step is None else min(snapshot.step, steps[-1])
        logarithmic = full and "log_scale" in scene.overlays

        def height(losses: Floats) -> Floats:
            if logarithmic:
                return np.asarray(np.log10(np.maximum(losses - facts.minimum, _SMALLEST)))
            return losses

        across = Axis(tr("step"), (-0.03 * steps[-1], 1.03 * steps[-1]))
        drawn = np.concatenate([height(losses) for losses in facts.losses.values()])
        self.plot.show_axes(across, _log_axis(drawn) if logarithmic else self._linear_axis(facts))
        entries: list[Entry] = []
        for name, losses in facts.losses.items():
            self.plot[name] = Line((steps, height(losses)), t.optimiser_pen(name))
            entries.insert(0, (wording.optimiser_name(name), t.optimiser_pen(name)))
        if facts.unseen is not None and not logarithmic:
            pen = t.optimiser_pen(scene.optimiser)._replace(width=1.6, dashes=DASHED)
            self.plot["unseen"] = Line((steps, facts.unseen), pen)
            entries.append((tr("unseen points"), pen))
        if not logarithmic:
            pen = Pen(t.ink, 1.0, (2.0, 2.0))
            self.plot["minimum"] = Rule(pen, y=facts.minimum)
            entries.append((tr("minimum") if facts.separation == "none" else tr("limit"), pen))
        high = not logarithmic and followed[-1] > 0.62 * self.plot.frame.top  # then go below it
        self.plot["legend"] = Legend(entries, right=True, share=0.85, inset=0.52 * high)

        at = (step, min(height(followed)[step], self.plot.frame.top))
        if snapshot.step is not None:
            self.plot["cursor"] = Rule(t.guide_pen, step)
            self.plot["now"] = Markers(at, t.marker)
        self.plot["now"] = Handle(
            tr("Drag to scrub through training"), at, self._scrub, t.accent, stride=1
        )
        self.norm.setVisible(full)
        if full:
            self.norm.show_axes(across, Axis("‖w‖", (0, round_up(1.05 * facts.norms.max()))))
            self.norm["norm"] = Line((steps, facts.norms), t.optimiser_pen(scene.optimiser))
            self.norm["now"] = Markers((step, facts.norms[step]), t.marker._replace(size=8))
        self._write(facts, int(step), resting=snapshot.step is None)
        self._warn(facts)

    def _linear_axis(self, facts: PanelData) -> Axis:
        scene = self.known.scene
        top = round_up(1.15 * max(facts.losses[scene.optimiser].max(), np.log(len(scene.classes))))
        return Axis(tr("loss J + penalty") if scene.l2 else tr("mean loss J"), (-0.03 * top, top))

    def _write(self, facts: PanelData, step: int, resting: bool) -> None:
        scene = self.known.scene
        loss, least = (
            numbers.score(facts.losses[scene.optimiser][step], 4),
            numbers.number(facts.minimum, 4),
        )
        now = tr("After {step} steps", step=step) if resting else tr("Step {step}", step=step)
        goal = tr("minimum") if facts.separation == "none" else tr("limit")
        first = f"{now}: {loss}   {goal} {least}"
        second = [f"‖w‖ = {numbers.number(facts.norms[step])}"]
        if scene.optimiser != "newton":
            second.insert(0, f"η = {numbers.number(facts.rate)}")
        if facts.unseen is not None:
            second.append(tr("unseen {loss}", loss=numbers.score(facts.unseen[step], 4)))
        latex = (
            r"w \leftarrow w - H^{-1}\nabla J"
            if scene.optimiser == "newton"
            else r"w \leftarrow w - \eta\,\nabla J"
        )
        self.caption.set(latex, first, "   ".join(second))

    def _warn(self, facts: PanelData) -> None:
        """Say what keeps the run from a minimum."""
        if facts.too_fast:
            text = tr("The rate is too high: each step overshoots.")
            self.notice.tell(text, tr("Use a safe rate"), partial(self.store.set, rate=None))
        elif facts.separation == "none":
            self.notice.tell()
        else:
            text = tr("Separable: a larger ‖w‖ always lowers the loss.")
            if facts.separation == "quasi":
                text = tr("Partly separable: ‖w‖ can grow for ever and still gain.")
            self.notice.tell(text, tr("Add a penalty"), partial(self.store.set, l2=1.0))

    def _scrub(self, to: Floats) -> None:
        self.playback.go_to(round(to[0]))


def _log_axis(heights: Floats) -> Axis:
    low, high = int(np.floor(heights.min())), int(np.ceil(heights.max())) + 1
    powers = range(high, low - 1, -((high - low) // 5 + 1))
    ticks: Ticks = tuple((power, numbers.short(10.0**power)) for power in powers)
    return Axis(tr("above the minimum"), (low - 0.3, high), ticks)
