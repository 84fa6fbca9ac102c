"""The menus for the label, its classes and the counts."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from sigview.model.table import offers, reselecting
from sigview.model.table.dataset import MAX_CLASSES
from sigview.model.table.selection import Condition, Selection
from sigview.model.table.source import Source
from sigview.ui.columns.choices import Choices
from sigview.ui.columns.menu_box import add_heading, add_submenu
from sigview.ui.style.language import tr


def fill_label(choices: Choices, menu: QMenu) -> None:
    source, selection = choices.source, choices.selection

    def with_label(name: str) -> Selection:
        count = None if name == selection.count else selection.count
        changed = reselecting.with_outcome(source, selection, name, count)
        if _is_amount(source, name) and offers.levels_of(source, selection, name)[:1] == ("0",):
            return replace(changed, against_rest="0")
        return changed

    def offer(menu: QMenu, names: list[str]) -> None:
        for name in names:
            make = partial(with_label, name)
            choices.offer(menu, name, make, name == selection.label and not selection.grouped)

    fitting = [name for name in source.names if source.profile(name).can_be_label]
    offer(menu, fitting)
    _offer_groupings(choices, menu)
    others = [name for name in source.names if name not in fitting]
    menu.addSeparator()
    if not fitting:
        offer(menu, others)
    elif others:
        add_submenu(menu, tr("Other columns"), lambda submenu: offer(submenu, others))


def _is_amount(source: Source, name: str) -> bool:
    """An amount, such as hours or money, makes classes only as none against some."""
    profile = source.profile(name)
    return profile.numeric and not (profile.whole or profile.can_be_label or profile.can_be_share)


def has_many_classes(choices: Choices) -> bool:
    selection = choices.selection
    many = (choices.source.profile(selection.label).categories or 0) > 2
    return many and not selection.grouped


def classes_text(selection: Selection) -> str:
    if selection.against_rest is None:
        return tr("each on its own")
    return tr("{name} against the rest", name=selection.against_rest)


def fill_classes(choices: Choices, menu: QMenu) -> None:
    source, selection = choices.source, choices.selection
    classes = offers.levels_of(source, selection, selection.label)
    if _is_amount(source, selection.label):
        classes = classes[:1]
    for name in (None, *classes):
        changed = replace(selection, against_rest=name)
        chosen = name == selection.against_rest
        choices.offer(menu, classes_text(changed), partial(replace, changed), chosen)
    menu.addSeparator()
    for name in classes[:MAX_CLASSES]:
        condition = Condition(selection.label, "!=", name)
        where = toggled(selection.where, condition)
        make = partial(replace, selection, where=where)
        choices.offer(menu, tr("Leave out {name}", name=name), make, condition in selection.where)


def toggled(conditions: tuple[Condition, ...], condition: Condition) -> tuple[Condition, ...]:
    others = tuple(each for each in conditions if each != condition)
    return others if condition in conditions else (*others, condition)


def counts_text(selection: Selection) -> str:
    if selection.trials is not None:
        return tr("out of {name}", name=selection.trials)
    if selection.failures is not None:
        return tr("beside {name}", name=selection.failures)
    return tr("none") if selection.count is None else selection.count


def fill_counts(choices: Choices, menu: QMenu) -> None:
    source, selection = choices.source, choices.selection
    outcome = partial(reselecting.with_outcome, source, selection, selection.label)
    choices.offer(menu, tr("Each row is one case"), outcome, not selection.sizes)
    _offer_groupings(choices, menu)
    names, label = offers.count_columns(source, selection), source.profile(selection.label)

    def offer(role: str, submenu: QMenu) -> None:
        for name in names:
            chosen = getattr(selection, role) == name
            choices.offer(submenu, name, partial(outcome, **{role: name}), chosen)

    roles = {"count": tr("Cases in each row")}
    if label.can_be_count or label.can_be_share:
        roles["trials"] = tr("{label} counts successes out of", label=selection.label)
    if label.can_be_count:
        roles["failures"] = tr("{label} counts successes beside failures in", label=selection.label)
    menu.addSeparator()
    for role, text in roles.items() if names else ():
        add_submenu(menu, text, partial(offer, role))


def _offer_groupings(choices: Choices, menu: QMenu) -> None:
    source, selection = choices.source, choices.selection
    groupings = offers.likely_groupings(source)
    if groupings:
        add_heading(menu, tr("Successes in groups"))
    for grouping in groupings:
        changed = offers.with_grouping(source, selection, grouping)
        text = f"{changed.label} {counts_text(changed)}"
        chosen = (changed.label, changed.sizes) == (selection.label, selection.sizes)
        choices.offer(menu, text, partial(replace, changed), chosen)
