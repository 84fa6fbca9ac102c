"""Each function takes a selection and returns it with one thing changed, and all that follows."""

from collections.abc import Collection

from msgspec.structs import replace

from sigview.model.table.choosing import all_features
from sigview.model.table.guess.features import best_two
from sigview.model.table.selection import Condition, Factor, Selection
from sigview.model.table.source import Source

Effect = tuple[str, ...]


def with_effect(source: Source, selection: Selection, effect: Effect) -> Selection:
    """Columns keep the table's order, and an interaction comes after its own columns."""
    effects = list(selection.effects)
    for name in effect:
        if (name,) not in effects:
            later = source.names[source.names.index(name) :]
            places = (i for i, each in enumerate(effects) if len(each) > 1 or each[0] in later)
            effects.insert(next(places, len(effects)), (name,))
    if set(effect) not in map(set, effects):
        effects.append(effect)
    return replace(selection, effects=tuple(effects))


def without_effect(selection: Selection, effect: Effect) -> Selection:
    """A column takes its interactions with it."""
    kept = (each for each in selection.effects if not set(effect) <= set(each))
    return replace(selection, effects=tuple(kept))


def with_only(selection: Selection, names: Collection[str]) -> Selection:
    return replace(selection, effects=tuple((name,) for name in names))


def with_all(source: Source, selection: Selection) -> Selection:
    for name in all_features(source, selection):
        selection = with_effect(source, selection, (name,))
    return selection


def with_best_two(source: Source, selection: Selection) -> Selection:
    return with_only(selection, best_two(source, all_features(source, selection)))


def as_number(source: Source, selection: Selection, name: str) -> Selection:
    selection = _unset(selection, name)
    if not source.column(name).numeric:
        selection = replace(selection, numbers=(*selection.numbers, name))
    return with_effect(source, selection, (name,))


def as_category(source: Source, selection: Selection, name: str, reference: str) -> Selection:
    selection = _unset(selection, name)
    selection = replace(selection, factors=(*selection.factors, Factor(name, reference)))
    return with_effect(source, selection, (name,))


def _unset(selection: Selection, name: str) -> Selection:
    return replace(
        selection,
        factors=tuple(factor for factor in selection.factors if factor.column != name),
        numbers=tuple(other for other in selection.numbers if other != name),
    )


def with_outcome(
    source: Source,
    selection: Selection,
    label: str,
    count: str | None = None,
    trials: str | None = None,
    failures: str | None = None,
) -> Selection:
    """Set the label and the counts. Their columns stop being features."""
    changed = replace(selection, label=label, count=count, trials=trials, failures=failures)
    if label != selection.label or changed.grouped:
        changed = replace(changed, against_rest=None)
    for name in (label, *changed.sizes):
        changed = without_effect(changed, (name,))
    return changed if changed.effects else with_best_two(source, changed)


def with_where(source: Source, selection: Selection, where: tuple[Condition, ...]) -> Selection:
    """A column that is held at one value stops being a feature, as it has nothing left to say."""
    changed = replace(selection, where=where)
    for condition in where:
        if condition.op == "=":
            changed = without_effect(changed, (condition.column,))
    return changed if changed.effects else with_best_two(source, changed)
