"""Everything else that a user waits for in the window. These have no peer."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QEventLoop, QTimer

from sigview.model.editing import class_edits, edits
from sigview.model.lessons.derivations import DERIVATIONS
from sigview.model.lessons.document import Document, Reveal, Step
from sigview.model.state.view_state import VIEW_PANELS, Layers
from tests.benchmarks.drags import mean_mover, open_window, respond
from tests.benchmarks.processes import COMMAND, measure
from tests.benchmarks.timing import (
    gaussian_classes,
    milliseconds,
    mixed_table,
    print_head,
    print_row,
)
from tests.ui.driver import Driver


def watched(measure):
    """Return what `measure` does, and the longest that the window could not answer meanwhile."""
    ticks, timer = [time.perf_counter()], QTimer(interval=2)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    times = measure()
    timer.stop()
    return (*times, 1000 * np.diff([*ticks, time.perf_counter()]).max())


def drags(random, points):
    def more_classes(store):
        for _ in range(8):
            store.edit(class_edits.add_class)

    def derive(store):
        store.look(panels=("plane", "derivation"), derivation=DERIVATIONS["one_covariance"].lines)

    cases = {f"Move a mean in {view}": (view, id) for view in VIEW_PANELS} | {
        "Unequal Σ": ("overview", lambda store: store.edit(edits.change_data, shared=False)),
        "Ten classes": ("overview", more_classes),
        "Degree 6": ("overview", lambda store: store.set(degree=6)),
        "Beside a derivation": ("overview", derive),
    }
    for name, (view, prepare) in cases.items():
        window = open_window(samples=points, view=view)
        prepare(window.store)
        window.wait_until_current()
        first_panel, repeats = window.store.view.on_show[0], 15 if points < 5000 else 3
        yield (
            name,
            watched(partial(respond, window, mean_mover(window, random), repeats, first_panel)),
        )
        window.close_without_asking()

    window = open_window(samples=points)
    store, hidden = window.store, Layers().hiding("plane.logistic")
    step = Step(
        store.scene,
        replace(store.view, layers=hidden),
        "Title",
        "Before",
        reveals=(Reveal(Layers(), "After"),),
    )
    store.open(Document((step,)))
    window.wait_until_current()
    yield "A reveal", watched(partial(respond, window, lambda n: store.turn((-1) ** n), 9))
    window.close_without_asking()

    window = open_window(
        pd.DataFrame(mixed_table(random, points)),
        x=["a", "b", "c", "site"],
        label="y",
        view="model",
    )
    store = window.store

    def move_probe(_):
        store.edit(edits.move_probe, {0: random.normal()})

    yield "Move the probe in effects", watched(partial(respond, window, move_probe, 9, "effects"))
    whole = store.scene.data.selection
    # Each model is a new one, since going back to an earlier one would find its results kept.
    ticked = (replace(whole, effects=whole.effects[:j] + whole.effects[j + 1 :]) for j in range(3))
    switch = window.session.opener.columns.switch
    yield "Tick a term", watched(partial(finished, window, lambda: switch(next(ticked))))
    window.close_without_asking()


def finished(window, act):
    times = [milliseconds(lambda: (act(), window.wait_until_current())) for _ in range(3)]
    return None, statistics.median(times)


def others(random, points, folder):
    window = open_window(samples=points)
    app, store, session = Driver(window), window.store, window.session

    def spray(_):
        app.mouse(app.plane, QEvent.Type.MouseButtonPress, (0, 0))
        app.mouse(app.plane, QEvent.Type.MouseButtonRelease, (0, 0))

    yield "Scrub through training", watched(partial(respond, window, session.playback.go_to, 9))
    session.playback.go_to(None)
    yield "Hover", watched(partial(finished, window, lambda: app.plane.tip_at(np.zeros(2))))
    views = iter(["bayes", "softmax", "overview"])
    yield "Switch view", watched(partial(finished, window, lambda: store.show_view(next(views))))
    store.look(tool="spray")
    window.wait_until_current()
    yield "Spray", watched(partial(respond, window, spray, 5))
    yield "Undo", watched(partial(respond, window, lambda _: store.history.undo(), 3))
    grid, document, exporter = window.central.grid, folder / "saved.sigview", session.exporter
    jobs = {
        "Save a document": lambda: session.document_controller.save_to(document),
        "Open it": lambda: session.opener.open(document),
        "Export points": lambda: exporter.write_points(folder / "points.csv"),
    }
    for suffix in ("png", "svg", "pdf"):
        jobs[f"Export {suffix.upper()}"] = partial(
            exporter.pictures.write_figure, grid, folder / f"a.{suffix}", grid.size()
        )
    if points <= 200_000:  # More than that takes minutes to write.
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in [["a", "b", "y"], *np.column_stack(gaussian_classes(random, points)).tolist()]:
            sheet.append(row)
        book.save(folder / "points.xlsx")
        jobs["Open a workbook"] = lambda: session.opener.open(folder / "points.xlsx")
    for name, job in jobs.items():
        yield name, watched(partial(finished, window, job))
    window.close_without_asking()
    for name, options in (
        ("A deck of that scene, by command", ["--slides", "-o", folder / "a.pdf"]),
        ("A GIF of its training, by command", ["--animate", "training", "-o", folder / "a.gif"]),
    ):
        yield name, (None, measure(COMMAND, "render", document, *options)[0], 0)


def tabulate(cases, size):
    sizes, rows, pauses = [size(400), size(100_000), size(1_000_000)], {}, {}
    for points in sizes:
        for name, (first, exact, pause) in cases(points):
            cell = f"{exact:,.0f}" if first is None else f"{first:.1f} / {exact:,.0f}"
            rows.setdefault(name, []).append(cell)
            pauses[name] = max(pause, pauses.get(name, 0))
    print_head("ms: first response / exact", *(f"{n:,}" for n in sizes), "Longest pause")
    for name, cells in rows.items():
        print_row(name, *[*cells, ""][:3], f"{pauses[name]:.0f}" if pauses[name] else "")


def views(random, size):
    tabulate(partial(drags, random), size)


def run(random, size):
    with tempfile.TemporaryDirectory() as folder:
        tabulate(partial(others, random, folder=Path(folder)), size)
    window = open_window()
    before = time.process_time()
    QTimer.singleShot(3000, (loop := QEventLoop()).quit)
    loop.exec()
    print(f"\nAn idle window used {1000 * (time.process_time() - before):.0f} ms of CPU in 3 s.")
    window.close()
