"""Works a window as a user would, through its widgets, and reads what it has drawn."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QMessageBox,
    QSlider,
    QWidget,
)

from sigview.model.analysis import results
from sigview.ui.controls.section import Section
from sigview.ui.plot.legend import Legend

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


class Driver:
    def __init__(self, window, monkeypatch=None):
        self.window, self.store, self._monkeypatch = window, window.store, monkeypatch

    def __getitem__(self, name):
        found = self.window.findChildren(QWidget, name)
        assert found, name
        return next((widget for widget in reversed(found) if widget.isVisible()), found[-1])

    def reach(self, name):
        """Return a control, after unfolding its section of the side bar if that hides it."""
        section = self[name]
        while section is not None and not isinstance(section, Section):
            section = section.parentWidget()
        if section is not None and not section.unfolded:
            assert section.heading.isVisible(), name
            QTest.mouseClick(section.heading, LEFT)
            self.settle()
        assert self[name].isVisible() and self[name].isEnabled(), name
        return self[name]

    def layer(self, name, highlight=False):
        """Tick or untick a layer, such as "plane.points", in its panel's menu."""
        menu = self[f"{name.partition('.')[0]}_layers"].menu()
        menu.aboutToShow.emit()
        menu.findChild(QAction, "highlight_" * highlight + name).trigger()
        self.settle()

    @property
    def scene(self):
        return self.store.scene

    @property
    def plane(self):
        return self["plane"].plot

    def settle(self):
        self.window.wait_until_current()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def mouse(self, plot, kind, point):
        """At a point in the plot's own units."""
        place = plot.area.topLeft() + QPointF(*plot.frame.to_pixels(point).tolist())
        pressed = NO_BUTTON if kind == QEvent.Type.MouseButtonRelease else LEFT
        button = NO_BUTTON if kind == QEvent.Type.MouseMove else LEFT
        onto = plot.viewport()
        event = QMouseEvent(
            kind,
            place,
            QPointF(onto.mapToGlobal(place)),
            button,
            pressed,
            Qt.KeyboardModifier.NoModifier,
        )
        QApplication.sendEvent(onto, event)

    def drag(self, plot, start, end, release=True):
        """From a handle, by name, or from a point."""
        start = np.array(plot.handles[start].at if isinstance(start, str) else start, float)
        self.mouse(plot, QEvent.Type.MouseButtonPress, start)
        for share in (0.3, 0.7, 1.0):
            self.mouse(plot, QEvent.Type.MouseMove, start + share * (np.array(end) - start))
            QApplication.processEvents()
        if release:
            self.release(plot, end)
        self.settle()

    def release(self, plot, point):
        self.mouse(plot, QEvent.Type.MouseButtonRelease, point)
        self.settle()

    def click_at(self, plot, point):
        self.mouse(plot, QEvent.Type.MouseButtonPress, point)
        self.release(plot, point)

    def click(self, name):
        widget = self.reach(name)
        QTest.mouseClick(widget, LEFT, pos=QPointF(8, widget.height() / 2).toPoint())
        self.settle()

    def type(self, name, value):
        box = self.reach(name)
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, str(value))
        QTest.keyClick(box, Qt.Key.Key_Return)
        self.window.central.setFocus()
        self.settle()

    def choose(self, name, text):
        box = self.reach(name)
        assert box.findText(text) >= 0, (name, text)
        box.setCurrentIndex(box.findText(text))
        self.settle()

    def keys(self, *sequences):
        for sequence in sequences:
            if not QApplication.activeModalWidget() and not self.window.isActiveWindow():
                self.window.activateWindow()
                QApplication.processEvents()
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(sequence))
            self.settle()

    def menu(self, name):
        self.window.menus.named[name].trigger()
        self.settle()

    def pick_file(self, path):
        """Stands in for the user in the system's file dialogs."""
        for name in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))

    def open(self, path):
        self.pick_file(path)
        self.menu("open")

    def message(self):
        boxes = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        return boxes[-1].text() if boxes else None

    def caption(self, panel):
        return "\n".join(self[panel].caption.lines)

    def title(self, panel):
        return self[panel].heading.text

    def model(self):
        return results.displayed(self.store.snapshot.predictor).classifier


def controls_in(widget):
    kinds = QAbstractButton, QSlider, QAbstractSpinBox, QComboBox
    return [control for kind in kinds for control in widget.findChildren(kind)]


def drawn(plot, name, k=None):
    """Return the finite points of a mark as columns, or only those of class k."""
    mark = plot.marks[name]
    chosen = mark.points if k is None else mark.points[:, mark.y == k]
    points = np.array(chosen, float).reshape(2, -1)
    return points[:, np.isfinite(points).all(axis=0)]


def bend(points):
    """How far points are from lying on one line, relative to their extent."""
    spreads = np.linalg.svd(points - points.mean(axis=1, keepdims=True), compute_uv=False)
    return spreads[1] / spreads[0]


def texts_of(panel):
    """Every text that a panel paints."""
    from sigview.ui.panel_parts.sheet import Sheet

    if panel.error_label.isVisible():
        return [panel.error_label.text()]
    texts = [panel.heading.text, *panel.caption.lines]
    for sheet in panel.findChildren(Sheet):
        texts += [text for row in sheet.rows for text in (row.name, *row.cells, row.remark)]
    for plot in panel.plots:
        for mark in (*plot.marks.values(), *plot.strip):
            texts += [entry[0] for entry in mark.entries] if isinstance(mark, Legend) else []
            texts.append(getattr(mark, "text", ""))
        for axis in plot.axes:
            texts += [axis.title, *(text for _, text in axis.ticks or ())]
    return texts
