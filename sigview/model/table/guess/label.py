"""Which column is the label."""

import re
from collections.abc import Sequence

from sigview.messages import InputError
from sigview.model.table.request import words_of
from sigview.model.table.source import Source

_SAYS_LABEL = re.compile(r"labels?|class|target|outcome|nhãn|lớp|标签|类别|分类")
_SUGGESTS_LABEL = re.compile(
    r"(.* )?(labels?|class|target|outcome|result|response|category|species|variety|diagnosis"
    r"|survived|default|admit|admitted|pass|passed|purchased|bought|churn|approved|kết quả|loại"
    r"|结果)"
)
_SUGGESTS_FEATURE = re.compile(r"sex|gender|giới tính|性别")


def guess_label(source: Source, free: Sequence[str]) -> tuple[str, tuple[str, ...]]:
    """Return the likeliest label and, if it is in doubt, the others."""
    if not free:
        raise InputError("No column is left to be the label.")
    profile = source.profile
    named = [name for name in free if is_named_label(source, name)]
    declared = list(filter(says_label, named))
    free = [name for name in free if profile(name).filled > 0.5 or name in named] or free
    traits = [name for name in free if _SUGGESTS_FEATURE.fullmatch(words_of(name))]
    last = free[-1]
    usable = [name for name in free if profile(name).can_be_label]
    repeating = [name for name in usable if profile(name).whole and not profile(name).distinct]

    def is_plausible(name: str) -> bool:
        count = profile(name).categories or 0
        looks_it = name == last or count == 2 or not profile(name).numeric
        return name in named or (name in repeating and looks_it and 2 * count <= len(source) + 1)

    def merit(name: str) -> tuple[bool, ...]:
        count, text = profile(name).categories or 0, not profile(name).numeric
        in_place = name == last and (text or count <= 4)
        return name in named, name not in traits, in_place, count == 2, text

    candidates = sorted(filter(is_plausible, usable), key=merit, reverse=True)
    # Where the label that is meant cannot serve, it is still chosen, so that the user hears why.
    if declared and not set(named) & set(usable):
        return declared[-1], tuple(candidates)
    if not candidates and (not repeating or last in usable or profile(last).categories == 1):
        return last, ()
    best, *others = candidates or repeating
    # Without a header the last place is all that there is to go by.
    alike = source.has_header and any(
        profile(name).categories == 2 and name not in traits for name in others
    )
    in_its_place = best == last and (best in named or (profile(best).categories == 2 and not alike))
    sure = in_its_place or (best in declared and not set(named) & set(others))
    return best, () if sure else tuple(others)


def says_label(name: str) -> bool:
    return _SAYS_LABEL.fullmatch(words_of(name)) is not None


def is_named_label(source: Source, name: str) -> bool:
    if words_of(name) == "y" and source.has_header:  # That is also the name of an axis.
        return source.profile(name).categories == 2
    return says_label(name) or _SUGGESTS_LABEL.fullmatch(words_of(name)) is not None
