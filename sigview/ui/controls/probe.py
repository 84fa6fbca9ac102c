"""Controls for the probe, the place at which the model is read."""

from functools import partial

from sigview.model.editing import edits
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS
from sigview.ui.controls.fields import Field, choice, number
from sigview.ui.controls.section import TITLE_WIDTH, Part, Section, Services, only_when, showing
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import label, plain_tip

_WIDEST_NAME = 150


def probe_section(services: Services) -> Section:
    """Each feature has a line: `probe_x`, `probe_y`, and then `probe_3` and so on."""
    store = services.store
    section = Section(store, "probe", tr("Probe"), showing("plane", "effects", "score"))

    def add_lines(count: int) -> None:
        for feature in range(len(section.lines), count):
            name = f"probe_{'xy'[feature] if feature < 2 else feature + 1}"
            make = partial(_parts, store, name, feature)
            section.add_lazily(name, make, partial(_has_feature, feature))

    def is_wanted(snapshot: Snapshot) -> object:
        add_lines(snapshot.scene.width)  # Lines for a hundred features would slow every start.
        return on_show(snapshot)

    add_lines(2)
    for line in section.lines:
        line.fill()
    on_show, section.when = section.when, is_wanted
    return section


def _has_feature(feature: int, snapshot: Snapshot) -> bool:
    return feature < snapshot.scene.width


def _parts(store: Store, name: str, feature: int) -> list[Part]:
    """A number is typed, and a factor's level is chosen from a list."""

    def levels(snapshot: Snapshot) -> list[tuple[int, str]]:
        return list(enumerate(snapshot.scene.data.features[feature].levels))

    def value(snapshot: Snapshot) -> float:
        return snapshot.scene.display.probe[feature]

    def move(to: float) -> None:
        store.edit(edits.move_probe, {feature: to})
        store.look(picked=None)

    def show_name(text: str) -> None:
        """A long name takes room from the field beside it."""
        t = theme()
        width = min(max(t.px(TITLE_WIDTH), t.text_width(text, 13) + 4), t.px(_WIDEST_NAME))
        title.setFixedWidth(round(width))
        title.setText(t.elided(text, width, 13))
        title.setToolTip(plain_tip(text))

    title = label()
    description = tr("The probe’s feature {number}", number=feature + 1)
    typed = number(store, name, description, value, move, LIMITS["coordinate"], digits=6)
    return [
        Field(title, lambda snapshot: snapshot.scene.data.names[feature], show_name),
        only_when(typed, lambda snapshot: not levels(snapshot)),
        only_when(choice(f"{name}_level", description, levels, value, move), levels),
    ]
