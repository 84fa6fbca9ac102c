"""The scene: one frozen, validated value that holds every input.

Documents store these structs as they are, so a field's name and default are part of the format.
"""

from math import comb
from typing import Literal, get_args

from msgspec import Struct

from sigview.core.classifiers import Decision
from sigview.messages import InputError
from sigview.model.fitting.estimators import MAX_DEGREE
from sigview.model.fitting.term_names import symbols
from sigview.model.table.dataset import MAX_CLASSES, MAX_MAGNITUDE, MAX_ROWS, Dataset

Point = tuple[float, float]  # with one feature, the second coordinate is only for drawing
Optimiser = Literal["descent", "sgd", "newton"]
Overlay = Literal[
    "step", "mirror", "slope", "softplus", "logit",  # in `curve`
    "optimisers", "unseen", "log_scale",  # in `loss`
    "lda", "qda", "resamples",  # in `plane`, beside `compare`
]  # fmt: skip

LIMITS: dict[str, tuple[float, float]] = {
    "mean": (-1000, 1000),
    "spread": (0.02, 100),
    "angle": (-180, 180),
    "prior": (0.001, 0.999),
    "samples": (10, MAX_ROWS),
    "seed": (0, 2**31 - 1),
    "coordinate": (-MAX_MAGNITUDE, MAX_MAGNITUDE),
    "weight": (-1e60, 1e60),
    "degree": (1, MAX_DEGREE),
    "l2": (0, 1e6),
    "threshold": (0.001, 0.999),
    "temperature": (0.05, 20),
    "rate": (1e-30, 1000),
    "steps": (1, 2000),
    "batch": (1, 1024),
    "steepness": (0.1, 100),
    "marker": (-30, 30),
    "shift": (-10, 10),
}
_NUMBERS = tuple(map(str, range(MAX_CLASSES)))


def _check(name: str, *values: float, limits: tuple[float, float] | None = None) -> None:
    low, high = limits or LIMITS[name]
    if not all(low <= value <= high for value in values):
        raise InputError(
            "“{name}” must be from {low:g} to {high:g}.", name=name, low=low, high=high
        )


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class GaussianClass(Value, frozen=True):
    """One Gaussian class. Priors are divided by their sum."""

    mean: Point
    spread: Point = (1.0, 1.0)  # standard deviations along the ellipse's own axes
    angle: float = 0.0  # degrees, anticlockwise
    prior: float = 0.5

    def __post_init__(self) -> None:
        _check("mean", *self.mean)
        _check("spread", *self.spread)
        _check("angle", self.angle)
        _check("prior", self.prior)


class Generated(Value, frozen=True, tag="generated"):
    """Points drawn from Gaussians. While Σ is shared, every class has the first one's shape."""

    blobs: tuple[GaussianClass, ...] = (
        GaussianClass((-1.2, -0.5), (1.5, 1.0), -25.0),
        GaussianClass((1.2, 0.5), (1.3, 0.6), 50.0),
    )
    shared: bool = True
    dimensions: Literal[1, 2] = 2
    samples: int = 400
    seed: int = 1

    def __post_init__(self) -> None:
        _check("blobs", len(self.blobs), limits=(2, MAX_CLASSES))
        _check("samples", self.samples)
        _check("seed", self.seed)

    @property
    def classes(self) -> tuple[str, ...]:
        return _NUMBERS[: len(self.blobs)]

    @property
    def features(self) -> tuple[str, ...]:
        return symbols(self.dimensions)

    def shape_of(self, k: int) -> GaussianClass:
        return self.blobs[0 if self.shared else k]

    def prior_of(self, k: int) -> float:
        return self.blobs[k].prior / sum(blob.prior for blob in self.blobs)


class Source:
    """Points as they were loaded. Every scene in the undo history shares them."""

    def __init__(self, dataset: Dataset, origin: object = None, on_disk: bool = True) -> None:
        self.dataset = dataset
        self.origin = origin  # the table that they were read from, while it is at hand
        self.on_disk = on_disk  # whether they could be had again if the window closed


# Changes name a point by its place among the source's points, followed by the added ones.
class Add(Value, frozen=True, tag="add"):
    points: tuple[Point, ...]
    label: int


class Move(Value, frozen=True, tag="move"):
    point: int
    to: Point


class Relabel(Value, frozen=True, tag="relabel", cache_hash=True):
    points: tuple[int, ...]
    label: int


class Erase(Value, frozen=True, tag="erase", cache_hash=True):
    points: tuple[int, ...]


