"""Where a scene's points lie, which decides axes and the first places of handles."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.core.distributions import Exponential
from sigview.geometry.frame import Frame, padded
from sigview.model.analysis.points import points, truth
from sigview.model.cache import cached
from sigview.model.state.data import Data, Generated

_USUAL_REACH = (5.0, 3.6)  # Generated points get at least this frame, so that it holds still.
_ENOUGH_POINTS = 5000
_TAILS = 5  # Long tails are framed up to this many standard deviations from a mean.


class Outline(NamedTuple):
    """Each array has one row for each feature."""

    low: Floats
    high: Floats
    centre: Floats
    spread: Floats  # the standard deviation, or 1 where that is 0
    means: Floats  # one column a class

    def frame(self, axes: tuple[int, ...]) -> Frame:
        """Hold all the points, with a margin. With one axis, the other is for probabilities."""
        ends = [end for axis in axes for end in padded(self.low[axis], self.high[axis])]
        return Frame(*[*ends, -0.1, 1.1][:4])

    def without_far_tails(self, data: Data) -> "Outline":
        """Generated classes that are not Gaussian have a few points too far out to be framed."""
        if not isinstance(data, Generated) or data.family == "gaussian":
            return self
        classes = truth(data).distributions
        means = np.array([each.mean for each in classes])
        reach = _TAILS * max(np.abs(each.factor).max() for each in classes)
        low, high = means.min(axis=0) - reach, means.max(axis=0) + reach
        return self._replace(low=np.maximum(self.low, low), high=np.minimum(self.high, high))


@cached(keep=4)
def outline(data: Data) -> Outline:
    """The ends are exact. The rest only places handles, so a few thousand points decide it."""
    dataset, classes = points(data), len(data.classes)
    if not len(dataset):
        zeros = np.zeros(data.width)
        return Outline(zeros, zeros, zeros, zeros + 1, np.zeros((data.width, classes)))
    low, high = dataset.x.min(axis=1), dataset.x.max(axis=1)
    if isinstance(data, Generated):
        usual = np.array(_USUAL_REACH[: data.width])
        first = truth(data).distributions[0]
        middle = first.start + usual if isinstance(first, Exponential) else 0
        low, high = np.minimum(low, middle - usual), np.maximum(high, middle + usual)
    some = dataset.sample.rows(slice(None, None, len(dataset) // _ENOUGH_POINTS + 1))
    counts = np.ones(len(some)) if some.counts is None else some.counts
    shares = (some.y == np.arange(classes)[:, None]) * counts
    sums, sizes = some.x @ shares.T, shares.sum(axis=1)
    centre = sums.sum(axis=1) / sizes.sum()
    means = np.where(sizes > 0, sums / np.maximum(sizes, 1), centre[:, None])
    spread = np.sqrt(np.square(some.x - centre[:, None]) @ counts / sizes.sum())
    return Outline(low, high, centre, np.where((spread > 0) & (low < high), spread, 1.0), means)
