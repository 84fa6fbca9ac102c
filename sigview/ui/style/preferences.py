"""What is remembered between runs, and the appearance that all windows share."""

import os
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from sigview.messages import LANGUAGES
from sigview.ui.style import theme
from sigview.ui.style.language import set_language, system_language

ZOOMS = (0.8, 0.9, 1.0, 1.1, 1.25, 1.4, 1.6, 1.8, 2.0)
STAGE_ZOOMS = (0.8, 0.9, 1.0, 1.08, 1.16)  # Any more would leave the plots too little room.
_RECENT = 8
_TYPES: dict[str, Any] = {
    "scheme": str,
    "language": str,
    "zoom": float,
    "recent": list[str],
    "geometry": bytes,
    "splitters": dict[str, list[int]],
}

T = TypeVar("T")


def chosen_home() -> Path | None:
    """Return the folder that SIGVIEW_HOME names in place of the system's own, if it is set."""
    return Path(home) if (home := os.environ.get("SIGVIEW_HOME")) else None


def settings() -> QSettings:
    if home := chosen_home():
        return QSettings(str(home / "sigview.ini"), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "sigview", "sigview")


def recall(name: str, default: T) -> T:
    """A remembered value, unless it is missing or damaged."""
    try:
        return msgspec.json.decode(str(settings().value(name, "", str)), type=_TYPES[name])  # type: ignore[no-any-return]
    except msgspec.DecodeError:
        return default


def remember(name: str, value: object) -> None:
    settings().setValue(name, msgspec.json.encode(value).decode())


def recent_files() -> list[Path]:
    return [Path(name) for name in recall("recent", list[str]())]


def add_recent_file(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    # A name that is not valid Unicode cannot be stored.
    remember("recent", [str(path) for path in paths if str(path).isprintable()][:_RECENT])


class Appearance(QObject):
    """Windows make their widgets again when it changes."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(QApplication.instance())
        self.scheme: str = recall("scheme", "system")
        self.language: str = recall("language", "system")
        self.zoom = min(ZOOMS, key=lambda zoom: abs(zoom - recall("zoom", 1.0)))
        self.stage_scale: float | None = None  # It is None unless presenting.
        self.stage_zoom = 1.0
        QApplication.setStyle("Fusion")
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply)

    def choose(self, **choices: object) -> None:
        """Change something, now and for later runs."""
        for name, value in choices.items():
            setattr(self, name, value)
            remember(name, value)
        self.apply()

    def zoom_by(self, notches: int) -> None:
        """Presenting has a zoom of its own, which is not remembered."""
        if self.stage_scale is None:
            self.choose(zoom=_stepped(ZOOMS, self.zoom, notches))
        else:
            self.stage_zoom = _stepped(STAGE_ZOOMS, self.stage_zoom, notches)
            self.apply()

    def present(self, screen_height: int | None) -> None:
        """Use larger type, for a full screen of this height. None ends that."""
        self.stage_scale = screen_height and theme.STAGE_SCALE * max(screen_height / 720, 1)
        self.apply()

    def apply(self) -> None:
        system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if self.scheme == "system" else self.scheme == "dark"
        if self.stage_scale is None:
            theme.set_theme(dark, self.zoom)
        else:
            theme.set_theme(dark, self.stage_scale, presenting=True, zoom=self.stage_zoom)
        set_language(self.language if self.language in LANGUAGES else system_language())
        QApplication.setPalette(theme.palette())
        self.changed.emit()


def _stepped(zooms: tuple[float, ...], zoom: float, notches: int) -> float:
    """No notches at all means back to the usual size."""
    return zooms[min(max(zooms.index(zoom) + notches, 0), len(zooms) - 1)] if notches else 1.0


@cache
def appearance() -> Appearance:
    return Appearance()
