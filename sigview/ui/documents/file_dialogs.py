"""Asking which file to read, or where to write one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sigview.files.writing import readable
from sigview.ui.style import preferences
from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs


def choose_source(parent: QWidget, title: str, documents: bool = True) -> Path | None:
    tables = "*.csv *.tsv *.txt *.dat *.data *.xlsx"
    kind = tr("Tables and documents") if documents else tr("Tables")
    filters = f"{kind} ({tables}{' *.sigview' * documents});;" + tr("All files") + " (*)"
    folder = next((path.parent for path in preferences.recent_files()), Path())
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), filters)
    return Path(name) if name else None


def choose_target(
    parent: QWidget,
    title: str,
    suggestion: Path,
    kinds: dict[str, str],
    then: Callable[[Path], object],
) -> None:
    """Ask where to save. `kinds` gives each allowed suffix its name."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(
        parent, title, readable(str(suggestion)), ";;".join(filters)
    )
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
