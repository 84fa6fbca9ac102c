"""The manual's examples run, its links lead somewhere, and its lists are complete."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sigview.model.lessons import live_numbers
from sigview.model.state.view_state import VIEW_PANELS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    pattern = rf"^```{language}\n(.*?)^```"
    return [
        block
        for page in PAGES
        for block in re.findall(pattern, page.read_text("utf-8"), re.M | re.S)
    ]


COMMANDS = [
    line for block in examples("sh") for line in block.splitlines() if line.startswith("sigview ")
]


@pytest.mark.parametrize(
    "words",
    [["-m", *shlex.split(line)] for line in COMMANDS]
    + [["-c", code] for code in examples("python")],
    ids=lambda words: " ".join(words[1:])[:40],
)
def test_an_example_runs(words, tmp_path):
    shutil.copytree(ROOT / "assets" / "examples", tmp_path / "assets" / "examples")
    done = subprocess.run(
        [sys.executable, *words],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    if "-o" in words:
        assert (tmp_path / words[-1]).stat().st_size > 10_000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    for target, anchor in re.findall(r"\]\(([\w./]*)#([^)]+)\)", page.read_text("utf-8")):
        assert anchor in anchors(page.parent / (target or page.name)), (target, anchor)


def test_every_panel_is_described():
    text = (ROOT / "docs" / "views.md").read_text("utf-8")
    for number, (view, panels) in enumerate(VIEW_PANELS.items(), 1):
        section = text.split(f"## {number}. {view.title()}\n")[1].split("\n## ")[0]
        described = set(re.findall(r"^\| `(\w+)` \|", section, re.M))
        assert described | {"plane"} == {*panels, "plane"}


def test_every_live_number_is_listed():
    text = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    for title, group in live_numbers.GROUPS:
        assert f"| {title} | {' '.join(f'`{name}`' for name in group)} |" in text
