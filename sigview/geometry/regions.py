"""What a classifier makes of the plane: who wins where, how surely, and along which boundaries."""

from dataclasses import dataclass, replace
from itertools import combinations

import contourpy
import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.core.blocks import joined
from sigview.core.classifiers import Classifier, Decision, LimitingClassifier, LinearClassifier
from sigview.core.functions import sigmoid, softmax
from sigview.core.kernels import first_largest
from sigview.core.links import LOGIT
from sigview.geometry import conics
from sigview.geometry.frame import Frame, polyline
from sigview.geometry.section import Sectioned

_CONTOUR_GRID = np.linspace(-1.02, 1.02, 141)
_NEIGHBOUR_GRID = np.linspace(-1.02, 1.02, 49)


@dataclass(frozen=True)
class Regions:
    """With one feature the plane's second coordinate is ignored."""

    classifier: Classifier
    decision: Decision
    features: int

    def scores(self, points: Floats) -> Floats:
        return self.decision.shifted(self.classifier.scores(points[: self.features]))

    def field(self, cells: Frame) -> tuple[Ints, Floats]:
        """For each cell, the winning class and its lead in probability over the next."""

        def block(points: Floats) -> Floats:
            scores = self.scores(points)
            if len(scores) == 2:
                z = scores[1] - scores[0]
                return np.array([z > 0, np.abs(np.tanh(z / 2))])  # σ(z) − σ(−z) = tanh(z/2)
            winner, first, second = _top_two(softmax(scores))
            return np.array([winner, first - second])

        winner, lead = joined(block, cells.centres(), rows=8).reshape(2, int(cells.height), -1)
        return winner.astype(np.intp), lead

    def conic(self, k: int, j: int, frame: Frame) -> conics.Conic:
        """The kind of curve on which two classes tie. The degree must be 1 or 2."""
        scores = self._smooth().scores(frame.at(*conics.NODES))
        return conics.name(conics.through(scores[k] - scores[j]))

    def boundary(self, frame: Frame) -> Floats:
        """Where the two best classes tie, as a polyline that covers the frame."""
        return self._smooth()._traced(frame)

    def _smooth(self) -> "Regions":
        """The same regions, from scores that are finite and have no link to bend them."""
        match self.classifier:
            case Sectioned(whole, section):
                inner = replace(self, classifier=whole)._smooth()
                return replace(inner, classifier=Sectioned(inner.classifier, section))
            case LimitingClassifier(direction=direction):
                return replace(self, classifier=direction)._smooth()
            case LinearClassifier(link=link) as linear if link != LOGIT:
                positive, threshold = self.decision.positive, self.decision.threshold
                level = (link if positive else link.mirrored()).score(threshold)
                decision = Decision(positive, float(sigmoid(level)))
                return Regions(replace(linear, link=LOGIT), decision, self.features)
        return self

    def _traced(self, frame: Frame) -> Floats:
        nodes = self.scores(frame.at(*conics.NODES))
        if len(nodes) == 2 and self.classifier.degree <= 2:
            return polyline([frame.at(*piece) for piece in _trace(nodes[1] - nodes[0])])
        grid = _NEIGHBOUR_GRID if self.classifier.degree <= 2 else _CONTOUR_GRID
        scores = self.scores(frame.at(*np.meshgrid(grid, grid)).reshape(2, -1))
        scores = scores.reshape(-1, len(grid), len(grid))
        pieces, pairs = [], []
        for k, j in _neighbours(scores):
            if self.classifier.degree <= 2:
                found = _trace(nodes[k] - nodes[j])
            else:
                lines = contourpy.contour_generator(grid, grid, scores[k] - scores[j]).lines(0)
                found = [np.asarray(line).T for line in lines]
            pieces += found
            pairs += [np.full((piece.shape[1] + 1, 2), (k, j)) for piece in found]
        if not pieces:
            return polyline([])
        curve, pair = polyline(pieces), np.vstack(pairs).T
        if self.classifier.degree > 2:
            curve = self._polished(curve, pair, frame)
        return self._where_best(frame.at(*curve), pair)

    def _polished(self, curve: Floats, pair: Ints, frame: Frame) -> Floats:
        """Move a contour's vertices from the grid's straight edges onto the curve itself."""

        def gap(at: Floats) -> Floats:
            both = np.take_along_axis(self.scores(frame.at(*at)), pair, axis=0)
            return np.asarray(both[0] - both[1])

        nudge, cell = 1e-6, _CONTOUR_GRID[1] - _CONTOUR_GRID[0]
        for _ in range(2):
            here = gap(curve)
            slope = np.array([gap(curve + d[:, None]) - here for d in nudge * np.eye(2)]) / nudge
            steepness = np.hypot(*slope) + 1e-150
            curve = curve - np.clip(here / steepness, -cell, cell) * slope / steepness
        return curve

    def _where_best(self, curve: Floats, pair: Ints) -> Floats:
        """Cut each pair's curve where a third class beats both."""
        scores = self.scores(curve)
        if len(scores) == 2:
            return curve
        points = np.arange(curve.shape[1])
        leads = scores[pair[0], points] - scores
        leads[pair[0], points] = leads[pair[1], points] = 1.0
        before, after = leads[:, :-1], leads[:, 1:]
        with np.errstate(divide="ignore", invalid="ignore"):
            crossing = before / (before - after)
            enter = np.where(before < 0, np.where(after < 0, np.inf, crossing), 0).max(axis=0)
            leave = np.where(after < 0, crossing, 1).min(axis=0)
        kept = np.flatnonzero((enter < leave) & np.isfinite(curve[0, :-1] + curve[0, 1:]))
        start, step = curve[:, kept], curve[:, kept + 1] - curve[:, kept]
        ends = (leave[kept] < 1) | (np.diff(kept, append=-1) != 1)
        # Each kept segment gives its start; the last of a run also gives its end, and a gap.
        vertices = np.stack([start + step * enter[kept], start + step * leave[kept], step * np.nan])
        wanted = np.array([np.ones_like(ends), ends, ends])
        return np.asarray(vertices.transpose(1, 2, 0)[:, wanted.T])


def _trace(values: Floats) -> list[Floats]:
    return conics.trace(conics.through(values))


def _top_two(values: Floats) -> tuple[Ints, Floats, Floats]:
    """The index of the largest along axis 0, the largest, and the second largest."""
    winner = np.zeros(values.shape[1:], np.intp)
    first, second = values[0], np.full(values.shape[1:], -np.inf)
    for k, value in enumerate(values[1:], 1):
        winner[value > first] = k
        first, second = np.maximum(first, value), np.maximum(second, np.minimum(first, value))
    return winner, first, second


def _neighbours(scores: Floats) -> list[tuple[int, int]]:
    """The pairs of classes whose regions may touch, judging by scores on a grid."""
    if len(scores) <= 4:
        return list(combinations(range(len(scores)), 2))
    # Classes that come first and second somewhere; this finds regions smaller than a cell too.
    winner = first_largest(scores)
    is_winner = winner == np.arange(len(scores))[:, None, None]
    runner_up = first_largest(np.where(is_winner, -np.inf, scores))
    codes = np.minimum(winner, runner_up) * len(scores) + np.maximum(winner, runner_up)
    return [divmod(int(code), len(scores)) for code in np.flatnonzero(np.bincount(codes.ravel()))]
