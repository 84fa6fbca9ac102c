"""The line under a figure that lets it stand alone: what was fitted, to which rows, and how."""

from collections.abc import Iterator
from contextlib import suppress

from sigview.messages import InputError
from sigview.model.analysis.points import held_out, points, selected
from sigview.model.fitting.term_names import effect_name
from sigview.model.state.data import Generated, Loaded
from sigview.model.state.scene import Scene
from sigview.model.state.snapshot import Snapshot
from sigview.ui.panel_parts.settings import rows_in_use, unusual_settings
from sigview.ui.style.language import tr


def footnote(snapshot: Snapshot, brief: bool = False) -> str:
    """A `brief` one leaves out what is plain to see about generated points."""
    scene, settings = snapshot.scene, unusual_settings(snapshot)
    facts: list[str] = []
    if not brief or (isinstance(scene.data, Loaded) and scene.data.source.name):
        with suppress(InputError):  # The panels say why there are no points.
            facts += [*_points(scene), *_model(scene)]
        facts += [] if scene.model.l2 else [tr("no penalty")]
    return "  ·  ".join([*facts, *settings.values()])


def _points(scene: Scene) -> Iterator[str]:
    data = scene.data
    if isinstance(data, Generated):
        yield tr("{count:,} generated points", count=data.samples)
        return
    dataset = points(data)
    rows = tr("{count:,} rows used", count=dataset.rows_used)
    yield f"{dataset.name}: {rows}" if dataset.name else rows
    if dataset.counts is not None:
        yield tr("{count:,} cases", count=round(dataset.sample.cases))
    if (test := held_out(data)) is not None:
        yield tr("{count:,} test rows", count=test.rows_used)
    if skipped := len(selected(data.source, data.selection).skipped):
        yield tr("{count:,} skipped", count=skipped)
    yield from rows_in_use(scene)


def _model(scene: Scene) -> Iterator[str]:
    data = scene.data
    if isinstance(data, Loaded):
        effects = " + ".join(effect_name(effect, data.features) for effect in data.effects)
        yield f"{points(data).label} ~ {effects}"
    yield tr("positive class: {name}", name=scene.classes[scene.positive])
    if levels := [f"{f.name} = {f.levels[f.reference]}" for f in data.features if f.levels]:
        yield tr("reference: {levels}", levels=", ".join(levels))
