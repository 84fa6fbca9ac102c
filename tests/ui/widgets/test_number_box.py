import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtTest import QTest

from sigview.messages import InputError
from sigview.ui.widgets.basic import holder, row
from sigview.ui.widgets.number_box import NumberBox, commit_typed_value, read_number


@pytest.mark.parametrize(
    ("typed", "whole", "value"),
    [
        ("50,000", True, 50_000), ("2.500", True, 2500), ("1 000 000", True, 1e6),
        ("1e3", True, 1000), ("−1E-9", False, -1e-9),
        ("2.500", False, 2.5), ("0,5", False, 0.5), ("0,125", False, 0.125),
        ("1,234.5", False, 1234.5), ("1.234,5", False, 1234.5), ("1,000,000", False, 1e6),
        ("50\u202f000", False, 50_000), ("\uff11\uff12", True, 12),
    ],
)  # fmt: skip
def test_a_number_is_read_rightly(typed, whole, value):
    assert read_number(typed, whole) == value


@pytest.mark.parametrize(
    ("typed", "whole"),
    [("50,000", False), ("2.5", True), ("2,5", True), ("1/2", False), ("5k", False), ("", False),
     ("nan", False), ("1e999", False), ("1,23,4", True), ("1 2", False), ("1_0", False)],
)  # fmt: skip
def test_a_doubtful_text_is_refused(typed, whole):
    with pytest.raises(InputError):
        read_number(typed, whole)


@given(st.floats(allow_nan=False, allow_infinity=False), st.integers(-(10**12), 10**12))
def test_what_python_writes_is_read_back(number, count):
    assert read_number(repr(number)) == number
    assert read_number(f"{count:,}", whole=True) == count


@pytest.fixture
def box(qtbot):
    made = NumberBox((10, 1e6), 1, whole=True)
    window = holder(row(made))
    qtbot.addWidget(window)
    window.show()
    made.setValue(400)
    made.setFocus()
    made.selectAll()
    yield made


@pytest.mark.parametrize("typed", ["2.5", "5", "1/2"])
def test_a_refused_text_stays_with_its_reason(box, typed):
    QTest.keyClicks(box, typed)
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert (box.value(), box.text(), bool(box.refusal)) == (400, typed, True)
    assert not commit_typed_value(box.window())


def test_a_value_typed_without_enter_can_be_committed(box):
    QTest.keyClicks(box, "2.500")
    assert box.value() == 400
    assert commit_typed_value(box.window())
    assert box.value() == 2500


def test_the_value_that_comes_back_after_a_refused_text_is_not_red(box):
    QTest.keyClicks(box, "1/2")
    QTest.keyClick(box, Qt.Key.Key_Return)
    box.focusOutEvent(QFocusEvent(QEvent.Type.FocusOut))
    assert (box.text(), box.refusal, box.lineEdit().styleSheet()) == ("400", "", "")
