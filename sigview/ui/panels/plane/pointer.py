"""What a press, a click, a hover and Enter mean in the plane, away from its handles."""

from collections.abc import Callable
from functools import partial

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry import point_density
from sigview.model import drawing
from sigview.model.points import positions
from sigview.model.table.dataset import Dataset
from sigview.ui.panels.plane import overlays, words
from sigview.ui.plot.plot import Drag, Plot

_REACH = 8  # pixels


class Pointer:
    def __init__(self, plot: Plot, on_show: Callable[[], Dataset | None]) -> None:
        """`on_show` gives the scene's points, or None while the plane is behind."""
        self._plot, self._store, self._on_show = plot, plot.store, on_show
        plot.on_press, plot.on_click = self._start_stroke, self._click
        plot.on_enter, plot.tip_at = self._use_tool_at_probe, self._tip

    def _nearest(self, at: Floats, reach: float = _REACH) -> int | None:
        if (data := self._on_show()) is None:
            return None
        return point_density.nearest(
            positions(self._store.scene, data), at, self._plot.frame, reach
        )

    def _tip(self, at: Floats) -> str:
        row, data = self._nearest(at), self._on_show()
        return "" if row is None or data is None else words.point_tip(self._store.scene, data, row)

    def _click(self, at: Floats) -> None:
        if self._store.view == "likelihood":
            self._store.look(picked=self._nearest(at))
        elif "probe" in self._plot.handles:
            overlays.move_probe(self._plot, at)

    def _start_stroke(self, at: Floats) -> Drag | None:
        store = self._store
        if store.tool == "point":
            return None
        stroke = drawing.stroke(store.tool, store.selected, store.scene, at, self._plot.frame)
        return partial(store.edit, stroke)

    def _use_tool_at_probe(self) -> None:
        """Moving takes two presses: one picks a point, and the next puts it down."""
        store, data = self._store, self._on_show()
        start = at = np.array(store.scene.probe)
        if store.tool == "move":
            if store.picked is None or data is None:
                store.look(picked=self._nearest(at, np.inf))
                return
            start = positions(store.scene, data)[:, store.picked]
            store.look(picked=None)
        if stroke := self._start_stroke(start):
            stroke(at)
