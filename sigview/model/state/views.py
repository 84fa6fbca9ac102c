"""The layers with which each view departs from what its panels usually draw."""

from msgspec.structs import replace

from sigview.messages import InputError
from sigview.model.state.view_state import VIEW_PANELS, Layers, View, ViewState

_SHAPES = "plane.ellipses plane.shape_handles"
_UNCERTAINTY = "plane.band plane.shares plane.halfway"


def _layers(shown: str = "", hidden: str = "") -> Layers:
    return Layers(frozenset(shown.split()), frozenset(hidden.split()))


VIEW_LAYERS: dict[View, Layers] = {
    "overview": _layers(),
    "functions": _layers(
        shown="curve.marker curve.mirror curve.slope curve.softplus curve.logit",
        hidden="curve.probe",
    ),
    "likelihood": _layers(
        shown="plane.line_handles loss.optimisers likelihood.pulls plane.sticks plane.pulls",
        hidden=f"plane.probe plane.bayes plane.mean_handles {_SHAPES} {_UNCERTAINTY}",
    ),
    "bayes": _layers(
        shown="plane.slice plane.lda plane.qda plane.fitted_gaussians",
        hidden=f"plane.probe {_UNCERTAINTY}",
    ),
    "softmax": _layers(),
    "calibration": _layers(hidden=f"plane.probe {_SHAPES}"),
    "model": _layers(),
    "rivals": _layers(
        shown="plane.rival",
        hidden=f"plane.probe plane.bayes plane.mean_handles links.tails {_SHAPES} {_UNCERTAINTY}",
    ),
}


def view_named(name: str) -> View:
    for view in VIEW_PANELS:
        if view == name:
            return view
    raise InputError(
        "There is no view “{name}”. The views are: {views}.",
        name=name,
        views=", ".join(VIEW_PANELS),
    )


def in_view(view: View, state: ViewState | None = None) -> ViewState:
    """Return a view with its own panels and layers. The zoom and the rest stay as in `state`."""
    return replace(state or ViewState(), view=view, panels=(), layers=VIEW_LAYERS[view])
