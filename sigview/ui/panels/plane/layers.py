"""The parts of the plane, each of which a lesson can show alone."""

from sigview.messages import Message
from sigview.model.analysis.plane_layout import PlaneLayout
from sigview.model.state.data import Generated
from sigview.model.state.scene import Scene
from sigview.ui.panel_parts.layers import Layer


def _generated(scene: Scene) -> bool:
    return isinstance(scene.data, Generated)


def _loaded(scene: Scene) -> bool:
    return not _generated(scene)


def _curves(scene: Scene) -> bool:
    return PlaneLayout.of(scene).has_curves


def _sigmoid(scene: Scene) -> bool:
    return _curves(scene) and len(scene.classes) == 2


def _loaded_sigmoid(scene: Scene) -> bool:
    return _loaded(scene) and _sigmoid(scene)


def _one_sigmoid(scene: Scene) -> bool:
    return scene.width == 1 and len(scene.classes) == 2


def _whole(scene: Scene) -> bool:
    return PlaneLayout.of(scene).is_whole


def _shapeable(scene: Scene) -> bool:
    return _generated(scene) and _whole(scene)


LAYERS = {
    "points": Layer(Message("Points")),
    "shading": Layer(Message("Shading")),
    "logistic": Layer(Message("The fitted model")),
    "boundary": Layer(Message("Boundaries"), applies=_curves),
    "zero": Layer(Message("Where z = 0"), False, lambda scene: len(scene.classes) == 2),
    "probe": Layer(Message("Probe")),
    "band": Layer(Message("95% band"), applies=_loaded_sigmoid),
    "shares": Layer(Message("Observed shares"), applies=_loaded_sigmoid),
    "halfway": Layer(Message("Where P = ½"), applies=_loaded_sigmoid),
    "log_odds": Layer(Message("Log-odds"), False, _sigmoid),
    "sticks": Layer(Message("Each point’s probability"), False, _one_sigmoid),
    "pulls": Layer(Message("Each point’s pull"), False, _one_sigmoid),
    "bayes": Layer(Message("Bayes"), applies=_generated),
    "ellipses": Layer(Message("The classes’ densities"), applies=_generated),
    "mean_handles": Layer(Message("Handles for the means"), applies=_shapeable),
    "shape_handles": Layer(Message("Handles for the spreads"), applies=_shapeable),
    "fitted_gaussians": Layer(Message("Fitted Gaussians"), False, _loaded),
    "lda": Layer(Message("LDA"), False),
    "qda": Layer(Message("QDA"), False),
    "resamples": Layer(Message("Fits to other samples"), False),
    "rival": Layer(Message("The rival"), False),
    "slice": Layer(Message("Slice"), False),
    "line_handles": Layer(Message("Handles for a fit by hand"), False, _whole),
}
