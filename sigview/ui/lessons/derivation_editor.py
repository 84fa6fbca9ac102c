"""Writing the lines of a step's derivation, from a template or from nothing."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from sigview.model.lessons import live_numbers
from sigview.model.lessons.derivations import DERIVATIONS
from sigview.model.lessons.derivations.staging import line_by_line, with_derivation
from sigview.model.lessons.document import Step
from sigview.model.lessons.markup import MAX_FORMULA_LENGTH
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import MAX_DERIVATION_LINES, DerivationLine
from sigview.ui.style.language import say, tr, translate
from sigview.ui.style.theme import theme
from sigview.ui.typesetting.derivation_view import DerivationView, live_names_in
from sigview.ui.typesetting.live_words import spelled
from sigview.ui.typesetting.roles import role_colours
from sigview.ui.widgets.basic import button, column, holder, label, named, row, without_mnemonic

_PAUSE_MS = 250  # The preview waits this long for the typing to stop.


class DerivationEditor(QWidget):
    changed = Signal()

    def __init__(self, snapshot: Snapshot, step: Step) -> None:
        """The preview quotes the snapshot's numbers."""
        super().__init__()
        self._snapshot, self._step, self._lines = snapshot, step, list(step.view.derivation)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._show_preview)
        self._templates = named(QPushButton(tr("Template")), "derivation_templates", tr("Template"))
        self._templates.setMenu(menu := QMenu(self._templates))
        for name, derivation in DERIVATIONS.items():
            action = menu.addAction(
                without_mnemonic(say(derivation.title)), partial(self._use, name)
            )
            action.setObjectName(f"template_{name}")
        menu.aboutToShow.connect(self._offer_templates)
        self._add = button("add_line", tr("Add a line"), lambda: self._insert(len(self._lines)))
        advice = tr(
            "Lines are aligned at their equals signs. Strike a term out with \\cancel, and colour "
            "it with \\textcolor and a role: positive, negative or model."
        )
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFixedHeight(theme().px(150))
        self._scroll.setMinimumWidth(theme().px(820))
        self.preview = named(DerivationView(), "derivation_preview", tr("Preview"))
        self.preview.setMinimumHeight(theme().px(190))
        title = tr("Reveal the lines one at a time")
        self._in_turn = named(QCheckBox(title), "line_by_line", title)
        self._in_turn.toggled.connect(self.changed)
        tools = row(self._templates, self._add, None, self._in_turn, spacing=8)
        self.setLayout(column(tools, self._scroll, label(advice, "muted", wrap=True), self.preview))
        self.setContentsMargins(8, 8, 8, 4)
        self._in_turn.setVisible(not step.reveals)  # It would overwrite those that were made.
        for each in (self._templates, self._add):
            each.setAutoDefault(False)
        self._make_rows()

    @property
    def lines(self) -> tuple[DerivationLine, ...]:
        """Lines with nothing in them are left out."""
        return tuple(line for line in self._lines if line != DerivationLine(""))

    @property
    def step(self) -> Step:
        """This is the step with the lines as they now stand."""
        step = with_derivation(self._step, self.lines)
        return line_by_line(step) if self._in_turn.isChecked() else step

    def _with(self, name: str) -> tuple[DerivationLine, ...]:
        """A template takes the place of another, but goes below anything that was typed."""
        untouched = any(self.lines == each.lines for each in DERIVATIONS.values())
        return (() if untouched else self.lines) + DERIVATIONS[name].lines

    def _offer_templates(self) -> None:
        for name, action in zip(DERIVATIONS, self._templates.menu().actions(), strict=True):
            action.setEnabled(len(self._with(name)) <= MAX_DERIVATION_LINES)

    def _use(self, name: str) -> None:
        self._lines = list(self._with(name))
        self._make_rows()

    def _insert(self, place: int) -> None:
        self._lines.insert(place, DerivationLine(""))
        self._make_rows()
        if field := self._scroll.findChild(QLineEdit, f"line_{place + 1}_formula"):
            field.setFocus()
            QTimer.singleShot(0, field, lambda: self._scroll.ensureWidgetVisible(field))

    def _remove(self, place: int) -> None:
        del self._lines[place]
        self._make_rows()

    def _edit(self, place: int, field: str, text: str) -> None:
        self._lines[place] = replace(self._lines[place], **{field: text})
        self._pause.start()
        self.changed.emit()

    def _make_rows(self) -> None:
        if old := self._scroll.takeWidget():
            old.deleteLater()  # One of its buttons may be the one that is being clicked.
        has_room = len(self._lines) < MAX_DERIVATION_LINES
        rows = (self._row(place, has_room) for place in range(len(self._lines)))
        self._scroll.setWidget(holder(column(*rows, None, spacing=2)))
        self._add.setEnabled(has_room)
        self._show_preview()
        self.changed.emit()

    def _row(self, place: int, has_room: bool) -> QWidget:
        """Only what is typed changes a line, so an untouched one keeps its translations."""
        name, layout = f"line_{place + 1}", row(spacing=2)
        for field, title, share in (
            ("formula", tr("Formula, in LaTeX"), 5),
            ("reason", tr("Reason"), 3),
            ("value", tr("Numbers"), 2),
        ):
            text = getattr(self._lines[place], field)
            box = QLineEdit(text if field == "formula" else translate(text), placeholderText=title)
            box.setMaxLength(max(MAX_FORMULA_LENGTH, len(box.text())))
            box.setCursorPosition(0)
            box.textEdited.connect(partial(self._edit, place, field))
            layout.addWidget(named(box, f"{name}_{field}", title), share)
        for verb, sign, tip, act, enabled in (
            ("insert", "+", tr("Insert a line above"), self._insert, has_room),
            ("remove", "−", tr("Remove this line"), self._remove, True),
        ):
            tool = named(QToolButton(), f"{name}_{verb}", tip)
            tool.setText(sign)
            tool.setToolTip(tip)
            tool.setEnabled(enabled)
            tool.clicked.connect(lambda _=False, act=act: act(place))
            layout.addWidget(tool)
        return holder(layout)

    def _show_preview(self) -> None:
        scene, names = self._snapshot.scene, live_names_in(self.lines)
        words = spelled(live_numbers.read(self._snapshot, names))
        self.preview.set(self.lines, words, role_colours(scene.positive, scene.negative))
