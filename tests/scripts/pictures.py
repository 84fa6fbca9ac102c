"""Makes the manual's pictures from the real window: `make pictures`."""

import io
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QEvent

import sigview
import tests.conftest  # noqa: F401  (no display, and a home of its own)
from sigview.ui.export.figures import png_of
from tests.ui.driver import Driver

FOLDER = Path(__file__).parents[2] / "docs" / "images"


def screenshot(app):
    app.settle()
    return Image.open(io.BytesIO(png_of(app.window.grab().toImage()))).convert("RGB")


def film_drag(app, handle, *stops, frames=7):
    path = np.array([app.plane.handles[handle].at, *stops], float)
    app.mouse(app.plane, QEvent.Type.MouseButtonPress, path[0])
    for start, end in pairwise(path):
        for share in (1 - np.cos(np.linspace(0, np.pi, frames + 1)[1:])) / 2:
            app.mouse(app.plane, QEvent.Type.MouseMove, start + share * (end - start))
            yield screenshot(app)
    app.release(app.plane, path[-1])


def main():
    app = Driver(sigview.show(block=False))
    app.window.resize(1280, 720)
    frames = [screenshot(app), *film_drag(app, "mean_0", (-2.4, 1.0), (-0.4, -1.6))]
    app.click("shared_covariance")
    app.window.central.setFocus()
    frames += [screenshot(app), *film_drag(app, "axis_1_0", (1.4, 2.2))]
    frames = [frame.quantize(160, kmeans=2, dither=Image.Dither.NONE) for frame in frames]
    pauses = [1200 if i in (0, 15, len(frames) - 1) else 110 for i in range(len(frames))]
    frames[0].save(
        FOLDER / "drag.gif", save_all=True, append_images=frames[1:], duration=pauses, loop=0
    )
    app.menu("new")
    app.menu("show_view_bayes")
    screenshot(app).save(FOLDER / "bayes.png", optimize=True)
    app.window.close()


if __name__ == "__main__":
    main()
