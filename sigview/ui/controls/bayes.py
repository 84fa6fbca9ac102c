"""Controls for the slice and for the softmax's scores."""

from sigview.core.arrays import Floats
from sigview.model.analysis import bayes
from sigview.model.analysis.outline import outline
from sigview.model.editing import edits
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS
from sigview.ui.controls.fields import Field, SliderRange, number
from sigview.ui.controls.section import Section, Services, showing, slow
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def slice_section(services: Services) -> Section:
    store = services.store
    section = Section(
        store, "slice", tr("Slice"), showing("slice"), lambda s: len(s.scene.plane_axes) == 2
    )

    def ends(snapshot: Snapshot) -> Floats:
        return bayes.slice_ends(snapshot.scene, outline(snapshot.scene.data))

    def coordinate(end: int, axis: int) -> Field:
        def get(snapshot: Snapshot) -> float:
            return float(ends(snapshot)[snapshot.scene.plane_axes[axis], end])

        def put(value: float) -> None:
            moved = ends(store.snapshot)
            moved[store.scene.plane_axes[axis], end] = value
            store.set(slice_ends=tuple(map(edits.as_point, moved.T)))

        name = f"slice_{'ab'[end]}_{'xy'[axis]}"
        title = tr("End {letter} of the slice", letter="AB"[end])
        limits = LIMITS["coordinate"]
        return slow(number(store, name, title, get, put, limits))

    for end, letter in enumerate("AB"):
        title = tr("End {letter}", letter=letter)
        section.add(title, coordinate(end, 0), coordinate(end, 1))
    through = button(
        "through_means", tr("Slice through the means"), lambda: store.set(slice_ends=None)
    )
    section.add(None, through, when=lambda s: s.scene.display.slice_ends)
    title = tr("The marker’s share of the way along the slice")

    def move(share: float) -> None:
        store.look(along_slice=share)

    marker = number(
        store,
        "along_slice",
        title,
        lambda s: s.view.along_slice,
        move,
        (0, 1),
        SliderRange(0, 1),
        step=0.05,
    )
    section.add(tr("Marker"), marker)
    return section


def softmax_section(services: Services) -> Section:
    section = Section(services.store, "softmax", tr("Scores"), showing("softmax"))
    shift = section.setting(
        "shift", tr("Shift every score"), SliderRange(*LIMITS["shift"]), step=0.5
    )
    section.add(tr("Shift scores"), shift)
    return section
