"""Plain dialogs. None blocks the program: each calls back, and none parses the user's text."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QBoxLayout, QDialog, QMessageBox, QPlainTextEdit, QWidget

from sigview.ui.style.language import tr
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import button, column, named, row

Role = QMessageBox.ButtonRole


def ask(
    parent: QWidget, name: str, text: str, *choices: tuple[str, str, Role, Callable[[], object]],
    details: str = "",
) -> None:  # fmt: skip
    """Each choice is an object name, a text, a role and an action. The first is the default."""
    box = named(QMessageBox(parent), name, "sigview")
    box.setWindowTitle("sigview")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(details)
    actions: dict[str, Callable[[], object]] = {}
    for choice, words, role, action in choices:
        made = named(box.addButton(words, role), choice, words)
        if not actions:
            box.setDefaultButton(made)
        actions[choice] = action
    box.finished.connect(
        lambda: (chosen := box.clickedButton()) and actions[chosen.objectName()](),
        Qt.ConnectionType.SingleShotConnection,  # A window that closes finishes its dialogs again.
    )
    # Only now may the box go. A file dialog's own event loop would delete it in mid-click.
    box.finished.connect(box.deleteLater)
    box.open()


def tell(parent: QWidget, text: str, details: str = "") -> None:
    ask(parent, "message", text, ("ok", tr("OK"), Role.RejectRole, lambda: None), details=details)


def dialog(parent: QWidget, name: str, title: str) -> QDialog:
    made = named(QDialog(parent), name, title)
    made.setWindowTitle(title)
    made.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return made


def open_with(
    made: QDialog, body: QBoxLayout, accept: str | None = None, others: Sequence[QWidget] = ()
) -> None:
    """Open a dialog with a row of buttons below its body: Close, or else Cancel and `accept`."""
    buttons = [button("reject", tr("Cancel") if accept else tr("Close"), made.reject)]
    if accept:
        buttons.append(button("accept", accept, made.accept))
    layout = column(body, row(*others, None, *buttons, spacing=8), spacing=12)
    layout.setStretch(0, 1)
    layout.setContentsMargins(14, 14, 14, 12)
    made.setLayout(layout)
    buttons[-1].setDefault(True)
    made.resize(
        made.size().expandedTo(made.sizeHint()).boundedTo(made.screen().availableSize() * 0.92)
    )
    made.open()


def show_text(parent: QWidget, name: str, title: str, text: str, *buttons: QWidget) -> None:
    made = dialog(parent, name, title)
    view = named(QPlainTextEdit(text, readOnly=True), f"{name}_text", title)
    view.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    view.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    made.resize(theme().px(760), theme().px(640))
    open_with(made, column(view), others=buttons)
