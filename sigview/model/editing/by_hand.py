"""Fitting by hand. The line is where the positive class ties with the negative one."""

from typing import NamedTuple

import numpy as np

from sigview.core.arrays import Floats
from sigview.geometry.frame import Frame
from sigview.model.analysis.outline import Outline, outline
from sigview.model.analysis.results import DisplayedModel
from sigview.model.editing import edits
from sigview.model.state.scene import Hand, Scene
from sigview.model.values import limited


def rough_guess(scene: Scene) -> Hand:
    """Send each point to the nearest mean, which is a start that leaves room to improve."""
    where = outline(scene.data)
    means = (where.means.T - where.centre) / where.spread
    w = (means - means[0]) / where.spread
    b = -(np.square(means).sum(axis=1) - np.square(means[0]).sum()) / 2 - w @ where.centre
    return _hand(np.column_stack([b, w])[1:] / 2, where.centre)


def taken_over(scene: Scene, model: DisplayedModel, where: Outline) -> Hand:
    """Turn the linear model on show into a fit by hand."""
    if model.kind == "hand" and scene.training.hand is not None:
        return scene.training.hand
    rows = model.linear.coefficients[1:] * scene.prediction.temperature
    if model.kind == "limit":  # Its direction is kept, at a steepness that can be held.
        rows = rows * 4 / (np.abs(rows[:, 1:] * where.spread).max() or 1.0)
    return _hand(rows, where.centre)


def line_of(scene: Scene, hand: Hand) -> Floats:
    """Give (b, w) of the positive class against the negative one."""
    return np.asarray(scene.model.sign * np.array(hand.rows[scene.model.weight_row]))


def set_line(scene: Scene, hand: Hand, line: Floats, pivot: Floats | None = None) -> Scene:
    rows = np.array(hand.rows)
    rows[scene.model.weight_row] = scene.model.sign * line
    return edits.change(scene, hand=_hand(rows, np.array(hand.pivot) if pivot is None else pivot))


def set_weight(scene: Scene, index: int, value: float) -> Scene:
    hand = scene.training.hand or rough_guess(scene)
    line = line_of(scene, hand)
    line[index] = value
    return set_line(scene, hand, line)


class Grip(NamedTuple):
    """The line has two handles: a pivot on it, and the tip of an arrow along w.

    The arrow's length is the root of w's, so that gentle and steep models both stay in reach.
    """

    hand: Hand
    w: Floats
    pivot: Floats
    unit: (
        Floats  # It is equally long on screen along each axis, so the arrow is square to the line.
    )

    @classmethod
    def on(cls, scene: Scene, hand: Hand, frame: Frame) -> "Grip":
        line, count = line_of(scene, hand), scene.width
        unit = np.abs(frame.pixel[:count]) * min(frame.width, frame.height) / 5
        unit *= 1.6 if count == 1 else 1  # Along one feature there is room for a longer arm.
        b, w, near = line[0], line[1:], np.array(hand.pivot[:count])
        pivot = near - (b + w @ near) * unit**2 * w / (w @ (unit**2 * w) or 1.0)
        return cls(hand, w, pivot, unit)

    @property
    def tip(self) -> Floats:
        w = self.w * self.unit
        return np.asarray(self.pivot + self.unit * w / (np.sqrt(np.linalg.norm(w)) or 1.0))

    def slide(self, scene: Scene, to: Floats) -> Scene:
        return self._through(scene, to[: len(self.w)], self.w)

    def turn(self, scene: Scene, tip: Floats) -> Scene:
        arrow = (tip[: len(self.w)] - self.pivot) / self.unit
        return self._through(scene, self.pivot, arrow * np.linalg.norm(arrow) / self.unit)

    def _through(self, scene: Scene, pivot: Floats, w: Floats) -> Scene:
        return set_line(scene, self.hand, np.r_[-w @ pivot, w], pivot)


def _hand(rows: Floats, pivot: Floats) -> Hand:
    weights = tuple(tuple(limited("weight", value) for value in row) for row in rows)
    return Hand(weights, edits.as_point(pivot))
