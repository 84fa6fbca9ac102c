"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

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
    done = subprocess.run([sys.executable, *words], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    if "-o" in words:
        assert (tmp_path / words[-1]).stat().st_size > 10_000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
