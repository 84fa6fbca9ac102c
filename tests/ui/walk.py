"""A seeded random walk through the window. For a long one: python -m tests.ui.walk 20000"""

import contextvars
import random
import re
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDoubleSpinBox,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QSlider,
)
from shiboken6 import isValid

from sigview.files.documents.storage import decode, encode, read_document
from sigview.files.exports.points_csv import points_csv
from sigview.messages import InputError
from sigview.model.analysis import results
from sigview.model.analysis.points import identities, points
from sigview.model.editing import drawing
from sigview.model.state.data import Erase
from sigview.model.state.view_state import ViewState
from sigview.ui.columns.feature_list import FeatureList
from sigview.ui.columns.menu_box import MenuBox
from tests.oracles import blobs
from tests.ui.driver import LEFT, Driver, texts_of

_NEEDS_A_FILE_DIALOG = ("open", "import", "save", "export", "predict", "quit")
_EXTREMES = (0, 1, -1, 0.5, 1e-9, 0.02, 3, 40, 1e3, -1e3, 1e30, -1e30)
_TEXTS = (
    "", "0", "1", "2.5", "2002", "s1", "yes", "a", "<b>&x", "Lương 好", "=1+1", "{name}", "it's",
    "$\\sigma(z)$ {{w}} {{accuracy}}", "{{odds_ratio[1]}} {{auc}} {{picked_p}} {{bayes_z}}", "$x^",
)  # fmt: skip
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
        "wide.csv": "a,b,c,site,sex,year,sick\n"
        + "".join(
            f"{a},{b},{c},s{i % 4},{'mf'[i // 7 % 2]},{2000 + i % 5},{'yes' if a > c else 'no'}\n"
            for i, (a, b, c) in [*rows, (0, (-2, 0, 1)), (1, (1.5, 0, 1))]
        )
        + "2,0,0,s1,m,2001,no\n",
        "counts.csv": "dose,died,count\n"
        + "".join(
            f"{dose},{died},{10 + (2 * died - 1) * 3 * dose}\n"
            for dose in (-2, 0, 1, 3)
            for died in (0, 1)
        ),
        "grouped.csv": "dose,n,dead\n1.5,20,2\n2.5,21,6\n3.5,19,11\n4.5,20,17\n5.5,22,22\n",
        "groups.csv": "dose,sex,n,dead\n"
        + "".join(f"{i // 2}.5,{'mf'[i % 2]},20,{2 + i + 3 * (i % 3)}\n" for i in range(12)),
        "survey.csv": "age,region,part,income,answer,Freq\n"
        + "".join(
            f"{40 + 9 * a:.0f},r{i // 3 % 4},{i % 5 // 4},{999 if i % 11 == 0 else b},"
            f"{'abc'[i % 3]},{i % 7}\n"
            for i, (a, b, _) in rows
        ),
        "empty.csv": "",
    }
    for name, text in tables.items():
        (folder / name).write_text(text)
    return [folder / name for name in tables]


