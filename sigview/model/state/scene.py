"""The scene is one frozen, validated value that holds every input, in five parts.

A result takes just the parts that it needs, and is cached on them.
"""

from functools import cached_property
from typing import Literal

from sigview.core.classifiers import Decision
from sigview.core.terms import Term
from sigview.model.fitting.model_spec import LinkName, Model
from sigview.model.fitting.term_names import terms_of
from sigview.model.state.data import Data, Generated, Loaded
from sigview.model.values import Point, Value, check, check_settings

Optimiser = Literal["descent", "sgd", "newton"]
Rival = Literal["line", "probit", "cloglog"]
ScoredRows = Literal["fitted", "test", "unseen"]
ScoredModel = Literal["logistic", "lda", "qda"]


class Prediction(Value, frozen=True):
    """These settings turn a model's scores into probabilities and classes, without a new fit."""

    threshold: float = 0.5
    temperature: float = 1.0

    def __post_init__(self) -> None:
        check_settings(self)


class Hand(Value, frozen=True):
    """A linear model that is set by hand."""

    rows: tuple[tuple[float, ...], ...]  # (b, w) of each class after the first, against the first
    pivot: Point  # the line turns about the nearest of its points to this one


class Training(Value, frozen=True):
    optimiser: Optimiser = "descent"
    rate: float | None = None  # None is a rate that is sure to converge
    steps: int = 100
    batch: int = 16
    scaled: bool = True
    start: tuple[float, ...] | None = None  # the optimiser's own weights; None is all 0
    hand: Hand | None = None  # it stands in for the exact fit, and training goes on from it

    def __post_init__(self) -> None:
        check_settings(self)
        check("weight", *self.start or ())
        if self.hand is not None:
            check("weight", *(weight for row in self.hand.rows for weight in row))
            check("coordinate", *self.hand.pivot)


class Display(Value, frozen=True):
    """These settings change what the panels show, and never the model."""

    probe: Point = (3.0, -2.2)  # for a factor, the coordinate is the number of a level
    marker: float | None = None  # the z that the curve and the scales mark; None is the probe's
    steepness: float = 1.0
    shift: float = 0.0
    slice_ends: tuple[Point, Point] | None = None  # None goes through two classes' means
    surface_axes: tuple[int, int] | None = None  # two weights; None is the natural pair
    plane_axes: tuple[int, ...] | None = None  # one or two features; None is the first ones
    rival: Rival = "line"
    tail_score: float = -6.0  # the z at which the rivals' curves are compared
    wrong_score: float = -8.0  # the z from which descent starts on each of the rival losses
    noise_kind: LinkName = "logit"  # the link whose noise blurs the step
    noise_score: float = 1.0
    noise_scale: float = 1.0
    tosses: int = 20  # in each column of coins
    scored_rows: ScoredRows | None = None  # None is the test rows if any, and else unseen ones
    scored_model: ScoredModel = "logistic"  # The reliability, ROC and confusion are this one's.

    def __post_init__(self) -> None:
        check_settings(self)
        check("coordinate", *self.probe, *(c for end in self.slice_ends or () for c in end))
        for axes in filter(None, (self.surface_axes, self.plane_axes)):
            check("axes", len(set(axes)), limits=(len(axes), 2))


class Scene(Value, frozen=True, dict=True):
    data: Data = Generated()
    model: Model = Model()
    prediction: Prediction = Prediction()
    training: Training = Training()
    display: Display = Display()

    def __post_init__(self) -> None:
        """Each part has checked itself, so this checks that they suit each other."""
        display, training, classes = self.display, self.training, len(self.classes)
        check_settings(self.model)
        check("positive", self.model.positive, limits=(0, classes - 1))
        check("probe", len(display.probe), limits=(max(2, self.width),) * 2)
        check("axes", *display.plane_axes or (), limits=(0, self.width - 1))
        for end in display.slice_ends or ():
            check("slice", len(end), limits=(max(2, self.width),) * 2)
        parameters = self.parameters  # Counting them refuses a model that has too many.
        check("axes", *display.surface_axes or (), limits=(0, parameters - 1))
        if training.start is not None:
            check("start", len(training.start), limits=(parameters,) * 2)
        if training.hand is not None:
            check("rows", len(training.hand.rows), limits=(classes - 1,) * 2)
            check("rows", *map(len, training.hand.rows), limits=(self.width + 1,) * 2)

    @property
    def classes(self) -> tuple[str, ...]:
        return self.data.classes

    @property
    def width(self) -> int:
        """This is the number of features in the model, which a plot may not all show."""
        return self.data.width

    @property
    def plane_axes(self) -> tuple[int, ...]:
        """These are the one or two features that the plane shows."""
        return self.display.plane_axes or (0, 1)[: self.width]

    @property
    def positive(self) -> int:
        return self.model.positive

    @property
    def negative(self) -> int:
        return self.model.negative

    @property
    def decision(self) -> Decision:
        return Decision(self.positive, self.prediction.threshold)

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return terms_of(self.data.features, self.data.effects, self.model.degree)

    @cached_property
    def parameters(self) -> int:
        return (len(self.classes) - 1) * len(self.terms)

    @property
    def subject(self) -> object:
        """This says what the scene is about. Scenes with one subject can share axes and blend."""
        data = self.data
        table = (data.source, data.selection) if isinstance(data, Loaded) else None
        return table, self.width, len(self.classes)
