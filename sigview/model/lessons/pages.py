"""The moments of a document that become figures, slides or the frames of an animation."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from sigview.messages import InputError
from sigview.model.lessons.document import Document, Step, Words
from sigview.model.state.view_state import VIEW_PANELS, Layers, View
from sigview.model.state.views import in_view


class Page(NamedTuple):
    number: int  # Steps count from 1.
    step: Step
    reveal: int
    answered: bool = False

    @property
    def words(self) -> Words:
        return self.step.words_at(self.reveal, self.answered)

    @property
    def still(self) -> Step:
        """This is the step with no words and no reveals, as it looks on this page."""
        return Step(self.step.scene, self.step.view_at(self.reveal))


def page_at(document: Document, number: int, reveal: int | None = None) -> Page:
    """Steps count from 1. Reveal 0 is how a step opens, and None is how it ends."""
    if not 1 <= number <= len(document.steps):
        raise InputError(
            "There is no step {step}. The steps run from 1 to {count}.",
            step=number,
            count=len(document.steps),
        )
    step = document.steps[number - 1]
    if reveal is not None and reveal > len(step.reveals):
        raise InputError(
            "There is no reveal {reveal} in step {step}. Its reveals run from 0 to {count}.",
            reveal=reveal,
            step=number,
            count=len(step.reveals),
        )
    return Page(number, step, len(step.reveals) if reveal is None else reveal)


def pages_of(document: Document, answers: bool, every_reveal: bool = False) -> Iterator[Page]:
    """A reader needs no page whose words and layers are all on the next one too."""
    for number, step in enumerate(document.steps, 1):
        for reveal, following in enumerate(step.reveals):
            layers = step.view_at(reveal).layers
            if every_reveal or following.note or _loses(layers, following.layers):
                yield Page(number, step, reveal)
        yield Page(number, step, len(step.reveals))
        if answers and step.answer:
            yield Page(number, step, len(step.reveals), answered=True)


def _loses(before: Layers, after: Layers) -> bool:
    return bool(after.hidden - before.hidden or before.shown - after.shown)


def reframed(step: Step, view: View | None, panel: str | None) -> Step:
    """Show a step in another view, or show one panel alone as the first view to hold it does."""
    state = in_view(view, step.view) if view else step.view
    if panel and panel not in (*state.on_show, *VIEW_PANELS[state.view], "derivation"):
        holders = [name for name, panels in VIEW_PANELS.items() if panel in panels]
        if not holders:
            raise InputError("There is no panel “{name}”.", name=panel)
        if view:
            raise InputError("The view “{view}” has no panel “{name}”.", view=view, name=panel)
        state = in_view(holders[0], state)
    reveals = step.reveals
    if state.layers != step.view.layers:  # The reveals' layers were chosen for other panels.
        reveals = tuple(replace(reveal, layers=state.layers) for reveal in reveals)
    state = replace(state, panels=(panel,)) if panel else state
    return replace(step, view=state, reveals=reveals)
