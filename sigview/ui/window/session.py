"""What one window keeps for as long as it is open, whatever becomes of its widgets."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sigview.messages import InputError
from sigview.model.lessons.document import Document
from sigview.ui.documents.document_controller import DocumentController
from sigview.ui.documents.opener import Opener
from sigview.ui.documents.recovery import Recovery
from sigview.ui.export.exporter import Exporter
from sigview.ui.lessons.presenting import Presenter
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
        self.tasks = Tasks(self.store, window)
        self.presenter = Presenter(window, self.store)
        self.document_controller = controller = DocumentController(window, self.store, self.tasks)
        self.recovery = Recovery(self.store, controller)
        self.opener = Opener(window, self.store, controller, self.tasks)
        self.exporter = Exporter(window, self.store, controller, self.tasks, self._settle)
        for refusal in (self.tasks.failed, self.store.refused):
            refusal.connect(partial(_explain, window))

    def close(self) -> None:
        self.playback.pause()
        for part in (self.scheduler, self.tasks, self.recovery, self.store.cache):
            part.close()

    def _settle(self) -> None:
        self.playback.pause()
        self.scheduler.wait()


def _explain(window: QWidget, error: InputError) -> None:
    dialogs.tell(window, say(error.message))
