"""The prediction along each feature. Drag the probe in any one plot, and all of them follow."""

import math
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from sigview.core.arrays import Floats
from sigview.messages import Message
from sigview.model.analysis import effects
from sigview.model.analysis.effects import Observed, Profiled
from sigview.model.editing import edits
from sigview.model.fitting.prediction import Estimate
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Predictor, Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.keyed_panel import KeyedPanel
from sigview.ui.panel_parts.layers import Layer, switch_layer
from sigview.ui.panel_parts.pager import Pager, paged_title
from sigview.ui.panels.effects import marks, words
from sigview.ui.panels.effects.key_strip import KeyStrip
from sigview.ui.panels.effects.marks import Scale
from sigview.ui.plot.axes import Axis, Ticks, round_up, ticks_at
from sigview.ui.plot.plot import Drag, Plot
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme

_LEAST_WIDTH, _LEAST_HEIGHT = 115, 150  # A plot needs this much room.
_VALUE_WIDTH, _WIDEST_TITLE = 55, 230  # It gets more if its name and value need it.
_AROUND = 95  # The heading, the key and the caption take this much of the panel's height.
_RUG_REACH = 6  # A click this many pixels from a point picks it.
_LARGEST_SCORE = 30.0


class Wanted(NamedTuple):
    predictor: Predictor
    features: range
    against: int | None  # Among many classes only the score against one other is a straight line.


class Found(NamedTuple):
    model: Profiled
    seen: dict[int, Observed]


