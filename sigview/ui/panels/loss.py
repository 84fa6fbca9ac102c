"""`loss`: real training runs, against the exact minimum."""

from contextlib import suppress
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.logistic import Separation
from sigview.messages import InputError, Message
from sigview.model.analysis import calibration, results, training
from sigview.model.analysis.points import points
from sigview.model.state.scene import Optimiser, Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import Layer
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

_SMALLEST = 1e-12  # The log scale goes no lower.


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
    layers: ClassVar = {
        "run": Layer(Message("Training run")),
        "minimum": Layer(Message("Minimum")),
        "optimisers": Layer(Message("The other optimisers"), usual=False),
        "unseen": Layer(Message("Loss on unseen points"), usual=False),
        "norm": Layer(Message("Size of the weights"), usual=False),
        "advice": Layer(Message("Advice when there is no minimum in reach")),
        "log_scale": Layer(Message("Log scale"), usual=False),
    }

    def build(self) -> None:
        self.plot, self.norm = self.new_plot(), self.new_plot()
        self.norm.hide()
        layout = row(self.plot, self.norm, spacing=0)
        layout.setStretch(0, 11)
        layout.setStretch(1, 8)
        self.notice = Notice(self.store, self.name)
        self.body.addWidget(self.notice)
        self.body.addLayout(layout, 1)
        self.transport = Transport(self.playback)
        self.tools.addWidget(self.transport)
        self.plot.on_press = lambda at: self._scrub

    def effort(self, snapshot: Snapshot) -> float:
        has_more_runs = self.shows(snapshot, "optimisers") or self.shows(snapshot, "unseen")
        passes = snapshot.scene.training.steps / (4 if has_more_runs else 12)
        return max(1, passes * training.share_trained_on(snapshot.scene.data))

    def compute(self, snapshot: Snapshot) -> PanelData:
        scene, settings = snapshot.scene, snapshot.scene.training
        fitted, plan = results.exact(scene), training.Plan.of(scene)
        runs = training.runs_of(scene, self.shows(snapshot, "optimisers"))
        unseen = None
        if self.shows(snapshot, "unseen"):
            with suppress(InputError):  # There may be too few points to leave any out.
                unseen = training.unseen_losses(plan)
        return PanelData(
            {name: path.losses for name, path in runs.items()},
            unseen,
            training.norms(plan),
            (fitted.loss + fitted.penalty) / points(scene.data).sample.cases,
            fitted.separation,
            settings.rate or training.problem(scene).safe_rate,
            settings.optimiser == "descent" and runs["descent"].overshoots,
        )

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        settings, shown = self.known.scene.training, snapshot.view.training_step
        step = settings.steps if shown is None else min(shown, settings.steps)
        steps, t = np.arange(settings.steps + 1), theme()
        across = Axis(tr("step"), (-0.03 * settings.steps, 1.03 * settings.steps))
        followed = self._draw_losses(data, across, self.shows(snapshot, "log_scale"))
        at = (step, min(followed[step], self.plot.frame.top))
        if shown is not None:
            self.plot["run/cursor"] = Rule(t.guide_pen, step)
            self.plot["run/now"] = Markers(at, t.marker)
        tip = tr("Drag to scrub through training")
        self.plot["run/now"] = Handle(tip, at, self._scrub, t.accent, stride=1)
        self.show_part(self.norm, self.shows(snapshot, "norm"), "norm")
        if self.shows(snapshot, "norm"):
            span = 0, round_up(1.05 * data.norms.max())
            self.norm.show_axes(across, Axis(_norm_name(self.known.scene), span))
            self.norm["norm"] = Line((steps, data.norms), t.optimiser_pen(settings.optimiser))
            self.norm["norm/now"] = Markers((step, data.norms[step]), t.marker._replace(size=8))
        self._write(data, step, resting=shown is None)
        if self.shows(snapshot, "advice"):
            self._warn(data)
        else:
            self.notice.tell()

    def _draw_losses(self, data: PanelData, across: Axis, logarithmic: bool) -> Floats:
        """Return the heights of the run that playback follows."""
        scene, plot, t = self.known.scene, self.plot, theme()
        followed, steps = scene.training.optimiser, np.arange(scene.training.steps + 1)
        heights = data.losses
        if logarithmic:
            heights = {
                name: np.log10(np.maximum(losses - data.minimum, _SMALLEST))
                for name, losses in heights.items()
            }
        up = (
            _log_axis(np.hstack(list(heights.values()))) if logarithmic else self._linear_axis(data)
        )
        plot.show_axes(across, up)
        entries: list[Entry] = []
        for name, curve in heights.items():
            layer, pen = "run" if name == followed else "optimisers", t.optimiser_pen(name)
            plot[f"{layer}/{name}"] = Line((steps, curve), pen)
            entries.insert(0, Entry(wording.optimiser_name(name), pen, layer))
        if data.unseen is not None and not logarithmic:
            pen = t.optimiser_pen(followed)._replace(width=1.6, dashes=DASHED)
            plot["unseen"] = Line((steps, data.unseen), pen)
            text = tr("test rows") if calibration.has_test_rows(scene) else tr("unseen points")
            entries.append(Entry(text, pen, "unseen"))
        if not logarithmic:
            pen = Pen(t.ink, 1.0, (2.0, 2.0))
            plot["minimum"] = Rule(pen, y=data.minimum)
            entries.append(Entry(_goal(data), pen, "minimum"))
        goes_below = not logarithmic and heights[followed][-1] > 0.62 * plot.frame.top
        plot["legend"] = Legend(entries, right=True, share=0.85, inset=0.52 * goes_below)
        return heights[followed]

    def _linear_axis(self, data: PanelData) -> Axis:
        scene = self.known.scene
        highest = max(data.losses[scene.training.optimiser].max(), np.log(len(scene.classes)))
        top = round_up(1.15 * highest)
        title = tr("loss J + penalty") if scene.model.l2 else tr("mean loss J")
        return Axis(title, (-0.03 * top, top))

    def _write(self, data: PanelData, step: int, resting: bool) -> None:
        scene = self.known.scene
        loss = numbers.number(data.losses[scene.training.optimiser][step], 4)
        now = tr("After {step} steps", step=step) if resting else tr("Step {step}", step=step)
        first = f"{now}: {loss}   {_goal(data)} {numbers.number(data.minimum, 4)}"
        second = [f"{_norm_name(scene)} = {numbers.number(data.norms[step])}"]
        if scene.training.optimiser != "newton":
            second.insert(0, f"η = {numbers.number(data.rate)}")
        if data.unseen is not None:
            unseen = numbers.number(data.unseen[step], 4)
            is_test = calibration.has_test_rows(scene)
            second.append(
                tr("test {loss}", loss=unseen) if is_test else tr("unseen {loss}", loss=unseen)
            )
        if scene.model.l2:
            second.insert(1, tr("R: the penalty’s Hessian"))
        self.caption.set(_update_rule(scene), first, "   ".join(second))

    def _warn(self, data: PanelData) -> None:
        """Say what keeps the run from a minimum."""
        if data.too_fast:
            text = tr("The rate is too high: each step overshoots.")
            self.notice.tell(text, tr("Use a safe rate"), partial(self.store.set, rate=None))
        elif data.separation == "none":
            self.notice.tell()
        else:
            text = tr("Separable: a larger ‖w‖ always lowers the loss.")
            if data.separation == "quasi":
                text = tr("Partly separable: ‖w‖ can grow for ever and still gain.")
            self.notice.tell(text, tr("Add a penalty"), partial(self.store.set, l2=1.0))

    def _scrub(self, to: Floats) -> None:
        self.playback.go_to(round(to[0]))


