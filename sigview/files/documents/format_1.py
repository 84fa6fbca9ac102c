"""Format 1, as sigview 1 wrote it. It is only read, and these structs must never change."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Point = tuple[float, float]
View = Literal["overview", "functions", "likelihood", "bayes", "softmax", "calibration"]
Overlay = Literal[
    "step", "mirror", "slope", "softplus", "logit",  # These are in `curve`,
    "optimisers", "unseen", "log_scale",  # these in `loss`,
    "lda", "qda", "resamples",  # and these in `plane`.
]  # fmt: skip


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is refused, since ignoring it would silently give the default."""


class Blob(Record, frozen=True):
    mean: Point
    spread: Point = (1.0, 1.0)
    angle: float = 0.0
    prior: float = 0.5


class Generated(Record, frozen=True, tag="generated"):
    blobs: tuple[Blob, ...] = (
        Blob((-1.2, -0.5), (1.5, 1.0), -25.0),
        Blob((1.2, 0.5), (1.3, 0.6), 50.0),
    )
    shared: bool = True
    dimensions: Literal[1, 2] = 2
    samples: int = 400
    seed: int = 1


class Add(Record, frozen=True, tag="add"):
    points: tuple[Point, ...]
    label: int


class Move(Record, frozen=True, tag="move"):
    point: int
    to: Point


class Relabel(Record, frozen=True, tag="relabel"):
    points: tuple[int, ...]
    label: int


class Erase(Record, frozen=True, tag="erase"):
    points: tuple[int, ...]


class DropClass(Record, frozen=True, tag="drop_class"):
    label: int


class Loaded(Record, frozen=True, tag="loaded"):
    source: int
    classes: tuple[str, ...]
    changes: tuple[Add | Move | Relabel | Erase | DropClass, ...] = ()
    shared: bool = True


class Hand(Record, frozen=True):
    rows: tuple[tuple[float, ...], ...]
    pivot: Point


class Scene(Record, frozen=True):
    data: Generated | Loaded = Generated()
    positive: int = 1
    degree: int = 1
    l2: float = 0.0
    threshold: float = 0.5
    temperature: float = 1.0
    hand: Hand | None = None
    optimiser: Literal["descent", "sgd", "newton"] = "descent"
    rate: float | None = None
    steps: int = 100
    batch: int = 16
    scaled: bool = True
    start: tuple[float, ...] | None = None
    probe: Point = (3.0, -2.2)
    marker: float | None = None
    steepness: float = 1.0
    shift: float = 0.0
    cut: tuple[Point, Point] | None = None
    axes: tuple[int, int] | None = None
    overlays: frozenset[Overlay] = frozenset(get_args(Overlay)) - {"log_scale", "resamples"}


class Step(Record, frozen=True):
    scene: Scene = Scene()
    view: View = "overview"
    panels: tuple[str, ...] = ()
    title: str = ""
    note: str = ""
    task: str = ""
    question: str = ""
    answer: str = ""


class Points(Record, frozen=True):
    """The arrays are little-endian."""

    name: str
    features: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]
    label: str
    classes: Annotated[tuple[str, ...], Meta(min_length=2, max_length=10)]
    x: bytes  # float64, one feature after the other
    y: bytes  # int8
    lines: bytes | None = None  # int32


class File(Record, frozen=True):
    format: Literal[1]
    steps: tuple[Step, ...]
    title: str = ""
    points: tuple[Points, ...] = ()
