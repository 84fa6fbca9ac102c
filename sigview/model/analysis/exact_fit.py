"""The fit to every row, which training runs and other results are measured against."""

from sigview.core.logistic import LogisticFit
from sigview.model.analysis.points import points
from sigview.model.cache import cached
from sigview.model.fitting import estimators
from sigview.model.fitting.model_spec import Model
from sigview.model.state.data import Data


@cached(keep=8)
def exact_fit(data: Data, model: Model) -> LogisticFit:
    return estimators.logistic(points(data), model)
