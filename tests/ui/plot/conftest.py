import pytest

from sigview.model.lessons.document import Document
from sigview.ui.plot.axes import Axis
from sigview.ui.plot.plot import Plot
from sigview.ui.state.store import Store
from sigview.ui.style.theme import set_theme


@pytest.fixture
def plot(qtbot):
    """A movable plot on its own, with both axes from 0 to 10."""
    set_theme(dark=False)
    made = Plot(Store(Document()), movable=True)
    qtbot.addWidget(made)
    made.resize(500, 400)
    made.show()
    made.set_axes(Axis("x", (0, 10)), Axis("y", (0, 10)))
    return made
