"""A document while it is open: its steps as they now stand, and the one that is on show."""

from collections.abc import Sequence

from msgspec import field
from msgspec.structs import replace

from sigview.model.lessons.document import Document, Step
from sigview.model.state.scene import Scene
from sigview.model.values import Value


class OpenStep(Value, frozen=True):
    step: Step  # as it would be saved
    kept: Scene  # where Reset goes back to
    played: Scene | None = None  # as it was left while presenting; it is on show, but not saved
    identity: object = field(default_factory=object)  # the same through edits and reordering

    @classmethod
    def on(cls, step: Step) -> "OpenStep":
        return cls(step, step.scene)


class EditSession(Value, frozen=True):
    open_steps: tuple[OpenStep, ...]
    title: str = ""
    index: int = 0

    @classmethod
    def on(cls, document: Document, index: int = 0) -> "EditSession":
        return cls(tuple(map(OpenStep.on, document.steps)), document.title, index)

    @property
    def document(self) -> Document:
        """This is what saving would write."""
        return Document(tuple(each.step for each in self.open_steps), self.title)

    @property
    def is_lesson(self) -> bool:
        return len(self.open_steps) > 1 or self.document.is_lesson

    @property
    def current(self) -> OpenStep:
        return self.open_steps[self.index]

    @property
    def step(self) -> Step:
        return self.current.step

    @property
    def scene(self) -> Scene:
        """This is the scene on show."""
        return self.current.played or self.step.scene

    def with_step(self, step: Step) -> "EditSession":
        return self._with_current(step=step)

    def with_scene(self, scene: Scene, play: bool = False) -> "EditSession":
        if play:
            return self._with_current(played=None if scene == self.step.scene else scene)
        return self._with_current(step=replace(self.step, scene=scene), played=None)

    def titled(self, title: str) -> "EditSession":
        return replace(self, title=title)

    def reset(self, play: bool = False) -> "EditSession":
        """While presenting, this drops only what was done while presenting."""
        return self.with_scene(self.step.scene if play else self.current.kept)

    def keep(self) -> "EditSession":
        """Make the scene on show the step's own, and the one that Reset goes back to."""
        return self.with_scene(self.scene)._with_current(kept=self.scene)

    def saved_as(self, saved: "EditSession") -> "EditSession":
        """After a save, Reset goes back to what is in the file."""
        scenes = {each.identity: each.step.scene for each in saved.open_steps}
        steps = (replace(s, kept=scenes.get(s.identity, s.kept)) for s in self.open_steps)
        return self._with_steps(list(steps), self.index)

    def add(self, step: Step) -> "EditSession":
        """Put a step after this one, which goes back to its own scene. A bare scene becomes it."""
        if not self.is_lesson:
            return self._with_steps([OpenStep.on(step)], 0)
        steps = list(self.reset().open_steps)
        steps.insert(self.index + 1, OpenStep.on(step))
        return self._with_steps(steps, self.index + 1)

    def remove(self) -> "EditSession":
        """Removing the only step leaves its bare scene."""
        steps = list(self.open_steps)
        if len(steps) == 1:
            view = replace(self.step.view, derivation=())
            return EditSession.on(Document((Step(self.scene, view),)))
        del steps[self.index]
        return self._with_steps(steps, min(self.index, len(steps) - 1))

    def move(self, by: int) -> "EditSession":
        steps = list(self.open_steps)
        index = min(max(self.index + by, 0), len(steps) - 1)
        steps.insert(index, steps.pop(self.index))
        return self._with_steps(steps, index)

    def _with_current(self, **fields: object) -> "EditSession":
        steps = list(self.open_steps)
        steps[self.index] = replace(self.current, **fields)
        return self._with_steps(steps, self.index)

    def _with_steps(self, steps: Sequence[OpenStep], index: int) -> "EditSession":
        return replace(self, open_steps=tuple(steps), index=index)
