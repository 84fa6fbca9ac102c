"""The Help menu's two pages."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from sigview.files.examples import EXAMPLES
from sigview.ui.style.language import say, tr
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, label


def shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    control = QKeySequence("Ctrl+1").toString(native).removesuffix("1")  # It is ⌘ on a Mac.
    pairs = [
        ("Tab", tr("Next handle or control")),
        ("← ↑ ↓ →", tr("Move the handle; finer with Shift")),
        (f"{control}← ↑ ↓ →", tr("Pan the plane")),
        ("+  −", tr("Zoom the plane")),
        ("Enter", tr("Draw at the probe")),
        ("Esc", tr("Stop drawing or presenting")),
        (f"{control}1 … 9", tr("Open a lesson")),
    ]
    for action in actions:
        if action.shortcuts() and not action.objectName().startswith("open_lesson"):
            pairs.append((action.shortcut().toString(native), action.iconText()))
    grid, height = QGridLayout(), -(-len(pairs) // 2)
    grid.setHorizontalSpacing(16)
    for number, (keys, text) in enumerate(pairs):
        side, line = divmod(number, height)
        grid.addWidget(label(keys, "muted"), line, 2 * side)
        grid.addWidget(label(text), line, 2 * side + 1)
    dialogs.open_with(
        dialogs.dialog(parent.window(), "shortcuts_sheet", tr("Keyboard shortcuts")), column(grid)
    )


def about(parent: QWidget) -> None:
    from importlib.metadata import version

    paragraphs = [
        f"sigview {version('sigview')}",
        tr("Why the sigmoid is the natural function for classification."),
        *(say(example.credit) for example in EXAMPLES.values() if example.credit),
        tr("The translations are model-written."),
    ]
    dialogs.tell(parent.window(), "\n\n".join(paragraphs))
