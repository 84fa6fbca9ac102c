"""A button that plays a panel's picture through once, without changing the scene."""

from typing import Any

from PySide6.QtCore import QVariantAnimation

from sigview.ui.panel_parts.panel import Panel
from sigview.ui.style.icons import icon
from sigview.ui.widgets.basic import icon_button


class Sweep(QVariantAnimation):
    def __init__(self, panel: Panel[Any], tip: str, milliseconds: int) -> None:
        super().__init__(panel, startValue=0.0, endValue=1.0, duration=milliseconds)
        self._button = icon_button(f"{panel.name}_play", "play", tip, self._toggle)
        panel.tools.addWidget(self._button)
        self.stateChanged.connect(self._show_state)
        self.stateChanged.connect(panel.outdated)
        self.valueChanged.connect(panel.outdated)

    @property
    def progress(self) -> float | None:
        """This runs from 0 to 1 while the picture plays, and is None at rest."""
        return float(self.currentValue()) if self.state() == self.State.Running else None

    def _toggle(self) -> None:
        if self.progress is None:
            self.start()
        else:
            self.stop()

    def _show_state(self) -> None:
        self._button.setIcon(icon("play" if self.progress is None else "pause"))
