"""The controls that a step's task needs, lent by the side bar so that presenting keeps them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QLabel, QRadioButton, QSizePolicy, QSlider, QWidget

from sigview.model.state.snapshot import Snapshot
from sigview.ui.controls.section import TITLE_WIDTH, Line, Section
from sigview.ui.style.theme import theme
from sigview.ui.widgets.basic import row

_FIELD_WIDTH, _SLIDER_WIDTH = 170, 280
_ALL_FIELDS = 440  # The lines on the stage share this width.


class StageControls(QWidget):
    def __init__(self, sections: Sequence[Section]) -> None:
        super().__init__()
        self.setObjectName("stage_controls")
        self._homes = {line: section for section in sections for line in section.lines if line.name}
        self._names: tuple[str, ...] = ()
        self.lines: list[Line] = []
        self._row = row(spacing=theme().px(18))
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.hide()

    def choices(self, snapshot: Snapshot) -> dict[str, str]:
        """Return the name and the title of each line that a step of this scene could show."""
        found = {}
        for line, section in self._homes.items():
            if line in self.lines or (section.when(snapshot) and line.when(snapshot)):
                line.sync(snapshot)  # A feature's line has the feature's name for its title.
                own = line.title_widget.text() if isinstance(line.title_widget, QLabel) else ""
                found[line.name] = f"{section.title}: {own or line.title}"
        return found

    def show_lines(self, names: tuple[str, ...]) -> None:
        if names == self._names:
            return
        while self.lines:
            self._give_back(self.lines.pop())
        self._names = names
        self.lines = [line for name in names for line in self._homes if line.name == name]
        for line in self.lines:
            self._borrow(line)
        self.setVisible(bool(self.lines))

    def _borrow(self, line: Line) -> None:
        line.fill()
        line.shown = None
        self._row.addWidget(line.widget)
        has_list = _lay_out_list(line, QBoxLayout.Direction.LeftToRight)
        if isinstance(title := line.title_widget, QLabel):
            title.setWordWrap(False)
            width = round(theme().text_width(title.text())) + theme().px(6)
            title.setFixedWidth(width if title.text() else theme().px(TITLE_WIDTH))
            widest = _SLIDER_WIDTH if line.widget.findChild(QSlider) else _FIELD_WIDTH
            field = min(widest, _ALL_FIELDS // len(self.lines))
            if not has_list:
                line.widget.setFixedWidth(title.width() + theme().px(field))

    def _give_back(self, line: Line) -> None:
        section = self._homes[line]
        earlier = section.lines[: section.lines.index(line)]
        section.body.insertWidget(sum(each not in self.lines for each in earlier), line.widget)
        line.shown = None
        _lay_out_list(line, QBoxLayout.Direction.TopToBottom)
        line.widget.setMinimumWidth(0)
        line.widget.setMaximumWidth(self.maximumWidth())
        if isinstance(title := line.title_widget, QLabel):
            title.setWordWrap(True)
            title.setFixedWidth(theme().px(TITLE_WIDTH))


def _lay_out_list(line: Line, direction: QBoxLayout.Direction) -> bool:
    """The stage is one line high, so radio buttons lie across it. Return whether there are any."""
    button = line.widget.findChild(QRadioButton)
    group = button.parentWidget() if button else None
    if group and isinstance(layout := group.layout(), QBoxLayout):
        layout.setDirection(direction)
    return button is not None
