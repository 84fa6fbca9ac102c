"""The loss surface of a scene over two of the optimiser's weights, and the pulls on them."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats, Ints
from sigview.geometry.frame import Frame, padded
from sigview.geometry.surface import Contour, contours
from sigview.model.analysis import training
from sigview.model.analysis.training import Plan
from sigview.model.cache import cached
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.term_names import term_names
from sigview.model.state.data import Data, Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.table.symbols import subscript

_FEW_PULLS = 40  # More pulls than this are added up in a few directions for each class.
_DIRECTIONS = 24


class Landscape(NamedTuple):
    """Signs are the user's: with two classes, the weights are those of the positive one."""

    axes: tuple[int, int]
    held: Floats  # Every weight is at the minimum or, if there is none, at the end of the run.
    sign: int
    has_minimum: bool

    def project(self, weights: Floats) -> Floats:
        return np.asarray(self.sign * weights[..., list(self.axes)].T)

    def weights_at(self, point: Floats) -> tuple[float, ...]:
        weights = self.held.copy()
        weights[list(self.axes)] = self.sign * point
        return tuple(weights.tolist())


class Pulls(NamedTuple):
    """The parts of −∇J on the two axes, laid tip to tail. A case pulls by −(p − y) φ / n."""

    origin: Floats  # They act on the weights at this place.
    corners: Floats  # Pull i goes from column i to column i + 1, measured from the origin.
    classes: Ints  # Each pull is that of a point of this class, or of many that point one way.
    are_single: bool
    total: Floats  # This is −∇J. Any gap between it and the last corner is the penalty's pull.


def chosen_axes(scene: Scene) -> tuple[int, int]:
    """By default these are the positive class's w₁ and w₂, or with one feature its w and b."""
    first = scene.model.weight_row * len(scene.terms)
    return scene.display.surface_axes or (first + 1, first + (2 if scene.width > 1 else 0))


def weight_symbols(scene: Scene) -> list[str]:
    """A prime marks the weights of scaled features, which are not those of the equation."""
    prime = "′" * scene.training.scaled
    symbols = [f"b{prime}", *(f"w{subscript(j)}{prime}" for j in range(1, len(scene.terms)))]
    if len(symbols) == 2:
        symbols[1] = f"w{prime}"
    if len(scene.classes) == 2:
        return symbols
    return [f"{symbol} ({label})" for label in scene.classes[1:] for symbol in symbols]


def weight_names(scene: Scene) -> list[str]:
    """Give each weight's symbol, with its term unless that is plain from the symbol."""
    symbols = weight_symbols(scene)
    if isinstance(scene.data, Generated) and scene.model.degree == 1:
        return symbols
    terms = ("", *term_names(scene.terms, scene.data.features)) * (len(scene.classes) - 1)
    return [f"{s}: {term}" if term else s for s, term in zip(symbols, terms, strict=True)]


def landscape(scene: Scene) -> Landscape:
    best = training.problem(scene).best
    held = training.run(Plan.of(scene)).weights[-1] if best is None else best
    return Landscape(chosen_axes(scene), held, _sign(scene), best is not None)


def frame_for(scene: Scene, land: Landscape) -> Frame:
    """Return a frame around the minimum, the origin and the start."""
    start, objective = training.start_of(Plan.of(scene)), training.problem(scene).exact
    marks = land.project(np.array([land.held, start, np.zeros_like(start)]))
    terms = objective.expand(objective.sample.x[:, :: len(objective) // 1000 + 1])
    ranges: list[float] = []
    for axis, row in zip(land.axes, marks, strict=True):
        typical = np.sqrt(np.mean(terms[axis % len(terms)] ** 2)) or 1.0
        reach = max(0.7 * abs(row[0]), 1.5 / typical)
        low, high = padded(min(row.min(), row[0] - reach), max(row.max(), row[0] + reach), 0.07)
        grain = 2.0 ** np.floor(np.log2((high - low) / 10))  # So the frame does not creep.
        ranges += float(np.floor(low / grain) * grain), float(np.ceil(high / grain) * grain)
    return Frame(*ranges)


def levels(scene: Scene, land: Landscape, frame: Frame) -> list[Contour]:
    parts = scene.data, scene.model, scene.training.scaled
    return _levels(parts, tuple(land.held), land.axes, land.sign, Frame(*frame[:4]))


@cached(keep=4)
def _levels(
    parts: tuple[Data, Model, bool],
    held: tuple[float, ...],
    axes: tuple[int, int],
    sign: int,
    frame: Frame,
) -> list[Contour]:
    if sign < 0:
        frame = Frame(-frame.right, -frame.left, -frame.top, -frame.bottom)
    found = contours(training.problem_of(*parts).objective, np.array(held), list(axes), frame)
    return [Contour(level, sign * outline) for level, outline in found]


def weights_on_show(snapshot: Snapshot, land: Landscape) -> Floats:
    """Return the weights of the training step or of the fit by hand, or else the held ones."""
    plan, step = Plan.of(snapshot.scene), snapshot.view.training_step
    if step is not None:
        return np.asarray(training.run(plan).weights[step])
    return training.start_of(plan) if plan.training.hand else land.held


def pulls(scene: Scene, land: Landscape, weights: Floats) -> Pulls:
    """Each class's pulls are put in order of direction, so that their chain does not tangle."""
    objective = training.problem(scene).objective
    rows, terms_used = np.divmod(land.axes, objective.size)
    ways = _DIRECTIONS if len(objective) > _FEW_PULLS else 0

    def block(terms: Floats, y: Ints, counts: Floats | None, _: object) -> Floats:
        each = objective.slopes(weights, terms, y)[rows] * terms[terms_used]
        each *= -land.sign / objective.cases * (1 if counts is None else counts)
        turn = np.arctan2(each[1], each[0]) / (2 * np.pi) + 0.5
        if not ways:
            return np.asarray(each[:, np.lexsort((turn, y))])
        group = y.astype(np.intp) * ways + (turn * ways).astype(np.intp) % ways
        return np.array([np.bincount(group, part, objective.classes * ways) for part in each])

    corners = np.hstack([np.zeros((2, 1)), sum(objective.each_block(block))]).cumsum(axis=1)
    classes = np.arange(objective.classes).repeat(ways) if ways else np.sort(objective.sample.y)
    by_penalty = -land.project(objective.cost_gradient(weights)) / objective.cases
    return Pulls(land.project(weights), corners, classes, not ways, corners[:, -1] + by_penalty)


def start_point(scene: Scene) -> list[float]:
    """Return where the optimisers start, on the surface's two axes."""
    start = training.start_of(Plan.of(scene))
    return [float(_sign(scene) * start[axis]) for axis in chosen_axes(scene)]


def moved_start(scene: Scene, place: int, value: float) -> tuple[float, ...]:
    """Return the starting weights with one of the surface's two set to a value."""
    start = list(scene.training.start or [0.0] * scene.parameters)
    start[chosen_axes(scene)[place]] = _sign(scene) * value
    return tuple(start)


def _sign(scene: Scene) -> int:
    return scene.model.sign if len(scene.classes) == 2 else 1
