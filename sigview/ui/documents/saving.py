"""Writing files safely, and asking where."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile
from PySide6.QtWidgets import QFileDialog, QWidget

from sigview.messages import InputError
from sigview.ui.style.language import tr
from sigview.ui.widgets import dialogs


def write_file(path: Path, content: bytes) -> None:
    """All or nothing: a full disk or a kill leaves the old file whole."""
    file = QSaveFile(str(path))
    written = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) == len(content)
    if not (written and file.flush() and file.commit()):
        raise InputError(
            "“{name}” could not be written: {reason}. Nothing was changed.",
            name=path.name,
            reason=file.errorString(),
        )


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
