"""A seeded random walk through the window. For a long one: python -m tests.ui.walk 20000"""

import random
import re
import resource
import sys
import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QMessageBox,
    QSlider,
)

from sigview.model import drawing
from tests.oracles import blobs
from tests.ui.driver import Driver, texts_of

_NEEDS_A_FILE_DIALOG = ("open", "import", "save", "export", "quit")
_EXTREMES = (0, 1, -1, 0.5, 1e-9, 0.02, 3, 40, 1e3, -1e3, 1e30, -1e30)
_CEILINGS = {"samples": 6000, "steps": 150}  # so that the walk stays quick


def write_tables(folder):
    rows = list(enumerate(blobs(0, 90, 3, 3)[0]))
    tables = {
        "plain.csv": "a,b,c,kind\n" + "".join(f"{a},{b},{c},k{i % 3}\n" for i, (a, b, c) in rows),
        "scales.csv": "t,tiny,y\n"
        + "".join(f"{1.7e9 + 1e5 * a},{1e-9 * b},{i % 2}\n" for i, (a, b, _) in rows),
        "lonely.csv": "x,y\n1,<b>x</b>\n2.5,<b>x</b>\n3,age<30\n4,<b>x</b>\n5,a{b}\n6,a{b}\n",
        "two.csv": "u,v,y\n0.5,1.5,0\n2.5,3.1,1\n",
        "ties.csv": "u,v,y\n" + "1.5,1,0\n1.5,1,1\n2.5,0,0\n2.5,0,1\n0.5,0,0\n0.5,0,1\n",
        "empty.csv": "",
    }
    for name, text in tables.items():
        (folder / name).write_text(text)
    return [folder / name for name in tables]


