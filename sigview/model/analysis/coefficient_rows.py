"""The coefficients of a fit as the rows of a table, each under the effect that it belongs to."""

from typing import NamedTuple

from sigview.messages import InputError
from sigview.model.analysis.exact_fit import exact_fit
from sigview.model.analysis.points import points
from sigview.model.cache import cached
from sigview.model.fitting.model_spec import Model
from sigview.model.fitting.term_names import Effect, owned_by, terms_of
from sigview.model.fitting.term_tests import TermTest, term_test
from sigview.model.state.data import Data


class Row(NamedTuple):
    """An effect with one coefficient takes one row. Any other has a heading above its own."""

    effect: Effect | None  # The effect whose name and test this row carries.
    term: int | None = None  # The coefficient's place among the terms; a heading has none.
    contrast: int = 0  # The coefficient's row in the fit's table.


@cached(keep=2)
def rows_of(data: Data, degree: int) -> tuple[Row, ...]:
    """The layout needs no fit, so a page of it can be chosen before anything is computed."""
    terms, contrasts = terms_of(data.features, data.effects, degree), range(len(data.classes) - 1)
    rows, listed = [Row(None, 0, contrast) for contrast in contrasts], {0}
    for effect in data.effects:
        own = [term for term in owned_by(effect, terms, data.effects) if term not in listed]
        listed.update(own)
        if len(own) * len(contrasts) == 1 and not any(data.features[j].levels for j in effect):
            rows.append(Row(effect, own[0]))
        else:
            rows += [Row(effect), *(Row(None, term, k) for term in own for k in contrasts)]
    return tuple(rows)


@cached(keep=100)
def tested(data: Data, model: Model, effect: Effect) -> TermTest | None:
    """It is None if the model cannot be fitted without the effect."""
    fitted = exact_fit(data, model)
    try:
        return term_test(points(data), model, fitted, effect)
    except InputError:
        return None
