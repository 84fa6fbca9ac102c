"""Where a scene's points come from: a generator, or some columns of a table."""

from functools import cached_property
from typing import Literal

from sigview.model.table.dataset import MAX_CLASSES, Feature
from sigview.model.table.selection import Selection
from sigview.model.table.source import Source
from sigview.model.table.symbols import symbols
from sigview.model.values import Point, Value, check, check_settings

Family = Literal["gaussian", "heavy", "exponential"]
Effects = tuple[tuple[int, ...], ...]  # each is a feature, or the features of an interaction

_NUMBERS = tuple(map(str, range(MAX_CLASSES)))


class GaussianClass(Value, frozen=True):
    """One generated class. The priors are divided by their sum."""

    mean: tuple[float, float]
    spread: tuple[float, float] = (1.0, 1.0)  # standard deviations along the ellipse's own axes
    angle: float = 0.0  # degrees, anticlockwise
    prior: float = 0.5
    name: str = ""  # without one, it is known by its number

    def __post_init__(self) -> None:
        check("mean", *self.mean)
        check("spread", *self.spread)
        check_settings(self)


class Generated(Value, frozen=True, cache_hash=True, dict=True):
    """Points drawn at random. While Σ is shared, every class has the first one's shape."""

    gaussians: tuple[GaussianClass, ...] = (
        GaussianClass((-1.2, -0.5), (1.5, 1.0), -25.0),
        GaussianClass((1.2, 0.5), (1.3, 0.6), 50.0),
    )
    shared: bool = True
    width: Literal[1, 2] = 2  # the number of features
    samples: int = 400
    seed: int = 1
    family: Family = "gaussian"
    feature_names: tuple[str, str] = ("", "")  # without one, a feature is known by its symbol

    def __post_init__(self) -> None:
        check("classes", len(self.gaussians), limits=(2, MAX_CLASSES))
        check("width", self.width, limits=(1, 1 if self.family == "exponential" else 2))
        check_settings(self)

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return tuple(g.name or n for g, n in zip(self.gaussians, _NUMBERS, strict=False))

    @cached_property
    def names(self) -> tuple[str, ...]:
        pairs = zip(self.feature_names, symbols(self.width), strict=False)
        return tuple(name or symbol for name, symbol in pairs)

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        return tuple(map(Feature, self.names))

    @property
    def effects(self) -> Effects:
        return ((0,), (1,))[: self.width]

    def shape_of(self, k: int) -> GaussianClass:
        return self.gaussians[0 if self.shared else k]

    def prior_of(self, k: int) -> float:
        return self.gaussians[k].prior / sum(gaussian.prior for gaussian in self.gaussians)


# A change names a point by its place among the selected points, followed by the added ones.
class Add(Value, frozen=True):
    points: tuple[Point, ...]
    label: int


class Move(Value, frozen=True):
    point: int
    to: Point


class Relabel(Value, frozen=True, cache_hash=True):
    points: tuple[int, ...]
    label: int


class Erase(Value, frozen=True, cache_hash=True):
    points: tuple[int, ...]


class DropClass(Value, frozen=True):
    label: int


Change = Add | Move | Relabel | Erase | DropClass


class Loaded(Value, frozen=True, cache_hash=True):
    """Points selected from a table, and the changes made to them since. Make one with `load`.

    It holds no array, so the undo history holds none. The features and classes are those that
    the selection gives, under whatever names the user has given them.
    """

    source: Source
    selection: Selection
    features: tuple[Feature, ...]
    classes: tuple[str, ...]
    selected_points: int
    changes: tuple[Change, ...] = ()
    shared: bool = True  # whether the Gaussians that are fitted to the points share one Σ

    def __post_init__(self) -> None:
        check("classes", len(self.classes), limits=(2, MAX_CLASSES))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self.features)

    @property
    def width(self) -> int:
        return len(self.features)

    @property
    def effects(self) -> Effects:
        columns = self.selection.features
        return tuple(tuple(map(columns.index, effect)) for effect in self.selection.effects)

    @property
    def samples(self) -> int:
        """This is the most points that the data can have, since some may have been erased."""
        added = sum(len(change.points) for change in self.changes if isinstance(change, Add))
        return self.selected_points + added


Data = Generated | Loaded
