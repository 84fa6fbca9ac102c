"""Two lists that choose the features on the plane's axes, when the model has more than two."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter, QWidget

from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.state.scene import Scene
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import named, row
from sigview.ui.widgets.number_box import ignore_stray_wheel

_NARROWEST, _WIDEST, _ARROW_WIDTH = 70, 114, 30


class _NameBox(QComboBox):
    """A name that is too long for the box ends in an ellipsis. The list shows all of it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        t, painter, option = theme(), QStylePainter(self), QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = t.elided(self.currentText(), self.width() - t.px(_ARROW_WIDTH), 13)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


class AxisChoosers(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._shown: object = None
        self._across = self._chooser("plane_x", tr("The feature that runs across"))
        self._up = self._chooser("plane_y", tr("The second feature"))
        self.setLayout(row(self._across, self._up))
        self.hide()

    def _chooser(self, name: str, description: str) -> QComboBox:
        box = named(_NameBox(), name, description)
        box.setToolTip(description)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.setMinimumWidth(theme().px(_NARROWEST))
        box.setMaximumWidth(theme().px(_WIDEST))
        ignore_stray_wheel(box)
        box.currentIndexChanged.connect(self._choose)
        return box

    def show_scene(self, scene: Scene) -> None:
        names, axes = scene.data.names, _as_drawn(scene)
        if (names, axes) == self._shown:
            return
        self._shown = None  # Filling the lists is no choice of the user's.
        self.setVisible(len(names) > 2 or scene.display.plane_axes is not None)
        second = (*axes, len(names))[1]
        for box, texts, index in (
            (self._across, names, axes[0]),
            (self._up, (*names, tr("none")), second),
        ):
            box.clear()
            box.addItems(texts)
            box.setCurrentIndex(index)
            box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + theme().px(24))
        self._shown = names, axes

    def _choose(self) -> None:
        """Choosing the feature that the other axis has makes the two change places."""
        scene = self._store.scene
        if self._shown != (scene.data.names, _as_drawn(scene)):
            return
        across, up = self._across.currentIndex(), self._up.currentIndex()
        axes = _as_drawn(scene)[::-1] if across == up else (across, up)[: 1 + (up < scene.width)]
        self._shown = None
        self._store.set(plane_axes=axes)
        self.show_scene(self._store.scene)


def _as_drawn(scene: Scene) -> tuple[int, ...]:
    """A number runs across even if a factor was chosen first."""
    across = PlaneLayout.of(scene).across
    return (across, *(axis for axis in scene.plane_axes if axis != across))
