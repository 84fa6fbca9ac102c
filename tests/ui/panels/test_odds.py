import pytest
from scipy import stats

from sigview.model.state.view_state import Layers
from tests.ui.driver import drawn, texts_of


def test_one_marker_on_three_scales(app):
    app.keys("2")
    scales = app["odds"].plot
    app.drag(scales, "probability", (0.8, 2))
    assert "p = 0.800   ↔   odds = 4.00   ↔   z = 1.386" in app.caption("odds")
    assert drawn(scales, "odds").ravel() == pytest.approx([0.4, 1])
    app.drag(scales, "odds", (0.9, 1))
    assert app["marker_probability"].value() == pytest.approx(0.9)
    app.drag(scales, "log_odds", (0.3, 0))
    assert app["curve"].plot.handles["marker"].at[0] == pytest.approx(-2)


def test_a_hidden_scale_is_not_mentioned_and_the_others_stay_put(app):
    app.keys("2")
    panel = app["odds"]
    axes = panel.plot.axes
    for hidden, word in ((["odds.log_odds"], "log"), (["odds.log_odds", "odds.odds"], "odds")):
        app.store.look(layers=Layers().hiding(*hidden))
        app.settle()
        assert word not in " ".join([*texts_of(panel), panel.caption.latex]).lower()
        assert panel.plot.axes == axes
    assert list(panel.plot.handles) == ["probability"]


def test_probit_has_no_odds(app):
    app.store.set(link="probit")
    app.keys("2")
    panel = app["odds"]
    app.drag(panel.plot, "log_odds", (0.6, 0))
    assert app.caption("odds") == f"p = {stats.norm.cdf(1):.3f}   ↔   z = 1.000"
    assert "odds" not in " ".join(texts_of(panel)).lower()
    assert not app["marker_odds"].isVisible()
