"""The dialog that gives the axes and the classes other names."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFormLayout, QFrame, QLineEdit, QScrollArea, QWidget

from sigview.messages import InputError
from sigview.model.editing import edits
from sigview.model.state.scene import Scene
from sigview.ui.state.store import Store
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, holder, label, named

_LONGEST_NAME = 200


def ask_for_names(parent: QWidget, store: Store) -> None:
    parent = parent.window()
    dialog = dialogs.dialog(parent, "names", tr("Rename axes and classes"))
    form = QFormLayout()
    features = _add_fields(form, tr("Features"), "feature", store.scene.data.names)
    classes = _add_fields(form, tr("Classes"), "class", store.scene.classes)
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFrameShape(QFrame.Shape.NoFrame)
    scroller.setWidget(holder(column(form, None)))

    def accept() -> None:
        names = ([field.text().strip() for field in fields] for fields in (features, classes))
        try:
            renamed = _renamed(store.scene, *names)
        except InputError as error:
            dialogs.tell(parent, say(error.message))
        else:
            store.end_gesture()
            store.edit(lambda _: renamed)

    dialog.accepted.connect(accept)
    dialog.resize(theme().px(380), min(form.sizeHint().height() + theme().px(80), theme().px(560)))
    dialogs.open_with(dialog, column(scroller), tr("Rename"))
    features[0].setFocus()


def _add_fields(form: QFormLayout, title: str, kind: str, names: Sequence[str]) -> list[QLineEdit]:
    form.addRow(label(title, "heading"))
    fields = []
    for place, name in enumerate(names):
        field = named(QLineEdit(placeholderText=name), f"{kind}_name_{place}", name)
        field.setMaxLength(_LONGEST_NAME)
        form.addRow(label(theme().elided(name, theme().px(140))), field)
        fields.append(field)
    return fields


def _renamed(scene: Scene, features: Sequence[str], classes: Sequence[str]) -> Scene:
    """An empty field keeps its name."""
    wanted = [new or old for new, old in zip(features, scene.data.names, strict=True)]
    for place, name in enumerate(features):
        if name and wanted.count(name) > 1:
            raise InputError("Another feature is already called “{name}”.", name=name)
        scene = edits.rename_feature(scene, place, name) if name else scene
    for k, name in enumerate(classes):
        scene = edits.rename_class(scene, k, name) if name else scene
    return scene
