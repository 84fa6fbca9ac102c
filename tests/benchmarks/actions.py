"""Everything else that a user waits for in the window. These have no peer."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
from PySide6.QtCore import QEvent, QEventLoop, QTimer

from sigview.model import edits
from sigview.model.document import PANELS
from tests.benchmarks.drags import mean_mover, open_window, respond
from tests.benchmarks.timing import gaussian_classes, milliseconds
from tests.ui.driver import Driver


def drags(random, points):
    def more_classes(store):
        for _ in range(8):
            store.edit(edits.add_class)

    cases = {f"Drag in {view}": (view, lambda store: None) for view in PANELS}
    cases["Drag, unequal Σ"] = (
        "overview",
        lambda store: store.edit(edits.change_data, shared=False),
    )
    cases["Drag, 10 classes"] = ("overview", more_classes)
    cases["Drag, degree 6"] = ("overview", lambda store: store.set(degree=6))
    for name, (view, prepare) in cases.items():
        window = open_window(samples=points, view=view)
        prepare(window.store)
        window.wait_until_current()
        act, panel = mean_mover(window, random), "plane"
        if view == "functions":
            act, panel = lambda _, store=window.store: store.set(marker=random.normal()), "curve"
        yield (
            name,
            watched(window, partial(respond, window, act, 15 if points < 5000 else 3, panel)),
        )
        window.close()


def watched(window, measure):
    """What `measure` returns, and the longest that the window was unable to answer meanwhile."""
    ticks, timer = [time.perf_counter()], QTimer(interval=2)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    times = measure()
    timer.stop()
    return (*times, 1000 * np.diff([*ticks, time.perf_counter()]).max())


def others(random, points, folder):
    window = open_window(samples=points)
    app, store, session = Driver(window), window.store, window.session

    def finished(act):
        times = [milliseconds(lambda: (act(), window.wait_until_current())) for _ in range(3)]
        return None, statistics.median(times)

    def spray(_):
        app.mouse(app.plane, QEvent.Type.MouseButtonPress, (0, 0))
        app.mouse(app.plane, QEvent.Type.MouseButtonRelease, (0, 0))

    yield "Scrub", watched(window, partial(respond, window, session.playback.go_to, 9))
    session.playback.go_to(None)
    yield "Hover", watched(window, partial(finished, lambda: app.plane.tip_at(np.zeros(2))))
    views = iter(["bayes", "softmax", "overview"])
    yield (
        "Switch view",
        watched(window, partial(finished, lambda: window.central.show_view(next(views)))),
    )
    store.look(tool="spray")
    window.wait_until_current()
    yield "Spray", watched(window, partial(respond, window, spray, 5))
    yield "Undo", watched(window, partial(respond, window, lambda _: store.history.undo(), 3))
    stage, document, exporter = window.central.stage, folder / "saved.sigview", session.exporter
    jobs = {
        "Save a document": lambda: session.document_controller.save_to(document),
        "Open it": lambda: session.opener.open(document),
        "Export points": lambda: exporter.write_points(folder / "points.csv"),
        "Export a script": lambda: exporter.write_script(folder / "fit.py"),
    }
    for suffix in ("png", "svg", "pdf"):
        jobs[f"Export {suffix.upper()}"] = partial(
            exporter.write_figure, stage, folder / f"a.{suffix}", stage.size()
        )
    if points <= 200_000:  # more than that takes minutes to write
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in [["a", "b", "y"], *np.column_stack(gaussian_classes(random, points)).tolist()]:
            sheet.append(row)
        book.save(folder / "points.xlsx")
        jobs["Open a workbook"] = lambda: session.opener.open(folder / "points.xlsx")
    for name, job in jobs.items():
        yield name, watched(window, partial(finished, job))
    window.close_without_asking()


def run(random, size):
    sizes, rows = [size(400), size(100_000), size(1_000_000)], {}
    with tempfile.TemporaryDirectory() as folder:
        for points in sizes:
            for cases in (drags(random, points), others(random, points, Path(folder))):
                for name, (first, exact, pause) in cases:
                    cell = f"{exact:.0f}" if first is None else f"{first:.1f} / {exact:.0f}"
                    rows.setdefault(name, []).extend(
                        [cell, f"{pause:.0f}"] if points == sizes[-1] else [cell]
                    )
    print(
        "| ms: first response / exact |",
        *(f"{n:,} |" for n in sizes),
        "Longest pause at the largest |",
    )
    print("|---" * 5 + "|")
    for name, cells in rows.items():
        print(f"| {name} |", *(f"{cell} |" for cell in [*cells, "", ""][:4]))
    window = open_window()
    before = time.process_time()
    QTimer.singleShot(3000, (loop := QEventLoop()).quit)
    loop.exec()
    print(f"\nAn idle window used {1000 * (time.process_time() - before):.0f} ms of CPU in 3 s.")
    window.close()
