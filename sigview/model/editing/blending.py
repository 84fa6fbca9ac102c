"""Scenes between two others, so that one step can glide into the next."""

from typing import Any

from msgspec.structs import asdict, replace

from sigview.model.state.data import Generated, Loaded
from sigview.model.state.scene import Scene
from sigview.model.values import Value

_MOST_POINTS = 20_000  # more could not be refitted for every frame


def can_blend(one: Scene, other: Scene) -> bool:
    few = max(one.data.samples, other.data.samples) <= _MOST_POINTS
    has_factor = any(feature.levels for feature in other.data.features)  # no level is halfway
    return one.subject == other.subject and few and not has_factor


def blend(one: Scene, other: Scene, share: float) -> Scene:
    """Return a scene that is part of the way from one to the other. Only numbers glide."""

    def between(a: Any, b: Any) -> Any:
        if isinstance(a, float) and isinstance(b, float):
            return min(max(a + share * (b - a), min(a, b)), max(a, b))
        if isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b):
            return tuple(map(between, a, b))
        if isinstance(a, Value) and type(a) is type(b) and not isinstance(a, Loaded):
            return replace(b, **{n: between(getattr(a, n), v) for n, v in asdict(b).items()})
        return b

    if one.data != other.data:
        one, other = _with_own_shapes(one), _with_own_shapes(other)
    blended: Scene = between(one, other)
    return blended


def _with_own_shapes(scene: Scene) -> Scene:
    if not isinstance(data := scene.data, Generated) or not data.shared:
        return scene
    first = data.gaussians[0]
    gaussians = tuple(replace(g, spread=first.spread, angle=first.angle) for g in data.gaussians)
    return replace(scene, data=replace(data, gaussians=gaussians, shared=False))
