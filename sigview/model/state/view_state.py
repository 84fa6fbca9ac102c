"""The view state says how a scene is being looked at. A step saves it, and Undo leaves it alone."""

from typing import Literal

from msgspec.structs import replace

from sigview.messages import InputError
from sigview.model.values import Value, check

View = Literal[
    "overview", "functions", "likelihood", "bayes", "softmax", "calibration", "model", "rivals"
]
Tool = Literal["point", "add", "spray", "move", "relabel", "erase"]

VIEW_PANELS: dict[View, tuple[str, ...]] = {
    "overview": ("plane", "curve", "loss"),
    "functions": ("curve", "odds"),
    "likelihood": ("plane", "likelihood", "surface", "loss"),
    "bayes": ("plane", "slice", "compare"),
    "softmax": ("plane", "softmax"),
    "calibration": ("plane", "reliability", "roc"),
    "model": ("effects", "score", "coefficients"),
    "rivals": ("plane", "links", "losses", "noise"),
}
PANEL_NAMES = (*dict.fromkeys(n for names in VIEW_PANELS.values() for n in names), "derivation")
MAX_PANELS = 4
MAX_DERIVATION_LINES = 12


class Layers(Value, frozen=True):
    """These are the exceptions to what the panels usually draw.

    A layer is named like "plane.points". A bare "plane" among the hidden ones hides every layer
    of that panel that is not among the shown ones.
    """

    shown: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    highlighted: str | None = None

    def shows(self, layer: str, usual: bool = True) -> bool:
        hidden = layer in self.hidden or layer.partition(".")[0] in self.hidden
        return layer in self.shown or (usual and not hidden)

    def showing(self, *layers: str) -> "Layers":
        return replace(self, shown=self.shown | {*layers}, hidden=self.hidden - {*layers})

    def hiding(self, *layers: str) -> "Layers":
        """Hide these layers. A panel's name hides all of its own."""

        def stays(name: str) -> bool:
            return name not in layers and name.partition(".")[0] not in layers

        lit = self.highlighted if self.highlighted and stays(self.highlighted) else None
        return Layers(frozenset(filter(stays, self.shown)), self.hidden | {*layers}, lit)

    def highlighting(self, layer: str | None) -> "Layers":
        return replace(self.showing(layer) if layer else self, highlighted=layer)


class DerivationLine(Value, frozen=True):
    formula: str  # in LaTeX
    reason: str = ""
    value: str = ""  # prose, which may quote the scene's numbers


class ViewState(Value, frozen=True):
    view: View = "overview"
    panels: tuple[str, ...] = ()  # any panels, in place of the view's own
    layers: Layers = Layers()
    zoom: tuple[float, float, float, float] | None = None  # the plane's left, right, bottom, top
    training_step: int | None = None  # None is the state of rest, which shows the exact fit
    picked: int | None = None  # a point
    lit_bin: int | None = None  # of the reliability diagram
    along_slice: float = 0.62  # the marker's place, from 0 at A to 1 at B
    derivation: tuple[DerivationLine, ...] = ()
    tool: Tool = "point"
    selected: int = 1  # the class that is being shaped or drawn

    def __post_init__(self) -> None:
        for name in set(self.panels) - set(PANEL_NAMES):
            raise InputError("There is no panel “{name}”.", name=name)
        check("panels", len(self.panels), limits=(0, min(MAX_PANELS, len(set(self.panels)))))
        check("derivation", len(self.derivation), limits=(0, MAX_DERIVATION_LINES))
        check("along_slice", self.along_slice, limits=(0, 1))
        check("lit_bin", self.lit_bin or 0, limits=(0, 9))
        check("steps", self.training_step or 1)
        check("picked", self.picked or 0, self.selected, limits=(0, 2**31))
        if self.zoom is not None:
            left, right, bottom, top = self.zoom
            check("zoom", right - left, top - bottom, limits=(1e-300, 1e30))

    @property
    def on_show(self) -> tuple[str, ...]:
        """These are the names of the visible panels."""
        return self.panels or VIEW_PANELS[self.view]
