"""Asking where a file should be written."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs


def choose_target(
    parent: QWidget,
    title: str,
    suggestion: Path,
    kinds: dict[str, str],
    then: Callable[[Path], object],
) -> None:
    """Ask where to save. `kinds` gives each allowed suffix its name."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggestion), ";;".join(filters))
    if not name:
        return
    if Path(name).suffix.lower() in kinds:
        then(Path(name))
        return
    path = Path(name + filters.get(chosen, next(iter(kinds))))
    if not path.exists():
        then(path)
        return
    dialogs.ask(
        parent,
        "replace_file",
        tr("“{name}” already exists. Replace it?", name=path.name),
        ("cancel", tr("Cancel"), dialogs.Role.RejectRole, lambda: None),
        ("replace", tr("Replace"), dialogs.Role.DestructiveRole, lambda: then(path)),
    )
