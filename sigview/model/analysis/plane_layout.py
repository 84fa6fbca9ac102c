"""What the plane's two axes carry, and so where points and probabilities are drawn."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sigview.core.arrays import Floats, Ints
from sigview.core.functions import logit
from sigview.geometry.section import Section
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import Dataset, Feature

MOST_CURVES = 6  # A factor with more levels goes on an axis, since its curves would be a tangle.
LOG_ODDS_REACH = 6.0
_USUAL_LANE = 0.07
_LOG_ODDS_HEIGHT = 0.43 / LOG_ODDS_REACH


class PlaneLayout(NamedTuple):
    """One feature runs across. Upwards runs another feature, or else the probability."""

    section: Section  # Its axes are the features across and up.
    by: int | None  # This factor gets a curve for each level. The section holds the probe's.
    classes: int
    positive: int
    log_odds: bool = False  # Probabilities are drawn on the scale of their log-odds.
    lane: float = _USUAL_LANE  # The rows of points of levels, or of classes, are this far apart.

    @classmethod
    def of(cls, scene: Scene, log_odds: bool = False) -> "PlaneLayout":
        classes = len(scene.classes)
        section, by = _section(scene.data.features, scene.plane_axes, scene.display.probe, classes)
        return cls(section, by, classes, scene.positive, log_odds)

    def with_room_for_names(self, lines: float) -> "PlaneLayout":
        """Widen the lanes in a plot that is only so many lines of text high, if that is enough."""
        # The rest of the axis holds the probabilities, and with many classes their densities too.
        lanes, rest = 2 * len(self.sections) + 2, 1.2
        if self.classes > 2:
            lanes, rest = self.classes + 1, 1.8
        if not self.has_curves or lines < 1.6 * lanes:
            return self
        return self._replace(lane=max(_USUAL_LANE, rest / (lines - lanes)))

    @property
    def has_curves(self) -> bool:
        return len(self.section.axes) == 1

    @property
    def has_lanes(self) -> bool:
        """Along a number, the points of each level get a row of their own."""
        return self.by is not None and not self.section.levels[self.across]

    @property
    def across(self) -> int:
        return self.section.axes[0]

    @property
    def held(self) -> tuple[int, ...]:
        """These features cannot be seen in the picture."""
        return tuple(j for j in self.section.held if j != self.by)

    @property
    def is_whole(self) -> bool:
        """Tell whether the axes are simply the model's features, all numbers and in order."""
        section = self.section
        return section.axes == tuple(range(len(section.levels))) and not any(section.levels)

    @property
    def sections(self) -> list[Section]:
        """Give one section for each curve."""
        if self.by is None:
            return [self.section]
        return [self.section.holding(self.by, k) for k in range(self.section.levels[self.by])]

    @property
    def rows(self) -> Floats:
        """Give the height of each class's points at each level. Two classes lie at 0 and 1."""
        if self.classes > 2:  # They lie above the scale, where no height reads as a probability.
            return 1 + self.lane * np.arange(self.classes, 0, -1)[:, None]
        rows = np.array([0.0, 1.0] if self.positive else [1.0, 0.0])
        if not self.has_lanes:
            return rows[:, None].repeat(len(self.sections), axis=1)
        lanes = self.lane * np.arange(1, len(self.sections) + 1)
        return np.asarray(rows[:, None] + np.where(rows[:, None] > 0, lanes[::-1], -lanes))

    def height(self, p: ArrayLike) -> Floats:
        """Give the height of a probability. A log-odds that is off the scale has none."""
        if not self.log_odds:
            return np.asarray(p, float)
        z = logit(np.clip(p, 0, 1))
        return np.where(np.abs(z) <= LOG_ODDS_REACH * 1.07, 0.5 + z * _LOG_ODDS_HEIGHT, np.nan)

    def bounded_height(self, p: ArrayLike) -> Floats:
        """Give the height of a probability, or of the end of the scale that it is beyond."""
        return np.where(np.isnan(height := self.height(p)), np.rint(p), height)

    def level_of(self, x: Floats) -> Ints:
        return np.zeros(x.shape[1], np.intp) if self.by is None else x[self.by].astype(np.intp)

    @property
    def bar_width(self) -> float:
        """On a factor's axis a curve is a bar at each level, beside those of the other curves."""
        return 0.8 / len(self.sections)

    def offsets(self, levels: ArrayLike) -> Floats:
        """Give how far from a tick the bars of these levels of `by` have their middles."""
        from_middle = np.asarray(levels) - (len(self.sections) - 1) / 2
        return np.asarray(from_middle * self.bar_width * bool(self.section.levels[self.across]))

    def on_axes(self, x: Floats) -> Floats:
        return x if self.is_whole else x[list(self.section.axes)]

    def nearness(self, x: Floats) -> Floats | None:
        seen = (*self.section.axes, *(() if self.by is None else (self.by,)))
        return self.section._replace(axes=seen).nearness(x)

    def places(self, dataset: Dataset) -> Floats:
        """Give where each point is drawn. Both points of a grouped row lie at its share."""
        if not self.has_curves:
            return self.on_axes(dataset.x)
        levels = self.level_of(dataset.x)
        heights = self.rows[dataset.y, levels]
        if dataset.grouped:
            shares = self.bounded_height(dataset.groups[self.positive] / dataset.groups.sum(axis=0))
            heights = shares.repeat(np.diff(dataset.row_starts, append=len(dataset)))
        return np.array([dataset.x[self.across] + self.offsets(levels), heights])

    def point_at(self, place: Floats, like: Floats | None = None) -> Floats:
        """Give the point at a place. Its other features are those of `like` or of the probe."""
        section = self.section if like is None else self.section._replace(through=tuple(like))
        return section.lifted(np.reshape(place, (-1, 1)))[:, 0]


@lru_cache(maxsize=4)
def _section(
    features: tuple[Feature, ...], axes: tuple[int, ...], probe: tuple[float, ...], classes: int
) -> tuple[Section, int | None]:
    """Give the section, and the factor that gets a curve for each level in place of an axis."""
    levels, by = tuple(len(feature.levels) for feature in features), None
    factors = [j for j in axes[::-1] if 0 < levels[j] <= MOST_CURVES]
    if len(axes) == classes == 2 and factors:
        by = min(factors, key=levels.__getitem__)
    return Section.at(probe, tuple(j for j in axes if j != by), levels), by
