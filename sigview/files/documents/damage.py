"""The checks on a document that its structs' types cannot make."""

import msgspec

from sigview.model.state.data import Add, DropClass, Erase, Loaded, Move, Relabel
from sigview.model.state.scene import Scene
from sigview.model.table.dataset import MAX_CLASSES, MAX_MAGNITUDE, Feature
from sigview.model.values import Point


def require(condition: object, field: str) -> None:
    if not condition:
        raise msgspec.ValidationError(f"`{field}` is out of range")


def check_changes(data: Loaded, selected_classes: int) -> None:
    """Every change must name a point and a class that exist."""
    count = data.selected_points
    classes = len(data.classes) + sum(isinstance(change, DropClass) for change in data.changes)
    require(selected_classes <= classes, "classes")
    for change in data.changes:
        rows = (change.point,) if isinstance(change, Move) else ()
        places = (change.to,) if isinstance(change, Move) else ()
        if isinstance(change, Add):
            require(change.points, "points")
            count += len(change.points)
        named = change.points if isinstance(change, Relabel | Erase) else rows
        placed = change.points if isinstance(change, Add) else places
        require(min(named, default=0) >= 0 and max(named, default=-1) < count, "points")
        require(all(_is_a_place(place, data.features) for place in placed), "points")
        require(0 <= getattr(change, "label", 0) < min(classes, MAX_CLASSES), "label")
        classes -= isinstance(change, DropClass)


def check_places(scene: Scene) -> None:
    require(_is_a_place(scene.display.probe, scene.data.features), "probe")
    hand = scene.training.hand
    require(hand is None or len(hand.pivot) >= 2, "pivot")


def _is_a_place(point: Point, features: tuple[Feature, ...]) -> bool:
    """A factor's coordinate must be the number of one of its levels."""
    pairs = zip(point, features, strict=False)
    return (
        len(point) >= len(features)
        and all(abs(coordinate) <= MAX_MAGNITUDE for coordinate in point)
        and all(0 <= coordinate <= len(f.levels) - 1 for coordinate, f in pairs if f.levels)
    )
