"""What one window keeps for as long as it is open, whatever becomes of its widgets."""

from PySide6.QtWidgets import QWidget

from sigview.model.document import Document
from sigview.ui import dialogs
from sigview.ui.exporter import Exporter
from sigview.ui.keeper import Keeper
from sigview.ui.language import say
from sigview.ui.opener import Opener
from sigview.ui.playback import Playback
from sigview.ui.recovery import Recovery
from sigview.ui.refresher import Refresher
from sigview.ui.store import Store
from sigview.ui.tasks import Tasks


class Session:
    def __init__(self, window: QWidget, document: Document) -> None:
        self.store = Store(document, window)
        self.refresher = Refresher(self.store, window)
        self.playback = Playback(self.store, lambda: self.refresher.current, window)
        self.tasks = Tasks(window)
        self.tasks.failed.connect(lambda error: dialogs.tell(window, say(error.message)))
        self.keeper = Keeper(window, self.store, self.tasks)
        self.recovery = Recovery(self.store, self.keeper)
        self.opener = Opener(window, self.store, self.keeper, self.tasks)
        self.exporter = Exporter(window, self.store, self.keeper, self.tasks, self._settle)

    def _settle(self) -> None:
        self.playback.pause()
        self.refresher.wait()

    def close(self) -> None:
        self.playback.pause()
        for part in (self.refresher, self.tasks, self.recovery):
            part.close()
