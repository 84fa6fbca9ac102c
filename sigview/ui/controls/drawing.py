"""The tools for drawing points in the plane."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup

from sigview.model.state.view_state import Tool
from sigview.ui.controls.classes import selected_class
from sigview.ui.controls.fields import Field
from sigview.ui.controls.section import Section, Services, showing
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import holder, icon_button, named, row


def drawing_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "drawing", tr("Draw points"), showing("plane"))
    tips: dict[Tool, str] = {
        "point": tr("Drag handles and pan"),
        "add": tr("Add a point"),
        "spray": tr("Spray points"),
        "move": tr("Move a point"),
        "relabel": tr("Relabel points"),
        "erase": tr("Erase points"),
    }
    buttons = {
        tool: icon_button(f"tool_{tool}", tool, tip, partial(store.look, tool=tool))
        for tool, tip in tips.items()
    }
    tools = named(holder(row(*buttons.values())), "tools", tr("Tools"))
    group = QButtonGroup(tools)
    for button in buttons.values():
        button.setCheckable(True)
        group.addButton(button)
    section.add(None, Field(tools, lambda s: s.view.tool, lambda t: buttons[t].setChecked(True)))
    section.add(tr("Draw with"), selected_class(store, "brush", tr("The class to draw with")))
    return section
