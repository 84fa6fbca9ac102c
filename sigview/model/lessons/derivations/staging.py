"""Putting a derivation into a lesson's step."""

from msgspec.structs import replace

from sigview.model.lessons.document import Reveal, Step
from sigview.model.state.view_state import DerivationLine, Layers

PANEL = "derivation"


def with_derivation(step: Step, lines: tuple[DerivationLine, ...]) -> Step:
    """The panel comes with the first lines, beside two others at most, and goes with the last."""
    view = replace(step.view, derivation=lines)
    others = tuple(name for name in view.on_show if name != PANEL)
    if lines and not step.view.derivation and PANEL not in view.on_show:
        view = replace(view, panels=(*others[:2], PANEL))
    elif step.view.derivation and not lines and PANEL in view.on_show:
        view = replace(view, panels=others)
    return replace(step, view=view)


def line_by_line(step: Step) -> Step:
    """Open the step on its first line, and give each other line a reveal."""
    names = [f"{PANEL}.line_{k + 1}" for k in range(len(step.view.derivation))]

    def up_to(count: int) -> Layers:
        return step.view.layers.showing(*names[:count]).hiding(*names[count:])

    reveals = tuple(Reveal(up_to(count)) for count in range(2, len(names) + 1))
    return replace(step, view=replace(step.view, layers=up_to(1)), reveals=reveals)
