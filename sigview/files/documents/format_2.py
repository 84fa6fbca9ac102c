"""Format 2, which is what sigview writes. docs/format.md describes it.

These structs are not the running model's, so that a change there cannot change what is on disk by
accident. A default here is a promise to every saved file, since defaults are left out.
"""

from typing import Literal

from msgspec import Struct

Point = tuple[float, ...]
Pair = tuple[float, float]
Link = Literal["logit", "probit", "cloglog"]
View = Literal[
    "overview", "functions", "likelihood", "bayes", "softmax", "calibration", "model", "rivals"
]


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is refused, since ignoring it would silently give the default."""


class Packed(Record, frozen=True):
    """A long array is stored as little-endian bytes, which are exact and quick to read."""

    type: Literal["int8", "int16", "int32", "float64"]
    base64: bytes


Array = tuple[float | None, ...] | Packed


class Column(Record, frozen=True):
    name: str
    values: Array
    levels: tuple[str, ...] | None = None  # With levels, the values are places among them.
    declared: bool = False


class Table(Record, frozen=True):
    columns: tuple[Column, ...]
    name: str = ""
    lines: Array | None = None


class Factor(Record, frozen=True):
    column: str
    reference: str | None = None


class Condition(Record, frozen=True):
    column: str
    op: Literal["=", "!=", "<", "<=", ">", ">="]
    value: str


class Selection(Record, frozen=True):
    label: str
    effects: tuple[tuple[str, ...], ...]
    factors: tuple[Factor, ...] = ()
    numbers: tuple[str, ...] = ()
    count: str | None = None
    trials: str | None = None
    failures: str | None = None
    where: tuple[Condition, ...] = ()
    test: tuple[Condition, ...] = ()
    missing: tuple[str, ...] = ()
    against_rest: str | None = None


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
    table: int
    selection: Selection
    feature_names: tuple[str, ...] = ()  # Without these, the features go by their columns' names.
    classes: tuple[str, ...] = ()  # Without these, the classes are the ones that are selected.
    changes: tuple[Add | Move | Relabel | Erase | DropClass, ...] = ()
    shared: bool = True


class GaussianClass(Record, frozen=True):
    mean: Pair
    spread: Pair = (1.0, 1.0)
    angle: float = 0.0
    prior: float = 0.5
    name: str = ""


class Generated(Record, frozen=True, tag="generated"):
    gaussians: tuple[GaussianClass, ...] = (
        GaussianClass((-1.2, -0.5), (1.5, 1.0), -25.0),
        GaussianClass((1.2, 0.5), (1.3, 0.6), 50.0),
    )
    shared: bool = True
    width: Literal[1, 2] = 2
    samples: int = 400
    seed: int = 1
    family: Literal["gaussian", "heavy", "exponential"] = "gaussian"
    feature_names: tuple[str, str] = ("", "")


class Model(Record, frozen=True):
    positive: int = 1
    degree: int = 1
    l2: float = 0.0
    link: Link = "logit"


class Prediction(Record, frozen=True):
    threshold: float = 0.5
    temperature: float = 1.0


class Hand(Record, frozen=True):
    rows: tuple[tuple[float, ...], ...]
    pivot: Point


class Training(Record, frozen=True):
    optimiser: Literal["descent", "sgd", "newton"] = "descent"
    rate: float | None = None
    steps: int = 100
    batch: int = 16
    scaled: bool = True
    start: tuple[float, ...] | None = None
    hand: Hand | None = None


class Display(Record, frozen=True):
    probe: Point = (3.0, -2.2)
    marker: float | None = None
    steepness: float = 1.0
    shift: float = 0.0
    slice_ends: tuple[Point, Point] | None = None
    surface_axes: tuple[int, int] | None = None
    plane_axes: tuple[int, ...] | None = None
    rival: Literal["line", "probit", "cloglog"] = "line"
    tail_score: float = -6.0
    wrong_score: float = -8.0
    noise_kind: Link = "logit"
    noise_score: float = 1.0
    noise_scale: float = 1.0
    tosses: int = 20
    scored_rows: Literal["fitted", "test", "unseen"] | None = None
    scored_model: Literal["logistic", "lda", "qda"] = "logistic"


class Scene(Record, frozen=True):
    data: Generated | Loaded = Generated()
    model: Model = Model()
    prediction: Prediction = Prediction()
    training: Training = Training()
    display: Display = Display()


class Layers(Record, frozen=True):
    shown: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    highlighted: str | None = None


class DerivationLine(Record, frozen=True):
    formula: str
    reason: str = ""
    value: str = ""


class ViewState(Record, frozen=True):
    view: View = "overview"
    panels: tuple[str, ...] = ()
    layers: Layers | None = None  # Without these, the view has its own.
    zoom: tuple[float, float, float, float] | None = None
    training_step: int | None = None
    picked: int | None = None
    lit_bin: int | None = None
    along_slice: float = 0.62
    derivation: tuple[DerivationLine, ...] = ()
    selected: int = 1


class Reveal(Record, frozen=True):
    layers: Layers
    note: str = ""


class Step(Record, frozen=True):
    title: str = ""
    note: str = ""
    reveals: tuple[Reveal, ...] = ()
    task: str = ""
    question: str = ""
    answer: str = ""
    controls: tuple[str, ...] = ()
    view: ViewState = ViewState()
    scene: Scene = Scene()


class File(Record, frozen=True, kw_only=True):
    format: Literal[2]
    title: str = ""
    steps: tuple[Step, ...]
    tables: tuple[Table, ...] = ()
