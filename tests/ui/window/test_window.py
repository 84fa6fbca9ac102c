"""The window as a whole: its first sight, its keyboard, its looks and its end."""

import gc
import weakref

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from sigview.model.analysis import results
from sigview.model.analysis.points import points
from sigview.ui.style import preferences
from sigview.ui.style.theme import theme
from sigview.ui.window.digit_row import CODES
from tests.ui.driver import controls_in

CTRL, NO_MODIFIER = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.NoModifier


def test_the_first_sight_has_three_live_panels_few_controls_and_a_way_to_the_lessons(app):
    assert all(app[name].isVisible() for name in ("plane", "curve", "loss", "start_lessons"))
    shown = [control.objectName() for control in controls_in(app["sidebar"]) if control.isVisible()]
    assert {"mean_0_x", "mean_1_y", "shared_covariance"} <= set(shown)
    assert len([name for name in shown if not name.startswith("section_")]) <= 8
    app.click("start_lessons")
    assert app["lesson"].isVisible() and not app["welcome"].isVisible()


def test_a_folded_section_is_true_when_it_is_unfolded(app):
    app.store.set(l2=3.0)
    assert not app["l2"].isVisible()
    assert app.reach("l2").value() == 3


def test_handles_move_by_tab_and_arrow_keys(app):
    app.keys("F6", "Right", "Shift+Up")
    step = app.plane.frame.pixel[0]
    assert app.scene.data.gaussians[0].mean == pytest.approx((-1.2 + 8 * step, -0.5 + step))
    app.keys(*["Tab"] * 6, "Left")
    assert app.plane.accessibleDescription().startswith("Drag the probe")
    assert app.scene.display.probe == pytest.approx((3 - 8 * step, -2.2))
    app.click("tool_add")
    app.keys("F6", "Return")
    assert points(app.scene.data).x[:, -1] == pytest.approx(app.scene.display.probe)
    app.keys("F1")
    assert "Present" in [label.text() for label in app["shortcuts_sheet"].findChildren(QLabel)]


@pytest.mark.parametrize("typed", ["-", "\u0309"], ids=["AZERTY", "Vietnamese"])
def test_the_digit_row_works_whatever_it_types(app, typed):
    def press_six(held):
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, ord(typed), held, CODES[5], CODES[5], 0, typed)
            QApplication.sendEvent(app.window.windowHandle(), event)
        app.settle()

    press_six(NO_MODIFIER)
    assert app.store.view.view == "calibration"
    press_six(CTRL)
    assert "Bayes" in app.store.session.title and theme().scale == 1


def test_an_edit_that_cannot_be_made_is_explained_and_changes_nothing(start):
    x = np.random.default_rng(0).normal(size=(60, 12))
    app = start(x, np.arange(60) % 2)
    before = app.scene
    app.type("degree", 6)
    assert "The limit is 1,000" in app.message()
    assert app.scene == before and app["degree"].value() == 1


def test_changes_of_size_may_come_faster_than_drawings(start):
    app = start(samples=30_000, view="calibration")
    for _ in range(4):
        app.window.menus.named["larger"].trigger()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    app.settle()
    assert app["roc"].known == app.store.snapshot


def test_theme_and_layout_are_remembered(start):
    app = start()
    app.menu("scheme_dark")
    assert app["status"].words.summary.startswith("400 cases")
    assert app.window.grab().toImage().pixelColor(5, 715).lightness() < 60
    splitter = app["plane"].parentWidget().parentWidget()
    splitter.moveSplitter(400, 1)
    sizes = splitter.sizes()
    app.window.close()
    preferences.appearance.cache_clear()
    again = start()
    assert theme().dark
    assert np.allclose(again["plane"].parentWidget().parentWidget().sizes(), sizes, atol=2)


def test_closing_while_a_job_runs(start, qtbot):
    app = start(samples=300_000)
    app.store.show_view("likelihood")
    assert not app.window.session.scheduler.current
    QApplication.processEvents()
    assert app.window.close()


@pytest.mark.parametrize("generated", [True, False])
def test_a_closed_window_keeps_neither_its_points_nor_its_results(start, generated):
    x = np.random.default_rng(0).normal(size=(5000, 2))
    app = start(samples=5000) if generated else start(x, np.arange(5000) % 2)
    for key in "12345678":
        app.keys(key)
    kept = [points(app.scene.data).x, results.exact(app.scene), results.report(app.scene)]
    kept = list(map(weakref.ref, kept))
    app.window.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert [alive() is None for alive in kept] == [True] * 3
