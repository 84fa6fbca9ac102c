"""A document is a list of steps. A saved scene is a document of one step; a lesson has several."""

from typing import Literal

from msgspec import structs

from sigview.messages import InputError
from sigview.model.scene import Loaded, Scene, Value

View = Literal["overview", "functions", "likelihood", "bayes", "softmax", "calibration"]

PANELS: dict[View, tuple[str, ...]] = {
    "overview": ("plane", "curve", "loss"),
    "functions": ("curve", "odds"),
    "likelihood": ("plane", "likelihood", "surface", "loss"),
    "bayes": ("plane", "slice", "compare"),
    "softmax": ("plane", "softmax"),
    "calibration": ("plane", "reliability", "roc"),
}
MAX_STEPS = 500


def view_named(name: str) -> View:
    for view in PANELS:
        if view == name:
            return view
    raise InputError(
        "There is no view “{name}”. The views are: {views}.", name=name, views=", ".join(PANELS)
    )


class Step(Value, frozen=True):
    """The texts are plain, with formulas between dollar signs."""

    scene: Scene = Scene()
    view: View = "overview"
    panels: tuple[str, ...] = ()  # the ones to show, if not all of the view's
    title: str = ""
    note: str = ""
    task: str = ""  # something to try
    question: str = ""
    answer: str = ""

    def __post_init__(self) -> None:
        for name in set(self.panels) - set(PANELS[self.view]):
            raise InputError("The view “{view}” has no panel “{name}”.", view=self.view, name=name)

    @property
    def texts(self) -> tuple[str, ...]:
        return self.title, self.note, self.task, self.question, self.answer


class Document(Value, frozen=True):
    steps: tuple[Step, ...] = (Step(),)
    title: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.steps) <= MAX_STEPS:
            raise InputError("A document has from 1 to {limit} steps.", limit=MAX_STEPS)

    @property
    def is_lesson(self) -> bool:
        return len(self.steps) > 1 or any(self.steps[0].texts)

    @property
    def unsaved_content(self) -> object:
        """What it would hurt to lose: notes and drawn points, but not the place of a handle."""
        return self.title, [(step.texts, _own_points(step.scene)) for step in self.steps]


def _own_points(scene: Scene) -> object:
    data = scene.data
    if isinstance(data, Loaded) and (data.changes or not data.source.on_disk):
        return data.source, data.changes
    return None


class EditSession(Value, frozen=True):
    """A document in use: its steps as they now stand, and the scenes that Reset goes back to."""

    document: Document
    kept: tuple[Scene, ...]
    index: int = 0

    @classmethod
    def on(cls, document: Document, index: int = 0) -> "EditSession":
        return cls(document, tuple(step.scene for step in document.steps), index)

    @property
    def step(self) -> Step:
        return self.document.steps[self.index]

    def with_step(self, **fields: object) -> "EditSession":
        steps = list(self.document.steps)
        steps[self.index] = structs.replace(self.step, **fields)
        return structs.replace(self, document=structs.replace(self.document, steps=tuple(steps)))

    def titled(self, title: str) -> "EditSession":
        return structs.replace(self, document=structs.replace(self.document, title=title))

    def reset(self) -> "EditSession":
        return self.with_step(scene=self.kept[self.index])

    def keep(self) -> "EditSession":
        """Make the scene as it stands the one that Reset goes back to."""
        kept = (*self.kept[: self.index], self.step.scene, *self.kept[self.index + 1 :])
        return structs.replace(self, kept=kept)

    def add(self, step: Step) -> "EditSession":
        """Put a step after this one, which goes back to its own scene. A bare scene becomes it."""
        if not self.document.is_lesson:
            return EditSession.on(Document((step,)))
        pairs = self.reset()._pairs()
        pairs.insert(self.index + 1, (step, step.scene))
        return self._with_pairs(pairs, self.index + 1)

    def remove(self) -> "EditSession":
        pairs = self._pairs()
        if len(pairs) == 1:
            return EditSession.on(Document((Step(self.step.scene, self.step.view),)))
        del pairs[self.index]
        return self._with_pairs(pairs, min(self.index, len(pairs) - 1))

    def move(self, by: int) -> "EditSession":
        pairs = self._pairs()
        index = min(max(self.index + by, 0), len(pairs) - 1)
        pairs.insert(index, pairs.pop(self.index))
        return self._with_pairs(pairs, index)

    def _pairs(self) -> list[tuple[Step, Scene]]:
        return list(zip(self.document.steps, self.kept, strict=True))

    def _with_pairs(self, pairs: list[tuple[Step, Scene]], index: int) -> "EditSession":
        steps, kept = zip(*pairs, strict=True)
        return EditSession(structs.replace(self.document, steps=steps), kept, index)
