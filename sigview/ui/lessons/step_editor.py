"""The dialog in which a step's words are written, and its controls chosen."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabWidget,
    QWidget,
)

from sigview.model.lessons import live_numbers
from sigview.model.lessons.document import MAX_CONTROLS, Step
from sigview.model.state.snapshot import Snapshot
from sigview.ui.controls.fields import combo
from sigview.ui.lessons.derivation_editor import DerivationEditor
from sigview.ui.lessons.paragraphs import paragraphs_of
from sigview.ui.style.language import say, tr, translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.live_words import words_for
from sigview.ui.typesetting.notes import NoteView
from sigview.ui.widgets import dialogs
from sigview.ui.widgets.basic import button, column, holder, label, named, row, without_mnemonic

_PREVIEW_DELAY_MS = 150
_LONGEST_WORD = 2000  # Qt takes far too long to look for a place to break a longer one.


class StepEditor(QDialog):
    edited = Signal()

    def __init__(
        self,
        parent: QWidget,
        heading: str,
        lesson: str,
        step: Step,
        reveal: int,
        snapshot: Snapshot,
        controls: dict[str, str],
    ) -> None:
        """The note that it edits is that of the reveal, or the step's own for reveal 0."""
        super().__init__(parent.window())
        named(self, "step_editor", heading).setWindowTitle(heading)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(theme().px(700))
        self._original, self._reveal, self._snapshot = step, reveal, snapshot
        self._preview, self._timer = NoteView(), QTimer(self, singleShot=True)
        self._preview.setFixedHeight(theme().px(100))
        self._timer.timeout.connect(self._show_preview)
        self.edited.connect(partial(self._timer.start, _PREVIEW_DELAY_MS))
        self.tabs = named(QTabWidget(), "step_tabs", heading)
        self.tabs.addTab(self._words_page(lesson, controls), tr("Words"))
        self.derivation = DerivationEditor(snapshot, step)
        self.derivation.changed.connect(self.edited)
        self.tabs.addTab(self.derivation, tr("Derivation"))
        self._untouched = self.step, self.lesson.text()
        self._show_preview()
        dialogs.open_with(self, column(self.tabs), tr("OK"))
        (self._boxes["note"] if reveal else self._title).setFocus()

    @property
    def step(self) -> Step:
        """This is the step as it has now been written."""
        texts = {name: box.toPlainText() for name, box in self._boxes.items()}
        step = self.derivation.step
        if self._reveal:
            step = step.with_reveal(self._reveal, note=texts.pop("note"))
        chosen = dict.fromkeys(filter(None, (box.currentData() for box in self._controls)))
        return replace(step, title=self._title.text(), controls=tuple(chosen), **texts)

    def reject(self) -> None:
        if (self.step, self.lesson.text()) == self._untouched:
            super().reject()
            return
        dialogs.ask(
            self,
            "unsaved_note",
            tr("Discard what you have typed?"),
            ("cancel", tr("Keep writing"), dialogs.Role.RejectRole, lambda: None),
            ("discard", tr("Discard"), dialogs.Role.DestructiveRole, super().reject),
        )

    def _words_page(self, lesson: str, controls: dict[str, str]) -> QWidget:
        step, reveal, form = self._original, self._reveal, QFormLayout()
        self.lesson = self._add_line(form, "lesson_title", tr("Lesson"), lesson)
        self._title = self._add_line(form, "step_title", tr("Title"), step.title)
        note = step.reveals[reveal - 1].note if reveal else step.note
        note_title = tr("Note of reveal {number}", number=reveal) if reveal else tr("Note")
        self._boxes = {"note": self._add_box(form, "note", note_title, note, 84)}
        if reveal:
            self._boxes["note"].setPlaceholderText(tr("Leave this empty to keep the last words."))
        advice = tr("Write a formula as $\\sigma(z)$, or as $$\\sigma(z)$$ on a line of its own.")
        form.addRow("", row(label(advice, "muted"), None, self._live_number_button()))
        titles = {"task": tr("To try"), "question": tr("Question"), "answer": tr("Answer")}
        for name, title in titles.items():
            self._boxes[name] = self._add_box(form, name, title, getattr(step, name), 42)
        self._controls = [self._control_choice(place, controls) for place in range(MAX_CONTROLS)]
        form.addRow(tr("Controls on stage"), row(*self._controls))
        form.addRow(tr("Preview"), self._preview)
        page = holder(column(form))
        page.setContentsMargins(8, 8, 8, 4)
        return page

    def _add_line(self, form: QFormLayout, name: str, title: str, text: str) -> QLineEdit:
        line = named(QLineEdit(translate(text)), name, title)
        line.textChanged.connect(self.edited)
        form.addRow(title, line)
        return line

    def _add_box(
        self, form: QFormLayout, name: str, title: str, text: str, height: int
    ) -> QPlainTextEdit:
        box = named(QPlainTextEdit(tabChangesFocus=True), f"step_{name}", title)
        box.document().contentsChange.connect(partial(_choose_wrapping, box))
        box.setPlainText(translate(text))
        box.setFixedHeight(theme().px(height))
        box.textChanged.connect(self.edited)
        form.addRow(title, box)
        return box

    def _control_choice(self, place: int, controls: dict[str, str]) -> QComboBox:
        box = combo(f"step_control_{place + 1}", tr("Controls on stage"))
        own = self._original.controls
        for name, title in ({"": tr("none")} | {name: name for name in own} | controls).items():
            box.addItem(title, name)
        box.setCurrentIndex(box.findData((*own, *[""] * MAX_CONTROLS)[place]))
        box.currentIndexChanged.connect(self.edited)
        return box

    def _live_number_button(self) -> QWidget:
        made, menu = button("insert_live_number", tr("Insert a live number"), int), QMenu(self)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The text box keeps its cursor.
        made.setAutoDefault(False)
        for title, group in live_numbers.GROUPS:
            submenu = menu.addMenu(say(title))
            for name, number in group.items():
                self._offer(submenu, name, say(number.description))
        made.setMenu(menu)
        return made

    def _offer(self, menu: QMenu, name: str, description: str) -> None:
        """A number with an entry for each term or class gets a menu of its own."""
        variants = list(live_numbers.variants(name, self._snapshot.scene))
        if len(variants) > 1:
            menu = menu.addMenu(description)
            menu.setStyleSheet("menu-scrollable: 1")
        for variant in variants:
            text = without_mnemonic(variant if len(variants) > 1 else f"{description}\t{variant}")
            menu.addAction(text, partial(self._insert, variant)).setObjectName(f"live_{variant}")

    def _insert(self, name: str) -> None:
        focus = self.focusWidget()
        box = focus if isinstance(focus, QPlainTextEdit) else self._boxes["note"]
        box.insertPlainText("{{" + name + "}}")

    def _show_preview(self) -> None:
        words = self.step.words_at(self._reveal)
        self._preview.set_paragraphs(*paragraphs_of(words))
        self._preview.set_words(words_for(self._snapshot, *words))


def _choose_wrapping(box: QPlainTextEdit, *_: int) -> None:
    longest = max(map(len, box.toPlainText().split()), default=0)
    modes = QTextOption.WrapMode
    wanted = modes.WrapAnywhere if longest > _LONGEST_WORD else modes.WrapAtWordBoundaryOrAnywhere
    if wanted != box.wordWrapMode():
        box.setWordWrapMode(wanted)
