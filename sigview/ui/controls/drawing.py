"""The drawing tools, in the bar above the panels."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sigview.model.drawing import Tool
from sigview.ui.controls.classes import selected_class
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import icon_button, label, row


class DrawingTools(QWidget):
    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__(parent)
        self._store = store
        tips: dict[Tool, str] = {
            "point": tr("Drag handles and pan"),
            "add": tr("Add a point"),
            "spray": tr("Spray points"),
            "move": tr("Move a point"),
            "relabel": tr("Relabel points"),
            "erase": tr("Erase points"),
        }
        self._buttons = {
            tool: icon_button(f"tool_{tool}", tool, tip, partial(store.look, tool=tool))
            for tool, tip in tips.items()
        }
        for button in self._buttons.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)
        self._brush = selected_class(store, "brush", tr("The class to draw with"))
        self._brush.widget.setFixedWidth(theme().px(110))
        policy = self._brush.widget.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the buttons would move as they are clicked
        self._brush.widget.setSizePolicy(policy)
        self.setLayout(row(label(tr("Draw"), "muted"), *self._buttons.values(), self._brush.widget))
        store.changed.connect(self._sync)
        self._sync()

    def _sync(self) -> None:
        store = self._store
        self.setVisible("plane" in store.on_show)
        self._buttons[store.tool].setChecked(True)
        self._brush.widget.setVisible(store.tool in ("add", "spray", "relabel"))
        self._brush.show(self._brush.get(store.snapshot))
