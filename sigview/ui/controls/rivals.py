"""Controls for the rivals of logistic regression, and for the noisy step."""

from typing import get_args

from sigview.core.links import LINKS
from sigview.model.editing import class_edits
from sigview.model.state.scene import Rival
from sigview.model.values import LIMITS
from sigview.ui.controls.fields import SliderRange, radio_buttons
from sigview.ui.controls.section import Section, Services, generated, showing
from sigview.ui.panel_parts import wording
from sigview.ui.panel_parts.layers import switch_layer
from sigview.ui.style.language import tr
from sigview.ui.widgets.basic import button


def rivals_section(services: Services) -> Section:
    store = services.store
    section = Section(
        store,
        "rivals",
        tr("Rivals"),
        lambda s: showing("links", "losses")(s) or s.view.layers.shows("plane.rival", usual=False),
    )

    def choose(rival: Rival) -> None:
        """A rival link brings its own noise. The line has none, so the sigmoid's comes back."""
        store.set(rival=rival, noise_kind="logit" if rival == "line" else rival)
        if rival != "line":  # Only in the tails can a link be told from the sigmoid.
            switch_layer(store, "links.tails", True)

    rival = radio_buttons(
        "rival",
        tr("The model that is shown beside logistic regression"),
        {name: wording.model_name(name) for name in get_args(Rival)},
        lambda snapshot: snapshot.scene.display.rival,
        choose,
    )
    section.add(tr("Rival"), rival)
    few = button(
        "few_on_a_line",
        tr("Try 20 points on a line"),
        lambda: store.edit(class_edits.few_on_a_line),
    )
    section.add(None, few, when=generated)
    slider = SliderRange(*LIMITS["tail_score"])
    tail = section.setting("tail_score", tr("The score at which curves are read"), slider, step=1)
    section.add(tr("Read at z"), tail, when=showing("links"))
    slider = SliderRange(*LIMITS["wrong_score"])
    start = section.setting("wrong_score", tr("The score that descent starts from"), slider, step=1)
    section.add(tr("Start at z"), start, when=showing("losses"))
    return section


def noise_section(services: Services) -> Section:
    section = Section(services.store, "noise", tr("Noise"), showing("noise"))
    kinds = {name: wording.noise_name(name) for name in LINKS}
    section.add(
        tr("Kind"), section.option("noise_kind", tr("The distribution of the noise"), kinds)
    )
    sizes = SliderRange(*LIMITS["noise_scale"], log=True)
    size = section.setting("noise_scale", tr("The size of the noise"), sizes, step=0.1)
    section.add(tr("Size s"), size)
    scores = SliderRange(*LIMITS["noise_score"])
    score = section.setting("noise_score", tr("The score before the noise"), scores, step=0.5)
    section.add(tr("Score z"), score)
    counts = SliderRange(1, LIMITS["tosses"][1], log=True, zero=True)
    tosses = section.setting("tosses", tr("Coin tosses in each column"), counts, whole=True)
    section.add(tr("Tosses"), tosses)
    return section
