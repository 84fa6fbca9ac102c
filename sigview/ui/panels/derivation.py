"""`derivation`: the step's lines of algebra, each a layer that a reveal can show in turn."""

from collections.abc import Mapping
from typing import ClassVar

from sigview.messages import InputError, Message
from sigview.model.lessons import live_numbers
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts.layers import CAPTION_LAYERS, Layer
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.typesetting.derivation_view import DerivationView, Showing, live_names_in
from sigview.ui.typesetting.live_words import spelled
from sigview.ui.typesetting.roles import role_colours

Readings = Mapping[str, live_numbers.Reading]

_NO_CAPTION = {
    name: layer._replace(usual=False, applies=lambda scene: False)
    for name, layer in CAPTION_LAYERS.items()
}


class DerivationPanel(Panel[Readings]):
    name = "derivation"
    title = Message("Derivation")
    follows_drags = True
    layers: ClassVar = {
        "reasons": Layer(Message("Reasons")),
        "values": Layer(Message("Numbers")),
        **_NO_CAPTION,
    }

    def build(self) -> None:
        self.sheet = DerivationView()
        self.body.addWidget(self.sheet)

    def layers_of(self, snapshot: Snapshot) -> Mapping[str, Layer]:
        numbers = range(1, len(snapshot.view.derivation) + 1)
        lines = {f"line_{k}": Layer(Message("Line {number}", number=k)) for k in numbers}
        return {**lines, **self.layers}

    def effort(self, snapshot: Snapshot) -> int:
        return live_numbers.effort(live_names_in(snapshot.view.derivation))

    def compute(self, snapshot: Snapshot) -> Readings:
        if not snapshot.view.derivation:
            raise InputError("This step has no derivation. Edit the step to choose or write one.")
        return live_numbers.read(snapshot, live_names_in(snapshot.view.derivation))

    def draw(self, snapshot: Snapshot, data: Readings) -> None:
        scene, lines = snapshot.scene, snapshot.view.derivation
        layers = [f"line_{k}" for k in range(1, len(lines) + 1)]
        lit = (snapshot.view.layers.highlighted or "").removeprefix(f"{self.name}.")
        showing = Showing(
            frozenset(k for k, layer in enumerate(layers) if self.shows(snapshot, layer)),
            layers.index(lit) if lit in layers else None,
            self.shows(snapshot, "reasons"),
            self.shows(snapshot, "values"),
        )
        # Another derivation's numbers may still be on their way.
        words = (
            dict.fromkeys(live_names_in(lines), "…") if lines != self.known.view.derivation else {}
        )
        colours = role_colours(scene.positive, scene.negative)
        self.sheet.set(lines, words | spelled(data), colours, showing)
