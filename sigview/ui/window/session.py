"""What one window keeps for as long as it is open, whatever becomes of its widgets."""

from PySide6.QtWidgets import QWidget

from sigview.model.document import Document
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.opener import Opener
from sigview.ui.documents.recovery import Recovery
from sigview.ui.export.exporter import Exporter
from sigview.ui.state.playback import Playback
from sigview.ui.state.scheduler import Scheduler
from sigview.ui.state.store import Store
from sigview.ui.state.tasks import Tasks
from sigview.ui.style.language import say
from sigview.ui.widgets import dialogs


class Session:
    def __init__(self, window: QWidget, document: Document) -> None:
        self.store = Store(document, window)
        self.scheduler = Scheduler(self.store, window)
        self.playback = Playback(self.store, lambda: self.scheduler.current, window)
        self.tasks = Tasks(window)
        self.tasks.failed.connect(lambda error: dialogs.tell(window, say(error.message)))
        self.document_controller = DocumentController(window, self.store, self.tasks)
        self.recovery = Recovery(self.store, self.document_controller)
        self.opener = Opener(window, self.store, self.document_controller, self.tasks)
        self.exporter = Exporter(
            window, self.store, self.document_controller, self.tasks, self._settle
        )

    def _settle(self) -> None:
        self.playback.pause()
        self.scheduler.wait()

    def close(self) -> None:
        self.playback.pause()
        for part in (self.scheduler, self.tasks, self.recovery):
            part.close()
