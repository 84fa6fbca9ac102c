"""Following and presenting a lesson."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from sigview.files.documents.lessons import lesson_paths, read_lesson
from sigview.model.analysis import results
from sigview.model.editing import class_edits, edits
from sigview.model.lessons.document import MAX_CONTROLS, Document, Reveal, Step
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.state.view_state import Layers, ViewState
from sigview.model.state.views import in_view
from sigview.ui.style import preferences
from sigview.ui.style.theme import theme

POINTS = Layers().hiding("plane").showing("plane.points", "plane.mean_handles")
LESSON = Document(
    (
        Step(
            view=ViewState(panels=("plane",), layers=POINTS),
            title="First",
            note="Only points.",
            task="Drag.",
            question="Why?",
            answer="Because.",
            reveals=(Reveal(POINTS.showing("plane.logistic"), "Accuracy is {{accuracy}}."),),
            controls=("l2",),
        ),
        Step(
            edits.change(Scene(), steps=30),
            ViewState(
                "likelihood", ("plane", "loss"), zoom=(-2, 2, -2, 2), training_step=3, picked=7
            ),
            "Second",
        ),
    ),
    "Mine",
)


def words(app):
    return app["lesson"].note.prose.text


@pytest.fixture
def lesson(app):
    app.store._glide.setDuration(30)
    app.window.session.document_controller.adopt(LESSON)
    app.settle()
    return app


def test_page_down_reveals_then_answers_then_turns_and_keeps_what_was_dragged(lesson):
    app = lesson
    assert "logistic" not in app.plane.marks and words(app) == "Only points."
    app.drag(app.plane, "mean_handles/0", (0, 2))
    dragged, area = app.scene, app.plane.size()
    app.keys("PgDown")
    assert "logistic" in app.plane.marks and (app.scene, app.plane.size()) == (dragged, area)
    assert "Drag." in words(app) and "Because." not in words(app)
    app.keys("PgDown")
    assert "Because." in words(app)
    app.keys("PgDown")
    assert app["lesson"].title.text() == "Second"
    app.keys("PgUp")
    assert "logistic" in app.plane.marks and "Because." not in words(app)
    app.keys("PgUp")
    assert "logistic" not in app.plane.marks and app.scene == dragged


def test_a_quoted_number_follows_a_drag(lesson):
    lesson.keys("PgDown")
    for place in ((-3, -1), (0, 0)):
        lesson.drag(lesson.plane, "mean_handles/0", place)
        assert f"is {results.scorecard(lesson.store.snapshot).accuracy:.1%}." in words(lesson)


def test_words_that_appear_have_their_numbers_at_once(app):
    app.window.session.document_controller.adopt(Document((Step(note="{{cases}}"),)))
    app.settle()
    assert words(app) == str(Scene().data.samples)


def test_a_step_opens_on_its_zoom_training_step_and_picked_point(lesson):
    lesson.keys("PgDown", "PgDown", "PgDown")
    assert (lesson.store.view.training_step, lesson.store.view.picked) == (3, 7)
    assert results.displayed(lesson.store.snapshot.predictor).kind == "step"
    assert lesson.plane.frame.holds((1.9, 1.9)) and not lesson.plane.frame.holds((3, 3))


def test_a_steps_control_is_on_the_stage_and_goes_back_to_the_side_bar(lesson):
    lesson.keys("F5")
    assert lesson["stage_controls"].isAncestorOf(lesson["l2"])
    lesson.type("l2", 5)
    assert lesson.scene.model.l2 == 5
    lesson.keys("F5", "PgDown", "PgDown", "PgDown")
    assert lesson["sidebar"].isAncestorOf(lesson["l2"])
    lesson.type("l2", 2)
    assert lesson.scene.model.l2 == 2


def test_changes_made_while_presenting_are_play_until_they_are_kept(lesson):
    lesson.keys("F5")
    lesson.type("l2", 5)
    lesson.keys("F5")
    assert lesson.scene.model.l2 == 5 and lesson.store.as_seen().document == LESSON
    lesson.click("keep_played")
    assert lesson.store.session.document.steps[0].scene.model.l2 == 5


def test_mending_a_word_after_presenting_does_not_keep_the_play(lesson):
    lesson.keys("F5")
    lesson.type("l2", 5)
    lesson.keys("F5", "F2")
    lesson["step_title"].setText("Mended")
    lesson.click("accept")
    step = lesson.store.as_seen().document.steps[0]
    assert (step.title, step.scene, lesson.scene.model.l2) == ("Mended", LESSON.steps[0].scene, 5)


def test_one_key_hides_the_words_and_the_answer_outlasts_presenting(lesson):
    lesson.keys("A", "F5", "W")
    assert not lesson["lesson"].isVisible()
    lesson.keys("W")
    assert lesson["lesson"].isVisible() and "Because." in words(lesson)


def test_a_steps_panels_come_back_with_its_view(lesson):
    lesson.keys("4", "1")
    assert lesson.store.view.on_show == ("plane",) and "logistic" not in lesson.plane.marks
    lesson.keys("1")
    assert len(lesson.store.view.on_show) == 3 and "logistic" in lesson.plane.marks


def test_a_detour_while_presenting_gives_the_plots_the_room_and_one_key_ends_it(lesson):
    lesson.keys("F5", "PgDown", "8")
    assert not lesson["lesson"].note.isVisible()
    assert not any(panel.caption.isVisible() for panel in lesson.window.central.grid.shown)
    lesson.keys("PgDown")
    assert lesson.store.view.on_show == ("plane",) and lesson["lesson"].note.isVisible()
    assert (lesson.store.reveal, lesson.store.answered) == (1, False)
    lesson.keys("1")  # This is the step's own view, with all its panels.
    lesson.click("end_detour")
    assert lesson.store.view.on_show == ("plane",) and "logistic" in lesson.plane.marks


def test_page_down_goes_on_into_the_next_lesson_and_an_example_leaves_a_way_back(app):
    first, second = (read_lesson(name) for name in list(lesson_paths())[:2])
    app.store._glide.setDuration(30)
    app.click("start_lessons")
    app.store.go_to(len(first.steps) - 1, len(first.steps[-1].reveals))
    app.keys(*["PgDown"] * (1 + bool(first.steps[-1].answer)))
    assert (app.store.session.title, app.store.session.index) == (second.title, 0)
    app.keys("PgUp")
    assert app.store.words == first.steps[-1].words_at(len(first.steps[-1].reveals))
    app.keys(*["PgDown"] * (2 + bool(first.steps[-1].answer)))
    place = app.store.session.index, app.store.reveal
    app.menu("example_xor")
    app.click("back_to_lesson")
    assert (app.store.session.title, app.store.session.index, app.store.reveal) == (
        second.title,
        *place,
    )


@pytest.mark.parametrize("name", lesson_paths())
def test_every_lesson_plays_with_a_clicker_at_the_sizes_for_a_lecture(app, name):
    app.store._glide.setDuration(10)
    app.menu(f"open_lesson_{name}")
    app.keys("F5")
    preferences.appearance().present(720)  # The test's own screen is taller.
    app.window.showNormal()
    app.window.resize(1280, 720)
    app.settle()
    central, band = app.window.central, app["lesson"]
    for step in app.store.session.document.steps:
        known = {
            f"{panel.name}.{layer}"
            for panel in central.grid.panels.values()
            for layer in panel.layers_of(app.store.snapshot)
        }
        places = {}
        for reveal in range(len(step.reveals) + 1 + bool(step.answer)):
            # The stages of the slice share its height, and the other plots hold still.
            for panel in central.grid.shown:
                for plot in filter(QWidget.isVisible, panel.plots * (panel.name != "slice")):
                    assert places.setdefault(plot, plot.geometry()) == plot.geometry(), step.title
            assert (app.store.snapshot.scene, band.title.text()) == (step.scene, step.title)
            assert app.store.view.layers.shown <= known
            assert all(not panel.error_label.isVisible() for panel in central.grid.shown)
            assert all(app[control].isVisible() for control in step.controls)
            assert ("Answer:" in words(app)) == (reveal > len(step.reveals))
            assert band.note.prose.size >= 24 and not band.note.verticalScrollBar().maximum()
            assert central.grid.width() * central.grid.height() >= 2 / 3 * 1280 * 720, step.title
            app.keys("PgDown")


def test_the_band_is_no_taller_than_its_words_as_soon_as_it_appears(lesson):
    lesson.keys("F5")
    height = lesson["lesson"].height()
    lesson.keys("PgDown", "PgUp")
    assert lesson["lesson"].height() == height


def test_presenting_and_text_size(app):
    app.drag(app.plane, "mean_handles/0", (0, 2))
    scene = app.scene
    app.keys("F5")
    assert app.window.isFullScreen() and theme().scale >= 1.2
    assert not app["sidebar"].isVisible()
    app.keys("4", "C")
    assert app["slice"].isVisible() and app["sidebar"].isVisible()
    app.keys("Esc")
    assert not app.window.isFullScreen()
    label, margin = app["sidebar"].findChild(QLabel).font().pixelSize(), app.plane.area.left()
    app.keys("Ctrl+=", "Ctrl+=")
    size = app["sidebar"].findChild(QLabel).font().pixelSize()
    assert np.isclose(size, 1.25 * label, atol=0.5)
    assert app.plane.area.left() > margin
    assert app.scene == scene


def test_presenting_is_full_screen_whatever_the_system_has_done(app):
    app.window.showFullScreen()
    app.keys("F5")
    assert app.store.presenting and app.window.isFullScreen()
    app.keys("Esc")
    assert not app.store.presenting and app.window.isFullScreen()


def test_a_late_report_of_our_own_full_screen_does_not_outlast_presenting(app):
    presenter = app.window.session.presenter
    presenter.toggle()
    presenter.toggle()
    app.window.setWindowState(Qt.WindowState.WindowFullScreen)  # The first request is granted.
    presenter.toggle()
    assert app.window.isFullScreen()
    presenter.toggle()
    assert not app.window.isFullScreen()


def test_keys_work_from_inside_a_typed_field_while_presenting(app):
    app.keys("F5", "C")
    app.reach("steepness").setFocus()
    app.keys("Up", "R")
    assert app.scene.display.steepness == 1
    app.keys("Esc")
    assert app.store.presenting
    app.keys("4", "Esc")
    assert (app.store.view.view, app.store.presenting) == ("bayes", False)


@pytest.mark.parametrize(
    "change",
    [
        lambda app: app.store.edit(edits.change_data, width=1),
        lambda app: app.store.set(plane_axes=(1,)),
        lambda app: app.store.set(degree=2),
        lambda app: app.store.edit(class_edits.add_class),
        lambda app: (app.store.look(tool="add"), app.settle(), app.click_at(app.plane, (0, 0))),
    ],
)
def test_a_control_on_the_stage_goes_when_the_scene_has_no_use_for_it(app, change):
    sidebar = app.window.central.sidebar
    names = [line.name for part in sidebar.sections.values() for line in part.lines if line.name]
    for first in range(0, len(names), MAX_CONTROLS):
        controls = tuple(names[first : first + MAX_CONTROLS])
        app.store.open(Document((Step(view=in_view("bayes"), title="T", controls=controls),)))
        app.settle()
        change(app)
        app.settle()
        shown = {line.name for line in sidebar.stage_controls.lines if line.widget.isVisible()}
        assert len(app.scene.plane_axes) == 2 or not shown & {"slice_a_x", "slice_b_x"}
        assert isinstance(app.scene.data, Generated) or not shown & {"samples", "seed"}
