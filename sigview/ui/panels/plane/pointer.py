"""What a press, a click, a hover and Enter mean in the plane, away from its handles."""

from collections.abc import Callable
from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry import point_density
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.editing import edits
from sigview.model.editing.drawing import Brush, Stroke
from sigview.model.state.view_state import Tool
from sigview.ui.panels.plane import overlays, words
from sigview.ui.panels.plane.findings import Findings, layout_in
from sigview.ui.panels.plane.framing import Framing
from sigview.ui.plot.plot import Drag, Plot

_REACH = 8  # This is in pixels.


class Pointer:
    def __init__(
        self, plot: Plot, framing: Framing, current: Callable[[], Findings | None]
    ) -> None:
        """`current` gives what the plane shows, or None while that is behind the scene."""
        self._plot, self._store, self._framing, self._current = plot, plot.store, framing, current
        plot.on_press, plot.on_click, plot.can_grab = self._press, self._click, self._can_grab
        plot.on_enter, plot.tip_at = self._use_tool_at_probe, self._tip

    def _nearest(self, at: Floats, reach: float = _REACH) -> int | None:
        if (found := self._current()) is None or not self._plot.shows("points"):
            return None
        return point_density.nearest(found.layout.places(found.points), at, self._plot.frame, reach)

    def _tip(self, at: Floats) -> str:
        row, found = self._nearest(at), self._current()
        return (
            ""
            if row is None or not found
            else words.point_tip(self._store.scene, found.points, row)
        )

    def _click(self, at: Floats) -> None:
        """A click on a point explains it, and any other click brings the probe."""
        row, found, store = self._nearest(at), self._current(), self._store
        if found and "probe" in self._plot.handles:
            if row is None or found.crowd.density:
                overlays.move_probe(self._plot, found.layout, at)
                row = None
            else:
                store.edit(edits.move_probe, dict(enumerate(found.points.x[:, row].tolist())))
        store.look(picked=row)

    def _can_grab(self, at: Floats) -> bool:
        """Beside a rival, a point can be dragged with no tool, to see which model follows it."""
        found = self._current()
        few = found is not None and len(found.points) <= point_density.FEW
        return few and self._plot.shows("rival") and self._nearest(at) is not None

    def _press(self, at: Floats) -> Drag | None:
        if (tool := self._store.view.tool) == "point" and not self._can_grab(at):
            return None
        if tool in ("point", "move"):
            self._plot.drags_leave = True
            return partial(self._carry, self._stroke("move", at), at)
        return partial(self._store.edit, self._stroke(tool, at))

    def _carry(self, stroke: Stroke, start: Floats, to: Floats) -> None:
        if (to != start).any():
            before = self._store.scene
            self._store.edit(stroke, to)
            if self._store.scene != before:
                flat = PlaneLayout.of(before).has_curves
                self._framing.wanted = (float(to[0]), 0.5 if flat else float(to[1]))

    def _stroke(self, tool: Tool, at: Floats) -> Stroke:
        store = self._store
        layout = layout_in(self._plot.frame, store.scene, self._plot.shows("log_odds"))
        return Brush(store.view.selected, layout, self._plot.frame).stroke(tool, store.scene, at)

    def _use_tool_at_probe(self) -> None:
        """Moving takes two presses: one picks a point, and the next puts it down."""
        store, found, probe = self._store, self._current(), self._plot.handles.get("probe")
        if store.view.tool == "point" or found is None or probe is None:
            return
        start = at = np.array(probe.at, float)
        if store.view.tool == "move":
            if (picked := store.view.picked) is None:
                store.look(picked=self._nearest(at, np.inf))
                return
            start = found.layout.places(found.points)[:, picked]
            store.look(picked=None)
        store.edit(self._stroke(store.view.tool, start), at)
