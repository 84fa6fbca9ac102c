import re

import pytest

from sigview.model.editing import class_edits
from sigview.model.state.view_state import VIEW_PANELS
from tests.ui.driver import texts_of


def five_classes(app):
    for _ in range(3):
        app.store.edit(class_edits.add_class)


AWKWARD = {
    "one feature": lambda app: app.choose("dimensions", "one"),
    "five classes": five_classes,
    "one feature, five classes": lambda app: (app.choose("dimensions", "one"), five_classes(app)),
    "separable": lambda app: app.menu("example_separable"),
    "identical means": lambda app: app.drag(app.plane, "mean_handles/0", (1.2, 0.5)),
    "a single point": lambda app: app.type("prior", 0.001),
    "loaded": lambda app: app.menu("example_wine"),
}


@pytest.mark.parametrize("case", AWKWARD)
def test_every_panel_draws_in_awkward_scenes(app, case):
    AWKWARD[case](app)
    for number, names in enumerate(list(VIEW_PANELS.values())[:6], 1):
        app.keys(str(number))
        for panel in map(app.__getitem__, names):
            assert not panel.error_label.isVisible(), panel.error_label.text()
            assert not re.search(r"\b(nan|inf)\b", " ".join(texts_of(panel)))
            assert panel.caption.latex and panel.caption.lines
    if len(app.scene.classes) > 2:
        assert "against the rest" in app.title("reliability")
