"""Edits that move, shape, add and remove classes."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from sigview.model.editing.edits import change, change_data
from sigview.model.state.data import DropClass, Family, GaussianClass, Generated, Loaded
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import MAX_CLASSES
from sigview.model.values import LIMITS, limited


def generator_of(scene: Scene) -> Generated:
    assert isinstance(scene.data, Generated)
    return scene.data


def _change_class(scene: Scene, k: int, **fields: Any) -> Scene:
    gaussians = list(generator_of(scene).gaussians)
    gaussians[k] = replace(gaussians[k], **fields)
    return change_data(scene, gaussians=tuple(gaussians))


def move_mean(scene: Scene, k: int, x: float | None = None, y: float | None = None) -> Scene:
    old = generator_of(scene).gaussians[k].mean
    mean = (old[0] if x is None else x, old[1] if y is None else y)
    return _change_class(scene, k, mean=tuple(limited("mean", value) for value in mean))


def set_spread(scene: Scene, k: int, axis: int, value: float) -> Scene:
    spread = list(generator_of(scene).shape_of(k).spread)
    spread[axis] = limited("spread", value)
    return _change_class(scene, 0 if scene.data.shared else k, spread=tuple(spread))


def set_angle(scene: Scene, k: int, degrees: float) -> Scene:
    return _change_class(scene, 0 if scene.data.shared else k, angle=math.remainder(degrees, 360))


def pull_axis(scene: Scene, k: int, axis: int, tip: Sequence[float], radius: float) -> Scene:
    """Stretch and turn an ellipse so that one axis, at `radius` deviations, ends at `tip`."""
    mean = generator_of(scene).gaussians[k].mean
    across, up = tip[0] - mean[0], tip[1] - mean[1]
    if scene.width == 1:
        return set_spread(scene, k, 0, abs(across) / radius)
    scene = set_spread(scene, k, axis, math.hypot(across, up) / radius)
    return set_angle(scene, k, math.degrees(math.atan2(up, across)) - 90 * axis)


def set_prior(scene: Scene, k: int, prior: float) -> Scene:
    """The other classes share the rest, in the proportions that they had."""
    data = generator_of(scene)
    rest = (1 - prior) / (1 - data.prior_of(k))
    gaussians = (
        replace(gaussian, prior=limited("prior", prior if j == k else data.prior_of(j) * rest))
        for j, gaussian in enumerate(data.gaussians)
    )
    return change_data(scene, gaussians=tuple(gaussians))


def set_width(scene: Scene, width: int) -> Scene:
    """Exponential classes have one feature, so a second makes them Gaussian."""
    family = generator_of(scene).family
    family = "gaussian" if width == 2 and family == "exponential" else family
    return change_data(scene, width=width, family=family)


def set_family(scene: Scene, family: Family) -> Scene:
    """Exponential classes begin at 0, so their means go to the right of it, in the same order."""
    if family != "exponential":
        return change_data(scene, family=family)
    means = [gaussian.mean[0] for gaussian in generator_of(scene).gaussians]
    for rank, k in enumerate(np.argsort(means).tolist() if min(means) <= 0 else ()):
        scene = move_mean(scene, k, 1 + 2.5 * rank)
    return change_data(scene, family=family, width=1)


def few_on_a_line(scene: Scene) -> Scene:
    """Among so few points, one that is dragged far away has a pull that can be seen."""
    return change_data(scene, width=1, samples=20)


def resample(scene: Scene) -> Scene:
    return change_data(scene, seed=(generator_of(scene).seed + 1) % int(LIMITS["seed"][1]))


def add_class(scene: Scene) -> Scene:
    data, count = scene.data, len(scene.classes)
    if count == MAX_CLASSES:
        return scene
    name = next(str(n) for n in range(count, 99) if str(n) not in data.classes)
    if isinstance(data, Loaded):
        return change_data(scene, classes=(*data.classes, name))
    angle, name = float(50 * count % 180 - 90), "" if name == str(count) else name
    added = GaussianClass(_free_place(data), (0.9, 0.55), angle, name=name)
    return set_prior(change_data(scene, gaussians=(*data.gaussians, added)), count, 1 / (count + 1))


def _free_place(data: Generated) -> tuple[float, float]:
    """Find the place in the usual frame that is furthest from the means, without straying."""
    places = np.mgrid[-4:4.1:0.5, -2.5:2.6:0.5].reshape(2, -1).T
    means = np.array([gaussian.mean for gaussian in data.gaussians])
    room = np.linalg.norm((places[:, None] - means)[..., : data.width], axis=2).min(axis=1)
    x, y = places[np.argmax(np.minimum(room, 2.5) - 0.05 * np.hypot(*places.T))].tolist()
    return x, y


def remove_class(scene: Scene, k: int) -> Scene:
    data = scene.data
    if len(data.classes) == 2:
        return scene
    if isinstance(data, Loaded):
        classes = data.classes[:k] + data.classes[k + 1 :]
        smaller = change_data(scene, classes=classes, changes=(*data.changes, DropClass(k)))
    else:
        rest = data.gaussians[:k] + data.gaussians[k + 1 :]
        shape = data.gaussians[0] if data.shared else rest[0]
        first = replace(rest[0], spread=shape.spread, angle=shape.angle)
        smaller = change_data(scene, gaussians=(first, *rest[1:]))
    return change(smaller, positive=scene.positive - 1) if scene.positive > k else smaller
