"""Tables whose rows stand for many cases are recognised, and ordinary ones are left alone."""

import numpy as np
import pytest

from sigview.messages import InputError
from sigview.model.table.notes import OptionError
from tests.files.samples import load, opened, skips, text_of

DOSE, TRIALS, HITS = [0.5, 1.5, 2.5, 4, 8], [20, 31, 25, 40, 22], [2, 9, 14, 33, 21]
MISSES = [n - k for n, k in zip(TRIALS, HITS, strict=True)]
SHARES = [round(k / n, 3) for n, k in zip(TRIALS, HITS, strict=True)]


def table(**columns):
    rows = zip(*columns.values(), strict=True)
    return text_of([list(columns), *([str(cell) for cell in row] for row in rows)])


def frequencies(name):
    return table(dose=DOSE * 2, cured=["yes"] * 5 + ["no"] * 5, **{name: HITS + MISSES})


@pytest.mark.parametrize(
    ("text", "options", "in_doubt"),
    [
        (table(dose=DOSE, n=TRIALS, killed=HITS), {}, False),
        (table(r=HITS, tested=TRIALS, dose=DOSE), {}, True),
        (table(dose=DOSE, yes=HITS, no=MISSES), {}, False),
        (table(dose=DOSE, unripe=MISSES, ripe=HITS), {}, False),
        (table(dose=DOSE, a=HITS, b=MISSES, c=TRIALS), {}, True),
        (table(dose=DOSE, n=TRIALS, share=SHARES), {}, True),
        (table(dose=DOSE, n=TRIALS, k=HITS), {"label": "k"}, False),
        (table(dose=DOSE, u=TRIALS, v=HITS), {"trials": "u"}, False),
        (table(dose=DOSE, u=MISSES, v=HITS), {"failures": "u"}, False),
        (table(dose=DOSE, u=TRIALS, v=SHARES), {"trials": "u", "label": "v"}, False),
        (frequencies("Freq"), {}, False),
        (frequencies("n"), {}, False),
        (frequencies("mice"), {}, True),
        (frequencies("mice"), {"count": "mice"}, False),
    ],
    ids=lambda value: value.partition("\n")[0] if isinstance(value, str) else None,
)
def test_each_layout_gives_the_same_cases(text, options, in_doubt):
    found = opened(text, **options)
    dataset = found.selected.dataset
    hit = dataset.y == found.positive
    assert dataset.names == ("dose",)
    assert dataset.x[0, hit].tolist() == DOSE
    assert (dataset.counts[hit].tolist(), dataset.counts[~hit].tolist()) == (HITS, MISSES)
    assert bool(found.questions) == in_doubt
    assert found.notes or set(options) & {"count", "trials", "failures"}


def test_a_second_factor_is_not_taken_for_the_label():
    text = table(dose=DOSE * 2, n=TRIALS * 2, dead=HITS + MISSES, strain=["a"] * 5 + ["b"] * 5)
    chosen = opened(text, all=True).selection
    assert (chosen.label, chosen.trials, chosen.features) == ("dead", "n", ("dose", "strain"))


RANDOM = np.random.RandomState(0)
A, B = RANDOM.randint(20, 50, (2, 60))


@pytest.mark.parametrize(
    "text",
    [
        table(maths=A, reading=B, total=A + B, grade=["ABC"[i % 3] for i in range(60)]),
        table(n=A + B, p=A, crop=[i % 3 for i in range(60)]),
        table(age=A, n=B, ill=A % 2),
        table(a=[0, 0, 1, 1], b=[0, 1, 0, 1], z=[0, 1, 1, 0]),
    ],
    ids=range(4),
)
def test_ordinary_tables_are_not_counts(text):
    chosen = opened(text).selection
    assert (chosen.label, chosen.sizes) == (text.partition("\n")[0].split(",")[-1], ())


def test_a_count_that_is_not_plainly_a_frequency_is_asked_about():
    found = opened(table(age=A, count=B, ill=A % 2))
    assert found.selection.sizes == ()
    assert [(note.option, note.suggestion) for note in found.questions] == [("count", "count")]


def test_no_count_makes_each_row_one_case():
    assert load(frequencies("Freq"), no_count=True, label="cured").dataset.counts is None


@pytest.mark.parametrize(
    ("text", "option", "cause"),
    [
        (table(dose=DOSE, u=TRIALS, v=HITS), "trials", "it counts successes out of “u”"),
        (table(dose=DOSE, v=HITS), "label", "nearly every row a class of its own"),
        (table(dose=DOSE, v=SHARES), "trials", "proportions"),
    ],
)
@pytest.mark.parametrize("label", [None, "v"])
def test_no_label_is_taken_that_sets_the_rows_apart(text, option, cause, label):
    with pytest.raises(OptionError, match=cause) as caught:
        load(text, label=label)
    assert caught.value.option == option


@pytest.mark.parametrize(
    ("n", "k", "cause"),
    [
        (-3, 1, "Line 7: -3 in “n” cannot be a count"),
        (2.5, 1, "Line 7: 2.5 in “n” cannot be a count"),
        (1e13, 1, "cannot be a count"),
        (9, 1.5, "1.5 in “k” cannot be a count"),
        (3, 4, r"Line 7: “k” has more successes \(4\) than “n” has trials \(3\)"),
        (0, 4, "more successes"),
    ],
)
def test_impossible_counts(n, k, cause):
    with pytest.raises(InputError, match=cause):
        load(table(dose=[*DOSE, 9], n=[*TRIALS, n], k=[*HITS, k]), label="k", trials="n")


def test_a_proportion_must_fit_its_trials():
    with pytest.raises(InputError, match=r"0\.525 in “p” is no whole number of successes out of 4"):
        load(table(dose=[*DOSE, 9], n=[*TRIALS, 4], p=[*SHARES, 0.525]), label="p", trials="n")


def test_rows_with_no_cases_are_listed_and_huge_counts_are_not_expanded():
    text = table(dose=[1, 2, 3], n=[10**9, 0, 10**9], k=[5, 0, 10**9])
    found = load(text, label="k", trials="n")
    assert skips(found) == [(3, "The row stands for no cases.")]
    dataset = found.dataset
    assert (len(dataset), dataset.rows_used, dataset.sample.cases) == (3, 2, 2e9)
