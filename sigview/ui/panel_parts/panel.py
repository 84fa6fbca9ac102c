"""What every panel shares: a title, layers, a caption, and the way that its results reach it."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import ClassVar, Generic, TypeVar

from msgspec.structs import astuple
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from sigview.messages import InputError, Message
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import Layers
from sigview.ui.panel_parts.caption import Caption
from sigview.ui.panel_parts.heading import Heading
from sigview.ui.panel_parts.layers import (
    CAPTION_LAYERS,
    Layer,
    LayerMenu,
    fill_layer_menu,
    switch_layer,
)
from sigview.ui.plot.plot import Plot
from sigview.ui.state.playback import Playback
from sigview.ui.state.store import Store
from sigview.ui.style.icons import icon
from sigview.ui.style.language import say, tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import button, column, holder, icon_button, label, named, row

PanelData = TypeVar("PanelData")

_PATIENCE_MS = 120  # A shorter wait is not worth a flicker.
_MOST_CAPTIONS = 3  # In large type, more panels than this need all their room for plots.


class Panel(QWidget, Generic[PanelData]):
    """A subclass makes plots in `build`, finds results in `compute` and shows them in `draw`.

    A mark called "points" or "points/0" belongs to the layer "points". Plots leave out the marks
    of hidden layers by themselves, so a panel asks `shows` only to save work or to choose words.
    """

    name: ClassVar[str]
    title: ClassVar[Message]
    layers: ClassVar[Mapping[str, Layer]] = {}
    follows_drags: ClassVar[bool] = False  # whether `draw` can use data that is a little behind
    previews_points: ClassVar[bool] = False  # whether it can even show points that `data` lacks

    outdated = Signal()
    fill_toggled = Signal()

    def __init__(self, store: Store, playback: Playback) -> None:
        super().__init__()
        named(self, self.name, say(self.title))
        self.store, self.playback = store, playback
        self.plots: list[Plot] = []
        self.data: PanelData | None = None
        self.known: Snapshot = store.snapshot  # the snapshot that the data is about
        self._drawn = store.snapshot
        self._switches: dict[str, QPushButton] = {}
        self._built = False
        self._late = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._late.timeout.connect(self._admit_lateness)

    def build(self) -> None:
        raise NotImplementedError

    def compute(self, snapshot: Snapshot) -> PanelData:
        """This may run on the worker, so it must touch no widget."""
        raise NotImplementedError

    def draw(self, snapshot: Snapshot, data: PanelData) -> None:
        raise NotImplementedError

    def effort(self, snapshot: Snapshot) -> float:
        """Return the cost of `compute`, where one fit costs 1. Cheap work skips the worker."""
        return 1

    def layers_of(self, snapshot: Snapshot) -> Mapping[str, Layer]:
        """Return all of the panel's layers, the caption's included."""
        caption = {name: self.layers.get(name, layer) for name, layer in CAPTION_LAYERS.items()}
        if self.store.presenting and len(snapshot.view.on_show) > _MOST_CAPTIONS:
            caption = {name: layer._replace(usual=False) for name, layer in caption.items()}
        return {**self.layers, **caption}

    def shows(self, snapshot: Snapshot, layer: str) -> bool:
        is_own = layer in self.layers and layer not in CAPTION_LAYERS
        usual = (self.layers if is_own else self.layers_of(snapshot))[layer].usual
        return snapshot.view.layers.shows(f"{self.name}.{layer}", usual)

    def expects(self, *layers: str) -> bool:
        """Say whether a later reveal of this step shows any of these layers."""
        step, snapshot = self.store.session.step, self.store.snapshot
        return self.store.view.view == step.view.view and any(
            reveal.layers.shows(f"{self.name}.{layer}", self.layers_of(snapshot)[layer].usual)
            for reveal in step.reveals[self.store.reveal :]
            for layer in layers
        )

    def show_part(self, part: QWidget, shown: bool, *layers: str) -> None:
        """A part whose layers are still to come keeps its room, so that no reveal moves a plot."""
        policy = part.sizePolicy()
        policy.setRetainSizeWhenHidden(not shown and self.expects(*layers))
        part.setSizePolicy(policy)
        part.setVisible(shown)

    def new_plot(self, movable: bool = False) -> Plot:
        plot = named(
            Plot(self.store, movable), f"{self.name}_plot_{len(self.plots)}", say(self.title)
        )
        plot.reframed.connect(self.outdated)
        plot.layer_clicked.connect(self._hide_layer)
        self.plots.append(plot)
        return plot

    def add_switch(self, layer: str) -> QPushButton:
        """Put a button in the header for a layer that is too important to leave in the menu."""
        name = f"{self.name}.{layer}"
        switch = button(
            f"{self.name}_{layer}",
            say(self.layers[layer].title),
            lambda: switch_layer(self.store, name, switch.isChecked()),
        )
        switch.setCheckable(True)
        self.tools.addWidget(switch)
        self._switches[layer] = switch
        return switch

    def prepare(self) -> None:
        """Make the widgets, when the panel is first needed."""
        if self._built:
            return
        self._built = True
        self.heading, self.caption = Heading(say(self.title)), Caption()
        self.body = column(spacing=0)
        self.error_label = label(role="muted", wrap=True)
        self.error_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.error_label.setMargin(20)
        self.error_label.hide()
        self._fill_button = icon_button(
            f"{self.name}_fill", "grow", tr("Fill the window"), self.fill_toggled.emit
        )
        self.tools = row(spacing=1)
        self.buttons = holder(row(self.tools, self._layer_button(), self._fill_button, spacing=1))
        self._content = holder(column(self.body, self.caption, spacing=0))
        header = holder(row(self.heading, self.buttons))
        header.setContentsMargins(10, 2, 4, 0)
        header.setFixedHeight(theme().px(28))
        layout = column(header, self._content, self.error_label, spacing=0)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.build()

    def set_filling(self, filling: bool) -> None:
        self._fill_button.setIcon(icon("shrink" if filling else "grow"))
        self._fill_button.setToolTip(tr("Show all panels") if filling else tr("Fill the window"))

    def job(self, snapshot: Snapshot) -> Callable[[], PanelData]:
        return partial(self.compute, snapshot)

    def deliver(self, snapshot: Snapshot, data: PanelData | InputError) -> None:
        failed = isinstance(data, InputError)
        self._content.setVisible(not failed)
        self.error_label.setVisible(failed)
        if isinstance(data, InputError):
            self.data = None
            self.error_label.setText(say(data.message))
            self.heading.set(say(self.title))
            return
        self.known, self.data = snapshot, data
        self._redraw(self.store.snapshot if self._can_follow() else snapshot)

    def catching_up(self, behind: bool) -> None:
        if not behind:
            self._late.stop()
            self.heading.set_late(False)
            return
        if not self._late.isActive():
            self._late.start()
        now = self.store.snapshot
        if self._can_follow() and (
            self.previews_points or not _only_data_differs(now, self._drawn)
        ):
            self._redraw(now)

    def paint_figure(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme().paper)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme().paper)

    def _layer_button(self) -> QToolButton:
        made = icon_button(f"{self.name}_layers", "layers", tr("Show, hide or highlight"), int)
        made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        made.setMenu(LayerMenu(made))
        made.menu().aboutToShow.connect(partial(self._list_layers, made.menu()))
        return made

    def _list_layers(self, menu: QMenu) -> None:
        fill_layer_menu(menu, self.store, self.name, self.layers_of(self.store.snapshot))

    def _hide_layer(self, layer: str) -> None:
        switch_layer(self.store, f"{self.name}.{layer}", False)

    def _can_follow(self) -> bool:
        """Data that was found for other layers may lack what is now to be drawn."""
        now, then = self.store.snapshot, self.known
        return (
            self.follows_drags
            and self.data is not None
            and (now.view.layers, now.scene.subject) == (then.view.layers, then.scene.subject)
        )

    def _redraw(self, snapshot: Snapshot) -> None:
        assert self.data is not None
        self._drawn = snapshot
        state, prefix = snapshot.view.layers, f"{self.name}."
        usual = tuple([(name, layer.usual) for name, layer in self.layers_of(snapshot).items()])
        hidden, lit = _hidden(state, prefix, usual), state.highlighted or ""
        for plot in self.plots:
            plot.clear()
            plot.subject, plot.hidden = snapshot.scene.subject, hidden
            plot.highlighted = lit.removeprefix(prefix) if lit.startswith(prefix) else None
        for layer, switch in self._switches.items():
            switch.setChecked(layer not in hidden)
        self.caption.show_parts("formula" not in hidden, "readout" not in hidden)
        self.show_part(self.caption, not hidden.issuperset(CAPTION_LAYERS), *CAPTION_LAYERS)
        self.draw(snapshot, self.data)
        if layout := self._content.layout():  # Plots may have come or gone with their layers.
            layout.activate()
        for plot in self.plots:  # The keyboard stops only where there is something to move.
            wanted = plot.handles or plot.movable
            plot.setFocusPolicy(Qt.FocusPolicy.StrongFocus if wanted else Qt.FocusPolicy.NoFocus)

    def _admit_lateness(self) -> None:
        self.heading.set_late(True)


@lru_cache(maxsize=32)
def _hidden(state: Layers, prefix: str, usual: tuple[tuple[str, bool], ...]) -> frozenset[str]:
    return frozenset(name for name, is_usual in usual if not state.shows(prefix + name, is_usual))


def _only_data_differs(one: Snapshot, other: Snapshot) -> bool:
    (data, *settings), (other_data, *other_settings) = astuple(one.scene), astuple(other.scene)
    return bool(data != other_data and (settings, one.view) == (other_settings, other.view))
