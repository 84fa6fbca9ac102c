"""Use a bundle once in each way that loads another library or asset: smoke_test.py PROGRAM."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from openpyxl import Workbook

PROGRAM = Path(sys.argv[1]).resolve()
ROWS = [
    ["每周学习时间", "考试结果"],
    *([hours % 10, "及格" if hours % 10 + hours % 7 > 7 else "不及格"] for hours in range(70)),
]
SECONDS_OPEN = 10


def environment(**extra: str) -> dict[str, str]:
    """Return variables that lead to no Python, and to none of the user's settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    return kept | {"PATH": "", "SIGVIEW_HOME": str(Path.cwd())} | extra


def sigview(*words: str) -> str:
    done = subprocess.run(
        [PROGRAM, *words], env=environment(), capture_output=True, encoding="utf-8", timeout=600
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, (words, done.stderr)
    return done.stdout


def check_tables() -> None:
    Path("成绩.csv").write_text("".join(f"{a},{b}\n" for a, b in ROWS), "gb18030")
    workbook = Workbook()
    for row in ROWS:
        workbook.active.append(row)
    workbook.save("成绩.xlsx")
    for name in ("成绩.csv", "成绩.xlsx"):
        result = json.loads(sigview("fit", name, "--json"))
        assert (result["features"], result["rows_used"]) == (["每周学习时间"], 70), result
    assert "每周学习时间" in sigview("fit", "成绩.csv")


def check_pictures() -> None:
    assert "bayes" in sigview("lessons")
    for name, start, *options in [
        ("figure.png", b"\x89PNG", "--lesson", "bayes", "--lang", "zh"),
        ("figure.svg", b"<?xml", "成绩.csv", "--view", "model"),
        ("deck.pdf", b"%PDF", "--lesson", "bayes", "--slides"),
        ("training.gif", b"GIF8", "--animate", "training", "--size", "640x360"),
    ]:
        sigview("render", *options, "-o", name)
        content = Path(name).read_bytes()
        assert content.startswith(start) and len(content) > 10_000, name


def check_window() -> None:
    hidden = environment(QT_QPA_PLATFORM="offscreen")
    with subprocess.Popen([PROGRAM, "成绩.csv"], env=hidden, stderr=subprocess.PIPE) as window:
        try:
            status = window.wait(SECONDS_OPEN)
        except subprocess.TimeoutExpired:
            status = None
            window.kill()
        errors = window.stderr.read()
    assert status is None and b"Traceback" not in errors, (status, errors)


with tempfile.TemporaryDirectory() as folder, chdir(folder):
    check_tables()
    check_pictures()
    check_window()
print("The bundle reads tables, draws and opens its window.")
