"""Controls for the curve, and for the marker on it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from sigview.core.functions import logit, odds, sigmoid
from sigview.model.analysis import results
from sigview.model.state.snapshot import Snapshot
from sigview.model.values import LIMITS, limited
from sigview.ui.controls.fields import SliderRange, number
from sigview.ui.controls.section import Section, Services, showing, slow
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def marker_section(services: Services) -> Section:
    store = services.store
    section = Section(store, "marker", tr("Marker"), showing("odds"))

    def add(
        name: str, title: str, of_z: Callable[..., Any], to_z: Callable[..., Any], step: float
    ) -> None:
        def get(snapshot: Snapshot) -> float:
            return float(of_z(limited("marker", results.marker(snapshot))))

        def put(value: float) -> None:
            store.set(marker=limited("marker", float(to_z(value))))

        low, high = (float(of_z(z)) for z in LIMITS["marker"])
        field = slow(number(store, name, title, get, put, (low, high), step=step))
        # With another link, the score on the plots is no log-odds, and there are no odds.
        section.add(title, field, when=lambda s: of_z is sigmoid or s.scene.model.link == "logit")

    add("marker_probability", tr("Probability"), sigmoid, logit, 0.05)
    add("marker_odds", tr("Odds"), odds, np.log, 0.5)
    add("marker_z", tr("Log-odds z"), float, float, 0.25)
    follow = button("follow_probe", tr("Follow the probe"), lambda: store.set(marker=None))
    section.add(None, follow, when=lambda snapshot: snapshot.scene.display.marker is not None)
    return section


def curve_section(services: Services) -> Section:
    section = Section(services.store, "curve", tr("Curve"), showing("curve"))
    steepness = section.setting(
        "steepness", tr("Steepness k, for display only"), SliderRange(0.1, 100, log=True)
    )
    section.add(tr("Steepness k"), steepness)
    return section
