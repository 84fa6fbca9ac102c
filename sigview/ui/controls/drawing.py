"""The drawing tools."""

from sigview.model.drawing import Tool
from sigview.ui.controls.classes import selected_class
from sigview.ui.controls.fields import Field
from sigview.ui.controls.section import (
    Section,
)
from sigview.ui.language import tr
from sigview.ui.store import Store
from sigview.ui.widgets import icon_button


def drawing_section(store: Store) -> Section:
    section = Section(store, tr("Draw"))
    tips: dict[Tool, str] = {
        "point": tr("Drag handles and pan"),
        "add": tr("Add a point"),
        "spray": tr("Spray points"),
        "move": tr("Move a point"),
        "relabel": tr("Relabel points"),
        "erase": tr("Erase points"),
    }

    def tool_field(tool: Tool) -> Field:
        def choose() -> None:
            field.edited(lambda tool: store.look(tool=tool), tool)

        widget = icon_button(f"tool_{tool}", tool, tips[tool], choose)
        widget.setCheckable(True)
        field = Field(widget, lambda moment: store.tool == tool, widget.setChecked)
        return field

    section.add(None, *map(tool_field, tips))
    brush = selected_class(store, "brush", tr("The class to draw with"))
    section.add(tr("Class"), brush, when=lambda moment: store.tool in ("add", "spray", "relabel"))
    return section
