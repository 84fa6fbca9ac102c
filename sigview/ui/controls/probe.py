"""Controls for the probe, the place at which the model is read."""

from sigview.model import edits
from sigview.model.values import LIMITS
from sigview.ui.controls.fields import number
from sigview.ui.controls.section import Section, Services, live_label, showing
from sigview.ui.style.language import tr


def probe_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "probe", tr("Probe"), showing("plane", "effects", "score"))

    def add(axis: int) -> None:
        field = number(
            store,
            f"probe_{'xy'[axis]}",
            tr("The probe’s feature {number}", number=axis + 1),
            lambda snapshot: snapshot.scene.display.probe[axis],
            lambda value: store.edit(edits.move_probe, {axis: value}),
            LIMITS["coordinate"],
            digits=6,
        )
        name = live_label(lambda snapshot: snapshot.scene.data.names[axis], wrap=False)
        section.add(name, field, when=lambda snapshot: axis < snapshot.scene.width)

    add(0)
    add(1)
    return section
