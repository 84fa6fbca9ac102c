"""The titles, the legend and the caption of the effects panel."""

from sigview.model.effects import Profiled
from sigview.model.fitting.prediction import Estimate
from sigview.model.scene import Scene
from sigview.model.snapshot import Snapshot
from sigview.ui.panel_parts import wording
from sigview.ui.panels.effects.marks import BAND_OPACITY, curve_pen, share_symbol
from sigview.ui.plot.legend import Entry
from sigview.ui.style import numbers
from sigview.ui.style.language import tr
from sigview.ui.style.theme import Symbol


def scale_name(scene: Scene) -> str:
    return tr("Log-odds") if scene.model.link == "logit" else tr("Score")


def score_title(scene: Scene) -> str:
    if len(scene.classes) > 2:
        return tr("log-odds against {name}", name=scene.classes[scene.negative])
    if scene.model.link != "logit":
        return tr("score z")
    return tr("log-odds of {name}", name=wording.outcome(scene, scene.positive))


def held_at(scene: Scene, feature: int) -> str:
    return wording.feature_value(scene, feature, scene.display.probe[feature])


def entries(scene: Scene, against: int | None, has_band: bool) -> list[Entry]:
    pen, classes = curve_pen(scene, scene.positive), range(len(scene.classes))
    if len(classes) == 2:
        shown = [Entry(wording.model_name(scene.model.link), pen, "curve")]
        share = tr("observed share, in all rows")
    else:
        names = {k: wording.class_name(scene, k) for k in classes if k != against}
        shown = [Entry(name, curve_pen(scene, k), "curve") for k, name in names.items()]
        share = tr("observed share of {name}", name=names[scene.positive])
    if has_band:
        patch = Symbol("square", 13, pen.colour, None, 1.5 * BAND_OPACITY)
        shown.append(Entry(tr("95% Wald interval"), patch, "band"))
    shown.append(Entry(share, share_symbol(), "shares"))
    has_rug = len(classes) == 2 and not all(feature.levels for feature in scene.data.features)
    return shown + (wording.class_entries(scene, "points") if has_rug else [])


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
    remarks = [tr("Each plot holds the other features at the probe.")] * (scene.width > 1)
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
    return reading, " ".join(remarks)
