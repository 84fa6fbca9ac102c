"""Everything inside the window's frame. It is made afresh for another theme or language."""

from functools import partial
from itertools import pairwise
from typing import Any, cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QSizePolicy, QToolButton, QWidget

from sigview.model.state.view_state import View
from sigview.ui.controls.section import Services
from sigview.ui.controls.sidebar import Sidebar
from sigview.ui.lessons.authoring import Authoring
from sigview.ui.lessons.text_band import TextBand
from sigview.ui.panel_parts.panel import Panel
from sigview.ui.plot.plot import Plot
from sigview.ui.style.language import say
from sigview.ui.style.theme import theme
from sigview.ui.views.layouts import VIEWS
from sigview.ui.views.panel_grid import PanelGrid
from sigview.ui.widgets.basic import column, holder, named, row
from sigview.ui.window.session import Session
from sigview.ui.window.status_bar import StatusBar


class CentralWidget(QWidget):
    def __init__(self, session: Session, splitters: dict[str, list[int]]) -> None:
        super().__init__()
        store, playback, scheduler = session.store, session.playback, session.scheduler
        services = Services(store, playback, session.tasks, session.opener)
        self.store = store
        self.grid = PanelGrid(store, playback, scheduler, splitters)
        self.sidebar = Sidebar(services)
        self.lesson = TextBand(store, session.opener.turn_lesson, self)
        self.status = StatusBar(services, self.sidebar.stage_controls)
        self.authoring = Authoring(self, store, self.sidebar.stage_controls.choices)
        session.document_controller.said.connect(self.status.flash)
        self.lesson.outdated.connect(partial(scheduler.refresh, self.lesson))
        scheduler.serve(
            *self.grid.panels.values(), self.lesson, self.status, self.sidebar.slow_fields
        )

        self._tabs = {view: self._tab(view) for view in VIEWS}
        self._bar_layout = row(*self._tabs.values(), None, spacing=2)
        self._bar_layout.setContentsMargins(6, 0, 6, 0)
        self.bar = holder(self._bar_layout)
        self.bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        right = column(self.lesson, self.grid, spacing=4)
        right.setStretch(1, 1)
        middle = row(self.sidebar, right, spacing=0)
        middle.setContentsMargins(0, 0, 0 if store.presenting else 5, 0)
        layout = column(self.bar, middle, self.status, spacing=2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.grid.rearranged.connect(self._rearranged)
        self.sidebar.rearranged.connect(self._order_tab_stops)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._catch_focus)

    def add_buttons(self, *actions: QAction) -> None:
        for action in actions:
            made = named(QToolButton(), f"{action.objectName()}_button", action.iconText())
            made.setDefaultAction(action)
            made.setIconSize(QSize(theme().px(18), theme().px(18)))
            if action.objectName() not in ("undo", "redo"):
                made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self._bar_layout.addWidget(made)
        self._rearranged()

    def toggle_controls(self) -> None:
        self.sidebar.setVisible(self.sidebar.isHidden())
        self.bar.setVisible(self.sidebar.isVisible() or not self.store.presenting)

    def current_panel(self) -> Panel[Any]:
        """Return the panel with the keyboard's focus, or else the first."""
        shown, focus = self.grid.shown, QApplication.focusWidget()
        return next((panel for panel in shown if focus and panel.isAncestorOf(focus)), shown[0])

    def focus_next_panel(self) -> None:
        shown, focus = self.grid.shown, QApplication.focusWidget()
        inside = focus is not None and self.grid.isAncestorOf(focus)
        panel = shown[(shown.index(self.current_panel()) + inside) % len(shown)]
        stops: list[QWidget] = [*panel.plots, *panel.findChildren(QToolButton)]
        next(filter(_takes_focus, stops)).setFocus(Qt.FocusReason.TabFocusReason)

    def _tab(self, view: View) -> QToolButton:
        tab = named(QToolButton(), f"view_{view}", say(VIEWS[view].title))
        tab.setText(tab.accessibleName())
        tab.setCheckable(True)
        tab.setAutoExclusive(True)
        tab.setProperty("role", "tab")
        tab.clicked.connect(lambda: self.store.show_view(view))
        return tab

    def _catch_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """Qt hands a hidden widget's focus to the next, which the arrow keys would then change."""
        if old and new and self.isAncestorOf(old) and not (old.isVisible() and old.isEnabled()):
            self.setFocus()

    def _rearranged(self) -> None:
        self._tabs[self.store.view.view].setChecked(True)
        self._order_tab_stops()

    def _order_tab_stops(self) -> None:
        """The panels come first, then the side bar as it now stands, then what lies around them."""
        widgets: list[QWidget] = []
        for panel in self.grid.shown:
            widgets += [*panel.plots, *panel.findChildren(QAbstractButton)]
        widgets += self.sidebar.tab_stops()
        for part in (self.status, self.bar, self.lesson):
            widgets += part.findChildren(QWidget)
        for one, following in pairwise(filter(self._is_tab_stop, widgets)):
            QWidget.setTabOrder(one, following)

    def _is_tab_stop(self, widget: QWidget) -> bool:
        """A plot counts, though it takes the focus only while it has handles."""
        own = not widget.focusProxy() and widget.window() is self.window()
        return own and (
            isinstance(widget, Plot) or bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
        )


def _takes_focus(widget: QWidget) -> bool:
    return widget.isVisible() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
