from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication
from scipy.ndimage import minimum_filter

import sigview
from sigview.model.analysis import results
from sigview.model.lessons.document import Step
from sigview.model.state.view_state import VIEW_PANELS
from sigview.model.state.views import in_view
from sigview.ui.export import devices, figures
from sigview.ui.export.stage import staged
from sigview.ui.style import numbers
from sigview.ui.style.language import language
from sigview.ui.style.theme import theme
from tests.ui.export.viewers import as_png, page_texts, pixels


def stray_ink(one, other):
    """Count the dark pixels of one picture that have nothing near them in the other."""
    return np.count_nonzero((one.min(axis=2) < 150) & (minimum_filter(other.min(axis=2), 13) > 215))


def first_panel_as_svg(app, path):
    app.pick_file(path)
    app["export_panel"].aboutToShow.emit()
    app["export_panel"].actions()[0].trigger()
    app.settle()
    return ElementTree.parse(path)


def texts_in(tree):
    return [" ".join(element.text.split()) for element in tree.findall(".//{*}text")]


@pytest.mark.parametrize("view", VIEW_PANELS)
def test_vector_figures_look_like_the_screen(qtbot, view):
    fine, coarse, size = (1024, 640), (128, 80), QSize(1024, 640)
    with staged(Step(view=in_view(view))) as stage:
        drawing = figures.figure(stage, size)
        screen, *others = (devices.file_of(drawing, s, size, "") for s in (".png", ".svg", ".pdf"))
    for suffix, content in zip((".svg", ".pdf"), others, strict=True):
        seen = as_png(content, suffix)
        differences = np.abs(pixels(seen, coarse) - pixels(screen, coarse)).max(axis=2)
        assert differences.mean() < 3 and (differences > 45).mean() < 0.002, suffix
        pair = pixels(seen, fine), pixels(screen, fine)
        assert stray_ink(*pair) + stray_ink(*pair[::-1]) < 60, suffix  # less than one tick label


def test_handles_are_left_out(qtbot):
    with staged(Step()) as stage:
        drawing, plot = figures.figure(stage, QSize(960, 540)), stage.grid.panels["plane"].plot
        with_handles = devices.image_of(drawing, drawing.extent)
        assert plot.handles
        plot.handles.clear()
        assert devices.image_of(drawing, drawing.extent) == with_handles


def test_lines_and_text_stay_vectors(start, table, tmp_path):
    app = start(table(classes=("<b>x</b>", "a&b")))
    tree = first_panel_as_svg(app, tmp_path / "plane.svg")
    assert {"<b>x</b>", "a&b", "hours"} <= set(texts_in(tree))
    assert len(tree.findall(".//{*}image")) == 1  # the probability field
    app.pick_file(tmp_path / "view.pdf")
    app.menu("export_view")
    assert "Training loss" in page_texts(tmp_path / "view.pdf")[0]


def test_control_characters_never_spoil_an_svg(start, tmp_path):
    columns = {"ho\x01urs": np.arange(20.0), "res\x00ult": ["a\x1b[0m", "b\x08"] * 10}
    app = start(pd.DataFrame(columns), x="ho\x01urs", label="res\x00ult")
    texts = texts_in(first_panel_as_svg(app, tmp_path / "plane.svg"))
    assert any("urs" in text for text in texts)


def test_a_figure_stands_alone(start, tmp_path):
    random = np.random.default_rng(3)
    rows = [
        f"{random.normal():.2f},{'ABC'[n % 3]},{n},{random.choice(['ill', 'well'])}"
        for n in range(90)
    ]
    (path := tmp_path / "clinic.csv").write_text(
        "\n".join(["dose,ward,day,state", *rows, ",A,1,ill"])
    )
    app = start(
        path, x=["dose", "ward"], label="state", positive="ill", factor="ward=B", where="day < 60"
    )
    plain = " ".join(texts_in(first_panel_as_svg(app, tmp_path / "plain.svg")))
    for fact in ("clinic.csv: 60 rows used", "1 skipped", "day < 60", "state ~ dose + ward"):
        assert fact in plain
    for fact in ("positive class: ill", "reference: ward = B", "no penalty"):
        assert fact in plain
    app.store.set(l2=2.0, threshold=0.3, link="probit")
    unusual = " ".join(texts_in(first_panel_as_svg(app, tmp_path / "unusual.svg")))
    assert "no penalty" not in unusual
    assert "probit link · λ = 2 · threshold 0.3" in unusual


def test_no_equation_is_cut_off(start, table, tmp_path):
    app = start(table(rows=400), degree=5, l2=1.0)
    text = " ".join(texts_in(first_panel_as_svg(app, tmp_path / "plane.svg")))
    assert "…" not in text
    for coefficient in results.report(app.scene).coefficients:
        assert numbers.number(abs(coefficient), 5) in text


def test_a_figure_has_the_windows_zoom_and_layers(app, tmp_path):
    app.store.look(zoom=(100.0, 140.0, 100.0, 140.0))
    app.layer("plane.bayes")
    texts = texts_in(first_panel_as_svg(app, tmp_path / "plane.svg"))
    assert "120" in texts and "Bayes" not in texts


def test_a_png_of_any_size_and_the_clipboard(app, tmp_path):
    app.pick_file(tmp_path / "big.png")
    app.menu("export_view")
    app["figure_width"].setValue(3000)
    height = app["figure_height"].value()
    app.click("accept")
    grid = app.window.central.grid
    with Image.open(tmp_path / "big.png") as image:
        assert image.size == (3000, height)
    app.menu("copy_view")
    copied = QApplication.clipboard().image()
    assert copied.width() == 2 * grid.width()
    assert 20 < copied.height() - 2 * grid.height() < 80  # The footnote is added below.
    assert height == round(3000 * copied.height() / copied.width())
    QApplication.clipboard().clear()


def test_a_figure_of_a_wide_model_shows_the_page_on_screen_and_cuts_nothing_off(start, tmp_path):
    random = np.random.default_rng(5)
    frame = pd.DataFrame(random.normal(size=(600, 90))).add_prefix("measurement number ")
    app = start(frame, random.integers(0, 2, 600), l2=1.0)
    text = " ".join(texts_in(first_panel_as_svg(app, tmp_path / "plane.svg")))
    assert "too long for this figure" in text and "measurement number 89" in text
    app.keys("7")
    app.click("effects_next")
    texts = texts_in(first_panel_as_svg(app, tmp_path / "effects.svg"))
    assert app.title("effects") in texts and "(1 to" not in app.title("effects")


def test_a_figure_from_python_leaves_an_open_windows_look_alone(app):
    app.menu("scheme_dark")
    app.menu("language_vi")
    picture = pixels(sigview.figure(panel="plane", size=(480, 320)).png, (480, 320))
    assert (picture[0, -1] == 255).all()
    assert theme().dark and language() == "vi"


def test_a_panel_that_has_no_size_yet_still_gives_a_figure(app, tmp_path):
    panel = app["curve"]
    panel.setFixedWidth(0)
    app.window.session.exporter.pictures.write_figure(panel, tmp_path / "a.png", QSize(640, 400))
    app.settle()
    with Image.open(tmp_path / "a.png") as image:
        assert image.width == 640
