"""The parts of a panel that can be hidden or highlighted, and the menu that does so."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu

from sigview.messages import Message
from sigview.model.state.scene import Scene
from sigview.model.state.view_state import Layers
from sigview.model.state.views import VIEW_LAYERS
from sigview.ui.state.store import Store
from sigview.ui.style.language import say, tr
from sigview.ui.widgets.basic import without_mnemonic


class Layer(NamedTuple):
    title: Message
    usual: bool = True  # whether it is drawn when neither the view nor the user says otherwise
    applies: Callable[[Scene], object] = lambda scene: True  # if not, the menu leaves it out


CAPTION_LAYERS = {"formula": Layer(Message("Formula")), "readout": Layer(Message("Numbers"))}


class LayerMenu(QMenu):
    """It stays open when a layer is ticked, since one seldom wants only one."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        action = self.actionAt(event.position().toPoint())
        if action and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)


def switch_layer(store: Store, name: str, on: bool) -> None:
    store.edit_layers(Layers.showing if on else Layers.hiding, name)


def fill_layer_menu(menu: QMenu, store: Store, panel: str, layers: Mapping[str, Layer]) -> None:
    """Each action's object name is its layer's, with `highlight_` before it in the submenu."""
    menu.clear()
    state = store.view.layers
    listed = {f"{panel}.{n}": layer for n, layer in layers.items() if layer.applies(store.scene)}

    def add(to: QMenu, name: str, text: str, checked: bool, act: Callable[[bool], object]) -> None:
        action = to.addAction(without_mnemonic(text))
        action.setObjectName(name)
        action.setCheckable(True)
        action.setChecked(checked)
        action.toggled.connect(act)

    def highlight(name: str, on: bool) -> None:
        store.edit_layers(Layers.highlighting, name if on else None)

    for name, layer in listed.items():
        shown = state.shows(name, layer.usual)
        add(menu, name, say(layer.title), shown, partial(switch_layer, store, name))
    menu.addSeparator()
    submenu = menu.findChild(QMenu) or QMenu(tr("Highlight"), menu)
    submenu.clear()
    menu.addMenu(submenu)
    for name, layer in listed.items():
        if name.partition(".")[2] not in CAPTION_LAYERS:
            lit = state.highlighted == name
            add(submenu, f"highlight_{name}", say(layer.title), lit, partial(highlight, name))
    hide_all = menu.addAction(tr("Hide all"), partial(switch_layer, store, panel, False))
    hide_all.setObjectName(f"{panel}_hide_all")
    restore = menu.addAction(tr("As usual"), partial(store.edit_layers, _as_usual, panel, store))
    restore.setObjectName(f"{panel}_as_usual")


def _as_usual(layers: Layers, panel: str, store: Store) -> Layers:
    """Give one panel the layers that it has in this view, and leave the other panels alone."""
    usual = VIEW_LAYERS[store.view.view]

    def merged(now: frozenset[str], then: frozenset[str]) -> frozenset[str]:
        own = {name for name in now | then if name.partition(".")[0] == panel}
        return (now - own) | (then & own)

    return replace(
        layers.hiding(panel),
        shown=merged(layers.shown, usual.shown),
        hidden=merged(layers.hidden, usual.hidden),
    )
