import os
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

# Before Qt loads: no display is needed, and the user's own settings and recovery files are safe,
# from the programs that the tests start too.
_HOME = tempfile.TemporaryDirectory(prefix="sigview-tests-")
os.environ |= {"QT_QPA_PLATFORM": "offscreen", "SIGVIEW_HOME": _HOME.name, "LANGUAGE": "en"}
if sys.platform == "win32":  # where Qt's offscreen platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_unconfigure():
    _HOME.cleanup()


@pytest.fixture(scope="session")
def qapp_cls():
    from sigview.ui.application import Application

    return Application


@pytest.fixture
def table(tmp_path):
    """Writes a small table that overlaps, and returns its path."""

    def write(
        name="marks.csv", classes=("fail", "pass"), header="id,hours,sleep,age,result", rows=60
    ):
        from tests.oracles import blobs

        X, y = blobs(3, rows, 3, len(classes), gap=0.7)
        lines = [
            f"{i + 1},{10 + 2 * a:.3f},{7 + b:.3f},{40 + 5 * c:.2f},{classes[k]}"
            for i, ((a, b, c), k) in enumerate(zip(X, y, strict=True))
        ]
        path = tmp_path / name
        path.write_text("\n".join([header, *lines]) + "\n", "utf-8")
        return path

    return write
