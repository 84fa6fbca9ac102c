import csv
import subprocess
import sys

import pytest
from numpy.testing import assert_allclose
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog
from scipy.special import expit

from sigview.model.analysis import results


def test_taking_the_fit_away(start, table, tmp_path):
    app = start(table(), positive="fail")
    fit = results.report(app.scene)
    app.store.look(training_step=1)  # Exports are of the exact fit all the same.
    app.menu("copy_coefficients")
    cells = QApplication.clipboard().text().splitlines()[2].split("\t")
    assert float(cells[3]) == pytest.approx(fit.coefficients[0])
    app.menu("copy_latex")
    assert r"\text{hours}" in QApplication.clipboard().text()
    app.pick_file(tmp_path / "again.py")
    app.menu("export_script")
    printed = subprocess.check_output([sys.executable, tmp_path / "again.py"], text=True)
    assert f"{fit.coefficients[0]:.7f}"[:-3] in printed
    app.pick_file(tmp_path / "scored")
    app.menu("export_points")
    app.open(tmp_path / "scored.csv")
    assert_allclose(results.report(app.scene).table, fit.table)


def test_the_summary_is_of_a_value_that_was_typed_without_enter(app):
    box = app.reach("l2")
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "2.5")
    app.menu("summary")
    assert "penalty 2.5" in app["summary_text"].toPlainText()


def test_predicting_another_file_keeps_its_columns_and_the_file(
    start, table, tmp_path, monkeypatch
):
    app = start(table(), x="hours")
    (new := tmp_path / "new.csv").write_text(content := "name,hours\n007,9.5\nAn,12\n")
    app.pick_file(new)
    app.menu("predict")
    assert "never written to" in app.message() and new.read_text() == content
    app.click("ok")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: (given[2], ""))
    app.menu("predict")
    with (tmp_path / "new_predicted.csv").open(encoding="utf-8-sig") as file:
        _, first, second = csv.reader(file)
    fit = results.report(app.scene)
    assert (first[0], second[0]) == ("007", "An")
    assert float(second[2]) == pytest.approx(expit(fit.intercept + 12 * fit.coefficients[0]))
