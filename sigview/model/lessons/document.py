"""A document is a list of steps. A saved scene is a document of one step; a lesson has several."""

from typing import NamedTuple

from msgspec.structs import replace

from sigview.messages import InputError
from sigview.model.state.data import Loaded
from sigview.model.state.scene import Scene
from sigview.model.state.view_state import Layers, ViewState
from sigview.model.values import Value, check

MAX_STEPS = 500
MAX_REVEALS = 20
MAX_CONTROLS = 3


class Reveal(Value, frozen=True):
    """One press of Page Down within a step. It changes what is drawn, and never the scene."""

    layers: Layers
    note: str = ""  # without one, the words stay as they were


class Words(NamedTuple):
    """These are the texts that are on screen together."""

    title: str = ""
    note: str = ""
    task: str = ""
    question: str = ""
    answer: str = ""


class Step(Value, frozen=True):
    """A step is shown in turns: 0 is how it opens, and each later one is a reveal."""

    scene: Scene = Scene()
    view: ViewState = ViewState()
    title: str = ""
    note: str = ""
    task: str = ""  # something to try
    question: str = ""
    answer: str = ""
    reveals: tuple[Reveal, ...] = ()
    controls: tuple[str, ...] = ()  # the lines of the side bar that stand beside the words

    def __post_init__(self) -> None:
        check("reveals", len(self.reveals), limits=(0, MAX_REVEALS))
        check("controls", len(self.controls), limits=(0, MAX_CONTROLS))

    @property
    def texts(self) -> tuple[str, ...]:
        """These are all of its texts, the reveals' notes and the derivation's prose included."""
        lines = (text for line in self.view.derivation for text in (line.reason, line.value))
        notes = (reveal.note for reveal in self.reveals)
        return self.title, self.note, *notes, self.task, self.question, self.answer, *lines

    def view_at(self, reveal: int) -> ViewState:
        return replace(self.view, layers=self.reveals[reveal - 1].layers) if reveal else self.view

    def words_at(self, reveal: int, answered: bool = False) -> Words:
        """The task and the question come with the last reveal. An answer takes the note's place."""
        if answered and self.answer:
            return Words(self.title, question=self.question, answer=self.answer)
        notes = [self.note, *(each.note for each in self.reveals[:reveal])]
        note = next(filter(None, reversed(notes)), "")
        if reveal < len(self.reveals):
            return Words(self.title, note)
        return Words(self.title, note, self.task, self.question)

    def seen_as(self, view: ViewState, reveal: int = 0) -> "Step":
        """Record a view state. Its layers are those of the reveal that is up."""
        view = replace(view, tool="point")
        if not reveal:
            return replace(self, view=view)
        step = self.with_reveal(reveal, layers=view.layers)
        return replace(step, view=replace(view, layers=self.view.layers))

    def with_reveal(self, reveal: int, **fields: object) -> "Step":
        reveals = list(self.reveals)
        reveals[reveal - 1] = replace(reveals[reveal - 1], **fields)
        return replace(self, reveals=tuple(reveals))


class Document(Value, frozen=True):
    steps: tuple[Step, ...] = (Step(),)
    title: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.steps) <= MAX_STEPS:
            raise InputError("A document has from 1 to {limit} steps.", limit=MAX_STEPS)

    @property
    def is_lesson(self) -> bool:
        first = self.steps[0]
        return len(self.steps) > 1 or bool(first.reveals or first.controls) or any(first.texts)

    @property
    def unsaved_content(self) -> object:
        """This is what it would hurt to lose: notes and drawn points, but no handle's place."""
        return self.title, [(step.texts, _own_points(step.scene)) for step in self.steps]


def _own_points(scene: Scene) -> object:
    data = scene.data
    if isinstance(data, Loaded) and (data.changes or not data.source.on_disk):
        return data.source, data.changes
    return None
