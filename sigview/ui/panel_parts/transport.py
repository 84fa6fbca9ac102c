"""The buttons that play a training run."""

from PySide6.QtWidgets import QWidget

from sigview.ui.state.playback import Playback
from sigview.ui.style.icons import icon
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import icon_button, row


class Transport(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self._play = icon_button("play", "play", tr("Play or pause training"), playback.toggle)
        buttons = row(
            icon_button(
                "first_step", "rewind", tr("First training step"), lambda: playback.go_to(0)
            ),
            icon_button(
                "step_back", "back", tr("One training step back"), lambda: playback.step_by(-1)
            ),
            self._play,
            icon_button(
                "step_on", "forward", tr("One training step on"), lambda: playback.step_by(1)
            ),
            icon_button("exact_fit", "end", tr("Back to the exact fit"), playback.back_to_exact),
            spacing=0,
        )
        self.setLayout(buttons)
        playback.toggled.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        self._play.setIcon(icon("pause" if self._playback.playing else "play"))
