"""A snapshot is all that a panel needs: a scene, and the way that it is being looked at."""

from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Data
from sigview.model.state.scene import Hand, Scene, Training
from sigview.model.state.view_state import ViewState
from sigview.model.values import Value


class TrainingStep(Value, frozen=True):
    training: Training
    number: int


class Predictor(Value, frozen=True):
    """These parts decide the probabilities on show, so results about those are cached on it."""

    data: Data
    model: Model
    stand_in: Hand | TrainingStep | None = None  # for the exact fit
    temperature: float = 1.0


class Snapshot(Value, frozen=True):
    scene: Scene
    view: ViewState = ViewState()

    @property
    def predictor(self) -> Predictor:
        scene, step = self.scene, self.view.training_step
        stand_in = scene.training.hand if step is None else TrainingStep(scene.training, step)
        return Predictor(scene.data, scene.model, stand_in, scene.prediction.temperature)
