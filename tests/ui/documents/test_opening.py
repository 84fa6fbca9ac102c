import pytest
from msgspec.structs import replace

from sigview.files.documents.lessons import lesson_titles
from sigview.files.documents.storage import encode
from sigview.model.analysis.points import points
from sigview.model.lessons.document import Document, Step
from sigview.model.state.data import Loaded
from sigview.ui.documents import column_switcher, opener
from tests.ui.documents.actions import is_marked, start_command


def with_feature(app, name):
    columns = app.window.session.opener.columns
    columns.switch(replace(columns.selection, effects=(*columns.selection.effects, (name,))))


@pytest.fixture
def two_steps(start, table):
    app = start(table(), x="hours")
    scene = app.scene
    app.window.session.document_controller.adopt(Document((Step(scene, title="A"),) * 2))
    return app


def test_a_document_that_cannot_be_read_changes_nothing(app, tmp_path):
    before = app.scene
    (path := tmp_path / "new.sigview").write_text('{"format": 3}')
    app.open(path)
    assert "newer sigview" in app.message()
    assert app.scene == before


def test_a_change_of_columns_never_lands_in_another_step(two_steps, hold):
    app, before = two_steps, two_steps.store.session.document
    gate = hold(column_switcher, "load")
    with_feature(app, "sleep")
    start_command(app, "lesson_next")
    gate.set()
    app.settle()
    assert app.store.session.index == 1 and app.store.session.document == before


def test_quick_changes_of_columns_add_up_and_keep_the_settings(two_steps, hold):
    app = two_steps
    app.store.set(l2=2.0, threshold=0.3, positive=0)
    gate = hold(column_switcher, "load")
    with_feature(app, "sleep")
    with_feature(app, "age")
    gate.set()
    app.settle()
    assert points(app.scene.data).names == ("hours", "sleep", "age")
    assert (app.scene.model.l2, app.scene.prediction.threshold, app.scene.positive) == (2, 0.3, 0)
    app.menu("undo")
    assert app.scene.data.names == ("hours",)


def test_a_slow_table_does_not_replace_what_was_opened_after_it(app, table, hold):
    gate = hold(opener, "load")
    app.pick_file(table())
    start_command(app, "open")
    start_command(app, "open_lesson_step")
    gate.set()
    app.settle()
    assert app.store.session.title == lesson_titles()["step"]


def test_a_slow_table_waits_for_the_step_editor(app, table, hold, qtbot):
    gate = hold(opener, "load")
    app.pick_file(table())
    start_command(app, "open")
    start_command(app, "lesson_add")
    app["step_note"].setPlainText("Do not lose this.")
    gate.set()
    app.settle()
    assert not isinstance(app.scene.data, Loaded)
    app.click("accept")
    qtbot.waitUntil(lambda: app.message() is not None)
    app.click("cancel")
    assert app.store.session.step.note == "Do not lose this."


def test_an_example_or_a_table_leaves_a_way_back_to_the_lesson(start, table, tmp_path):
    path = tmp_path / "mine.sigview"
    path.write_bytes(encode(Document((Step(title="One"), Step(title="Two")), "Mine")))
    app = start(path)
    app.keys("PgDown")
    app.menu("example_xor")
    app.open(table())
    app.click("back_to_lesson")
    assert (app.store.session.step.title, is_marked(app)) == ("Two", False)
    assert app.window.session.document_controller.path == path
    assert not app["back_to_lesson"].isVisible()


def test_page_down_goes_on_into_the_next_built_in_lesson_and_stops_at_the_last(app):
    titles = lesson_titles()
    first, second, *_, last = titles
    for name, following in ((first, second), (last, last)):
        app.menu(f"open_lesson_{name}")
        steps = app.store.session.document.steps
        app.store.go_to(len(steps) - 1, len(steps[-1].reveals))
        app.keys(*["PgDown"] * (1 + bool(steps[-1].answer)))
        assert app.store.session.title == titles[following]
        assert app.store.session.index == (len(steps) - 1 if name == last else 0)
