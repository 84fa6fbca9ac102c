import pytest
from PySide6.QtWidgets import QWidget

import sigview.ui  # noqa: F401


def fail(*_):
    raise ZeroDivisionError


def test_any_event_handler_is_guarded_and_nothing_else(qtbot):
    kind = type("New", (QWidget,), {"__module__": "sigview.new", "paintEvent": fail, "paint": fail})
    widget = kind()
    qtbot.addWidget(widget)
    with qtbot.captureExceptions() as reported:
        widget.grab()
    assert [error for error, _, _ in reported] == [ZeroDivisionError]
    with pytest.raises(ZeroDivisionError):
        widget.paint()


def test_the_classes_of_other_programs_are_left_alone():
    assert type("Other", (QWidget,), {"__module__": "other", "paintEvent": fail}).paintEvent is fail
