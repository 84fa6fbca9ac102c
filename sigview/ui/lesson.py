"""The band above the panels that shows a lesson's step, and the dialog that writes one."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from sigview.model.document import MAX_STEPS, Step
from sigview.ui import dialogs
from sigview.ui.language import tr, translate
from sigview.ui.notes import NoteView
from sigview.ui.store import Store
from sigview.ui.theme import theme
from sigview.ui.widgets import button, column, icon_button, label, named, row


class LessonBand(QFrame):
    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("lesson")
        self.store = store
        self.title, self._place = label(role="title"), label(role="muted")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.note, self.prompts = NoteView(), NoteView()
        self._reveal = button("reveal_answer", tr("Show answer"), self.toggle_answer)
        self._back = icon_button(
            "previous_step", "back", tr("Previous step"), lambda: self.turn(-1)
        )
        self._on = icon_button("next_step", "forward", tr("Next step"), lambda: self.turn(1))
        edit = icon_button(
            "edit_step", "edit", tr("Edit this step…"), lambda: edit_step(self, store)
        )
        reset = button("reset_step", tr("Reset"), store.reset)
        header = row(
            self.title, self._reveal, reset, edit, self._back, self._place, self._on, spacing=6
        )
        header.setStretch(0, 1)
        texts = row(self.note, self.prompts, spacing=18)
        texts.setStretch(0, 11)
        texts.setStretch(1, 10)
        layout = column(header, texts, spacing=2)
        layout.setContentsMargins(12, 6, 8, 4)
        self.setLayout(layout)
        self._state: object = None
        self.revealed = False
        store.changed.connect(self._sync)
        store.framed.connect(self._conceal)
        self._sync()

    def turn(self, by: int) -> None:
        self.store.go_to(self.store.work.index + by)

    def toggle_answer(self) -> None:
        self.revealed = not self.revealed
        self._sync()

    def _conceal(self) -> None:
        self.revealed = False

    def _sync(self) -> None:
        work = self.store.work
        step, count = work.step, len(work.document.steps)
        if (
            state := (step.texts, work.index, count, work.document.title, self.revealed)
        ) == self._state:
            return
        self._state = state
        self.setVisible(work.document.is_lesson)
        title, note, task, question, answer = map(translate, step.texts)
        self.title.setText(title)
        self._place.setText(f"{work.index + 1} / {count}")
        self._back.setEnabled(work.index > 0)
        self._on.setEnabled(work.index < count - 1)
        self._reveal.setVisible(bool(answer))
        self._reveal.setText(tr("Hide answer") if self.revealed else tr("Show answer"))
        self.note.set_paragraphs(("", note))
        last = (tr("Answer:"), answer if self.revealed else "")
        self.prompts.set_paragraphs((tr("Try:"), task), (tr("Question:"), question), last)
        self.prompts.setVisible(bool(task or question or answer))
        self._fit()

    def _fit(self) -> None:
        """As tall as the text, within reason; beyond that the text scrolls."""
        if layout := self.layout():
            layout.activate()
        views = [view for view in (self.note, self.prompts) if view.isVisibleTo(self)]
        needed = max(theme().px(76), *(view.height_needed() for view in views))
        room = int(0.33 * self.window().height())
        for view in views:
            view.setFixedHeight(min(needed, room))
            scrolls = needed > room
            view.setVerticalScrollBarPolicy(
                Qt.ScrollBarPolicy.ScrollBarAsNeeded
                if scrolls
                else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            )
            view.setFocusPolicy(Qt.FocusPolicy.TabFocus if scrolls else Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()


def edit_step(parent: QWidget, store: Store) -> None:
    def write(texts: dict[str, str]) -> None:
        title = texts.pop("lesson")
        store.commit(store.as_seen().with_step(**texts).keep().titled(title))

    _ask_texts(parent, tr("Edit this step"), store.work.document.title, store.work.step, write)


def add_step(parent: QWidget, store: Store) -> None:
    """The scene as it stands becomes a new step."""

    def write(texts: dict[str, str]) -> None:
        texts["title"] = texts["title"] or tr("Untitled step")
        title = texts.pop("lesson")
        store.commit(store.work.add(replace(store.as_seen().step, **texts)).titled(title))

    if len(store.work.document.steps) < MAX_STEPS:
        _ask_texts(parent, tr("Add this scene as a step"), store.work.document.title, Step(), write)
    else:
        dialogs.tell(parent, tr("A document has from 1 to {limit} steps.", limit=MAX_STEPS))


def _ask_texts(
    parent: QWidget, heading: str, lesson: str, step: Step, then: Callable[[dict[str, str]], object]
) -> None:
    made, form = dialogs.dialog(parent.window(), "step_editor", heading), QFormLayout()
    name_box = named(QLineEdit(translate(lesson)), "lesson_title", tr("Lesson"))
    form.addRow(tr("Lesson"), name_box)
    title = named(QLineEdit(translate(step.title)), "step_title", tr("Title"))
    form.addRow(tr("Title"), title)
    boxes: dict[str, QPlainTextEdit] = {}
    for name, text in (
        ("note", tr("Note")),
        ("task", tr("To try")),
        ("question", tr("Question")),
        ("answer", tr("Answer")),
    ):
        boxes[name] = named(
            QPlainTextEdit(translate(getattr(step, name)), tabChangesFocus=True),
            f"step_{name}",
            text,
        )
        boxes[name].setFixedHeight(theme().px(110 if name == "note" else 46))
        form.addRow(text, boxes[name])
    preview = NoteView()
    preview.setFixedHeight(theme().px(110))
    form.addRow(
        "", label(tr("Write formulas in LaTeX, between dollar signs: $\\sigma(z)$."), "muted")
    )
    form.addRow(tr("Preview"), preview)

    def show_preview() -> None:
        preview.set_paragraphs(("", boxes["note"].toPlainText()))

    boxes["note"].textChanged.connect(show_preview)
    show_preview()
    made.accepted.connect(
        lambda: then(
            {"lesson": name_box.text(), "title": title.text()}
            | {name: box.toPlainText() for name, box in boxes.items()}
        )
    )
    made.setMinimumWidth(theme().px(640))
    dialogs.open_with(made, column(form), tr("OK"))
    title.setFocus()
