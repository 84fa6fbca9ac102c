import os
import subprocess
import sys

import pytest
from PIL import Image

from sigview.cli import main
from sigview.files.documents.lessons import lesson_paths

NO_DISPLAY = {
    k: v
    for k, v in os.environ.items()
    if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
}


def run(*words, env=NO_DISPLAY, before=""):
    code = f"{before}\nimport sys; from sigview.cli import main; sys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, words)],
        env=env,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def test_without_a_display_it_says_what_to_do():
    done = run(before="import sys, sigview.cli.window, sigview.ui.launch; sys.platform = 'linux'")
    assert done.returncode == 2
    assert "no display" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs X11; on Windows Qt waits in a dialog")
def test_a_platform_that_cannot_start_does_not_abort():
    done = run(env=NO_DISPLAY | {"QT_QPA_PLATFORM": "missing"})
    assert (done.returncode, "apt-get install" in done.stderr) == (2, True)


def test_a_missing_library_is_named():
    done = run(before="import sys; sys.modules['PySide6.QtWidgets'] = None")
    assert (done.returncode, "libegl1" in done.stderr) == (2, True)


CLOSE_SOON = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
application = QApplication([])
def close():
    from sigview.ui.window.main_window import Window
    (window,) = Window.open_windows
    print(window.store.view.view, *window.store.scene.data.selection.features)
    window.store.set(degree=6, steps=2000)
    QTimer.singleShot(100, window.close)
QTimer.singleShot(0, close)
"""


def test_the_window_starts_on_a_file_and_exits_cleanly_during_a_job(table):
    done = run(
        table(rows=20_000),
        "--x",
        "AGE",
        "--x",
        2,
        "--view",
        "likelihood",
        env=os.environ,
        before=CLOSE_SOON,
    )
    assert (done.returncode, done.stdout) == (0, "likelihood age hours\n")
    assert "Traceback" not in done.stderr


READ_MESSAGE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
application = QApplication([])
def read():
    print(ascii(application.activeModalWidget().text()))
    application.exit()
QTimer.singleShot(0, read)
"""


@pytest.mark.parametrize(
    ("words", "before"), [(["--desktop"], ""), ([], "import sys; sys.stderr = None")]
)
def test_without_a_terminal_a_bad_document_is_explained_in_the_window(tmp_path, words, before):
    path = tmp_path / "damaged.sigview"
    path.write_text("{")
    done = run(*words, path, env=os.environ, before=READ_MESSAGE + before)
    assert done.returncode == 0 and "it is damaged" in done.stdout
    assert run(path, env=os.environ).returncode == 2


ACCEPT_GUESS = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton
application = QApplication([])
def accept():
    from sigview.ui.window.main_window import Window
    (window,) = Window.open_windows
    if dialog := application.activeModalWidget():
        dialog.findChild(QPushButton, "accept").click()
    else:
        scene = window.store.scene
        print(window.store.view.view, scene.model.link, scene.data.selection.trials)
        application.exit()
timer = QTimer(interval=50, timeout=accept)
timer.start()
"""


def test_options_still_apply_after_the_window_has_asked_about_a_table(tmp_path):
    path = tmp_path / "doses.csv"
    rows = [f"{dose / 2},{40 + dose},{3 * dose + 1}\n" for dose in range(12)]
    path.write_text("".join(["dose,n,killed\n", *rows]))
    done = run(path, "--link", "probit", "--view", "model", env=os.environ, before=ACCEPT_GUESS)
    assert (done.returncode, done.stdout) == (0, "model probit n\n"), done.stderr


LEFT_OPEN = """
import sigview
from tests.ui.driver import Driver
app = Driver(sigview.show(samples=50_000, block=False))
app.settle()
handles = app.plane.handles
handles["mean_handles/0"] = handles["mean_handles/0"]._replace(move=lambda to: 1 / 0)
app.store.set(degree=3)
app.drag(app.plane, "mean_handles/0", (0, 0))
"""


def test_an_error_in_a_drag_is_reported_and_the_open_window_exits_cleanly(pytestconfig):
    done = subprocess.run(
        [sys.executable, "-c", LEFT_OPEN], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    assert (done.returncode, "ZeroDivisionError" in done.stderr) == (0, True)


def test_render_needs_no_display(tmp_path, table):
    assert (
        run(
            "render", table(), "--panel", "roc", "--size", "900x500", "-o", tmp_path / "roc.png"
        ).returncode
        == 0
    )
    with Image.open(tmp_path / "roc.png") as image:
        assert image.size == (900, 500)
        assert len(image.getcolors(10**6)) > 100
    assert (
        run(
            "render",
            "--lesson",
            "bayes",
            "--step",
            2,
            "--view",
            "softmax",
            "-o",
            tmp_path / "a.svg",
        ).returncode
        == 0
    )
    assert "Softmax: the sum is 1.000" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.csv"], "cannot be opened"),
        (["--lesson", "nope"], "no lesson “nope”"),
        (["render", "-o", "a.gif"], ".png, .svg or .pdf"),
        (["render", "--step", "3", "-o", "a.png"], "no step 3"),
        (["render", "--view", "bayes", "--panel", "roc", "-o", "a.png"], "has no panel “roc”"),
    ],
)
def test_bad_input_ends_with_status_2(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(words) == 2
    assert cause in capsys.readouterr().err


def test_lessons_lists_each_id_first(capsys):
    assert main(["lessons"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(
        lesson_paths()
    )


def test_render_lists_the_rows_that_it_skips(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text("x,label\n1,a\n3,a\nlost,b\n2,b\n4,b\n")
    done = run("render", path, "-o", tmp_path / "figure.png")
    assert done.returncode == 0 and "line 4: “lost”" in done.stderr
