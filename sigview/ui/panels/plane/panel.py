"""Puts the plane's layers together."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt

from sigview.geometry import point_density
from sigview.geometry.frame import Frame
from sigview.messages import Message
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts.notice import Notice
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panels.plane import densities, models, observations, overlays, words
from sigview.ui.panels.plane.axis_choosers import AxisChoosers
from sigview.ui.panels.plane.findings import Findings, ahead_of, find, layout_in
from sigview.ui.panels.plane.framing import Framing, probability_axis
from sigview.ui.panels.plane.layers import LAYERS
from sigview.ui.panels.plane.pointer import Pointer
from sigview.ui.panels.plane.traces import Traces, trace
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Label, Rule
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import chip, icon_button

_UNIT = Frame(0, 1, 0, 1)
_DENSITIES = {"ellipses", "fitted_gaussians"}


class PlaneData(NamedTuple):
    shown: frozenset[str]  # These layers are switched on, and apply to the scene.
    found: Findings
    traces: Traces


class PlanePanel(Panel[PlaneData]):
    name = "plane"
    title = Message("The plane")
    layers = LAYERS
    follows_drags = previews_points = True

    def build(self) -> None:
        self.plot = self.new_plot(movable=True)
        self.notice = Notice(self.store, self.name)
        self.body.addWidget(self.notice)
        self.body.addWidget(self.plot, 1)
        self.remedy = chip("plane_chip", tr("Back to the exact fit"), self._apply_remedy)
        self.remedy.hide()
        self._choosers = AxisChoosers(self.store)
        self.tools.addWidget(self.remedy)
        self.tools.addWidget(self._choosers)
        self._scale_switch = self.add_switch("log_odds")
        self._scale_switch.hide()
        self.tools.addWidget(
            icon_button("fit_to_data", "frame", tr("Fit to data"), self.store.reframe)
        )
        self._framing = Framing(self.plot)
        self._pointer = Pointer(self.plot, self._framing, self._current)
        self.store.framed.connect(self._start_afresh)

    def effort(self, snapshot: Snapshot) -> int:
        if self.shows(snapshot, "resamples"):
            return 20
        return 1 if snapshot.view.lit_bin is None else 6

    def job(self, snapshot: Snapshot) -> Callable[[], PlaneData]:
        return partial(self.compute, snapshot, self.plot.frame, self.store.in_motion)

    def compute(self, snapshot: Snapshot, frame: Frame = _UNIT, hurried: bool = False) -> PlaneData:
        scene = snapshot.scene
        shown = frozenset(name for name in _applying(scene) if self.shows(snapshot, name))
        found = find(snapshot, shown, frame)
        return PlaneData(shown, found, trace(found, scene, shown, frame, hurried))

    def draw(self, snapshot: Snapshot, data: PlaneData) -> None:
        scene, plot, (shown, found, traces) = snapshot.scene, self.plot, data
        self._set_axes(snapshot, data)
        behind = scene.data != self.known.scene.data
        if behind:
            found = ahead_of(found, scene, plot.frame)
        if behind or traces.frame != plot.frame:  # Nothing here takes a pass over the points.
            if traces.frame != plot.frame and (
                len(found.points) > point_density.FEW
                or found.layout != layout_in(plot.frame, self.known.scene, "log_odds" in shown)
            ):
                self.outdated.emit()  # The crowd was counted in other cells, or put in other lanes.
            traces = trace(found, scene, shown, plot.frame, self.store.in_motion)
        if traces.shading:
            plot["shading"] = traces.shading
        entries = self._draw_marks(snapshot, PlaneData(shown, found, traces))
        picked = snapshot.view.picked
        if picked is not None and picked < len(found.points) and not behind:
            overlays.draw_picked(plot, found, picked)
        self._add_handles(snapshot, PlaneData(shown, found, traces))
        plot.show_legend(Legend([*entries, *words.section_entries(scene, found.layout)]))
        self.heading.set(words.heading(scene, found, traces, "boundary" in shown))
        self.caption.set(*words.caption(plot, snapshot, found))
        self._show_tools(snapshot, found)

    def _start_afresh(self) -> None:
        self.data = None
        self._framing.forget()
        self.outdated.emit()

    def _set_axes(self, snapshot: Snapshot, data: PlaneData) -> None:
        found, upright = data.found, None
        if found.layout.has_curves:
            lanes = "points" in data.shown and not found.points.grouped
            bells = _has_bells(data) or self.expects(*_DENSITIES & _applying(snapshot.scene))
            line = snapshot.scene.display.rival == "line" and self.expects("rival")
            room = lanes, bells, (line or found.line is not None) and not found.layout.log_odds
            upright = probability_axis(snapshot.scene, found.layout, self.plot.frame.height, *room)
        self._framing.apply(snapshot.scene, found.layout, found.outline, upright)

    def _draw_marks(self, snapshot: Snapshot, data: PlaneData) -> list[Entry]:
        """Draw everything from the bottom up, and return the legend's entries."""
        scene, plot, (shown, found, traces) = snapshot.scene, self.plot, data
        layout, subject = found.layout, self._subject(shown)
        sticks = observations.draw_sticks_and_pulls(plot, found)
        sizes = observations.draw_points(plot, found)
        if not layout.has_curves:
            self._draw_densities(data)
        models.draw_models(plot, traces, layout, subject)
        models.draw_halfway(plot, traces.halfway)
        threshold = scene.prediction.threshold
        is_marked = threshold == 0.5 and traces.halfway.size
        if layout.has_curves and layout.classes == 2 and "logistic" in shown and not is_marked:
            height = layout.height(np.array([threshold]))
            plot["boundary/threshold"] = Rule(theme().guide_pen, y=float(height[0]))
        shares = observations.draw_binned_shares(plot, found)
        if _has_bells(data):
            densities.draw_band_for_bells(plot)
            self._draw_densities(data)
        classes = words.class_entries(scene, found.points)
        if observations.shows_groups(found):
            classes = []
        lines = words.model_entries(snapshot, found, traces, subject)
        return [*classes, *sizes, *lines, *shares, *sticks]

    def _draw_densities(self, data: PlaneData) -> None:
        found = data.found
        for layer in data.shown & _DENSITIES:
            if found.densities:
                cloud = found.crowd.density is not None
                densities.draw_densities(self.plot, layer, found.densities, found.layout, cloud)

    def _subject(self, shown: frozenset[str]) -> str:
        """Choose the model that the picture is about, which gets the strongest line."""
        beside = ["rival", "bayes" if "slice" in shown else ""]
        order = [self.plot.highlighted, *beside, "logistic", "bayes", "lda", "qda"]
        return next((name for name in order if name in shown and name in order[1:]), None) or ""

    def _add_handles(self, snapshot: Snapshot, data: PlaneData) -> None:
        scene, plot, (shown, found, traces) = snapshot.scene, self.plot, data
        drawing = snapshot.view.tool != "point"
        plot.cursor_shape = Qt.CursorShape.CrossCursor if drawing else Qt.CursorShape.ArrowCursor
        if drawing:  # The keyboard draws at the probe, so that shows whatever its layer says.
            plot.hidden -= {"probe"}
        else:
            if "line_handles" in shown and "logistic" in shown and traces.models:
                overlays.add_line_handles(plot, scene, found, traces.models[0].boundary)
            if found.densities and shown & {"mean_handles", "shape_handles"}:
                rows = None if _has_bells(data) else found.layout.rows
                densities.add_handles(plot, scene, found.densities, snapshot.view.selected, rows)
            if "slice" in shown:
                overlays.draw_slice(plot, snapshot, found)
        if plot.shows("probe"):
            overlays.draw_probe(plot, scene, found)
        if not self.store.session.document.is_lesson:
            plot.hint = self._hint()

    def _hint(self) -> Label | None:
        """Point a newcomer to the first thing to drag. Other views leave that to the status bar."""
        t, handle = theme(), self.plot.handles.get("mean_handles/0")
        if handle is None or self.store.touched or self.store.view.view != "overview":
            return None
        hint = Label(tr("Drag me"), handle.at, (-1, 1), t.paper, 13, True, t.ink)
        return hint if self.plot.frame.holds_each(np.asarray(handle.at)) else None

    def _show_tools(self, snapshot: Snapshot, found: Findings) -> None:
        """Say what stands in for the exact fit, if anything does."""
        scene = snapshot.scene
        self.notice.tell(say(found.trouble) if found.trouble else "")
        self._choosers.show_scene(scene)
        self._scale_switch.setVisible(found.layout.has_curves and len(scene.classes) == 2)
        # A lesson says this in its own time, and the status bar has the way back.
        advises = self.plot.shows("logistic") and not self.store.session.is_lesson
        text = words.remedy(snapshot, found.model if advises else None)
        if text != self.remedy.text():
            self.remedy.setText(text)
            self.remedy.setAccessibleName(text or tr("Back to the exact fit"))
        self.remedy.setVisible(bool(text))

    def _apply_remedy(self) -> None:
        if self.store.snapshot.predictor.stand_in is None:
            self.store.set(l2=1.0)
        else:
            self.playback.back_to_exact()

    def _current(self) -> Findings | None:
        current = self.data and self.known.scene.data == self.store.scene.data
        return self.data.found if self.data and current else None


def _applying(scene: Scene) -> set[str]:
    return {name for name, layer in LAYERS.items() if layer.applies(scene)}


def _has_bells(data: PlaneData) -> bool:
    found = data.found
    return found.layout.has_curves and found.densities is not None and bool(data.shown & _DENSITIES)
