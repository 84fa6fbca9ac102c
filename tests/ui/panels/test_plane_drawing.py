import numpy as np
from numpy.testing import assert_allclose

from sigview.model.analysis.points import points
from tests.ui.driver import drawn


def test_drawing_tools_edit_points_with_undo_and_leave_the_file(start, table):
    path = table()
    content, app = path.read_bytes(), start(path)
    original, frame = points(app.scene.data), app.plane.frame
    corner = np.array([frame.left, frame.bottom]) + np.abs(frame.pixel) * 25
    boundary = drawn(app.plane, "logistic")
    app.click("tool_add")
    app.choose("brush", "fail")
    app.click_at(app.plane, corner)
    assert_allclose(drawn(app.plane, "points", 0)[:, -1], corner)
    assert not np.allclose(drawn(app.plane, "logistic"), boundary)
    app.click("tool_move")
    moved = corner + np.abs(frame.pixel) * [0, 40]
    app.drag(app.plane, corner, moved)
    app.click("tool_relabel")
    app.choose("brush", "pass")
    app.click_at(app.plane, moved)
    assert_allclose(drawn(app.plane, "points", 1)[:, -1], moved)
    app.click("tool_erase")
    app.click_at(app.plane, moved)
    assert_allclose(points(app.scene.data).x, original.x)
    app.click("tool_spray")
    app.drag(app.plane, corner, moved)
    assert points(app.scene.data).class_counts.tolist() == [30, 42]
    assert app.store.history.count() == 5
    assert app.plane.frame == frame
    app.keys(*["Ctrl+Z"] * 5)
    assert points(app.scene.data) is original
    assert path.read_bytes() == content


def test_erasing_forgets_the_picked_point(app):
    app.keys("3")
    app.store.look(picked=399)
    app.click("tool_erase")
    app.click_at(app.plane, (0, 0))
    app.store.look(picked=len(points(app.scene.data)) - 1)
    app.click_at(app.plane, (1, 1))
    assert "points/picked" not in app.plane.marks


def test_an_emptied_class_is_named_and_can_be_drawn_again(start):
    app = start([[0, 0], [1, 1], [2, 0], [9, 9]], ["a", "a", "a", "b"])
    app.click("tool_erase")
    app.click_at(app.plane, (9, 9))
    assert "“b” has no points" in app["plane"].notice.words.text()
    assert "“b” has no points" in app["loss"].error_label.text()
    app.click("tool_add")
    app.click_at(app.plane, (8, 8))
    assert not app["loss"].error_label.isVisible()


def test_a_point_moved_in_a_section_keeps_its_other_features(start, table):
    app = start(table(), x=["hours", "sleep", "age"], label="result")
    before = points(app.scene.data).x
    app.click("tool_move")
    app.drag(app.plane, before[:2, 7], (10, 7))
    assert_allclose(points(app.scene.data).x[:, 7], (10, 7, before[2, 7]))
    app.click("tool_add")
    app.click_at(app.plane, (11, 7.5))
    assert_allclose(points(app.scene.data).x[:, -1], (11, 7.5, app.scene.display.probe[2]))
