"""What a table's outcome is: a column of classes, with or without counts, or successes out of n."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sigview.messages import Message
from sigview.model.table.guess.counts import (
    Grouping,
    find_frequency,
    find_groupings,
    is_named_frequency,
    says_success,
)
from sigview.model.table.guess.label import (
    guess_label,
    is_named_label,
    says_label,
)
from sigview.model.table.notes import Note, OptionError, listed
from sigview.model.table.outcomes import not_classes, sets_rows_apart
from sigview.model.table.profile import Profile
from sigview.model.table.source import Source


class Outcome(Struct, frozen=True):
    label: str
    count: str | None = None
    trials: str | None = None
    failures: str | None = None
    notes: tuple[Note, ...] = ()


def guess_outcome(
    source: Source, free: Sequence[str], label: str | None, may_count: bool
) -> Outcome:
    """The free columns are those that the user has not made features. A given label is kept."""
    if not may_count:
        return _classes(source, free, label)
    others = [name for name in free if name != label]
    if count := find_frequency(source, others, by_name=True):
        return _counted(source, free, label, count, in_doubt=False)
    guess = label or guess_label(source, free)[0]
    if not _is_plainly_classes(source, guess, given=label is not None):
        for grouping in find_groupings(source, free, label)[:1]:
            if _is_convincing(source, grouping, guess):
                return _grouped(grouping, settled=label is not None)
    if count := find_frequency(source, others, by_name=False):
        return _counted(source, free, label, count, in_doubt=True)
    if label is not None and not says_label(label):
        profile = source.profile(label)
        if profile.can_be_count and profile.can_be_label and _sets_rows_apart(profile):
            _refuse_counts(source, free, label)
    outcome = _classes(source, free, label)
    for name in filter(is_named_frequency, others):
        if name != outcome.label and source.profile(name).can_be_count:
            message = Message(
                "Each row is taken as one case, though “{column}” may say how many it stands for.",
                column=name,
            )
            return replace(outcome, notes=(*outcome.notes, Note(message, "count", True, name)))
    return outcome


def guess_successes(source: Source, free: Sequence[str], size: str, is_total: bool) -> str:
    """Return the likeliest label where the user has named only the trials or the failures."""
    for grouping in find_groupings(source, [*free, size], None):
        if size == (grouping.trials if is_total else grouping.failures):
            return grouping.label
    counts = [name for name in free if source.profile(name).can_be_count]
    return (counts or [guess_label(source, free)[0]])[-1]


def _classes(source: Source, free: Sequence[str], label: str | None) -> Outcome:
    if label is not None:
        return Outcome(label)
    label, rivals = guess_label(source, free)
    profile = source.profile(label)
    if not says_label(label) and (_sets_rows_apart(profile) or not profile.can_be_label):
        _refuse_counts(source, free, label)
    if not rivals:
        return Outcome(label)
    message = Message(
        "The label is guessed to be “{label}”. Other candidates: {others}.",
        label=label,
        others=listed(rivals),
    )
    return Outcome(label, notes=(Note(message, "label", in_doubt=True),))


def _sets_rows_apart(profile: Profile) -> bool:
    return sets_rows_apart(profile.categories or 0, profile.filled * profile.rows)


def _refuse_counts(source: Source, free: Sequence[str], label: str) -> None:
    """No column looks like classes, so say what the best candidate does look like."""
    profile = source.profile(label)
    if not profile.whole:
        raise not_classes(source.column(label).as_numbers())
    if profile.can_be_count and profile.categories != 1:
        for grouping in find_groupings(source, free, label)[:1]:
            raise OptionError(
                "“{label}” does not look like classes. This may be a grouped table, in which it "
                "counts successes out of “{trials}”.",
                option="trials",
                label=label,
                trials=grouping.trials,
            )
    if profile.can_be_label:
        raise OptionError(
            "As the label, “{label}” would give nearly every row a class of its own. If it is a "
            "count of successes, it needs a column of trials or of failures.",
            option="label",
            label=label,
        )


def _counted(
    source: Source, free: Sequence[str], label: str | None, count: str, in_doubt: bool
) -> Outcome:
    outcome = _classes(source, [name for name in free if name != count], label)
    message = Message("Each row stands for as many cases as “{column}” says.", column=count)
    return replace(
        outcome, count=count, notes=(Note(message, "no-count", in_doubt), *outcome.notes)
    )


def _is_plainly_classes(source: Source, name: str, given: bool) -> bool:
    profile = source.profile(name)
    binary = profile.categories == 2 and profile.high <= 1
    if given:
        return binary or not profile.numeric
    if is_named_label(source, name) and profile.can_be_label:
        return binary or not profile.numeric or says_label(name)
    return binary and profile.numeric and name == source.names[-1]


def _is_convincing(source: Source, grouping: Grouping, guess: str) -> bool:
    """Beside a column that would make a fair label, it takes names as well as arithmetic."""
    described = [name for name in source.names if name not in grouping.columns]
    if not any(source.profile(name).can_be_feature for name in described):
        return False
    profile = source.profile(guess)
    fair = profile.can_be_label and not _sets_rows_apart(profile)
    if not fair or (guess in grouping.columns and grouping.exact):
        return grouping.named or grouping.exact
    successes = source.profile(grouping.label)
    is_last = source.names[-1] in grouping.columns
    many = successes.high > 4 or not successes.whole
    return grouping.named and (says_success(grouping.label) or (is_last and many))


def _grouped(grouping: Grouping, settled: bool) -> Outcome:
    label, trials, failures = grouping.label, grouping.trials, grouping.failures
    in_doubt = not (grouping.named and (settled or says_success(label) or failures is not None))
    if failures is None:
        message = Message(
            "“{label}” is read as successes out of “{trials}” trials.", label=label, trials=trials
        )
        return Outcome(label, trials=trials, notes=(Note(message, "trials", in_doubt),))
    message = Message(
        "“{label}” is read as successes, and “{failures}” as failures.",
        label=label,
        failures=failures,
    )
    return Outcome(label, failures=failures, notes=(Note(message, "failures", in_doubt),))
