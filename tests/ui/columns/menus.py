"""Working the column controls as a user would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.ui.driver import LEFT


def follow(app, *texts):
    """Go down the menu that is open, and click the last entry."""
    menu = QApplication.activePopupWidget()
    for text in texts:
        entries = {action.text(): action for action in menu.actions()}
        assert text in entries, list(entries)
        if submenu := QMenu.menuInAction(entries[text]):
            submenu.aboutToShow.emit()
            menu = submenu
        else:
            QApplication.activePopupWidget().close()
            entries[text].trigger()
    app.settle()


def pick(app, name, *texts):
    QTest.mouseClick(app.reach(name), LEFT)
    follow(app, *texts)


def listed(app):
    """Return each row of the list: its name, whether it is ticked, and its kind."""
    tree = app["columns"]
    items = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return {
        item.text(0): (item.checkState(0) == Qt.CheckState.Checked, item.text(1)[:3])
        for item in items
    }


def tick(app, name, *texts):
    """Click a column's name or, given a menu's texts, its kind."""
    tree = app.reach("columns")
    cell = tree.model().index(list(listed(app)).index(name), int(bool(texts)))
    QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualRect(cell).center())
    follow(app, *texts)
