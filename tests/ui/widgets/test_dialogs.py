import shiboken6
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from sigview.ui.widgets import dialogs


def delete_what_is_due():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_question_outlives_the_file_dialog_that_its_answer_opens(qtbot):
    qtbot.addWidget(parent := QWidget())
    alive = []

    def save():
        delete_what_is_due()  # The event loop of the system's file dialog does this.
        alive.append(shiboken6.isValid(box))

    dialogs.ask(parent, "question", "Save?", ("save", "Save", dialogs.Role.AcceptRole, save))
    box = parent.findChild(QMessageBox)
    box.defaultButton().click()
    delete_what_is_due()
    assert (alive, shiboken6.isValid(box)) == ([True], False)
