"""What can be offered for a column of a table, given the present selection."""

from msgspec.structs import replace

from sigview.model.table.dataset import MAX_LEVELS
from sigview.model.table.guess.counts import Grouping, find_groupings
from sigview.model.table.guess.features import is_id
from sigview.model.table.levels import TooManyValuesError, find_levels
from sigview.model.table.reselecting import with_outcome
from sigview.model.table.rows import prepared
from sigview.model.table.selection import Factor, Selection
from sigview.model.table.source import Source

_GROUPINGS_OFFERED = 6


def is_category(source: Source, selection: Selection, name: str) -> bool:
    if selection.factor(name) is not None:
        return True
    return name not in selection.numbers and not source.profile(name).numeric


def levels_of(source: Source, selection: Selection, name: str) -> tuple[str, ...]:
    """Return the levels that the column would have as a category, or none if they are too many."""
    if (source.profile(name).categories or MAX_LEVELS + 1) > MAX_LEVELS:
        return ()
    column = prepared(source, Selection("", (), (Factor(name),), missing=selection.missing), name)
    try:
        return find_levels(column.rows(column.filled), MAX_LEVELS)[0]
    except TooManyValuesError:
        return ()


def listed_columns(source: Source, selection: Selection) -> list[str]:
    """Return the columns to tick: those in use, and any other that could be a feature."""
    taken, used = {selection.label, *selection.sizes}, set(selection.features)

    def is_offered(name: str) -> bool:
        profile = source.profile(name)
        return profile.can_be_feature and not (profile.distinct and is_id(source, name))

    return [
        name for name in source.names if name in used or (name not in taken and is_offered(name))
    ]


def count_columns(source: Source, selection: Selection) -> list[str]:
    return [
        name
        for name in source.names
        if name != selection.label and source.profile(name).can_be_count
        if name in selection.sizes or not (source.profile(name).counts_rows or is_id(source, name))
    ]


def likely_groupings(source: Source) -> list[Grouping]:
    """Return the ways to read the table as successes out of n that its names or sums bear out."""
    found = find_groupings(source, source.names, None)
    return [grouping for grouping in found if grouping.named or grouping.exact][:_GROUPINGS_OFFERED]


def with_grouping(source: Source, selection: Selection, grouping: Grouping) -> Selection:
    effects = tuple(each for each in selection.effects if not set(each) & grouping.columns)
    trials = None if grouping.failures else grouping.trials
    selection = replace(selection, effects=effects)
    return with_outcome(source, selection, grouping.label, None, trials, grouping.failures)


def last_resort(source: Source) -> Selection:
    """Return a selection to start from, for a table whose columns could not be worked out."""
    empty = Selection(source.names[-1], ())
    for grouping in find_groupings(source, source.names, empty.label)[:1]:
        if source.profile(empty.label).whole:
            return with_grouping(source, empty, grouping)
    return with_outcome(source, empty, empty.label)
