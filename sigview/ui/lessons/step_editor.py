"""Writing a step of a lesson."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from sigview.model.document import MAX_STEPS, Step
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr, translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.notes import NoteView
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import column, label, named


def edit_step(parent: QWidget, store: Store) -> None:
    editor = StepEditor(parent, tr("Edit this step"), store.work.document.title, store.work.step)

    def write() -> None:
        store.commit(store.as_seen().with_step(**editor.texts).keep().titled(editor.lesson.text()))

    editor.accepted.connect(write)


def add_step(parent: QWidget, store: Store) -> None:
    """The scene as it stands becomes a new step."""
    if len(store.work.document.steps) == MAX_STEPS:
        dialogs.tell(parent, tr("A document has from 1 to {limit} steps.", limit=MAX_STEPS))
        return
    editor = StepEditor(parent, tr("Add this scene as a step"), store.work.document.title, Step())

    def write() -> None:
        texts = editor.texts | {"title": editor.texts["title"] or tr("Untitled step")}
        step = replace(store.as_seen().step, **texts)
        store.commit(store.work.add(step).titled(editor.lesson.text()))

    editor.accepted.connect(write)


class StepEditor(QDialog):
    def __init__(self, parent: QWidget, heading: str, lesson: str, step: Step) -> None:
        super().__init__(parent.window())
        named(self, "step_editor", heading).setWindowTitle(heading)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(theme().px(640))
        form = QFormLayout()
        self.lesson = named(QLineEdit(translate(lesson)), "lesson_title", tr("Lesson"))
        self._title = named(QLineEdit(translate(step.title)), "step_title", tr("Title"))
        form.addRow(tr("Lesson"), self.lesson)
        form.addRow(tr("Title"), self._title)
        titles = {
            "note": tr("Note"),
            "task": tr("To try"),
            "question": tr("Question"),
            "answer": tr("Answer"),
        }
        self._boxes: dict[str, QPlainTextEdit] = {}
        for name, title in titles.items():
            box = QPlainTextEdit(translate(getattr(step, name)), tabChangesFocus=True)
            box.setFixedHeight(theme().px(110 if name == "note" else 46))
            self._boxes[name] = named(box, f"step_{name}", title)
            form.addRow(title, box)
        advice = tr("Write formulas in LaTeX, between dollar signs: $\\sigma(z)$.")
        form.addRow("", label(advice, "muted"))
        self._preview = NoteView()
        self._preview.setFixedHeight(theme().px(110))
        form.addRow(tr("Preview"), self._preview)
        self._boxes["note"].textChanged.connect(self._show_preview)
        self._show_preview()
        self._untouched = self.texts
        dialogs.open_with(self, column(form), tr("OK"))
        self._title.setFocus()

    @property
    def texts(self) -> dict[str, str]:
        return {"title": self._title.text()} | {
            n: box.toPlainText() for n, box in self._boxes.items()
        }

    def reject(self) -> None:
        if self.texts == self._untouched:
            super().reject()
            return
        dialogs.ask(
            self,
            "unsaved_note",
            tr("Discard what you have typed?"),
            ("cancel", tr("Keep writing"), dialogs.Role.RejectRole, lambda: None),
            ("discard", tr("Discard"), dialogs.Role.DestructiveRole, super().reject),
        )

    def _show_preview(self) -> None:
        self._preview.set_paragraphs(("", self.texts["note"]))
