"""`surface`: the loss over two weights, and the optimisers' ways down."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.geometry.surface import Contour
from sigview.messages import Message
from sigview.model import edits, landscape, training
from sigview.model.landscape import Landscape
from sigview.model.scene import Optimiser, Scene, Snapshot
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.marks import Area, Label, Line, Markers
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme


class PanelData(NamedTuple):
    land: Landscape
    frame: Frame
    contours: list[Contour]
    paths: dict[Optimiser, Floats]


class SurfacePanel(Panel[PanelData]):
    name = "surface"
    title = Message("Loss surface")
    follows_drags = True

    def build(self) -> None:
        self.plot = self.new_plot()
        self.plot.grid = False
        self.body.addWidget(self.plot)
        self.plot.on_click = self._start_at
        self._placed: Scene | None = None  # by the last click, which must land under the pointer

    def effort(self, snapshot: Snapshot) -> int:
        return 30 + snapshot.scene.steps // 10

    def job(self, snapshot: Snapshot) -> Callable[[], PanelData]:
        still = self.store.in_motion or snapshot.scene is self._placed
        held = self.facts.frame if self.facts and still else None
        return partial(_find_facts, snapshot, held)

    def draw(self, snapshot: Snapshot, facts: PanelData) -> None:
        scene, plot, t, land = self.known.scene, self.plot, theme(), facts.land
        names = landscape.weight_names(scene)
        across, up = (names[axis] for axis in land.axes)
        plot.set_axes(Axis(across, facts.frame[:2]), Axis(up, facts.frame[2:4]))
        for depth, contour in enumerate(facts.contours):
            plot[f"band_{depth}"] = Area(
                contour.outline, t.tint(t.accent, 0.03 + 0.03 * depth), smooth=False
            )
            plot[f"contour_{depth}"] = Line(
                contour.outline, Pen(t.tint(t.accent, 0.2 + 0.03 * depth), 1.0)
            )
        for name, path in facts.paths.items():
            pen = t.optimiser_pen(name)
            plot[name] = Line(path, pen._replace(width=min(pen.width, 1.8)))
            if name != "sgd":
                plot[f"{name}_steps"] = Markers(path[:, :200], Symbol("circle", 4.5, pen.colour))
        if land.has_minimum:
            plot["minimum"] = Markers(land.project(land.held), Symbol("star", 13, t.ink, t.paper))
        followed = facts.paths[scene.optimiser]
        if snapshot.step is not None:
            plot["now"] = Markers(followed[:, min(snapshot.step, scene.steps)], t.marker)
        start = followed[:, 0]
        if (
            snapshot.scene.start
            and len(snapshot.scene.start) == len(land.held)
            and not snapshot.scene.hand
        ):
            start = land.project(np.array(snapshot.scene.start))
        plot["start_name"] = Label(tr("start"), start, (0, -1), t.muted, 11, backing=t.paper)
        tip = tr("Drag, or click elsewhere, to start from there")
        plot["start"] = Handle(tip, start, self._start_at, t.accent)
        self.heading.set(
            tr("Loss surface, on scaled features")
            if scene.scaled
            else tr("Loss surface, on raw features")
        )
        self.caption.set(r"J = {-\tfrac{1}{n}} \log L", *_words(facts, names))

    def _start_at(self, at: Floats) -> None:
        if self.facts and len(self.facts.land.held) == self.store.scene.parameters:
            weights = tuple(edits.limited("weight", w) for w in self.facts.land.weights_at(at))
            self.store.set(start=weights, hand=None)
            self._placed = self.store.scene


def _find_facts(snapshot: Snapshot, frame: Frame | None) -> PanelData:
    scene = snapshot.scene
    land = landscape.landscape(scene)
    frame = frame or landscape.frame_for(scene, land)
    paths = {
        name: land.project(path.weights) for name, path in training.runs_on_show(scene).items()
    }
    return PanelData(land, frame, landscape.levels(scene, land, frame), paths)


def _words(facts: PanelData, names: list[str]) -> tuple[str, str]:
    land = facts.land
    values = [
        f"{name} = {numbers.number(land.sign * w)}"
        for name, w in zip(names, land.held, strict=True)
    ]
    shown = ", ".join(values[axis] for axis in land.axes)
    others = ", ".join(value for axis, value in enumerate(values) if axis not in land.axes)
    if land.has_minimum:
        held = tr("Held at their best: {weights}", weights=others)
        return tr("★ Minimum at {weights}", weights=shown), held if others else ""
    held = tr("Held as at the last step: {weights}", weights=others)
    return tr("No minimum: the valley falls for ever."), held if others else ""
