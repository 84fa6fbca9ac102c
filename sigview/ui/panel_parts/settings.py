"""Words for whatever is off its default and changes a result. Every view and figure shows them."""

from sigview.model.state.data import Loaded
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.style import numbers
from sigview.ui.style.language import tr


def unusual_settings(snapshot: Snapshot) -> dict[str, str]:
    """Return a phrase for each such setting, under the setting's name."""
    scene, step = snapshot.scene, snapshot.view.training_step
    model, prediction = scene.model, scene.prediction
    threshold, temperature = prediction.threshold, prediction.temperature
    texts = {
        "link": model.link != "logit" and tr("{name} link", name=model.link),
        "degree": model.degree != 1 and tr("degree {degree}", degree=model.degree),
        "l2": model.l2 and f"λ = {numbers.short(model.l2, 3)}",
        "threshold": threshold != 0.5
        and tr("threshold {value}", value=numbers.short(threshold, 3)),
        "temperature": temperature != 1
        and tr("temperature {value}", value=numbers.short(temperature, 3)),
        "hand": scene.training.hand and tr("by hand"),
        "training_step": step is not None and tr("training step {step}", step=step),
    }
    return {name: text for name, text in texts.items() if isinstance(text, str)}


def rows_in_use(scene: Scene) -> list[str]:
    """Return a phrase for each choice that changes which rows count, or what they count for."""
    if not isinstance(scene.data, Loaded):
        return []
    chosen = scene.data.selection
    phrases = [
        *(tr("only where {condition}", condition=condition) for condition in chosen.where),
        *(tr("tested where {condition}", condition=condition) for condition in chosen.test),
        chosen.missing and tr("missing: {codes}", codes=", ".join(chosen.missing)),
        chosen.count and tr("counts: {column}", column=chosen.count),
        chosen.trials and tr("out of {column}", column=chosen.trials),
        chosen.failures and tr("failures: {column}", column=chosen.failures),
        chosen.against_rest and tr("{name} against the rest", name=chosen.against_rest),
        scene.data.changes and tr("points edited"),
    ]
    return [phrase for phrase in phrases if phrase and isinstance(phrase, str)]