class Walk:
    def __init__(self, app, seed, folder):
        self.app, self.window, self.random = app, app.window, random.Random(seed)
        self.folder, self.files = folder, write_tables(folder)
        self.documents = [folder / "one.sigview", folder / "other.sigview"]
        self.expected = {}  # what each file must hold: what was on screen when it was written
        app.store._glide.setDuration(30)
        self.log = []

    def step(self):
        moves = {
            self.drag: 22, self.sweep: 10, self.type: 18, self.slide: 6, self.choose: 8,
            self.press: 12, self.switch_view: 9, self.menu: 7, self.undo: 5, self.key: 3,
            self.open: 3, self.erase_class: 0.7, self.save: 1.5, self.export: 0.7, self.resize: 0.5,
            self.turn: 6, self.tick_layer: 3, self.tick_column: 8, self.column_menu: 14,
            self.open_table: 2, self.write: 4, self.export_figure: 1, self.save_again: 2,
            self.export_script: 0.7, self.reopen: 1,
        }  # fmt: skip
        (move,) = self.random.choices(list(moves), list(moves.values()))
        self.log = [*self.log[-15:], move.__name__]
        move()
        self.answer_menu()
        QApplication.processEvents()
        self.answer_dialogs()
        if self.random.random() < 0.5:  # otherwise the next move finds jobs still running
            self.check()

    def check(self):
        self.window.session.playback.pause()
        self.app.settle()
        self.answer_dialogs()
        self.app.settle()
        for panel in self.window.central.grid.shown:
            assert panel.isVisible() and not panel.heading.late, (panel.name, self.log)
            if not panel.error_label.isVisible():
                assert panel.known == self.app.store.snapshot, (panel.name, self.log)
            for text in texts_of(panel):
                assert not re.search(r"\b(nan|inf|None)\b", text), (panel.name, text, self.log)
        assert "nan" not in self.window.central.status.words.summary
        self.check_results()
        self.check_files()

    def check_results(self):
        """What the window has kept must equal what is found afresh for the scene on show."""
        snapshot = self.app.store.snapshot
        assert snapshot.scene == self.app.scene, self.log
        kept, fresh = _scorecard(snapshot), contextvars.Context().run(_scorecard, snapshot)
        assert list(kept or ()) == pytest.approx(list(fresh or ()), rel=1e-6, abs=1e-9), self.log
        if kept and not self.app.store.session.is_lesson:
            accuracy = f"{fresh.accuracy:.1%}"
            assert accuracy in self.window.central.status.words.summary, self.log

    def check_files(self):
        while self.expected:
            path, content = self.expected.popitem()
            found = path.read_bytes()
            assert found == content if content else found, (path.name, self.log)
        controller = self.window.session.document_controller
        if controller.path and not controller.unsaved:
            saved, shown = read_document(controller.path), self.app.store.session.document
            assert _authored(saved) == _authored(shown), self.log

    def answer_dialogs(self):
        for dialog in filter(isValid, self.window.findChildren(QDialog)):
            if isinstance(dialog, QMessageBox) and dialog.isVisible():
                self.random.choice(
                    [b for b in dialog.buttons() if not b.objectName().startswith("save")]
                ).click()
            elif dialog.isVisible():
                self.fill_in(dialog)
                self.random.choice([dialog.accept, dialog.accept, dialog.reject])()

    def fill_in(self, dialog):
        """Type and choose at random in the step editor, the names or a condition."""
        if dialog.objectName() not in ("step_editor", "names", "condition"):
            return
        for _ in range(4):
            fields = [*dialog.findChildren(QLineEdit), *dialog.findChildren(QPlainTextEdit)]
            field, text = self.random.choice(fields), self.random.choice(_TEXTS)
            (field.setText if isinstance(field, QLineEdit) else field.setPlainText)(text)
            for box in dialog.findChildren(QComboBox):
                box.setCurrentIndex(self.random.randrange(box.count()))
        if dialog.objectName() == "step_editor" and self.random.random() < 0.5:
            templates = dialog.findChild(QAbstractButton, "derivation_templates").menu()
            templates.aboutToShow.emit()
            self.random.choice(templates.actions()).trigger()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            button = self.random.choice(dialog.derivation.findChildren(QAbstractButton))
            if not getattr(button, "menu", bool)():
                button.click()

    def answer_menu(self):
        """Choose an entry of the menu that has popped up, if one has."""
        if not isinstance(top := QApplication.activePopupWidget(), QMenu):
            return
        menu = top
        while entries := [a for a in menu.actions() if a.isEnabled() and not a.isSeparator()]:
            entry = self.random.choice(entries)
            self.log[-1] += f" > {entry.text()}"
            if not (menu := QMenu.menuInAction(entry)):
                top.hide()
                entry.trigger()
                break
            menu.aboutToShow.emit()
        top.close()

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
            p for panel in self.window.central.grid.shown for p in panel.plots if p.isVisible()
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
        button = self.visible(QAbstractButton)
        if button and not getattr(button, "menu", bool)():  # An open menu would wait for ever.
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
        path = self.random.choice([*self.files, *self.documents])
        self.log[-1] += f" {path.name}"
        self.window.session.opener.open(path)

    def open_table(self):
        """The model's own view has the list of columns unfolded."""
        self.window.session.opener.open(path := self.random.choice(self.files[5:-1]))
        self.log[-1] += f" {path.name}"
        self.app.settle()
        self.answer_dialogs()
        self.app.settle()
        self.app.store.show_view("model")

    def tick_column(self):
        if (columns := self.visible(FeatureList)) and columns.topLevelItemCount():
            row = self.random.randrange(columns.topLevelItemCount())
            index = columns.model().index(row, self.random.choice([0, 0, 1]))
            self.log[-1] += f" {index.siblingAtColumn(0).data()}"
            QTest.mouseClick(columns.viewport(), LEFT, pos=columns.visualRect(index).center())

    def column_menu(self):
        if self.random.random() < 0.1 and (field := self.visible(QLineEdit)):
            field.selectAll()
            QTest.keyClicks(field, self.random.choice(["999", "0", "s1", "a=1", "1; 2"]))
            QTest.keyClick(field, Qt.Key.Key_Return)
        elif box := self.visible(MenuBox):
            box.showPopup()

    def write(self):
        name = self.random.choice(["rename", "lesson_add", "lesson_edit", "lesson_add_reveal"])
        self.log[-1] += f" {name}"
        self.window.menus.named[name].trigger()

    def erase_class(self):
        data = self.app.scene.data
        rows = np.flatnonzero(points(data).y == self.random.randrange(len(data.classes)))
        self.app.store.edit(drawing.with_change, Erase(identities(data, rows)))

    def save(self):
        controller = self.window.session.document_controller
        path = self.random.choice(self.documents)
        controller.save_to(path)
        self.expected[path] = encode(self.app.store.as_seen().document)

    def save_again(self):
        if self.window.session.document_controller.path:
            self.expected.clear()
            self.window.menus.named["save"].trigger()

    def reopen(self):
        """A document that is read back gives the same summary, or the same reason for none."""
        self.check()
        shown = self.app.store.session.document
        for before, after in zip(shown.steps, decode(encode(shown)).steps, strict=True):
            assert _summary(before.scene) == _summary(after.scene), self.log

    def export_figure(self):
        grid = self.window.central.grid
        path = self.folder / f"figure.{self.random.choice(['png', 'svg', 'pdf'])}"
        widget = self.random.choice([grid, *grid.shown])
        self.window.session.exporter.pictures.write_figure(widget, path, QSize(640, 400))
        self.expected[path] = None

    def export_script(self):
        self.window.session.exporter.write_script(self.folder / "fit.py")
        self.window.menus.named["summary"].trigger()

    def export(self):
        scene, path = self.app.scene, self.folder / "scored.csv"
        try:
            classifier = results.exact(scene).classifier.tempered(scene.prediction.temperature)
        except InputError:
            return
        self.window.session.exporter.write_points(path)
        self.expected[path] = points_csv(points(scene.data), classifier, scene.decision)

    def turn(self):
        self.window.menus.named[
            self.random.choice(["lesson_next"] * 3 + ["lesson_previous"])
        ].trigger()

    def tick_layer(self):
        menu = self.app[f"{self.random.choice(self.window.central.grid.shown).name}_layers"].menu()
        menu.aboutToShow.emit()
        action = self.random.choice([a for a in menu.findChildren(QAction) if a.objectName()])
        self.log[-1] += f" {action.objectName()}"
        action.trigger()

    def resize(self):
        self.window.resize(*self.random.choice([(1280, 720), (1920, 1080), (900, 600)]))