class Walk:
    def __init__(self, app, seed, folder):
        self.app, self.window, self.random = app, app.window, random.Random(seed)
        self.files, self.document = write_tables(folder), folder / "walk.sigview"
        self.log = []

    def step(self):
        moves = {
            self.drag: 22, self.sweep: 10, self.type: 18, self.slide: 6, self.choose: 8,
            self.press: 12, self.switch_view: 9, self.menu: 7, self.undo: 5, self.key: 3,
            self.open: 2, self.erase_class: 0.7, self.save: 0.3, self.resize: 0.5,
        }  # fmt: skip
        (move,) = self.random.choices(list(moves), list(moves.values()))
        self.log = [*self.log[-15:], move.__name__]
        move()
        QApplication.processEvents()
        self.answer_dialogs()
        if self.random.random() < 0.5:  # otherwise the next move finds jobs still running
            self.check()

    def check(self):
        self.window.session.playback.pause()
        self.app.settle()
        self.answer_dialogs()
        self.app.settle()
        for panel in self.window.central.stage.shown:
            assert panel.isVisible() and not panel.heading.late, (panel.name, self.log)
            if not panel.error_label.isVisible():
                assert panel.known == self.app.store.snapshot, (panel.name, self.log)
            for text in texts_of(panel):
                assert not re.search(r"\b(nan|inf|None)\b", text), (panel.name, text, self.log)
        assert "nan" not in self.window.central.status.words.summary

    def answer_dialogs(self):
        for dialog in self.window.findChildren(QDialog):
            if isinstance(dialog, QMessageBox) and dialog.isVisible():
                self.random.choice(
                    [b for b in dialog.buttons() if b.objectName() != "save"]
                ).click()
            elif dialog.isVisible():
                self.random.choice([dialog.accept, dialog.reject])()

    def visible(self, kind):
        found = [
            w for w in self.window.central.findChildren(kind) if w.isVisible() and w.isEnabled()
        ]
        found = [w for w in found if not w.objectName().startswith(_NEEDS_A_FILE_DIALOG)]
        if chosen := found and self.random.choice(found):
            self.log[-1] += f" {chosen.objectName()}"
        return chosen

    def plot(self):
        plots = [
            p for panel in self.window.central.stage.shown for p in panel.plots if p.isVisible()
        ]
        return self.random.choice(plots) if plots else None

    def place(self, plot):
        return plot.frame.at(*(np.array(self.random.uniform(-1.1, 1.1)) for _ in range(2)))

    def stroke(self, plot, start, end):
        self.app.mouse(plot, QEvent.Type.MouseButtonPress, start)
        for share in (0.5, 1.0):
            self.app.mouse(plot, QEvent.Type.MouseMove, start + share * (end - start))
            QApplication.processEvents()
        self.app.mouse(plot, QEvent.Type.MouseButtonRelease, end)

    def drag(self):
        if (plot := self.plot()) and plot.handles:
            name, other = (self.random.choice(list(plot.handles)) for _ in range(2))
            self.log[-1] += f" {plot.objectName()} {name}"
            onto_another = self.random.random() < 0.2  # identical means, flat ellipses
            end = np.array(plot.handles[other].at, float) if onto_another else self.place(plot)
            self.stroke(plot, np.array(plot.handles[name].at, float), end)

    def sweep(self):
        if plot := self.plot():
            start = self.place(plot)
            plot.tip_at(start)
            self.stroke(plot, start, self.random.choice([start, self.place(plot)]))

    def type(self):
        if box := self.visible(QDoubleSpinBox):
            value = self.random.choice([*_EXTREMES, *[self.random.uniform(-3, 3)] * 12])
            self.log[-1] += f" {value}"
            box.setValue(min(value, _CEILINGS.get(box.objectName(), value)))

    def slide(self):
        if slider := self.visible(QSlider):
            most = 110 if slider.objectName() == "samples_slider" else slider.maximum()
            slider.setValue(self.random.choice([0, most, self.random.randint(0, most)]))

    def choose(self):
        if (box := self.visible(QComboBox)) and box.count():
            box.setCurrentIndex(self.random.randrange(box.count()))

    def press(self):
        if button := self.visible(QAbstractButton):
            button.click()

    def switch_view(self):
        self.window.menus.named[
            self.random.choice([n for n in self.window.menus.named if "show_view" in n])
        ].trigger()

    def menu(self):
        names = [
            name for name in self.window.menus.named if not name.startswith(_NEEDS_A_FILE_DIALOG)
        ]
        names += [name for name in self.window.menus.named if name.startswith("open_lesson")]
        name = self.random.choice(names)
        self.log[-1] += f" {name}"
        self.window.menus.named[name].trigger()

    def undo(self):
        self.window.menus.named[self.random.choice(["undo", "undo", "redo"])].trigger()

    def key(self):
        if plot := self.plot():
            keys = ["Left", "Right", "Up", "Down", "Tab", "Return", "Plus", "Minus", "Escape"]
            for name in self.random.choices(keys, k=4):
                QTest.keyClick(plot, Qt.Key[f"Key_{name}"])

    def open(self):
        path = self.random.choice([*self.files, self.document])
        self.log[-1] += f" {path.name}"
        self.window.session.opener.open(path)

    def erase_class(self):
        from sigview.model.points import identities, points
        from sigview.model.scene import Erase

        data = self.app.scene.data
        rows = np.flatnonzero(points(data).y == self.random.randrange(len(data.classes)))
        self.app.store.edit(drawing.with_change, Erase(identities(data, rows)))

    def save(self):
        self.window.session.document_controller.save_to(self.document)

    def resize(self):
        self.window.resize(*self.random.choice([(1280, 720), (1920, 1080), (900, 600)]))


def main(steps, seed=0):
    import warnings

    import sigview
    import tests.conftest  # noqa: F401  (no display, and a home of its own)

    warnings.simplefilter("error", RuntimeWarning)
    faults = []

    def record(*fault):
        faults.append(fault)
        sys.__excepthook__(*fault)
        print("after", walk.log, file=sys.stderr)

    sys.excepthook = record
    with tempfile.TemporaryDirectory() as folder:
        walk = Walk(Driver(sigview.show(block=False)), seed, Path(folder))
        for step in range(1, steps + 1):
            walk.step()
            if step % max(1, steps // 10) == 0:
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
                print(f"{step} steps, {len(faults)} faults, peak memory {peak} MiB", flush=True)
        walk.window.close_without_asking()
    return len(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
