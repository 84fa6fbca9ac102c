"""Decks and animations, from the command and from the File menu."""

import subprocess

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtGui import QFontDatabase

from sigview.cli import main
from sigview.files.documents.storage import encode
from sigview.model.analysis import results
from sigview.model.editing import edits
from sigview.model.lessons.document import Document, Reveal, Step
from sigview.model.lessons.pages import pages_of
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.model.state.view_state import Layers, ViewState
from sigview.ui.style import numbers, theme
from tests.ui.documents.actions import start_command
from tests.ui.export.viewers import page_texts, through

BARE = Layers(hidden=frozenset({"plane"}))
POINTS, LINE = BARE.showing("plane.points"), BARE.showing("plane.points", "plane.logistic")
SCENE = edits.change(Scene(Generated(samples=40)), steps=6)
FIRST = Step(
    SCENE,
    ViewState(panels=("plane",), layers=BARE),
    "The first fit",
    "Here are some different points.",
    question="Is it efficient?",
    answer="It gets {{accuracy}} right.",
    reveals=(Reveal(POINTS), Reveal(LINE, r"Here is $\sigma(z)$.")),
)
LESSON = Document((FIRST, Step(edits.change(SCENE, l2=50.0), FIRST.view_at(2), "Shrunk")), "Mine")


@pytest.fixture
def render(qtbot, tmp_path):
    def run(name, *options, document=LESSON):
        (path := tmp_path / "mine.sigview").write_bytes(encode(document))
        assert main(["render", str(path), *options, "-o", str(tmp_path / name)]) == 0
        return tmp_path / name

    yield run
    theme.set_theme(dark=False)


@pytest.fixture
def lesson_window(start, tmp_path):
    (tmp_path / "mine.sigview").write_bytes(encode(LESSON))
    return start(tmp_path / "mine.sigview")


def frames_of(path):
    with Image.open(path) as image:
        return [np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(image)]


def test_a_page_is_left_out_only_if_the_next_has_all_of_it():
    def reveals(*later, **options):
        step = Step(view=ViewState(layers=BARE), reveals=later)
        return [page.reveal for page in pages_of(Document((step,)), False, **options)]

    assert reveals(Reveal(POINTS), Reveal(LINE)) == [2]
    assert reveals(Reveal(POINTS), Reveal(LINE, "New words")) == [1, 2]
    assert reveals(Reveal(LINE), Reveal(POINTS)) == [1, 2]
    assert reveals(Reveal(POINTS), Reveal(LINE), every_reveal=True) == [0, 1, 2]


def test_a_deck_has_searchable_words_vector_figures_and_no_answers(render):
    deck = render("deck.pdf", "--slides")
    points, line, shrunk = page_texts(deck)
    assert "The first fit Here are some different points." in points
    assert "Logistic" not in points and "Question" not in points
    assert "Logistic" in line and "Question: Is it efficient?" in line and "Answer" not in line
    assert "Mine 2 / 2 · λ = 50" in shrunk
    assert len(through("pdfimages", "-list", "-", content=deck.read_bytes()).splitlines()) == 2


def test_answers_quote_the_scenes_numbers(render):
    pages = page_texts(render("deck.pdf", "--slides", "--answers", "--reveals"))
    accuracy = numbers.percent(results.scorecard(Snapshot(SCENE)).accuracy)
    assert len(pages) == 5 and f"Answer: It gets {accuracy} right." in pages[3]


def test_one_reveal_can_be_rendered_alone(render):
    [page] = page_texts(render("one.pdf", "--slides", "--step", "1.1"))
    assert "different points" in page and "Class 0" in page and "Logistic" not in page
    [figure] = page_texts(render("figure.pdf", "--step", "1"))
    assert "Logistic" in figure and "The first fit" not in figure
    assert frames_of(render("one.png", "--slides", "--step", "1.0"))[0].shape == (720, 1280, 3)


def test_chinese_can_be_searched(render):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("needs a Chinese font")
    note = "一条直线的几率，可见方向与长度"
    [page] = page_texts(
        render("deck.pdf", "--slides", document=Document((Step(SCENE, note=note),)))
    )
    assert note in page.replace(" ", "")


def test_a_long_note_is_all_there_and_leaves_the_plots_their_room(render):
    long = Document((Step(SCENE, note="word " * 700 + "END"),))
    [page] = page_texts(render("deck.pdf", "--slides", document=long))
    assert page.count("word") == 700 and "END" in page and "Training loss" in page
    assert len(frames_of(render("long.png", "--slides", document=long))[0]) > 900


def test_the_training_has_a_frame_for_each_step(render):
    options = "--animate", "training", "--step", "2", "--size", "480x320"
    frames = frames_of(render("run.gif", *options))
    assert [frame.shape for frame in frames] == [(320, 480, 3)] * 7
    assert (frames[3] == 255).all(axis=2).mean() > 0.5  # The paper stays white.


def test_the_steps_glide_into_each_other(render):
    frames = frames_of(render("steps.gif", "--animate", "lesson", "--size", "640x360"))
    assert len(frames) > 3 + 1 + 4


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--animate", "training", "-o", "a.png"], "must end in .gif"),
        (["--answers", "-o", "a.pdf"], "go with --slides"),
        (["--slides", "-o", "a.png"], "give --step"),
        (["--step", "1.3", "-o", "a.png"], "no reveal 3 in step 1"),
        (["--animate", "lesson", "--size", "16000x9000", "-o", "a.gif"], "too large"),
    ],
)
def test_bad_options_are_refused_by_name(options, cause, render, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.sigview").write_bytes(encode(LESSON))
    assert main(["render", "mine.sigview", *options]) == 2
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.sigview"]


def test_a_deck_is_unaffected_by_what_is_done_meanwhile(lesson_window, tmp_path):
    app = lesson_window
    app.pick_file(tmp_path / "deck.pdf")
    app.menu("export_slides")
    app["with_answers"].click()
    for command in ("example_xor", "scheme_dark", "language_vi"):
        start_command(app, command)
    app.settle()
    pages = page_texts(tmp_path / "deck.pdf")
    assert len(pages) == 4 and "Answer: It gets" in pages[2]
    assert theme.theme().dark


def test_an_animation_shows_progress_and_can_be_cancelled(app, tmp_path, qtbot, monkeypatch):
    children, real = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: children.append(real(*a, **k)) or children[-1]
    )
    app.pick_file(tmp_path / "run.gif")
    start_command(app, "export_training")
    [task] = app.window.session.tasks.pending
    qtbot.waitUntil(lambda: task.share > 0 and app["cancel_task"].isVisible(), timeout=120_000)
    app.pick_file(tmp_path / "meanwhile.sigview")
    start_command(app, "save")
    qtbot.waitUntil((tmp_path / "meanwhile.sigview").exists, timeout=30_000)
    app.click("cancel_task")
    qtbot.waitUntil(lambda: children[0].returncode is not None, timeout=30_000)
    assert children[0].returncode != 0 and not (tmp_path / "run.gif").exists()


def test_closing_the_window_lets_a_deck_finish(app, tmp_path, qtbot):
    app.pick_file(tmp_path / "deck.pdf")
    start_command(app, "export_slides")
    assert not app.window.close()
    qtbot.waitUntil(lambda: not app.window.isVisible(), timeout=120_000)
    assert len(page_texts(tmp_path / "deck.pdf")) == 1
