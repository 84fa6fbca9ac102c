"""Moving a mean in the Overview, against the same in matplotlib and scikit-learn."""

import statistics
import time
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDoubleSpinBox, QWidget

import sigview
from tests.benchmarks.peer import Overview
from tests.benchmarks.timing import median_ms, side_by_side


class Paints(QObject):
    """Counts the times that a panel's plots have been painted."""

    def __init__(self, panel):
        super().__init__(panel)
        self.count = 0
        for plot in panel.plots:
            plot.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def open_window(*data, **options):
    window = sigview.show(*data, block=False, **options)
    window.showNormal()
    window.resize(1600, 900)
    window.wait_until_current()
    return window


def respond(window, act, repeats, panel="plane"):
    """Median milliseconds from `act` until the panel has repainted, and until all is exact."""
    paints, first, exact = Paints(window.findChild(QWidget, panel)), [], []
    for repeat in range(repeats + 1):
        before, start = paints.count, time.perf_counter()
        act(repeat)
        while paints.count == before:
            QApplication.processEvents()
        first.append(time.perf_counter() - start)
        window.wait_until_current()
        exact.append(time.perf_counter() - start)
    paints.deleteLater()
    return 1000 * statistics.median(first[1:]), 1000 * statistics.median(exact[1:])


def mean_mover(window, random):
    box = window.findChild(QDoubleSpinBox, "mean_0_x")
    return lambda _: box.setValue(random.uniform(-2, -0.6))


def compare(random, points, targets):
    window, peer = open_window(samples=points), Overview(points)
    drag = partial(respond, window, mean_mover(window, random), 12 if points < 50_000 else 3)
    for place, (until, move) in enumerate(
        (("plane repainted", peer.move_mean), ("all exact", peer.move_mean_and_fit))
    ):
        side_by_side(
            f"Move a mean, {until}, {points:,}",
            targets[place],
            lambda place=place: drag()[place],
            {"matplotlib": partial(median_ms, lambda move=move: move(random.uniform(-2, -0.6)))},
            rounds=11 if points < 500_000 else 5,
        )
    window.close_without_asking()
    peer.canvas.close()


def run(random, size):
    for points, targets in (
        (400, (2.5, 2)),
        (10_000, (2.5, 3)),
        (100_000, (2.5, 3)),
        (1_000_000, (2.5, 4)),
    ):
        compare(random, size(points), targets)
