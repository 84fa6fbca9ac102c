"""From labels as people write them to classes."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from sigview.messages import InputError
from sigview.model.table.dataset import MAX_CLASSES

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?", re.ASCII)
_WORDS_FOR_YES = (
    "yes, y, true, t, pass, passed, positive, pos, +, success, admit, admitted, accepted, "
    "approved, present, survived, ✓, ✔, có, đúng, đạt, đậu, đỗ, dương tính, 是, 有, 对, 真, 好, "
    "通过, 及格, 合格, 阳性, 正, 正例, ja, wahr, oui, vrai, sí, si, sim, verdadero, evet, да, "
    "истина, はい"
)
_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\u200e\u200f\ufeff"))
_YES = frozenset(_WORDS_FOR_YES.split(", "))


def fold(text: str) -> str:
    """What is left of a name once case, outer spaces and Unicode form are set aside."""
    return unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).strip().casefold()


@lru_cache(maxsize=256)
def label_key(label: str) -> Decimal | str:
    """Two labels with one key are one class: `1` and `1.0`, or `Yes` and ` yes`."""
    folded = fold(label)
    number = folded.replace("−", "-")
    return Decimal(number) if _NUMBER.fullmatch(number) else folded


def name_classes(labels: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    """Return the sorted classes and the class of each distinct label.

    A class is spelled as its first label is, so pass the commonest spelling first.
    """
    keys = [label_key(label) for label in labels]
    names: dict[Decimal | str, str] = {}
    for key, label in zip(keys, labels, strict=True):
        names.setdefault(key, unicodedata.normalize("NFC", label).strip())
    if all(isinstance(key, Decimal) for key in names):
        order = sorted(names)
        names = {key: format(Decimal(key).normalize() + 0, "f") for key in order}
    else:
        order = sorted(names, key=str)
    _check_count([names[key] for key in order])
    return tuple(names[key] for key in order), [order.index(key) for key in keys]


def _check_count(classes: Sequence[str]) -> None:
    if not classes:
        raise InputError("There are no labelled points.")
    if len(classes) == 1:
        raise InputError(
            "Every label is “{name}”. A classifier needs at least two classes.", name=classes[0]
        )
    if len(classes) > MAX_CLASSES:
        raise InputError(
            "The labels take {count:,} different values. The limit is {limit} classes.",
            count=len(classes),
            limit=MAX_CLASSES,
        )


def positive_class(classes: Sequence[str], wanted: object = None) -> int:
    """The class whose probability is modelled: the wanted one, the word for yes, or the last."""
    if wanted is None:
        yes = [k for k, name in enumerate(classes) if fold(name) in _YES]
        return yes[0] if len(yes) == 1 else len(classes) - 1
    keys = [label_key(name) for name in classes]
    key = label_key(str(wanted))
    if key not in keys and wanted in (0, 1):  # to Python, True is 1
        key = label_key(str(int(bool(wanted)) if isinstance(keys[0], Decimal) else bool(wanted)))
    if key not in keys:
        raise InputError(
            "There is no class “{name}”. The classes are: {classes}.",
            name=wanted,
            classes=", ".join(classes),
        )
    return keys.index(key)
