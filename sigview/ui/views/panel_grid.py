"""The panels, arranged for the view that is up."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from sigview.ui.panel_parts.panel import Panel
from sigview.ui.panels import PANEL_KINDS
from sigview.ui.state.playback import Playback
from sigview.ui.state.scheduler import Scheduler
from sigview.ui.state.store import Store
from sigview.ui.views.layouts import Layout, layout_of
from sigview.ui.widgets.basic import row

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


class PanelGrid(QWidget):
    rearranged = Signal()

    def __init__(
        self, store: Store, playback: Playback, scheduler: Scheduler, sizes: dict[str, list[int]]
    ) -> None:
        """`sizes` remembers where the user has put the splitters."""
        super().__init__()
        self.setObjectName("panel_grid")
        self.store, self._scheduler, self.sizes = store, scheduler, sizes
        self.panels = {kind.name: kind(store, playback) for kind in PANEL_KINDS}
        self._outer, self._strips = QSplitter(), [QSplitter(), QSplitter()]
        for splitter in (self._outer, *self._strips):
            splitter.setChildrenCollapsible(False)
            splitter.setHandleWidth(5)
            splitter.splitterMoved.connect(self._remember)
        for strip in self._strips:
            self._outer.addWidget(strip)
        for panel in self.panels.values():
            self._strips[0].addWidget(panel)
            panel.hide()
            panel.outdated.connect(partial(scheduler.refresh, panel))
            panel.fill_toggled.connect(partial(self.toggle_fill, panel))
        self.setLayout(row(self._outer))
        self._key = ""
        self._before_filling: tuple[object, tuple[str, ...]] = (None, ())
        store.changed.connect(self._arrange)
        self._arrange()

    @property
    def shown(self) -> list[Panel[Any]]:
        return [self.panels[name] for name in self.store.view.on_show if name in self.panels]

    def toggle_fill(self, panel: Panel[Any]) -> None:
        """Show one panel alone, or bring back those that were beside it."""
        state, place = self.store.view, (self.store.ticket, self.store.view.view)
        if state.on_show == (panel.name,):
            filled_at, panels = self._before_filling
            self.store.look(panels=panels if filled_at == place else ())
        else:
            self._before_filling = place, state.panels
            self.store.look(panels=(panel.name,))

    def _arrange(self) -> None:
        state = self.store.view
        if (key := "-".join([state.view, *state.on_show])) == self._key:
            return
        self._key, layout = key, layout_of(state)
        for name, panel in self.panels.items():
            if name not in state.on_show:
                panel.hide()
        self._outer.setOrientation(_DOWN if layout.in_rows else _ACROSS)
        for splitter, (_, names) in zip(self._strips, layout.strips, strict=False):
            splitter.setOrientation(_ACROSS if layout.in_rows else _DOWN)
            for place, panel in enumerate(filter(None, map(self.panels.get, names))):
                panel.prepare()
                panel.set_filling(len(state.on_show) == 1)
                splitter.insertWidget(place, panel)
                panel.show()
        self._strips[1].setVisible(len(layout.strips) == 2)
        self._share_out(layout)
        self._scheduler.refresh_all()
        self.rearranged.emit()

    def _share_out(self, layout: Layout) -> None:
        usual = [
            [share for share, _ in layout.strips],
            *(list(shares.values()) for _, shares in layout.strips),
        ]
        splitters = self._outer, *self._strips
        for number, (splitter, shares) in enumerate(zip(splitters, usual, strict=False)):
            shares = self.sizes.get(f"{self._key}-{number}", shares)
            splitter.setSizes([10_000 * share // (sum(shares) or 1) for share in shares])

    def _remember(self) -> None:
        for number, splitter in enumerate((self._outer, *self._strips)):
            self.sizes[f"{self._key}-{number}"] = splitter.sizes()