def _update_rule(scene: Scene) -> str:
    """Write the step that is really taken. Descent applies a penalty after its own step."""
    w, optimiser = "w'" if scene.training.scaled else "w", scene.training.optimiser
    gradient = r"\nabla J_{\mathrm{batch}}" if optimiser == "sgd" else r"\nabla J"
    if optimiser == "newton":
        step = rf"(H + R)^{{-1}}({gradient} + R{w})" if scene.model.l2 else f"H^{{-1}}{gradient}"
        return rf"{w} \leftarrow {w} - {step}"
    plain = rf"{w} - \eta\,{gradient}"
    return rf"{w} \leftarrow " + (rf"(I + \eta R)^{{-1}}({plain})" if scene.model.l2 else plain)


def _norm_name(scene: Scene) -> str:
    return "‖w′‖" if scene.training.scaled else "‖w‖"


def _goal(data: PanelData) -> str:
    return tr("minimum") if data.separation == "none" else tr("limit")


def _log_axis(heights: Floats) -> Axis:
    low, high = int(np.floor(heights.min())), int(np.ceil(heights.max())) + 1
    powers = range(high, low - 1, -((high - low) // 5 + 1))
    ticks: Ticks = tuple((power, numbers.short(10.0**power)) for power in powers)
    return Axis(tr("above the minimum"), (low - 0.3, high), ticks)
