"""The lessons that come with sigview, and their page of the manual."""

import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from sigview.files.documents.lessons import lesson_paths, read_lesson
from sigview.files.documents.storage import decode
from sigview.model import results
from sigview.model.scene import Snapshot
from sigview.ui.typesetting.formula import typeset
from sigview.ui.typesetting.notes import FORMULA
from tests.lessons.claims import CLAIMS
from tests.lessons.formulas import IDENTITIES

LESSONS = {name: read_lesson(name) for name in lesson_paths()}
STEPS = {
    f"{name}_{number}": step
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, 1)
}
MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")

NAMES = re.compile(r"Class \d|[_^]\d")  # digits that are no quantity
NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)(/\d+|%| \\times 10\^\{-?\d+\})?")

each_step = pytest.mark.parametrize("name", STEPS)


def quoted_numbers(text):
    """Each as (value, tolerance). Whole numbers and fractions are exact."""
    text = FORMULA.sub(lambda found: "" if found[1] in IDENTITIES else found[0], text)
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


def test_numbers_are_found_in_every_form():
    text = r"Class 1 has −1.25, $x_2 = 1/4$, 80% and $1.5 \times 10^{-400}$, but $p/(1 - p)$."
    values, tolerances = zip(*quoted_numbers(text), strict=True)
    assert values == (-1.25, 0.25, Fraction(4, 5), Fraction(15, 10**401))
    assert tolerances == (Fraction(1, 200), 1e-6, 1e-6, Fraction(5, 10**402))


def test_there_are_at_least_eight_lessons_of_three_to_six_steps():
    assert len(LESSONS) >= 8
    assert all(lesson.title and 3 <= len(lesson.steps) <= 6 for lesson in LESSONS.values())


def test_every_step_has_its_claims_checked():
    assert set(CLAIMS) == set(STEPS)


@each_step
def test_a_step_says_what_its_scene_shows(name):
    step = STEPS[name]
    quoted, true = quoted_numbers("\n".join(step.texts)), CLAIMS[name](step.scene) or []
    assert len(quoted) == len(true)
    for (value, tolerance), fact in zip(quoted, true, strict=True):
        exact = fact if isinstance(fact, Fraction) else Fraction(float(fact))
        assert abs(value - exact) <= tolerance, f"{float(value)} is quoted for {float(fact)}"


@each_step
def test_a_step_is_complete_and_fits_its_band(name):
    step = STEPS[name]
    assert step.title and 0 < len(step.note) <= 300 and 0 < len(step.task) <= 130
    assert bool(step.question) == bool(step.answer)


@each_step
def test_every_formula_typesets(name):
    for text in STEPS[name].texts:
        assert not set(FORMULA.sub("", text)) & set("$\\")
        for latex in FORMULA.findall(text):
            formula = typeset(latex, 16, "#000000")
            assert 0 < formula.width < 480 and 0 < formula.height < 32, latex


@pytest.mark.parametrize("latex", IDENTITIES)
def test_a_formula_is_true_and_in_use(latex):
    np.testing.assert_allclose(*IDENTITIES[latex], rtol=1e-6)
    assert any(f"${latex}$" in text for step in STEPS.values() for text in step.texts)


def test_the_manual_lists_the_lessons():
    rows = re.findall(r"^\| Ctrl\+(\d) \| `(\w+)` \| ([^|]+) \|", MANUAL, re.MULTILINE)
    assert rows == [(str(n), name, LESSONS[name].title) for n, name in enumerate(LESSONS, 1)]


def test_the_manuals_example_opens():
    (example,) = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    first, second = decode(example.encode()).steps
    assert results.shown(Snapshot(first.scene)).kind == "exact"
    assert results.shown(Snapshot(second.scene)).kind == "limit"
