"""The band above the panels that shows a lesson's step."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from sigview.ui.lessons.step_editor import edit_step
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr, translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.notes import NoteView
from sigview.ui.widgets.basic import button, column, icon_button, label, row
from sigview.ui.widgets.guard import guarded


class TextBand(QFrame):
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
        store.changed.connect(self._sync)
        self._sync()

    def turn(self, by: int) -> None:
        self.store.go_to(self.store.work.index + by)

    def toggle_answer(self) -> None:
        self.store.look(revealed=not self.store.revealed)

    def _sync(self) -> None:
        work, revealed = self.store.work, self.store.revealed
        step, count = work.step, len(work.document.steps)
        if (state := (step.texts, work.index, count, work.document.title, revealed)) == self._state:
            return
        self._state = state
        self.setVisible(work.document.is_lesson)
        title, note, task, question, answer = map(translate, step.texts)
        self.title.setText(title)
        self._place.setText(f"{work.index + 1} / {count}")
        self._back.setEnabled(work.index > 0)
        self._on.setEnabled(work.index < count - 1)
        self._reveal.setVisible(bool(answer))
        self._reveal.setText(tr("Hide answer") if revealed else tr("Show answer"))
        self.note.set_paragraphs(("", note))
        last = (tr("Answer:"), answer if revealed else "")
        self.prompts.set_paragraphs((tr("Try:"), task), (tr("Question:"), question), last)
        self.prompts.setVisible(bool(task or question or answer))
        self._fit()

    def _fit(self) -> None:
        """As tall as the text, within reason; beyond that the text scrolls."""
        if layout := self.layout():
            layout.activate()
        views = [view for view in (self.note, self.prompts) if view.isVisibleTo(self)]
        needed = max(theme().px(58), *(view.height_needed() for view in views))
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

    @guarded
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()
