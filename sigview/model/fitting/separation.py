"""Why a fit has no finite coefficients, in the names of the data."""

from sigview.core.logistic import LogisticFit
from sigview.core.separation import LevelWithoutClass
from sigview.messages import Message
from sigview.model.fitting.term_names import term_names
from sigview.model.table.dataset import Dataset
from sigview.model.table.notes import listed

_MOST_NAMED = 5
_KINDS = {
    "complete": Message("Complete separation: a boundary classifies every point rightly."),
    "quasi": Message("Quasi-complete separation: some points can be split off with no mistakes."),
}


def why_no_fit(data: Dataset, fitted: LogisticFit) -> list[Message]:
    """Return the kind of separation, the levels or terms that cause it, and the way out."""
    causes = [_one_sided(data, level) for level in fitted.levels[:_MOST_NAMED]]
    if not causes and (names := term_names(fitted.diverging, data.features)):
        causes = [Message("These terms split them off: {terms}.", terms=listed(names, _MOST_NAMED))]
    way_out = Message(
        "The likelihood keeps rising as the coefficients grow, so no finite fit exists. "
        "An L2 penalty gives a finite one."
    )
    return [_KINDS[fitted.separation], *causes, way_out]


def _one_sided(data: Dataset, found: LevelWithoutClass) -> Message:
    where = ", ".join(
        f"{data.names[part.feature]} = {data.features[part.feature].levels[part.level or 0]}"
        for part in found.level
    )
    present = [name for k, name in enumerate(data.classes) if k not in found.absent]
    if len(present) == 1:
        return Message("Every case with {where} is “{name}”.", where=where, name=present[0])
    absent = data.classes[found.absent[0]]
    return Message("No case with {where} is “{name}”.", where=where, name=absent)
