"""Figures are checked in other renderers: librsvg and Poppler."""

import io
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication
from scipy.ndimage import minimum_filter

from sigview.model.document import PANELS
from sigview.ui.export import figures


def pixels(content, size):
    return np.asarray(
        Image.open(io.BytesIO(content)).convert("RGB").resize(size, Image.Resampling.BOX), float
    )


def elsewhere(content, suffix):
    command = ["rsvg-convert"] if suffix == ".svg" else ["pdftoppm", "-png", "-r", "96", "-"]
    return subprocess.run(command, input=content, capture_output=True, check=True).stdout


def stray_ink(one, other):
    """How many dark pixels of one picture have nothing near them in the other."""
    return np.count_nonzero((one.min(axis=2) < 150) & (minimum_filter(other.min(axis=2), 13) > 215))


@pytest.mark.parametrize("view", PANELS)
def test_vector_figures_look_like_the_screen(start, view):
    stage = start(view=view)["stage"]
    fine, coarse = stage.size().toTuple(), (stage.width() // 8, stage.height() // 8)
    screen = figures.figure_of(stage, ".png", stage.size())
    for suffix in (".svg", ".pdf"):
        seen = elsewhere(figures.figure_of(stage, suffix, stage.size()), suffix)
        differences = np.abs(pixels(seen, coarse) - pixels(screen, coarse)).max(axis=2)
        assert differences.mean() < 3 and (differences > 45).mean() < 0.002, suffix
        pair = pixels(seen, fine), pixels(screen, fine)
        assert stray_ink(*pair) + stray_ink(*pair[::-1]) < 60, suffix  # less than one tick label


def test_lines_and_text_stay_vectors_and_handles_are_left_out(start, table, tmp_path):
    app = start(table(classes=("<b>x</b>", "a&b")))
    app.pick_file(tmp_path / "plane.svg")
    app["export_panel"].aboutToShow.emit()
    app["export_panel"].actions()[0].trigger()
    app.settle()
    tree = ElementTree.parse(tmp_path / "plane.svg")
    assert {"<b>x</b>", "a&b", "hours"} <= {e.text for e in tree.findall(".//{*}text")}
    assert len(tree.findall(".//{*}image")) == 1  # the probability field
    with_handles = figures.image_of(app["plane"], app["plane"].size())
    app.plane.handles.clear()
    assert figures.image_of(app["plane"], app["plane"].size()) == with_handles
    app.pick_file(tmp_path / "view.pdf")
    app.menu("export_view")
    assert "Training loss" in subprocess.check_output(
        ["pdftotext", tmp_path / "view.pdf", "-"], text=True
    )


def test_a_png_of_any_size_and_the_clipboard(app, tmp_path):
    app.pick_file(tmp_path / "big.png")
    app.menu("export_view")
    app["figure_width"].setValue(3000)
    app.click("accept")
    stage = app["stage"]
    with Image.open(tmp_path / "big.png") as image:
        assert image.size == (3000, round(3000 * stage.height() / stage.width()))
    app.menu("copy_view")
    assert QApplication.clipboard().image().size() == stage.size() * 2
    QApplication.clipboard().clear()
