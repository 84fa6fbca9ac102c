from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sigview.core.sample import Sample
from sigview.ui.panel_parts.points import draw_classes, draw_crowd, gather
from sigview.ui.plot.arrows import Arrow, OutOfView
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.handles import Handle
from sigview.ui.plot.legend import Entry, Legend
from sigview.ui.plot.marks import Area, Label, box
from sigview.ui.plot.svg import valid_svg
from sigview.ui.style.theme import Pen, theme

RED = "#ff0000"


def pixels_of(plot):
    """The plotting area as an array of blue, green and red."""
    image = plot.grab(plot.area.toRect()).toImage()
    pixels = np.array(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return pixels[..., :3].astype(int)


def where(plot, colour):
    """The columns and rows of the pixels that are close to a colour."""
    wanted = list(bytes.fromhex(colour[1:]))[::-1]
    return np.array(np.nonzero(np.abs(pixels_of(plot) - wanted).max(axis=2) < 45)[::-1])


def test_a_hidden_layer_loses_its_marks_handles_and_entries(plot):
    plot.hidden = frozenset({"a"})
    for name in ("a", "a/part", "ab"):
        plot[name] = Area(box(1, 2, 1, 2), RED)
        plot[name] = Handle("", (1, 1), print, RED)
    plot.show_legend(Legend([Entry("A", Pen(RED), "a"), Entry("B", Pen(RED), "ab")]))
    assert list(plot.marks) == list(plot.handles) == ["ab"]
    assert [entry.text for entry in plot.strip[0].entries] == ["B"]


def test_highlighting_dims_the_other_layers(plot):
    plot["left"], plot["right/part"] = Area(box(1, 2, 1, 2), RED), Area(box(8, 9, 1, 2), RED)
    plot.highlighted = "right"
    assert where(plot, RED)[0].min() > plot.frame.width / 2


def test_a_click_on_an_entry_names_its_layer(plot, qtbot):
    plot.show_legend(Legend([("plain", Pen(RED)), Entry("B", Pen(RED), "b/part")]))
    ((_, place),) = plot.legend_places()
    with qtbot.waitSignal(plot.layer_clicked) as click:
        QTest.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=place.center().toPoint())
    assert click.args == ["b"]


@pytest.mark.parametrize("equal", [False, True])
def test_layout_settles_at_once_at_any_width(plot, equal):
    """The left margin depends on the ticks, and they on the height that the legend leaves."""
    legend = Legend([(f"entry number {k}", Pen(RED)) for k in range(5)])
    plot.set_axes(Axis("x", (0, 0.001)), Axis("y", (99.9995, 100.0005)), equal)
    for width in range(250, 420, 3):
        plot.resize(width, 190)
        plot.show_legend(legend)
        frame = plot.frame
        plot.show_legend(legend)
        assert plot.frame == pytest.approx(frame, rel=1e-12)


