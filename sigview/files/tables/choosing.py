"""Which columns are the features and which is the label, when the user has not said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sigview.files.tables.table import Table
from sigview.messages import InputError
from sigview.model.table.labels import fold

_SAYS_LABEL = re.compile(r"labels?|class|target|outcome|nhãn|lớp|标签|类别|分类")
_SUGGESTS_LABEL = re.compile(
    r"(.* )?(labels?|class|target|outcome|result|response|category|species|variety|diagnosis"
    r"|survived|default|admit|admitted|pass|passed|purchased|bought|churn|approved|kết quả|loại"
    r"|结果)"
)
_SUGGESTS_FEATURE = re.compile(r"sex|gender|giới tính|性别")
_SAYS_ID = re.compile(
    r"(.* )?(id|uid|uuid|idx|stt)|id .*|index|row( ?(name|number|no|num)s?)?|unnamed 0"
    r"|mã( .*)?|mssv|số thứ tự|.*(编号|序号|学号)"
)
_SUGGESTS_ID = re.compile(
    r"(.* )?(no|nr|num|number|code|key)|#|№|obs|case|subject|patient|student|sample"
    r"|(user|customer|passenger|patient|student|record)id"
)
MODEL_OUTPUT = re.compile(r"(score|P|predicted)\(.*\)( \(\d+\))?")  # as our own export names it


@dataclass(frozen=True)
class Selection:
    features: tuple[int, ...]
    label: int
    other_labels: tuple[int, ...] = ()  # only if the label is a guess, and in doubt
    left_out: tuple[int, ...] = ()  # columns that would have made features too
    passed_over: tuple[int, ...] = ()  # text, IDs and row numbers


def choose_columns(table: Table, x: Sequence[str] = (), label: str | None = None) -> Selection:
    features = tuple(find_column(table, name) for name in x)
    inputs = _exported_inputs(table)
    free = [i for i in range(inputs or len(table.columns)) if i not in features]
    rivals: tuple[int, ...] = ()
    if label is not None:
        target = find_column(table, label)
    elif inputs and inputs - 1 in free:
        target = inputs - 1
    else:
        target, rivals = _guess_label(table, free)
    if features:
        return Selection(features, target, rivals)
    free = [i for i in free if i != target]
    usable = free if inputs else _rank_features(table, free)
    if not usable:
        raise InputError("No column of numbers was found to use as a feature.")
    first = [i for i in usable if inputs or table.profiles[i].numeric][:2] or usable[:2]
    left_out = sorted(set(usable) - set(first))
    profiles, written = table.profiles, table.grid.layout.names
    passed_over = [i for i in free if i not in usable and (profiles[i].filled or written[i])]
    return Selection(tuple(sorted(first)), target, rivals, tuple(left_out), tuple(passed_over))


def find_column(table: Table, wanted: str) -> int:
    """By exact name, by name whatever its case and spaces or, failing that, by 1-based number."""
    if wanted in table.columns:
        return table.columns.index(wanted)
    for simplified in (fold, _words):
        matches = [
            i for i, name in enumerate(table.columns) if simplified(name) == simplified(wanted)
        ]
        if matches and simplified(wanted):
            return matches[0]
    numbers = [str(number) for number in range(1, len(table.columns) + 1)]
    if fold(wanted) in numbers:
        return numbers.index(fold(wanted))
    raise InputError(
        "There is no column “{name}”. The columns are: {columns}.",
        name=wanted,
        columns=", ".join(table.columns[:30]) + (", …" if len(table.columns) > 30 else ""),
    )


def _words(name: str) -> str:
    """`PassengerId` and `passenger_id` are both "passenger id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return " ".join(re.sub(r"[_.:]", " ", fold(spaced)).split())


def exported_positive(table: Table, classes: Sequence[str]) -> str | None:
    """In points that sigview wrote, the class whose probability it gave, if it gave just one."""
    outputs = {
        fold(name) for name in table.columns[_exported_inputs(table) or len(table.columns) :]
    }
    given = [name for name in classes if fold(f"P({name})") in outputs]
    return given[0] if len(given) == 1 else None


