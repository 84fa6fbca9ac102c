"""The manual's two walk-throughs, followed click by click. What they quote must be on screen."""

import re
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sigview.files.documents.storage import read_document
from tests.ui.columns.menus import listed, tick
from tests.ui.driver import texts_of
from tests.ui.panels.test_model_view import cells

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    """Return a page's text, as if it had no line breaks."""
    return " ".join((DOCS / name).read_text("utf-8").split())


def choose(app, text, path):
    """Follow a path such as "File ▸ Save", which the page's text must give in bold."""
    assert f"**{path}**" in text
    actions = app.window.menus.actions()
    for title in path.split(" ▸ "):
        (action,) = (each for each in actions if each.iconText().removesuffix("…") == title)
        actions = action.menu().actions() if action.menu() else []
    action.trigger()
    app.settle()


def press(app, text, button):
    """Click a button whose words the page's text gives in bold."""
    assert f"**{app[button].text()}**" in text
    app.click(button)


def click_entry(app, text, button, title):
    """Click an entry of a button's menu, which the page's text must give in bold."""
    assert f"**{title}**" in text
    menu = app[button].menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == title).trigger()
    app.settle()


def write(app, text, **fields):
    """Type in the step editor what the page's text says to type."""
    for name, words in fields.items():
        assert f"`{words}`" in text
        QTest.keyClicks(app[f"step_{name}"], words)


def deviance(app):
    return re.search(r"deviance ([\d.]+\d)", app.caption("coefficients"))[1]


def misses_and_false_alarms(app):
    marks = {name: mark for plot in app["roc"].plots for name, mark in plot.marks.items()}
    return marks["matrix/1_0"].text, marks["matrix/0_1"].text


def test_doing_an_assignment(app, tmp_path):
    text, radius, texture = page("assignment.md"), "mean radius", "mean texture"
    choose(app, text, "Examples ▸ Breast cancer (real data)")
    press(app, text, "see_coefficients")
    assert (app["label_column"].text, app["positive"].currentText()) == ("diagnosis", "malignant")
    assert [name for name, (ticked, _) in listed(app).items() if ticked] == [radius, texture]
    assert "569 rows" in app.caption("coefficients") and "its 569 rows" in text

    tick(app, texture)
    titles = "estimate", "std. error", "odds ratio", "95% interval"
    estimate, error, ratio, interval = (cells(app, title)[radius] for title in titles)
    assert f"an estimate of {estimate}, with a standard error of {error}." in text
    assert f"ratio is {ratio}, with a 95% interval from {interval.replace('–', ' to ')}." in text
    assert f"under the table, is {deviance(app)}." in text

    tick(app, texture)
    assert f"The deviance falls to {deviance(app)}." in text
    statistic = cells(app, "LR χ² (df)")[texture].replace("(1)", "with 1 degree of freedom")
    assert f"shows as {statistic}." in text
    assert f"now has an estimate of {cells(app, 'estimate')[radius]}," in text
    assert cells(app, "before")[radius] == estimate

    app.type("probe_x", 15)
    app.type("probe_y", 20)
    assert re.search(r"P\(malignant\).*", app.caption("effects"))[0].replace("=", "is") in text

    press(app, text, "see_confusion")
    misses, alarms = misses_and_false_alarms(app)
    assert f"misses {misses} of the 212 malignant tumours, and raises {alarms} false" in text
    app.type("threshold", 0.2)
    misses, alarms = misses_and_false_alarms(app)
    assert f"The misses fall to {misses}, but the false alarms rise to {alarms}." in text
    app.choose("scored_rows", "unseen rows")
    assert any("left out of its fit" in each for each in texts_of(app["roc"]))
    assert app["reset_threshold"].text().startswith("threshold 0.2")
    app.click("reset_threshold")
    assert app.scene.prediction.threshold == 0.5

    press(app, text, "view_model")
    choose(app, text, "Edit ▸ Copy the coefficients")
    assert "1.057" in QApplication.clipboard().text()
    for path, name in {
        "File ▸ Export ▸ This view as a figure": "figure.pdf",
        "File ▸ Export ▸ A Python script": "script.py",
        "File ▸ Save": "work.sigview",
    }.items():
        app.pick_file(tmp_path / name)
        choose(app, text, path)
        assert (tmp_path / name).stat().st_size > 500
    choose(app, text, "File ▸ Fit summary")
    assert "malignant (212)" in app["summary_text"].toPlainText()


def test_teaching_and_writing_a_lesson(app, tmp_path):
    text = page("teaching.md")
    choose(app, text, "Lessons ▸ 6. From Bayes to the sigmoid")
    app.keys("F5", "PgDown", "PgDown")
    scene, view = app.scene, app.store.view
    app.keys("1")
    handle = app.plane.handles["mean_handles/0"].at
    app.drag(app.plane, handle, (handle[0] - 1, handle[1]))
    assert app.store.presenting and app.scene != scene
    app.keys("PgDown")
    assert (app.store.view.on_show, app.store.view.layers) == (view.on_show, view.layers)
    app.keys("R", "Esc")
    assert (app.scene, app.store.view, app.store.presenting) == (scene, view, False)

    choose(app, text, "Examples ▸ Breast cancer (real data)")
    app.keys("1")
    tick(app, "mean texture")
    app.click("plane_fill")
    click_entry(app, text, "plane_layers", "Hide all")
    click_entry(app, text, "plane_layers", "Points")

    app.keys("Ctrl+K")
    write(app, text, title="Size and cancer", note="Each point is one of {{cases}} tumours.")
    app.click("accept")
    assert "one of 569 tumours" in app["lesson"].note.prose.text and "now says 569," in text
    click_entry(app, text, "plane_layers", "The fitted model")
    app.keys("Ctrl+L")
    write(app, text, note=r"The curve $\sigma(wx + b)$ reaches one half at {{halfway}}.")
    app.click("accept")
    assert f"the number is {app['lesson'].note.prose.text.split()[-1]} " in text
    app.keys("PgUp")
    assert "logistic" not in app.plane.marks
    app.keys("PgDown")
    assert "logistic" in app.plane.marks

    app.keys("Ctrl+K")
    write(app, text, title="What the weight means")
    app["step_tabs"].setCurrentIndex(1)
    click_entry(app, text, "derivation_templates", "What a weight does to the odds")
    app.click("line_by_line")
    app.click("accept")
    app.keys("PgDown", "PgDown")
    assert app.store.view.layers.shows("derivation.line_3")
    assert f"the odds ratio is {app['derivation'].data['odds_ratio'].values[0]:.2f}." in text

    app.pick_file(tmp_path / "size.sigview")
    app.keys("Ctrl+S")
    first, second = read_document(tmp_path / "size.sigview").steps
    assert (len(first.reveals), len(second.reveals)) == (1, 2)
    assert sorted(first.scene.data.source.names) == ["diagnosis", "mean radius"]
    app.pick_file(tmp_path / "size.pdf")
    choose(app, text, "File ▸ Export ▸ Slides as a PDF")
    assert (tmp_path / "size.pdf").read_bytes().startswith(b"%PDF")
