"""A section puts one or two features on the axes of a plot, and holds the others still."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.blocks import joined
from sigview.core.classifiers import Classifier
from sigview.core.gaussians import NOT_POLYNOMIAL

_OTHER_LEVEL = 2.0  # Another level of a factor is as far away as this many standard deviations.
_ENOUGH = 5000  # So many points give a standard deviation that is good enough for fading.


class Section(NamedTuple):
    axes: tuple[int, ...]  # These features vary.
    through: tuple[float, ...]  # Every feature has a value here, at which the others are held.
    levels: tuple[int, ...]  # Each feature has this many levels, and a number has none.

    @classmethod
    def at(
        cls, point: tuple[float, ...], axes: tuple[int, ...], levels: tuple[int, ...]
    ) -> "Section":
        """Moving the point along the axes gives an equal section, so its results can be kept."""
        through = (0.0 if j in axes else point[j] for j in range(len(levels)))
        return cls(axes, tuple(through), levels)

    @property
    def held(self) -> tuple[int, ...]:
        return tuple(j for j in range(len(self.through)) if j not in self.axes)

    def holding(self, feature: int, value: float) -> "Section":
        """Take a feature off the axes, or change the value at which it is held."""
        through = (*self.through[:feature], value, *self.through[feature + 1 :])
        return Section(tuple(j for j in self.axes if j != feature), through, self.levels)

    def lifted(self, places: Floats) -> Floats:
        """Turn places in the plot into points with every feature. A factor is rounded."""
        x = np.repeat(np.array(self.through)[:, None], places.shape[1], axis=1)
        for j, values in zip(self.axes, places, strict=False):
            x[j] = np.rint(values).clip(0, self.levels[j] - 1) if self.levels[j] else values
        return x

    def of(self, classifier: Classifier) -> Classifier:
        """Give a classifier of the axes alone, which is what a plot can draw."""
        if self.axes == tuple(range(len(self.through))) and not any(self.levels):
            return classifier
        return Sectioned(classifier, self)

    def distances(self, x: Floats) -> Floats:
        """Give each point's distance from the section, in standard deviations.

        The squares of the held numbers are averaged, so that many features do not put every point
        far away. Each held factor at another level adds a fixed amount.
        """
        numbers = [j for j in self.held if not self.levels[j]]
        factors = [j for j in self.held if self.levels[j]]
        through = np.array(self.through)[:, None]
        spreads = x[numbers, :: x.shape[1] // _ENOUGH + 1].std(axis=1) if x.size else np.zeros(0)
        spreads = np.where(spreads > 0, spreads, 1.0)[:, None]

        def block(x: Floats) -> Floats:
            squares = np.square((x[numbers] - through[numbers]) / spreads).sum(axis=0)
            others = (x[factors] != through[factors]).sum(axis=0)
            return np.asarray(np.sqrt(squares / max(len(numbers), 1) + _OTHER_LEVEL**2 * others))

        return joined(block, x, rows=len(x)) if x.size else np.zeros(0)

    def nearness(self, x: Floats) -> Floats | None:
        """It is 1 for the nearest point and falls towards 0, or is None if nothing is held."""
        if not self.held or not x.size:
            return None
        squares = np.square(self.distances(x))
        return np.asarray(np.exp(np.maximum(squares.min() - squares, -50)))


@dataclass(frozen=True)
class Sectioned:
    classifier: Classifier
    section: Section

    @property
    def degree(self) -> int:
        """Along a factor the scores go in steps, which no conic follows."""
        stepped = len(self.section.axes) > 1 and any(
            self.section.levels[j] for j in self.section.axes
        )
        return NOT_POLYNOMIAL if stepped else self.classifier.degree

    def scores(self, x: Floats) -> Floats:
        return self.classifier.scores(self.section.lifted(x))
