"""The loss surface of a scene, over two of the optimiser's weights."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame, padded
from sigview.geometry.surface import Contour, contours
from sigview.model import edits, results, training
from sigview.model.fitting.term_names import subscript
from sigview.model.scene import Data, Scene


class Landscape(NamedTuple):
    """Signs are the user's: with two classes, the weights are those of the positive one."""

    axes: tuple[int, int]
    held: Floats  # every weight: at the minimum or, if there is none, at the end of the run
    sign: int
    has_minimum: bool

    def project(self, weights: Floats) -> Floats:
        return np.asarray(self.sign * weights[..., list(self.axes)].T)

    def weights_at(self, point: Floats) -> tuple[float, ...]:
        weights = self.held.copy()
        weights[list(self.axes)] = self.sign * point
        return tuple(weights.tolist())


def chosen_axes(scene: Scene) -> tuple[int, int]:
    """By default the positive class's w₁ and w₂; with one feature, its w and b."""
    first = max(scene.positive - 1, 0) * scene.terms
    return scene.axes or (first + 1, first + (2 if scene.dimensions == 2 else 0))


def weight_names(scene: Scene) -> list[str]:
    names = ["b", *("w" + subscript(j) for j in range(1, scene.terms))]
    if scene.scaled:  # they are not the weights of the equation
        names = [name + "′" for name in names]
    if len(scene.classes) == 2:
        return names
    return [f"{name} ({label})" for label in scene.classes[1:] for name in names]


def landscape(scene: Scene) -> Landscape:
    fitted = results.exact(scene)
    if fitted.separation == "none":
        held = _minimum(scene.data, scene.degree, scene.l2, scene.scaled)
    else:
        held = training.run(training.Plan.of(scene)).weights[-1]
    return Landscape(chosen_axes(scene), held, _sign(scene), fitted.separation == "none")


@lru_cache(maxsize=4)
def _minimum(data: Data, degree: int, l2: float, scaled: bool) -> Floats:
    scene = Scene(data, degree=degree, l2=l2, scaled=scaled)
    exact = results.exact(scene).classifier
    return training.problem(scene).basis.weights_from(exact.basis, exact.weights).ravel()


def frame_for(scene: Scene, land: Landscape) -> Frame:
    """A frame around the minimum, the origin and the start."""
    start = training.start_of(training.Plan.of(scene))
    marks = land.project(np.array([land.held, start, np.zeros_like(start)]))
    terms = training.problem(scene).objective.terms
    ranges: list[float] = []
    for axis, row in zip(land.axes, marks, strict=True):
        term = terms[axis % len(terms), :: terms.shape[1] // 1000 + 1]
        reach = max(0.7 * abs(row[0]), 1.5 / (np.sqrt(np.mean(term**2)) or 1.0))
        ranges += padded(min(row.min(), row[0] - reach), max(row.max(), row[0] + reach), 0.1)
    return Frame(*ranges)


def levels(scene: Scene, land: Landscape, frame: Frame) -> list[Contour]:
    bare = Scene(scene.data, degree=scene.degree, l2=scene.l2, scaled=scene.scaled)
    return _levels(bare, tuple(land.held), land.axes, land.sign, Frame(*frame[:4]))


@lru_cache(maxsize=4)
def _levels(
    scene: Scene, held: tuple[float, ...], axes: tuple[int, int], sign: int, frame: Frame
) -> list[Contour]:
    if sign < 0:
        frame = Frame(-frame.right, -frame.left, -frame.top, -frame.bottom)
    found = contours(training.problem(scene).objective, np.array(held), list(axes), frame)
    return [Contour(level, sign * outline) for level, outline in found]


def start_point(scene: Scene) -> list[float]:
    """Where the optimisers start, on the surface's two axes."""
    start = training.start_of(training.Plan.of(scene))
    return [float(_sign(scene) * start[axis]) for axis in chosen_axes(scene)]


def set_start(scene: Scene, place: int, value: float) -> Scene:
    start = list(scene.start or [0.0] * scene.parameters)
    start[chosen_axes(scene)[place]] = _sign(scene) * value
    return edits.change(scene, start=tuple(start), hand=None)


def _sign(scene: Scene) -> int:
    return -1 if len(scene.classes) == 2 and scene.positive == 0 else 1