class DropClass(Value, frozen=True, tag="drop_class"):
    label: int


Change = Add | Move | Relabel | Erase | DropClass


class Loaded(Value, frozen=True, tag="loaded", cache_hash=True):
    """Points from a file or drawn by hand: a source, and the changes made to it since."""

    source: Source
    classes: tuple[str, ...]
    changes: tuple[Change, ...] = ()
    shared: bool = True  # whether the Gaussians that are fitted to the points share one Σ

    def __post_init__(self) -> None:
        _check("classes", len(self.classes), limits=(2, MAX_CLASSES))
        if self.dimensions > 2:
            raise InputError(
                "The window models one or two features, not {count}. `fit` takes more.",
                count=self.dimensions,
            )

    @property
    def features(self) -> tuple[str, ...]:
        return self.source.dataset.features

    @property
    def dimensions(self) -> int:
        return len(self.features)

    @property
    def samples(self) -> int:
        """At most so many."""
        added = sum(len(change.points) for change in self.changes if isinstance(change, Add))
        return len(self.source.dataset) + added


Data = Generated | Loaded


class Hand(Value, frozen=True):
    """A linear model set by hand."""

    rows: tuple[tuple[float, ...], ...]  # (b, w) of each class after the first, against the first
    pivot: Point  # the line turns about the nearest of its points to this one


class Scene(Value, frozen=True):
    data: Data = Generated()
    positive: int = 1  # the class that two-class panels are about

    degree: int = 1
    l2: float = 0.0
    threshold: float = 0.5
    temperature: float = 1.0
    hand: Hand | None = None

    optimiser: Optimiser = "descent"
    rate: float | None = None  # None: a rate that is sure to converge
    steps: int = 100
    batch: int = 16
    scaled: bool = True
    start: tuple[float, ...] | None = None  # the optimiser's own weights; None: all 0

    probe: Point = (3.0, -2.2)
    marker: float | None = None  # the z that Functions shows; None: the probe's
    steepness: float = 1.0
    shift: float = 0.0
    cut: tuple[Point, Point] | None = None  # the slice's ends; None: through two classes' means
    axes: tuple[int, int] | None = None  # the surface's two weights; None: the natural pair
    overlays: frozenset[Overlay] = frozenset(get_args(Overlay)) - {"log_scale", "resamples"}

    def __post_init__(self) -> None:
        for name in ("degree", "l2", "threshold", "temperature", "rate", "steps", "batch",
                     "marker", "steepness", "shift"):  # fmt: skip
            if (value := getattr(self, name)) is not None:
                _check(name, value)
        _check("positive", self.positive, limits=(0, len(self.classes) - 1))
        _check("coordinate", *self.probe, *(c for end in self.cut or () for c in end))
        _check("axes", *self.axes or (), limits=(0, self.parameters - 1))
        if self.axes is not None:
            _check("axes", len(set(self.axes)), limits=(2, 2))
        if self.start is not None:
            _check("start", len(self.start), limits=(self.parameters,) * 2)
            _check("weight", *self.start)
        if self.hand is not None:
            _check("rows", len(self.hand.rows), limits=(len(self.classes) - 1,) * 2)
            _check("rows", *map(len, self.hand.rows), limits=(self.dimensions + 1,) * 2)
            _check("weight", *(weight for row in self.hand.rows for weight in row))
            _check("coordinate", *self.hand.pivot)

    @property
    def classes(self) -> tuple[str, ...]:
        return self.data.classes

    @property
    def dimensions(self) -> int:
        return self.data.dimensions

    @property
    def rival(self) -> int:
        """The class that the positive one is compared with, where it takes a pair."""
        return 0 if self.positive else 1

    @property
    def decision(self) -> Decision:
        return Decision(self.positive, self.threshold)

    @property
    def terms(self) -> int:
        return comb(self.dimensions + self.degree, self.degree)

    @property
    def parameters(self) -> int:
        return (len(self.classes) - 1) * self.terms

    @property
    def subject(self) -> object:
        """What the scene is about. Scenes with one subject can share axes and blend."""
        source = self.data.source if isinstance(self.data, Loaded) else None
        return source, self.dimensions, len(self.classes)


class Snapshot(Value, frozen=True):
    """A scene and the way it is being looked at, which is neither saved nor undone."""

    scene: Scene
    view: str = "overview"
    step: int | None = None  # of training; None at rest
    picked: int | None = None  # a point
    lit_bin: int | None = None  # of the reliability diagram
