"""Whatever a plot keeps from one frame to the next, the screen shows what a fresh one would."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from sigview.ui.plot.axes import Axis
from sigview.ui.plot.backdrop import Backdrop
from sigview.ui.plot.legend import Legend
from sigview.ui.plot.marks import Area, Line, Segments, box
from sigview.ui.plot.scatter import Scatter
from sigview.ui.style.theme import Pen

PEN = Pen("#ff0000", 2.5)


def on_screen(plot):
    """Repaint just the marks, as a drag does, and read the window back."""
    QApplication.processEvents()
    plot.viewport().repaint(plot.area.toRect())
    image = plot.screen().grabWindow(plot.winId()).toImage()
    return np.array(image.constBits(), np.uint8).astype(int)


def assert_is_fresh(plot):
    shown = on_screen(plot)
    kept, plot._backdrop = plot._backdrop, Backdrop()
    # Smoothed edges round a little differently in a picture. A shift would differ by a hundred.
    assert shown.std() > 5 and np.abs(shown - on_screen(plot)).max() <= 6
    plot._backdrop = kept


def test_the_screen_follows_every_kind_of_change(plot):
    random = np.random.default_rng(0)
    changes = [
        lambda: plot.__setitem__("low", Area(box(1, random.uniform(2, 9), 1, 6), "#0000ff", 0.5)),
        lambda: plot.__setitem__("line", Line([[0, 4, np.nan, 5, 9], 10 * random.random(5)], PEN)),
        lambda: plot.__setitem__("points", Scatter(10 * random.random((2, 50)), np.arange(50) % 2)),
        lambda: plot.__setitem__("legend", Legend([(f"{random.random():.2f}", PEN)])),
        lambda: plot.marks.pop("line", None),
        lambda: setattr(plot, "highlighted", [None, "low", "points"][random.integers(3)]),
        lambda: plot.set_axes(Axis("x", (0, random.uniform(8, 12))), Axis("y", (0, 10))),
        lambda: plot.resize(int(random.integers(400, 500)), 400),
        lambda: None,
    ]
    kept = set()
    for change in [0, 1, 2, *random.integers(len(changes), size=80)]:
        changes[change]()
        assert_is_fresh(plot)
        kept.add(plot._backdrop._kept)
    assert len(kept) > 2


@pytest.mark.parametrize("scaling", ["1.25", "2"])
def test_it_does_so_on_a_dense_screen(scaling):
    test = f"{__file__}::test_the_screen_follows_every_kind_of_change"
    environment = os.environ | {"QT_SCALE_FACTOR": scaling}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", test], capture_output=True, env=environment
    )
    assert run.returncode == 0, run.stdout.decode(errors="replace")


def test_more_lines_than_one_batch_are_all_painted(plot):
    x = np.r_[np.ones(9000), 9]
    plot["sticks"] = Segments((x, 0 * x), (x, 0 * x + 10), PEN._replace(width=6))
    column, row = map(round, plot.frame.to_pixels((9, 5)))
    assert plot.grab(plot.area.toRect()).toImage().pixelColor(column, row).name() == PEN.colour
