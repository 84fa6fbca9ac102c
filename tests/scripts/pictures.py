"""Makes the manual's pictures from the real window: `make pictures`."""

import io
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction
from sklearn.cluster import KMeans

import sigview
import tests.conftest  # noqa: F401  (no display, and a home of its own)
from sigview.model.state.view_state import VIEW_PANELS
from sigview.ui.export.devices import png_of
from tests.ui.columns.menus import tick
from tests.ui.driver import Driver

FOLDER = Path(__file__).parents[2] / "docs" / "images"
EXAMPLE_FOR = {"softmax": "three_classes", "model": "breast_cancer"}


def screenshot(app):
    app.settle()
    return Image.open(io.BytesIO(png_of(app.window.grab().toImage()))).convert("RGB")


def with_palette(*images):
    """A shared palette makes the files small. Pillow's own would put bands in the shading."""
    pixels = np.array(images) @ np.array([1 << 16, 1 << 8, 1])
    codes, places, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = codes[:, None] >> [16, 8, 0] & 255
    groups = KMeans(255, random_state=0).fit(colours, sample_weight=counts)
    for indices in groups.labels_.astype(np.uint8)[places].reshape(pixels.shape):
        image = Image.fromarray(indices)
        image.putpalette(groups.cluster_centers_.round().astype(np.uint8).tobytes())
        yield image


def photograph(app, name):
    app.window.central.setFocus()
    next(with_palette(screenshot(app))).save(FOLDER / f"{name}.png", optimize=True)


def film_drag(app, handle, *stops, frames=6):
    path = np.array([app.plane.handles[handle].at, *stops], float)
    app.mouse(app.plane, QEvent.Type.MouseButtonPress, path[0])
    for start, end in pairwise(path):
        for share in (1 - np.cos(np.linspace(0, np.pi, frames + 1)[1:])) / 2:
            app.mouse(app.plane, QEvent.Type.MouseMove, start + share * (end - start))
            yield screenshot(app)
    app.release(app.plane, path[-1])


def film_overview(app):
    first = [screenshot(app), *film_drag(app, "mean_handles/0", (-2.4, 1.0), (-0.4, -1.6))]
    app.click("shared_covariance")
    app.window.central.setFocus()
    second = [screenshot(app), *film_drag(app, "shape_handles/1_0", (1.4, 2.2))]
    frames = list(with_palette(*first, *second))
    pauses = [1200 if i in (0, len(first), len(frames) - 1) else 130 for i in range(len(frames))]
    frames[0].save(
        FOLDER / "drag.gif", save_all=True, append_images=frames[1:], duration=pauses, loop=0
    )


def photograph_views(app):
    for view in VIEW_PANELS:
        app.menu("new")
        if view in EXAMPLE_FOR:
            app.menu(f"example_{EXAMPLE_FOR[view]}")
        app.menu(f"show_view_{view}")
        if view == "model":  # The walk-through of an assignment shows this picture too.
            app.type("probe_x", 15)
            app.type("probe_y", 20)
        photograph(app, view)


def photograph_lesson(app):
    """This is where the walk-through of writing a lesson ends."""
    app.menu("example_breast_cancer")
    tick(app, "mean texture")
    app.click("plane_fill")
    app["plane_layers"].menu().aboutToShow.emit()
    app["plane"].findChild(QAction, "plane_hide_all").trigger()
    app.layer("plane.points")
    app.layer("plane.logistic")
    for title in ("Size and cancer", "What the weight means"):
        app.menu("lesson_add")
        app["step_title"].setText(title)
        app.click("accept")
    app.menu("lesson_edit")
    app["step_tabs"].setCurrentIndex(1)
    app["step_editor"].findChild(QAction, "template_odds_ratio").trigger()
    app.click("line_by_line")
    app.click("accept")
    app.keys("PgDown", "PgDown")
    photograph(app, "lesson")


def main():
    for make in (film_overview, photograph_views, photograph_lesson):
        app = Driver(sigview.show(block=False))
        app.window.resize(1280, 720)
        make(app)
        app.window.close_without_asking()


if __name__ == "__main__":
    main()