def _exported_inputs(table: Table) -> int:
    """In points that sigview wrote, how many columns come before the model's outputs. Else 0."""
    names = table.columns
    if not names[-1].startswith("predicted("):
        return 0
    count = len(names)
    while count > 2 and MODEL_OUTPUT.fullmatch(names[count - 1]):
        count -= 1
    return count if count < len(names) else 0


def _guess_label(table: Table, free: Sequence[int]) -> tuple[int, tuple[int, ...]]:
    """Return the likeliest label and, if it is in doubt, the others."""
    if not free:
        raise InputError("No column is left to be the label.")
    profiles = table.profiles
    named = [i for i in free if _is_named_label(table, i)]
    declared = [i for i in named if _SAYS_LABEL.fullmatch(_words(table.columns[i]))]
    free = [i for i in free if profiles[i].filled > 0.5 or i in named] or free
    traits = [i for i in free if _SUGGESTS_FEATURE.fullmatch(_words(table.columns[i]))]
    last = free[-1]
    usable = [i for i in free if profiles[i].can_be_label]
    repeating = [i for i in usable if profiles[i].whole and not profiles[i].distinct]

    def is_plausible(i: int) -> bool:
        count = profiles[i].categories or 0
        looks_it = i == last or count == 2 or not profiles[i].numeric
        return i in named or (i in repeating and looks_it and 2 * count <= len(table) + 1)

    def merit(i: int) -> tuple[bool, ...]:
        count, text = profiles[i].categories or 0, not profiles[i].numeric
        return i in named, i not in traits, i == last and (text or count <= 4), count == 2, text

    candidates = sorted(filter(is_plausible, usable), key=merit, reverse=True)
    # Where the label that is meant cannot serve, it is still chosen, so that `extract` says why.
    if declared and not set(named) & set(usable):
        return declared[-1], tuple(candidates)
    if not candidates and (not repeating or last in usable or profiles[last].categories == 1):
        return last, ()
    best, *others = candidates or repeating
    # Without a header the last place is all that there is to go by.
    alike = table.dialect.header and any(
        profiles[i].categories == 2 and i not in traits for i in others
    )
    in_its_place = best == last and (
        best in named or (profiles[best].categories == 2 and not alike)
    )
    sure = in_its_place or (best in declared and not set(named) & set(others))
    return best, () if sure else tuple(others)


def _is_named_label(table: Table, column: int) -> bool:
    name = _words(table.columns[column])
    if name == "y" and table.dialect.header:  # which is also the name of an axis
        return table.profiles[column].categories == 2
    return bool(_SAYS_LABEL.fullmatch(name) or _SUGGESTS_LABEL.fullmatch(name))


def _rank_features(table: Table, free: Sequence[int]) -> list[int]:
    """The columns worth plotting, best first: measurements, then counts, then yes-or-no ones."""
    profiles = table.profiles
    usable = [i for i in free if profiles[i].can_be_feature and not _is_named_id(table, i)]
    usable = [i for i in usable if profiles[i].categories != 1] or usable
    # 1, 2, 3… is a row number, unless there is nothing else: then it is hours, or a dose.
    if any(profiles[i].numeric and not profiles[i].counts_rows for i in usable):
        usable = [i for i in usable if not profiles[i].counts_rows]

    def merit(i: int) -> tuple[bool, ...]:
        profile = profiles[i]
        measured = not profile.can_be_label or not profile.whole or profile.distinct
        return profile.filled > 0.5, profile.numbers > 0.8, measured, profile.categories != 2

    return sorted(usable, key=merit, reverse=True)


def _is_named_id(table: Table, column: int) -> bool:
    name, profile = _words(table.columns[column]), table.profiles[column]
    named = _SAYS_ID.fullmatch(name) or (profile.distinct and _SUGGESTS_ID.fullmatch(name))
    return bool(named) and profile.whole
