"""The titles, the legend and the caption of the effects panel."""

from sigview.model.analysis.effects import Observed, Profiled
from sigview.model.fitting.prediction import Estimate
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panels.effects.marks import BAND_OPACITY, curve_pen, has_rug, share_symbol
from sigview.ui.plot.axes import Ticks, ticks_at
from sigview.ui.plot.legend import Entry
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Symbol


def scale_name(scene: Scene) -> str:
    return tr("Log-odds") if scene.model.link == "logit" else tr("Score")


def score_title(scene: Scene) -> str:
    if len(scene.classes) > 2:
        return tr("log-odds against {name}", name=wording.class_name(scene, scene.negative))
    if scene.model.link != "logit":
        return tr("score z")
    return tr("log-odds of {name}", name=wording.outcome(scene, scene.positive))


def held_at(scene: Scene, feature: int) -> str:
    return wording.feature_value(scene, feature, scene.display.probe[feature])


def stops(scene: Scene, feature: int, seen: Observed) -> Ticks:
    levels = scene.data.features[feature].levels
    return tuple(enumerate(levels)) or ticks_at(*seen.stops)


def entries(scene: Scene, against: int | None, has_band: bool) -> list[Entry]:
    pen, classes = curve_pen(scene, scene.positive), range(len(scene.classes))
    if len(classes) == 2:
        shown = [Entry(wording.model_name(scene.model.link), pen, "curve")]
        share = tr("observed share")
    else:
        names = {k: wording.class_name(scene, k) for k in classes if k != against}
        shown = [Entry(name, curve_pen(scene, k), "curve") for k, name in names.items()]
        share = tr("observed share of {name}", name=names[scene.positive])
    if has_band:
        patch = Symbol("square", 13, pen.colour, None, 1.5 * BAND_OPACITY)
        shown.append(Entry(tr("95% Wald interval"), patch, "band"))
    shown.append(Entry(share, share_symbol(), "shares"))
    with_points = len(classes) == 2 and any(has_rug(scene, j) for j in range(scene.width))
    return shown + (wording.class_entries(scene, "points") if with_points else [])


def caption(snapshot: Snapshot, model: Profiled, at_probe: Estimate) -> tuple[str, str]:
    scene = snapshot.scene
    reading = tr(
        "At the probe, {chance} = {p}",
        chance=wording.chance(scene),
        p=numbers.probability(float(at_probe.probability[0])),
    )
    if at_probe.interval is not None:
        low, high = map(numbers.probability, at_probe.interval[:, 0].tolist())
        reading = tr(
            "{reading}, with a 95% interval from {low} to {high}",
            reading=reading,
            low=low,
            high=high,
        )
    remarks = []
    if model.fitted is None:
        remarks.append(tr("This is not the exact fit, so it has no band."))
    elif model.fitted.separation != "none":
        remarks.append(tr("The classes are separated, so this is the limit, which has no band."))
    elif scene.model.l2:
        penalty = numbers.short(scene.model.l2)
        remarks.append(tr("With the penalty λ = {penalty} there is no band.", penalty=penalty))
    if model.halfway is not None:
        where = wording.feature_value(scene, 0, model.halfway)
        remarks.append(tr("The probability is ½ at {where}.", where=where))
    if scene.width > 1:
        held = tr("The model holds the other features at the probe; the observed shares do not.")
        remarks.append(held)
    return reading, " ".join(remarks)
