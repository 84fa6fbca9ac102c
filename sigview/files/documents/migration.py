"""From format 1 to format 2, such that every step draws and reads as it did."""

from msgspec.structs import asdict

from sigview.files.documents import format_1, format_2
from sigview.files.documents.damage import require
from sigview.model.lessons.markup import from_format_1
from sigview.model.state.view_state import VIEW_PANELS
from sigview.model.state.views import VIEW_LAYERS
from sigview.model.table.source import unique_names

# In format 1 an overlay had an effect only in some views. These are its layers in each of them.
_OVERLAYS: dict[format_1.View, dict[format_1.Overlay, tuple[str, ...]]] = {
    "overview": {"step": ("curve.step",)},
    "functions": {
        "step": ("curve.step",),
        "mirror": ("curve.mirror",),
        "slope": ("curve.slope",),
        "softplus": ("curve.softplus",),
        "logit": ("curve.logit",),
    },
    "likelihood": {
        "optimisers": ("loss.optimisers", "surface.optimisers"),
        "unseen": ("loss.unseen",),
        "log_scale": ("loss.log_scale",),
    },
    "bayes": {"lda": ("plane.lda",), "qda": ("plane.qda",), "resamples": ("plane.resamples",)},
}
_USUALLY_SHOWN = ("curve.step",)  # A panel draws the other overlays only when they are asked for.
# These layers came after format 1, so no step in it can have meant them to be seen.
_LATER_LAYERS = (
    "plane.band", "plane.shares", "plane.halfway", "plane.sticks", "plane.pulls",
    "likelihood.pulls", "surface.values", "surface.gradient", "surface.pulls",
    "slice.log_densities",
)  # fmt: skip


def migrated(file: format_1.File) -> format_2.File:
    tables = tuple(map(_table, file.points))
    steps = tuple(_step(step, file.points) for step in file.steps)
    return format_2.File(format=2, title=file.title, steps=steps, tables=tables)


def _step(step: format_1.Step, points: tuple[format_1.Points, ...]) -> format_2.Step:
    require(set(step.panels) <= set(VIEW_PANELS[step.view]), "panels")
    panels = tuple(name for name in VIEW_PANELS[step.view] if name in step.panels)
    return format_2.Step(
        title=step.title,
        note=from_format_1(step.note),
        task=from_format_1(step.task),
        question=from_format_1(step.question),
        answer=from_format_1(step.answer),
        view=format_2.ViewState(step.view, panels, _layers(step)),
        scene=_scene(step.scene, points),
    )


def _layers(step: format_1.Step) -> format_2.Layers:
    panels, data = VIEW_PANELS[step.view], step.scene.data
    later = (name for name in _LATER_LAYERS if name.partition(".")[0] in panels)
    layers = VIEW_LAYERS[step.view].hiding(*later)
    if isinstance(data, format_1.Generated) and data.dimensions == 1 and "plane" in panels:
        layers = layers.showing("plane.ellipses")  # Every view drew the bells.
    if step.view == "likelihood":
        layers = layers.showing("loss.norm", "plane.mean_handles")
    if "softmax" in panels:
        layers = layers.hiding("softmax.separate").showing("softmax.sigmoids")
    for overlay, names in _OVERLAYS.get(step.view, {}).items():
        wanted = overlay in step.scene.overlays
        for name in names:
            if layers.shows(name, usual=name in _USUALLY_SHOWN) != wanted:
                layers = layers.showing(name) if wanted else layers.hiding(name)
    if step.view == "bayes" and step.panels and "slice" not in step.panels:
        layers = layers.hiding("plane.slice")
    return format_2.Layers(layers.shown, layers.hidden)


def _scene(old: format_1.Scene, points: tuple[format_1.Points, ...]) -> format_2.Scene:
    hand = format_2.Hand(old.hand.rows, old.hand.pivot) if old.hand else None
    return format_2.Scene(
        _data(old.data, points),
        format_2.Model(old.positive, old.degree, old.l2),
        format_2.Prediction(old.threshold, old.temperature),
        format_2.Training(
            old.optimiser, old.rate, old.steps, old.batch, old.scaled, old.start, hand
        ),
        format_2.Display(old.probe, old.marker, old.steepness, old.shift, old.cut, old.axes),
    )


def _data(
    old: format_1.Generated | format_1.Loaded, points: tuple[format_1.Points, ...]
) -> format_2.Generated | format_2.Loaded:
    if isinstance(old, format_1.Generated):
        gaussians = tuple(format_2.GaussianClass(**asdict(blob)) for blob in old.blobs)
        return format_2.Generated(gaussians, old.shared, old.dimensions, old.samples, old.seed)
    require(0 <= old.source < len(points), "source")
    require(old.classes, "classes")
    changes = tuple(getattr(format_2, type(each).__name__)(**asdict(each)) for each in old.changes)
    selection, names = _selection(points[old.source]), points[old.source].features
    return format_2.Loaded(old.source, selection, names, old.classes, changes, old.shared)


def _selection(points: format_1.Points) -> format_2.Selection:
    """Columns now go by name, so names that were alike are numbered."""
    *features, label = unique_names((*points.features, points.label))
    return format_2.Selection(label, tuple((name,) for name in features))


def _table(points: format_1.Points) -> format_2.Table:
    *features, label = unique_names((*points.features, points.label))
    size = 8 * len(points.y)
    require(len(points.x) == size * len(features), "x")
    require(max(points.y, default=0) < len(points.classes), "y")
    columns = [
        format_2.Column(name, format_2.Packed("float64", points.x[j * size :][:size]), None, True)
        for j, name in enumerate(features)
    ]
    columns.append(format_2.Column(label, format_2.Packed("int8", points.y), points.classes, True))
    lines = None if points.lines is None else format_2.Packed("int32", points.lines)
    return format_2.Table(tuple(columns), points.name, lines)