def _scorecard(snapshot):
    try:
        return results.scorecard(snapshot)
    except InputError:
        return None


def _summary(scene):
    try:
        return results.report(scene).summary()
    except InputError as error:
        return str(error)


def _authored(document):
    """Views are saved as they are seen, but looking is no unsaved work."""
    steps = (replace(step, view=ViewState(), reveals=()) for step in document.steps)
    return encode(replace(document, steps=tuple(steps)))


def main(steps, seed=0):
    import warnings

    import sigview
    import tests.conftest  # noqa: F401  (no display, and a home of its own)

    warnings.simplefilter("error", RuntimeWarning)
    faults = Counter()

    def record(kind, error, trace):
        """Print the first fault from each place, and go on."""
        place = traceback.extract_tb(trace)[-1][:2]
        faults[place] += 1
        if faults[place] == 1:
            traceback.print_exception(error, limit=-5)
            print("after", walk.log, file=sys.stderr)

    sys.excepthook = record
    with tempfile.TemporaryDirectory() as folder:
        walk = Walk(Driver(sigview.show(block=False)), seed, Path(folder))
        for step in range(1, steps + 1):
            try:
                walk.step()
            except Exception:
                record(*sys.exc_info())
            if step % max(1, steps // 10) == 0:
                widgets = len(QApplication.allWidgets())
                print(f"{step} steps, {faults.total()} faults, {widgets} widgets", flush=True)
        walk.window.close_without_asking()
    return len(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