def turn_wheel(plot, across, up):
    at = plot.area.center()
    event = QWheelEvent(
        at, at, QPoint(), QPoint(across, up), Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    QApplication.sendEvent(plot.viewport(), event)


def test_a_sideways_swipe_pans_and_the_wheel_zooms(plot):
    turn_wheel(plot, -120, 10)
    assert plot.frame.left > 0
    assert plot.frame.right - plot.frame.left == pytest.approx(10)
    turn_wheel(plot, 0, 120)
    assert plot.frame.right - plot.frame.left < 9


def test_a_pinch_zooms_about_the_fingers(plot):
    at = plot.area.topLeft()
    pinch = Qt.NativeGestureType.ZoomNativeGesture
    device = QPointingDevice.primaryPointingDevice()
    event = QNativeGestureEvent(pinch, device, 2, at, at, at, 1.0, QPointF())
    QApplication.sendEvent(plot.viewport(), event)
    assert plot.frame[:4] == pytest.approx((0, 5, 5, 10))


def test_labels_keep_clear_of_handles_and_of_each_other(plot):
    plot["handle"] = Handle("", (5.6, 5), print, RED, "cross")
    for k in range(3):
        plot[f"label/{k}"] = Label("some words", (5, 5), (1, 0))
    texts = [place.adjusted(3, 2, -3, -2) for place in plot.label_places().values()]
    boxes = [*texts, plot.handles["handle"].rectangle(plot.frame)]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_named_ticks_never_touch(plot):
    ticks = tuple((float(k), f"a long level {k}") for k in range(40))
    shown = [v for v, text in Axis("", (0, 40), ticks).ticks_within((0, 40), 400, False) if text]
    assert 3 <= len(shown) <= 8


def test_only_what_is_out_of_view_is_marked_at_the_edge(plot):
    plot["beyond"] = OutOfView([[5, 1e9], [5, 5]], RED, 9)
    columns, rows = where(plot, RED)
    assert columns.min() > plot.frame.width - 15
    assert rows.mean() == pytest.approx(plot.frame.height / 2, abs=2)


def test_an_arrow_is_widest_near_its_end(plot):
    plot["arrow"] = Arrow([[1, 3], [5, 3]], [[9, 3], [5, 3]], Pen(RED), head=14)
    widest = np.bincount(where(plot, RED)[0]).argmax()
    assert widest == pytest.approx(0.9 * plot.frame.width - 14, abs=4)


def test_no_class_is_always_on_top(plot):
    places = np.random.default_rng(0).uniform(4, 6, (2, 2000))
    draw_classes(plot, "points", places, np.repeat([0, 1], 1000), 12)
    blue, orange = (where(plot, colour).shape[1] for colour in theme().classes[:2])
    assert 0.5 < blue / orange < 2


@pytest.mark.parametrize("times", [1, 1000])
def test_fifty_under_one_show_as_fifty_and_one(plot, times):
    x = np.repeat([[5.0, 5, 2], [5, 5, 2]], np.array([50, 1, 1]) * times, axis=1)
    y = np.repeat([0, 1, 0], np.array([50, 1, 1]) * times)
    (entry,) = draw_crowd(plot, "points", gather(Sample(x, y, 2), plot.frame))
    pies = plot.marks["points/pies"]
    assert pies.counts.ravel().tolist() == [50 * times, times]
    assert pies.size[0] > 2 * plot.marks["points"].size[0]
    assert f"{51 * times:,}" in entry.text


def test_a_far_point_is_not_stacked_with_a_near_one(plot):
    sample = Sample(np.full((2, 3), 5.0), np.array([0, 0, 1]), 2)
    draw_crowd(plot, "points", gather(sample, plot.frame, np.array([1, 1, 0.01])))
    assert "points/pies" not in plot.marks
    assert plot.marks["points"].opacity.round(1).tolist() == [1, 0.1]


@pytest.mark.parametrize("copies", [1, 2000])
def test_counts_along_one_feature_are_sizes(plot, copies):
    x, y, counts = (np.tile(row, copies) for row in ([3.0, 3, 7], [0, 1, 1], [90.0, 10, 1e9]))
    crowd = gather(Sample(x[None], y, 2, counts), plot.frame)
    draw_crowd(plot, "points", crowd, np.array([1, 9]))
    scatter = plot.marks["points"]
    assert scatter.points[:, np.argsort(scatter.size)].T.tolist() == [[3, 9], [3, 1], [7, 9]]
    assert scatter.size.max() < 40


@pytest.mark.parametrize("count", [10, 50_000])
def test_a_far_point_is_marked_among_few_or_many(plot, count):
    x, y = np.random.default_rng(1).uniform(1, 9, (2, count)), np.zeros(count, np.int8)
    x[:, 0], y[0] = (500, 5), 1
    draw_crowd(plot, "points", gather(Sample(x, y, 2), plot.frame))
    assert [name for name in plot.marks if "out_of_view" in name] == ["points/out_of_view_1"]


def test_an_svg_survives_control_characters_and_the_font_of_macos():
    svg = b'<svg><text font-family=".AppleSystemUIFont">a\x07b font-family="c"</text></svg>'
    (text,) = ElementTree.fromstring(valid_svg(svg))
    assert text.get("font-family").startswith("system-ui,")
    assert text.text == 'a\ufffdb font-family="c"'


def test_each_tick_meets_its_line_of_the_grid(plot):
    plot.set_axes(Axis("x", (0.3, 9.1)), Axis("y", (0.3, 9.1)))
    image, area = plot.grab().toImage(), plot.area.toRect()

    def marked(row):
        columns = range(area.left(), area.right() + 1)
        return [x for x in columns if image.pixelColor(x, row).name() != theme().paper]

    assert marked(area.bottom() + 3) == marked(area.bottom() - 1) != []


def test_dragging_the_background_moves_the_view_as_far_as_the_pointer(plot):
    plot.set_axes(Axis("x", (0, 1000)), Axis("y", (0, 10)))
    start = plot.area.center().toPoint()
    QTest.mousePress(plot.viewport(), Qt.MouseButton.LeftButton, pos=start)
    for across in (20, 60, 100):
        QTest.mouseMove(plot.viewport(), start + QPoint(across, 0))
    QTest.mouseRelease(plot.viewport(), Qt.MouseButton.LeftButton, pos=start + QPoint(100, 0))
    assert plot.frame.left == pytest.approx(-100 * plot.frame.pixel[0], rel=0.01)
