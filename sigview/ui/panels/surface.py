"""`surface`: the loss over two weights, the pulls on them, and the optimisers' ways down."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.geometry.surface import Contour, label_places
from sigview.messages import Message
from sigview.model.analysis import landscape, training
from sigview.model.analysis.landscape import Landscape, Pulls
from sigview.model.state.scene import Optimiser, Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import limited
from sigview.ui.panel_parts.layers import Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.arrows import Arrow
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Label, Line, Markers, Segments
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Pen, Symbol, theme

_ARROW = 0.33  # At zero weights, the chain of pulls reaches across this share of the plot.
_MOST_LISTED = 4


class PanelData(NamedTuple):
    land: Landscape
    frame: Frame
    contours: list[Contour]
    paths: dict[Optimiser, Floats]
    pulls: Pulls  # These act on the weights of the model on show.
    first_pulls: Pulls  # These act at the start.
    stretch: float  # Every arrow is drawn this many times its length.


class SurfacePanel(Panel[PanelData]):
    name = "surface"
    title = Message("Loss surface")
    follows_drags = True
    layers: ClassVar = {
        "contours": Layer(Message("Contours")),
        "values": Layer(Message("Contour values")),
        "minimum": Layer(Message("Minimum")),
        "start": Layer(Message("Start")),
        "path": Layer(Message("Training path")),
        "optimisers": Layer(Message("The other optimisers"), usual=False),
        "gradient": Layer(Message("Gradient")),
        "pulls": Layer(Message("The points’ pulls"), usual=False),
    }

    def build(self) -> None:
        self.plot = self.new_plot()
        self.plot.grid = False
        self.body.addWidget(self.plot)
        self.plot.on_click = self._start_at
        self._placed: Scene | None = None  # The last click made it, and the frame must hold still.

    def effort(self, snapshot: Snapshot) -> int:
        return 15 + snapshot.scene.training.steps // 10

    def job(self, snapshot: Snapshot) -> Callable[[], PanelData]:
        still = self.store.in_motion or snapshot.scene is self._placed
        return partial(self.compute, snapshot, self.data.frame if self.data and still else None)

    def compute(self, snapshot: Snapshot, frame: Frame | None = None) -> PanelData:
        scene = snapshot.scene
        land = landscape.landscape(scene)
        frame = frame or landscape.frame_for(scene, land)
        runs = training.runs_of(scene, self.shows(snapshot, "optimisers"))
        at_zero = landscape.pulls(scene, land, np.zeros(len(land.held))).corners
        spans = np.diff(np.reshape(frame[:4], (2, 2)))
        return PanelData(
            land,
            frame,
            landscape.levels(scene, land, frame),
            {name: land.project(path.weights) for name, path in runs.items()},
            landscape.pulls(scene, land, landscape.weights_on_show(snapshot, land)),
            landscape.pulls(scene, land, runs[scene.training.optimiser].weights[0]),
            _ARROW / max(np.abs(at_zero / spans).max(), 1e-12),
        )

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        scene, plot, t, land = self.known.scene, self.plot, theme(), data.land
        names = landscape.weight_names(scene)
        across, up = (names[axis] for axis in land.axes)
        plot.set_axes(Axis(across, data.frame[:2]), Axis(up, data.frame[2:4]))
        followed = data.paths[scene.training.optimiser]
        self._draw_contours(data, followed[:, 0])
        for name, path in data.paths.items():
            pen, layer = t.optimiser_pen(name), "path" if path is followed else "optimisers"
            plot[f"{layer}/{name}"] = Line(path, pen._replace(width=min(pen.width, 1.8)))
            if name != "sgd":
                dot = Symbol("circle", 4.5, pen.colour)
                plot[f"{layer}/{name}_steps"] = Markers(path[:, :200], dot)
        plot.show_legend(Legend(self._draw_arrows(data)))
        if land.has_minimum:
            plot["minimum"] = Markers(land.project(land.held), Symbol("star", 13, t.ink, t.paper))
        if (step := snapshot.view.training_step) is not None:
            plot["path/now"] = Markers(followed[:, min(step, scene.training.steps)], t.marker)
        start, wanted = followed[:, 0], snapshot.scene.training
        if wanted.start and len(wanted.start) == len(land.held) and not wanted.hand:
            start = land.project(np.array(wanted.start))
        plot["start"] = Markers(start, Symbol("circle", 9, t.paper, t.accent, edge_width=2.0))
        plot["start/name"] = Label(tr("start"), start, (-1, 1), t.muted, 11, backing=t.paper)
        tip = tr("Drag, or click elsewhere, to start from there")
        plot["start"] = Handle(tip, start, self._start_at, t.accent)
        self.heading.set(
            tr("Loss surface, over the weights w′ of scaled features")
            if scene.training.scaled
            else tr("Loss surface, over the weights w")
        )
        self.caption.set(_formula(scene), *_words(land, landscape.weight_symbols(scene)))

    def _draw_contours(self, data: PanelData, start: Floats) -> None:
        plot, t = self.plot, theme()
        for depth, (_, outline) in enumerate(data.contours):
            shade, edge = (t.tint(t.accent, least + 0.03 * depth) for least in (0.03, 0.2))
            plot[f"contours/band_{depth}"] = Area(outline, shade, smooth=False)
            plot[f"contours/line_{depth}"] = Line(outline, Pen(edge, 1.0))
        if plot.shows("values"):
            centre = data.land.project(data.land.held)
            places = label_places(data.contours, plot.frame, centre, start, t.px(36))
            for depth, place in places.items():
                text = numbers.short(data.contours[depth].level, 8)
                under = t.tint(t.accent, 0.03 + 0.03 * depth)
                plot[f"values/{depth}"] = Label(text, place, colour=t.ink, backing=under, size=10.5)

    def _draw_arrows(self, data: PanelData) -> list[Entry]:
        """All the arrows have one scale, so the chain of pulls ends at the gradient's tip."""
        scene, plot, t, pulls = self.known.scene, self.plot, theme(), data.pulls
        # At rest the model is at the minimum, where there is no slope to show.
        sloping = data.first_pulls if self.known.predictor.stand_in is None else pulls
        ink, tip = Pen(t.ink, 2.6), sloping.origin + data.stretch * sloping.total
        plot["gradient"] = Arrow(sloping.origin, tip, ink, 11)
        entries = [Entry(tr("downhill"), ink, "gradient")]
        corners = pulls.origin[:, None] + data.stretch * pulls.corners
        for k in range(len(scene.classes)):
            own, pen = np.flatnonzero(pulls.classes == k), Pen(t.classes[k], 2.0)
            ends = corners[:, own], corners[:, own + 1]
            plot[f"pulls/{k}"] = Arrow(*ends, pen, 7) if pulls.are_single else Segments(*ends, pen)
        pen = Pen(t.classes[scene.positive], 2.0)
        entries.append(Entry(tr("the points’ pulls, tip to tail"), pen, "pulls"))
        if scene.model.l2:
            pen, tip = Pen(t.red, 2.0), pulls.origin + data.stretch * pulls.total
            plot["pulls/penalty"] = Arrow(corners[:, -1], tip, pen)
            entries.append(Entry(tr("the penalty’s pull"), pen, "pulls"))
        return entries

    def _start_at(self, at: Floats) -> None:
        if self.data and len(self.data.land.held) == self.store.scene.parameters:
            weights = tuple(limited("weight", w) for w in self.data.land.weights_at(at))
            self.store.set(start=weights, hand=None)
            self._placed = self.store.scene


def _formula(scene: Scene) -> str:
    mean_loss = r"J = {-\tfrac{1}{n}} \log L"
    return r"J + \tfrac{\lambda}{2n} \|w\|^2" if scene.model.l2 else mean_loss


def _words(land: Landscape, symbols: list[str]) -> tuple[str, str]:
    def listed(axes: list[int]) -> str:
        return ", ".join(f"{symbols[j]} = {numbers.number(land.sign * land.held[j])}" for j in axes)

    held = [axis for axis in range(len(symbols)) if axis not in land.axes]
    if len(held) > _MOST_LISTED:
        others = tr("the other {count} weights", count=len(held))
    else:
        others = listed(held)
    if land.has_minimum:
        first = tr("★ Minimum at {weights}", weights=listed(list(land.axes)))
        second = tr("Held at their best: {weights}", weights=others)
    else:
        first = tr("No minimum: the loss falls for ever as the weights grow.")
        second = tr("Held as at the last step: {weights}", weights=others)
    return first, second if held else ""
