"""From labels as people write them to classes."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from sigview.messages import InputError

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?", re.ASCII)
_WORDS_FOR_YES = (
    "yes, y, true, t, pass, passed, positive, pos, +, success, admit, admitted, accepted, "
    "approved, present, survived, ✓, ✔, có, đúng, đạt, đậu, đỗ, dương tính, 是, 有, 对, 真, 好, "
    "通过, 及格, 合格, 阳性, 正, 正例, ja, wahr, oui, vrai, sí, si, sim, verdadero, evet, да, "
    "истина, はい"
)
_WORDS_FOR_NO = (
    "no, n, false, f, fail, failed, negative, neg, failure, rejected, absent, không, sai, 否, 无, "
    "假, nein, non, нет"
)
_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\u200e\u200f\ufeff"))
_YES = frozenset(_WORDS_FOR_YES.split(", "))
_NO = frozenset(_WORDS_FOR_NO.split(", "))
_NO_ANSWER = re.compile(
    r"unk(nown)?|missing|blank|refused|no (answer|data|response)|do(n['’]?t| not) know"
    r"|not (known|stated|given|recorded|available|applicable)|không rõ|未知|不详|缺失"
)


def fold(text: str) -> str:
    """What is left of a name once case, outer spaces and Unicode form are set aside."""
    return unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).strip().casefold()


@lru_cache(maxsize=256)
def label_key(label: str) -> Decimal | str:
    """Two labels with one key are one class: `1` and `1.0`, or `Yes` and ` yes`."""
    folded = fold(label)
    number = folded.replace("−", "-")
    return Decimal(number) if _NUMBER.fullmatch(number) else folded


def spelled(number: float) -> str:
    return repr(number + 0.0).removesuffix(".0")


def name_levels(labels: Sequence[str]) -> tuple[tuple[str, ...], list[int]]:
    """Return the sorted classes or levels, and the place of each distinct label among them.

    A level is spelled as its first label is, so pass the commonest spelling first.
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
    return tuple(names[key] for key in order), [order.index(key) for key in keys]


def is_yes(word: str) -> bool:
    return fold(word) in _YES


def is_no(word: str) -> bool:
    return fold(word) in _NO


def is_no_answer(word: str) -> bool:
    return _NO_ANSWER.fullmatch(fold(word)) is not None


def positive_class(classes: Sequence[str], wanted: object = None) -> int:
    """The class whose probability is modelled: the wanted one, the word for yes, or the last."""
    if wanted is None:
        yes = [k for k, name in enumerate(classes) if is_yes(name)]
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
