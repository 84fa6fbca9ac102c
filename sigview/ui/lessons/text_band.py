"""The band above the panels that shows a lesson's words, with the scene's numbers in them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton, QWidget

from sigview.messages import InputError
from sigview.model.lessons import live_numbers
from sigview.model.state.snapshot import Snapshot
from sigview.ui.lessons.paragraphs import paragraphs_of
from sigview.ui.state.store import Store
from sigview.ui.style.language import tr, translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.formula import Allowance
from sigview.ui.typesetting.live_words import spelled
from sigview.ui.typesetting.notes import NoteView
from sigview.ui.typesetting.prose import Prose
from sigview.ui.typesetting.roles import role_colours
from sigview.ui.widgets.basic import button, column, icon_button, label, row

_MOST_OF_WINDOW = 0.27  # The words take no more of the height; beyond that they scroll.
_WIDE_NUMBER = "−0.000"


class TextBand(QFrame):
    outdated = Signal()  # It shows other words, whose numbers have yet to be read.

    def __init__(self, store: Store, turn_lesson: Callable[[int], object], parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("lesson")
        self.store, self._turn_lesson = store, turn_lesson
        self.title, self._place = label(role="lesson_title"), label(role="muted")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.note = NoteView()
        self._answer = button("reveal_answer", tr("Show answer"), self.toggle_answer)
        self._return = button("end_detour", tr("Back to the lesson"), partial(self.turn, 1))
        reset = button("reset_step", tr("Reset"), store.reset)
        self.editing_menu = QMenu(self)
        edit = icon_button("edit_step", "edit", tr("Edit this lesson"), int)
        edit.setMenu(self.editing_menu)
        edit.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        back = icon_button("previous_step", "back", tr("Back"), partial(self.turn, -1))
        on = icon_button("next_step", "forward", tr("Next"), partial(self.turn, 1))
        tools = self._return, self._answer, reset, edit
        header = row(self.title, *tools, back, self._place, on, spacing=6)
        header.setStretch(0, 1)
        layout = column(header, self.note, spacing=0)
        layout.setContentsMargins(12, 3, 8, 1)
        self.setLayout(layout)
        edit.setVisible(not store.presenting)
        self._state: object = None
        store.changed.connect(self._sync)
        self._sync()

    def turn(self, by: int) -> None:
        if not self.store.turn(by):
            self._turn_lesson(by)

    def toggle_answer(self) -> None:
        store = self.store
        if (step := store.session.step).answer:
            store.show_reveal(len(step.reveals), not store.answered)

    def toggle_words(self) -> None:
        self.store.words_hidden = not self.store.words_hidden
        self.store.announce()

    def _sync(self) -> None:
        store, session = self.store, self.store.session
        step, count = session.step, len(session.open_steps)
        state = step.texts, session.index, count, store.reveal, store.answered, store.words_hidden
        if (state, session.is_lesson, store.on_detour) == self._state:
            return
        self._state = state, session.is_lesson, store.on_detour
        self.setVisible(session.is_lesson and not store.words_hidden)
        self.title.setText(translate(step.title))
        dots = "●" * (store.reveal + 1) + "○" * (len(step.reveals) - store.reveal)
        self._place.setText(f"{session.index + 1} / {count}" + f"  {dots}" * bool(step.reveals))
        self._return.setVisible(store.on_detour)
        self.note.setVisible(not store.on_detour)
        self._answer.setVisible(bool(step.answer and store.words.question) and not store.on_detour)
        self._answer.setText(tr("Hide answer") if store.answered else tr("Show answer"))
        self.note.set_paragraphs(*paragraphs_of(store.words), size=theme().prose_px)
        self._fit()
        self.outdated.emit()

    def _fit(self) -> None:
        """Be as tall as the step's longest turn, so that reveals do not move the plots."""
        if self.isHidden() or self.note.isHidden():
            return
        if layout := self.layout():
            layout.activate()
        step, width = self.store.session.step, self.note.width()
        turns = [step.words_at(reveal) for reveal in range(len(step.reveals) + 1)]
        turns.append(step.words_at(len(step.reveals), answered=True))
        needed, room, allowance = 0.0, _MOST_OF_WINDOW * self.window().height(), Allowance()
        for words in dict.fromkeys(turns):
            prose = Prose(paragraphs_of(words), theme().prose_px, allowance=allowance)
            prose.set_words(dict.fromkeys(prose.names, _WIDE_NUMBER))
            needed = max(needed, prose.height(width) + 5)
            if needed > room:
                break
        self.note.setFixedHeight(round(min(needed, room)))
        self.note.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if needed > room else Qt.FocusPolicy.NoFocus
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    # The scheduler keeps the quoted numbers up to date, as it does a panel.

    def effort(self, snapshot: Snapshot) -> int:
        return 4 if self.note.prose.names else 0

    def job(self, snapshot: Snapshot) -> Callable[[], Any]:
        return partial(live_numbers.read, snapshot, self.note.prose.names)

    def deliver(self, snapshot: Snapshot, data: Any) -> None:
        if not isinstance(data, InputError):
            colours = role_colours(snapshot.scene.positive, snapshot.scene.negative)
            self.note.set_words(spelled(data), colours)

    def catching_up(self, behind: bool) -> None:
        pass
