"""The lessons that come with sigview, and their page of the manual.

What a lesson claims is in `claims/<ID>.py`, in a function `step_<n>` for each step. It asserts the
claims made in words, and returns the true value of every number in the step's texts.
"""

import re
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from sigview.files.documents.lessons import lesson_paths, read_lesson
from sigview.model.cache import Cache
from sigview.model.lessons import live_numbers
from sigview.model.lessons.markup import LiveWord, Math, live_names, parse
from sigview.model.state.snapshot import Snapshot
from sigview.ui.typesetting.formula import typeset
from sigview.ui.typesetting.live_words import spelled

LESSONS = {name: read_lesson(name) for name in lesson_paths()}
STEPS = {
    (name, number): step
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, 1)
}
MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")

NAMES = re.compile(r"[Cc]lass \d|[_^]\d|\{\{.*?\}\}")  # These digits are no quantity.
NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)(/\d+|%| \\times 10\^\{-?\d+\})?")

each_lesson = pytest.mark.parametrize("lesson", LESSONS)
each_step = pytest.mark.parametrize(("lesson", "number"), STEPS)


@pytest.fixture(autouse=True)
def cache():
    (made := Cache()).use()
    yield
    made.close()


def claims_of(lesson):
    return import_module(f"tests.lessons.claims.{lesson}")


def formulas_in(texts):
    return [part for text in texts for part in parse(text) if isinstance(part, Math)]


def quoted_numbers(text, identities=()):
    """Return each as (value, tolerance). Whole numbers and fractions are exact."""
    parts = (part for part in parse(text) if not isinstance(part, LiveWord))
    pieces = (part.latex if isinstance(part, Math) else part for part in parts)
    text = " ".join(piece for piece in pieces if piece not in identities)
    numbers = []
    for digits, suffix in NUMBER.findall(NAMES.sub("", text.replace("−", "-"))):
        unit = Fraction(1)
        if suffix == "%":
            unit /= 100
        elif suffix.startswith("/"):
            unit /= int(suffix[1:])
        elif suffix:
            unit = Fraction(10) ** int(suffix.partition("{")[2][:-1])
        places = len(digits.partition(".")[2])
        numbers.append((Fraction(digits) * unit, unit / 10**places / 2 if places else 1e-6))
    return numbers


def word_count(text):
    plain = "".join(part if isinstance(part, str) else "x" for part in parse(text))
    return len(plain.split())


def test_numbers_are_found_in_every_form():
    text = r"Class 1 has −1.25, $x_2 = 1/4$, 80% and $1.5 \times 10^{-400}$, but $p/(1 - p)$."
    values, tolerances = zip(*quoted_numbers(text, ["p/(1 - p)"]), strict=True)
    assert values == (-1.25, 0.25, Fraction(4, 5), Fraction(15, 10**401))
    assert tolerances == (Fraction(1, 200), 1e-6, 1e-6, Fraction(5, 10**402))


def test_the_lessons_keep_their_ids_and_their_order():
    released = "step odds likelihood training separable bayes covariances softmax calibration"
    assert list(LESSONS) == [*released.split(), "rivals", "thresholds", "table"]
    assert all(lesson.title and 4 <= len(lesson.steps) <= 8 for lesson in LESSONS.values())


@each_step
def test_a_step_says_what_its_scene_shows(lesson, number):
    step, claims = STEPS[lesson, number], claims_of(lesson)
    identities = getattr(claims, "IDENTITIES", ())
    quoted = [found for text in step.texts for found in quoted_numbers(text, identities)]
    true = getattr(claims, f"step_{number}")(step.scene) or []
    assert len(quoted) == len(true), [float(value) for value, _ in quoted]
    for (value, tolerance), fact in zip(quoted, true, strict=True):
        exact = fact if isinstance(fact, Fraction) else Fraction(float(fact))
        assert abs(value - exact) <= tolerance, f"{float(value)} is quoted for {float(fact)}"


@each_step
def test_a_step_is_complete_and_says_little_at_once(lesson, number):
    step = STEPS[lesson, number]
    assert step.title and step.note and len(step.controls) <= 2
    assert bool(step.question) == bool(step.answer)
    turns = [step.words_at(reveal) for reveal in range(len(step.reveals) + 1)]
    for words in (*turns, step.words_at(len(step.reveals), answered=True)):
        assert sum(map(word_count, words[1:])) <= 40, words


@each_step
def test_every_formula_typesets_and_every_live_number_has_a_value(lesson, number, qapp):
    step = STEPS[lesson, number]
    for text in step.texts:
        assert not any(set(part) & set("$\\{") for part in parse(text) if isinstance(part, str))
    for part in formulas_in(step.texts):
        formula = typeset(re.sub(r"\{\{.*?\}\}", "0", part.latex), 16, "#000000")
        assert 0 < formula.width < 600 and 0 < formula.height < (64 if part.display else 32), part
    names = live_names(*step.texts)
    words = spelled(live_numbers.read(Snapshot(step.scene, step.view), names))
    assert [name for name in names if not re.search(r"[\w∞]", words.get(name, ""))] == []


@each_lesson
def test_each_identity_is_true_and_in_use(lesson):
    texts = [text for step in LESSONS[lesson].steps for text in step.texts]
    identities = getattr(claims_of(lesson), "IDENTITIES", {})
    assert set(identities) <= {part.latex for part in formulas_in(texts)}
    for left, right in identities.values():
        np.testing.assert_allclose(left, right, rtol=1e-6)


def test_the_manual_lists_the_lessons():
    rows = re.findall(r"^\| (\d+) \| `(\w+)` \| ([^|]+) \|", MANUAL, re.MULTILINE)
    assert rows == [(str(n), name, LESSONS[name].title) for n, name in enumerate(LESSONS, 1)]
