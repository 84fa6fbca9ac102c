"""Decides what the plane's axes span, and keeps the user's zoom in the view state."""

from typing import NamedTuple

import numpy as np

from sigview.core.functions import sigmoid
from sigview.geometry.frame import Frame, padded
from sigview.model.analysis.outline import Outline, outline
from sigview.model.analysis.plane_layout import LOG_ODDS_REACH, PlaneLayout
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import Feature
from sigview.model.table.symbols import symbols
from sigview.ui.panel_parts import wording
from sigview.ui.plot.axes import Axis, ticks_at
from sigview.ui.plot.plot import Plot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme

_MARGIN = 0.09  # There is this much room beyond the outermost rows of points.
_OVERSHOOT = 0.2  # The least-squares line is followed this far beyond 0 and 1.
BELLS = 0.5  # The band that holds the densities is this high.


class Home(NamedTuple):
    features: tuple[Feature, ...]  # These are on the axes.
    frame: Frame
    equal_scales: bool


class Framing:
    """The frame changes only on request, for other features, or to show what has left it."""

    def __init__(self, plot: Plot) -> None:
        self._plot, self._store = plot, plot.store
        self._home: Home | None = None
        self._applied: object = None
        self._probe: tuple[float, ...] = ()
        self.wanted: tuple[float, float] | None = None  # The next frame must hold this place.
        plot.steered.connect(self._keep_zoom)

    def forget(self) -> None:
        self._home = self._applied = None

    def _keep_zoom(self) -> None:
        if self._home is not None:
            zoom = self._plot.frame[:4]
            self._applied = self._home, zoom
            self._store.look(zoom=zoom)

    def apply(
        self, scene: Scene, layout: PlaneLayout, where: Outline, upright: Axis | None
    ) -> None:
        """`upright` is the axis of probabilities, if the layout has one."""
        store, plot, home = self._store, self._plot, self._home
        features = tuple(scene.data.features[j] for j in layout.section.axes)
        if home is None or home.features != features:
            self._probe = ()
            ending = store.scene if store.gliding else scene  # A glide is framed for its end.
            home = _home_of(ending, layout, outline(ending.data) if store.gliding else where)
        home = self._holding_probe(home, scene, layout)
        zoom = store.view.zoom
        if scene.subject == store.scene.subject:  # Results may come after their scene has gone.
            self._home = home
        across = _axis(features[0], home.frame[0:2])
        up = upright or _axis(features[1], home.frame[2:4])
        fresh = (home, zoom) != self._applied or (across, up) != plot.axes
        plot.set_axes(across, up, home.equal_scales, fresh)
        if fresh and zoom:
            plot.look_at(Frame(*zoom[:2], *(up.span if upright else zoom[2:])))
        plot.allow_moving(True, upright is None)
        self._applied = home, zoom

    def _holding_probe(self, home: Home, scene: Scene, layout: PlaneLayout) -> Home:
        """A saved zoom is left alone, but a probe that was typed out of view ends a zoom."""
        probe = tuple(scene.display.probe[j] for j in layout.section.axes)
        if self._store.in_motion and self._probe:
            self._probe = probe
            return home
        first, place, self.wanted = not self._probe, self.wanted, None
        if probe != self._probe and self._plot.shows("probe"):
            place = (probe[0], probe[1] if len(probe) > 1 else 0.5)
        self._probe = probe
        if place is None or (home.frame if first else self._plot.frame).holds(place):
            return home
        if not first and self._store.view.zoom:
            self._store.look(zoom=None)
        return home._replace(frame=home.frame.grown_to(place))


def _home_of(scene: Scene, layout: PlaneLayout, where: Outline) -> Home:
    data, axes = scene.data, layout.section.axes
    where = where.without_far_tails(data)
    features = tuple(data.features[j] for j in axes)
    spans = [
        (-0.6, len(feature.levels) - 0.4) if feature.levels else padded(where.low[j], where.high[j])
        for j, feature in zip(axes, features, strict=True)
    ]
    frame = Frame(*spans[0], *(spans[1] if len(spans) > 1 else (-1.0, 2.0)))
    shape = (frame.right - frame.left) / (frame.top - frame.bottom)
    # Equal scales suit generated points, and others with no names if their ranges are alike.
    alike = isinstance(data, Generated) or (data.names == symbols(2) and 1 / 3 < shape < 3)
    return Home(features, frame, len(axes) == 2 and alike)


def _axis(feature: Feature, span: tuple[float, ...]) -> Axis:
    ticks = tuple((float(k), level) for k, level in enumerate(feature.levels))
    return Axis(feature.name, (span[0], span[1]), ticks or None)


def probability_axis(
    scene: Scene, layout: PlaneLayout, height: float, lanes: bool, bells: bool, overshoot: bool
) -> Axis:
    """It is `height` pixels high, with room for the lanes of points, the densities and a line."""
    two = layout.classes == 2
    title, ticks = wording.chance(scene) if two else tr("probability"), ticks_at(0, 0.5, 1)
    if layout.log_odds:
        title = tr("log-odds of {chance}", chance=wording.chance(scene))
        z = np.linspace(-LOG_ODDS_REACH, LOG_ODDS_REACH, 7)
        finite = zip(layout.height(sigmoid(z)).tolist(), map(numbers.short, z), strict=True)
        ticks = ((0.0, "−∞"), *finite, (1.0, "+∞"))
    margin = _MARGIN + _OVERSHOOT * overshoot
    names: tuple[str, ...] = ()
    if layout.by is not None and layout.has_lanes and lanes:
        names = scene.data.features[layout.by].levels * 2
        margin = max(margin, layout.lane * (len(names) // 2 + 0.8))
    top = 1 + margin
    if not two:
        names = scene.classes * lanes
        top = max(top, float(layout.rows.max()) + layout.lane)
    bottom = -margin - BELLS * bells
    if layout.lane / (top - bottom) * height < theme().text_px(11):
        names = ("",) * len(names)  # If only some had room, they would seem to name every lane.
    ticks += tuple(zip(layout.rows.ravel().tolist(), names, strict=False))
    return Axis(title, (bottom, top), ticks, 0.5)