class EffectsPanel(KeyedPanel[Wanted, Found]):
    name = "effects"
    title = Message("Effects")
    layers: ClassVar = {
        "curve": Layer(Message("Model")),
        "band": Layer(Message("95% band")),
        "shares": Layer(Message("Observed shares")),
        "points": Layer(Message("Points")),
        "probe": Layer(Message("Probe")),
        "log_odds": Layer(Message("Log-odds"), usual=False),
    }

    def build(self) -> None:
        self.pager, self.key_strip, self._grid = Pager(self.name), KeyStrip(), QGridLayout()
        self.pager.turned.connect(self.outdated)
        self.key_strip.layer_clicked.connect(self._hide)
        self.tools.addWidget(self.pager)
        self._switch = self.add_switch("log_odds")
        self._grid.setSpacing(0)
        self._arranged = (0, 0)
        self.body.addWidget(self.key_strip)
        self.body.addLayout(self._grid, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdated.emit()

    def key(self, snapshot: Snapshot) -> Wanted:
        scene, (columns, rows) = snapshot.scene, self._room()
        paired = len(scene.classes) > 2 and self.shows(snapshot, "log_odds")
        page = self.pager.page(scene.width, columns * rows)
        return Wanted(snapshot.predictor, page, scene.negative if paired else None)

    def find_results(self, key: Wanted) -> Found:
        data, positive = key.predictor.data, key.predictor.model.positive
        model = effects.profiled(key.predictor)
        return Found(
            model, {j: effects.observed(data, j, positive, key.against) for j in key.features}
        )

    def draw(self, snapshot: Snapshot, data: tuple[Wanted, Found]) -> None:
        (wanted, (model, seen)), scene = data, snapshot.scene
        scale, columns = Scale(self.shows(snapshot, "log_odds")), self._arrange(len(seen))
        plots = dict(zip(seen, self.plots, strict=False))
        spans = {j: self._span(plots[j], scene, j, seen[j]) for j in seen}
        sweeps = {j: effects.sweep(scene, j, seen[j], spans[j]) for j in seen}
        curves = {j: _curves(scene, model, sweeps[j], wanted.against) for j in seen}
        at_probe = model.at(effects.probe_of(scene), scene.positive, wanted.against)
        height = float(scale.heights(at_probe)[0])
        upright = self._upright_axis(scene, scale, [at_probe, *_all_of(curves)])
        for place, (j, plot) in enumerate(plots.items()):
            title = words.held_at(scene, j) if plot.shows("probe") else scene.data.names[j]
            across = Axis(title, spans[j], words.stops(scene, j, seen[j]) or _ticks(plot, spans[j]))
            plot.set_axes(across, _unlabelled(upright) if place % columns else upright)
            marks.draw_curves(plot, scene, bool(seen[j].stops), sweeps[j][j], curves[j], scale)
            marks.draw_shares(plot, seen[j], scale, at_probe.link)
            rug = marks.rug_places(plot, scene, j, seen[j])
            if clickable := marks.has_rug(scene, j) and plot.shows("points"):
                marks.draw_rug(plot, rug, seen[j], snapshot.view.picked)
            move = partial(self._move_probe, plot, j, seen[j].stops)
            marks.draw_probe(plot, scene, j, seen[j], height, move)
            plot.on_press = partial(self._press, plot, move, seen[j] if clickable else None, rug)
        self._switch.setText(words.scale_name(scene))
        title = tr("{title} on {label}", title=say(self.title), label=wording.label_name(scene))
        self.heading.set(paged_title(title, wanted.features, scene.width))
        entries = words.entries(scene, wanted.against, at_probe.score_interval is not None)
        self.key_strip.show_entries(entries, self.plots[0])
        probability = model.at(effects.probe_of(scene), scene.positive)
        self.caption.set("", *words.caption(snapshot, model, probability))

    def _room(self) -> tuple[int, int]:
        """Return the most columns and rows of plots that there is room for."""
        t = theme()
        longest = max(map(t.text_width, self.store.scene.data.names)) + t.px(_VALUE_WIDTH)
        least = min(max(longest, t.px(_LEAST_WIDTH)), t.px(_WIDEST_TITLE))
        columns = int((self.width() - t.px(50)) // least)
        return max(1, columns), max(1, (self.height() - t.px(_AROUND)) // t.px(_LEAST_HEIGHT))

    def _arrange(self, count: int) -> int:
        """Show this many plots, in the grid that makes them squarest. Return its columns."""
        most_columns, most_rows = self._room()

        def shorter_side(columns: int) -> float:
            rows = math.ceil(count / columns)
            return min(self.width() / columns / 1.2, self.height() / rows) * (rows <= most_rows)

        columns = max(range(min(count, most_columns), 0, -1), key=shorter_side)
        columns = math.ceil(count / math.ceil(count / columns))
        if (count, columns) != self._arranged:
            self._arranged = count, columns
            while len(self.plots) < count:
                self.new_plot().setMinimumSize(40, 40)
            for place, plot in enumerate(self.plots):
                self._grid.removeWidget(plot)
                if place < count:
                    self._grid.addWidget(plot, *divmod(place, columns))
                plot.setVisible(place < count)
            self.outdated.emit()  # New plots learn of the hidden layers at the next drawing.
        for column in range(self._grid.columnCount()):  # The first has the axis's labels too.
            width = self.width() // columns + theme().px(44) * (column == 0)
            self._grid.setColumnStretch(column, width * (column < columns))
        return columns

    def _span(self, plot: Plot, scene: Scene, feature: int, seen: Observed) -> tuple[float, float]:
        held = self.store.gesture is not None and plot.axes[0].title
        return plot.axes[0].span if held else effects.span_of(scene, feature, seen)

    def _upright_axis(self, scene: Scene, scale: Scale, curves: list[Estimate]) -> Axis:
        if not scale.of_scores:
            return Axis(wording.chance(scene) if len(scene.classes) == 2 else tr("probability"),
                        (-0.1, 1.1), ticks_at(0, 0.25, 0.5, 0.75, 1))  # fmt: skip
        title, before = words.score_title(scene), self.plots[0].axes[1]
        if self.store.in_motion and before.title == title:
            return before
        sizes = np.abs(np.concatenate([curve.score for curve in curves]))
        reach = round_up(min(sizes[np.isfinite(sizes)].max(initial=1.0), _LARGEST_SCORE))
        return Axis(title, (-1.2 * reach, 1.2 * reach), ticks_at(*np.linspace(-reach, reach, 5)))

    def _move_probe(self, plot: Plot, feature: int, stops: tuple[float, ...], to: Floats) -> None:
        """It goes to the nearest stop, or else gets as many digits as the pointer can choose."""
        if self.store.scene.subject == plot.subject:
            value = round(float(to[0]), -math.floor(math.log10(plot.frame.pixel[0])))
            value = min(stops, key=lambda stop: abs(stop - value), default=value)
            self.store.edit(edits.move_probe, {feature: value})
            self.store.look(picked=None)

    def _press(
        self, plot: Plot, move: Drag, seen: Observed | None, rug: Floats, at: Floats
    ) -> Drag | None:
        """A press on a point takes the probe to its row. Anywhere else it starts a drag."""
        if seen is not None and self.store.scene.subject == plot.subject:
            gaps = np.hypot(*(plot.frame.to_pixels(rug) - plot.frame.to_pixels(at)[:, None]))
            if gaps[nearest := gaps.argmin()] <= theme().px(_RUG_REACH):
                self.store.edit(edits.move_probe, dict(enumerate(seen.rug_x[:, nearest].tolist())))
                self.store.look(picked=int(seen.rug[nearest]))
                return None
        return move if plot.shows("probe") else None

    def _hide(self, layer: str) -> None:
        switch_layer(self.store, f"{self.name}.{layer}", False)


def _curves(scene: Scene, model: Profiled, x: Floats, against: int | None) -> dict[int, Estimate]:
    """Two classes need one curve. With more, each has its own, and the positive one's is last."""
    others = range(len(scene.classes)) if len(scene.classes) > 2 else ()
    curves = {
        k: model.at(x, k, against, False) for k in others if k not in (scene.positive, against)
    }
    return curves | {scene.positive: model.at(x, scene.positive, against)}


def _all_of(curves: dict[int, dict[int, Estimate]]) -> list[Estimate]:
    return [curve for of_feature in curves.values() for curve in of_feature.values()]


def _ticks(plot: Plot, span: tuple[float, float]) -> Ticks | None:
    """Even a narrow plot needs two numbers on its axis, to give it a scale."""
    for pixels in np.geomspace(1, 4, 6) * plot.frame.width:
        if len(ticks := Axis("", span).ticks_within(span, pixels, upright=False)) >= 2:
            return None if pixels == plot.frame.width else (ticks[0], ticks[-1])
    return None


def _unlabelled(axis: Axis) -> Axis:
    return Axis("", axis.span, tuple((value, "") for value, _ in axis.ticks or ()))
